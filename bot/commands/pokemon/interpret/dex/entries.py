"""The questions about a Pokémon's entry: its parts, its stats, and how it compares."""

from bot.asking.kinds import Question
from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.dex_roles import Cue
from bot.commands.pokemon.interpret.dex.clues import HIGHEST_LEVEL, Clues
from bot.commands.pokemon.interpret.dex.filters import filters_in, order_in
from bot.commands.pokemon.interpret.game import game_in
from bot.commands.pokemon.questions import dex as asked
from bot.commands.pokemon.questions.battle import Setting, Side
from bot.commands.pokemon.questions.dex import Topic
from bot.commands.pokemon.questions.matchups import Weaknesses
from bot.language import _
from bot.reading import Fit
from bot.reply import Mistake
from solvers.pokemon.pokedex import CHAMPIONS
from solvers.pokemon.reference import species_details
from solvers.pokemon.reference.filters import (
    BASE_STATS,
    OF_MOVES,
    Filter,
    Filters,
    Measure,
    Order,
    Test,
)
from solvers.pokemon.reference.single_games import is_sometimes_a_starter
from solvers.pokemon.reference.species_details import Group
from solvers.pokemon.terms import Category, Stat

_MEASURES = [each for each in Measure if each not in OF_MOVES]
_PARTS = [*Topic][: [*Topic].index(Topic.CATEGORY)]
_CHANGEABLE = (Topic.TYPE, Topic.ABILITY, Topic.HIDDEN_ABILITY, Topic.STATS, Topic.GENERATION)
_PHYSICAL, _SPECIAL = (Filter(Test.CATEGORY, it) for it in (Category.PHYSICAL, Category.SPECIAL))
_LEVEL_IN_VGC, _MOST_EVS = 50, 252


def entry(clues: Clues) -> Question | None:
    (species,), edition, level = clues.species, clues.edition(), None
    if clues.is_whole:
        level = _level_of_its_stats(clues, edition)
    topics = clues.take(*_PARTS) + clues.take(*_MEASURES)
    if edition == 1 and clues.take_value(said.OF_A_MOVE, _SPECIAL):  # it was a stat back then
        topics.append(Measure.SPA)
    if (claim := _claim(clues)) is None:
        return None
    tests = asked.tests_of(claim)
    if tests == {Test.INTRODUCED} and not (clues.asks_whether or edition):
        edition, claim = claim[0][0].value, ()  # `Blaziken from gen 3` names a game
    # Its tier tells whether it is good or legal, but not in VGC or against something.
    is_of_its_tier = tests <= {Test.TIER} and not clues.has(roles.VGC, *said.AGAINST)
    if clues.is_whole and is_of_its_tier and clues.take(Cue.BEST, *said.LEGALITY):
        topics.append(Topic.TIER)
    # Where a Yes could be taken either way, the part of the entry is shown in its place.
    is_open = clues.has(*said.OPEN, Cue.OR, Cue.NOT) or (
        clues.has(Cue.EXPLAIN) and not clues.asks_whether
    )
    if is_open or not clues.is_whole or (tests == {Test.TIER} and not clues.asks_whether):
        topics, claim = [*dict.fromkeys([*topics, *asked.topics_of(claim)])], ()
    if Measure.WEIGHT in topics and not clues.is_whole:
        clues.take(roles.MOVE, Measure.POWER)  # the entry has Low Kick's power
    if Topic.GENERATION in topics:
        clues.take(Cue.WHEN)
    if Topic.GENDER in topics:
        clues.take(Cue.CHANCE)
    if (topics or claim) and not clues.has(Cue.HOW):  # `how do I get it` is no look-up
        clues.take(Cue.GET)
    if not claim and topics != [Measure.HP]:
        clues.take(*said.AGAINST)
    clues.take(Cue.WHO, Cue.ALL, Cue.EXPLAIN)
    if not (topics or claim):
        is_meant = clues.has(Cue.INTRODUCE) if not clues.is_whole else not clues.has(Cue.WHY)
        return asked.SpeciesEntry(species, edition, level=level) if is_meant else None
    return asked.SpeciesEntry(species, edition, tuple(topics), claim, level)


def _level_of_its_stats(clues: Clues, edition: int | None) -> int | None:
    """A level without a stat, and anything about Speed but its base, is likelier another command's."""
    level = clues.level()
    if clues.has(said.MEASURE) and clues.take(Cue.MOST, Cue.LEAST) and not level:
        level = _LEVEL_IN_VGC if clues.take(roles.VGC) or edition == CHAMPIONS else HIGHEST_LEVEL
    is_of_speed = clues.peek(said.MEASURE) == [Measure.SPE]
    is_of_a_race = is_of_speed and (level or not clues.has(Cue.BASE, Cue.WHAT))
    if is_of_a_race or (level and not clues.has(said.MEASURE, Topic.STATS)):
        clues.reading.fit = Fit.DOUBTFUL
    return level


