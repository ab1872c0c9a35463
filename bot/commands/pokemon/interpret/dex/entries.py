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
from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.pokedex import CHAMPIONS
from solvers.pokemon.reference import single_games, species_details
from solvers.pokemon.reference.filters import (
    BASE_STATS,
    OF_MOVES,
    WORKS_FOR,
    Filter,
    Filters,
    Measure,
    Order,
    Test,
)
from solvers.pokemon.reference.species_details import Group
from solvers.pokemon.reference.species_search import measured
from solvers.pokemon.terms import Category, Stat

_MEASURES = [each for each in Measure if each not in OF_MOVES]
_PARTS = [each for each in Topic if each not in asked.OF_A_MOVE + asked.OF_A_SET]
_CHANGEABLE = (Topic.TYPE, Topic.ABILITY, Topic.HIDDEN_ABILITY, Topic.STATS, Topic.GENERATION)
_NO_PART_OF_A_CLAIM = (said.MATCHUP, said.OF_A_MOVE, said.CHANGED, said.METHOD, roles.ITEM)
_PHYSICAL, _SPECIAL = (Filter(Test.CATEGORY, it) for it in (Category.PHYSICAL, Category.SPECIAL))
_LEVEL_IN_VGC, _MOST_EVS = 50, 252


def entry(clues: Clues) -> Question | None:
    """The entry, with the parts that are asked for first, or with a Yes or No to a claim."""
    has, edition, topics = clues.has, clues.edition(), _topics(clues)
    if (claim := _claim(clues)) is None:
        return None
    if clues.is_whole and clues.has_each(Cue.OR, Cue.NOT):
        return None  # it is unclear how far the denial reaches
    tests = asked.tests_of(claim)
    if tests == {Test.INTRODUCED} and not (clues.asks_whether or edition):
        edition, claim = claim[0][0].value, ()  # `Blaziken from gen 3` names a game
    # Where a Yes could be taken either way, the part of the entry is shown in its place.
    is_a_heading = not clues.asks_whether and (has(Cue.EXPLAIN) or tests == {Test.TIER})
    if is_a_heading or has(*said.OPEN, Cue.OR, Cue.NOT) or not clues.is_whole:
        topics, claim = [*dict.fromkeys([*topics, *asked.topics_of(claim)])], ()
    if (topics or claim) and not has(Cue.HOW):  # `how do I get it` is no look-up
        clues.take(Cue.GET)
    if not claim and topics != [Measure.HP]:
        clues.take(*said.AGAINST)
    clues.take(Cue.WHO, Cue.ALL, Cue.EXPLAIN)
    if not clues.is_whole:
        if Measure.WEIGHT in topics:  # the entry has Low Kick's power
            clues.take(roles.MOVE, Measure.POWER, Cue.TALK)
        is_meant = topics or clues.take(Cue.INTRODUCE)
        return asked.SpeciesEntry(clues.species[0], edition, tuple(topics)) if is_meant else None
    # Its tier tells whether it is good or legal, but not in VGC or against something.
    is_of_its_tier = tests <= {Test.TIER} and not has(roles.VGC, *said.AGAINST)
    if is_of_its_tier and clues.take(Cue.BEST, *said.LEGALITY):
        topics.append(Topic.TIER)
    if has(Cue.WHY) and not topics:
        return None
    level = _level(clues, edition)
    return asked.SpeciesEntry(clues.species[0], edition, tuple(topics), claim, level)


def _topics(clues: Clues) -> list[Topic | Measure]:
    topics = clues.take(*_PARTS) + clues.take(*_MEASURES)
    if clues.edition() == 1 and clues.take_value(said.OF_A_MOVE, _SPECIAL):  # a stat back then
        topics.append(Measure.SPA)
    if Topic.GENERATION in topics:
        clues.take(Cue.WHEN)
    if Topic.GENDER in topics:
        clues.take(Cue.CHANCE)
    return topics


def _level(clues: Clues, edition: int | None) -> int | None:
    """The level at which to show what its stats can be."""
    level = clues.level()
    if clues.has(said.MEASURE) and clues.take(Cue.MOST, Cue.LEAST) and not level:
        return _LEVEL_IN_VGC if clues.take(roles.VGC) or edition == CHAMPIONS else HIGHEST_LEVEL
    if level and not clues.has(said.MEASURE, Topic.STATS):
        clues.reading.fit = Fit.DOUBTFUL
    return level


