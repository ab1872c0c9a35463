"""Words a card's entry, and the answers that come with one."""

from collections.abc import Sequence
from urllib.parse import quote

from bot.commands.dominion.questions import entries as asked
from bot.commands.dominion.questions.entries import Detail
from bot.language import N_, _, ngettext
from bot.reply import Link, Reply, answered, quoted
from solvers.dominion.engine.card import Card, Cost, Tag
from solvers.dominion.reference import interactions
from solvers.dominion.reference.lists import Sort, has_label
from solvers.dominion.reference.rulings import Ruling, rulings_on
from solvers.dominion.reference.scores import FORMULAS, scores
from solvers.dominion.reference.supply import is_basic
from solvers.dominion.sets import records
from solvers.dominion.texts import text_of

_WIKI = "https://wiki.dominionstrategy.com/index.php/"
_EDITIONS = "{expansion}", N_("{expansion} (1st edition only)"), N_("{expansion} (2nd edition)")
_LONGEST = 1600  # characters, past which the small print is cut
# The first that fits a card says where it is kept.
_PLACES = {
    Sort.LANDSCAPE: N_("{card} stays on the table, and is not a card."),
    Sort.KINGDOM: N_("{card} is a Kingdom card, in the Supply."),
    Sort.SUPPLY: N_("{card} is in the Supply, but is not a Kingdom card."),
}


def price(cost: Cost) -> str:
    """`$5`, `$3P`, `8D` or `$8 8D`"""
    coins = f"${cost.coins}{'P' * cost.potions}" if cost.coins or not cost.debt else ""
    return f"{coins} {cost.debt}D".strip() if cost.debt else coins


def entries(question: asked.Entries) -> Reply:
    cards = question.cards
    if question.detail:
        return _with_entries([" ".join(map(_DETAILS[question.detail], cards))], cards)

    def rank(ruling: Ruling) -> tuple[bool, int]:
        """The rulings on each other come first, and then the cards take turns."""
        names_another = any(card.name in ruling.text for card in cards if card is not ruling.card)
        return not names_another, text_of(ruling.card).rulings.index(ruling.text)

    return _with_entries([], cards, sorted(rulings_on(cards), key=rank))


def rulings(question: asked.Rulings) -> Reply:
    opening = [f"**{card.name}:** {ruling}" for card, ruling in question.fitting]
    if question.is_open:
        opening = [_("I can't work that one out. Here is what the cards say, with no verdict:")]
    shown = [card for card in question.cards if not is_basic(card)] or question.cards
    related = [ruling for ruling in question.related if ruling.card in shown]
    return _with_entries(opening, shown, related, [rule.shown for rule in question.rules])


def no_such_card(question: asked.NoSuchCard) -> Reply:
    message = _("Dominion has no card called {name}, in any set up to Rising Sun.")
    alike = sorted(name for name in records() if question.name.lower() in name.lower())
    lines = [_("These have it in their names: {cards}.").format(cards=", ".join(alike[:12]))]
    return Reply(message.format(name=quoted(question.name)), lines=lines if alike else [])


def card_is(question: asked.CardIs) -> Reply:
    card, claim = question.card, question.claim
    labels, reasons = claim.labels, []
    if labels.difference(Sort):
        reasons.append(_its_types(card))
    if claim.least or claim.most or labels & {Sort.COSTS_DEBT, Sort.COSTS_POTION, Sort.OVERPAY}:
        reasons.append(_its_cost(card))
    if labels & {Sort.BASIC, *_PLACES}:
        reasons.append(_place(card))
    if claim.expansions or not reasons:
        reasons.append(_its_expansion(card))
    return _with_entries([answered(claim.allows(card), " ".join(reasons))], [card])


def blocking(question: asked.Blocks) -> Reply:
    defence, threat = question.defence, question.threat
    if not defence.has(Tag.STOPS_ATTACKS):
        reason = _("{defence} reacts, but blocks no Attack.")
    elif threat and not threat.is_a("Attack"):
        reason = _("{threat} is not an Attack card, and {defence} stops only those.")
    elif defence.is_a("Reaction"):
        reason = _(
            "Reveal {defence} from your hand as {threat} is played, and it can't affect you."
        )
    else:
        reason = _("If you played {defence} before {threat} is played, it can't affect you.")
    reason = reason.format(defence=defence.name, threat=threat.name if threat else _("the Attack"))
    shown = [defence, threat] if threat and threat is not defence else [defence]
    notes = [ruling for ruling in rulings_on([threat] if threat else []) if "Moat" in ruling.text]
    is_so = None if question.is_doubted else interactions.blocks(defence, threat)
    return _with_entries([answered(is_so, reason)], shown, notes)


