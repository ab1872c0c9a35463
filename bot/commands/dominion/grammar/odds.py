"""The ways of asking /odds.

Players put a deck, the cards that they hope for and a total in any order, so the grammar is flat:
cards, numbers, and the cues, bounds and topics between them. From those, `interpret` tells what
each list of cards and each number is for.
"""

from functools import cache
from pathlib import Path

from bot.commands.dominion.grammar import odds_roles as roles
from bot.commands.dominion.grammar.cards import A_CARD, CARD, ENTRY, INITIALS
from bot.commands.dominion.grammar.odds_roles import END, Bound, Cue, Join, Topic, means, patterns
from bot.commands.dominion.grammar.odds_sizes import A_SIZE, OUT_OF
from bot.commands.dominion.grammar.small_talk import SMALL_TALK
from bot.commands.dominion.names.cards import card_names
from bot.commands.dominion.questions.odds import Split
from bot.reading import Grammar, Piece, Vocabulary, group, many, name, names, nickname
from bot.reading.lists import COUNT, counted, number, whole_number
from bot.reading.pieces import one_of, optional, pattern, phrases, sequence, some, words
from bot.reading.word_lists import WordLists, each_phrase
from solvers.dominion.odds import kinds

_LISTS = WordLists(Path(__file__).with_name("words") / "odds.toml")
_WORDS, _KEYWORDS = _LISTS.table("words"), _LISTS.table("keywords")
_CUES, _TOPICS = _LISTS.members(Cue), _LISTS.members(Topic)


@cache
def _starting_decks() -> Vocabulary[bool]:
    entries = []
    for title, row, has_shelters in (
        ("starting deck", "start", False),
        ("Shelters", "shelters", True),
    ):
        entries.append(name(title, has_shelters))
        entries += [nickname(each, title, has_shelters) for each in each_phrase(_WORDS[row])]
    return Vocabulary(entries)


def _split(first: int, second: int) -> Piece:
    """Two bare numbers are a split only where nothing follows that they could count."""
    after = rf"{END}|split|start|open|odds|chance|rather|instead|vs|rare|[io]n (?:my|the) first"
    ends = (
        rf"(?: [/-] |-then-| then )\$?{second}|{second}(?= (?:split|start|open))"
        rf"|\s(?:and (?:a )?)?\$?{second}(?: coins)?(?= (?:{after}))"
    )
    regex = rf"\$?{first}(?:{ends})(?: (?:opening )?splits?| starts?)?"
    regex += rf"|\$?{first}(?= on turn 1 and \$?{second} on turn 2)"
    return means(roles.SPLIT, Split(f"{first}/{second}"), regex)


def _two_turns(first: int, before: str = "(?:(?:at least )?(?:one|1) of |either )?") -> str:
    pair = rf"(?:turns? |t){first} (?:[/&+,-]|n?or|and)? (?:on )?(?:turn |t)?{first + 1}"
    return rf"{before}(?:of )?{pair}(?! (?:cop|est|sil))(?! on (?:turn |t)\d)"


# Words that mean something only beside certain others