def _claim(clues: Clues) -> Filters | None:
    """What is said of its entry. None if the words that look like a claim are about more."""
    has, (species,) = clues.has, clues.species
    moves = () if clues.may_mean_a_type else (roles.MOVE,)
    claim = filters_in(
        clues, but=(*moves, said.MATCHUP, said.OF_A_MOVE, said.CHANGED, said.METHOD, roles.ITEM)
    )
    if clues.asks_whether and clues.take_value(roles.ITEM, "Eviolite"):
        clues.take(Cue.ON)
        claim += ((Filter(Test.FULLY_EVOLVED, denied=True),),)
    tests, groups = asked.tests_of(claim), asked.groups_of(claim)
    is_a_deed = not has(*said.BE) and (
        has(Cue.DOES) or not clues.is_whole or (has(*said.OPEN) and not has(Cue.WHO))
    )
    if (
        tests & {Test.LEARNS, Test.LEARNS_KIND}
        or (Test.BOUND in tests and not clues.asks_whether)  # `248 HP Scizor` gives its EVs
        or (is_a_deed and Test.TYPE in tests)  # `does Mew take Dark`
        or (Group.BABY in groups and not has(*said.BE))
        or (
            has(Cue.DOES) and clues.order(*said.NAMES)[0] is roles.ABILITY
        )  # it acts on the species
        or (Group.STARTER in groups and is_sometimes_a_starter(species))
    ):
        return None
    if claim:
        lacks_a_verb = Test.TYPE in tests and not has(*said.BE, Cue.WHO)
        is_a_setting = Test.ABILITY in tests and not has(Cue.DOES, *said.BE, said.TOPIC)
        clues.reading.fit = Fit.DOUBTFUL if lacks_a_verb or is_a_setting else Fit.CLEAR
    if has(*said.BE) and clues.is_whole:
        return claim
    return tuple(tuple(map(_as_a_form, group)) for group in claim)


def _as_a_form(each: Filter) -> Filter:
    """`does it have a Mega` asks about its other forms."""
    is_a_form = each.test is Test.REGION or each.value in species_details.FORM_GROUPS
    return Filter(Test.HAS_FORM, each.value, each.denied) if is_a_form else each


def by_number(clues: Clues) -> Question | None:
    is_a_count = clues.order(said.NUMBER, Cue.WHO)[-2:] == [said.NUMBER, Cue.WHO]
    if is_a_count and not clues.has(Topic.NUMBER):  # `7 Pokémon`
        return None
    if not clues.has_only(said.NUMBER, Topic.NUMBER, Cue.WHO, *said.ASKING, *said.GAME):
        return None
    clues.reading.fit = Fit.CLEAR if clues.has(Cue.WHO) else Fit.DOUBTFUL
    clues.take(Topic.NUMBER, Cue.WHO)
    if not (species := species_details.numbered(clues.one(said.NUMBER))):
        last = species_details.last_number()
        raise Mistake(_("The Pokédex runs from 1 to {last}.").format(last=last))
    return asked.SpeciesEntry(species, clues.edition())


def history(clues: Clues) -> Question | None:
    was_other = clues.is_whole and clues.looks_back and clues.has(said.TYPE, roles.ABILITY)
    if not (was_other or clues.take(Cue.PAST) or clues.peek(roles.GEN)[1:]):
        return None
    clues.take(roles.GEN, roles.ABILITY, said.TYPE, said.MEASURE, *_CHANGEABLE, *said.AGAINST)
    clues.take(Cue.PAST, Cue.WHO, Cue.OR, Cue.WHEN, Cue.GET)
    clues.reading.fit = Fit.CLEAR
    return asked.SpeciesEntry(clues.species[0], topics=(Topic.HISTORY,))


def better_attack(clues: Clues) -> Question | None:
    """Whether it is a physical or a special attacker."""
    if {*clues.take(said.OF_A_MOVE)} != {_PHYSICAL, _SPECIAL}:
        return None
    clues.take(Cue.OR, Cue.BEST, Cue.MOVES, Cue.WHO, Cue.USE)
    return asked.SpeciesEntry(clues.species[0], clues.edition(), (Measure.ATK, Measure.SPA))


