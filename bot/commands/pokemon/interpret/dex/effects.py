"""The questions about what moves, abilities, items and natures do."""

from bot.asking.kinds import Question
from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.dex_roles import Cue
from bot.commands.pokemon.interpret.dex.clues import Clues, take_names
from bot.commands.pokemon.interpret.dex.filters import filters_in
from bot.commands.pokemon.questions import dex as asked
from bot.commands.pokemon.questions.dex import Topic
from bot.reading import Fit
from solvers.pokemon.pokedex import dex
from solvers.pokemon.reference.filters import Measure, Test
from solvers.pokemon.terms import Category

_FIGURES = (Measure.POWER, Measure.ACCURACY, Measure.PP)
_PARTS = (Topic.TYPE, Topic.GENERATION, *asked.OF_A_MOVE)
_MOST_NAMES, _MOST_TERMS, _LONGEST_STREAK = 4, 2, 10


def move_entry(clues: Clues) -> Question | None:
    has, (use, *others) = clues.has, clues.take(roles.MOVE)
    is_claim = clues.asks_whether or (has(said.LIMITS) and not has(Cue.OR))
    topics = clues.take(*_FIGURES, *_PARTS)
    if not is_claim:  # `is Fake Out priority` is one
        topics += clues.take(Measure.PRIORITY)
    claim = filters_in(clues, of_moves=True)
    if others or (is_claim and not claim) or (has(Cue.NOT) and not is_claim):
        return None
    # `does Surf hit Fire` and `does Scald burn Water types` ask about a target.
    tests = asked.tests_of(claim)
    is_of_itself = has(*said.BE) and not has(Topic.HITS) and tests <= {Test.TYPE, Test.CATEGORY}
    if Test.TYPE in tests and not is_of_itself:
        return None
    # `what move hits through Protect` and `can you Protect through OHKO moves` ask about others.
    if has(*said.BE) or not (is_claim or clues.follows([Cue.WHAT], [Cue.MOVES])):
        clues.take(Cue.MOVES)
    if clues.first(*said.BE, *said.OPEN, roles.MOVE) in said.BE:
        clues.take(Cue.WHO)  # as in `is Surf a Water type`
    clues.take(Cue.ALL, Cue.OR, Cue.EXPLAIN, Cue.CHANCE, Topic.STATS)
    if Topic.GENERATION in topics:
        clues.take(Cue.WHEN)
    elif clues.looks_back:
        return asked.Effects((use.source,), in_each_gen=True)
    if not is_claim:
        shown = (it for it in asked.topics_of(claim) if it not in (Topic.TARGET, Measure.PRIORITY))
        topics, claim = [*dict.fromkeys([*topics, *shown])], ()
    return asked.MoveEntry(use.source, clues.edition(), tuple(topics), claim, use.named_type)


def descriptions(clues: Clues) -> Question | None:
    """What each does, or which is the better. How they meet is for a ruling to tell."""
    has, are_several = clues.has, len(clues.peek(*said.EFFECTS)) > 1
    # In `what does Sturdy block`, an everyday name is the verb.
    is_everyday = len(clues.proper(roles.MOVE)) < len(clues.moves)
    is_a_sentence = clues.asks_whether or (is_everyday and has(*said.ASKING, *said.AGAINST))
    is_one_move = len(clues.moves) == 1 and not has(roles.ITEM, said.NATURE)
    if is_one_move or (is_a_sentence and not has(Cue.THAN)):
        return None
    if has(Cue.OR, Cue.BEST) or len({*clues.order(*said.EFFECTS)}) == 1:
        clues.take(*said.AGAINST)
    is_a_choice = are_several and has(Cue.OR, Cue.THAN, *said.AGAINST)
    if is_a_choice and clues.take(Cue.BEST, Cue.THAN, *said.RANKING):
        clues.reading.fit = Fit.PLAUSIBLE
    # `what moves does Iron Fist boost` and `what evolves with a Dusk Stone` are searches.
    if not has(Cue.MOVES) and (has(*said.OPEN) or not are_several):
        clues.take(said.OF_A_MOVE, said.MEASURE, said.CHANGE, said.CHANGED)
    if clues.moves:
        clues.take(Cue.MOVES)
    clues.take(Topic.ABILITY, Topic.ITEM, Topic.NATURE, Topic.STATS)
    clues.take(Cue.OR, Cue.COMPARE, Cue.EXPLAIN, Cue.CHANCE, Cue.BOOSTED)
    return _effects(clues, clues.edition())


def descriptions_implied(clues: Clues) -> Question | None:
    """For keywords: what the named things do often settles how they meet."""
    has = clues.has
    if not clues.proper(*said.EFFECTS):  # everyday names need a question that is about them
        is_plain = has(Cue.LASTS, Cue.MOVES, said.TOPIC) or clues.follows(said.ASKING, said.EFFECTS)
        if not clues.is_asked or (has(Cue.JARGON) and not is_plain):
            return None
    # An attack beside a Pokémon is for /damage, and `Lunala with Shadow Shield` asks nothing.
    are_attacks = all(it.facts().category is not Category.STATUS for it in clues.moves)
    is_a_sum = are_attacks and not has(*said.EFFECTS[1:]) and has(roles.SPECIES, Cue.Z_MOVE)
    is_a_setting = clues.species and not has(*said.ASKING, Cue.PLAY)
    if is_a_sum or is_a_setting or len(clues.peek(*said.EFFECTS)) > _MOST_NAMES:
        return None
    clues.take(Cue.LASTS)
    spans_games = clues.has_each((Cue.BEFORE, Cue.SINCE), said.GAME) or clues.peek(roles.GEN)[1:]
    if clues.take(Cue.PAST) or clues.looks_back or spans_games:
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
    """The abilities or items that have to do with a term, as in `which abilities stop Ground`."""
    topic = clues.first(said.TOPIC, *said.EFFECTS, said.TYPE, said.STEM)
    terms = clues.take(said.TYPE) + clues.take(said.STEM)
    terms = terms or take_names(clues.proper(roles.ABILITY, roles.MOVE))
    if topic not in (Topic.ABILITY, Topic.ITEM) or not 0 < len(terms) <= _MOST_TERMS:
        return None
    return asked.Mentions(clues.take_next(said.TOPIC), tuple(terms), clues.edition())


def streak(clues: Clues) -> Question | None:
    """The odds of hitting several times in a row."""
    moves = {use.source for use in clues.take(roles.MOVE, said.MOVE_USES)}
    counts = clues.take(said.TIMES, said.NUMBER)
    if len(moves) != 1 or len(counts) != 1 or not 1 < counts[0] <= _LONGEST_STREAK:
        return None
    clues.take(Cue.STREAK, Cue.CHANCE)
    (move,) = moves
    return asked.Streak(move, counts[0], clues.edition()) if move.facts().accuracy else None
