"""Reads what /card is asked: an entry, a claim about a card, a list, the set-up or a score."""

import re
from enum import Enum, auto

from bot.commands.dominion.grammar import word_lists
from bot.commands.dominion.grammar.scores import SCORE
from bot.commands.dominion.names.entries import entry_names, expansion_names, type_names
from bot.commands.dominion.questions.entries import Detail
from bot.language import N_
from bot.reading import Grammar, Group, Piece, Role, any_order, expect, group, many, names
from bot.reading.lists import number
from bot.reading.pieces import one_of, optional, pattern, phrases, sequence, some
from solvers.dominion.engine.card import Card, Cost
from solvers.dominion.reference.lists import Label, Sort
from solvers.dominion.texts import Use


class Form(Enum):
    SET_UP = auto()
    CARD_IS = auto()
    ENTRIES = auto()
    BLOCKS = auto()
    REPEATS = auto()
    LIST = auto()
    SCORE = auto()


class Bound(Enum):
    AT_MOST = auto()
    UNDER = auto()
    AT_LEAST = auto()
    OVER = auto()


NAMED, THREAT, DETAIL = Role[Card]("card"), Role[Card]("attack"), Role[Detail]("question")
EXPANSION, TYPE, SORT = Role[str]("expansion"), Role[str]("type"), Role[Label]("sort")
PRICE, BOUND, PLAYERS = Role[Cost]("cost"), Role[Bound]("cost"), Role[int]("players")
CUE = Role[bool]("question")  # words that show that it is about a card game
DOUBT = Role[bool]("doubt")  # a denial or an alternative, which leaves a Yes or No unclear
LISTS, TERM = Role[bool]("list"), Role[bool]("term")
DENIED, FEATURE = Group("denied"), Group("feature")

_WORDS = word_lists("entries")
_ASKING, _JOINING = _WORDS.table("asking"), _WORDS.table("joining")
_CUES = {name: phrases(CUE, {True: listed}) for name, listed in _WORDS.table("cues").items()}
_GAME = _CUES["game"]
_LANDSCAPES = "Event Project Landmark Trait Ally Prophecy Boon Hex State Artifact"


def _price(regex: str) -> Piece:
    def cost(found: re.Match[str]) -> Cost:
        return Cost(int(found[1]), potions="p" in found[0].lower())

    return pattern(PRICE, regex, cost)


def _labels(sorts: str, uses: str) -> Piece:
    rows = [*_WORDS.members(Sort, sorts).items(), *_WORDS.members(Use, uses).items()]
    return phrases(SORT, dict[Label, str](rows))


_NAME = expect(
    names(NAMED, entry_names), N_("I don't know a card called {text}."), N_("Name a card.")
)
_NAMES = sequence(_NAME, many(sequence(some(",, /, and, or, vs, versus, with"), _NAME)))
_DEARER = sequence(_NAME, phrases(DETAIL, {Detail.COST: _ASKING["dearer"]}), _NAME)
_ENTRIES = any_order(
    one_of(_NAMES, _DEARER, phrases(TERM, {True: _ASKING["term"]})),
    phrases(TERM, {True: _ASKING["described"]}),
    _GAME,
    phrases(TYPE, {kind: kind for kind in _LANDSCAPES.split()}),
    _CUES["entry"],
    phrases(DETAIL, _WORDS.members(Detail)),
    _JOINING["entry"],
)

_COST, _BOUND = _JOINING["cost"], optional(phrases(BOUND, _WORDS.members(Bound)))
_AMOUNT = one_of(
    _price(r"\$? (\d{1,3})(?: p)?(?: \$)?"), phrases(PRICE, {Cost(): "free, nothing, zero"})
)
_BOUNDED = sequence(many(_COST), _BOUND, _AMOUNT, many(_COST), _BOUND)
# A number is a price only beside a word of cost, or as in `$5` and `5s`.
_PRICED = one_of(
    sequence(_COST, _BOUNDED),
    sequence(_BOUNDED, _COST),
    sequence(_BOUND, one_of(_price(r"\$ (\d{1,3})p?s?"), _price(r"(\d)s")), _BOUND),
)
_TYPE, _SET = names(TYPE, type_names), names(EXPANSION, expansion_names)
_PLUS_BUY = pattern(SORT, r"\+ buys?", lambda _found: Use.BUY)
_FEATURE = group(FEATURE, one_of(_labels("features_of_sort", "features_of_use"), _PLUS_BUY))
_LABEL = one_of(_labels("Sort", "Use"), _FEATURE, _TYPE)
_FILTER = one_of(sequence(_SET, many(sequence("and, or", _SET))), _LABEL, _PRICED)

