"""Turns the words of a card's choices into the solver's, a list for each play."""

from collections.abc import Sequence

from bot.commands.dominion.grammar.cards import CARD, ENTRY, LANDSCAPE
from bot.commands.dominion.grammar.turn_roles import AMOUNT, TIMES, VERB, Amount, Join, Verb
from bot.commands.dominion.interpret.cards import MOST_CARDS, card_of, check_card_count
from bot.commands.dominion.interpret.turns.named_cards import Named
from bot.commands.dominion.questions.claims import Scope, Unit
from bot.reading import Found
from bot.reading.allowance import current_allowance
from bot.reading.lists import COUNT
from solvers.dominion.chain.items import Choice
from solvers.dominion.chain.slots import can_take
from solvers.dominion.engine.card import UNKNOWN, Card, Tag

_TAKE_CARDS = (
    Verb.ASIDE, Verb.COPY, Verb.DISCARD, Verb.EXILE, Verb.GAIN, Verb.KEEP, Verb.NAME, Verb.PLAY,
    Verb.RETURN, Verb.REVEAL, Verb.TAKE, Verb.TOP, Verb.TRASH,
)  # fmt: skip
_ONLY_LEAD_IN = Verb.CHOOSE, Verb.TO, Verb.DRAW, Verb.EACH, Verb.ALONE
_STEPS_FOR_A_TRIAL = 75
THEN = Choice("then")  # which may or may not start the next play's choice


class _Choices:
    """A verb goes with the cards that follow it, and `to` with the next card alone."""

    def __init__(self, owner: Card) -> None:
        self.owner = owner
        self.latest: list[Choice] = []
        self.plays = [self.latest]
        self.verb, self.count = "", 1  # for the next card
        self.times: int | None = None  # for the next amount, once a count has come first
        self.awaits_a_card = False  # the last choice is a verb that has none yet

    def read(self, word: Found) -> None:
        value = word.take()
        if word.role in (CARD, LANDSCAPE):
            self._add_cards(card_of(word), self.count)
        elif word.role is COUNT and ENTRY in word.opens:
            self.count = value
        elif word.role is COUNT:  # `Estate x2` adds one more, and a bare `both` two of any card
            last = self.latest[-1].card if self.latest else None
            self._add_cards(last or UNKNOWN, value - 1 if last else value)
        elif word.role is AMOUNT:
            self._add_amount(value)
        elif word.role is TIMES:
            self._repeat(value)
        elif word.role is VERB:
            self._add_verb(value)
        elif value is Join.THEN and self.latest:
            self._add(THEN)

    def _add(self, *choices: Choice) -> None:
        self.latest += choices
        self.verb, self.awaits_a_card = "", False

    def _add_cards(self, card: Card, copies: int) -> None:
        check_card_count(copies + len(self.latest), MOST_CARDS)
        if self.awaits_a_card:
            self.latest.pop()
        if self.verb is Verb.TO:
            self._add(*[Choice(Verb.GAIN, card)] * copies)
        else:
            self.latest += [Choice(self.verb, card)] * copies
        self.count, self.awaits_a_card = 1, False

    def _add_amount(self, amount: Amount) -> None:
        number, unit, scope = amount
        # `discard 2 cards` and `Cellar 2 cards` count them, but `discard and draw 4` does not.
        picks = self.awaits_a_card or (not self.latest and self.owner.has(Tag.TAKES_ANY_NUMBER))
        if self.latest[-1:] == [Choice(Verb.OVERPAY)]:
            self.latest[-1] = Choice(Verb.OVERPAY, amount=number or 0)
        elif scope is not Scope.GAINED and (not unit or (unit is Unit.CARDS and picks)):
            self._add_cards(UNKNOWN, 1 if number is None else number)
        else:
            self._add(*[Choice(unit or Verb.NOW, amount=number or 0)] * (self.times or 1))
            self.times = self.times and 1

    def _repeat(self, times: int) -> None:
        """The count follows each choice, or else leads each: `twice for cards once for coins`."""
        check_card_count(times, MOST_CARDS)
        if self.times or not self.latest:
            self.times = times
        else:
            self.latest += self.latest[-1:] * (times - 1)

    def _add_verb(self, verb: Verb) -> None:
        gained = self.latest[-2].card if len(self.latest) > 1 else None
        if verb is Verb.ITSELF and gained and self.latest[-1] == Choice(Verb.TOP):
            self._add_cards(gained, 1)  # in `gain a Lab and topdeck it`
        elif verb in (Verb.ITSELF, Verb.NEXT_CHOICE):
            if self.awaits_a_card:
                self._add()
        elif verb is Verb.BUY:
            self._add_amount(Amount(unit=Unit.BUYS))
        elif verb is Verb.NEXT_PLAY:
            self._add()
            self.latest = []
            self.plays.append(self.latest)
        elif verb in _ONLY_LEAD_IN:
            self.verb, self.awaits_a_card = verb if verb is Verb.TO else "", False
        else:
            self._add(Choice(verb))
            if verb in _TAKE_CARDS:
                self.verb, self.awaits_a_card = verb, True


def choices_in(named: Named) -> list[list[Choice]]:
    choices = _Choices(named.card)
    for word in named.choice_words.found:
        choices.read(word)
    return choices.plays if any(choices.plays) else []


def has_a_use_for(card: Card, choices: Sequence[Choice], times: int = 1) -> bool:
    """The solver finds out by playing the card, which counts against the allowance for reading."""
    current_allowance().spend(_STEPS_FOR_A_TRIAL * times)
    return can_take(card, choices, times)


def for_each_play(named: Named, *, is_repeated: bool) -> tuple[tuple[Choice, ...], ...]:
    """In `trash then coins` a second play starts. In `trash Estate then gain Silver` none does."""
    plays: list[list[Choice]] = []
    for listed in named.choices:
        plays.append([])
        for before, choice in zip((None, *listed), listed, strict=False):
            if choice == THEN:
                continue
            starts_again = choice.card is None or choice.word in ("", listed[0].word)
            if is_repeated and before == THEN and starts_again:
                plays.append([])
            plays[-1].append(choice)
    return tuple(map(tuple, plays))
