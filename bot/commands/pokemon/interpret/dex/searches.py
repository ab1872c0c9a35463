"""The searches of /dex, for Pokémon or for moves."""

from bot.asking.kinds import Question
from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.dex_roles import Cue
from bot.commands.pokemon.interpret.dex.clues import Clues
from bot.commands.pokemon.interpret.dex.filters import attacks_if_priority, filters_in, order_in
from bot.commands.pokemon.questions import dex as asked
from bot.commands.pokemon.questions.dex import Topic
from bot.language import _
from bot.reading import Fit
from bot.reply import Mistake
from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.pokedex import Flag
from solvers.pokemon.reference.editions import latest_edition
from solvers.pokemon.reference.filters import (
    MATCHUPS,
    OF_MOVES,
    Filter,
    Filters,
    Measure,
    Order,
    Test,
)
from solvers.pokemon.reference.move_search import Trait
from solvers.pokemon.reference.single_games import REMAKES
from solvers.pokemon.reference.species_details import Group

_OF_THEIR_GEN = {Group.LEGENDARY, Group.MYTHICAL, Group.PSEUDO_LEGENDARY, Group.FOSSIL}
# `does it have recovery` asks for a kind of move, but `does it trap me` does not.
_ROLES = {
    Flag.HEAL,
    Trait.PIVOT,
    Trait.HAZARD,
    Trait.HAZARD_REMOVAL,
    Trait.SET_UP,
    Trait.REDIRECTION,
}
_MOST_FILTERS = 8


def of_moves(clues: Clues) -> Question | None:
    is_of_species = clues.first(Cue.WHO, Cue.MOVES) is Cue.WHO  # `Pokémon with priority moves`
    is_a_claim = clues.opens_with(Cue.DOES, *said.BE) and not clues.has(Cue.WHAT, Cue.ALL)
    return None if is_of_species or is_a_claim else _move_search(clues, clues.edition())


def signature_moves(clues: Clues) -> Question | None:
    (species,) = clues.species
    clues.take(Cue.SIGNATURE)
    edition = clues.edition() or latest_edition(species)
    return _move_search(clues, edition, Filter(Test.SIGNATURE_OF, species))


def own_moves_of_a_kind(clues: Clues) -> Question | None:
    kinds = {each.value for each in clues.peek(said.OF_A_MOVE)}
    is_a_role = clues.has(Measure.PRIORITY) or (kinds and kinds <= _ROLES)
    has_it = clues.has(Cue.DOES) and (is_a_role or (kinds and clues.has(Cue.GET)))
    if not (has_it or clues.has(Cue.MOVES, Cue.LEARN, said.WAY)):
        return None
    clues.take(*said.LEARNS, Cue.WHEN, Cue.SET)
    learned = Filter(Test.LEARNED_BY, (clues.species[0], clues.one(said.WAY)))
    return _move_search(clues, clues.edition(), learned)


def _move_search(clues: Clues, edition: int | None, *first: Filter) -> Question | None:
    order = order_in(clues)
    if (order and order.measure is Measure.TOTAL) or (not order and clues.take(Cue.BEST)):
        order = Order(Measure.POWER, order.highest_first if order else True)
    filters = attacks_if_priority((*((each,) for each in first), *filters_in(clues, of_moves=True)))
    # A move has one type, so `moves for fighting dragons` means more.
    types = [group for group in filters if group[0].test is Test.TYPE and not group[0].denied]
    if not (filters or order) or (order and order.measure not in OF_MOVES) or types[1:]:
        return None
    clues.take(Cue.MOVES, Cue.WHO, Cue.ALL, Cue.CHANCE, Topic.TYPE)
    is_claim = bool(first) and clues.asks_whether
    return asked.MoveSearch(filters, edition, order, _top(clues, order), is_claim)


def _top(clues: Clues, order: Order | None) -> int | None:
    top: int | None = clues.one(said.TOP if clues.has(said.TOP) or not order else said.NUMBER)
    if top == 0:
        raise Mistake(_("A count must be at least 1."))
    return top


def ranking_of_one(clues: Clues) -> Question | None:
    """`which Eevee evolution is the fastest`, and `is Arceus the strongest Pokémon`."""
    if clues.has(Cue.THAN, Cue.MOVES, roles.MOVE):
        return None
    if clues.take(Cue.EVOLVE):
        return of_species(clues, Filter(Test.EVOLVES_FROM, clues.species[0]))
    return of_species(clues) if clues.asks_whether else None


