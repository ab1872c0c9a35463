"""Words a score, and each card's share of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.commands.dominion.questions.entries import Holding, Score, Side
from bot.language import N_, _
from bot.reply import Mistake, Reply, answered
from solvers.dominion.reference.scores import ImpossibleTally, MissingTally, Share, Tally, shares

# A player can give these counts in words.
_STATED = {
    Tally.CARDS: N_("{count} cards"),
    Tally.ACTIONS: N_("{count} Action cards"),
    Tally.NAMES: N_("{count} different cards"),
    Tally.VICTORY_CARDS: N_("{count} Victory cards"),
    Tally.VICTORY_NAMES: N_("{count} different Victory cards"),
    Tally.CASTLES: N_("{count} Castles"),
    Tally.COPPERS: N_("{count} Coppers"),
    Tally.SILVERS: N_("{count} Silvers"),
    Tally.GOLDS: N_("{count} Golds"),
    Tally.ESTATES: N_("{count} Estates"),
    Tally.DUCHIES: N_("{count} Duchies"),
    Tally.ON_THE_MAT: N_("{count} on the Tavern mat"),
}
_TALLIES = _STATED | {
    Tally.TREASURES_LED: N_("the most copies of {count} Treasures"),
    Tally.SILVERS_AND_GOLDS: N_("{count} Silvers and Golds"),
    Tally.TREASURE_SETS: N_("{count} sets of Copper, Silver and Gold"),
    Tally.SINGLE_COPIES: N_("{count} single copies"),
    Tally.ACTION_TRIPLES: N_("{count} Actions owned three times"),
    Tally.SECOND_ACTION: N_("{count} of the second commonest Action"),
}
_MISSING = {
    **dict.fromkeys(_TALLIES, N_("To score {card}, I need your whole deck, with its Coppers.")),
    **dict.fromkeys(
        _STATED, N_("To score {card}, I need one more count. Add it, as in `with {example}`.")
    ),
    Tally.TREASURES_LED: N_("To score {card}, I need each player's Treasures."),
    Tally.OUTSIDE: N_("{card} depends on more than your cards. Give its points as VP tokens."),
}
_TITLES = {Side.OWN: N_("You"), Side.OPPONENT: N_("Opponent")}
_WINS = {
    Side.OWN: N_("**You win** by {points}."),
    Side.OPPONENT: N_("**Your opponent wins** by {points}."),
}


class _Sheet(NamedTuple):
    """One player's score."""

    player: Side | str
    shares: list[Share]
    tokens: int

    @property
    def total(self) -> int:
        return self.tokens + sum(share.points for share in self.shares)

    @property
    def title(self) -> str:
        return self.player if isinstance(self.player, str) else _(_TITLES[self.player])

    def table(self) -> str:
        rows = [
            (card.name if card.is_landscape else f"{copies}x {card.name}", points)
            for card, copies, points, *_counted in self.shares
        ]
        if self.tokens or not rows:
            rows.append((_("VP tokens"), self.tokens))
        width = max(len(title) for title, _points in rows)
        return "\n".join(f"{title:{width}} {points:4}" for title, points in rows)


def score(question: Score) -> Reply:
    holdings = question.own, *question.others
    sheets = [_sheet(holding, holdings) for holding in holdings]
    reply = _compared(sheets) if question.others else _alone(question, sheets[0])
    reply.notes = list(dict.fromkeys(note for sheet in sheets for note in _formulas(sheet)))
    return reply


def _alone(question: Score, sheet: _Sheet) -> Reply:
    caption, points, lines = _("Score:"), sheet.total, []
    if one := next((share for share in sheet.shares if share.card is question.one_of), None):
        caption, points = _("Each {card}:").format(card=one.card.name), one.each
        lines = [_("Total: {points} VP").format(points=sheet.total)]
    if question.claim is not None:
        caption = answered(points == question.claim, caption)
    return Reply(caption, [f"{points} VP", sheet.table()], lines)


def _compared(sheets: Sequence[_Sheet]) -> Reply:
    best, second, *_rest = sorted(sheets, key=lambda sheet: -sheet.total)
    if all(share.card.is_landscape for sheet in sheets for share in sheet.shares):
        caption = _("Score:")  # the Victory cards are yet to be counted
    elif best.total == second.total:
        caption = _("**A tie.** Whoever had fewer turns wins; with equal turns, you share the win.")
    elif isinstance(best.player, Side):
        caption = _(_WINS[best.player])
    else:
        caption = _("**{player} wins** by {points}.")
    summary = "\n".join(f"{sheet.total} VP {sheet.title}" for sheet in sheets)
    if len(sheets) == 2:
        summary = _("{own} VP to {other} VP").format(own=sheets[0].total, other=sheets[1].total)
    blocks = [summary, *(f"{sheet.title}\n{sheet.table()}" for sheet in sheets)]
    return Reply(caption.format(player=best.title, points=best.total - second.total), blocks)


def _sheet(holding: Holding, everyone: Sequence[Holding]) -> _Sheet:
    owned = dict(sorted(holding.cards, key=lambda pair: (-pair[0].points, pair[0].name)))
    stated, decks = dict(holding.stated), [dict(each.cards) for each in everyone]
    try:
        return _Sheet(holding.player, shares(owned, stated, decks), holding.tokens)
    except ImpossibleTally as fault:
        said = _(_TALLIES[fault.tally]).format(count=stated[fault.tally])
        raise Mistake(_("The cards you listed can't be {count}.").format(count=said)) from None
    except MissingTally as fault:
        example = _STATED.get(fault.tally, "").format(count=30 if fault.tally is Tally.CARDS else 6)
        message = _(_MISSING[fault.tally]).format(card=fault.card.name, example=example)
        raise Mistake(message) from None


def _formulas(sheet: _Sheet) -> Iterator[str]:
    for share in sheet.shares:
        if share.tally:
            counted = _(_TALLIES[share.tally]).format(count=share.counted)
            if share.copies > 1 and share.tally is not Tally.ON_THE_MAT:
                message, points = _("{card}: {points} VP each, for {counted}."), share.each
            else:
                message, points = _("{card}: {points} VP, for {counted}."), share.points
            yield message.format(card=share.card.name, points=points, counted=counted)
