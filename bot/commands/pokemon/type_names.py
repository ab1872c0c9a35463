"""What the types are called in replies."""

from collections.abc import Iterable

from bot.language import N_, _
from solvers.pokemon import Type

# For the catalogues' sake only: a type's value is its message id.
N_("Normal"), N_("Fighting"), N_("Flying"), N_("Poison"), N_("Ground"), N_("Rock"), N_("Bug")
N_("Ghost"), N_("Steel"), N_("Fire"), N_("Water"), N_("Grass"), N_("Electric"), N_("Psychic")
N_("Ice"), N_("Dragon"), N_("Dark"), N_("Fairy"), N_("Stellar")


def label(name: str) -> str:
    """A type in the player's language. Any other name stays as it is."""
    return _(name) if isinstance(name, Type) else name


def typing(types: Iterable[Type]) -> str:
    return "/".join(map(label, types))


def type_list(types: Iterable[Type]) -> str:
    return ", ".join(map(label, types))
