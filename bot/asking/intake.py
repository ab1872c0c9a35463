"""Turns all that a player sent with a command, its text and its options, into one question."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.asking.command import PRIVATE, Command
from bot.asking.kinds import NotCovered, Question
from bot.asking.options import Option, Value
from bot.language import _
from bot.reading import Fit, Found, Reading, Role
from bot.reading.chat_habits import without_chat_habits
from bot.reading.matching import Text
from bot.reading.reader import read
from bot.reading.spotting import WORD, spot
from bot.reply import Mistake, Suggestion, Unreadable, quoted

# Among keywords: the command of their game that the player chose. /ask and the menu give none.
CHOSEN_COMMAND = Role[str]("command")
_TITLE = re.compile(r"(?:#+ .{0,100}|.{0,100}:[ *_]*)\n(?=\s*\S)")
_TYPED_PRIVATE = re.compile(r"private[\s_]*[:=][\W_]*[ty]\w*", re.IGNORECASE)
_ROOM_FOR_EXTRAS = 200  # characters that cleaning, a title or typed options may take away
# Keywords that are sure of a text lose to an exact reading, and beat one that needs a mend.
_COST_OF_KEYWORDS = {Fit.CLEAR: 0.5, Fit.PLAUSIBLE: 100, Fit.DOUBTFUL: 100}


class Interpretation(NamedTuple):
    """What one command makes of a text: a question, or a fault that it can name."""

    command: Command
    question: Question
    fault: Mistake | None = None
    notes: Sequence[str] = ()
    private: bool = False
    fit: Fit = Fit.CLEAR
    cost: float = 0  # the words that were mended or set aside
    filler: int = 0
    by_keywords: bool = False
    longest_keyword: int = 0  # of two games that are sure, Life Orb beats Orb

    @property
    def is_answer(self) -> bool:
        return not (self.fault or isinstance(self.question, NotCovered))

    @property
    def rank(self) -> tuple[float, ...]:
        """The lowest is the best."""
        ties = bool(self.fault), self.filler, -self.longest_keyword
        return self.fit is Fit.DOUBTFUL, self.cost, self.fit, *ties


def asks_for_privacy(text: str) -> bool:
    """Whether it holds `private:true`. A deferral must know before the text has been read."""
    return bool(_TYPED_PRIVATE.search(text))


def with_options(text: str, given: Mapping[str, Value]) -> str:
    """The text with the options typed in, but for those that a suggestion has put there."""
    typed = (f"{name}:{value}" for name, value in given.items() if f" {name}:" not in text)
    return " ".join([text, *typed])


def by_grammar(
    command: Command, text: str, given: Mapping[str, Value], *, exactly: bool = False
) -> Interpretation:
    """Raises Unreadable unless every word is read, and every role that is read is used."""
    reading = None
    try:
        reading = read_request(command, text, given, exactly=exactly)
        private = bool(reading.one(PRIVATE))
        question = command.interpret(reading)
    except Unreadable:
        raise
    except Mistake as fault:
        if not reading:
            return Interpretation(command, None, fault, fit=Fit.PLAUSIBLE)
        return Interpretation(command, None, fault, fit=reading.fit, cost=reading.mends)
    left = [item for item in reading.found if item.role and not item.use.taken]
    if unused := [item for item in left if not item.use.set_aside]:
        message = _("I can't take {text} into account in that question.")
        raise Unreadable(message.format(text=_shown(reading, unused[0])))
    notes = reading.notes
    if left:
        words = ", ".join(dict.fromkeys(_shown(reading, item) for item in left))
        notes = [*notes, _("Makes no difference here: {words}.").format(words=words)]
    cost = reading.mends + len(left)
    if reading.mends > 1 and reading.mends >= len(reading.found):  # `bom dia` is no attack
        reading.fit = Fit.DOUBTFUL
    return Interpretation(
        command, question, None, notes, private, reading.fit, cost, reading.filler
    )


def by_keywords(
    command: Command, reading: Reading, *, is_outnamed: bool = False, private: bool = False
) -> Interpretation | None:
    """`is_outnamed` if another game has more proper names in the text than this command's."""
    assert command.keywords
    try:
        question = command.keywords.interpret(reading)
    except Mistake:
        return None
    if question is None:
        return None
    fit = Fit.DOUBTFUL if is_outnamed and reading.fit > Fit.CLEAR else reading.fit
    cost = _COST_OF_KEYWORDS[fit] + reading.mends
    if isinstance(question, Mistake):
        return Interpretation(command, None, question, fit=fit, cost=cost + 1)
    lengths = [item.end - item.start for item in reading.found if item.role is not WORD]
    longest = max(lengths, default=0) if fit is Fit.CLEAR else 0
    return Interpretation(
        command, question, None, reading.notes, private, fit, cost, 0, True, longest
    )


