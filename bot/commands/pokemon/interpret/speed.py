"""The questions of /speed."""

from dataclasses import replace
from enum import Enum, auto

from bot.asking.kinds import Question
from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.paste import read_paste
from bot.commands.pokemon.grammar.roles import Joint
from bot.commands.pokemon.grammar.speed import Form
from bot.commands.pokemon.interpret import owners, sides
from bot.commands.pokemon.interpret.game import game_in
from bot.commands.pokemon.interpret.number_race import number_race
from bot.commands.pokemon.interpret.signs import When, judged, signs_in
from bot.commands.pokemon.questions import calculations as asked
from bot.commands.pokemon.questions.battle import NO_ONE, Setting, Side
from bot.commands.pokemon.questions.calculations import Order
from bot.commands.pokemon.replies.headings import name_of
from bot.language import N_, _
from bot.reading import Fit, Found, Reading
from bot.reply import Mistake, Unreadable
from solvers.pokemon.core.model import NO_ABILITY
from solvers.pokemon.effects.abilities import FASTER_IN
from solvers.pokemon.pokedex import Species, dex
from solvers.pokemon.reference.purposes import may_have_priority
from solvers.pokemon.terms import Condition, FieldEffect, Stat, Volatile


class _Sign(Enum):
    SEVERAL = auto()
    THREE_SIDES = auto()  # with `vs` between them, which only a race has
    ONLY_A_NAME = auto()
    PRIORITY = auto()  # several moves that all have it
    FAST = auto()  # a trait that can only be there for Speed
    PARALYSED = auto()
    TRAINED = auto()
    OTHER_STATS = auto()  # EVs in something other than Speed


MOST_POKEMON = 12
_NO_RIVAL = N_("Name another Pokémon to compare it with.")
_NUMBERS = {roles.INVESTMENTS, roles.LEVEL, roles.SETUP, roles.STAGE, roles.ITEM, roles.STATE}
_ASKING = {roles.CUE, roles.ORDER, roles.WHICH_FIRST, roles.FEWEST_EVS}
_ONLY_FOR_SPEED = (
    *FASTER_IN, "Unburden", "Choice Scarf", Volatile.TAILWIND, Volatile.STICKY_WEB,
    (FieldEffect.TRICK_ROOM,),
)  # fmt: skip
_FITS = (
    # `What outspeeds Mew` may want a search of the Pokédex, and anything may `hit 100`.
    When(
        Fit.PLAUSIBLE,
        Form.RIVAL_ALONE,
        unless={roles.FEWEST_EVS, roles.OWN_SPEED, roles.BASE_SPEED},
    ),
    When(
        Fit.DOUBTFUL, Form.MARK, unless={roles.ATTACKER, roles.CUE, roles.FEWEST_EVS, Order.FIRST}
    ),
    When(Fit.PLAUSIBLE, _ASKING, _Sign.ONLY_A_NAME, unless={Form.RACER_ALONE, roles.ORDER}),
    When(Fit.CLEAR, _ASKING),
    # With no word of Speed, it goes by what was typed of the racers.
    When(Fit.PLAUSIBLE, _Sign.PRIORITY, unless={Form.EXPORT}),
    When(Fit.DOUBTFUL, {Form.EXPORT, roles.MOVE}),
    When(Fit.CLEAR, Form.RACE, {_Sign.FAST, _Sign.PARALYSED}),
    When(Fit.PLAUSIBLE, _Sign.THREE_SIDES),
    When(Fit.DOUBTFUL, _Sign.SEVERAL),
    When(Fit.DOUBTFUL, roles.JOINT, unless=_NUMBERS),  # a sentence may ask what a nature does
    When(Fit.CLEAR, _Sign.FAST, _Sign.TRAINED),
    When(Fit.PLAUSIBLE, {_Sign.FAST, _Sign.TRAINED}, unless={_Sign.OTHER_STATS}),
)


def speed(typed: Reading) -> Question:
    typed.fit = Fit.DOUBTFUL
    if typed.form in (Form.NUMBERS, Form.NUMBER):
        return number_race(typed)
    if typed.form is Form.EXPORT:
        return _question(typed, read_paste(typed))
    return owners.Race(typed).either_way(typed, _question)


def _question(typed: Reading, reading: Reading) -> Question:
    both = reading.side(roles.ATTACKER), reading.side(roles.DEFENDER)
    if both[1].found and not both[1].has(roles.SPECIES, roles.BASE_SPEED):
        raise Unreadable(_(_NO_RIVAL))  # a trait is said to be a rival's, and none is named
    entries = reading.each(roles.MEMBER) or [side for side in both if side.found]
    if len(entries) > MOST_POKEMON:
        raise sides.too_many_pokemon(MOST_POKEMON)
    racers = tuple(_racer(entry, reading, typed.notes) for entry in entries)
    typed.fit = _fit(reading, racers)
    setting, claim = sides.setting_in(reading), reading.one(roles.ORDER)
    wants_evs = reading.says(roles.FEWEST_EVS)
    reading.says(roles.OWNER)
    if not setting.game.has_abilities:
        return sides.OTHER_MECHANICS
    match reading.form:
        case Form.RIVAL_ALONE:
            return _against_a_rival(reading, racers, setting)
        case Form.MARK if claim in (Order.FIRST, Order.TIE):
            (mark,) = reading.all(roles.SPEED_MARK)
            needed = mark + 1 if claim is Order.FIRST else mark
            return asked.SpeedToReach(needed, racers[0] if racers else NO_ONE, setting)
        case _ if wants_evs:
            if len(racers) != 2 or claim not in (None, Order.FIRST) or reading.form is Form.MOVES:
                message = _("Name two Pokémon, as in `how many EVs does Mew need to outspeed Muk`.")
                raise Mistake(message)
            return asked.EvsToOutspeed(racers, setting)
        case Form.STAT if reading.has(roles.BASE_SPEED) and _is_bare(racers[0]):
            return asked.SameSpeed(racers, setting)
        case Form.RECORD if _is_bare(racers[0]):
            return asked.SpeedRecord(racers, setting, claim)
        case Form.RACER_ALONE:
            return asked.Outsped(racers, setting)
    return _race(reading, racers, setting)


