"""Makes the question of a score from a list of cards and counts."""

from collections import Counter
from dataclasses import replace

from bot.commands.dominion.grammar import scores as roles
from bot.commands.dominion.questions.entries import Holding, Score, Side
from bot.language import _
from bot.reading import Fit, Found, Reading
from bot.reading.lists import COUNT
from bot.reply import Mistake
from solvers.dominion.engine.card import Card
from solvers.dominion.reference.scores import FORMULAS, Tally, earns_tokens, scores
from solvers.dominion.reference.supply import PLAYERS

_LARGEST_COUNT = 999


def score(reading: Reading) -> Score | None:
    cards = reading.all(roles.OWNED)
    is_asked = reading.says(roles.ASKS_SCORE) or reading.has(roles.CLAIMED)
    has_formula = any(card.name in FORMULAS for card in cards) and reading.has(roles.TALLY, COUNT)
    is_meant = any(map(scores, cards)) if is_asked or has_formula else all(map(scores, cards))
    is_a_sum = len(cards) > 1 or (cards and reading.has(COUNT, roles.TALLY, roles.CLAIMED))
    # What Monument or Goons gives depends on the turn, which is /dominion's to play.
    is_a_turn = any(map(earns_tokens, cards)) and not reading.has(roles.TOKENS)
    if is_a_turn or not (is_meant and is_a_sum):
        return None
    is_green = len({*cards}) > 1 and all(scores(card) and not card.is_playable for card in cards)
    is_clear = is_asked or reading.has(roles.TALLY) or (is_green and reading.has(COUNT))
    reading.fit = Fit.CLEAR if is_clear else Fit.PLAUSIBLE
    # A Landmark scores for every player, wherever in the text it was named.
    landmarks = [card for card in cards if card.is_a("Landmark")]
    parts = _players(reading, landmarks) or {Side.OWN: reading}
    own, *others = (_holding(part, player, landmarks) for player, part in parts.items())
    if others:
        return Score(own, tuple(others))
    if reading.has(roles.PLAYER):
        return None  # with nobody to compare, the name may be any word
    return Score(
        replace(own, player=Side.OWN), (), _single_copy(reading), reading.one(roles.CLAIMED)
    )


def _players(reading: Reading, landmarks: list[Card]) -> dict[Side | str, Reading]:
    """What each has: the asker first, then an opponent or those who are named."""
    parts: dict[Side | str, list[Found]] = {Side.OWN: []}
    player: Side | str = Side.OWN
    for item in reading.found:
        if item.role in (roles.SIDE, roles.PLAYER):
            before, player = player, item.take()
            if parts.get(player) and {before, player} != {Side.OWN}:
                raise Mistake(_("Give each player's cards once, after their name: `Sam: 3 Duchy`."))
        elif item.groups or item.role is roles.TOKENS:
            parts.setdefault(player, []).append(item)
    held = {
        who: reading.part(part)
        for who, part in parts.items()
        if any(item.role and item.value not in landmarks for item in part)
    }
    if len(held) > max(PLAYERS):
        raise Mistake(_("Dominion is for 2 to 6 players."))
    return held


def _holding(reading: Reading, player: Side | str, landmarks: list[Card]) -> Holding:
    owned: Counter[Card] = Counter()
    stated: dict[Tally, int] = {}
    items, tokens = reading.each(roles.ITEM), reading.all(roles.TOKENS)
    if max(*reading.all(COUNT), *reading.all(roles.AMOUNT), sum(tokens), 0) > _LARGEST_COUNT:
        raise Mistake(_("A count can be {limit} at most.").format(limit=_LARGEST_COUNT))
    counted = {item.one(roles.OWNED) for item in items if item.has(COUNT)}
    for item in items:
        card, tally, amount = item.one(roles.OWNED), item.one(roles.TALLY), item.one(roles.AMOUNT)
        if card and item.has(COUNT):
            owned[card] += item.one(COUNT) or 0
        elif card and card not in counted:  # `2 Gardens, what are the Gardens worth` has two
            owned[card] += 1
        elif tally and stated.setdefault(tally, amount or 0) != amount:
            raise Mistake(_("{text} contradicts an earlier count.").format(text=item.quote()))
    cards = {**owned, **dict.fromkeys(landmarks, 1)}
    return Holding(frozenset(cards.items()), frozenset(stated.items()), sum(tokens), player)


def _single_copy(reading: Reading) -> Card | None:
    """The card of `what is a Duke worth with 5 Duchies`, where the Duchies' own points aren't."""
    scoring = list(filter(scores, reading.all(roles.OWNED)))
    formulas = {card for card in scoring if card.name in FORMULAS}
    if len(formulas) != 1:
        return None
    (card,) = formulas
    has_a_count = any(
        it.has(COUNT) for it in reading.each(roles.ITEM) if it.one(roles.OWNED) is card
    )
    is_subject = len(scoring) == 2 and not (has_a_count or reading.has(roles.TOKENS))
    counts_the_other = FORMULAS[card.name].tally in (Tally.DUCHIES, Tally.ESTATES)
    return card if reading.says(roles.EACH) or (is_subject and counts_the_other) else None
