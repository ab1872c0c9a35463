"""The questions about what moves, abilities, items and natures do."""

from bot.asking.kinds import Question
from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.dex_roles import Cue
from bot.commands.pokemon.interpret.dex.clues import Clues
from bot.commands.pokemon.interpret.dex.filters import filters_in
from bot.commands.pokemon.questions import dex as asked
from bot.commands.pokemon.questions.dex import Topic
from bot.reading import Fit
from solvers.pokemon.pokedex import dex
from solvers.pokemon.reference.filters import OF_MOVES, Measure, Test
from solvers.pokemon.terms import Category

_OF_A_MOVE = (Topic.TYPE, Topic.CATEGORY, Topic.TARGET, Topic.HITS, Topic.GENERATION)
_MOST_NAMES, _MOST_TERMS, _LONGEST_STREAK = 4, 2, 10


def move_entry(clues: Clues) -> Question | None:
    has, (use, *others) = clues.has, clues.take(roles.MOVE)
    is_open = not (clues.asks_whether or (has(said.LIMITS) and not has(Cue.OR)))
    # `what move hits through Protect` and `can you Protect through OHKO moves` ask about others.
    is_of_others = has(Cue.MOVES) and (
        not is_open or clues.order(Cue.WHAT, Cue.MOVES, roles.MOVE)[:2] == [Cue.WHAT, Cue.MOVES]
    )
    if others or (is_of_others and not has(*said.BE)):
        return None
    # `is Fake Out priority` is a claim.
    topics = clues.take(
        *(it for it in OF_MOVES if is_open or it is not Measure.PRIORITY), *_OF_A_MOVE
    )
    claim = filters_in(clues, of_moves=True)
    tests = asked.tests_of(claim)
    # `does Surf hit Fire` and `does Scald burn Water types` ask about a target.
    is_its_own_type = (
        has(*said.BE) and Topic.HITS not in topics and tests <= {Test.TYPE, Test.CATEGORY}
    )
    if (Test.TYPE in tests and not is_its_own_type) or (has(Cue.NOT) if is_open else not claim):
        return None
    if is_open:
        topics += [
            it for it in asked.topics_of(claim) if it not in (Topic.TARGET, Measure.PRIORITY)
        ]
        clues.take(Cue.OR)
    if clues.order(*said.BE, *said.OPEN, roles.MOVE)[0] in said.BE:
        clues.take(Cue.WHO)  # as in `is Surf a Water type`
    clues.take(Cue.MOVES, Cue.ALL, Cue.EXPLAIN, Cue.CHANCE, Topic.STATS)
    if Topic.GENERATION in topics:
        clues.take(Cue.WHEN)
    elif clues.looks_back:
        return asked.Effects((use.source,), in_each_gen=True)
    details = tuple(dict.fromkeys(topics)), () if is_open else claim, use.named_type
    return asked.MoveEntry(use.source, clues.edition(), *details)


def descriptions(clues: Clues) -> Question | None:
    """What each does, or which is the better. How they meet is for a ruling to tell."""
    has, count = clues.has, len(clues.peek(*said.EFFECTS))
    is_a_choice = has(Cue.OR, *said.AGAINST, *said.OPEN) and len(clues.proper(roles.MOVE)) >= len(
        clues.moves
    )
    is_a_sentence = count > 1 and has(*said.BE, Cue.DOES, *said.AGAINST) and not is_a_choice
    if (len(clues.moves) == 1 and not has(roles.ITEM, said.NATURE)) or (
        (clues.asks_whether or is_a_sentence) and not has(Cue.THAN)
    ):
        return None
    if len({*clues.order(*said.EFFECTS)}) == 1 or has(Cue.OR, Cue.BEST):
        clues.take(*said.AGAINST)
    if not has(Cue.MOVES) and (has(*said.OPEN) or count == 1):  # `how much does Leftovers heal`
        clues.take(said.OF_A_MOVE, said.MEASURE, said.CHANGE, said.CHANGED)
    if (
        count > 1
        and has(Cue.OR, Cue.THAN, *said.AGAINST)
        and clues.take(Cue.BEST, Cue.THAN, *said.RANKING)
    ):
        clues.reading.fit = Fit.PLAUSIBLE
    if count > 1 or not has(*said.OPEN, Cue.ALL):  # `what evolves with a Dusk Stone` is a search
        clues.take(Cue.EVOLVE)
    if clues.moves or not has(Cue.MOVES):  # and so is `what moves does Iron Fist boost`
        clues.take(Cue.MOVES, Cue.BOOSTED)
    clues.take(Topic.ABILITY, Topic.ITEM, Topic.NATURE, Topic.STATS)
    clues.take(Cue.OR, Cue.COMPARE, Cue.EXPLAIN, Cue.CHANCE)
    return _effects(clues, clues.edition())


