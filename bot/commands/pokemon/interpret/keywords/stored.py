"""Finds the stored fact that a text asks for: the likeliest that tells of the names in it."""

from collections.abc import Iterator
from pathlib import Path

from bot.asking.facts import Facts
from bot.asking.intake import CHOSEN_COMMAND
from bot.asking.kinds import Question
from bot.asking.likeness import Likeness, Ranking, to_show
from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar import keywords, roles
from bot.commands.pokemon.grammar.dex_roles import Cue, Subject
from bot.commands.pokemon.interpret.dex.clues import Clues
from bot.commands.pokemon.interpret.keywords import subjects
from bot.reading import Fit, Found
from bot.reading.tokens import words_of
from solvers.pokemon.reference.descriptions import has_changed
from solvers.pokemon.reference.single_games import evolves_only_in_go
from solvers.pokemon.reference.species_details import region_of
from solvers.pokemon.terms import Rules

FACTS, RULINGS, GO_FACTS = (
    Facts(Path(__file__).parents[2] / f"{name}.toml") for name in ("facts", "rulings", "go")
)
_RANKINGS = {facts: Ranking(facts) for facts in (FACTS, RULINGS, GO_FACTS)}
# In a way of asking, these stand for any name of their kind. facts.toml lists them.
_ANY: dict[object, str] = {
    roles.SPECIES: "anymon",
    roles.ABILITY: "anyability",
    roles.ITEM: "anyitem",
    said.NATURE: "anynature",
}


def prepare() -> None:
    for ranking in _RANKINGS.values():
        ranking.prepare()


def of_go(clues: Clues) -> Iterator[tuple[Question, Fit]]:
    """Its stats, moves and CP are not covered, so only a rule that is asked in full will do."""
    names_go = Rules.GO in clues.peek(roles.RULES)
    sounds_like_go = clues.has(Subject.GO) and not clues.has(*said.GAME)
    takes_go = clues.has(*said.EVOLVING) and any(map(evolves_only_in_go, clues.species))
    is_of_a_battle = clues.has_each([roles.SPECIES, (Cue.SET, Cue.MOVES, *said.BATTLE)])
    if (names_go or sounds_like_go or takes_go) and not is_of_a_battle:
        found = [
            each
            for each in _ranked(GO_FACTS, clues)
            if each.match.in_whole_ways or each.match.share == 1
        ]
        for each in sorted(found, key=lambda each: bool(_untold(GO_FACTS, each, clues))):
            if names_go or subjects.is_ours(clues) or each.is_near:
                yield each.fact, Fit.CLEAR if names_go else subjects.fit(clues, is_likely=True)


def asked_outright(clues: Clues) -> Iterator[tuple[Question, Fit]]:
    """A ruling or a fact with a way of asking that is there whole."""
    yield from _rulings(clues)
    for each, is_told in _facts(clues):
        is_enough = each.is_sure or (
            (subjects.is_ours(clues) or clues.has(*said.GAME) or each.is_near)
            and not subjects.subject_of(clues)
        )
        if each.is_asked_in_full and is_told and is_enough:
            yield to_show([each])[0], _fit(each, clues)


def nearest(clues: Clues) -> Iterator[tuple[Question, Fit]]:
    """With nothing else to say, most of a way will do, or a species may be only an example."""
    is_an_example = not clues.has(*said.BATTLE, said.NUMBER, roles.LEVEL)
    for each, is_told in () if clues.has(Cue.TYPO) else _facts(clues):
        is_a_phrase = len(each.match.way) > 1 and each.has_most_of_a_way
        is_general = is_an_example and is_a_phrase and each.is_asked_in_full and each.is_sure
        if is_general or (is_told and each.is_near and (is_a_phrase or clues.has(Cue.JARGON))):
            yield to_show([each])[0], _fit(each, clues)


def _facts(clues: Clues) -> Iterator[tuple[Likeness, bool]]:
    """Those that tell of each proper name, and whether they hold for the species too."""
    for each in _ranked(FACTS, clues):
        untold = {it.role for it in _untold(FACTS, each, clues) if not keywords.is_everyday(it)}
        is_placed = FACTS.has_flag(each.fact, "tells_where") or not clues.has(Cue.WHERE)
        if is_placed and untold.isdisjoint(said.EFFECTS):
            yield each, roles.SPECIES not in untold or FACTS.has_flag(each.fact, "any_species")