def _race(reading: Reading, racers: tuple[Side, ...], setting: Setting) -> asked.Race:
    claim, is_of_moves = reading.one(roles.ORDER), reading.form is Form.MOVES
    is_alone = len(racers) < 2 and reading.has(roles.ORDER, roles.WHICH_FIRST)
    is_a_battle = reading.form is Form.RIVAL_FIRST and not claim  # `beat Mew with Muk`
    # Beside a priority move, Trick Room is meant to be up already.
    has_the_room = is_of_moves and any(it.moves[0].name == "Trick Room" for it in racers)
    if is_alone or is_a_battle or has_the_room:
        raise Unreadable(_(_NO_RIVAL))
    is_open, is_denied = reading.says(roles.OPEN_QUESTION), reading.says(roles.DENIAL)
    claim = None if is_open or is_denied else claim
    kind = asked.MoveRace if is_of_moves else asked.Race
    return kind(racers, setting, claim, reading.one(roles.WHICH_FIRST) is False)


def _against_a_rival(reading: Reading, racers: tuple[Side, ...], setting: Setting) -> asked.Race:
    """The player's own Pokémon is not named, so it has no set."""
    own, claim = racers[0] if racers[1:] else NO_ONE, reading.one(roles.ORDER)
    if not claim and reading.has(roles.FEWEST_EVS, roles.CUE):
        claim = Order.FIRST  # with a word for Speed, to beat is to outspeed
    setting, own = replace(setting, level=setting.level or own.level), replace(own, level=None)
    if claim is Order.TIE and len(racers) == 1 and _is_bare(racers[0]):
        return asked.SameSpeed(racers, setting)
    has_a_set = own.investments or own.nature or own.known_stats
    if claim is not Order.FIRST or has_a_set or reading.has(roles.MOVE):
        raise Unreadable(_(_NO_RIVAL))
    return asked.SpeedToBeat(racers[-1:], setting, own=reading.one(roles.OWN_SPEED), traits=own)


def _is_bare(racer: Side) -> bool:
    return racer in (Side(racer.species), Side(racer.species, ability=NO_ABILITY))


def _racer(entry: Reading, reading: Reading, notes: list[str]) -> Side:
    moves = entry.all(roles.MOVE)
    if reading.form is Form.EXPORT:  # its moves are not in use, but this one stands for its IVs
        return sides.combatant(entry, reading, [it for it in moves if it.name == "Hidden Power"])
    if len(moves) > 1:
        raise Unreadable(_("Name one move for each Pokémon."))
    side = sides.combatant(entry, reading, moves)
    if (base := entry.one(roles.BASE_SPEED)) is not None:
        species = _with_base_speed(base, game_in(reading).field.gen)
        side = replace(side, species=species, ability=side.ability or NO_ABILITY)
        note = _("{name} stands for any Pokémon with a base Speed of {base}.")
        notes.append(note.format(name=name_of(side), base=base))
    # Nobody asks about Speed with only Special Defense, so a lone `spd` is Speed.
    if [each.stat for each in side.investments] == [Stat.SPD]:
        side = replace(side, investments=(side.investments[0]._replace(stat=Stat.SPE),))
    if [each.stat for each in side.stages] == [Stat.SPD]:
        side = replace(side, stages=(side.stages[0]._replace(stat=Stat.SPE),))
    return side


def _with_base_speed(base: int, gen: int) -> Species:
    for each in dex().species.values():
        if each.since <= gen and each.name == each.base and each.facts(gen).base_stats.spe == base:
            return each
    raise Mistake(_("No species has a base Speed of {base}.").format(base=base))


def _fit(reading: Reading, racers: tuple[Side, ...]) -> Fit:
    first, uses = next(iter(racers), NO_ONE), reading.all(roles.MOVE)
    stats = {each.stat for each in first.investments if each.ivs is None}
    own = {
        _Sign.SEVERAL: len(racers) > 1,
        _Sign.THREE_SIDES: reading.all(roles.JOINT).count(Joint.VERSUS) > 1,
        _Sign.ONLY_A_NAME: racers == (Side(first.species),),
        _Sign.PRIORITY: len(uses) > 1 and all(map(may_have_priority, uses)),
        _Sign.FAST: any(map(_is_for_speed, reading.found)),
        _Sign.PARALYSED: Condition.PARALYSIS in map(owners.status_of, reading.found),
        _Sign.TRAINED: first.nature or first.has_evs,
        _Sign.OTHER_STATS: stats - {Stat.SPE, None},
    }
    return judged(signs_in(reading, own), _FITS, Fit.DOUBTFUL)


def _is_for_speed(item: Found) -> bool:
    """Whether a trait can only be there for its Speed."""
    stats = [item.value] if item.role is roles.BOOSTER else owners.stats_of(item)
    is_a_whole_spread = item.role is roles.INVESTMENTS and len(stats) > 1
    return (Stat.SPE in stats and not is_a_whole_spread) or item.value in _ONLY_FOR_SPEED
