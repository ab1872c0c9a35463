"""The last resort for a Pokémon question: a stored fact, a subject left out, or a look-up.

Words may have been skipped, so nothing here says Yes or No, and a look-up names what it skipped.
"""

from collections.abc import Iterator
from contextlib import suppress

from bot.asking.command import Entry
from bot.asking.kinds import NotCovered, Question
from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar import keywords, roles
from bot.commands.pokemon.grammar.dex_roles import Cue, Subject
from bot.commands.pokemon.interpret.dex import rules
from bot.commands.pokemon.interpret.dex.clues import Clues, Rule, questions
from bot.commands.pokemon.interpret.keywords import stored, subjects
from bot.commands.pokemon.names.looks import described
from bot.commands.pokemon.questions.dex import Lookalikes, Skimmed
from bot.reading import Fit, Reading
from bot.reply import Mistake
from solvers.pokemon.terms import Rules


def interpret(reading: Reading) -> Question | None:
    clues = Clues(keywords.sifted(reading), is_whole=False)
    if clues.has(Cue.OTHER_GAME) and not clues.species:
        return None
    question, fit = next(_findings(clues), (None, Fit.DOUBTFUL))
    reading.fit, reading.notes = fit, [*reading.notes, *clues.reading.notes]
    return question


def entries(reading: Reading) -> Iterator[Entry]:
    clues = Clues(keywords.sifted(reading), is_whole=False)
    for name in dict.fromkeys(item.spelling for item in clues.proper(*said.NAMES)):
        yield Entry(name, f"/dex {name}")


def _findings(clues: Clues) -> Iterator[tuple[Question, Fit]]:
    """What the text may ask, from the surest on."""
    yield from stored.of_go(clues)
    if Rules.GO in clues.peek(roles.RULES):
        if not clues.has(*said.BATTLE):  # its type chart is /pokemon's
            yield NotCovered(Subject.GO.value), Fit.PLAUSIBLE
        return
    if question := _look_up(clues, rules.FOR_SURE_KEYWORDS):
        yield question, subjects.fit(clues, is_likely=True)
    yield from stored.asked_outright(clues)
    yield from _by_its_looks(clues)
    yield from subjects.not_covered(clues)
    yield from _by_its_names(clues)
    yield from stored.nearest(clues)
    yield from subjects.walkthrough(clues)


def _look_up(clues: Clues, table: tuple[Rule, ...]) -> Question | None:
    with suppress(Mistake):
        for question in questions(clues, table):
            clues.take(*said.ASKING)
            return Skimmed(question, keywords.skipped(clues.reading))
    return None


def _by_its_names(clues: Clues) -> Iterator[tuple[Question, Fit]]:
    """The whole text, or else its first clause if that asks something of the same Pokémon."""
    question = _look_up(clues, rules.FOR_KEYWORDS)
    first = Clues(keywords.first_clause(clues.reading), is_whole=False)
    if not question and first.is_asked and first.species and first.species == clues.species:
        question = _look_up(first, rules.FOR_KEYWORDS)
    if question := question or _look_up(clues, rules.FOR_ANY_NAMES):
        names = len(clues.proper(*said.NAMES)) or clues.follows(said.ASKING, said.EFFECTS)
        signs = names + clues.has(said.OF_A_MOVE, said.MEASURE, said.TOPIC, Cue.MOVES, Cue.PLAY)
        fit = subjects.fit(clues, is_likely=signs > 1 or clues.has(Cue.LASTS, Cue.GYM))
        is_a_battle = clues.has(*said.BATTLE) and not clues.has(Cue.WEAKNESS)
        yield question, max(fit, Fit.PLAUSIBLE) if is_a_battle else fit


def _by_its_looks(clues: Clues) -> Iterator[tuple[Question, Fit]]:
    """For `what's the blue penguin called`."""
    is_more = clues.proper(*said.NAMES, *said.BATTLE, Cue.MOVES)
    is_about_it = clues.has(*said.EVOLVING, Cue.GET, Cue.OBTAIN, Cue.LEARN)
    is_asked = clues.has(Cue.UNNAMED) or (
        clues.has(Cue.WHICH_ONE, *said.ASKING) and not is_about_it
    )
    words = keywords.words_outside(clues.reading, clues.items(roles.TITLE, roles.GEN))
    if is_asked and not is_more and (found := described(word.value for word in words)):
        yield Lookalikes(found), subjects.fit(clues, is_likely=clues.has(Cue.WHICH_ONE, *said.GAME))
