"""Words lists of cards, and the sizes of piles."""

from textwrap import fill

from bot.commands.dominion.questions.entries import CardList, SetUp
from bot.commands.dominion.replies.entries import price
from bot.language import N_, _, ngettext
from bot.reply import PHONE_COLUMNS, Attachment, Reply
from solvers.dominion.engine.card import Card
from solvers.dominion.reference import supply
from solvers.dominion.reference.lists import Filter, Label, Sort, listed
from solvers.dominion.sets import cards
from solvers.dominion.texts import Use

_MOST_SHOWN, _MOST_REMOVED_NAMED = 100, 20
_LABELS: dict[Label, str] = {
    Sort.VILLAGE: N_("always +2 Actions or more"),
    Sort.CANTRIP: N_("at least +1 Card and +1 Action"),
    Sort.TERMINAL: N_("no +Action"),
    Sort.KINGDOM: N_("Kingdom cards"),
    Sort.BASIC: N_("basic cards"),
    Sort.SUPPLY: N_("in the Supply"),
    Sort.LANDSCAPE: N_("landscapes"),
    Sort.REMOVED: N_("removed in the 2nd edition"),
    Sort.ADDED: N_("added in the 2nd edition"),
    Sort.FIRST_EDITION: N_("1st edition"),
    Sort.SECOND_EDITION: N_("2nd edition"),
    Sort.COSTS_POTION: N_("costing a Potion"),
    Sort.COSTS_DEBT: N_("costing Debt"),
    Sort.OVERPAY: N_("can be overpaid for"),
    Use.ACTIONS: N_("can give extra Actions"),
    Use.BUY: N_("can give +Buy"),
    Use.COFFERS: N_("can give Coffers"),
    Use.CURSER: N_("can give out Curses"),
    Use.DEFENCE: N_("block Attacks"),
    Use.DISCARDER: N_("shrink opponents' hands"),
    Use.DRAW: N_("can draw several cards"),
    Use.EXILER: N_("Exile cards"),
    Use.EXTRA_TURN: N_("give an extra turn"),
    Use.FAVORS: N_("can give Favors"),
    Use.GAINER: N_("can gain cards"),
    Use.JUNKER: N_("can give out Curses, Coppers or Ruins"),
    Use.REDUCER: N_("lower costs"),
    Use.SIFTER: N_("sift cards"),
    Use.THRONE: N_("play a card again"),
    Use.TRASHER: N_("can trash your cards"),
    Use.TRASH_ATTACK: N_("trash opponents' cards"),
    Use.VILLAGERS: N_("can give Villagers"),
    Use.VP_TOKENS: N_("can give VP tokens"),
}


def card_list(question: CardList) -> Reply:
    found, asked = listed(question.wanted), _described(question.wanted)
    if not found:
        return Reply(_("No card fits: {filter}.").format(filter=asked))
    caption = ngettext("**{count} card**: {filter}", "**{count} cards**: {filter}", len(found))
    names = [card.name for card in found]
    reply = Reply(caption.format(count=len(found), filter=asked), [_in_rows(names[:_MOST_SHOWN])])
    removed = [card.name for card in found if card.is_removed]
    if 0 < len(removed) < len(found):
        reply.caption += " " + _("({count} in print)").format(count=len(found) - len(removed))
        if len(removed) <= _MOST_REMOVED_NAMED:
            reply.notes = [_("1st edition only: {cards}.").format(cards=", ".join(removed))]
    if question.rule:
        reply.caption = question.rule.shown
    if len(found) > _MOST_SHOWN:
        reply.lines = [
            _("Those are the first {count}. The file has all.").format(count=_MOST_SHOWN)
        ]
        reply.attachments = [Attachment("cards.txt", "\n".join(names).encode())]
    return reply


def _described(wanted: Filter) -> str:
    def words(labels: frozenset[Label]) -> list[str]:
        return sorted(_(_LABELS[label]) if label in _LABELS else label for label in labels)

    parts = [_(" or ").join(sorted(wanted.expansions)), *words(wanted.labels)]
    phrases = wanted.without.intersection(_LABELS)
    denied = [*words(wanted.without - phrases), *(f'"{each}"' for each in words(phrases))]
    parts += [_("not {sort}").format(sort=each) for each in denied]
    if wanted.least and wanted.least == wanted.most:
        parts.append(_("costing {cost}").format(cost=price(wanted.least)))
    elif wanted.least:
        parts.append(_("costing {cost} or more").format(cost=price(wanted.least)))
    elif wanted.most:
        parts.append(_("costing up to {cost}").format(cost=price(wanted.most)))
    return ", ".join(filter(None, parts))


def _in_rows(names: list[str]) -> str:
    """A row ends between two names, and fits a phone."""
    unbroken = ", ".join(name.replace(" ", "_") for name in names)
    return fill(unbroken, PHONE_COLUMNS, break_on_hyphens=False).replace("_", " ")


def set_up(question: SetUp) -> Reply:
    piles, players = question.cards or [cards()[n] for n in supply.BASIC_CARDS], question.players
    counts = [players] if players else supply.PLAYERS
    rows = [(card.pile, [supply.pile_size(card, count) for count in counts]) for card in piles]
    pile, sizes = rows[0]
    if len(rows) == 1 and len(set(sizes)) == 1:
        block = [str(sizes[0])]
        caption = _("Cards in the {pile} pile, for any number of players:")
        if players:
            caption = _("Cards in the {pile} pile for {players} players:")
    elif players:
        block = [f"{size:3} {title}" for title, (size,) in rows]
        caption = _("Piles for {players} players:")
    else:
        table = [(_("Players"), counts), *rows]
        block = [f"{title[:10]:10}" + "".join(f"{n:4}" for n in row) for title, row in table]
        caption = _("Cards in the pile at the start:")
    notes = [note for note in dict.fromkeys(map(_pile_note, piles)) if note]
    reply = Reply(caption.format(pile=pile, players=players), ["\n".join(block)], notes=notes)
    if players and not question.cards:
        rest = _(
            "Add ten Kingdom piles of 10 cards, or {victory} for a Victory card. The game ends when"
            " the Provinces or any {piles} piles are gone."
        )
        victory = supply.pile_size(supply.usual_card("Victory"), players)
        reply.lines = [rest.format(victory=victory, piles=supply.piles_to_end(players))]
    return reply


def _pile_note(card: Card) -> str:
    if supply.is_dealt(card):
        return _("Each player also starts with 7 Coppers and 3 Estates, which aren't counted here.")
    if card is supply.usual_card("Victory"):
        return _("Every Victory pile has that size, but Provinces with 5 or 6 players.")
    return ""
