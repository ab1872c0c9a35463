"""Tells which question /dex was asked: the first in `rules.py` that has a use for every word."""

from bot.asking.kinds import Question
from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar import keywords, roles
from bot.commands.pokemon.grammar.dex_roles import Cue, Subject
from bot.commands.pokemon.interpret.dex import rules
from bot.commands.pokemon.interpret.dex.clues import Clues, questions
from bot.language import _
from bot.reading import Fit, Reading
from bot.reply import Unreadable
from solvers.pokemon.terms import Rules

_IN_ANY_QUESTION = (*said.OPEN, *said.BE, Cue.DOES, Cue.BASE, Cue.STORY)
_MOST_NAMES = 6


def interpret(reading: Reading) -> Question:
    clues = Clues(reading, is_whole=True)
    if any(len(clues.peek(role)) > _MOST_NAMES for role in said.NAMES):
        raise Unreadable(_("That is too many names for one question."))
    if Rules.GO in clues.peek(roles.RULES):
        raise Unreadable(_("I don't cover {subject}.").format(subject=_(Subject.GO.value)))
    reading.fit = _fit(clues)
    tried = () if Rules.INVERSE in clues.peek(roles.RULES) else rules.FOR_EVERY_WORD
    for question in questions(clues, tried):
        if _takes_the_rest(clues):
            return question
    # The likeliest question is given all the same, so that the refusal names the word it left.
    for question in questions(clues, tried):
        _takes_the_rest(clues)
        return question
    if clues.has(*said.EFFECTS) and clues.is_asked:
        raise Unreadable(_("I can say what each of those does, but can't work that out."))
    if clues.species[1:]:
        raise Unreadable(_("Ask that of one Pokémon at a time."))
    raise Unreadable(_("Name a Pokémon, a move, an ability, an item or a nature."))


def _takes_the_rest(clues: Clues) -> bool:
    """Takes the words that any question may have, and tells whether that leaves none."""
    clues.take(*_IN_ANY_QUESTION)
    clues.reading.set_aside(roles.VGC, roles.DOUBLES)
    is_a_nickname = any(keywords.is_chatter(item, clues.reading.text) for item in clues.found)
    if is_a_nickname and not clues.has(Cue.LEARN, Cue.USE, Cue.GET, Cue.EVOLVE, Cue.SET, Cue.BASE):
        clues.reading.fit = Fit.DOUBTFUL  # Copper is Copperajah only to someone who means Pokémon
    return all(item.use.taken or item.use.set_aside for item in clues.found)


def _fit(clues: Clues) -> Fit:
    """Names with no cue beside them may be another command's, and everyday ones only talk."""
    names = clues.items(*said.NAMES)
    terms = (said.MEASURE, said.TOPIC, said.OF_A_MOVE, roles.DOUBLES, roles.VGC)
    is_technical = clues.has(*terms, Cue.LEARN, Cue.USE, Cue.MOVES, Cue.WHO)
    asks_what_it_does = clues.has_each([said.OPEN, Cue.DOES])
    if names and not (clues.proper(*said.NAMES) or is_technical or asks_what_it_does):
        return Fit.DOUBTFUL
    links = (*said.OPEN, *said.BE, *said.AGAINST, Cue.DOES, Cue.OR, Cue.STORY)
    if not clues.has_only(*said.NAMES, said.TYPE, said.NUMBER, *links):
        return Fit.CLEAR
    is_a_look_up = len(names) == 1 or (names and clues.has(*said.OPEN) and not clues.species)
    return Fit.PLAUSIBLE if is_a_look_up and not clues.has(said.TYPE) else Fit.DOUBTFUL
