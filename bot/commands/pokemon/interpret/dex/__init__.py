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
from solvers.pokemon.reference.filters import Measure
from solvers.pokemon.terms import Rules

_LINKS = (*said.OPEN, *said.BE, Cue.DOES, Cue.STORY)
_TERMS = (said.MEASURE, said.TOPIC, said.OF_A_MOVE, roles.DOUBLES, roles.VGC, Cue.MOVES, Cue.WHO)
_MOST_NAMES = 6


def interpret(reading: Reading) -> Question:
    clues = Clues(reading, is_whole=True)
    if any(len(clues.peek(role)) > _MOST_NAMES for role in said.NAMES):
        raise Unreadable(_("That is too many names for one question."))
    if Rules.GO in clues.peek(roles.RULES):
        raise Unreadable(_("I don't cover {subject}.").format(subject=_(Subject.GO.value)))
    reading.fit = _fit(clues)
    tried = () if Rules.INVERSE in clues.peek(roles.RULES) else rules.FOR_EVERY_WORD
    # If each leaves a word, the first is given all the same, so that the refusal names that word.
    for may_leave_a_word in (False, True):
        for question in questions(clues, tried):
            clues.take(*_LINKS, Cue.BASE)
            reading.set_aside(roles.VGC, roles.DOUBLES)
            if may_leave_a_word or all(it.use.taken or it.use.set_aside for it in clues.found):
                if _has_a_doubtful_nickname(clues) or _is_of_a_race(clues):
                    reading.fit = Fit.DOUBTFUL
                return question
    if clues.has_each(said.EFFECTS, said.ASKING):
        raise Unreadable(_("I can say what each of those does, but can't work that out."))
    if clues.species[1:]:
        raise Unreadable(_("Ask that of one Pokémon at a time."))
    raise Unreadable(_("Name a Pokémon, a move, an ability, an item or a nature."))


def _fit(clues: Clues) -> Fit:
    """Names with no cue beside them may be another command's, and everyday ones only talk."""
    names = clues.items(*said.NAMES)
    is_meant = clues.has(*_TERMS, Cue.LEARN, Cue.USE) or clues.has_each(said.OPEN, Cue.DOES)
    if names and not (is_meant or clues.proper(*said.NAMES)):
        return Fit.DOUBTFUL
    if not clues.has_only(*said.NAMES, said.TYPE, said.NUMBER, *said.AGAINST, Cue.OR, *_LINKS):
        return Fit.CLEAR
    is_a_look_up = len(names) == 1 or (names and clues.has(*said.OPEN) and not clues.species)
    return Fit.PLAUSIBLE if is_a_look_up and not clues.has(said.TYPE) else Fit.DOUBTFUL


def _has_a_doubtful_nickname(clues: Clues) -> bool:
    """Copper is Copperajah only to someone who means Pokémon."""
    if clues.has(*said.LEARNS, Cue.EVOLVE, Cue.SET, Cue.BASE):
        return False
    return any(keywords.is_chatter(item, clues.reading.text) for item in clues.items(*said.NAMES))


def _is_of_a_race(clues: Clues) -> bool:
    """/speed has more to say about a Pokémon's Speed, unless it is plainly the base stat."""
    has, ranked_by = clues.has, [order.measure for order in clues.peek(said.ORDER)]
    measures = {*clues.peek(said.MEASURE, said.BOUNDED), *ranked_by}
    if measures != {Measure.SPE} or not clues.species or has(Cue.EVOLVE, Cue.PAST, Cue.MOVES):
        return False
    is_its_own = has(Cue.WHAT, Cue.WHO, said.BOUNDED) and len(clues.species) == 1
    return has(roles.LEVEL, said.EVS, said.IVS) or not (is_its_own or has(Cue.BASE))
