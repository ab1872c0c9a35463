"""Cuts an /odds question into clauses: lists of cards and numbers, with the words before each."""

from dataclasses import dataclass, field

from bot.commands.dominion.grammar import odds_roles as roles
from bot.commands.dominion.grammar.cards import CARD, ENTRY, SPELT_OUT
from bot.commands.dominion.grammar.odds_roles import Bound, Cue, Join, Topic
from bot.commands.dominion.interpret.cards import is_uncounted_plural
from bot.reading import Found, Reading
from bot.reading.lists import COUNT
from solvers.dominion.engine.card import Card
from solvers.dominion.engine.turn import HAND_SIZE
from solvers.dominion.odds.kinds import is_starting_card

GETTING = Cue.CHANCE, Cue.CHANCE_OF, Cue.GET, Cue.HIT  # by drawing or by buying
HOPING = *GETTING, Cue.DRAW
COMPARING = Cue.VERSUS, Cue.AGAINST, Cue.THEIRS
PRIZES = "Province", "Colony"  # nobody hopes to draw them
_ATTACKING = Cue.ATTACKED, Cue.AFTER, Cue.AGAINST
_BEFORE_A_SHORT_LIST = Cue.CHANCE_OF, Cue.GET, Cue.HIT, Cue.DRAW, Cue.BUY, Cue.PLAY, *_ATTACKING
_ENDS_A_DENIAL = Join.COMMA, Cue.CHANCE, Cue.CHANCE_OF, Topic.COLLIDE
_NEEDS_A_LIST = Cue.MINUS, Cue.VERSUS, Cue.AGAINST, Cue.ATTACKED


@dataclass(eq=False)
class Entry:
    card: Card
    count: int | None = None
    join: Join | None = None  # with the entry before it
    words: Reading = field(default_factory=lambda: Reading([]))
    has_plus: bool = False

    @property
    def is_plural(self) -> bool:
        return self.count is None and is_uncounted_plural(self.words)

    @property
    def is_a_kind(self) -> bool:
        """Whether it is `a Treasure` or the like, with no count."""
        return self.count is None and self.words.has(roles.KIND)


@dataclass(eq=False)
class Clause:
    """A list of cards, or else a number. A bound or a denial is taken only where it is used."""

    cue: Cue | None = None
    cue_word: Found | None = None  # of a cue that is taken only by the list that it leads to
    bound: Found | None = None  # a Bound, or the number at which a range begins
    denial: Found | None = None
    join: Join | None = None  # with what stands before it
    has_plus: bool = False
    entries: list[Entry] = field(default_factory=list)
    starts: list[bool] = field(default_factory=list)  # each START role in the list
    number: int = 0
    amount: Reading | None = None  # the words of the number
    then: object = None  # the value of the next word that has a role

    @property
    def size(self) -> int:
        return sum(entry.count or 1 for entry in self.entries)

    @property
    def kinds(self) -> set[Card]:
        return {entry.card for entry in self.entries}

    @property
    def card(self) -> Card | None:
        """Where it is just one card."""
        return self.entries[0].card if self.size == 1 and not self.starts else None

    @property
    def is_counted(self) -> bool:
        return any(entry.count for entry in self.entries)

    @property
    def is_whole(self) -> bool:
        """Whether it is too much for a hand, and so a deck."""
        return bool(self.starts) or self.size > HAND_SIZE

    @property
    def is_basic(self) -> bool:
        return all(map(is_starting_card, self.kinds))

    @property
    def is_coins(self) -> bool:
        return bool(self.amount and self.amount.has(roles.COINS, roles.POTIONS))

    def joins_with(self, join: Join) -> bool:
        return any(entry.join is join for entry in self.entries[1:])

    def take_bound(self, *bounds: Bound) -> bool:
        return bool(self.bound and self.bound.value in bounds and self.bound.take())

    def take_denial(self) -> bool:
        return bool(self.denial and self.denial.take())

    def take_span(self, count: int) -> tuple[int, int | None]:
        """The least and the most that its bound allows."""
        match self.bound and self.bound.take():
            case int(start):
                return min(start, count), max(start, count)
            case Bound.EXACTLY | Bound.ONLY:
                return count, count
            case Bound.OVER:
                return count + 1, None
            case Bound.AT_MOST:
                return 0, count
            case Bound.UNDER:
                return 0, max(0, count - 1)
        return count, None if count else 0


