"""The names that players use for cards, and lists of them."""

import re
from collections.abc import Callable
from functools import cache

from bot.language import N_, _
from bot.reading import (
    Advice,
    Group,
    Piece,
    Reading,
    Role,
    Vocabulary,
    expect,
    group,
    many,
    name,
    names,
    nickname,
    one_of,
    pattern,
    sequence,
    some,
    words,
)
from bot.reading.everyday import is_common
from bot.reading.lists import AND, COUNT, count_of, counted, whole_number
from bot.reading.tokens import key_of
from bot.reply import Mistake, quoted
from solvers.dominion import Card, cards, landscapes

SHORT_FORMS = {
    "Ambassador": "Amb",
    "Band of Misfits": "BoM",
    "Border Village": "BV",
    "Bureaucrat": "Crat, Bcrat",
    "Candlestick Maker": "CSM, Candlestick",
    "City Quarter": "CQ",
    "Coin of the Realm": "CotR",
    "Conspirator": "Consp",
    "Copper": "Cop, Cops",
    "Council Room": "CR, Council",
    "Crossroads": "Xroads, Crossroad",
    "Crown": "crowned, crowning",
    "Festival": "Fest, Fests",
    "Fishing Village": "FV, FVs",
    "Fool's Gold": "FG, FGs",
    "Grand Market": "GM, GMs",
    "Harem": "Farm, Farms",
    "Highway": "Hway, Hwy",
    "Horn of Plenty": "HoP",
    "Hunting Party": "HP",
    "Ill-Gotten Gains": "IGG",
    "Jack of All Trades": "Jack, JoaT",
    "Jewelled Egg": "Jeweled Egg",
    "King's Court": "KC, KCs, KC'd, KCed, KCing, King, Kings, kinged, King Court",
    "Laboratory": "Lab, Labs",
    "Library": "Lib",
    "Market": "Mkt",
    "Masquerade": "Masq",
    "Mastermind": "MM",
    "Merchant": "Merch",
    "Moat": "Mote",
    "Moneylender": "ML, Lender",
    "Mountebank": "Monty",
    "Nobles": "Noble",
    "Platinum": "Plat, Plats",
    "Procession": "Proc, procced",
    "Province": "Prov, Provs, Providence",
    "Salvager": "salvage",
    "Sea Hag": "Hag, Hags",
    "Shanty Town": "Shanty",
    "Silver": "Sil, Silv, Silvs",
    "Smithy": "Smith, Smiths",
    "Tactician": "Tac, Tact",
    "Throne Room": "TR, TRs, TR'd, TRed, TRing, Throne, Thrones, throned, throning, Throne Roomed,"
    " Thrown Room, Thrown",
    "Tournament": "Tourney",
    "Treasure Map": "Map, Maps",
    "Village": "Vil, Vils, Vill, Vills",
    "Worker's Village": "WV, WVs",
    "Young Witch": "YW",
}
_MOST_PLAYED = (
    "Copper, Silver, Gold, Estate, Duchy, Province, Throne Room, King's Court, Village, Smithy,"
    " Market, Laboratory, Festival, Bridge, Militia, Moat, Witch"
)
_INITIALS = {"C": "Copper", "S": "Silver", "G": "Gold", "E": "Estate"}
# A hand's dead cards are often named only by their kind.
GREEN = "green, greens, green card, green cards, victory card, victory cards, vp cards, junk, duds"
_KINDS = {
    "Event": N_("{name} is an Event, not a card, and I play only cards."),
    "Way": N_("{name} is a Way, not a card, and I play only cards."),
    "Project": N_("{name} is a Project, not a card, and I play only cards."),
}
_OTHER_KIND = N_("{name} stays on the table ({kind}), and I play only cards.")

CARD = Role[Card]("card")
_SPELT_OUT = Role[list[Card]]("initials")
_LANDSCAPE = Role[str]("landscape")
ENTRY = Group("entry")


@cache
def card_names() -> Vocabulary[Card]:
    full = [name(card.name, card) for card in cards().values()]
    short = [
        nickname(form, card, cards()[card])
        for card, forms in SHORT_FORMS.items()
        for form in forms.split(", ")
    ]
    featured = [cards()[card] for card in _MOST_PLAYED.split(", ")]
    return Vocabulary([*full, *short], featured=featured, plurals=True)


