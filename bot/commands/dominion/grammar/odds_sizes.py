"""The sizes in an /odds question: of the deck, of the discard pile, and of what is drawn."""

import re

from bot.commands.dominion.grammar.odds_roles import BOTTOM, DECK_SIZE, DISCARDS, DRAWN, END, OTHERS
from bot.reading import one_of, optional, pattern, phrases, sequence
from bot.reading.lists import number, whole_number

_UNITS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_SPELT = {word: n for n, word in enumerate(f"{_UNITS} sixteen seventeen eighteen".split(), 1)}
_SPELT |= {"nineteen": 19, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "dozen": 12}
_NAME = "|".join(sorted(_SPELT, key=len, reverse=True))
_N = r"(\d{1,9})"
# `One` alone is more often a card: `do I draw one`.
_SIZE = rf"(\d{{1,9}}|(?:twenty|thirty|forty) -? (?:{_NAME})|(?!one\b)(?:{_NAME}))"


def _size(found: re.Match[str]) -> int:
    """For `pattern`: the number in the one group that matched, in digits or in words."""
    typed = next(filter(None, found.groups())).lower()
    return int(typed) if typed.isdigit() else sum(_SPELT[word] for word in re.findall(_NAME, typed))


# `Do I draw 2` hopes for two of a card, and `if I draw 2` says how many cards are drawn.
_DRAW = (
    r"(?<!(?:do|ll|ce|ds)\si\s)(?<!\b(?:to|of)\s)draw(?:s|ing)?|sees|see(?= (?:[6-9]|10))"
    r"|reveals?|revealing|flips?|look(?:s|ing)?(?: at)?(?: my| the)?(?: top)?|redraws?(?: to)?"
    r"|(?<=\bi\s)take|(?:cellar|cellaring|cellared)(?= away| [2-5] (?:,|cards))(?: away)?"
)
_TOP = (
    r"next|top|first|opening|starting(?= 5)|hand(?: of| size(?: is| of)?| =)?"
    r"|sample(?: size)?(?: of| [=:])?"
)
_GOES_ON = "with|from|in|out|if|what|how|chances?|odds|do|will|and|of|after|are"
_DRAWN = (
    rf"(?:{_DRAW}|{_TOP}) {_SIZE}(?! of (?:them|(?:my|the) \d+\s(?!cards)))"
    rf"(?= (?:{END}|(?:{_GOES_ON})\b))"
    rf"|(?:draw(?:s|ing)?|start(?:ing)? with|{_TOP}|reveals?|looks?(?: at)?(?: my)?) {_SIZE}"
    r" (?:more )?cards?"
    rf"|dealt (five|5)|(?<=\bat\s){_N}(?= from)|{_N} -? card (?:tactician |outpost )?hands?"
    rf"|in (?:my |the )?(5|five)(?: cards|(?= (?:{END})))(?! left)"
)
_DECK = (
    rf"(?<!buying\s)(?<!bought\s)(?:rest |my last )?{_SIZE} -? (?:total |remaining )?cards?"
    r"(?: deck| total| left| remain(?:ing|s)?| in all| altogether)?"
    rf"|(?:(?<=cards\s)of|(?<=\b\d\s)of|(?<=\b\d)/|total(?: of| is)?) (\d\d)(?= (?:{END}))"
    rf"|{_N} (?:total|left|remaining|in (?:the |my )?(?:deck|draw pile))(?: cards)?"
    rf"|(?:(?:so )?n =|population(?: size)?(?: [=:])?) {_N}"
    r"|(?:deck (?:is |has |[:=x] )?(?=\d\d)|draw pile (?:is |has |: )?)(\d\d?)"
    rf"(?= (?:{END}|(?:with|and|will|do|what|how|chances?|odds)\b))"
)
_DISCARDS = (
    rf"discards?(?: pile)?(?: has| is| of| holds| :)? {_N}(?: cards|(?= (?:,|with|and|incl)))"
    rf"|{_N}(?: cards| more)?(?: are)? in (?:my |the )?discards?(?: pile)?"
)
A_SIZE = one_of(
    pattern(DRAWN, _DRAWN, _size),
    phrases(DRAWN, {5: "(first|starting|opening|top|next) five (cards|), five card hand"}),
    phrases(DRAWN, {1: "(top|next|first) card, top one, (off|on|from) (the|) top"}),
    sequence(number(DRAWN), "(cards|) (revealed|drawn), draws"),
    sequence(number(DECK_SIZE), "card deck, cards (in all|total|left|)"),
    pattern(DECK_SIZE, _DECK, _size),
    pattern(DISCARDS, _DISCARDS, whole_number),
    pattern(OTHERS, r"other (\d\d?) cards|other (\d\d)", whole_number),
    phrases(BOTTOM, {1: "(bottom|last) card", 2: "(bottom|last) (2|two) (cards|)"}),
    phrases(BOTTOM, {3: "last (3|three) cards"}),
    sequence("bottom", number(BOTTOM), optional("cards")),
)
# A size that stands between a count and its card: `10 of my 30 cards are green`, `4/20 Villages`.
OUT_OF = one_of(
    pattern(DECK_SIZE, rf"(?:out )?of (?:[a-z]+ )??{_SIZE} (?:cards )?(?:is|are)", _size),
    pattern(DECK_SIZE, r"(?<=\b\d)/(\d\d)", whole_number),
)