def repeating(question: asked.Repeats) -> Reply:
    throne, kind = question.throne, question.kind
    verdict, taken = interactions.can_repeat(throne, kind), interactions.repeated_types(throne)
    if verdict and kind == "Duration":
        reason = _("Its later effect is repeated too, and {throne} stays in play with it.")
    elif throne.throne and kind == throne.throne.never:
        reason = _("{throne} can't play a {kind}.")
    else:
        reason = _(
            "{throne} plays only cards with the type {types}, whatever other types they have."
        )
    reason = reason.format(throne=throne.name, kind=kind, types=_(" or ").join(taken))
    return _with_entries([answered(verdict, reason)], [throne])


def _with_entries(
    opening: Sequence[str],
    cards: Sequence[Card],
    notes: Sequence[Ruling] = (),
    rules: Sequence[str] = (),
) -> Reply:
    lines = [*filter(None, opening), *(line for card in cards for line in _entry(card)), *rules]
    small = [f"{card.name}: {ruling}" if len(cards) > 1 else ruling for card, ruling in notes]
    while small and sum(map(len, [*lines, *small])) > _LONGEST:
        small.pop()
    links = [
        Link(_("{card} on the wiki").format(card=c.name), _WIKI + quote(c.name.replace(" ", "_")))
        for c in cards
    ]
    return Reply(lines[0], lines=lines[1:], notes=small, links=links)


def _entry(card: Card) -> list[str]:
    text = text_of(card)
    cost = price(card.cost) + card.cost_mark.replace("*", "∗") if card.has_cost else ""
    heading = [f"**{card.name}**", cost, "-".join(card.types), _expansion(card)]
    lines = [" · ".join(filter(None, heading)), *filter(None, (text.bonus, text.does, text.also))]
    if card.is_a("Victory", "Curse") and card.name not in FORMULAS:
        lines.append(_("Worth {points} VP.").format(points=card.points))
    return lines if card.in_supply or card.is_landscape else [*lines, _place(card)]


def _expansion(card: Card) -> str:
    return _(_EDITIONS[card.edition]).format(expansion=card.expansion)


def _place(card: Card) -> str:
    places = (_(message) for sort, message in _PLACES.items() if has_label(card, sort))
    message = next(places, _("{card} is not in the Supply, and can't be bought."))
    return message.format(card=card.name)


def _its_cost(card: Card) -> str:
    if not card.has_cost:
        message = _("{card} has no cost, and is never bought.")
    elif card.cost.potions:
        message = _("{card} costs **{cost}**, where P is a Potion.")
    elif card.cost.debt:
        message = _("{card} costs **{cost}**, where D is Debt.")
    else:
        message = _("{card} costs **{cost}**.")
    return message.format(card=card.name, cost=price(card.cost))


def _its_expansion(card: Card) -> str:
    return _("{card} is from **{set}**.").format(card=card.name, set=_expansion(card))


def _its_types(card: Card) -> str:
    message = ngettext(
        "{card} has one type: **{types}**.", "{card} has the types **{types}**.", len(card.types)
    )
    return message.format(card=card.name, types=", ".join(card.types))


def _its_worth(card: Card) -> str:
    if card.points and not card.is_treasure:
        return _("{card} is worth **{points} VP**.").format(card=card.name, points=card.points)
    if card.is_treasure and card.bonus.coins and not (scores(card) or text_of(card).does):
        message = _("{card} gives **${coins}** when played, and is worth no points.")
        return message.format(card=card.name, coins=card.bonus.coins)
    return ""  # the entry has its formula, or its Coins


_DETAILS = {
    Detail.COST: _its_cost,
    Detail.EXPANSION: _its_expansion,
    Detail.TYPES: _its_types,
    Detail.WORTH: _its_worth,
}
