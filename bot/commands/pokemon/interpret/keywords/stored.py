"""Finds the stored fact that a text asks for: the likeliest that tells of the names in it."""

from pathlib import Path
from typing import Any, NamedTuple

from bot.asking.facts import Facts
from bot.asking.intake import CHOSEN_COMMAND
from bot.asking.likeness import Likeness, Ranking
from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar import keywords, roles
from bot.commands.pokemon.grammar.dex_roles import Cue, Subject
from bot.commands.pokemon.interpret.dex.clues import Clues
from bot.commands.pokemon.interpret.keywords import subjects
from bot.reading import Found
from solvers.pokemon.reference import descriptions, species_details
from solvers.pokemon.reference.single_games import evolves_only_in_go
from solvers.pokemon.terms import Rules

FACTS, RULINGS, GO_FACTS = (
    Facts(Path(__file__).parents[2] / f"{name}.toml") for name in ("facts", "rulings", "go")
)
_RANKINGS = {facts: Ranking(facts) for facts in (FACTS, RULINGS, GO_FACTS)}
# In a way of asking, each of these stands for any name of its kind.
_ANY: dict[Any, str] = {
    roles.SPECIES: "anymon",
    roles.ABILITY: "anyability",
    roles.ITEM: "anyitem",
    said.NATURE: "anynature",
}
_LEAST_SHARE = 0.6  # of a way of asking; no fact with less is shown, so none is scored
_A_SUM = (roles.SPECIES, (said.NUMBER, roles.LEVEL))


class _Fitting(NamedTuple):
    likeness: Likeness
    holds_for_the_species: bool


def prepare() -> None:
    for ranking in _RANKINGS.values():
        ranking.prepare()


def of_go(clues: Clues) -> Likeness | None:
    """Its stats, moves and CP are not covered, so only a rule that is asked in full will do."""
    names_go = Rules.GO in clues.peek(roles.RULES)
    sounds_like_go = clues.has(Subject.GO) and not clues.has(*said.GAME)
    takes_go = clues.has(*said.EVOLVING) and any(map(evolves_only_in_go, clues.species))
    is_of_a_battle = clues.has_each(roles.SPECIES, (Cue.SET, Cue.MOVES, *said.BATTLE))
    if is_of_a_battle or not (names_go or sounds_like_go or takes_go):
        return None
    found = (it for it in _ranked(GO_FACTS, clues) if it.match.in_whole_ways or it.match.share == 1)
    return next((it for it in found if it.is_near or subjects.is_ours(clues)), None)


def asked_outright(clues: Clues) -> Likeness | None:
    """A ruling, or else a fact, with a way of asking that is there whole."""
    files = (RULINGS, FACTS) if _may_be_for_a_ruling(clues) else (FACTS,)
    fitting = (each for facts in files for each in _fitting(facts, clues))
    asked = [found for found, holds in fitting if holds and found.is_asked_in_full]
    sure = [each for each in asked if each.is_sure]
    if sure or subjects.subject_of(clues):
        return next(iter(sure), None)
    is_likely = subjects.is_ours(clues) or clues.has(*said.GAME)
    return next((each for each in asked if is_likely or each.is_near), None)


def nearest(clues: Clues) -> Likeness | None:
    """With nothing else to say, most of a way will do, or a species may be only an example."""
    if clues.has(Cue.TYPO) or clues.has_each(*_A_SUM):
        return None
    for found, holds_for_the_species in _fitting(FACTS, clues):
        is_a_phrase = len(found.match.way) > 1 and found.has_most_of_a_way
        if holds_for_the_species and found.is_near and (is_a_phrase or clues.has(Cue.JARGON)):
            return found
        if is_a_phrase and found.is_asked_in_full and found.is_sure and not clues.has(*said.BATTLE):
            return found
    return None


def _may_be_for_a_ruling(clues: Clues) -> bool:
    """Rulings tell how named things meet, and work out no sum."""
    is_asked = clues.has(*said.ASKING, Cue.PLAY) or clues.peek(*said.EFFECTS, said.TYPE)[1:]
    if clues.has(Cue.TYPO, Cue.LEARN, said.SUBJECT, *said.LEGALITY) or clues.has_each(*_A_SUM):
        return False
    return bool(is_asked) and clues.has(*said.NAMES, Cue.JARGON)


def _fitting(facts: Facts, clues: Clues) -> list[_Fitting]:
    """The ranked facts that tell of the names, of the game, and of the place if that is asked."""
    names = {item.spelling for item in clues.items(*said.EFFECTS, said.TYPE)}
    gens = [*clues.peek(roles.GEN), *(title.gen for title in clues.peek(roles.TITLE))]
    was_different = any(descriptions.has_changed(name, gen) for name in names for gen in gens)
    # To a ruling a species is only an example, unless one thing is used against it.
    is_an_example = facts is RULINGS and (len(names) > 1 or not clues.has(*said.BATTLE))
    fitting = []
    for found in _ranked(facts, clues):
        untold = _untold(facts, found, clues)
        others = [item for item in untold if item.role is not roles.SPECIES]
        # A type or an everyday name may be a plain word, unless it is one of two that meet.
        are_words = all(it.role is said.TYPE or keywords.is_everyday(it) for it in others)
        is_told = not others or (are_words and (facts is FACTS or len(names) > len(others) + 1))
        is_dated = "generation" in found.fact.answer or not was_different
        is_placed = facts.has_flag(found.fact, "tells_where") or not clues.has(Cue.WHERE)
        if is_told and is_dated and is_placed:
            is_general = is_an_example or facts.has_flag(found.fact, "any_species")
            fitting.append(_Fitting(found, is_general or untold == others))
    return fitting


def _ranked(facts: Facts, clues: Clues) -> list[Likeness]:
    """Those that come close, from the one that tells of the most names."""
    setting = clues.items(roles.SPECIES, *said.GAME)
    if clues.species[2:]:  # the numbers in a list of Pokémon are their levels
        setting += clues.items(said.NUMBER)
    implied = [word for role, word in _ANY.items() if clues.has(role)]
    if any(map(species_details.region_of, clues.species)):  # the player knows why it differs
        implied.remove(_ANY[roles.SPECIES])
    if clues.has(*said.GAME, CHOSEN_COMMAND) or subjects.is_ours(clues):
        implied.append("ingame")
    implied += keywords.spelt_out(setting)
    ranked = _RANKINGS[facts].ranked
    found = [*ranked(keywords.for_facts(clues.reading, setting), implied, _LEAST_SHARE)]
    # A species or a game may also be the point of the question, if a whole way of asking is there.
    named = facts.stems(keywords.spelt_out(clues.items(roles.SPECIES, Cue.IN_A_GAME)))
    if clues.has(roles.GEN) or clues.items(roles.TITLE)[1:] or any(map(facts.is_asked_with, named)):
        found += ranked(keywords.for_facts(clues.reading, []), implied, least=1)
    return sorted(found, key=lambda each: (len(_untold(facts, each, clues)), -each.score))


def _untold(facts: Facts, found: Likeness, clues: Clues) -> list[Found]:
    """The names that are neither in its text nor in the way of asking that was used."""
    text = f"{found.fact.question} {found.fact.answer}".lower()

    def is_told(item: Found) -> bool:
        name = item.value.base if item.role is roles.SPECIES else item.spelling
        ways = facts.stems(keywords.spelt_out([item])), facts.stems([_ANY.get(item.role, "")])
        return name.lower() in text or any(stems and stems <= found.match.way for stems in ways)

    return [item for item in clues.items(*said.NAMES, said.TYPE) if not is_told(item)]
