"""A chat in the terminal, with the slash commands as they are typed on Discord."""

import re
import sys
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from bot.answering import Question, answer, asked, pressed
from bot.commands import COMMANDS
from bot.exit_codes import Exit
from bot.language import _
from bot.reading.vocabulary import Vocabulary, name
from bot.reading.words import cleaned, key_of
from bot.reply import Button, Mistake, Reply, quoted
from bot.terminal.attachments import save_attachments

_LEAVING = {"quit", "exit"}


def chat(folder: Path | None) -> int:
    buttons: Sequence[Button] = ()
    for line in filter(None, (cleaned(line).strip() for line in _lines())):
        if line.lower().removeprefix("/") in _LEAVING:
            break
        reply = answer(_question(line, buttons)).reply
        buttons = reply.buttons or buttons
        offers = (f"[{number}] {button.label}" for number, button in enumerate(reply.buttons, 1))
        report = save_attachments(reply.attachments, folder)[0]
        print(
            "\n".join(filter(None, (*reply.plain_parts(), report, *offers))), end="\n\n", flush=True
        )
    return Exit.OK


def _lines() -> Iterable[str]:
    if not sys.stdin.isatty():
        return sys.stdin
    from bot.terminal.prompt import prompted_lines  # the server never loads prompt_toolkit

    print(_("Type /help for the commands, a button's number to press it, or /quit."))
    return prompted_lines()


def _question(line: str, buttons: Sequence[Button]) -> Question:
    numbered = {str(number): button for number, button in enumerate(buttons, 1)}
    if line in numbered:
        return pressed(numbered[line].id)
    first, text = [*re.split(r"\s", line, maxsplit=1), ""][:2]
    if command := COMMANDS.get(key_of(first.removeprefix("/"))):
        return asked(command, text, {})
    return Question("unknown command", partial(_refuse, first), line)


def _refuse(typed: str) -> Reply:
    commands = Vocabulary(name(f"/{known}", known) for known in COMMANDS)
    alike = [entry.spelling for entry in commands.resembling(key_of(typed), 3)]
    message = _("{name} is not a command. `/help` lists them.")
    raise Mistake(message.format(name=quoted(typed)), alike)
