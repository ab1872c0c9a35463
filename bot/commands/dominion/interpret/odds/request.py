"""All that one /odds question says. A topic is taken by the kind of question that it bears on."""

from bot.commands.dominion.grammar import odds_roles as roles
from bot.commands.dominion.grammar.odds_roles import Cue, Topic
from bot.commands.dominion.interpret.odds.clauses import Clause, Purpose, clauses_in
from bot.language import _
from bot.reading import Reading
from bot.reply import Mistake
from solvers.dominion.engine.turn import HAND_SIZE

USUAL_BUYS, OPENING_SIZE, MOST_DRAWN = 2, 12, 10
BEFORE_BUYING = Topic.TURN_1, Topic.TURN_2, Topic.TURN_1_OR_2
AFTER_BUYING = Topic.TURN_3, Topic.TURN_4, Topic.TURN_3_OR_4
OPENING = Cue.OPEN_WITH, Topic.OPENING, Topic.AT_START, Topic.EITHER_TURN, Topic.NOTHING_BOUGHT


class Request:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.want = reading, reading.side(roles.WANT).found
        self._words = {f.value for f in reading.found if f.role in (roles.CUE, roles.TOPIC)}
        self.take(Topic.QUESTION, Topic.IN_HAND, Topic.ONCE, Topic.LANDS, Topic.AT_START)
        reading.set_aside(roles.GUESS, roles.PERCENT)

        self.asks = self.says(Cue.CHANCE, Cue.CHANCE_OF, Cue.OPEN_WITH)
        self.is_opening = self.says(*OPENING)
        self.is_before_buying = self.says(*BEFORE_BUYING, Topic.BAKER)
        self.is_after_buying = self.says(*AFTER_BUYING, Topic.IN_TIME, Topic.WHEN)
        self.is_meeting = self.says(Topic.TOGETHER, Topic.COLLIDE, Topic.BOTH)
        self.is_left_over = self.says(Topic.MISSES_SHUFFLE) or reading.has(roles.BOTTOM)
        self.is_about_cards = (
            self.is_meeting or self.is_left_over or self.says(Topic.ANY, Topic.NONE)
        )

        self.clauses, self.ending = clauses_in(reading)
        for before, clause in zip([self.ending, *self.clauses], self.clauses, strict=False):
            if clause.amount:
                clause.purpose = self._purpose_of_number(clause, before)
        sizes = {*reading.all(roles.DECK_SIZE), *reading.all(roles.OTHERS)}
        self._sizes = sorted(sizes.union(clause.number for clause in self.of(Purpose.SIZE)))
        self.size = max(self._sizes, default=None)  # a smaller one is of the cards drawn
        entries = [entry for clause in self.lists for entry in clause.entries]
        for entry in entries:
            if self.size and (share := entry.words.one(roles.SHARE)):
                entry.count = round(self.size / share)

        listed = sum(clause.size for clause in self.lists if clause.cue is not Cue.PLAY)
        self.is_listed = listed >= (self.size or 0)  # every card of the deck is known
        counts_cards = self.says(Topic.HOW_MANY) or any(entry.is_plural for entry in entries)
        self.is_about_coins = (
            any(self._is_total(clause, listed) for clause in self.numbers)
            or self.says(Topic.COINS, Topic.NOTHING_BOUGHT)
            or (self.says(Topic.AVERAGE, Topic.VARIANCE) and not counts_cards)
        )

    def _purpose_of_number(self, number: Clause, before: Clause) -> Purpose:
        if number.cue is Cue.IN and not (
            number.bound or number.is_coins or number.then is Cue.PLAY
        ):
            return Purpose.SIZE
        is_had = number.cue in (Cue.HAVE, Cue.HOLD) or (
            number.cue is Cue.WITH and before.then is Topic.IN_HAND
        )
        is_in_hand = number.then is Topic.IN_HAND and number.cue in (None, Cue.HAVE)
        is_held = (is_had and number.is_coins) or is_in_hand
        return (
            Purpose.HELD
            if is_held and not (number.bound or self.is_before_buying)
            else Purpose.NUMBER
        )

    def _is_total(self, clause: Clause, listed: int) -> bool:
        """A bare number is of Coins where the deck is listed, unless it is very small."""
        if clause.is_coins:
            return True
        if not self.is_listed:
            is_had = clause.cue in (None, Cue.WITH, Cue.HAVE) and not clause.bound
            return clause.number > HAND_SIZE and not is_had
        if self.is_about_cards and clause.number <= min(listed, HAND_SIZE):
            return False
        if clause.bound or clause.cue is Cue.DRAW:
            return clause.number not in (1, 2)
        return clause.number != 1 or clause.cue in (Cue.CHANCE_OF, Cue.HIT)

    def says(self, *words: Topic | Cue) -> bool:
        return not self._words.isdisjoint(words)

    def take(self, *topics: Topic | Cue) -> bool:
        """Whether any of them was said."""
        for found in self.reading.found:
            if found.value in topics and found.take() is Topic.BOTH_TURNS:
                break  # a second `twice` would be a third turn
        return self.says(*topics)

    def set_aside(self, *topics: Topic) -> None:
        self.reading.part(f for f in self.reading.found if f.value in topics).set_aside(roles.TOPIC)

    def of(self, *purposes: Purpose) -> list[Clause]:
        return [clause for clause in self.clauses if clause.purpose in purposes]

    def besides(self, clause: Clause) -> list[Clause]:
        """The other lists of cards."""
        return [other for other in self.lists if other is not clause]

    @property
    def lists(self) -> list[Clause]:
        return [clause for clause in self.clauses if not clause.amount]

    @property
    def numbers(self) -> list[Clause]:
        return self.of(Purpose.NUMBER)

    @property
    def drawn(self) -> int | None:
        reading, smaller = self.reading, self._sizes[:-1]
        drawn = {*reading.all(roles.DRAWN), *reading.all(roles.HAND_SIZE), *smaller}
        if len(drawn) > 1 or 0 in (self.size, *drawn) or max(smaller, default=0) > MOST_DRAWN:
            raise Mistake(_("Give one size for the deck, and one for the cards that you draw."))
        return min(drawn, default=None)