def _claim(clues: Clues) -> Filters | None:
    """What is said of its entry. None if the words that look like a claim are about more."""
    has = clues.has
    moves = () if clues.may_mean_a_type else (roles.MOVE,)
    claim = filters_in(clues, but=_NO_PART_OF_A_CLAIM + moves)
    for item, holder in WORKS_FOR.items():
        if clues.asks_whether and clues.take_value(roles.ITEM, item):
            clues.take(Cue.ON)
            claim += ((holder,),)
    tests, groups = asked.tests_of(claim), asked.groups_of(claim)
    is_a_deed = not has(*said.BE) and (has(Cue.DOES, *said.OPEN) or not clues.is_whole)
    if (
        tests & {Test.LEARNS, Test.LEARNS_KIND}
        or (Test.BOUND in tests and not clues.asks_whether)  # `248 HP Scizor` gives its EVs
        or (Test.TYPE in tests and is_a_deed)  # as in `does Mew take Dark`
        or (has(Cue.DOES) and clues.first(*said.NAMES) is roles.ABILITY)  # which acts on it
        or (Group.BABY in groups and not has(*said.BE))
        or (Group.STARTER in groups and single_games.is_sometimes_a_starter(clues.species[0]))
    ):
        return None
    if claim:  # with no verb, a type or an ability may be another command's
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
    is_a_count = clues.follows([said.NUMBER], [Cue.WHO]) and not clues.has(Topic.NUMBER)
    if is_a_count or not clues.has_only(
        said.NUMBER, Topic.NUMBER, Cue.WHO, *said.ASKING, *said.GAME
    ):
        return None
    clues.reading.fit = Fit.CLEAR if clues.take(Cue.WHO) else Fit.DOUBTFUL
    clues.take(Topic.NUMBER)
    if not (species := species_details.numbered(clues.one(said.NUMBER))):
        last = species_details.last_number()
        raise Mistake(_("The Pokédex runs from 1 to {last}.").format(last=last))
    return asked.SpeciesEntry(species, clues.edition())


def history(clues: Clues) -> Question | None:
    was_other = clues.is_whole and clues.looks_back and clues.has(said.TYPE, roles.ABILITY)
    if not (clues.take(Cue.PAST) or was_other or clues.peek(roles.GEN)[1:]):
        return None
    clues.take(roles.GEN, roles.ABILITY, said.TYPE, said.MEASURE, *_CHANGEABLE, *said.AGAINST)
    clues.take(Cue.WHO, Cue.OR, Cue.WHEN, Cue.GET)
    clues.reading.fit = Fit.CLEAR
    return asked.SpeciesEntry(clues.species[0], topics=(Topic.HISTORY,))


def better_attack(clues: Clues) -> Question | None:
    """Whether it is a physical or a special attacker."""
    if {*clues.take(said.OF_A_MOVE)} != {_PHYSICAL, _SPECIAL}:
        return None
    clues.take(Cue.OR, Cue.BEST, Cue.MOVES, Cue.WHO, Cue.USE)
    return asked.SpeciesEntry(clues.species[0], clues.edition(), (Measure.ATK, Measure.SPA))


def trained_stats(clues: Clues) -> Question | None:
    evs = _MOST_EVS if clues.take_value(said.NUMBER, _MOST_EVS) else clues.one(said.EVS)
    if limits := clues.take_next(said.LIMITS):  # `248 HP Scizor stat` gives its EVs
        is_bare = evs is None and limits[0][0] == "=" and clues.has(Topic.STATS, roles.LEVEL)
        if not is_bare or clues.has(Cue.BASE) or clues.asks_whether:
            return None
        evs = int(limits[0][1])
    measures = [each for each in clues.take(*BASE_STATS, said.BOUNDED) if each in BASE_STATS]
    if not measures and (evs or not clues.has(roles.LEVEL, said.TOPIC)):
        return None
    clues.take(Topic.STATS, Topic.NATURE, Topic.EVS)
    stats = tuple(Stat(BASE_STATS.index(each)) for each in measures or BASE_STATS)
    training = evs, clues.one(said.IVS), clues.one(said.NATURE)
    return asked.TrainedStats(clues.species[0], stats, clues.edition(), clues.level(), *training)


