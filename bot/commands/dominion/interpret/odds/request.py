"""All that one /odds question says. A topic is taken by the kind of question that it bears on."""

from bot.commands.dominion.grammar import odds_roles as roles
from bot.commands.dominion.grammar.odds_roles import Cue, Topic
from bot.commands.dominion.interpret.odds.clauses import Clause, clauses_in
from bot.commands.dominion.interpret.odds.faults import refuse_if
from bot.language import N_
from bot.reading import Reading
from solvers.dominion.engine.turn import HAND_SIZE

USUAL_BUYS, OPENING_SIZE, MOST_DRAWN = 2, 12, 10
BEFORE_BUYING = Topic.TURN_1, Topic.TURN_2, Topic.TURN_1_OR_2
AFTER_BUYING = Topic.TURN_3, Topic.TURN_4, Topic.TURN_3_OR_4
OPENING = Cue.OPEN_WITH, Topic.OPENING, Topic.AT_START, Topic.EITHER_TURN, Topic.NOTHING_BOUGHT


class Request:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.want = reading, reading.side(roles.WANT).found
        self.words = reading.peek(roles.CUE, roles.TOPIC)
        self.take(Topic.QUESTION, Topic.IN_HAND, Topic.ONCE, Topic.LANDS, Topic.AT_START)
        self.take(Topic.PLAIN_QUESTION)
        reading.set_aside(roles.GUESS, roles.PERCENT)
        self.asks = self.says(Cue.CHANCE, Cue.CHANCE_OF, Cue.OPEN_WITH)
        self.is_opening = self.says(*OPENING)
        self.is_before_buying = self.says(*BEFORE_BUYING, Topic.BAKER)
        self.is_after_buying = self.says(*AFTER_BUYING, Topic.IN_TIME, Topic.WHEN)
        self.is_early = self.is_opening or self.is_after_buying
        self.is_meeting = self.says(Topic.TOGETHER, Topic.COLLIDE, Topic.BOTH)
        self.is_left_over = self.says(Topic.MISSES_SHUFFLE) or reading.has(roles.BOTTOM)
        self.is_about_cards = (
            self.is_meeting or self.is_left_over or self.says(Topic.ANY, Topic.NONE)
        )

        # `purposes.py` sorts the lists into the five below them.
        self.clauses, self.ending = clauses_in(reading)
        self.lists = [clause for clause in self.clauses if not clause.amount]
        self.deck: list[Clause] = []
        self.wanted: list[Clause] = []  # to draw
        self.purchases: list[Clause] = []
        self.attacks: list[Clause] = []
        self.held: list[Clause] = []  # in mid-turn

        self.numbers: list[Clause] = []  # of Coins or of cards, to hope for
        self.coins_held: list[Clause] = []
        self._sizes = {*reading.all(roles.DECK_SIZE), *reading.all(roles.OTHERS)}
        for clause in self.clauses:
            if clause.amount:
                self._sort_number(clause)
        self.size = max(self._sizes, default=None)  # a smaller one is of the cards drawn
        entries = [entry for clause in self.lists for entry in clause.entries]
        for entry in entries:
            if self.size and (share := entry.words.one(roles.SHARE)):
                entry.count = round(self.size / share)

        listed = sum(clause.size for clause in self.lists if clause.cue is not Cue.PLAY)
        self.is_listed = listed >= (self.size or 0)  # every card of the deck is known
        counts_cards = self.says(Topic.HOW_MANY) or any(entry.is_plural for entry in entries)
        self.is_about_coins = (
            any(map(self._is_total, self.numbers))
            or self.says(Topic.COINS, Topic.NOTHING_BOUGHT)
            or (self.says(Topic.AVERAGE, Topic.VARIANCE) and not counts_cards)
        )

    def _sort_number(self, number: Clause) -> None:
        is_had = number.is_coins and number.cue in (Cue.HAVE, Cue.HOLD)
        is_in_hand = number.then is Topic.IN_HAND and number.cue in (None, Cue.HAVE)
        if number.cue is Cue.IN and not (
            number.bound or number.is_coins or number.then is Cue.PLAY
        ):
            self._sizes.add(number.number)
        elif (is_had or is_in_hand) and not (number.bound or self.is_before_buying):
            self.coins_held.append(number)
        else:
            self.numbers.append(number)

    def _is_total(self, clause: Clause) -> bool:
        """A bare number is of Coins where the deck is listed, unless it is very small."""
        if clause.is_coins:
            return True
        if not self.is_listed:
            is_had = clause.cue in (None, Cue.WITH, Cue.HAVE) and not clause.bound
            return clause.number > HAND_SIZE and not is_had
        if clause.bound or clause.cue is Cue.DRAW or self.is_about_cards:
            return clause.number not in (1, 2)
        return clause.number != 1 or clause.cue in (Cue.CHANCE_OF, Cue.HIT)

    def check_counts(self) -> None:
        counts = self.reading.peek(roles.BOTTOM, roles.STREAK)
        refuse_if(0 in counts, N_("A count must be at least 1."))

    def says(self, *words: Topic | Cue) -> bool:
        return any(word in words for word in self.words)

    def take(self, *words: Topic | Cue) -> bool:
        """Whether any of them was said."""
        for found in self.reading.found:
            if found.value in words and found.take() is Topic.BOTH_TURNS:
                break  # a second `twice` would be a third turn
        return self.says(*words)

    def set_aside(self, *topics: Topic) -> None:
        self.reading.set_aside(*topics)

    def besides(self, clause: Clause) -> list[Clause]:
        """The other lists of cards."""
        return [other for other in self.lists if other is not clause]

    @property
    def drawn(self) -> int | None:
        smaller = self._sizes - {max(self._sizes, default=0)}
        drawn = smaller.union(self.reading.all(roles.DRAWN), self.reading.all(roles.HAND_SIZE))
        refuse_if(
            len(drawn) > 1 or 0 in (self.size, *drawn) or max(smaller, default=0) > MOST_DRAWN,
            N_("Give one size for the deck, and one for the cards that you draw."),
        )
        return min(drawn, default=None)
