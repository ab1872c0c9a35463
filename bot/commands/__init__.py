"""Every command. A new game adds its package to the list below."""

from bot.commands import beacon, dominion, pokemon
from bot.commands.help import help_command

_GAMES = (
    *pokemon.COMMANDS,
    *beacon.COMMANDS,
    *dominion.COMMANDS,
)
COMMANDS = {command.name: command for command in (*_GAMES, help_command(_GAMES))}