def spotted(command: Command, text: str, given: Mapping[str, Value], chosen: str = "") -> Reading:
    """The keywords in the text and in the options, and the command if one was `chosen`."""
    assert command.keywords
    options = [f"{name} {value}" for name, value in given.items() if name != PRIVATE.name]
    text = " ".join([_TYPED_PRIVATE.sub("", without_chat_habits(text)), *options])
    reading = spot(text, command.keywords.grammar, command.keywords.mend)
    if not chosen:
        return reading
    whole = reading.part([*reading.found, Found(CHOSEN_COMMAND, chosen, chosen)])
    whole.notes, whole.mends = reading.notes, reading.mends
    return whole


def _shown(reading: Reading, item: Found) -> str:
    return reading.part([item]).quote() if item.end else quoted(item.spelling)


def read_request(
    command: Command, text: str, given: Mapping[str, Value], *, exactly: bool = False
) -> Reading:
    """A suggestion in a Mistake comes back as the whole question, with its options typed in."""
    reading = _read_text(command, text, exactly)
    for option in command.all_options:
        if value := str(given.get(option.name, "")).strip():
            reading = reading.followed_by(option.name, _read_field(option, value, reading.text))
    return reading


def _read_text(command: Command, text: str, exactly: bool) -> Reading:
    main = command.text
    if len(text) > main.longest:
        lists = sum(option.longest for option in command.options if option.ends_text)
        check_length(main.name, len(text) - lists - _ROOM_FOR_EXTRAS, main.longest)
    labels = [option.name for option in command.options]
    text = _without_command_name(command, without_chat_habits(text, labels))
    if len(text) > main.longest:
        check_length(main.name, _own_length(command, text), main.longest)
    if "\n" not in text or not (title := _TITLE.match(text)):
        return read(text, command.grammar, exactly=exactly)
    if not _says_something(command, title[0]):
        return read(text[title.end() :], command.grammar, exactly=exactly)
    try:
        return read(text, command.grammar, exactly=exactly)
    except Mistake:
        reading = read(text[title.end() :], command.grammar, exactly=exactly)
        reading.notes.insert(0, _("Took {text} as a title.").format(text=quoted(title[0])))
        return reading


def _read_field(option: Option, value: str, text: str) -> Reading:
    check_length(option.name, len(value), option.longest)
    try:
        return read(without_chat_habits(value), option.grammar)
    except Mistake as mistake:
        suggestions = [
            Suggestion(label, f"{text} {option.name}:{mended}")
            for label, mended in mistake.suggestions
        ]
        raise Mistake(mistake.message, suggestions) from None


def check_length(name: str, length: int, longest: int) -> None:
    if length > longest:
        message = _("That is too long: `{option}` takes up to {limit} characters.")
        raise Mistake(message.format(option=name, limit=longest))


def _own_length(command: Command, text: str) -> int:
    """The length up to the first option that is typed into the text."""
    labels = "|".join(option.label.replace(" ", " *") for option in command.all_options)
    first = re.search(rf"\s(?:{labels or '$'})", text, re.IGNORECASE)
    return first.start() if first else len(text)


def _without_command_name(command: Command, text: str) -> str:
    """Drops `/weak defender:`, which Discord puts in front when a command is copied."""
    if "/" not in text and ":" not in text:
        return text
    names = rf"\A[\s`'\"]*(?=/{command.name}\b|{command.text.name}\s*:)"
    names += rf"(?:/{command.name}\b\s*)?(?:{command.text.name}\s*:\s*)?"
    return re.sub(names, "", text, flags=re.IGNORECASE)


def _says_something(command: Command, title: str) -> bool:
    """Whether a line that looks like a title holds a number or a proper name."""
    text = Text(title, command.grammar.machine)
    return any(map(str.isdigit, title)) or any(
        match.is_english_name
        for position in range(len(text.tokens))
        for match in text.matches(position)
    )