_A_SPLIT = one_of(_split(5, 2), _split(2, 5), _split(4, 3), _split(3, 4))
_SPELT_SPLITS = {
    Split.FIVE_TWO: "five (and|and a|) two, two (and|and a|) five (split|start|opening)",
    Split.FOUR_THREE: "four (and|and a|) three, three (and|and a|) four (split|start|opening)",
    Split.SAME: "same (split|start)",
}
_TOPIC_PATTERNS = {
    Topic.TURN_1_OR_2: _two_turns(1),
    Topic.TURN_3_OR_4: _two_turns(3),
    Topic.BOTH_TURNS: _two_turns(3, "(?:both|each) "),
    Topic.TURN_1: r"start(?:ing)? with(?= (?:\$|\d (?:coins|\$|$)))"
    r"|(?<=\d\s)on turn 1 and \$?[2-5] on turn 2",
    Topic.LATER_TURN: r"(?:turns? |t)(?:[6-9]|[1-9]\d)(?! (?:cop|est|sil|coin|\$))",
    Topic.AT_START: rf"to (?:begin|start) with(?= (?:{END}))",
    Topic.ANY: r"at least (?:one|1)(?= [2-5] [/-] [2-5])",
    Topic.NONE: r"dud(?= (?:chance|rate|odds))(?!.*\bno\b)",
    Topic.ONE_PLAYER: r"(?:exactly|only|just) (?:one|1)(?= (?:opens|gets|has) [2-5] /)",
    Topic.HOW_DEEP: r"how (?:many (?:cards|draws)|deep|far)(?=.*\d (?:%|percent))",
    Topic.HOW_MANY: r"(?:(?:distribution|pmf|mass function) of|expected|average|avg)"
    r"(?= (?!coin|hand|turn|this|odd)[a-z]{3,}s\b)",
    Topic.UNCLEAR: r"no \+ (?:1 )?(?:action|card|buy)s?|exactly one \$?[4-9](?! /)"
    r"|no draw(?= (?:at least|exactly|more than|only)\b)",
    # `One $5 hand` asks no more than `$5` does, and the `k` of `k>=2` names no card.
    Topic.QUESTION: r"(?:at least )?(?:one|1)(?= (?:\$\d+|\d+ \+? -? coins?) \+? (?:hand|turn))"
    rf"|(?:at least )?one(?= \$?[4-9] (?:{END}|(?:with|on|after|in|by)\b))|k(?= [<>≥≤])",
}
_CUE_PATTERNS = {
    Cue.CHANCE: r"how (?:many|much) %",
    Cue.MINUS: r"(?<=\s)-(?= \d| estate| copper)|(?<=starting\sdeck\s)(?:without|with no)",
    Cue.HOLD: r"(?<=in\shand\s)with(?= \$)",
    Cue.HAVE: r"now(?= \d+ (?:copper|silver|gold))",
    Cue.IF: rf"\|(?=.*open)|left(?= (?:{END}))",
}
_BOUND_PATTERNS = {
    Bound.AT_LEAST: r">=|≥",
    Bound.AT_MOST: r"<=|≤",
    Bound.UNDER: r"under(?= \$?\d)",
    Bound.EXACTLY: r"exact(?= (?:\$?\d|one|two|three|four|five))",
}
# The reply gives the chance itself, which settles any comparison with a guess.
_GUESS = (
    r"(?:(?:better|worse|more|less|higher|lower) than |over |under )?(?:[\d.]{1,5} %|50 [/-]? 50)"
    r"|(?:half|most of|a third of|a quarter of) the time"
    r"|(?:still|really|is|it|about) (?:1|one) (?:game |time )?in (?:\d\d?|six|twelve)(?! -?card)"
    r"|(?:(?:rarer|likelier|more likely|less likely) than|same as)"
    r" (?:rolling a (?:6|six)|a coin flip)"
)

# Numbers and Coins

_BOUND_AFTER = one_of(
    means(roles.BOUND, Bound.AT_LEAST, rf"(?<=[\dp$])\+(?!\w)|(?:at least|minimum)(?= (?:{END}))"),
    phrases(roles.BOUND, _LISTS.members(Bound, "bound_after")),
)
_WITH_POTION = means(roles.POTIONS, 1, r"p|(?:(?:\+|and|plus) (?:a )?|with (?:a|the) )potion")
_POTION_FIRST = means(roles.POTIONS, 1, r"potion (?:plus|and|with|\+)(?: at least)?(?= \$\d)")
_IN_DIGITS = (
    r"(?:≥ )?\$ (\d{1,9})|(\d{1,9}) \+? (?:\$|coins?|money|cost|bucks|dollars?)|(\d{1,9})(?=p\b)"
)
_COINS = one_of(
    pattern(roles.COINS, _IN_DIGITS, whole_number),
    sequence(number(roles.COINS), "coins, coin, money"),
)
_FROM_COINS = r"between \$(\d\d?) and|between (\d\d?) and(?= \d\d? coins)|\$(\d\d?) (?:to|-)"
_AN_AMOUNT = one_of(
    sequence(
        pattern(roles.FROM, _FROM_COINS, whole_number),
        pattern(roles.COINS, r"\$?(\d\d?)(?: coins)?", whole_number),
    ),
    sequence(optional(_POTION_FIRST), _COINS, optional(_WITH_POTION), optional(_BOUND_AFTER)),
)
_TWO_TOTALS = sequence(
    phrases(roles.TOPIC, {Topic.BOTH_TURNS: "two, double, both"}),
    group(
        roles.AMOUNT,
        pattern(roles.COINS, r"\$?([4-9])(?:['’]?s|(?= (?:$|on\b|with\b)))", whole_number),
    ),
)
_A_NUMBER = group(
    roles.AMOUNT,
    one_of(number(roles.NUMBER), pattern(roles.NUMBER, r"(\d{1,9})(?=[.)]\s)", whole_number)),
    optional(_WITH_POTION),
    optional(_BOUND_AFTER),
)
_SOME_DEALS = one_of(
    phrases(roles.DEALS, {2: "both (players|of us), we both"}),
    phrases(roles.STREAK, {2: "twice (in a row|running)"}),
    sequence(number(roles.STREAK), _WORDS["in_a_row"]),
    sequence(number(roles.DEALS), _WORDS["players"]),
    pattern(roles.DEALS, r"in (?:a )?([2-6])p", whole_number),
)

