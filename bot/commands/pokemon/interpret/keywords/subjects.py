"""What a text is about: whether it is Pokémon at all, and whether the bot leaves that subject out."""

from collections.abc import Iterator

from bot.asking.kinds import NotCovered, Question
from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.dex_roles import BATTLE, Cue, Subject
from bot.commands.pokemon.grammar.keywords import is_unmistakable
from bot.commands.pokemon.interpret.dex.clues import Clues, Mark, Marks
from bot.commands.pokemon.questions.dex import Topic
from bot.reading import Fit

_GROWTH = (Cue.LEARN, Cue.EVOLVE)
_TOPICS = (Cue.EVOLVE, Cue.MOVES, said.TOPIC, said.MEASURE, roles.MOVE, roles.ABILITY, *BATTLE)
# Beside a species and one of these, the subject is only the setting of the question.
_A_SETTING_OF: dict[Subject, Marks] = {
    Subject.PLACES: (*_GROWTH, roles.MOVE),
    Subject.TRAINERS: (*_GROWTH, *BATTLE),
    Subject.LORE: (said.TYPE,),
}
# A subject that has no word of its own: what it needs, and what rules it out.
_IMPLIED: tuple[tuple[Subject, tuple[Mark | Marks, ...], Marks], ...] = (
    (Subject.TM_NUMBERS, (Cue.MACHINE, (roles.MOVE, Subject.PLACES)), (roles.SPECIES,)),
    (Subject.TM_NUMBERS, (Subject.PLACES, roles.MOVE, said.GAME), (roles.SPECIES,)),
    (Subject.YIELDS, (Topic.EVS, Cue.YIELD, (roles.SPECIES, said.MEASURE)), (Cue.BEST,)),
    (
        Subject.PLACES,
        (roles.SPECIES, roles.TITLE, Cue.OR),
        (*_TOPICS, said.TYPE, said.NATURE, Cue.BEST),
    ),
    (Subject.BANS, (said.LEGALITY, said.EFFECTS), (roles.SPECIES,)),
    (Subject.RAIDS, (Cue.RAID,), _GROWTH),
    (Subject.TRAINERS, (Cue.TRAINER,), (roles.SPECIES, said.TYPE)),
    (
        Subject.TRAINERS,
        (Cue.TRAINER, (Cue.SET, Cue.MOVES, said.WAY)),
        (Cue.BEST, *BATTLE, *_GROWTH),
    ),
    (Subject.PLACES, (said.ASKING, Cue.OBTAIN, (roles.SPECIES, roles.ITEM)), _TOPICS),
)


def is_ours(clues: Clues) -> bool:
    """Whether it is surely about Pokémon."""
    return (
        clues.has(roles.SPECIES, Cue.JARGON, Cue.REGULATION, Cue.PLACE)
        or any(map(is_unmistakable, clues.found))
        or clues.has_each([said.GAME, Cue.TRAINER])
        or clues.has_each([roles.GEN, said.EFFECTS])
        or (len(clues.peek(said.TYPE)) > 1 and clues.has(*BATTLE))
    )


def fit(clues: Clues, *, is_likely: bool) -> Fit:
    """`is_likely` tells whether a text with no sure sign of Pokémon is still about them."""
    if is_ours(clues):
        return Fit.CLEAR
    return Fit.PLAUSIBLE if is_likely else Fit.DOUBTFUL


def subject_of(clues: Clues) -> Subject | None:
    implied = [
        it for it, needs, unless in _IMPLIED if clues.has_each(needs) and not clues.has(*unless)
    ]
    # One that nothing evolves into can only be found.
    is_sought = clues.has_each([said.ASKING, Cue.GET, (roles.SPECIES, roles.ITEM)])
    if is_sought and not (clues.has(*_TOPICS) or any(each.stage for each in clues.species)):
        implied.append(Subject.PLACES)
    named = [
        subject
        for subject in reversed(clues.peek(said.SUBJECT))
        if not clues.has_each([roles.SPECIES, _A_SETTING_OF.get(subject, ())])
    ]
    return (
        Subject.TM_NUMBERS if Subject.TM_NUMBERS in implied else next(iter(named + implied), None)
    )


def not_covered(clues: Clues) -> Iterator[tuple[Question, Fit]]:
    if subject := subject_of(clues):
        has_a_setting = clues.has(*BATTLE, *said.GAME, Cue.WHEN, said.WAY)
        is_likely = subject is Subject.TM_NUMBERS or (subject is Subject.TRAINERS and has_a_setting)
        yield NotCovered(subject.value), fit(clues, is_likely=is_likely or clues.has(Cue.IN_A_GAME))


def walkthrough(clues: Clues) -> Iterator[tuple[Question, Fit]]:
    is_sought = clues.has_each([(Cue.GET, Cue.OBTAIN), Cue.IN_A_GAME]) and not clues.has(
        *said.NAMES
    )
    if is_sought or clues.has(Cue.PLACE):
        yield NotCovered(Subject.WALKTHROUGHS.value), Fit.PLAUSIBLE
