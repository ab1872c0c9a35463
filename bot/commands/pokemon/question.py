"""Puts what was typed and what was given as options together into the solver's values."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from bot.command import Value, agreed
from bot.commands.pokemon import grammars
from bot.language import _
from bot.reading.grammar import Grammar
from bot.reading.reader import read
from bot.reply import Mistake, quoted
from solvers.pokemon import Attack, Battle, Defender, Rules, Type
from solvers.pokemon.chart import LATEST_GEN

_OPTION_GRAMMARS = {
    "ability": grammars.ability,
    "attacker_ability": grammars.attacker,
    "item": grammars.item,
    "tera": grammars.tera,
}


class Asked:
    """The names in a command's text and options, by role."""

    def __init__(self, text: str, grammar: Grammar, options: Mapping[str, Value]) -> None:
        self.reading = read(text, grammar)
        self.notes = self.reading.notes()
        self._values: dict[str, list[Any]] = {}
        for found in self.reading.found:
            value = _generation(found.typed) if found.role == "gen" else found.name.value
            self._values.setdefault(found.role, []).append(value)
        for option, value in options.items():
            if option in _OPTION_GRAMMARS:
                named = read(str(value), _OPTION_GRAMMARS[option]())
                self.notes += named.notes()
                value = named.all("name")[0]
            self._values.setdefault(option, []).append(value)

    def _one(self, role: str) -> Any:
        return agreed(role, self._values[role]) if role in self._values else None

    def battle(self, default_gen: int = LATEST_GEN) -> Battle:
        return _battle(self._one("gen") or default_gen, self._one("rules") or Rules.STANDARD)

    def attack(self) -> Attack:
        attack: Attack = self._values["attack"][0]
        named_type, ability = self._one("named_type"), self._one("attacker_ability")
        if named_type and attack.named_type:
            agreed("type", [attack.named_type, named_type])
        if named_type or ability:
            return replace(attack, named_type=named_type or attack.named_type, ability=ability)
        return attack

    def defender(self) -> Defender:
        named = self._values["defender"]
        source = tuple(named) if isinstance(named[0], Type) else named[0]
        return Defender(source, self._one("ability"), self._one("item"), self._one("tera"))


@cache
def _battle(gen: int, rules: str) -> Battle:
    return Battle(gen, Rules(rules))


def _generation(typed: str) -> int:
    if len(typed) > 1 or not 1 <= int(typed) <= LATEST_GEN:
        raise Mistake(
            _("A generation is a number from 1 to 9, not {text}.").format(text=quoted(typed))
        )
    return int(typed)
