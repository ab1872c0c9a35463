"""The last resort: a stored fact, or a subject that is not covered."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from bot.asking.command import Entry
from bot.asking.facts import Facts
from bot.asking.intake import CHOSEN_COMMAND
from bot.asking.kinds import NotCovered, Question
from bot.asking.likeness import Likeness, Ranking, to_show
from bot.commands.beacon.grammar.keywords import BEAM_TOPIC, Clue, clauses_in, clues_in
from bot.commands.beacon.questions.builds import TwoFacts
from bot.language import N_, _
from bot.reading import Fit, Reading

FACTS = Facts(Path(__file__).parent.parent / "facts.toml")
RANKING = Ranking(FACTS)
_SUBJECTS = Clue.BEACONS, Clue.PERHAPS_BEACONS, Clue.MINECRAFT, Clue.ANOTHER_GAME


def interpret(reading: Reading) -> Question | None:
    clues, clauses = clues_in(reading), clauses_in(reading)
    words, is_ours = [*chain(*clauses)], Clue.BEACONS in clues
    is_strange = not all(map(FACTS.is_asked_with, FACTS.stems(words)))
    is_a_list = Clue.SENTENCE not in clues and Clue.MINECRAFT not in clues
    has_single_words = len(clauses) > 1 and max(map(len, clauses)) == 1
    if is_a_list and (is_strange or has_single_words or reading.mends):
        return None  # the grammar's refusal names the word that is out of place
    if Clue.ANOTHER_GAME in clues and not is_ours:
        return None
    if found := _fitting(clues, clauses, reading.one(CHOSEN_COMMAND)):
        signs = sum(map(clues.count, _SUBJECTS)) or (len(words) > 3 and Clue.STAND_IN in clues)
        reading.fit = Fit.CLEAR if is_ours else found[0].fit(signs + reading.has(CHOSEN_COMMAND))
        reading.notes += RANKING.notes(words, found)
        first, *others = to_show(found)
        return TwoFacts(first, *others) if others else first
    reading.fit = Fit.PLAUSIBLE
    if is_ours:  # with figures, or with no strange word, the grammar's own refusal says more
        is_a_detail = is_strange and Clue.NUMBER not in clues
        return NotCovered(N_("that detail of beacons")) if is_a_detail else None
    if clues.count(Clue.MINECRAFT) <= clues.count(Clue.PERHAPS_BEACONS):
        return None
    if clues.count(Clue.MINECRAFT) > 1:
        reading.fit = Fit.CLEAR
    return NotCovered(N_("Minecraft beyond beacons"))


def _fitting(
    clues: list[Clue], clauses: list[list[str]], command: str | None
) -> Sequence[Likeness]:
    words = [*chain(*clauses)]
    found = RANKING.chosen_in_parts(words, clauses)
    if command == "beam":
        found = RANKING.chosen_on(BEAM_TOPIC, words) or found
    if Clue.NUMBER in clues and Clue.SUM in clues:
        # A fact's own figures would pass for the result of the sum.
        found = [each for each in found if each.is_word_for_word]
    if Clue.CHOICE_OF_GLASS in clues:
        found = [each for each in found if not FACTS.has_flag(each.fact, "general")]
    is_elsewhere = Clue.MINECRAFT in clues and Clue.BEACONS not in clues and Clue.IT not in clues
    if is_elsewhere and Clue.HOW_TO in clues:
        # `how do I tame a horse` only shares a word with the fact on who gets the effects.
        found = [each for each in found if FACTS.has_flag(each.fact, "how")]
    return found


def entries(reading: Reading) -> Iterator[Entry]:
    """The nearest facts, for a question that none fits."""
    if Clue.BEACONS in clues_in(reading) or reading.has(CHOSEN_COMMAND):
        for fact in RANKING.offered([*chain(*clauses_in(reading))]):
            yield Entry(_(fact.question), f"/beacon3d {fact.question}")
