"""The /odds replies that play the turn out: the chances of Coins, and of drawing the whole deck."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from bot.asking.kinds import Slow
from bot.commands.dominion.questions import odds
from bot.commands.dominion.questions.odds import CoinOdds, Deck, Relation, Total, Turns, TurnStart
from bot.commands.dominion.replies import odds_wording as wording
from bot.commands.dominion.replies.odds_wording import percent, side_by_side
from bot.commands.dominion.replies.report import partly_counted
from bot.commands.dominion.replies.wording import caption_list, card_list
from bot.language import N_, _
from bot.reply import Attachment, Reply
from solvers.dominion.engine.card import distinct
from solvers.dominion.engine.turn import HAND_SIZE
from solvers.dominion.odds import Odds, Totals, draws, odds_of, quick_odds, starting_deck
from solvers.dominion.odds.kinds import OTHER_CARD
from solvers.dominion.odds.scenario import Scenario, blocks_attacks, discards_to

_ALWAYS_SHOWN, _EACH_TOTAL_UP_TO, _THEN_EVERY = 5, 24, 4
_HEADINGS = {
    Turns.ONE: N_("{decks}: the chance of at least so many Coins in a turn"),
    Turns.EITHER: N_("{decks}: the chance of at least so many Coins on {turns}"),
    Turns.BOTH: N_("{decks}: the chance of at least so many Coins on both turns"),
    Turns.SECOND: N_("{decks}: the chance of at least so many Coins on turn 4"),
}
_ANSWERS = {
    Relation.AT_LEAST: N_("At least {coins}: **{chance}**."),
    Relation.EXACTLY: N_("Exactly {coins}: **{chance}**."),
    Relation.UNDER: N_("Under {coins}: **{chance}**."),
}


def coin_odds(question: CoinOdds) -> Reply | Slow:
    if question.turns is Turns.BOTH and any(t.relation is Relation.UNDER for t in question.totals):
        question = replace(question, turns=Turns.EITHER)  # under on both is reaching it on neither
    turns = 1 if question.turns is Turns.ONE else 2
    scenarios = [
        replace(each, turns=turns, potions=question.potions, to_buy=question.to_buy)
        for each in _scenarios(question.decks, question.start)
    ]
    return _solved(scenarios, lambda results: _coins(question, results))


def whole_deck_odds(question: odds.WholeDeckOdds) -> Reply | Slow:
    def reply(results: list[Odds]) -> Reply:
        heading = _("{decks}: the chance of drawing the whole deck in a turn")
        if question.denied:
            heading = _("{decks}: the chance of **not** drawing the whole deck in a turn")
        heading = heading.format(decks=wording.deck_labels(question.decks))
        chances = (1 - each.chance(0) if question.denied else each.chance(0) for each in results)
        return Reply(
            "\n".join([heading, *_start(question.start), *_sampled(results, question.denied)]),
            ["  ".join(map(percent, chances))],
            list(_doubts(question.decks, results)),
            [_("Playing for that, until nothing is left in the deck or the discard pile.")],
        )

    scenarios = _scenarios(question.decks, question.start)
    return _solved([replace(each, whole_deck=True) for each in scenarios], reply)


def _scenarios(decks: Sequence[Deck], start: TurnStart) -> Iterator[Scenario]:
    size, coins = start.hand_size or (0 if start.hand else HAND_SIZE), start.coins + start.coffers
    for deck in decks:
        yield Scenario(deck.cards, hand_size=size, hand=start.hand, coins=coins).attacked_by(
            start.attack
        )


def _solved(scenarios: list[Scenario], reply: Callable[[list[Odds]], Reply]) -> Reply | Slow:
    known: list[Odds] = []
    while len(known) < len(scenarios) and (result := quick_odds(scenarios[len(known)])):
        known.append(result)
    if not (left := scenarios[len(known) :]):
        return reply(known)
    return Slow(lambda: reply(known + [odds_of(scenario, len(left)) for scenario in left]))


def _coins(question: CoinOdds, results: list[Odds]) -> Reply:
    from bot.commands.dominion.pictures.odds import bar_chart

    decks, turns = question.decks, question.turns
    columns = [
        {Turns.BOTH: each.on_both, Turns.SECOND: each.on_second}.get(turns, each.at_least)
        for each in results
    ]
    rows = {
        f"${total}{'P' * question.potions}+": [column.chance(total) for column in columns]
        for total in _totals_shown(columns, question.totals)
    }
    width = max(10, *(len(f"{total} {chances[0]:.1%}") for total, chances in rows.items()))
    table = (
        f"{total}{first:>{width - len(total)}.1%}" + "".join(f"{each:>8.1%}" for each in rest)
        for total, (first, *rest) in rows.items()
    )
    answers = [_answer(question, total, columns, results) for total in question.totals]
    lines = list(_beside_the_table(question, results))
    if question.asks_average:
        answers, lines = lines[:2], lines[2:]
    if question.asks_variance:
        answers.insert(0, wording.variance_line([each.variance for each in columns]))
    heading = _(_HEADINGS[turns]).format(
        decks=wording.deck_labels(decks), turns=wording.two_turns(decks[0])
    )
    chart = bar_chart(rows, list(map(wording.label, decks)))
    return Reply(
        "\n".join([*answers, heading, *_start(question.start), *_sampled(results)]),
        ["\n".join(table)],
        [*lines, *_doubts(decks, results)],
        list(_assumptions(question)),
        [Attachment("odds.png", chart, _("A bar chart of the chances in the table"))],
    )


def _totals_shown(columns: list[Totals], asked: Iterable[Total]) -> list[int]:
    """From the last total that is as likely as any to the last that shows as 0.1% or more."""
    reach = range(1, max(map(len, columns)))
    sure = [t for t in reach if all(each.chance(t) == each.chance(0) for each in columns)]
    possible = [t for t in reach if any(each.chance(t) >= 0.0005 for each in columns)]
    first, last = min(max(sure, default=1), _ALWAYS_SHOWN), max([*possible, _ALWAYS_SHOWN])
    shown = (t for t in range(first, last + 1) if t <= _EACH_TOTAL_UP_TO or t % _THEN_EVERY == 0)
    return sorted({*shown, *(total.coins for total in asked)})


def _each(chances: Iterable[float]) -> str:
    return " vs ".join(map(percent, chances))


def _answer(question: CoinOdds, total: Total, columns: list[Totals], results: list[Odds]) -> str:
    coins, relation, up_to = total
    chances, line = [column.chance(coins) for column in columns], _(_ANSWERS[relation])
    if relation is Relation.UNDER:
        chances = [1 - chance for chance in chances]
        if question.turns is Turns.EITHER:
            line = _("Under {coins} on both turns: **{chance}**.")
    elif relation is Relation.EXACTLY:
        chances = [column.chance(coins) - column.chance((up_to or coins) + 1) for column in columns]
        if question.turns is not Turns.ONE or not all(each.has_one_best_play for each in results):
            line = _("At least {coins}, and no more at best: **{chance}**.")
    amount = (f"${coins}–${up_to}" if up_to else f"${coins}") + "P" * question.potions
    if question.to_buy:
        amount = _("{price} for {cards}").format(price=amount, cards=card_list(question.to_buy))
    return line.format(coins=amount, chance=_each(chances))


def _start(start: TurnStart) -> Iterator[str]:
    if start.hand:
        yield _("In hand besides: {cards}.").format(cards=card_list(start.hand))
    if start.coins:
        yield _("With ${coins} already.").format(coins=start.coins)
    if start.coffers:
        yield _("With the Coffers that Baker gives at setup, which can be spent once.")
    if start.hand_size:
        yield _("Cards drawn to start with: {count}.").format(count=start.hand_size)
    if start.attack:
        line = _("After {card}, keeping the best {count} cards for each total.")
        yield line.format(card=start.attack.name, count=discards_to(start.attack))


def _sampled(results: list[Odds], denied: bool = False) -> Iterator[str]:
    if margin := max(result.margin for result in results):
        line = _("This is sampled (±{margin} points), so the best play gets at least this.")
        if denied:
            line = _("This is sampled (±{margin} points), so the best play does at least as well.")
        yield line.format(margin=f"{100 * margin:.1f}")
    if rough := distinct(card for result in results for card in result.played_roughly):
        line = _("**With {cards}, the best play may do over 3 points better.**")
        yield line.format(cards=card_list(rough))


def _beside_the_table(question: CoinOdds, results: list[Odds]) -> Iterator[str]:
    decks = question.decks
    if not (question.potions or question.to_buy[1:] or question.start.coffers):
        means = side_by_side(result.mean for result in results)
        yield _("Average: {mean} Coins a turn.").format(mean=means)
    if question.asks_average:
        densities = side_by_side(draws.money_density(deck.cards) for deck in decks)
        yield _("Money density: {coins} printed Coins a card.").format(coins=densities)
    if decks == (Deck(starting_deck()),) and question.turns is Turns.ONE:
        for total in question.totals:
            yield from _of_first_hand(question, total, results[0])
    if question.asks_meeting:
        chance = percent(draws.chance_together(decks[0].cards, decks[0].bought, hands=2))
        yield _("The two in one hand: {chance}.").format(chance=chance)
    if decks[0].bought and question.turns is Turns.EITHER:
        coins = question.totals[0].coins if question.totals else 5
        both = _each(result.on_both.chance(coins) for result in results)
        line = _("At least {coins} on both turns: {chance}.")
        yield line.format(coins=f"${coins}{'P' * question.potions}", chance=both)
    is_small = any(len(d.cards) < 10 and not any(c.is_a("Copper") for c in d.cards) for d in decks)
    if is_small and not (question.start.hand or question.start.hand_size):
        yield _("That is the whole deck. To add the first ten cards, type `starting deck`.")


def _of_first_hand(question: CoinOdds, total: Total, result: Odds) -> Iterator[str]:
    """`Chance of 4` may mean no more than 4, or either of the first two turns."""
    coins, relation, _up_to = total
    if relation is Relation.AT_LEAST and result.chance(coins + 1):
        yield _answer(question, Total(coins, Relation.EXACTLY), [result.at_least], [result])
    if relation is Relation.AT_LEAST and question.start == odds.USUAL_START and coins in (4, 5):
        either = percent(2 * result.chance(coins))  # only one of the two hands can have that
        yield _("At least ${coins} on turn 1 or 2: {chance}.").format(coins=coins, chance=either)


def _doubts(decks: Sequence[Deck], results: list[Odds]) -> Iterator[str]:
    if any(OTHER_CARD in deck.cards for deck in decks):
        yield _("The other cards are taken to give nothing.")
    if partly := distinct(card for result in results for card in result.partly_counted):
        yield partly_counted(partly)


def _assumptions(question: CoinOdds) -> Iterator[str]:
    deck, start = question.decks[0], question.start
    if deck.bought:
        first = [card.name for card in deck.cards if card.is_a("Copper", "Estate", "Shelter")]
        line = _("With {cards}. Actions are played, and nothing is bought on turn 3.")
        yield line.format(cards=caption_list(first))
    elif start.hand or start.coins:
        yield _("With one Action and no discard pile, playing for each total on its own.")
    else:
        yield _("From a full shuffle, playing for each total on its own.")
    if start.attack and any(map(blocks_attacks, deck.cards)):
        yield _("A Moat or Shield in hand blocks the Attack.")
    if any(Scenario(each.cards, to_buy=question.to_buy).counts_buys for each in question.decks):
        yield _("A total counts only with enough Buys, and lower costs add to it.")
    if any(card.is_a("Grand Market") for card in question.to_buy):
        yield _("Coppers are not played.")
