"""Words a turn: its tree, its total, and what the total leaves out."""

from collections.abc import Iterable, Sequence

from bot.language import N_, _, ngettext
from bot.reply import counted_list
from solvers.dominion.card import Card, Sums
from solvers.dominion.rules import LATER_EFFECT_ONCE, PLAY_OTHER_CARDS, UNMODELLED_REPEATERS
from solvers.dominion.turn import Play, Turn

_LONGEST_CAPTION = 400
_REPEATS = ("", N_("{card} again"), N_("{card} a third time"))


def card_list(cards: Iterable[Card]) -> str:
    return counted_list([card.name for card in cards])


def caption_list(cards: Sequence[Card]) -> str:
    """The cards by name, or only their number where that would fill the screen."""
    names = card_list(cards)
    if len(names) <= _LONGEST_CAPTION:
        return names
    return ngettext("{count} card", "{count} cards", len(cards)).format(count=len(cards))


def tree(plays: Sequence[Play]) -> str:
    """A line a play, under the Throne that made it. Repeats with nothing between share a line."""
    lines = []
    index = 0
    while index < len(plays):
        card, depth, repeat = plays[index]
        times = _plain_repeats(plays, index)
        if repeat:
            label = _(_REPEATS[repeat]).format(card=card.name)
        else:
            label = f"{card.name} x{times}" if times > 1 else card.name
        lines.append("  " * depth + label)
        index += times
    return "\n".join(lines)


def _plain_repeats(plays: Sequence[Play], index: int) -> int:
    """How many plays in a row, from a card's first, are of that card and play nothing."""
    card, depth, repeat = plays[index]
    times = 1
    while (
        not repeat and index + times < len(plays) and plays[index + times] == (card, depth, times)
    ):
        times += 1
    return times


def gains(sums: Sums) -> list[str]:
    """`+2 Cards` and the like, for each sum that is not zero."""
    return [
        amount(field, getattr(sums, field)) for field in Sums._fields[:4] if getattr(sums, field)
    ]


def amount(field: str, count: int) -> str:
    match field:
        case "cards":
            message = ngettext("+{count} Card", "+{count} Cards", count)
        case "actions":
            message = ngettext("+{count} Action", "+{count} Actions", count)
        case "buys":
            message = ngettext("+{count} Buy", "+{count} Buys", count)
        case _:
            message = ngettext("+{count} Coin", "+{count} Coins", count)
    return message.format(count=count)


def total(sums: Sums) -> str:
    listed = ", ".join(gains(sums)) or _("nothing")
    if sums.cost_reduction:
        line = _("Total: {sums}. Cards cost {less} less.")
        return line.format(sums=listed, less=sums.cost_reduction)
    return _("Total: {sums}.").format(sums=listed)


def shortfalls(turn: Turn) -> list[str]:
    """Lines that a player must not miss beside the total."""
    lines = []
    if partly := turn.partly_counted:
        line = ngettext(
            "Partly counted, since it does more than this: {cards}.",
            "Partly counted, since they do more than this: {cards}.",
            len(partly),
        )
        lines.append(line.format(cards=card_list(partly)))
    if turn.refusal:
        lines.append(_("Not played: {cards}.").format(cards=card_list(turn.unplayed)))
    elif turn.unplayed:
        line = _("Not played, for lack of Actions: {cards}.")
        lines.append(line.format(cards=card_list(turn.unplayed)))
    return lines


def refusal(throne: Card, card: Card) -> str:
    if throne.throne and throne.throne.never == "Duration":
        message = _("{throne} can't play {card}, because it is a Duration.")
    else:
        message = _("{throne} can't play {card}, because it is a Reward.")
    return message.format(throne=throne.name, card=card.name)


def turn_notes(turn: Turn) -> list[str]:
    played = list(dict.fromkeys(play.card.name for play in turn.plays))
    notes = [_(note) for name, note in _CARD_NOTES.items() if name in played]
    for group, note in _GROUP_NOTES:
        if names := [name for name in played if name in group]:
            notes.append(_(note).format(cards=", ".join(names)))
    if durations := turn.durations:
        later = ", ".join(f"{card.name} x{times}" for card, times in durations.items())
        notes.append(_("Durations that come again next turn: {cards}.").format(cards=later))
    if turn.actions_left and turn.plays:
        left = ngettext("{count} Action left.", "{count} Actions left.", turn.actions_left)
        notes.append(left.format(count=turn.actions_left))
    return notes


_CARD_NOTES = {
    "Champion": N_("Champion adds an Action to every later play."),
    "Conspirator": N_("Conspirator adds a Card and an Action from the turn's third play on."),
    "Crossroads": N_("Crossroads gives its Actions only the first time."),
    "Snowy Village": N_("After Snowy Village, further Actions are lost."),
}
_GROUP_NOTES = (
    (UNMODELLED_REPEATERS, N_("The repeats from these are not modelled: {cards}.")),
    (PLAY_OTHER_CARDS, N_("These can play other cards, which are not counted: {cards}.")),
    (LATER_EFFECT_ONCE, N_("These normally pay off once, however often played: {cards}.")),
)
