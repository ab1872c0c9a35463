"""How a command is declared. Discord, the terminal and /help are all built from this."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.language import _
from bot.reply import Mistake, Reply, quoted

Value = str | int | bool
Completer = Callable[[str], list[str]]
# Reads a button's state, raising KeyError or ValueError if it is malformed, and returns the work.
ButtonReader = Callable[[str], Callable[[], Reply]]

LONGEST_TEXT = 6000  # the most that Discord lets a string option hold
_YES_NO = {"true": True, "yes": True, "false": False, "no": False}


@dataclass(frozen=True)
class Option:
    """Free text, unless it has `choices` or `numbers` or is a `switch`."""

    name: str
    description: str
    complete: Completer | None = None
    longest: int = 100
    choices: Sequence[str] = ()
    numbers: range | None = None
    switch: bool = False

    @property
    def is_text(self) -> bool:
        return not (self.choices or self.numbers or self.switch)

    def checked(self, value: Value) -> Value:
        """The value of an option that is not free text, in its proper type."""
        word = str(value).strip().lower()
        if self.numbers:
            if word.isdecimal() and len(word) < 10 and int(word) in self.numbers:
                return int(word)
            message = _("`{option}` is a number from {least} to {most}, not {value}.")
            limits = {"least": self.numbers[0], "most": self.numbers[-1]}
            raise Mistake(message.format(option=self.name, value=quoted(word), **limits))
        allowed = _YES_NO if self.switch else {choice: choice for choice in self.choices}
        if word not in allowed:
            message = _("`{option}` is one of {choices}, not {value}.")
            choices = ", ".join(allowed)
            raise Mistake(message.format(option=self.name, choices=choices, value=quoted(word)))
        return allowed[word]


@dataclass(frozen=True)
class Command:
    name: str
    description: str
    run: Callable[..., Reply]  # takes the text, then the options that were given, by name
    text: Option | None = None
    options: Sequence[Option] = ()
    examples: Sequence[str] = ()  # the text, as typed after the command's name
    buttons: Mapping[str, ButtonReader] = field(default_factory=dict)
    heavy: bool = False  # takes more than a few milliseconds, so it waits in the queue
    warm_up: Callable[[], object] | None = None  # loads data before the first player asks

    def example(self) -> str:
        return f"/{self.name} {self.examples[0]}" if self.examples else f"/{self.name}"


def agreed(option: str, values: Iterable[Any]) -> Any:
    """The one value that an option was given, or None. Two different ones are a Mistake."""
    if len(different := list(dict.fromkeys(values))) > 1:
        message = _("`{option}` is given as both {first} and {second}. Keep one.")
        raise Mistake(message.format(option=option, first=different[0], second=different[1]))
    return different[0] if different else None