def clauses_in(reading: Reading) -> tuple[list[Clause], Clause]:
    """Also the ending: the words that lead to nothing, as in `chance that they do not meet`."""
    clauses: list[Clause] = []
    new = Clause()
    last = None  # the clause right before, until a word parts it from what follows
    stray_denial = None  # it led to no card or number, so it denies the whole question
    for found, group in _words_and_groups(reading):
        if found.role and clauses and clauses[-1].then is None:
            clauses[-1].then = Cue.DRAW if _is_drawn_by(clauses[-1].card, found) else found.value
        if group:
            _fill(new, group)
            if last and _continues(last, new):
                last.entries += new.entries
                last.starts += new.starts
                last.then = None
            else:
                new.cue = new.cue or (_shared_cue(last, new) if last else None)
                clauses.append(new)
            if new.cue in HOPING:  # the stray denial was about something else
                stray_denial = None
            new, last = Clause(), clauses[-1]
            continue
        if found.value is Join.COMMA:
            _hand_back_bound(new, last)
        if new.denial and found.value in _ENDS_A_DENIAL:
            stray_denial, new.denial, last = new.denial, None, None
        _add_word(new, found)
        if found.role not in (roles.NOT, roles.BOUND, roles.JOIN, roles.PLUS):
            last = None
    _hand_back_bound(new, last)
    new.denial = new.denial or stray_denial
    return [each for each in clauses if each.entries or each.starts or each.amount], new


def _words_and_groups(reading: Reading) -> list[tuple[Found, Reading | None]]:
    """Each word. Cards and numbers come whole, as the group that they open."""
    groups = reading.each(ENTRY) + reading.each(roles.AMOUNT)
    opened_by = {id(group.found[0]): group for group in groups}
    return [
        (found, opened_by.get(id(found)))
        for found in reading.outside(roles.WANT).found
        if id(found) in opened_by or not found.groups
    ]


def _is_drawn_by(card: Card | None, found: Found) -> bool:
    """Whether the word is the number of cards that this one draws, as in `Smithy draws 3`."""
    counts = (card.bonus.cards % HAND_SIZE, card.reveals) if card else ()
    return found.role is roles.DRAWN and found.value in counts


def _hand_back_bound(new: Clause, last: Clause | None) -> None:
    """A bound that ends a clause is about what stands before it, as in `one at least`."""
    if last and not last.bound:
        last.bound, new.bound = new.bound, None


def _add_word(new: Clause, found: Found) -> None:
    if new.cue is Cue.IN or (found.value is Join.COMMA and new.cue in HOPING):
        new.cue = None
    if found.role in (roles.JOIN, roles.PLUS):
        new.join, new.has_plus = found.take(), found.role is roles.PLUS
    elif found.role is roles.NOT:
        new.denial = found
    elif found.role is roles.BOUND:
        new.bound = found
    elif found.value in _NEEDS_A_LIST:
        new.cue, new.cue_word = found.value, found
    elif found.role is roles.CUE or found.value in (Topic.OPENING, Topic.AT_START):
        cue = found.take() if found.role is roles.CUE else Cue.ADD
        if cue is Cue.HAVE and new.cue in GETTING:  # as in `the chance that I have one`
            new.cue = Cue.GET
        elif new.cue not in COMPARING or cue in (*HOPING, Cue.BUY, Cue.IN):
            new.cue = cue


def _fill(new: Clause, group: Reading) -> None:
    new.bound = next((f for f in group.found if f.role in (roles.BOUND, roles.FROM)), new.bound)
    if group.has(roles.COINS, roles.NUMBER):
        new.amount, new.number = group, group.one(roles.COINS) or group.one(roles.NUMBER) or 0
        return
    count = group.one(roles.TIMES) or group.one(roles.SPELT_COUNT) or group.one(COUNT)
    cards = group.one(SPELT_OUT) or group.all(CARD) + group.all(roles.KIND)
    new.entries = [Entry(card, count, new.join, group, new.has_plus) for card in cards]
    new.starts = group.all(roles.START)
    if new.cue_word and new.cue_word.value is new.cue:
        new.cue_word.take()


def _continues(last: Clause, new: Clause) -> bool:
    """Whether the cards belong to the list that stands right before them."""
    if last.amount or new.amount or new.bound or new.denial:
        return False
    if last.bound or last.denial:
        return new.join in (Join.AND, Join.OR, Join.SLASH)
    if last.joins_with(Join.SLASH) and not new.is_counted:  # an opening may have ended
        return new.join is Join.SLASH
    if not last.entries and new.is_basic:  # a hand may follow `starting deck`
        return bool(new.join or new.starts)
    is_asked = last.cue in _BEFORE_A_SHORT_LIST or all(each.is_a_kind for each in last.entries)
    is_short = is_asked and last.entries and not last.is_counted
    begins_a_deck = is_short and (new.is_counted or new.starts)
    return new.join is Join.AND or not (begins_a_deck or new.join is Join.OR)


def _shared_cue(last: Clause, new: Clause) -> Cue | None:
    """One cue serves for `chance of 5, 6 or 8`, and for `draw a Village and no Smithy`."""
    if new.amount:
        is_tied = bool(last.amount)
    elif last.amount:
        is_tied = new.join is Join.AND
    else:
        is_tied = new.join is not Join.COMMA and bool(new.join or new.bound or new.denial)
    return last.cue if is_tied and last.cue not in (Cue.IN, *COMPARING) else None