def descriptions_in_passing(clues: Clues) -> Question | None:
    """For keywords: what the named things do often settles how they meet."""
    has = clues.has
    is_plain = has(Cue.LASTS, Cue.MOVES, said.TOPIC) or clues.follows(said.ASKING, said.EFFECTS)
    is_talk = not clues.is_asked or (has(Cue.JARGON) and not is_plain)
    are_attacks = not has(*said.EFFECTS[1:]) and all(
        it.facts().category is not Category.STATUS for it in clues.moves
    )
    if len(clues.peek(*said.EFFECTS)) > _MOST_NAMES or (
        is_talk and not clues.proper(*said.EFFECTS)
    ):
        return None
    if are_attacks and has(roles.SPECIES, Cue.Z_MOVE):
        return None  # it is for another command to work out
    clues.take(Cue.LASTS)
    is_before_a_game = has(Cue.BEFORE) and has(*said.GAME)
    if clues.take(Cue.PAST) or clues.looks_back or is_before_a_game or clues.peek(roles.GEN)[1:]:
        clues.take(*said.GAME)
        return _effects(clues, None, in_each_gen=True)
    return _effects(clues, clues.edition())


def _effects(clues: Clues, edition: int | None, *, in_each_gen: bool = False) -> Question:
    weathers = (dex().moves[name] for name in clues.take(said.WEATHER_MOVE))
    moves = [*clues.moves, *(it for it in weathers if it.since <= (edition or it.since))]
    clues.take(roles.MOVE)
    abilities, items, natures = (tuple(clues.take(role)) for role in said.EFFECTS[1:])
    holder = clues.species[0] if clues.species and natures else None
    named = tuple(dict.fromkeys(moves)), abilities, items, natures
    return asked.Effects(*named, edition, in_each_gen, holder)


def natures(clues: Clues) -> Question | None:
    changes = [(clues.take_next(said.CHANGE), item.take()) for item in clues.items(said.CHANGED)]
    stats = dict(changes)
    if len(stats) < len(changes) or not (clues.take(Cue.ALL) or changes):
        return None
    clues.take(Topic.NATURE)
    clues.edition()  # they are the same in every game
    return asked.NatureList(stats.get(Test.RAISES), stats.get(Test.LOWERS))


def mentions(clues: Clues) -> Question | None:
    """The abilities or items that have to do with something: `which abilities stop Ground moves`."""
    topic = clues.order(said.TOPIC, *said.EFFECTS, said.TYPE, said.STEM)[0]
    terms = clues.take(said.TYPE) + clues.take(said.STEM)
    terms = terms or [it.spelling for it in clues.proper(roles.ABILITY, roles.MOVE) if it.take()]
    if topic not in (Topic.ABILITY, Topic.ITEM) or not 0 < len(terms) <= _MOST_TERMS:
        return None
    return asked.Mentions(clues.take(topic)[0], tuple(terms), clues.edition())


def streak(clues: Clues) -> Question | None:
    """The odds of hitting several times in a row."""
    moves = {use.source for use in clues.take(roles.MOVE, said.MOVE_USES)}
    counts = clues.take(said.TIMES, said.NUMBER)
    if len(moves) != 1 or len(counts) != 1 or not 1 < counts[0] <= _LONGEST_STREAK:
        return None
    clues.take(Cue.STREAK, Cue.CHANCE)
    (move,) = moves
    return asked.Streak(move, counts[0], clues.edition()) if move.facts().accuracy else None