# Cards

_A_JOIN = phrases(roles.JOIN, _LISTS.members(Join))
_KIND_PATTERNS = {
    kinds.GIVEN_CARD: r"(?:cards )?(?:that )?cost(?:ing)? \$?3 (?:-|to) \$?6",
    kinds.DRAW_CARD: r"(?:(?<=\bno\s)|(?<=\ba\s)|(?<=are\s))draw cards?",
}
_A_CARD = one_of(
    patterns(roles.KIND, _KIND_PATTERNS),
    A_CARD,
    phrases(roles.KIND, {kinds.BY_NAME[kind]: row for kind, row in _LISTS.table("kinds").items()}),
)
_BOUND_AFTER_A_CARD = one_of(
    means(roles.BOUND, Bound.ONLY, r"(?:only|exactly)(?= (?:$|[?)]|[io]n\b))"),
    phrases(roles.BOUND, {Bound.AT_LEAST: "or more", Bound.AT_MOST: "or (less|fewer)"}),
)
_FROM = pattern(roles.FROM, r"between (\d) and|([0-3]) (?:-|to|or)(?= [1-4]\b)", whole_number)
_A_SHARE = phrases(roles.SHARE, {2: "half", 3: "(a|one) third", 4: "(one|) quarter"})
_BEFORE_A_CARD = one_of(
    phrases(COUNT, {2: "double, dbl", 3: "triple"}),
    means(COUNT, 2, r"(?:second|2nd)(?=.*colli)"),
    sequence(number(COUNT), one_of(_BOUND_AFTER, OUT_OF)),
    sequence(_A_SHARE, one_of(OUT_OF, _WORDS["of_them"])),
)
_COUNT_FIRST = one_of(
    sequence(number(COUNT), _A_CARD, _BOUND_AFTER_A_CARD),
    sequence(_FROM, number(COUNT), _A_CARD),
    counted(sequence(optional(_WORDS["of_them"]), _A_CARD), bare_after=False),
    sequence(_BEFORE_A_CARD, _A_CARD),
    sequence(
        pattern(COUNT, r"(\d\d?) draw(?= cards?\b)", whole_number),
        means(roles.KIND, kinds.DRAW_CARD, "cards?"),
    ),
    sequence(means(roles.KIND, kinds.GIVEN_CARD, "k =|successes(?: [=:])?"), number(COUNT)),
    INITIALS,
)
# A number after a card is its count where it is small, where it follows a starting card, or where
# the next card has one too. Any other is a total, as in `Silver Silver 5`.
_NO_COUNT = r"(?![.)]\s| or\b| of\s\D)"
_SURE_COUNT = r"([0-3]|(?:(?<=copper\s)|(?<=coppers\s)|(?<=estate\s)|(?<=estates\s))\d+)"
_COUNTED_AFTER = group(ENTRY, _A_CARD, pattern(COUNT, rf"(\d+){_NO_COUNT}", whole_number))
_COUNTS_AFTER = one_of(
    sequence(some(sequence(_COUNTED_AFTER, optional(_A_JOIN))), _COUNTED_AFTER),
    group(ENTRY, _A_CARD, pattern(COUNT, _SURE_COUNT + _NO_COUNT, whole_number)),
)
# The 5 of `hit 5 Silver Smithy` is a total, since a third card would follow a count.
_BEFORE_TWO_CARDS = rf"([4-9])(?=\s(?!cop|est)[a-z']+[\s/+]+[a-z']+ (?:{END}|open|on\b|by\b|t\d))"
_TOTAL_OF_AN_OPENING = sequence(
    phrases(roles.CUE, {cue: _CUES[cue] for cue in (Cue.CHANCE_OF, Cue.GET, Cue.HIT)}),
    group(roles.AMOUNT, pattern(roles.NUMBER, _BEFORE_TWO_CARDS, whole_number)),
    group(ENTRY, A_CARD),
    optional(_A_JOIN),
    group(ENTRY, A_CARD),
)
_ANY_ONE = phrases(roles.KIND, {kinds.GIVEN_CARD: "specific, given, particular, certain"})
_FROM_A_PILE = sequence(
    optional(one_of(number(roles.DRAWN), group(ENTRY, _ANY_ONE))),
    phrases(roles.PILE, _LISTS.table("piles")),
)

