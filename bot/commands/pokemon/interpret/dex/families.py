"""The questions about evolving and breeding."""

from bot.asking.kinds import Question
from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.dex_roles import Cue
from bot.commands.pokemon.interpret.dex.clues import Clues, take_names
from bot.commands.pokemon.interpret.dex.filters import filters_in
from bot.commands.pokemon.questions import dex as asked
from bot.commands.pokemon.questions.dex import Topic
from bot.reading import Fit
from solvers.pokemon.pokedex import Form
from solvers.pokemon.reference import single_games
from solvers.pokemon.reference.evolutions import Method, family, later_stages
from solvers.pokemon.reference.filters import Filter, Test
from solvers.pokemon.reference.learnsets import Way
from solvers.pokemon.reference.species_details import Group

_LINKS = (Cue.WHEN, Cue.GET, Cue.ALL, Cue.USE, Cue.WHO, Cue.EXPLAIN, Cue.UP_TO)


def evolving(clues: Clues) -> Question | None:
    """A claim goes by the order typed, and any other question of one family by the stages."""
    has = clues.has
    is_claim = clues.asks_whether and has(Cue.EVOLVE) and not has(Cue.EVOLVE_FROM)
    by_stage = sorted(clues.species, key=lambda each: each.stage)
    first, *later = by_stage if clues.are_one_family and not is_claim else clues.species
    # `do Pikachu and Eevee evolve` asks of each, and `Espeon rather than Umbreon` names no step.
    is_a_step = clues.is_whole and clues.order(roles.SPECIES, *said.EVOLVING)[-1] is roles.SPECIES
    into = later[0] if len(later) == 1 and (is_a_step or later[0].stage > first.stage) else None
    is_onwards = (
        has(Cue.EVOLVE) or later[1:] or (has(said.METHOD, roles.ITEM) and later_stages(first))
    )
    backwards = not into and (has(Cue.EVOLVE_FROM) or not is_onwards)
    clues.take(*said.EVOLVING, *said.AGAINST, *_LINKS)
    if first.form is Form.MEGA and not into:  # `can Lucario Mega Evolve` is read as that form
        has_one = ((Filter(Test.HAS_FORM, Group.MEGA),),) if clues.asks_whether else ()
        return asked.SpeciesEntry(first, clues.edition(), claim=has_one)
    # Stored facts tell of partners, of Meltan, and of changes of form.
    is_a_partner = any(single_games.refuses_to_evolve(first, game) for game in clues.games)
    is_special = (
        is_a_partner or single_games.evolves_only_in_go(first) or (first.origins and backwards)
    )
    if is_special or not (is_a_step or clues.are_one_family):
        return None
    if into:
        clues.reading.fit = Fit.CLEAR
    by = _ways_named(clues) if clues.is_whole else ()
    asks_which_item = clues.take(Topic.ITEM) and not has(roles.ITEM)
    if clues.asks_whether and not (asks_which_item or backwards or has(Cue.NOT)):
        return asked.Evolving(first, clues.edition(), into, by, is_claim=True)
    if any(step.method in (Method.KNOWING, Method.SPECIAL) for step in family(first)):
        clues.take(roles.MOVE)  # the reply names the move that it takes
    stones = () if has(Cue.NOT) else _own_items(clues)
    return asked.Evolving(first, clues.edition(), into, stones, backwards=backwards)


def _ways_named(clues: Clues) -> tuple[str | int, ...]:
    clues.take(Cue.LEARN)  # as in `what must it learn to evolve`
    if ways := tuple(clues.take(said.METHOD, roles.ITEM, roles.LEVEL)):
        clues.take(Cue.OR)
    return (*ways, Method.LEVEL) if clues.take_value(said.WAY, Way.LEVEL) else ways


def evolving_implied(clues: Clues) -> Question | None:
    """With no word for it, a text may name two stages or a stone, or seek a later stage."""
    first, last = clues.species[0], clues.species[-1]
    names_a_stone = _own_items(clues) or (family(first) and Method.ITEM in clues.peek(said.METHOD))
    is_sought = first.stage and clues.first(Cue.GET, roles.SPECIES) is Cue.GET
    is_open = clues.has(Cue.HOW) if clues.is_whole else clues.is_asked
    is_a_step = last in later_stages(first) or first in later_stages(last)
    is_meant = is_a_step or (names_a_stone and not clues.asks_whether) or (is_sought and is_open)
    return evolving(clues) if is_meant else None


def _own_items(clues: Clues) -> tuple[str, ...]:
    """Takes the named items that make one of its family evolve."""
    own = {step.item for step in family(clues.species[0])}
    return tuple(take_names(item for item in clues.items(roles.ITEM) if item.value in own))


def all_of_its_kind(clues: Clues) -> Question | None:
    """`all the Eevees` are its evolutions, and `every Rotom` its forms."""
    (species,) = clues.species
    if not clues.has_only(roles.SPECIES, Cue.ALL, Cue.DOES, *said.OPEN):
        return None
    clues.take(Cue.ALL)
    if later_stages(species)[2:]:
        return asked.Evolving(species)
    return asked.SpeciesEntry(species, topics=(Topic.FORMS,))


def breeding(clues: Clues) -> Question | None:
    clues.take(Cue.BREED)
    first, *others = (item.value for item in clues.items(roles.SPECIES))  # one may stand twice
    if others:  # that reply is a Yes or a No
        is_a_pair = clues.is_whole and not others[1:]
        return asked.BreedingPair(first, others[0], clues.edition()) if is_a_pair else None
    if clues.is_whole and clues.take(Cue.WHO, Cue.WHAT):
        filters = ((Filter(Test.BREEDS_WITH, first),), *filters_in(clues))
        return asked.SpeciesSearch(filters, clues.edition())
    return asked.SpeciesEntry(first, clues.edition(), (Topic.EGG_GROUP,))
