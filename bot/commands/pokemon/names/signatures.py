"""The moves that give away who uses them, so that players leave the Pokémon or its form out."""

from bot.commands.pokemon.names import lists

_TABLES = lists.tables("signatures")
SAME_FROM_ANYONE = _TABLES.table("anyone")
USERS = SAME_FROM_ANYONE | _TABLES.table("users")
_FORMS = USERS | _TABLES.table("forms")


def user_of(move: str, typed: str) -> str:
    """The form that is meant by the species that was typed."""
    return _FORMS[move] if _FORMS.get(move, "").startswith(f"{typed}-") else typed
