"""Answers a card's decisions from what the player said, as in `Remodel (Estate to Silver)`.

The words come as a list of choices. Each decision takes those that it can use and leaves
the rest for the next, so no card needs a syntax of its own. A choice that nothing used is a
`Misplay`, and so is never dropped in silence.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, NamedTuple

from solvers.dominion.chain.items import ChainItem, Choice, Fault, Misplay
from solvers.dominion.engine.active import Active
from solvers.dominion.engine.branching import Branching
from solvers.dominion.engine.card import (
    UNKNOWN,
    Card,
    CardRule,
    Cards,
    Filter,
    Sums,
    Tag,
    distinct,
    without,
)
from solvers.dominion.engine.choosing import Gain, Pick, Sizes, only
from solvers.dominion.engine.keys import Keyed, Unkeyed
from solvers.dominion.engine.log import Option
from solvers.dominion.search.heuristics import WELCOME_VERBS, candidates
from solvers.dominion.search.turn import option_sets

_NOT_CHOSEN = "", "hand", "size", "card"  # doubts that no stated choice settles
_GUESSES = "Copper", "Estate", "Gold", "Province"  # what an unseen card may be taken for
_FATES = "trash", "discard", "keep"
_ANOTHER_PLAY = Choice("/")  # held for each play that has a choice and is still to come

# A search only takes items off a list, so its length tells which are left.
Items = Annotated[tuple[ChainItem, ...], Keyed(len, len)]


class _Held(NamedTuple):
    choice: Choice
    owner: Card
    binding: bool  # or else it repeats an earlier play's, and may lapse
    waits: bool = False  # for a trigger of its owner's, as Haggler's waits for a buy


class StatedTurn(Branching):
    plays_whole_turn = True
    items: Items = ()  # the chain's plays, as far as the next buy
    stated: tuple[_Held, ...] = ()
    last_limit: Unkeyed[Card | None] = None
    shared_out: Unkeyed[ChainItem | None] = (
        None  # its one choice has turned out to cover several plays
    )

    def awaited(self) -> list[Card]:
        """The cards that the chain has still to play."""
        raise NotImplementedError

    def begin_play(self) -> None:
        self.recall_choices()
        super().begin_play()

    def recall_choices(self) -> None:
        if self.stated:
            self.stated = tuple(held for held in self.stated if held.binding)
        if isinstance(item := self.task.intent, Active):
            self._let_wait()
            item = ChainItem(item.card, (item.decisions,))
        if item and item.choices:
            self.stated = self._choices_for(item, self.task.repeat) + self.stated

    def _choices_for(self, item: ChainItem, repeat: int) -> tuple[_Held, ...]:
        is_echo = len(item.choices) == 1 and repeat > 0
        if is_echo and any(held.owner is item.card for held in self.stated):
            self.shared_out = item  # what the last play left over is meant for this one
        if is_echo and self.shared_out == item:
            ways = (choice for choice in item.choices[0] if choice.card and choice.card.is_a("Way"))
            return tuple(_Held(way, item.card, False) for way in ways)
        awaited = _Held(_ANOTHER_PLAY, item.card, True)
        if not repeat:
            self.stated += (awaited,) * (len(item.choices) - 1)
        elif awaited in self.stated:
            self._use([awaited])
        choice = item.choices[0] if is_echo else (*item.choices, *[()] * repeat)[repeat]
        # In `discard Estate for 4 coins`, the coins may be a choice or only a remark.
        remarks = Sums._fields if any(choice.word in _FATES for choice in choice) else ()
        return tuple(_Held(w, item.card, not is_echo and w.word not in remarks) for w in choice)

    def _let_wait(self) -> None:
        watching = {watcher.card for watcher in self.watchers}
        self.stated = tuple(
            held._replace(waits=held.owner in watching and held.choice is not _ANOTHER_PLAY)
            for held in self.stated
        )

    def check_choices(self, *, is_last: bool = False) -> None:
        """Between plays, every choice must have been used, or be waiting for a trigger."""
        if self.stated and not is_last:
            self._let_wait()
        for choice, owner, binding, waits in self.stated:
            is_idle = choice.word in ("keep", "no", "skip") and owner.rule != CardRule()
            if choice is _ANOTHER_PLAY:
                raise Misplay(Fault.TOO_MANY_CHOICES, owner)
            if binding and not is_idle and (is_last or not waits):
                if self.last_limit and choice.card and choice.word in ("", "gain"):
                    raise Misplay(Fault.OUT_OF_REACH, owner, choice, self.last_limit)
                raise Misplay(Fault.NO_SUCH_CHOICE, owner, choice)
        self.stated = tuple([held for held in self.stated if held.waits and held.binding])
        if not self.stated:
            self.last_limit = None

    def _heard(self) -> list[_Held]:
        """A card's own steps hear only its own choices. What it sets off hears them all."""
        self.was_stated = False
        task = self.task
        own = [held for held in self.stated if held.owner is task.card]
        if task.intent and (task.step in task.card.rule.steps or task.depth < 0):
            return own
        return own + [h for h in self.stated if h.owner is not task.card and not h.waits]

    def _use(self, used: Sequence[_Held]) -> None:
        stated = list(self.stated)
        for held in used:
            stated.remove(held)
        self.stated, self.was_stated = tuple(stated), True

    def _yes_or_no(self, heard: list[_Held], verb: str, reward: Sums) -> bool | None:
        for held in heard:
            choice = held.choice
            says_yes = choice.word == "yes" or choice.asks_for(verb) or choice.asks_for(reward)
            is_itself = choice.card in (None, self.task.card) or verb[0].isupper()
            if is_itself and (says_yes or (choice.word in ("no", "keep") and held is heard[0])):
                self._use([held] * (choice.word != "skip"))  # Library asks once for each Action
                return says_yes
        return None

    def decide_offer(self, verb: str, reward: Sums, usual: bool | None) -> bool:
        if (stated := self._yes_or_no(self._heard(), verb, reward)) is not None:
            return stated
        if usual is None:
            return self.fork("offer", (False, True))
        if not usual and verb != "skip":
            self.doubt(verb)
        return usual

    def doubt(self, about: str = "") -> None:
        """A player who stated this card's choices has said what it finds and does."""
        is_spent = self.task.has_left and self.task.repeat
        is_stated = about not in _NOT_CHOSEN and _says_more_than_a_way(self.task.intent)
        if not (is_spent or is_stated):
            super().doubt(about)

    def knows_hand(self) -> bool:
        """A "yes" vouches for the unseen cards, as in `Shanty Town (yes)`."""
        return self._yes_or_no(self._heard(), "yes", Sums()) or super().knows_hand()

    def decide_options(self, options: Sequence[Option], sizes: Sizes) -> tuple[Option, ...]:
        asking = [held for held in self._heard() if any(map(held.choice.asks_for, options))]
        answers = option_sets(options, sizes)
        used = []
        for held in dict.fromkeys(asking):  # the same choice again is for the next play
            if fitting := [each for each in answers if any(map(held.choice.asks_for, each))]:
                answers = fitting
                # A choice such as `trash Estate` is still needed for the pick that follows.
                word, card, _ = held.choice
                is_spent = not card or (word in ("", "gain") and card.name in options)
                used += [held] if is_spent else []
        self._use(used)
        # An option that is left over was no mere remark, so it waits for the next play.
        if not self.task.repeat:
            self.stated = tuple(h._replace(binding=True) if h in asking else h for h in self.stated)
        if len(answers) == 1:
            return answers[0]
        self.was_stated = False
        if self.spare_actions() < len(self.items):
            answers.sort(key=lambda each: -sum(o.actions for o in each if isinstance(o, Sums)))
        return self.fork("options", answers)

    def decide_gain(self, gain: Gain) -> Card | None:
        heard = self._heard()
        self.last_limit = next((c for c in gain.suggested if c.limit), None)
        for held in sorted(heard, key=lambda held: held.choice.word != "gain"):
            word, card, _ = held.choice
            if card and word in ("", "gain", "exile") and gain.fits(card):
                self._use([held])
                return card
        if gain.optional and self._yes_or_no(heard, "gain", Sums()) is False:
            return None
        first = gain.suggested[:1]
        if first and first[0].limit and not gain.matters:
            return first[0]
        return self.fork("gain", gain.suggested) if gain.suggested[1:] else next(iter(first), None)

    def take_named(self, fits: Filter, *words: str, own: bool = False) -> Card | None:
        """Uses up the first choice that names such a card. With `own`, only the running card's."""
        for held in self._heard():
            word, card, _ = held.choice
            is_heard = not own or held.owner is self.task.card
            if card and is_heard and word in ("", *words) and fits(card):
                self._use([held])
                return card
        return None

    def decide_name(self) -> Card:
        return self.take_named(lambda card: not card.is_landscape, "name") or UNKNOWN

    def decide_way(self, card: Card) -> Card | None:
        if not (self.stated and self.task.intent):
            return None
        way = self.take_named(only("Way"), "play", own=True)
        if way and way.rule.needs_card:
            known = self.stand_in(way.name)
            named = self.take_named((lambda c: c is known) if known else way.rule.goes_with, "play")
            if not known:
                if not named:
                    raise Misplay(Fault.NEEDS_A_CARD, way)
                self.stand_ins += ((way, named),)
        return way

    def decide_fate(self, kind: str) -> Card | None:
        return self.take_named(only(kind), "receive", "gain", "take")

    def decide_amount(self, verb: str) -> int:
        said = [held for held in self._heard() if held.choice.word == verb][:1]
        self._use(said)
        return sum(held.choice.amount for held in said)

    def asked_to(self, verb: str) -> bool:
        for held in self._heard():
            choice, is_own = held.choice, held.owner is self.task.card
            is_meant = choice.card in (None, self.task.cause, self.task.card)
            is_implied = choice.word in ("yes", "") and (is_own or choice.card is self.task.card)
            if is_meant and (choice.says(verb) or is_implied):
                self._use([held])
                return True
        return False

    def requires(self, condition: object) -> bool:
        """The ruling says why the card's choices come to nothing."""
        if not condition:
            self._use([held for held in self.stated if held.owner is self.task.card])
        return super().requires(condition)

    def decide_pick(self, pick: Pick) -> Cards:
        if pick.source == "revealed":
            self._pair_fates_with_cards()
        heard = self._heard()
        if heard and heard[0].choice == Choice("no") and 0 in pick.sizes:
            self._use(heard[:1])
            return ()
        rewards = [held.choice for held in heard if held.choice.word in Sums._fields]
        if (
            any(pick.reward)
            and rewards
            and not any(choice.asks_for(pick.reward) for choice in rewards)
        ):
            return ()  # as for Hamlet's Action, when its Buy was asked for
        stated = self._stated_cards(pick, heard)
        if stated:
            self._use([held for held in heard if held.choice.asks_for(pick.reward)][:1])
        wanted = len(stated) or None
        if not stated and pick.verb != "keep":
            answer = self._yes_or_no(heard, pick.verb, pick.reward)
            wanted = None if answer is None else int(answer or 0 not in pick.sizes)
        return self._complete(pick, [card for card in stated if card is not UNKNOWN], wanted)

    def _pair_fates_with_cards(self) -> None:
        """Reads `Sentry (trash, keep)` as a word for each card, from the top."""
        fates = [
            held for held in self._heard() if held.choice.word in _FATES and not held.choice.card
        ]
        paired = [
            held._replace(choice=held.choice._replace(card=card))
            for held, card in zip(fates, self.revealed, strict=False)
        ]
        self._use(fates[: len(paired)])
        self.stated = (*paired, *self.stated)

    def _stated_cards(self, pick: Pick, heard: list[_Held]) -> list[Card]:
        cards: list[Card] = []
        for held in heard:
            word, card, _ = held.choice
            is_meant = held.choice.says(pick.verb) or (not word and pick.verb != "keep")
            if not card or not is_meant or len(cards) == _most(pick):
                continue
            if card is not UNKNOWN:
                if card.is_landscape or not pick.fits(card):
                    continue
                if not self._find(card, pick, cards.count(card) + 1):
                    if held.binding and (word or pick.source == "hand"):
                        raise Misplay(Fault.NOT_THERE, held.owner, held.choice)
                    continue
            cards.append(card)
            self._use([held])
        return cards

    def _find(self, card: Card, pick: Pick, copies: int) -> bool:
        """Whether the zone has that many. An unseen card may turn out to be the one."""
        zone: Cards = getattr(self, pick.source)
        in_hand = pick.source == "hand"
        is_played_later = (
            self.holds_more if card.is_treasure else not card.has(Tag.TRASHES_ITS_TWIN)
        )
        is_kept = in_hand and is_played_later and pick.verb != "reveal"
        if zone.count(card) >= copies + (self.awaited().count(card) if is_kept else 0):
            return True
        if pick.source in ("discards", "trashed", "supply"):
            return True  # earlier turns are unknown
        if (in_hand and self.holds_more) or UNKNOWN in zone:
            setattr(self, pick.source, (*without(zone, (UNKNOWN,)), card))
            return True
        return zone.count(card) >= copies

    def _complete(self, pick: Pick, stated: list[Card], wanted: int | None) -> Cards:
        """Adds cards until there are enough: spare ones, then unseen ones, then any."""
        others = without(tuple(candidates(self, pick)), stated)
        size = pick.sizes[0] if wanted is None else min(s for s in pick.sizes if s >= wanted)
        missing = size - len(stated)
        if missing and pick.source == "hand":
            spare = others if pick.verb in WELCOME_VERBS else self._spare(others)
            unseen = self._unseen(pick, missing - len(spare), wanted is not None)
            others = spare + unseen + without(others, spare)
        if missing > len(others) and 0 in pick.sizes and not stated:
            missing = 0
        has_more = others or UNKNOWN in getattr(self, pick.source) or self.holds_more
        if wanted is None and has_more and _most(pick) > min(missing, len(others)):
            self.doubt(pick.verb)
        self.was_stated = missing == 0 or pick.verb == "keep"
        if missing == 1 and pick.verb in WELCOME_VERBS and len(set(others)) > 1:
            return (*stated, self.fork("pick", distinct(others)))
        return (*stated, *others[:missing])

    def _spare(self, cards: Cards) -> Cards:
        """Those that the turn can do without."""
        if self.holds_more:
            return tuple([card for card in cards if not (card.is_action or card.is_treasure)])
        return without(cards, (Counter(cards) & Counter(self.awaited())).elements())

    def _unseen(self, pick: Pick, count: int, is_wanted: bool) -> Cards:
        """Finds cards in the unseen part of the hand. Only a "yes" can make them basic cards."""
        guesses = [UNKNOWN, *map(self.cards.__getitem__, _GUESSES if is_wanted else ())]
        card = next(filter(pick.fits, guesses), None)
        if not self.holds_more:
            count = min(count, self.hand.count(UNKNOWN) * (card is not UNKNOWN))
        found = (card,) * count if card else ()
        self.hand = without(self.hand, [UNKNOWN] * len(found) * (card is not UNKNOWN)) + found
        return found


def _says_more_than_a_way(intent: ChainItem | Active | None) -> bool:
    if isinstance(intent, Active):
        return bool(intent.choices)
    plays = intent.choices if intent else ()
    return any(not (c.card and c.card.is_a("Way")) for play in plays for c in play)


def _most(pick: Pick) -> int:
    return max(pick.sizes[0], pick.sizes[-1])
