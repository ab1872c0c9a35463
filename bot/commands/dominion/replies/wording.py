"""Words a turn's parts: cards, amounts, choices and the tree of plays."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, starmap

from bot.language import N_, _, ngettext
from bot.reply import counted_list
from solvers.dominion.chain.items import ChainItem, Choice
from solvers.dominion.engine.active import Active
from solvers.dominion.engine.card import UNKNOWN, UNNAMED_ACTION, Card, Cost, Sums
from solvers.dominion.engine.log import Bought, Play
from solvers.dominion.played import PlayedTurn, Tokens

_LONGEST_CAPTION = 400
_LIMITS = {
    "up to": N_("{cards} costing up to {cost}"),
    "under": N_("{cards} costing less than {cost}"),
    "exactly": N_("{cards} costing exactly {cost}"),
    "any": N_("{cards} of your choice"),
}
_AMOUNTS: dict[str, Callable[[int], str]] = {
    "cards": lambda count: ngettext("+{count} Card", "+{count} Cards", count),
    "actions": lambda count: ngettext("+{count} Action", "+{count} Actions", count),
    "buys": lambda count: ngettext("+{count} Buy", "+{count} Buys", count),
    "coins": lambda count: ngettext("+{count} Coin", "+{count} Coins", count),
    "villagers": lambda count: ngettext("+{count} Villager", "+{count} Villagers", count),
    "potions": lambda count: ngettext("+{count} Potion", "+{count} Potions", count),
    "coffers": lambda _count: _("+{count} Coffers"),
    "points": lambda _count: _("+{count} VP"),
    "debt": lambda _count: _("+{count} Debt"),
}
# What was done with a card, or chosen.
_VERBS = {
    "trash": N_("trash"),
    "discard": N_("discard"),
    "gain": N_("gain"),
    "reveal": N_("reveal"),
    "name": N_("name"),
    "play": N_("play"),
    "take": N_("take"),
    "keep": N_("put back"),
    "top": N_("onto the deck"),
    "bottom": N_("under the deck"),
    "aside": N_("set aside"),
    "skip": N_("skip Actions"),
    "exile": N_("exile"),
    "pass": N_("pass"),
    "return": N_("return"),
    "later": N_("next turn"),
    "again": N_("play again"),
    "free": N_("at the start of the turn"),
    "fill": N_("draw to 6"),
    "call": N_("call"),
    "receive": N_("receive"),
    "exchange": N_("exchange"),
    "cycle": N_("discard the deck"),
}
_SAME_VERBS = {
    **dict.fromkeys(("island", "postpone", "spend", "tavern"), "aside"),
    "replay": "again",
    "itself": "trash",
    "put": "return",
}
_REPEATS = N_("{card} again"), N_("{card} a third time")


def copies(card: Card, count: int = 1) -> str:
    """`2x Smithy`, `2 unknown cards` or `2 cards costing up to 5`"""
    if card.name != UNKNOWN.name:
        return card.name if count == 1 else f"{count}x {card.name}"
    if not card.limit:
        return ngettext("{count} unknown card", "{count} unknown cards", count).format(count=count)
    cards = ngettext("{count} card", "{count} cards", count).format(count=count)
    cards += f" ({card.types[0]})" if card.types else ""
    return _(_LIMITS[card.limit]).format(cards=cards, cost=price(card.cost))


def price(cost: Cost) -> str:
    """`4`, `3P` with a Potion, or `0 + 8D` with Debt"""
    coins = f"{cost.coins}{'P' * cost.potions}"
    return f"{coins} + {cost.debt}D" if cost.debt else coins


def card_list(cards: Iterable[Card]) -> str:
    """In their order, as `Village, 2x Smithy, Village`."""
    return ", ".join([copies(card, len(list(run))) for card, run in groupby(cards)])


def pile(cards: Iterable[Card]) -> str:
    """By name, as `2x Copper, Estate`."""
    counts = Counter(cards)
    by_name = sorted(counts, key=lambda card: (card.name == UNKNOWN.name, card.name))
    return ", ".join([copies(card, counts[card]) for card in by_name])


def caption_list(names: Sequence[str]) -> str:
    """The names, or only their number where that would fill the screen."""
    if len(listed := counted_list(names)) <= _LONGEST_CAPTION:
        return listed
    return ngettext("{count} card", "{count} cards", len(names)).format(count=len(names))


def amount(field: str, count: int) -> str:
    """`+2 Coins`, or `+2` where the player gave no unit."""
    return _AMOUNTS[field](count).format(count=count) if field in _AMOUNTS else f"+{count}"


def so_many(field: str, count: int) -> str:
    """`2 Coins`"""
    return amount(field, count).lstrip("+")


def gains(sums: Sums | Tokens) -> list[str]:
    """`+2 Cards` and the like, for each sum that is not zero."""
    return [amount(unit, n) for unit, n in sums._asdict().items() if n and unit in _AMOUNTS]


def verb(word: str) -> str:
    word = _SAME_VERBS.get(word, word)
    return _(_VERBS[word]) if word in _VERBS else word


def wish(said: Choice) -> str:
    if said.amount:
        is_a_bonus = said.word in _AMOUNTS or said.word == "now"
        return amount(said.word, said.amount) if is_a_bonus else f"{said.word} {said.amount}"
    return f"{verb(said.word)} {copies(said.card) if said.card else ''}".strip()


def chain_item(item: ChainItem) -> str:
    """The card with its choices as they were read: `Remodel (Estate, gain Silver)`."""
    name = _buy(item.card) if item.is_buy else item.card.name
    return f"{name} ({' / '.join(map(_choice, item.choices))})" if item.choices else name


def _buy(card: Card) -> str:
    return _("buy {card}").format(card=_("a card") if card is UNKNOWN else card.name)


def active(entry: Active) -> str:
    """`Lost Arts on Smithy`, `Wharf from last turn`"""
    card, on, throne, chosen, is_opponents = entry
    name = " ".join([each.name for each in (throne, card) if each])
    if chosen:
        name += f" ({_choice(chosen)})"
    if card is UNNAMED_ACTION:
        return _("Action in play")
    if is_opponents:
        return _("an opponent's {card}").format(card=name)
    if on and card.is_a("Trait"):
        return f"{name} {on.name}"
    if on and card.is_a("Event"):
        return _("{token} on {pile}").format(token=name, pile=on.name)
    name += f" ({on.name})" if on else ""
    if card.is_a("Duration"):
        return _("{card} from an earlier turn").format(card=name)
    return (
        name if card.is_landscape or card.is_a("Reserve") else _("{card} in play").format(card=name)
    )


def _choice(wishes: Sequence[Choice]) -> str:
    parts = []
    for (word, has_card), run in groupby(wishes, lambda said: (said.word, bool(said.card))):
        if has_card:
            cards = card_list(said.card for said in run if said.card)
            parts.append(f"{verb(word)} {cards}".strip())
        else:
            parts += map(wish, run)
    return ", ".join(parts) or "-"


def choices(turn: PlayedTurn) -> list[str]:
    """What was chosen for the player, less what `Trashed:` and `Gained:` make plain."""
    movers = Counter(word for word, _card in {(c.verb, c.card) for c in turn.choices})
    by_card: dict[Card, list[str]] = {}
    for card, word, taken in turn.choices:
        is_plain = word in ("trash", "gain") and movers[word] == 1
        if not is_plain and set(taken) != {UNKNOWN} and word != "play":
            by_card.setdefault(card, []).append(_taken(card, word, taken))
    return [
        f"{card.name} ({counted_list(made).replace('x +', '× +')})"
        for card, made in by_card.items()
    ]


def _taken(card: Card, word: str, taken: Sequence[Card | Sums | str]) -> str:
    if word == "choose":
        return " ".join(" ".join(gains(o)) if isinstance(o, Sums) else verb(str(o)) for o in taken)
    is_itself = list(taken) == [card] and word not in ("discard", "reveal", "gain")
    cards = [each for each in taken if isinstance(each, Card) and not is_itself]
    return f"{verb(word)} {card_list(cards)}".strip()


def tree(turn: PlayedTurn, *, with_treasures: bool = False) -> str:
    """A line a play, under the card that made it. Repeats with nothing between share a line."""
    rows: list[tuple[Play | Bought, int]] = []  # with how many plays each stands for
    for step in turn.timeline if with_treasures else turn.plays:
        first = rows[-1][0] if rows else None
        if isinstance(step, Play) and step.repeat and first == step._replace(repeat=0):
            rows[-1] = rows[-1][0], rows[-1][1] + 1
        else:
            rows.append((step, 1))
    lines: list[str] = []
    for is_counted, run in groupby(rows, lambda row: _is_counted(row[0])):
        labels = starmap(_label, run)
        lines += [counted_list(same) for _text, same in groupby(labels)] if is_counted else labels
    return "\n".join(lines)


def _is_counted(step: Play | Bought) -> bool:
    return (
        isinstance(step, Play)
        and step.card.is_simple_treasure
        and not (step.depth or step.card.is_action)
    )


def _label(step: Play | Bought, times: int) -> str:
    if isinstance(step, Bought):
        return _buy(step.card)
    indent, name = "  " * max(step.depth, 0), step.card.name
    if step.repeat:
        name = _(_REPEATS[step.repeat == 2]).format(card=name)
    if times > 1:
        name += f" x{times}"
    if step.way:
        return f"{indent}{name}\n{indent} ({step.way.name})"
    return indent + name
