"""Finds the last whole turn in a log, and its own player's lines."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.commands.dominion.grammar import logs as roles
from bot.commands.dominion.grammar.cards import CARD, ENTRY, LANDSCAPE
from bot.commands.dominion.interpret.cards import MOST_CARDS, card_of, check_card_count
from bot.commands.dominion.questions.turns import PastedTurn
from bot.language import _
from bot.reading import Found, Reading
from bot.reading.lists import COUNT
from bot.reply import Mistake
from solvers.dominion.chain.logs import PURCHASES, LogLine, LogVerb, is_whole
from solvers.dominion.engine.card import UNKNOWN, Card

_OWNERS_ONLY = LogVerb.STARTS, LogVerb.PLAYS, *PURCHASES


class _Turn(NamedTuple):
    number: int | None
    lines: list[list[Found]]


def pasted_turn(reading: Reading) -> PastedTurn:
    turns = [_Turn(None, [])]
    for item in reading.found:
        if item.role is roles.TURN:
            turns.append(_Turn(item.value, []))
        elif item.role is roles.OPENING:
            turns[-1].lines.append([item])
        elif turns[-1].lines:
            turns[-1].lines[-1].append(item)
        item.take()  # the rest of a log is other turns and other players
    if not (turns := [turn for turn in turns if turn.lines]):
        raise Mistake(_("That log has no lines after its heading."))
    chosen = PastedTurn(tuple(_own_lines(turns[-1], reading)), turns[-1].number)
    if len(turns) > 1 and turns[-2].number is not None and not is_whole(chosen.lines):
        chosen = PastedTurn(tuple(_own_lines(turns[-2], reading)), turns[-2].number)
    check_card_count(sum(len(line.cards) for line in chosen.lines), 10 * MOST_CARDS)
    return chosen


def _own_lines(turn: _Turn, reading: Reading) -> Iterator[LogLine]:
    openings = [line[0].value for line in turn.lines]
    owner = next((each for each in openings if each.verb in _OWNERS_ONLY), openings[0]).player
    for line in map(reading.part, turn.lines):
        player, verb, amount = line.found[0].value
        if player != owner or verb is None:
            continue
        if line.has(roles.UNKNOWN_WORD) and verb in (LogVerb.PLAYS, *PURCHASES):
            message = _("I don't know a card called {text}.")
            raise Mistake(message.format(text=line.quote(roles.UNKNOWN_WORD)))
        sources = _named(line.side(roles.SOURCE))
        amount += sum(line.all(roles.COINS_SHOWN))
        cards = [UNKNOWN] * sum(line.all(roles.HIDDEN))
        for entry in line.each(ENTRY):
            cards += _named(entry) * (entry.one(COUNT) or 1)
        check_card_count(len(cards), MOST_CARDS)
        if verb is LogVerb.USES_WAY:
            sources, cards = cards, []
        yield LogLine(verb, tuple(cards), amount, sources[0] if sources else None)


def _named(part: Reading) -> list[Card]:
    return [card_of(item) for item in part.found if item.role in (CARD, LANDSCAPE)]
