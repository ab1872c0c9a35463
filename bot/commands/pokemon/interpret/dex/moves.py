"""The questions about a Pokémon's moves: what it learns, and what it should run."""

from bot.asking.kinds import Question
from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.dex_roles import Cue
from bot.commands.pokemon.interpret.dex.clues import Clues, take_names
from bot.commands.pokemon.questions import dex as asked
from bot.commands.pokemon.questions.dex import OF_A_SET, Topic
from bot.language import _
from bot.reading import Fit
from bot.reply import Mistake
from solvers.pokemon.pokedex import Flag, Move
from solvers.pokemon.reference.evolutions import family
from solvers.pokemon.reference.learnsets import Way
from solvers.pokemon.reference.single_games import learns_it_only_later
from solvers.pokemon.terms import Category


def learning(clues: Clues) -> Question | None:
    species, moves = tuple(clues.species), tuple(clues.moves)
    if any(learns_it_only_later(species[0], moves[0], game) for game in clues.games):
        return None  # a stored fact tells
    verbs = clues.take(*said.LEARNS, Cue.SET, Cue.MACHINE, said.WAY)
    if not clues.has(said.TIER, roles.VGC):  # a format may ban a move that is learned
        verbs += clues.take(Cue.LEGAL)
    clues.take(roles.MOVE, Cue.MOVES, Cue.OR, Cue.UP_TO)
    if not clues.is_whole:
        return asked.Learning(species, moves, clues.edition(), is_claim=False)
    if _is_of_more_than_learning(clues, has_a_verb=bool(verbs)):
        return None
    asks_when, ways, level = bool(clues.take(Cue.WHEN)), clues.take(said.WAY), clues.level()
    way = ways[0] if len(ways) == 1 else None
    if clues.take(Cue.WILD) and not (level or asks_when):
        raise _no_level()
    if moves[2:] and not clues.is_asked:
        clues.reading.fit = Fit.DOUBTFUL  # a whole moveset is judged by its coverage
    elif verbs == [Cue.GET] and clues.has(Cue.HOW):
        clues.reading.fit = Fit.DOUBTFUL  # `how do I get Koraidon to fly` may be about riding
    elif not (verbs or asks_when or (level and clues.has(Cue.DOES))):
        has_it = (
            clues.asks_whether and clues.has(Cue.DOES) and clues.first(*said.NAMES) is roles.SPECIES
        )
        clues.reading.fit = Fit.PLAUSIBLE if has_it else Fit.DOUBTFUL
    if way is Way.LEVEL and not clues.asks_whether:
        asks_when, way = True, None
    clues.reading.set_aside(said.TIER)
    is_wild = bool(level) and clues.has(Cue.WILD)
    # A choice of ways has no Yes or No, and moves that it learns may not be legal together.
    is_claim = not (ways[1:] or (moves[1:] and clues.has(Cue.LEGAL)))
    details = way, asks_when or bool(level and not is_wild), is_claim, level, is_wild
    return asked.Learning(species, moves, clues.edition(), *details)


def _is_of_more_than_learning(clues: Clues, *, has_a_verb: bool) -> bool:
    if clues.species[1:]:  # in `can Mew use Surf on Onix`, the second is a target
        return not clues.has(Cue.LEARN, Cue.USE) or clues.order(*said.NAMES)[-1] is roles.SPECIES
    if clues.may_mean_a_type:
        return not clues.has(Cue.LEARN, Cue.USE, said.WAY)
    # In `does Gholdengo block Defog`, one move is the verb.
    return len(clues.moves) > 1 and clues.has(Cue.DOES) and not has_a_verb


def learning_implied(clues: Clues) -> Question | None:
    """With no word for it, keywords need a move that is no everyday word, and only one family."""
    return learning(clues) if clues.are_one_family and clues.proper(roles.MOVE) else None


def _no_level() -> Mistake:
    return Mistake(_("Give its level, as in `moves of a wild level 25 Pikachu`."))


