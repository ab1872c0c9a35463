"""What the types, conditions and weathers are called in replies, and how numbers are written."""

from collections.abc import Iterable
from functools import lru_cache

from bot.language import N_, _
from solvers.pokemon.chart import Type
from solvers.pokemon.core.reasons import Factor
from solvers.pokemon.terms import Rules

# The solver's own names for these are their message ids.
_TRANSLATED = {
    N_("Normal"), N_("Fighting"), N_("Flying"), N_("Poison"), N_("Ground"), N_("Rock"), N_("Bug"),
    N_("Ghost"), N_("Steel"), N_("Fire"), N_("Water"), N_("Grass"), N_("Electric"), N_("Psychic"),
    N_("Ice"), N_("Dragon"), N_("Dark"), N_("Fairy"), N_("Stellar"),
    N_("burn"), N_("freeze"), N_("paralysis"), N_("poison"), N_("bad poison"), N_("sleep"),
    N_("confusion"), N_("flinch"), N_("trapping"), N_("accuracy"), N_("evasion"),
    N_("Sun"), N_("Rain"), N_("Sand"), N_("Hail"), N_("Snow"), N_("Harsh Sunshine"),
    N_("Heavy Rain"), N_("Strong Winds"),
    N_("contact"), N_("critical hit"), N_("spread"), N_("switching"), N_("STAB"),
    N_("powder"), N_("doubles"), N_("level"), N_("stages"), N_("stat points"), N_("power"),
    N_("hits"), N_("fainted allies"), N_("damage taken"),
}  # fmt: skip


def label(name: str) -> str:
    """A term in the player's language. Any other name stays as it is."""
    return _(name) if name in _TRANSLATED else name


def typing(types: Iterable[Type]) -> str:
    return "/".join(map(_, types))


def type_list(types: Iterable[Type]) -> str:
    return ", ".join(map(_, types))


@lru_cache(maxsize=256)
def number(multiplier: float, rules: Rules = Rules.STANDARD) -> str:
    """Without trailing zeros. GO's never end, so they are rounded."""
    return f"{multiplier:.{3 if rules is Rules.GO else 8}f}".rstrip("0").rstrip(".")


def product(factors: Iterable[Factor], rules: Rules = Rules.STANDARD) -> str:
    """Each factor with its name, and with whatever changed it in brackets."""
    terms = [(f"{label(f.source)} {number(f.multiplier, rules)}", f.changed_by) for f in factors]
    return " × ".join([f"{term} ({label(cause)})" if cause else term for term, cause in terms])