@cache
def _landscape_names() -> Vocabulary[str]:
    """As nicknames, so that they are known but never offered."""
    return Vocabulary([nickname(title, title, title) for title in landscapes()])


def _unknown(typed: str) -> str:
    is_word = all(map(is_common, re.findall(r"\w+", typed.lower())))
    message = (
        _("I don't understand {text} there.")
        if is_word
        else _("I don't know a card called {text}.")
    )
    return message.format(text=typed)


def a_card(advise: Callable[[Reading], Advice[Card]] | None = None) -> Piece:
    return one_of(
        expect(names(CARD, card_names, advise), _unknown, N_("Name at least one card.")),
        names(_LANDSCAPE, _landscape_names, lambda _reading: Advice(allows=lambda _name: False)),
    )


A_CARD = a_card()
# For a place where most cards would be refused, or would leave the question unfinished.
A_CARD_UNOFFERED = names(CARD, card_names, lambda _reading: Advice(allows=lambda _card: False))
BRACKET = words("(, ), [, ]")
COMMA = one_of(AND, words(">, /, |, then"))


def _spelt_out(found: re.Match[str]) -> list[Card]:
    count, initials = int(found[1] or 1), found[2] or found[3]
    return [cards()[_INITIALS[letter]] for letter in initials.upper()] * count


# `7c 3e`, `CCCEE` and `c c e`. One letter alone is more likely a name that was cut short.
_SPACED = r"(?<!['’])[csge](?=[\s,]+[csge]\b)|(?:(?<=\b[csge][\s,])|(?<=\b[csge],\s))[csge]"
INITIALS = pattern(_SPELT_OUT, rf"(?:(\d{{1,3}})([csge])|([csge]{{3,}}|{_SPACED}))\b", _spelt_out)
# The number of `Copper 3`, but not that of `Copper 2 buys` or `Library 3 in hand`.
_COUNT_AFTER = pattern(
    COUNT,
    r"(\d+)(?![.)]\s)"
    r"(?! (?:\$|(?:buy|card|coin|action|point|time|player)s?\b|in hand|vp|money|left))",
    whole_number,
)


def counted_card(item: Piece = A_CARD) -> Piece:
    return one_of(counted(item, bare_after=False), sequence(item, _COUNT_AFTER))


def _estate(_found: re.Match[str]) -> Card:
    return cards()["Estate"]


A_GREEN = pattern(CARD, "|".join(GREEN.split(", ")[::-1]), _estate)
A_CARD_OR_GREEN = one_of(A_CARD, A_GREEN)
COUNTED_CARDS = group(ENTRY, one_of(counted_card(A_CARD_OR_GREEN), INITIALS))


def card_list(which: Group, between: Piece = COMMA) -> Piece:
    return group(which, some(COUNTED_CARDS, between))


def is_uncounted_plural(entry: Reading) -> bool:
    if entry.has(COUNT) or not entry.has(CARD):
        return False
    singular = card_names().singular(key_of(entry.typed(CARD)))
    return singular is not None and singular.value is entry.one(CARD)


def cards_of(entry: Reading, most: int) -> list[Card]:
    if is_uncounted_plural(entry):
        message = _("How many is {text}? Give a number.")
        raise Mistake(message.format(text=quoted(entry.typed(CARD))))
    check_card_count(count_of(entry), most)
    return entry.all(CARD) * count_of(entry) or entry.one(_SPELT_OUT) or []


def list_option(which: Group) -> Piece:
    return sequence(many(BRACKET), card_list(which), many(BRACKET))


def refuse_landscapes(reading: Reading) -> None:
    for title in reading.all(_LANDSCAPE):
        kind = landscapes()[title]
        raise Mistake(_(_KINDS.get(kind, _OTHER_KIND)).format(name=title, kind=kind))


def cards_in(reading: Reading, which: Group, most: int) -> list[Card]:
    """The cards of a `card_list`, in the order typed."""
    listed: list[Card] = []
    for found in reading.found:  # nearly always in vain, and a loop is quicker than `any`
        if which in found.opens:
            break
    else:
        return listed
    for entry in reading.side(which).each(ENTRY):
        listed += cards_of(entry, most)
        check_card_count(len(listed), most)
    return listed


def check_card_count(count: int, most: int) -> None:
    if count > most:
        raise Mistake(_("That is more than {limit} cards.").format(limit=most))