_WORD = one_of(
    sequence(
        phrases(roles.NOT, {True: "no"}),
        group(ENTRY, phrases(roles.KIND, {kinds.TREASURE: "money"})),
    ),
    _TWO_TOTALS,
    _TOTAL_OF_AN_OPENING,
    group(
        roles.AMOUNT,
        phrases(roles.BOUND, {Bound.EXACTLY: "exactly, only, just"}),
        means(roles.NUMBER, 1, r"one of(?= (?:the|my) )"),
    ),
    _A_SPLIT,
    phrases(roles.SPLIT, _SPELT_SPLITS),
    A_SIZE,
    patterns(roles.TOPIC, _TOPIC_PATTERNS),
    phrases(roles.TOPIC, _TOPICS),
    patterns(roles.BOUND, _BOUND_PATTERNS),
    patterns(roles.CUE, _CUE_PATTERNS),
    phrases(roles.CUE, _CUES),
    _A_JOIN,
    group(ENTRY, names(roles.START, _starting_decks)),
    phrases(roles.BOUND, _LISTS.members(Bound)),
    phrases(roles.NOT, {True: _WORDS["denials"]}),
    _SOME_DEALS,
    words(*_LISTS.table("joining").values()),
    SMALL_TALK,
    group(ENTRY, phrases(roles.START, {False: _WORDS["heirloom"]})),
    _FROM_A_PILE,
    pattern(roles.PERCENT, r"(?:at least |over |above )?(\d\d?|100) (?:%|percent)", whole_number),
    pattern(roles.GUESS, _GUESS),
    phrases(roles.MILITIA, {True: _WORDS["militia"]}),
    means(roles.SPLIT, Split.FIVE_TWO, r"^(?!.*[2-5])(?:\w+\s){0,5}?(?:opening|starting) splits?"),
    group(roles.AMOUNT, _AN_AMOUNT),
)

ODDS_GRAMMAR = Grammar(
    {
        # No number stands beside a card but its count, so `Copper 7 Estate 3` comes out right.
        "counts": sequence(
            many(
                _WORD,
                group(ENTRY, _COUNT_FIRST),
                _COUNTS_AFTER,
                sequence(_WORD, some(sequence(_A_NUMBER, _WORD))),
            ),
            optional(_WORD, _A_NUMBER),
        ),
        "bare numbers": many(_WORD, group(ENTRY, _COUNT_FIRST), _A_NUMBER),
    }
)
ODDS_KEYWORDS = Grammar(
    one_of(
        names(CARD, card_names),
        phrases(roles.CUE, {Cue.CHANCE: _KEYWORDS["chance"], Cue.DRAW: _KEYWORDS["draw"]}),
        means(roles.CUE, Cue.CHANCE, r"how many (?:different|possible)(?= kingdoms)"),
        phrases(roles.JARGON, {True: _KEYWORDS["jargon"]}),
        phrases(roles.TOPIC, {Topic.KINGDOM: _TOPICS[Topic.KINGDOM]}),
        phrases(roles.PILE, {"kingdom": _KEYWORDS["random_kingdom"]}),
        pattern(roles.DECK_SIZE, r"(?:in|from|of) (\d\d?) cards|(\d\d?) cards left", whole_number),
        _A_SPLIT,
    )
)
