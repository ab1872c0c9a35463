"""Builds discord.py's slash commands from the declarations."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from inspect import Parameter, Signature
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, TranslationContextLocation

from bot.answering import asked
from bot.command import Command, Completer, Option
from bot.language import translated, use_locale
from bot.server.responder import DELIVERY_ERRORS, Responder, undelivered

_log = logging.getLogger(__name__)
_DESCRIPTIONS = (
    TranslationContextLocation.command_description,
    TranslationContextLocation.parameter_description,
)


class DescriptionTranslator(app_commands.Translator):
    """Names stay English in every language, because people and scripts rely on them."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        translation = translated(string.message, locale.value)
        changed = context.location in _DESCRIPTIONS and translation != string.message
        return translation if changed else None


def slash_command(command: Command, responder: Responder) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: discord.Interaction, **values: Any) -> None:
        use_locale(interaction.locale.value)
        text = values.pop(command.text.name) if command.text else ""
        options = {name: value for name, value in values.items() if value is not None}
        await responder.respond(interaction, asked(command, text, options))

    options = [command.text, *command.options] if command.text else []
    parameters = [_parameter(option, required=option is command.text) for option in options]
    # discord.py reads a command's options from its callback's signature.
    first = Parameter("interaction", Parameter.POSITIONAL_ONLY)
    callback.__signature__ = Signature([first, *parameters])  # type: ignore[attr-defined]
    slash: app_commands.Command[Any, ..., None] = app_commands.command(
        name=command.name, description=command.description
    )(callback)
    descriptions = {o.name: app_commands.locale_str(o.description) for o in options}
    app_commands.describe(**descriptions)(slash)
    for option in options:
        if option.choices:
            choices = [Choice(name=choice, value=choice) for choice in option.choices]
            app_commands.choices(**{option.name: choices})(slash)
        if option.complete:
            slash.autocomplete(option.name)(_autocomplete(option.complete))
    return slash


def _parameter(option: Option, *, required: bool) -> Parameter:
    ranged: Any = app_commands.Range
    if option.numbers:
        kind = ranged[int, option.numbers[0], option.numbers[-1]]
    elif option.is_text:
        kind = ranged[str, None, option.longest]
    else:
        kind = bool if option.switch else str
    default = Parameter.empty if required else None
    return Parameter(option.name, Parameter.KEYWORD_ONLY, annotation=kind, default=default)


def _autocomplete(
    complete: Completer,
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    async def suggest(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        use_locale(interaction.locale.value)
        try:
            choices = [Choice(name=text, value=text) for text in complete(typed)]
        except Exception:
            _log.exception("autocomplete hit a bug on %r", typed)
            choices = []
        # Sent from here, since discord.py would log a whole traceback for a late keystroke.
        try:
            await interaction.response.autocomplete(choices)
        except DELIVERY_ERRORS as error:
            _log.warning("autocomplete %s", undelivered(error))
            raise asyncio.CancelledError from None  # or it would send the choices again
        return choices

    return suggest
