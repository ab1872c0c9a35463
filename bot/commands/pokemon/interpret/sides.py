"""Takes from a reading what every question has: the setting, each Pokémon and its moves."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bot.asking.kinds import NotCovered
from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.roles import Joint
from bot.commands.pokemon.interpret.game import game_in
from bot.commands.pokemon.questions.battle import Setting, Side
from bot.language import N_, _
from bot.reading import Reading, Role
from bot.reading.reading import given_twice
from bot.reply import Mistake, Unreadable
from solvers.pokemon.chart import Type
from solvers.pokemon.core.forms import fixed_tera
from solvers.pokemon.core.model import NO_ABILITY, MoveUse
from solvers.pokemon.effects.abilities import HELP_FROM_ALLIES
from solvers.pokemon.effects.power import SETTLED_BY
from solvers.pokemon.terms import Stat

OTHER_MECHANICS = NotCovered(N_("the stats and moves of Let's Go and the Legends games"))
_VGC_LEVEL = 50
_MOST_SET_UPS = 6
_FOR_ALL = roles.INVESTMENTS, roles.NATURE, roles.STAGE


def setting_in(reading: Reading) -> Setting:
    for name in reading.all(roles.NOT_MODELLED):
        raise Unreadable(_("What {name} does to other moves is not modelled.").format(name=name))
    game = game_in(reading)
    effects = reading.all(roles.EFFECTS)
    if not {game.rules, *effects}.isdisjoint(reading.all(roles.DENIED)):
        raise _with_and_without(reading.quote(roles.DENIED))
    is_vgc, doubles = reading.says(roles.VGC), reading.one(roles.DOUBLES)
    weather, terrain = reading.one(roles.WEATHER), reading.one(roles.TERRAIN)
    # Before generation 3, a calculator prints no EVs.
    has_evs = reading.has(roles.INVESTMENTS) or game.gen in (1, 2)
    reading.says(roles.CUE)
    return Setting(
        game,
        weather,
        terrain,
        not weather and reading.says(roles.NO_WEATHER),
        not terrain and reading.says(roles.NO_TERRAIN),
        frozenset(effect for listed in effects for effect in listed),
        reading.one(roles.SPIKES) or 0,
        not reading.says(roles.ONE_TARGET) and (is_vgc if doubles is None else doubles),
        reading.side(None).one(roles.LEVEL),
        reading.says(roles.SAME_LEVEL),
        reading.one(roles.FORMAT_LEVEL) or (_VGC_LEVEL if is_vgc else None),
        (Joint.CALCULATORS_VERSUS in reading.all(roles.JOINT) and has_evs)
        or reading.has(roles.PASTED),
    )


def side_in(side: Reading, moves: Iterable[MoveUse] = ()) -> Side:
    species = side.one(roles.SPECIES)
    abilities = list(dict.fromkeys(side.all(roles.ABILITY) + side.all(roles.ATTACKER_ABILITY)))
    # Named beside a Pokémon that cannot have it, a Ruin ability belongs to an ally.
    own = species.abilities() if species else abilities
    borrowed = [each for each in abilities if each in HELP_FROM_ALLIES and each not in own]
    abilities = [each for each in abilities if each not in borrowed]
    if len(abilities) > 1:
        raise given_twice("ability", *abilities[:2])
    item, lacks = side.one(roles.ITEM), side.all(roles.LACKED)
    for name in set(lacks) & {item, *abilities}:
        raise _with_and_without(name)
    hp_left, max_hp = side.one(roles.HP_OUT_OF) or (side.one(roles.HP_LEFT), None)
    raid = side.all(roles.RAID)
    return Side(
        species,
        tuple(side.all(roles.TYPING)),
        tuple(moves),
        next(iter(abilities), None),
        side.one(roles.LISTED_ABILITY),
        frozenset(lacks),
        item,
        _tera(side),
        side.one(roles.LISTED_TERA),
        side.one(roles.LEVEL),
        side.one(roles.NATURE),
        tuple(dict.fromkeys(each for several in side.all(roles.INVESTMENTS) for each in several)),
        (*side.all(roles.KNOWN_STAT), *([(Stat.HP, max_hp)] if max_hp else [])),
        tuple(sorted(dict.fromkeys(side.all(roles.STAGE)), key=lambda stage: stage.stat or 0)),
        _set_up(side),
        side.one(roles.BOOSTER),
        side.one(roles.STATUS),
        side.one(roles.HP),
        hp_left,
        frozenset(side.all(roles.STATE)),
        side.one(roles.GENDER),
        side.one(roles.FAINTED) or 0,
        frozenset(side.all(roles.ALLY) + borrowed),
        side.says(roles.EXPORTED),
        side.says(roles.TRAINER),
        any(raid) if raid else None,
    )


def combatant(side: Reading, reading: Reading, moves: Iterable[MoveUse] = ()) -> Side:
    """One side, with what was typed for every Pokémon, such as `both max speed`."""
    shared = [item for item in reading.side(None).found if item.role in _FOR_ALL]
    built = side_in(side.part([*side.found, *shared]) if shared else side, moves)
    has_none = reading.says(roles.NO_ABILITIES) and not built.ability
    return replace(built, ability=NO_ABILITY) if has_none else built


def move_in(attack: Reading, use: MoveUse) -> MoveUse:
    """The move, with the details that stand beside it."""
    named = attack.one(roles.MOVE_TYPE)
    if named and use.named_type not in (None, named):
        raise given_twice("type", use.named_type, named)
    base = attack.one(roles.BASE_MOVE)
    turn = attack.one(roles.TURN_IN_A_ROW) if SETTLED_BY.get(use.name) == "turn" else None
    return replace(
        use,
        named_type=named or use.named_type,
        power=attack.one(roles.POWER),
        hits=attack.one(roles.HITS),
        critical=attack.says(roles.CRITICAL),
        z=attack.says(roles.Z_MOVE),
        repeats=0 if turn is None else turn - 1,
        taken=attack.one(roles.DAMAGE_TAKEN),
        goes_first=attack.one(roles.GOES_FIRST),
        times_hit=attack.one(roles.TIMES_HIT),
        base=base.source if base and not isinstance(base.source, Type) else None,
    )


def without(reading: Reading, *unused: Role[Any]) -> Reading:
    """The reading less these roles, which the reply names as making no difference."""
    reading.set_aside(*unused)
    return reading.part(item for item in reading.found if item.role not in unused)


def too_many_pokemon(limit: int) -> Mistake:
    return Mistake(_("That is more than {limit} Pokémon.").format(limit=limit))


def past_the_limit(name: str, most: int) -> Mistake:
    message = _("The limit for {name} is {least} to {most}.")
    return Mistake(message.format(name=name, least=1, most=most))


def _with_and_without(text: str) -> Mistake:
    return Mistake(_("That says both with and without {text}.").format(text=text))


def _tera(side: Reading) -> Type | None:
    tera, species = side.one(roles.TERA), side.one(roles.SPECIES)
    if side.says(roles.OWN_TERA) and not tera:
        tera = side.one(roles.LISTED_TERA) or (fixed_tera(species) if species else None)
        if not tera:
            raise (Mistake if species else Unreadable)(_("Name the Tera type, as in `tera fire`."))
    return tera


def _set_up(side: Reading) -> tuple[MoveUse, ...]:
    """A count belongs to the move beside it, and with no move it is left untaken."""
    if not side.has(roles.SETUP):
        return ()
    found = side.items(roles.SETUP, roles.TIMES)
    uses: list[MoveUse] = []
    times = 1
    for place, item in enumerate(found, start=1):
        if item.role is roles.SETUP:
            uses, times = uses + [item.take()] * times, 1
        elif not 1 <= item.take() <= _MOST_SET_UPS:
            raise past_the_limit(_("stages"), _MOST_SET_UPS)
        elif place < len(found):
            times = item.value
        else:
            uses += uses[-1:] * (item.value - 1)
    return tuple(uses)