def own_moves(clues: Clues) -> Question | None:
    if clues.is_whole and clues.has(roles.MOVE, said.TOPIC, said.MEASURE):
        return None
    (species,), level, way = clues.species, clues.level(), clues.one(said.WAY)
    way = None if way is Way.LEVEL else way
    is_wild, will_learn = clues.take(Cue.WILD), clues.take(*said.LEARNS, Cue.WHEN)
    names_moves = clues.take(Cue.MOVES, Cue.SET, Cue.ALL)
    if is_wild and not level:
        if clues.is_asked and not (names_moves or will_learn or clues.has(Cue.WHAT)):
            return None  # a question about the encounter, such as whether one can run
        raise _no_level()
    if level and way:
        raise Mistake(_("Only moves that are learned by level have a level."))
    if not is_wild and clues.take(Cue.UP_TO):
        level = None  # the whole list begins with those
    if level and (is_wild or not will_learn):
        return asked.WildMoves(species, level, clues.edition())
    return asked.Learnset(species, clues.edition(), way, level if clues.is_whole else None)


def set_advice(clues: Clues) -> Question | None:
    (species,), has = clues.species, clues.has
    # A set says nothing of a story, of a Charmander's nature, or of one opponent or Tera type.
    is_young = not species.stage and family(species)
    is_beyond_a_set = has(Cue.STORY, Cue.VERSUS) or clues.has_each(Topic.TERA, said.TYPE)
    if is_beyond_a_set or (is_young and has(said.NATURE)) or not _asks_for_advice(clues):
        return None
    topics = clues.take(*OF_A_SET, Topic.ABILITY)
    if clues.peek(said.NATURE)[1:] and Topic.NATURE not in topics:
        topics.append(Topic.NATURE)
    candidates = take_names(
        clues.items(*said.EFFECTS) if clues.is_whole else clues.items(said.NATURE)
    )
    if clues.moves[2:] and not has(Cue.OR, roles.ITEM, said.NATURE):
        clues.reading.fit = Fit.DOUBTFUL  # a whole moveset is judged by its coverage
    clues.take(Cue.SET, Cue.BEST, Cue.MOVES, Cue.OR, Cue.ON, Cue.LEARN, Cue.USE, Cue.ALL)
    doubles = bool(clues.take(roles.VGC, roles.DOUBLES))
    number = clues.one(said.NUMBER) if clues.is_whole else None
    place = 1 if number is None or has(Cue.MOVES) else number  # `the best 4 moves` is no place
    details = tuple(topics), tuple(candidates), clues.one(said.TIER), doubles, place
    return asked.SetAdvice(species, clues.edition(), *details)


def _asks_for_advice(clues: Clues) -> bool:
    has, moves = clues.has, clues.moves
    are_its_own = moves[1:] and has(Cue.ON) and all(map(_is_for_the_user, moves))
    is_a_choice = clues.peek(said.NATURE, roles.ITEM)[1:] or (are_its_own and not clues.is_asked)
    if is_a_choice and has(Cue.OR):
        clues.reading.fit = Fit.CLEAR
        return True
    if has(*OF_A_SET):  # `what EVs does Gastly give` asks for none
        return has(Cue.SET, Cue.BEST, Cue.OR, Cue.LEARN, Cue.USE) or not has(Cue.DOES)
    if has(Cue.LEARN, Cue.USE) and (has(*said.EFFECTS) or not has(Cue.BEST)):
        return False
    if has(Cue.BEST):
        return has(Cue.SET, Cue.MOVES, Cue.LEARN, said.TOPIC, *said.EFFECTS)
    return has(Cue.SET) and not (moves and clues.asks_whether)  # `can Garchomp set Stealth Rock`


def _is_for_the_user(move: Move) -> bool:
    """In `Swords Dance on Garchomp` it is the user, and in `Toxic on Garchomp` the target."""
    facts = move.facts(move.since)
    return facts.category is Category.STATUS and Flag.AIMED not in facts.flags