_IS, _DOES = "is, are, was", "does, do, did"
_REMOVED: dict[Label, str] = {Sort.REMOVED: _WORDS.table("Sort")["removed"]}
_DOUBTS = {name: phrases(DOUBT, {True: listed}) for name, listed in _WORDS.table("doubts").items()}
_IS_OR_NOT, _ANOTHER_PRICE = one_of(_IS, _DOUBTS["is"]), pattern(DOUBT, r"or \$? \d\d?", bool)
_OR_ELSE = one_of(_DOUBTS["tag"], _ANOTHER_PRICE, sequence(_DOUBTS["or"], one_of(_TYPE, _SET)))
_CARD_IS = sequence(
    many(_GAME),
    one_of(
        sequence(_IS_OR_NOT, _NAME, many(_JOINING["claim"], _DOUBTS["not"]), _FILTER),
        sequence(_NAME, _IS_OR_NOT, optional(_DOUBTS["not"]), _LABEL),
        sequence(_NAME, "costs, cost", _BOUNDED),
        sequence(_IS, _NAME, _AMOUNT, _OR_ELSE),
        sequence(_NAME, _DOUBTS["amount"], _AMOUNT),
        sequence(_DOES, _NAME, "count as, come (in|from)", _FILTER),
        sequence(_DOES, _NAME, one_of(_PRICED, sequence("get", phrases(SORT, _REMOVED)))),
    ),
    many(_FILTER, _GAME, _JOINING["after_a_claim"], _OR_ELSE),
)

_CARDS = one_of(_GAME, _CUES["cards"], phrases(LISTS, {True: _ASKING["list"]}))
_IN_A_LIST = one_of(_FILTER, group(DENIED, _ASKING["denial"], _LABEL), _CARDS, _JOINING["list"])
_SUBJECT = one_of(_FILTER, group(DENIED, _ASKING["denial_alone"], _TYPE))
# A verb before the subject would make it a claim: `do all Reactions block Attacks`.
_LIST = sequence(
    many(_IN_A_LIST),
    one_of(_SUBJECT, sequence(_CARDS, some(_JOINING["list_verb"]), many(_IN_A_LIST), _SUBJECT)),
    many(_IN_A_LIST, _JOINING["list_verb"]),
)

_CAN_I, _ANY_ATTACK = "(can|could|may) (i|you|u|we)", "attack (card|cards|), (all|) attacks"
_THREAT = sequence(
    many("my, his, her, their, opponents, someones"),
    one_of(names(THREAT, entry_names), _ANY_ATTACK),
    many(_ANY_ATTACK, "s", _GAME),
)
_DEFENCE = sequence(optional("my"), _NAME, many(_GAME))
_BLOCKS = one_of(
    sequence(optional("does, do, can, will, would"), _DEFENCE, _ASKING["block"], _THREAT),
    sequence(_DOUBTS["does"], _DEFENCE, _ASKING["block"], _THREAT),
    sequence(_DEFENCE, _DOUBTS["does"], _ASKING["block"], _THREAT, many(_JOINING["after_a_claim"])),
    sequence(_CAN_I, "block, stop, defend against", _THREAT, "with", _DEFENCE),
    sequence(_CAN_I, _NAME, _THREAT),
    sequence(_CAN_I, "use, reveal", _DEFENCE, "against, on, to block", _THREAT),
    sequence("is, can", _THREAT, "(blocked|stopped|be blocked) by", _DEFENCE),
)
_REPEATS = sequence(
    one_of(
        sequence(_CAN_I, optional("use, play"), _NAME, optional("on, with")),
        sequence("can, does", _NAME, "play, double, triple, work on, be used on"),
    ),
    one_of(_TYPE, phrases(TYPE, {"Treasure": "money"})),
    many(_GAME),
)

_PLAYERS = sequence(number(PLAYERS), "player, players, p, people, person, of us, playing")
_MIXED_PILES = {kind: f"{kind}, {kind}s" for kind in ("Ruins", "Castle", "Knight", "Loot")}
_PILE = one_of(_NAME, phrases(TYPE, {"Victory": "(victory|green|vp) cards", **_MIXED_PILES}))
_PILES, _HOW_MANY, _GAP = some(_PILE, ",, and"), _CUES["how_many"], many(_JOINING["set_up"])
_SET_UP = one_of(
    sequence(_GAP, _HOW_MANY, _GAP, _PILES, _GAP, optional(_PLAYERS, _GAP)),
    sequence(_GAP, _PLAYERS, _GAP, optional(_HOW_MANY, _GAP), _PILES, _GAP),
    sequence(_PILES, _GAP, one_of(_PLAYERS, _HOW_MANY), _GAP),
    sequence(_GAP, one_of(_CUES["set_up"], _HOW_MANY), _GAP, _PLAYERS, _GAP),
    sequence(_GAP, _PLAYERS, _GAP, _CUES["set_up"], _GAP),
)

GRAMMAR = Grammar(
    {
        Form.SET_UP: _SET_UP,
        Form.CARD_IS: _CARD_IS,
        Form.ENTRIES: _ENTRIES,
        Form.BLOCKS: _BLOCKS,
        Form.REPEATS: _REPEATS,
        Form.LIST: _LIST,
        Form.SCORE: SCORE,
    }
)
