"""The last resort for a Pokémon question: a stored fact, a subject left out, or a look-up.

Words may have been skipped, so nothing here says Yes or No, and a look-up names what it skipped.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from bot.asking.command import Entry
from bot.asking.intake import CHOSEN_COMMAND
from bot.asking.kinds import NotCovered, Question
from bot.asking.likeness import Likeness, to_show
from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar import keywords, roles
from bot.commands.pokemon.grammar.dex_roles import Cue, Subject
from bot.commands.pokemon.interpret.dex import rules
from bot.commands.pokemon.interpret.dex.clues import Clues, Rule, questions
from bot.commands.pokemon.interpret.keywords import stored, subjects
from bot.commands.pokemon.names.looks import described
from bot.commands.pokemon.questions.dex import Lookalikes, Skimmed
from bot.reading import Reading
from bot.reply import Mistake
from solvers.pokemon.terms import Rules

_SHORTEST_LIST = 3


def interpret(reading: Reading) -> Question | None:
    clues = Clues(keywords.sifted(reading), is_whole=False)
    if clues.has(Cue.OTHER_GAME) and not clues.species:
        return None
    found = _likeliest(clues)
    if isinstance(found, Skimmed) and _is_a_list_to_review(reading, clues):
        return None
    reading.fit = subjects.fit(clues, found)
    return to_show([found])[0] if isinstance(found, Likeness) else found


def entries(reading: Reading) -> Iterator[Entry]:
    clues = Clues(keywords.sifted(reading), is_whole=False)
    return (Entry(it.spelling, f"/dex {it.spelling}") for it in clues.proper(*said.NAMES))


def _is_a_list_to_review(reading: Reading, clues: Clues) -> bool:
    """The entries of a list's names would not answer what /team or /coverage was asked about it."""
    if clues.has(said.MEASURE):  # their stats would
        return False
    lengths = {"team": len(clues.species), "coverage": len(clues.moves)}
    return any(lengths.get(name, 0) >= _SHORTEST_LIST for name in reading.peek(CHOSEN_COMMAND))


def _likeliest(clues: Clues) -> Question | Likeness | None:
    if rule_of_go := stored.of_go(clues):
        return rule_of_go
    if Rules.GO in clues.peek(roles.RULES):  # a battle is left to /pokemon, which has its chart
        return None if clues.has(*said.BATTLE) else NotCovered(Subject.GO.value)
    subject = subjects.subject_of(clues)
    return (
        _look_up(clues, rules.FOR_SURE_KEYWORDS)
        or stored.asked_outright(clues)
        or _by_its_looks(clues)
        or (subject and NotCovered(subject.value))
        or _look_up(clues, rules.FOR_KEYWORDS_OF_SPECIES)
        or _in_the_first_clause(clues)
        or _look_up(clues, rules.FOR_KEYWORDS_OF_EFFECTS)
        or stored.nearest(clues)
    )


def _look_up(clues: Clues, table: Sequence[Rule], part: Clues | None = None) -> Question | None:
    """The first question that the text asks, or that a `part` of it does."""
    with suppress(Mistake):
        for question in questions(part or clues, table):
            clues.take(*said.ASKING)
            return Skimmed(question, keywords.skipped(clues.reading))
    return None


def _in_the_first_clause(clues: Clues) -> Question | None:
    """It may ask something by itself, if the rest names no other Pokémon."""
    first = Clues(keywords.first_clause(clues.reading), is_whole=False)
    stands_alone = first.is_asked and first.species == clues.species
    return _look_up(clues, rules.FOR_KEYWORDS_OF_SPECIES, first) if stands_alone else None


def _by_its_looks(clues: Clues) -> Question | None:
    """For `what's the blue penguin called`."""
    is_about_it = clues.has(*said.EVOLVING, Cue.GET, Cue.OBTAIN, Cue.LEARN)
    asks_which = clues.has(Cue.WHICH_ONE, *said.ASKING) and not is_about_it
    if clues.proper(*said.NAMES, *said.BATTLE, Cue.MOVES) or not (
        asks_which or clues.has(Cue.UNNAMED)
    ):
        return None
    found = described(keywords.for_facts(clues.reading, clues.items(*said.GAME)))
    return Lookalikes(found) if found else None
