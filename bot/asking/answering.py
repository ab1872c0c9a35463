"""Makes the job for a command, a button or a chat message."""

from collections.abc import Mapping

from bot.asking.asking_again import ASK, MEND, command_line, question_of, shown
from bot.asking.chat_messages import Unclear, question_in
from bot.asking.command import PRIVATE, Command
from bot.asking.intake import Interpretation, asks_for_privacy, with_options
from bot.asking.jobs import LONGEST_ON_THE_LOOP, Heavy, Job, private_message
from bot.asking.kinds import Slow
from bot.asking.options import Value
from bot.asking.refusing import refusal, unclear_message
from bot.asking.router import for_command
from bot.commands import COMMANDS, GAMES
from bot.language import _
from bot.reply import Asked, Mistake, Reply

_LONGEST_ECHO = 300  # characters of a question that a reply to /ask repeats


def command_job(command: Command, text: str, options: Mapping[str, Value]) -> Job:
    private = bool(options.get(PRIVATE.name))
    if command.name == "ask":
        return message_job(text, private=private)
    typed = with_options(text, {n: value for n, value in options.items() if n != PRIVATE.name})
    asked = Asked(command_line(command.name, typed), private or asks_for_privacy(text))
    job = Job(
        command.name,
        lambda: reply_to(_interpreted(command, text, options), asked),
        asked,
        lambda mistake: refusal(mistake, command, text, options),
    )
    return job.queued(len(typed)) if len(typed) > LONGEST_ON_THE_LOOP else job


def message_job(message: str, *, private: bool = False, overheard: bool = False) -> Job:
    """For /ask, or with `overheard` for a message that was written to other people."""
    asked = Asked(command_line("ask", message), private or asks_for_privacy(message))
    given = {PRIVATE.name: True} if private else {}
    chosen: list[tuple[Command, str]] = []

    def work() -> Reply | Heavy | Slow:
        command, text, found, notes = question_in(message, given, overheard=overheard)
        chosen.append((command, text))
        found = found or _interpreted(command, text, given)
        found = found._replace(notes=[*notes, *found.notes])
        return reply_to(found, asked, echo=not overheard)

    def explain(mistake: Mistake) -> Reply:
        if isinstance(mistake, Unclear):
            return unclear_message(mistake, private=asked.private)
        return refusal(mistake, *chosen[-1], given) if chosen else private_message(mistake)

    # Every game reads its start, but only one gets far into a long paste.
    job = Job("menu" if overheard else "ask", work, asked, explain)
    return job.queued(len(message), readers=len(GAMES))


def button_job(button_id: str, message: str = "", *, private: bool = False) -> Job:
    """`message` is the text of the message that the button is on."""
    action, _colon, state = button_id.partition(":")
    try:
        if action in (ASK, MEND):
            name, text = question_of(action, state, message)
            return command_job(COMMANDS[name], text, {PRIVATE.name: True} if private else {})
        for command in COMMANDS.values():
            if action in command.buttons:
                return Job(f"{action} button", command.buttons[action](state)).queued(0)
    except (KeyError, ValueError):
        pass
    return Job("unknown button", _refuse_button)


def _refuse_button() -> Reply:
    raise Mistake(_("I can't read that button. Type the command again."))


def _interpreted(command: Command, text: str, options: Mapping[str, Value]) -> Interpretation:
    found = for_command(command, text, options)
    if found.command is command or found.by_keywords:
        return found
    note = _("Answered as `/{command}`.").format(command=found.command.name)
    return found._replace(notes=[note, *found.notes])


def reply_to(found: Interpretation, asked: Asked, *, echo: bool = False) -> Reply | Heavy | Slow:
    """With `echo`, the reply shows the question, so that others in the channel can follow."""
    if found.fault:
        raise found.fault
    kind = found.command.kind_of(found.question)

    def finished(reply: Reply) -> Reply:
        reply.notes = [*found.notes, *reply.notes]
        reply.private |= found.private
        reply.asked = asked if kind.editable else None
        if echo and len(asked.line) <= _LONGEST_ECHO:
            reply.notes.append(shown(asked.line))
        elif echo and not kind.editable:  # the Edit button shows a long one whole
            reply.notes.append(shown(asked.line[:_LONGEST_ECHO] + "…"))
        return reply

    def work() -> Reply | Slow:
        result = kind.answer(found.question)
        return (
            Slow(lambda: finished(result.work())) if isinstance(result, Slow) else finished(result)
        )

    return Heavy(work) if kind.is_heavy(found.question) else work()
