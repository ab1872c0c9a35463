"""Reads the filters of a search or a claim, in the order in which they were typed."""

from collections.abc import Iterator
from dataclasses import replace

from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.dex_roles import Cue
from bot.commands.pokemon.interpret.dex.clues import Clues, sign_of
from bot.commands.pokemon.questions.dex import Topic
from bot.reading import Found, Sign
from solvers.pokemon.chart import Type
from solvers.pokemon.pokedex import Flag
from solvers.pokemon.reference.filters import OF_MOVES, Bound, Filter, Filters, Measure, Order, Test
from solvers.pokemon.reference.move_search import BLOCKED_BY, BOOSTED_BY, Trait, charted_type
from solvers.pokemon.reference.species_details import TIERS

_PRIORITY = Filter(Test.FLAG, Flag.PRIORITY)
_DAMAGING = (Filter(Test.FLAG, Trait.DAMAGING),)
_OF_A_KIND_OF_MOVE = (Test.CATEGORY, Test.FLAG, Test.INFLICTS, Test.RAISES, Test.LOWERS)
_VERBS = dict.fromkeys(said.LEARNS, Test.LEARNS) | dict.fromkeys(said.BE)


def order_in(clues: Clues) -> Order | None:
    """From `fastest`, `highest Attack` or `best Speed`."""
    if clues.has(said.ORDER):
        order: Order = clues.one(said.ORDER)
        return order
    # Beside another measure, or after `best`, priority is a kind of move.
    measures = [each for each in clues.peek(said.MEASURE) if each is not Measure.PRIORITY]
    if not measures and clues.has(Cue.MOST, Cue.LEAST):
        measures = clues.peek(Measure.PRIORITY)
    if len(measures) != 1 or not (clues.take(Cue.MOST, Cue.LEAST, Cue.BEST) or clues.has(said.TOP)):
        return None
    clues.take(measures[0], Topic.STATS)
    return Order(measures[0], highest_first=not clues.has(Cue.LEAST))


def filters_in(clues: Clues, *, of_moves: bool = False, but: tuple[Sign, ...] = ()) -> Filters:
    """For species, what describes a move means that they learn such a move."""
    found = _joined(clues, of_moves, but)
    kinds = [group for group in found if any(each.test in _OF_A_KIND_OF_MOVE for each in group)]
    if of_moves or not kinds:
        return found
    clues.take(Cue.MOVES)
    rest = [group for group in found if group not in kinds]
    typed = [group for group in rest if group[0].test is Test.LEARNS_KIND and len(group) == 1]
    if len(typed) == len(kinds) == 1:  # `a priority Fire move` is one move
        rest.remove(typed[0])
        return (*rest, tuple(_learned(each, *typed[0][0].value) for each in kinds[0]))
    return (*rest, *(tuple(map(_learned, group)) for group in kinds))


def attacks_if_priority(filters: Filters) -> Filters:
    """Players who ask for priority moves do not mean Protect."""
    has_a_category = any(each.test is Test.CATEGORY for group in filters for each in group)
    is_meant = (_PRIORITY,) in filters and not has_a_category and _DAMAGING not in filters
    return (*filters, _DAMAGING) if is_meant else filters


def _learned(kind: Filter, *more: tuple[Filter, ...]) -> Filter:
    if kind.test not in _OF_A_KIND_OF_MOVE:
        return kind
    of_the_move = attacks_if_priority(((replace(kind, denied=False),), *more))
    return Filter(Test.LEARNS_KIND, of_the_move, kind.denied)


def _joined(clues: Clues, of_moves: bool, but: tuple[Sign, ...]) -> Filters:
    """`not`, `or` and a verb such as `resists` reach over the names that follow them."""
    groups: list[list[Filter]] = []
    joints: dict[Cue, Found] = {}  # since the last filter
    verb, was_denied = None, False
    for item in clues.found:
        mark = sign_of(item)
        if item.use.taken or mark in but:
            continue
        if mark in (Cue.NOT, Cue.OR):
            joints[mark] = item
        elif mark is said.MATCHUP or mark in _VERBS:
            verb, was_denied = _VERBS.get(mark, item.value), False
        for new in _of_a_move(clues, item) if of_moves else _of_a_species(clues, item, verb):
            is_either = Cue.OR in joints and bool(groups)
            goes_on = is_either or (verb and groups and groups[-1][0].test is new.test)
            is_denied = Cue.NOT in joints or bool(was_denied and goes_on)
            if not is_either or (is_denied and was_denied):  # `not A or B` rules out both
                groups.append([])
            groups[-1].append(replace(new, denied=new.denied != is_denied))
            for used in (item, *joints.values()):
                used.take()
            joints, was_denied = {}, is_denied
            verb = Test.LEARNS if new.test is Test.LEARNS else verb
    return tuple(dict.fromkeys(map(tuple, groups)))