def _rulings(clues: Clues) -> Iterator[tuple[Question, Fit]]:
    """How named things meet. A species is only an example, unless it is in a battle."""
    names = {item.spelling for item in clues.items(*said.EFFECTS, said.TYPE)}
    is_a_sum = clues.has_each([roles.SPECIES, (said.NUMBER, roles.LEVEL)])
    is_other = is_a_sum or clues.has(Cue.TYPO, Cue.LEARN, said.SUBJECT, *said.LEGALITY)
    is_meant = len(names) > 1 or clues.has(*said.ASKING, Cue.PLAY)
    if is_other or not (is_meant and clues.has(*said.NAMES, Cue.JARGON)):
        return
    gens = [*clues.peek(roles.GEN), *(title.gen for title in clues.peek(roles.TITLE))]
    was_different = any(has_changed(name, gen) for name in names for gen in gens)
    is_an_example = len(names) > 1 or not clues.has(*said.BATTLE)
    for each in sorted(_ranked(RULINGS, clues), key=lambda it: len(_untold(RULINGS, it, clues))):
        untold = [
            it
            for it in _untold(RULINGS, each, clues)
            if it.role is not roles.SPECIES or not is_an_example
        ]
        # Beside two names that it tells of, an everyday one is likely a verb, such as `reflect`.
        is_told = not untold or (
            all(map(keywords.is_everyday, untold)) and len(names) > len(untold) + 1
        )
        # A ruling that names no generation is about today's games.
        is_dated = "generation" in each.fact.answer or not was_different
        if (
            each.is_asked_in_full
            and is_told
            and is_dated
            and (each.is_sure or clues.has(*said.EFFECTS))
        ):
            is_named = (
                len(names) > 1
                or clues.proper(*said.EFFECTS)
                or (
                    clues.follows(said.ASKING, said.EFFECTS)
                    and clues.has(said.OF_A_MOVE, said.MEASURE)
                )
            )
            yield each.fact, Fit.CLEAR if is_named else _fit(each, clues)


def _ranked(facts: Facts, clues: Clues) -> list[Likeness]:
    """A species may be the point of the question or only its setting, so both are tried."""
    words, species = (
        keywords.for_facts(clues.reading),
        keywords.spelt_out(clues.items(roles.SPECIES)),
    )
    marks = [word for role, word in _ANY.items() if clues.has(role)]
    marks += keywords.spelt_out(clues.items(*said.GAME))
    if any(map(region_of, clues.species)):  # a player who names the region knows why it differs
        marks.remove(_ANY[roles.SPECIES])
    if clues.has(*said.GAME, CHOSEN_COMMAND) or subjects.is_ours(clues):
        marks.append("ingame")
    ranking = _RANKINGS[facts]
    found = [*ranking.ranked(words, species + marks)]
    if species:
        found += ranking.ranked(species + words, marks)
    return sorted(found, key=lambda each: -each.score)


def _untold(facts: Facts, found: Likeness, clues: Clues) -> list[Found]:
    """The names that are neither in its text nor in the way of asking that was used."""
    text = f"{found.fact.question} {found.fact.answer}".lower()

    def is_told(item: Found) -> bool:
        name = item.value.base if item.role is roles.SPECIES else item.spelling
        ways = (facts.stems(words_of(it)) for it in (name, _ANY.get(item.role, name)))
        return name.lower() in text or any(stems and stems <= found.match.way for stems in ways)

    return [item for item in clues.items(*said.NAMES, said.TYPE) if not is_told(item)]


def _fit(found: Likeness, clues: Clues) -> Fit:
    is_a_question = clues.is_asked and (
        len(found.match.way) > 1 or clues.has(Cue.EXPLAIN) or clues.has_each([Cue.WHAT, Cue.DOES])
    )
    is_technical = clues.has(
        *said.EFFECTS, said.STEM, said.MEASURE, said.OF_A_MOVE, said.WAY, Cue.EVOLVE
    )
    signs = clues.has(*said.GAME) + is_a_question + (is_technical and len(found.match.way) > 1)
    return Fit.CLEAR if subjects.is_ours(clues) else found.fit(signs)
