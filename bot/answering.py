"""Runs a command or a button, and turns a mistake or a bug into a reply."""

import logging
import re
from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from bot.command import Command, Option, Value, agreed
from bot.commands import COMMANDS
from bot.language import _
from bot.reading.words import cleaned
from bot.reply import Mistake, Reply

_log = logging.getLogger(__name__)
_TITLE = re.compile(r"\A(?:#.*|.*:[ *_]*)\n(?=\s*\S)")
_QUICK_TO_READ = 200  # characters
_ROOM_FOR_EXTRAS = 200


class Outcome(StrEnum):
    ANSWERED = "answered"
    MISTAKE = "mistake"
    BUG = "bug"
    BUSY = "busy"
    THROTTLED = "throttled"


class Answer(NamedTuple):
    reply: Reply
    outcome: Outcome


class Question(NamedTuple):
    name: str
    work: Callable[[], Reply]
    typed: object  # logged only with a bug
    command: Command | None = None
    long: bool = False  # so much text that even a light command should leave the event loop

    @property
    def heavy(self) -> bool:
        return self.command is not None and self.command.heavy


def asked(command: Command, text: str, options: Mapping[str, Value]) -> Question:
    work = partial(_run, command, text, options)
    return Question(command.name, work, (text, options), command, len(text) > _QUICK_TO_READ)


def pressed(button_id: str) -> Question:
    action, _colon, state = button_id.partition(":")
    for command in COMMANDS.values():
        if action in command.buttons:
            try:
                work = command.buttons[action](state)
            except (KeyError, ValueError):
                break
            return Question(f"{action} button", work, button_id, command)
    return Question("unknown button", _refuse_button, button_id)


def answer(question: Question) -> Answer:
    try:
        return Answer(question.work(), Outcome.ANSWERED)
    except Mistake as mistake:
        return Answer(_explained(mistake, question.command), Outcome.MISTAKE)
    except Exception:
        _log.exception("%s hit a bug on %r", question.name, question.typed)
        return apology()


def apology() -> Answer:
    sorry = _("Sorry, that hit a bug on my side. The details are in my host's log.")
    return Answer(Reply(sorry, private=True), Outcome.BUG)


def _explained(mistake: Mistake, command: Command | None) -> Reply:
    lines, notes = [], []
    if mistake.suggestions:
        names = ", ".join(f"**{name}**" for name in mistake.suggestions)
        lines.append(_("Did you mean {names}?").format(names=names))
    if command:
        notes.append(_("Example: `{example}`").format(example=command.example()))
    return Reply(mistake.message, lines=lines, notes=notes, private=True)


def _refuse_button() -> Reply:
    raise Mistake(_("I can't read that button. Type the command again."))


def _run(command: Command, text: str, given: Mapping[str, Value]) -> Reply:
    if not command.text:
        return command.run()
    text = _without_preamble(command, _cleaned(command.text, text))
    options: dict[str, Value] = {}
    if given or ":" in text or "=" in text:
        text, options = _with_options(command, text, given)
    return command.run(_within_limit(command.text, text.strip()), **options)


def _with_options(
    command: Command, text: str, given: Mapping[str, Value]
) -> tuple[str, dict[str, Value]]:
    """The text without the options typed into it, and those merged with the ones given."""
    options: dict[str, Value] = {}
    for option in command.options:
        if option.is_text:
            if value := _cleaned(option, str(given.get(option.name, ""))):
                options[option.name] = _within_limit(option, value)
            continue
        text, typed = _take_option(option, text)
        if option.name in given:
            typed.append(str(given[option.name]))
        if typed:
            options[option.name] = agreed(option.name, map(option.checked, typed))
    return text, options


def _cleaned(option: Option, text: str) -> str:
    # The room is for what cleaning, a title and options take away. Past it, no work is done.
    return cleaned(_within_limit(option, text, room=option.longest + _ROOM_FOR_EXTRAS)).strip()


def _within_limit(option: Option, text: str, room: int = 0) -> str:
    if len(text) > option.longest + room:
        message = _("That is too long: `{option}` takes up to {limit} characters.")
        raise Mistake(message.format(option=option.name, limit=option.longest))
    return text


def _without_preamble(command: Command, text: str) -> str:
    """Drops a title, and the command's own name as Discord copies it."""
    if "\n" in text:
        text = _TITLE.sub("", text)
    if command.text and ("/" in text or ":" in text):
        names = rf"\A[\s`'\"]*(?:/{command.name}\b\s*)?(?:{command.text.name}\s*:)?"
        text = re.sub(names, "", text, flags=re.IGNORECASE)
    return text


def _take_option(option: Option, text: str) -> tuple[str, list[str]]:
    """The text without `gen:5` and the like, and the values found."""
    name = option.name.replace("_", "[_ -]?")
    pattern = re.compile(rf"\b{name} *[:=] *([^\s,;?`'\"]+)", re.IGNORECASE)
    return pattern.sub(" ", text), pattern.findall(text)
