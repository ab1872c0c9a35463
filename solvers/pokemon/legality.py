"""Refuses questions that the games cannot ask."""

from enum import Enum, auto

from solvers.pokemon.chart import LATEST_GEN, Type
from solvers.pokemon.pokedex import Flag, dex
from solvers.pokemon.rules import VARYING_TYPES
from solvers.pokemon.sides import NO_ABILITY, Attack, Battle, Defender, Rules


class Fault(Enum):
    NOT_YET = auto()
    TERA_NOT_YET = auto()
    NOT_IN_GO = auto()
    TERA_IN_GO = auto()
    GEN_IN_GO = auto()
    STATUS_MOVE = auto()
    TYPE_NEEDED = auto()
    TYPE_NOT_POSSIBLE = auto()
    REPEATED_TYPE = auto()
    TYPE_COUNT = auto()
    STELLAR_TYPING = auto()


class Impossible(ValueError):
    """The question is at fault. `subject` is the part to blame, `since` its first generation."""

    def __init__(self, fault: Fault, subject: str = "", since: int = 0) -> None:
        super().__init__(fault, subject, since)
        self.fault, self.subject, self.since = fault, subject, since


def check_attack(attack: Attack, battle: Battle) -> None:
    _check_battle(battle)
    source = attack.source
    if isinstance(source, Type):
        _check_type(source, battle)
    else:
        _check_arrived(source.name, source.since, battle)
        if Flag.STATUS in source.flags(battle.gen):
            raise Impossible(Fault.STATUS_MOVE, source.name)
        if source.name == "Hidden Power" and not attack.named_type:
            raise Impossible(Fault.TYPE_NEEDED, source.name)
    if attack.named_type:
        if attack.named_type not in VARYING_TYPES.get(attack.move_name or "", ()):
            raise Impossible(Fault.TYPE_NOT_POSSIBLE, attack.move_name or attack.named_type)
        _check_type(attack.named_type, battle)
    _check_ability(attack.ability, battle)


def check_defender(defender: Defender, battle: Battle) -> None:
    _check_battle(battle)
    source = defender.source
    if isinstance(source, tuple):
        _check_typing(source, battle)
    else:
        _check_arrived(source.name, source.since, battle)
    _check_ability(defender.ability, battle)
    if defender.item:
        _check_extra(defender.item, dex().items[defender.item], battle)
    if defender.tera_type and battle.rules is Rules.GO:
        raise Impossible(Fault.TERA_IN_GO)
    if defender.tera_type and battle.gen < Type.STELLAR.since:
        raise Impossible(Fault.TERA_NOT_YET)


def _check_battle(battle: Battle) -> None:
    if not 1 <= battle.gen <= LATEST_GEN:
        raise ValueError(f"there is no generation {battle.gen}")
    if battle.rules is Rules.GO and battle.gen != LATEST_GEN:
        raise Impossible(Fault.GEN_IN_GO)


def _check_typing(types: tuple[Type, ...], battle: Battle) -> None:
    if len(types) not in (1, 2):
        raise Impossible(Fault.TYPE_COUNT)
    if len(set(types)) < len(types):
        raise Impossible(Fault.REPEATED_TYPE, types[0])
    if Type.STELLAR in types:
        raise Impossible(Fault.STELLAR_TYPING)
    for kind in types:
        _check_type(kind, battle)


def _check_type(kind: Type, battle: Battle) -> None:
    if kind is Type.STELLAR and battle.rules is Rules.GO:
        raise Impossible(Fault.TERA_IN_GO)
    _check_arrived(kind, kind.since, battle)


def _check_ability(ability: str | None, battle: Battle) -> None:
    if ability and ability != NO_ABILITY:
        _check_extra(ability, dex().abilities[ability], battle)


def _check_extra(name: str, since: int, battle: Battle) -> None:
    if battle.rules is Rules.GO:
        raise Impossible(Fault.NOT_IN_GO, name)
    _check_arrived(name, since, battle)


def _check_arrived(name: str, since: int, battle: Battle) -> None:
    if since > battle.gen:
        raise Impossible(Fault.NOT_YET, name, since)