def trained_stats(clues: Clues) -> Question | None:
    evs = _evs(clues)
    has_a_nature = clues.has_each([said.NATURE, roles.LEVEL])
    if evs is None and not (has_a_nature or clues.has(said.IVS)):
        return None
    measures = [each for each in clues.take(*BASE_STATS, said.BOUNDED) if each in BASE_STATS]
    if not measures and (evs or not clues.has(roles.LEVEL, said.TOPIC)):
        return None
    clues.take(Topic.STATS, Topic.NATURE, Topic.EVS)
    # /speed has more to say about Speed.
    clues.reading.fit = Fit.DOUBTFUL if measures == [Measure.SPE] else Fit.CLEAR
    stats = tuple(Stat(BASE_STATS.index(each)) for each in measures or BASE_STATS)
    training = evs, clues.one(said.IVS), clues.one(said.NATURE)
    return asked.TrainedStats(clues.species[0], stats, clues.edition(), clues.level(), *training)


def _evs(clues: Clues) -> int | None:
    """A bare number is EVs too, as in `248 HP Scizor stat`."""
    is_bare = clues.has(Topic.STATS, roles.LEVEL) and not (
        clues.has(Cue.BASE) or clues.asks_whether
    )
    match clues.peek(said.LIMITS):
        case [[("=", figure)]] if is_bare:
            clues.take(said.LIMITS)
            return int(figure)
    evs: int | None = clues.one(said.EVS)
    return _MOST_EVS if evs is None and clues.take_value(said.NUMBER, _MOST_EVS) else evs


def comparison(clues: Clues) -> Question | None:
    has, measures = clues.has, clues.peek(said.MEASURE)
    order = order_in(clues) or (Order(measures[0]) if len(measures) == 1 else None)
    is_of_stats = clues.take(Topic.STATS, *_MEASURES) or order or has(Cue.COMPARE, Cue.BEST)
    is_a_choice = has(*said.OPEN, Cue.WHO, Cue.THAN, Cue.OR, Cue.COMPARE)
    if (order and order.measure in OF_MOVES) or clues.has_each([Cue.BEST, said.AGAINST]):
        return None
    if not (order or is_a_choice) and has(*said.BE, Cue.DOES, Cue.BEST):
        return None
    if not is_of_stats or (order and order.measure is Measure.SPE and not has(Cue.BASE)):
        clues.reading.fit = Fit.DOUBTFUL  # /pokemon or /speed has more to say
    is_claim = bool(order) and has(Cue.THAN) and clues.asks_whether and len(clues.species) == 2
    clues.take(Cue.THAN, Cue.OR, *said.AGAINST, Cue.COMPARE, Cue.WHO, Cue.BEST)
    return asked.StatComparison(tuple(clues.species), clues.edition(), order, is_claim)


def availability(clues: Clues) -> Question | None:
    """Whether a Pokémon or a move is in a game."""
    subjects, edition = clues.species or clues.moves, clues.edition()
    if len(subjects) != 1 or not edition or (clues.is_whole and not clues.asks_whether):
        return None
    clues.take(Cue.AVAILABLE, Cue.GET, Cue.LEGAL, Cue.BRING, *() if clues.species else [roles.MOVE])
    clues.reading.fit = Fit.CLEAR
    is_one_version = clues.is_whole and clues.has(roles.TITLE)
    return asked.Availability(subjects[0], edition, is_one_version, clues.is_whole)


def weaknesses(clues: Clues) -> Question | None:
    """What beats a Pokémon or a type, but not what it beats."""
    setting = Setting(game_in(clues.reading))
    clues.take(Cue.BEAT, Cue.WEAKNESS, Cue.GYM, Topic.TYPE, Measure.POWER)
    if not clues.species:
        is_first = clues.order(said.TYPE, Cue.WEAKNESS)[:2] in (
            [said.TYPE],
            [said.TYPE, Cue.WEAKNESS],
        )
        is_asked = is_first and clues.has(Cue.WEAKNESS, Cue.GYM)
        return (
            Weaknesses(defender=Side(types=(clues.take_next(said.TYPE),)), setting=setting)
            if is_asked
            else None
        )
    if suffers := clues.take(Cue.SUFFERS):
        clues.take(roles.MOVE)
    is_beaten = clues.order(roles.SPECIES, Cue.BEAT)[-2:] == [Cue.BEAT, roles.SPECIES]
    is_asked = suffers or clues.has(Cue.WEAKNESS) or (is_beaten and not clues.has(said.TYPE))
    return Weaknesses(defender=Side(clues.species[0]), setting=setting) if is_asked else None
