"""What a question is made of: an attack, a defender and the battle's rules."""

from dataclasses import dataclass
from enum import StrEnum

from solvers.pokemon.chart import LATEST_GEN, Type
from solvers.pokemon.pokedex import Move, Species

NO_ABILITY = "No Ability"


class Rules(StrEnum):
    STANDARD = "standard"
    INVERSE = "inverse"
    GO = "go"


@dataclass(frozen=True, slots=True)
class Battle:
    gen: int = LATEST_GEN
    rules: Rules = Rules.STANDARD


STANDARD_BATTLE = Battle()


@dataclass(frozen=True, slots=True)
class Attack:
    """A type or a move. `named_type` is the type taken by a move whose type varies."""

    source: Type | Move
    named_type: Type | None = None
    ability: str | None = None

    @property
    def move_name(self) -> str | None:
        return self.source.name if isinstance(self.source, Move) else None


@dataclass(frozen=True, slots=True)
class Defender:
    """A species or a bare typing. With no `ability`, a species that has only one gets it."""

    source: Species | tuple[Type, ...]
    ability: str | None = None
    item: str | None = None
    tera: Type | None = None

    @property
    def species(self) -> Species | None:
        return self.source if isinstance(self.source, Species) else None

    @property
    def tera_type(self) -> Type | None:
        return self.tera or (self.source.tera if isinstance(self.source, Species) else None)

    def types(self, gen: int) -> tuple[Type, ...]:
        """The types that it defends with."""
        tera = self.tera_type
        if tera and tera is not Type.STELLAR:
            return (tera,)
        return self.source.types(gen) if isinstance(self.source, Species) else self.source

    def possible_abilities(self, battle: Battle) -> tuple[str, ...]:
        if self.ability:
            return () if self.ability == NO_ABILITY else (self.ability,)
        if isinstance(self.source, Species) and battle.rules is not Rules.GO:
            return self.source.abilities(battle.gen)
        return ()

    def known_ability(self, battle: Battle) -> str | None:
        possible = self.possible_abilities(battle)
        return possible[0] if len(possible) == 1 else None
