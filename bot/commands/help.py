"""/help: every command, from its own declaration."""

from collections.abc import Sequence
from functools import partial

from bot.command import Command
from bot.language import N_, _
from bot.reply import Reply


def help_command(commands: Sequence[Command]) -> Command:
    return Command("help", N_("Every command, with an example"), partial(_help, commands))


def _help(commands: Sequence[Command]) -> Reply:
    return Reply(
        _("**Rules Lawyer** settles game questions. Try one of these:"),
        blocks=["\n".join(command.example() for command in commands)],
        lines=[f"**/{command.name}**: {_(command.description)}" for command in commands],
        notes=[_("Case, accents and small typos don't matter. `/help` shows this list.")],
        private=True,
    )