def of_species(clues: Clues, *first: Filter) -> Question | None:
    has, edition = clues.has, clues.edition()
    if has(Cue.THAN) and clues.first(Cue.THAN, roles.SPECIES) is roles.SPECIES:
        return None  # a Pokémon can only stand for a figure, as in `faster than Garchomp`
    order = None if has(Cue.THAN) else order_in(clues)
    # The highest total is not the best user of a move, so those are only listed.
    is_best = not order and clues.take(Cue.BEST) and not has(roles.MOVE)
    if is_best or (not order and has(said.TOP)):
        order = Order(Measure.TOTAL)
    filters = (*((each,) for each in first), *filters_in(clues))
    if sum(map(len, filters)) > _MOST_FILTERS:
        raise Mistake(_("A search takes up to {limit} conditions.").format(limit=_MOST_FILTERS))
    tests, groups = asked.tests_of(filters), asked.groups_of(filters)
    # Stored facts tell which starter is best, and how many restricted Pokémon VGC allows.
    is_of_a_limit = has(roles.VGC) and groups == {Group.RESTRICTED} and not order
    if is_of_a_limit or (is_best and Group.STARTER in groups):
        return None
    if not _asks_for_a_list(clues, filters, order):
        return None
    if _may_be_of_the_chart(clues, filters, order):
        clues.reading.fit = Fit.DOUBTFUL
    clues.take(Cue.WHO, Cue.ALL, Topic.TYPE, *said.LEARNS)
    if Test.LEARNS in tests:
        clues.take(Cue.MOVES, Cue.SIGNATURE)
    is_of_a_gen = Group.STARTER in groups or (groups & _OF_THEIR_GEN and not clues.games)
    if is_of_a_gen and edition and edition <= LATEST_GEN and Test.INTRODUCED not in tests:
        home = next(filter(None, map(REMAKES.get, clues.games)), edition)
        filters += ((Filter(Test.INTRODUCED, home),),)  # `the starters in gen 4` are Sinnoh's
    return asked.SpeciesSearch(filters, edition, order, _top(clues, order))


def _asks_for_a_list(clues: Clues, filters: Filters, order: Order | None) -> bool:
    has, tests = clues.has, asked.tests_of(filters)
    bounds = [it.value for group in filters for it in group if it.test is Test.BOUND]
    if not (filters or order) or any(it and it.measure in OF_MOVES for it in (order, *bounds)):
        return False
    if clues.opens_with(*said.BE, Cue.DOES) and not has(Cue.WHO, Cue.ALL, Cue.WHAT):
        return False
    if clues.opens_with(Cue.DOES) and tests & {Test.LEARNS, Test.LEARNS_KIND}:
        return has(*said.LEARNS, Cue.ALL)  # unlike `can my Pokémon follow me`
    if order or has(Cue.WHO, *said.LEARNS, Cue.SIGNATURE, Cue.EVOLVE, said.MATCHUP):
        return True
    # With no word for Pokémon, names alone are no search, and nor is `what does poison do`.
    is_narrowed = has(said.TYPE, said.BOUNDED) and Test.LEARNS not in tests
    are_names = has(*said.EFFECTS) and not (is_narrowed or has(said.OF_A_SPECIES, said.TIER))
    is_vague = tests in ({Test.LEARNS_KIND}, {Test.BOUND}) or has(Cue.DOES)
    return not (are_names or (is_vague and clues.is_asked and not has(Cue.ALL)))


def _may_be_of_the_chart(clues: Clues, filters: Filters, order: Order | None) -> bool:
    """Other commands say more about types alone, as in `are Steel types immune to Poison`."""
    has, tests = clues.has, asked.tests_of(filters)
    if clues.opens_with(*said.BE, Cue.DOES) and filters[1:] and not has(Cue.ALL, Cue.LEARN):
        return True
    is_vague = tests <= {Test.TYPE, Test.TIER, *MATCHUPS} or tests == {Test.LEARNS_KIND}
    return is_vague and not has(Cue.WHO, *said.LEARNS) and (not order or has(Cue.OR))
