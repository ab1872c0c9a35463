"""Reads the cards that each player ends the game with."""

from bot.commands.dominion.grammar import word_lists
from bot.commands.dominion.names.entries import entry_names
from bot.commands.dominion.questions.entries import Side
from bot.reading import Group, Role, group, many, names, one_of, pattern, phrases, sequence
from bot.reading.lists import COUNT, counted, number, whole_number
from bot.reading.word_lists import each_phrase
from solvers.dominion.engine.card import Card
from solvers.dominion.reference.scores import Tally

OWNED, TALLY, AMOUNT = Role[Card]("card"), Role[Tally]("count"), Role[int]("number")
TOKENS, CLAIMED = Role[int]("VP tokens"), Role[int]("points")
SIDE, PLAYER = Role[Side]("player"), Role[str]("player")
ASKS_SCORE, EACH = Role[bool]("score"), Role[bool]("each")
ITEM = Group("item")

_LISTS = word_lists("scores")
_WORDS, _SIDES = _LISTS.table("words"), _LISTS.members(Side)
_VP = r"(?:victory )?(?:points?|pts?|vps?)"
_NO_NAME = filter(str.isalpha, each_phrase(f"{_WORDS['no_name']}, {_SIDES[Side.OPPONENT]}"))
_A_NAME = rf"(?!(?:{'|'.join(_NO_NAME)})\b)([^\W\d_]{{1,12}}|p(?:layer )?\d)"
_HAS_CARDS = r"(?: :|\s(?:has|had|got|ended with)\b)(?= \d| an?\b)"
_MAKES = r"(?:is (?:that|it|this)|worth|makes?|that'?s|equals?)"
# The 2 of `my deck has 2 Gardens` is no size.
_DECK_SIZE = pattern(TALLY, r"deck(?: (?:of|is|has|size))?(?! :? \d [a-z])", lambda _f: Tally.CARDS)
_CARD = names(OWNED, entry_names)

_ITEMS = many(
    group(ITEM, counted(_CARD)),
    group(ITEM, number(COUNT), "(of them|of which|) are", _CARD),
    group(ITEM, number(AMOUNT), phrases(TALLY, _LISTS.members(Tally))),
    group(ITEM, _DECK_SIZE, number(AMOUNT), many("card, cards")),
    pattern(CLAIMED, rf"{_MAKES} (\d+)(?: {_VP})?", whole_number),
    pattern(TOKENS, rf"(\d+) (?:(?:{_VP}|victory) (?:in |from )?)?(?:token|chip)s?", whole_number),
    pattern(TOKENS, rf"(?:and|plus|with) (\d+) {_VP}(?! (?:in |from )?(?:tok|chip))", whole_number),
    phrases(SIDE, _SIDES),
    phrases(ASKS_SCORE, {True: _WORDS["score"]}),
    pattern(PLAYER, _A_NAME + _HAS_CARDS, lambda found: found[1].title()),
    phrases(EACH, {True: "each, apiece, each one, per copy"}),
    _WORDS["joining"],
)
SCORE = one_of(sequence("is, are", _ITEMS, pattern(CLAIMED, rf"(\d+) {_VP}", whole_number)), _ITEMS)
