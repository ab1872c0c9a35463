"""The /odds replies about which cards are drawn, and about the opening split."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.commands.dominion.questions.odds import CardOdds, Deck, Goal, Split, SplitOdds, Turns
from bot.commands.dominion.replies import odds_wording as wording
from bot.commands.dominion.replies.odds_wording import percent
from bot.language import N_, _, ngettext
from bot.reply import Reply
from solvers.dominion.engine.turn import HAND_SIZE
from solvers.dominion.odds import draws
from solvers.dominion.odds.draws import Wanted, chance_of_hand
from solvers.dominion.odds.kinds import OTHER_CARD

_RARE = 0.02  # a smaller chance is also given as 1 in so many
_HEADINGS = {
    Turns.ONE: N_("{decks}: the chance of {cards} in the first five cards"),
    Turns.EITHER: N_("{decks}: the chance of {cards} on {turns}"),
    Turns.BOTH: N_("{decks}: the chance of {cards} on both turns"),
    Turns.LEFT_OVER: N_("{decks}: the chance of {cards} missing the next shuffle"),
}


def card_odds(question: CardOdds) -> Reply:
    if question.goal:
        return _to_reach(question, question.goal)
    if question.asks_average:
        return _how_many(question)
    decks, games = question.decks, question.games
    chances = [_chance(question, deck, question.wanted) for deck in decks]
    caption, lines = _heading(question), list(_related(question))
    notes = [_("No card is played to draw more.")]
    if if_played := _missing_if_played(question):
        line = _(
            "It misses the shuffle when played from the last full hand, too. Unplayed: {chance}."
        )
        lines, notes = [line.format(chance=_shown(question, chances))], []
        chances = [if_played]
    if question.drawn and question.turns is not Turns.ONE:
        notes.append(_("Each hand has {count} cards.").format(count=question.drawn))
    if OTHER_CARD in decks[0].bought:
        notes.append(_("With 7 Copper, 3 Estate and two purchases in all."))
    chance = 1 - chances[0] if question.denied else chances[0]
    if games > 1:
        caption = _("{chance}, in each of {count} games").format(chance=caption, count=games)
        lines = [_("In one game: {chance}.").format(chance=percent(chance))]
    rarity = [] if decks[1:] else _one_in(chance**games)
    return Reply(caption, [_shown(question, chances)], rarity + lines, notes)


def _heading(question: CardOdds) -> str:
    wanted, turns, given = question.wanted, question.turns, question.given
    cards = _named(each for each in wanted if each.cards != (given,))
    if turns is Turns.EITHER and (wanted[1:] or wanted[0].least > 1):
        cards = _("{cards} in one hand").format(cards=cards)
    if given:
        heading = _("{decks}: the chance of {cards} in a hand that has {given}")
    elif question.bottom:
        heading = _("{decks}: the chance of {cards} in the bottom {count} of the deck")
    elif question.drawn and turns is Turns.ONE:
        heading = ngettext(
            "{decks}: the chance of {cards} in the next {count} card",
            "{decks}: the chance of {cards} in the next {count} cards",
            question.drawn,
        )
    else:
        heading = _(_HEADINGS[turns])
    return heading.format(
        decks=wording.deck_labels(question.decks),
        cards=_("**not** having {cards}").format(cards=cards) if question.denied else cards,
        count=question.bottom or question.drawn,
        turns=wording.two_turns(question.decks[0]),
        given=given and given.name,
    )


def _named(wanted: Iterable[Wanted]) -> str:
    parts = []
    for cards, least, most in wanted:
        if most is None and least > 1:
            message = _("at least {count} {cards}")
        elif most is None:
            message = _("any {cards}") if cards[1:] else "{cards}"
        elif not least:
            message = _("at most {count} {cards}") if most else _("no {cards}")
        else:
            message = (
                _("{least} to {count} {cards}") if least < most else _("exactly {count} {cards}")
            )
        names = " / ".join(card.name for card in cards)
        parts.append(message.format(least=least, count=most or least, cards=names))
    return " + ".join(parts)


def _shown(question: CardOdds, chances: Iterable[float]) -> str:
    asked = (1 - each if question.denied else each for each in chances)
    return "  ".join(percent(each**question.games) for each in asked)


def _one_in(chance: float) -> list[str]:
    is_rare = 1e-12 < chance < _RARE
    return [_("About 1 in {count}.").format(count=f"{1 / chance:,.0f}")] if is_rare else []


def _chance(question: CardOdds, deck: Deck, wanted: Sequence[Wanted]) -> float:
    size, turns = question.drawn or HAND_SIZE, question.turns
    if question.discards:
        return draws.chance_past_shuffle(deck.cards, question.discards, wanted, size)
    if turns is Turns.LEFT_OVER:
        size = question.bottom or len(deck.cards) % size
    if turns is Turns.EITHER and any(each.least for each in wanted):
        return chance_of_hand(deck.cards, wanted, size, hands=2)
    if turns in (Turns.EITHER, Turns.BOTH):  # no Chapel on turn 3 or 4 is none on both
        return draws.chance_of_both_hands(deck.cards, wanted, size)
    return draws.chance_given(deck.cards, wanted, size, question.given)


def _missing_if_played(question: CardOdds) -> float | None:
    deck, (card, *_others) = question.decks[0], question.wanted[0].cards
    is_plain = not (question.decks[1:] or question.drawn or question.bottom)
    if question.turns is Turns.LEFT_OVER and is_plain and question.wanted == (Wanted((card,)),):
        return draws.chance_of_missing_shuffle(card, deck.cards)
    return None


def _related(question: CardOdds) -> Iterator[str]:
    """The chances that the player may have meant instead, or will ask for next."""
    deck, wanted, turns = question.decks[0], question.wanted, question.turns
    if question.discards:
        line = _("Once those are drawn, the discard pile is shuffled: {cards}.")
        yield line.format(cards=wording.label(Deck(question.discards)))
    if question.decks[1:] or question.denied or question.discards:
        return
    if wanted[1:] and turns is Turns.LEFT_OVER:
        yield f"{_named(wanted[:1])}: {percent(_chance(question, deck, wanted[:1]))}."
    elif wanted[1:]:
        yield from _once_in_hand(question)
    elif turns is not Turns.EITHER and (line := " ".join(_other_counts(question))):
        yield line
    if turns is Turns.EITHER and deck.bought:
        chance = _chance(replace(question, turns=Turns.ONE), deck, wanted)
        yield _("On turn 3 alone: {chance}.").format(chance=percent(chance))


def _other_counts(question: CardOdds) -> Iterator[str]:
    deck, (cards, least, most) = question.decks[0], question.wanted[0]
    copies = sum(card in cards for card in deck.cards)
    if 1 < least < min(copies, HAND_SIZE) and most is None:
        chance = _chance(question, deck, [Wanted(cards, least, least)])
        yield _("Exactly {count}: {chance}.").format(count=least, chance=percent(chance))
    for count in range(max(1, least - 2), min(copies, max(3, least)) + 1):
        chance = _chance(question, deck, [Wanted(cards, count)])
        if chance and (count, None) != (least, most):
            yield _("At least {count}: {chance}.").format(count=count, chance=percent(chance))


def _once_in_hand(question: CardOdds) -> Iterator[str]:
    """`Baron with an Estate` may mean that, and Merchant finds a Silver with its draw too."""
    deck, wanted, size = question.decks[0].cards, question.wanted, question.drawn or HAND_SIZE
    if not (given := question.given):
        actions = [w.cards[0] for w in wanted if w == Wanted(w.cards[:1]) and w.cards[0].is_action]
        for card in actions[:2]:
            chance = percent(draws.chance_given(deck, wanted, size, card))
            yield _("Once {card} is in hand: {chance}.").format(card=card.name, chance=chance)
    elif given.is_action and draws.cards_drawn(given) and deck.count(given) == 1:
        chance = percent(draws.chance_given(deck, wanted, size + draws.cards_drawn(given), given))
        yield _("Counting what it draws: {chance}.").format(chance=chance)


def _how_many(question: CardOdds) -> Reply:
    cards, decks = question.wanted[0].cards, question.decks
    size = min(question.drawn or HAND_SIZE, max(len(deck.cards) for deck in decks))
    columns = [draws.chances_by_count(deck.cards, cards, size) for deck in decks]
    means, variances = zip(*map(draws.mean_and_variance, columns), strict=True)
    rows = (
        f"{count:<2}" + "".join(f"{percent(chance):>8}" for chance in row)
        for count, row in enumerate(zip(*columns, strict=True))
        if any(row)
    )
    answer = _("On average: **{count}** of {cards}.").format(
        count=wording.side_by_side(means), cards=" / ".join(card.name for card in cards)
    )
    heading = _("{decks}: the chance of exactly so many among {count} drawn")
    heading = heading.format(decks=wording.deck_labels(decks), count=size)
    return Reply(f"{answer}\n{heading}", ["\n".join(rows)], [wording.variance_line(variances)])


def _to_reach(question: CardOdds, goal: Goal) -> Reply:
    deck, wanted, drawn = question.decks[0].cards, question.wanted, question.drawn or HAND_SIZE
    card, size = wanted[0].cards[0], len(deck)
    if goal.by_drawing:
        heading = _("Draw **{count}** of the {size} cards, for a {goal}% chance of {cards}.")
        chances = [chance_of_hand(deck, wanted, n) for n in range(size + 1)]
    else:
        heading = _(
            "You need **{count}** in {size} cards, for a {goal}% chance of {cards} among {drawn}."
        )
        decks = ([card] * n + [OTHER_CARD] * (size - n) for n in range(size + 1))
        chances = [chance_of_hand(each, wanted, drawn) for each in decks]
    count = next((n for n, p in enumerate(chances) if 100 * p > goal.percent - 1e-9), size)
    near = range(max(0, count - 2), min(size, count + 1) + 1)
    return Reply(
        heading.format(
            count=count, size=size, goal=goal.percent, cards=_named(wanted), drawn=drawn
        ),
        ["\n".join(f"{n:<3}{percent(chances[n]):>7}" for n in near)],
    )


def split_odds(question: SplitOdds) -> Reply:
    split, deals, span = question.split, question.deals, question.span
    each, other = draws.chance_of_five_two(), Split.FOUR_THREE
    if split in (Split.FOUR_THREE, Split.THREE_FOUR):
        each, other = 1 - each, Split.FIVE_TWO
    least, most = span or (deals, deals)
    chance, lines = draws.chance_of_successes(each, deals, least, most), []
    if split is Split.SAME:
        heading = _("The chance that two players have the same split")
        chance = each**2 + (1 - each) ** 2
    elif question.is_only_one:
        heading = _(
            "The chance that one given player has a **{split}** split and the other does not"
        )
        chance = each * (1 - each)
    elif question.in_order:
        heading, chance = _("The chance of **{split}** on turns 1 and 2, in that order"), each / 2
    elif deals == 1:
        heading = _("The chance of a **{split}** split on turns 1 and 2, in either order")
        lines = [f"{other.value}: {percent(1 - each)}."]
    elif not span:
        heading = _("The chance of a **{split}** split for each of {count} players or games")
        for_any = percent(draws.chance_of_successes(each, deals, 1, deals))
        lines = [_("At least {count}: {chance}.").format(count=1, chance=for_any)]
    elif span == (1, 1):
        heading = _("The chance of a **{split}** split for exactly one of {count} players or games")
    elif span == (1, deals):
        heading = _("The chance of a **{split}** split for any of {count} players or games")
    else:
        heading = _("The chance of a **{split}** split for {some} of {count} players or games")
    some = str(least) if least == most else f"{least}–{most}"
    caption = heading.format(split=split.value, count=deals, some=some)
    return Reply(caption, [percent(chance)], _one_in(chance) + lines)
