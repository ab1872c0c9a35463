"""What a text is about: whether it is Pokémon at all, and whether that subject is left out."""

from bot.asking.likeness import Likeness
from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar.dex_roles import BATTLE, EFFECTS, GAME, NAMES, Cue, Subject
from bot.commands.pokemon.grammar.keywords import is_unmistakable
from bot.commands.pokemon.grammar.roles import ABILITY, GEN, ITEM, MOVE, RULES, SPECIES, TITLE
from bot.commands.pokemon.interpret.dex.clues import Clues
from bot.commands.pokemon.questions.dex import Lookalikes, Skimmed, Topic
from bot.reading import Fit, Need, Sign
from solvers.pokemon.terms import Rules

_GROWTH = (Cue.LEARN, Cue.EVOLVE)
_TOPICS = (Cue.EVOLVE, Cue.MOVES, said.TOPIC, said.MEASURE, MOVE, ABILITY, *BATTLE)
_TERMS = (said.OF_A_MOVE, said.MEASURE, said.TOPIC, said.WAY, said.STEM, Cue.MOVES, Cue.PLAY)
# Each is enough to make a text likely to be about Pokémon.
_LIKELY: tuple[list[Need], ...] = (
    [(Cue.LASTS, Cue.IN_A_GAME, Subject.TM_NUMBERS)],
    [Cue.TRAINER, (*BATTLE, said.WAY)],
    [Cue.GYM, said.TYPE],
    [(Topic.ABILITY, Topic.ITEM), (said.TYPE, said.STEM)],
    [Cue.STREAK, (MOVE, said.MOVE_USES)],
)
# Beside a species and one of these, the subject is only the setting of the question.
_A_SETTING_OF: dict[Subject, tuple[Sign, ...]] = {
    Subject.PLACES: (*_GROWTH, MOVE),
    Subject.TRAINERS: (*_GROWTH, *BATTLE),
    Subject.LORE: (said.TYPE,),
}
# A subject that is named by no word of its own: what it needs, and what rules it out.
_IMPLIED: tuple[tuple[Subject, list[Need], tuple[Sign, ...]], ...] = (
    (Subject.TM_NUMBERS, [Cue.MACHINE, (MOVE, Subject.PLACES)], (SPECIES,)),
    (Subject.TM_NUMBERS, [Subject.PLACES, MOVE, GAME], (SPECIES,)),
    (Subject.YIELDS, [Topic.EVS, Cue.YIELD, (SPECIES, said.MEASURE)], (Cue.BEST,)),
    (Subject.PLACES, [SPECIES, TITLE, Cue.OR], (*_TOPICS, said.TYPE, said.NATURE, Cue.BEST)),
    (Subject.BANS, [said.LEGALITY, EFFECTS], (SPECIES,)),
    (Subject.RAIDS, [Cue.RAID], _GROWTH),
    (Subject.TRAINERS, [Cue.TRAINER], (SPECIES, said.TYPE)),
    (Subject.TRAINERS, [Cue.TRAINER, (Cue.SET, Cue.MOVES)], (Cue.BEST, *BATTLE, *_GROWTH)),
    (Subject.TRAINERS, [(Cue.TRAINER, Cue.GYM), Cue.WHAT, said.WAY], (*BATTLE, *_GROWTH, MOVE)),
    (Subject.PLACES, [said.ASKING, Cue.OBTAIN, (SPECIES, ITEM)], _TOPICS),
    (Subject.WALKTHROUGHS, [Cue.PLACE], NAMES),
    (Subject.WALKTHROUGHS, [(Cue.GET, Cue.OBTAIN), Cue.IN_A_GAME], (*NAMES, Cue.JARGON)),
)


def is_ours(clues: Clues) -> bool:
    """Whether it is surely about Pokémon."""
    return (
        clues.has(SPECIES, Cue.JARGON, Cue.REGULATION, Cue.PLACE)
        or Rules.GO in clues.peek(RULES)
        or any(map(is_unmistakable, clues.found))
        or clues.has_each(GAME, Cue.TRAINER)
        or clues.has_each(GEN, EFFECTS)
        or (len(clues.peek(said.TYPE)) > 1 and clues.has(*BATTLE))
    )


def fit(clues: Clues, found: object) -> Fit:
    """How surely the text is meant for this game. With no sure sign, it takes two slighter ones."""
    is_a_battle = clues.has(*BATTLE) and not clues.has(Cue.WEAKNESS)  # maybe another command's
    if is_ours(clues):
        return Fit.PLAUSIBLE if is_a_battle and isinstance(found, Skimmed) else Fit.CLEAR
    names = len(clues.proper(*EFFECTS)) or clues.follows(said.ASKING, EFFECTS)
    signs, is_technical = names + clues.has(*GAME), clues.has(*_TERMS)
    if isinstance(found, Likeness):
        if clues.has(Subject.GO):
            return Fit.PLAUSIBLE
        if len(found.match.way) > 1:
            return found.fit(signs + is_technical + clues.is_asked)
        return found.fit(signs + (clues.has(Cue.EXPLAIN) or clues.has_each(Cue.WHAT, Cue.DOES)))
    is_likely = signs + is_technical > 1 or any(clues.has_each(*needs) for needs in _LIKELY)
    is_a_description = isinstance(found, Lookalikes) and clues.has(Cue.WHICH_ONE, *GAME)
    return Fit.PLAUSIBLE if is_likely or is_a_description else Fit.DOUBTFUL


def subject_of(clues: Clues) -> Subject | None:
    implied = [
        it for it, needs, unless in _IMPLIED if clues.has_each(*needs) and not clues.has(*unless)
    ]
    if Subject.TM_NUMBERS in implied:
        return Subject.TM_NUMBERS
    # One that nothing evolves into can only be found.
    is_sought = clues.has_each(said.ASKING, Cue.GET, (SPECIES, ITEM)) and not clues.has(*_TOPICS)
    if is_sought and not any(each.stage for each in clues.species):
        implied.append(Subject.PLACES)
    named = [
        it
        for it in clues.peek(said.SUBJECT)
        if not clues.has_each(SPECIES, _A_SETTING_OF.get(it, ()))
    ]
    return next(iter(named[-1:] + implied), None)
