"""The words that are left when a turn's cards and its start are known. They say what is asked."""

from bot.commands.dominion.grammar import turn_roles as roles
from bot.commands.dominion.grammar.turn_roles import AMOUNT, Amount, Asks, Cue, Verb, Who
from bot.commands.dominion.interpret.turns.named_cards import Purpose
from bot.commands.dominion.interpret.turns.text import TurnText
from bot.commands.dominion.interpret.turns.words import BOUNDS, Words, not_a_turn
from bot.commands.dominion.questions.claims import Unit
from bot.commands.dominion.questions.turns import Chain

_NO_PLAYS = Chain(())  # a hand has no order yet
CAN = Asks.CAN, Asks.CANNOT
# These verbs can ask for a sum, as in `how much do I make`.
OF_A_SUM = (
    Verb.GET, Verb.GIVE, Verb.MAKE, Verb.WORTH, Verb.HAVE, Verb.LEFT, Verb.DRAW, Verb.GAIN,
    Verb.AFFORD, Verb.CHOOSE, Verb.BUY,
)  # fmt: skip


class QuestionWords(Words):
    def __init__(self, text: TurnText, chain: Chain = _NO_PLAYS) -> None:
        super().__init__([word for word in text.found if not word.use.taken])
        self.text, self.chain = text, chain
        self.wanted = text.named(Purpose.WANTED)
        self.openers: list[Asks] = self.take(roles.ASKS)
        self.verbs = {word.value for word in self.items(roles.VERB)}
        self.units = {word.value.unit for word in self.items(AMOUNT)}
        self.is_can = self.has(*CAN)
        self.is_open = self.has(Asks.HOW_MANY, Asks.HOW_MUCH, Asks.WHAT, Asks.EXPLAIN)
        # Neither Yes nor No answers such a question.
        self.is_either_or = self.has(Asks.CANNOT, Asks.WHY, Cue.WHICH_TIMES, roles.EITHER_OR)
        if len({word.value for word in self.items(roles.TIMES)}) > 1:
            raise not_a_turn()  # as in `twice, though it only trashes once`

    @property
    def wants_a_number(self) -> bool:
        return self.is_open or self.is_either_or

    @property
    def is_about_others(self) -> bool:
        """Whether it names a player whose turn it is not. The `I` of `I say` is only the asker."""
        if self.text.player is Who.ME:
            return self.has(Who.THEM)
        return self.has(Who.ME) and not self.has(Who.THEM, Asks.SAYS)

    def amounts(self, *units: Unit | None) -> list[Amount]:
        """Takes those in the units, or in any. `4 or 6 cards` is an amount with no number."""
        stated = [w.take() for w in self.items(AMOUNT) if not units or w.value.unit in units]
        return stated + self.take(roles.EITHER_OR)

    def number(self, *units: Unit | None) -> int | None:
        return next((a.number for a in self.amounts(*units) if a.number is not None), None)

    def or_more(self, *, usually: bool) -> bool:
        bounds = {bound is Cue.AT_LEAST for bound in self.take(*BOUNDS)}
        if len(bounds) > 1:
            raise not_a_turn()
        return bounds.pop() if bounds else usually