def comparison(clues: Clues) -> Question | None:
    has, measures = clues.has, clues.take(*_MEASURES)
    order = order_in(clues) or (Order(measures[0]) if len(measures) == 1 else None)
    is_of_stats = clues.take(Topic.STATS, Cue.COMPARE, Cue.BEST) or order or measures
    # Against a target, the types would matter more than the stats.
    if not (order or has(*said.AGAINST)) and clues.take(Cue.HITS_HARDER):
        order, is_of_stats = _by_their_attacking_stat(clues), [Cue.HITS_HARDER]
    is_a_choice = order or has(*said.OPEN, Cue.WHO, Cue.THAN, Cue.OR, Cue.COMPARE)
    is_a_sentence = has(*said.BE, Cue.DOES, Cue.BEST) and not is_a_choice
    if (
        is_a_sentence
        or clues.has_each(Cue.BEST, said.AGAINST)
        or not (is_of_stats or clues.is_whole)
    ):
        return None
    if order and order.measure in OF_MOVES:
        return None
    if not is_of_stats:
        clues.reading.fit = Fit.DOUBTFUL
    is_claim = bool(order) and has(Cue.THAN) and clues.asks_whether and len(clues.species) == 2
    if has(Cue.HITS_HARDER):  # an ability such as Huge Power could make a Yes or a No untrue
        is_claim = False
    clues.take(Cue.THAN, Cue.OR, *said.AGAINST, Cue.WHO)
    return asked.StatComparison(tuple(clues.species), clues.edition(), order, is_claim)


def _by_their_attacking_stat(clues: Clues) -> Order | None:
    """By Attack or by Sp. Atk, if the same one is the higher for them all."""
    edition = clues.edition() or LATEST_GEN
    higher = {
        max(Measure.ATK, Measure.SPA, key=lambda stat: measured(each, stat, edition))
        for each in clues.species
    }
    return Order(higher.pop()) if len(higher) == 1 else None


def availability(clues: Clues) -> Question | None:
    """Whether a Pokémon or a move is in a game."""
    subjects = clues.species or [use.source for use in clues.take(roles.MOVE)]
    if (
        len(subjects) != 1
        or not (edition := clues.edition())
        or clues.is_whole != clues.asks_whether
    ):
        return None
    clues.take(Cue.AVAILABLE, Cue.GET, Cue.LEGAL, Cue.BRING)
    clues.reading.fit = Fit.CLEAR
    is_one_version = clues.is_whole and clues.has(roles.TITLE)
    return asked.Availability(subjects[0], edition, is_one_version, clues.is_whole)


def weaknesses(clues: Clues) -> Question | None:
    """What beats a Pokémon, but not what it beats."""
    is_beaten = clues.order(roles.SPECIES, Cue.BEAT)[-2:] == [Cue.BEAT, roles.SPECIES]
    if clues.take(Cue.SUFFERS):
        clues.take(roles.MOVE)
    elif not clues.has(Cue.WEAKNESS) and (clues.has(said.TYPE) or not is_beaten):
        return None
    clues.take(Cue.BEAT, Cue.WEAKNESS, Topic.TYPE, Measure.POWER)
    return Weaknesses(defender=Side(clues.species[0]), setting=Setting(game_in(clues.reading)))


def weaknesses_of_a_type(clues: Clues) -> Question | None:
    """Of a gym's type, or of the one type that is named before a word for weakness."""
    order = clues.order(said.TYPE, Cue.WEAKNESS)
    is_of_a_gym = clues.follows([said.TYPE], [Cue.GYM]) and not clues.follows([Cue.WHAT], [Cue.GYM])
    if clues.peek(said.TYPE)[1:] or not (is_of_a_gym or order[:2] == [said.TYPE, Cue.WEAKNESS]):
        return None
    clues.take(Cue.GYM, Cue.BEAT, Cue.WEAKNESS, Topic.TYPE)
    defender = Side(types=tuple(clues.take(said.TYPE)))
    return Weaknesses(defender=defender, setting=Setting(game_in(clues.reading)))