def _of_a_move(clues: Clues, item: Found) -> Iterator[Filter]:
    role, value = item.role, item.value
    if role is said.TYPE:
        yield Filter(Test.TYPE, value)
    elif role is roles.MOVE and value.name == Type.PSYCHIC:
        yield Filter(Test.TYPE, Type.PSYCHIC)
    elif role is said.OF_A_SPECIES and value.test is Test.INTRODUCED:
        yield value
    elif role is roles.ABILITY:
        flags = BLOCKED_BY if clues.has(Cue.BLOCKED) else BOOSTED_BY
        if value in flags:
            clues.take(Cue.BLOCKED, Cue.BOOSTED)
            yield Filter(Test.FLAG, flags[value])
    else:
        yield from _of_either(clues, item, of_moves=True)


def _of_a_species(clues: Clues, item: Found, verb: Test | None) -> Iterator[Filter]:
    role, value = item.role, item.value
    if role in (said.TYPE, roles.MOVE):
        yield from _typed(clues, item, verb)
    elif role is said.OF_A_SPECIES:
        yield value
    elif role is roles.ABILITY:
        is_hidden = Topic.HIDDEN_ABILITY in clues.take(Topic.ABILITY, Topic.HIDDEN_ABILITY)
        yield Filter(Test.HIDDEN_ABILITY if is_hidden else Test.ABILITY, value)
    elif role is said.TIER:
        clues.take(Topic.TIER)
        if value in TIERS[1:] and clues.take(*said.LEGALITY):
            yield Filter(Test.BANNED_FROM, value, denied=not clues.has(Cue.BANNED))
        else:
            yield Filter(Test.TIER, value)
    elif role in (said.METHOD, roles.ITEM) and clues.take(Cue.EVOLVE):
        yield Filter(Test.EVOLVES_BY, value)
    else:
        yield from _of_either(clues, item, of_moves=False)


def _typed(clues: Clues, item: Found, verb: Test | None) -> Iterator[Filter]:
    """A type or a move. Psychic is the type unless it is learned."""
    kind = item.value if item.role is said.TYPE else charted_type(item.value)
    is_a_type = item.role is said.TYPE or (item.value.name == Type.PSYCHIC and verb is None)
    after = clues.found[clues.found.index(item) + 1 :]
    if verb not in (None, Test.LEARNS):
        if kind and clues.take_value(said.MATCHUP, verb):
            yield Filter(verb, kind)
    elif not is_a_type:
        yield Filter(Test.LEARNS, (item.value.source, clues.one(said.WAY)))
    elif after and after[0].value is Cue.MOVES:
        after[0].take()
        yield Filter(Test.LEARNS_KIND, ((Filter(Test.TYPE, kind),), _DAMAGING))
    else:
        yield Filter(Test.TYPE, kind)


def _of_either(clues: Clues, item: Found, *, of_moves: bool) -> Iterator[Filter]:
    """A change or a limit stands beside its stat, so it is the first that is not taken yet."""
    role, value = item.role, item.value
    if role is said.OF_A_MOVE:
        yield value
    elif sign_of(item) is Measure.PRIORITY:
        yield _PRIORITY
    elif role is said.CHANGED:
        yield Filter(clues.take_next(said.CHANGE), value)
    elif role is said.BOUNDED and of_moves == (value in OF_MOVES):
        yield from (
            Filter(Test.BOUND, Bound(value, *it)) for it in clues.take_next(said.LIMITS) or ()
        )
    elif role is said.ORDER and of_moves == (value.measure in OF_MOVES) and clues.has(Cue.THAN):
        limits = clues.take_next(said.LIMITS)
        is_a_rival = clues.order(Cue.THAN, roles.SPECIES)[-1] is roles.SPECIES
        if limits or is_a_rival:
            clues.take(Cue.THAN)
            figure = limits[0][1] if limits else clues.species[-1]
            yield Filter(
                Test.BOUND, Bound(value.measure, ">" if value.highest_first else "<", figure)
            )
