"""The ways of asking /odds.

Players put a deck, the cards that they hope for and a total in any order, so the grammar is flat:
cards, numbers, and the cues, bounds and topics between them. From those, `interpret` tells what
each list of cards and each number is for.
"""

from functools import cache

from bot.commands.dominion.grammar import means, word_lists
from bot.commands.dominion.grammar import odds_patterns as patterns
from bot.commands.dominion.grammar import odds_roles as roles
from bot.commands.dominion.grammar.cards import A_CARD, CARD, ENTRY, INITIALS
from bot.commands.dominion.grammar.odds_patterns import REGEX, numeric
from bot.commands.dominion.grammar.odds_roles import AMOUNT, Bound, Cue, Join, Topic
from bot.commands.dominion.grammar.small_talk import SMALL_TALK
from bot.commands.dominion.names.cards import card_names
from bot.commands.dominion.questions.odds import Split
from bot.reading import Grammar, Vocabulary, group, many, name, names, nickname
from bot.reading.lists import COUNT, counted, number, whole_number
from bot.reading.pieces import one_of, optional, pattern, phrases, sequence, some, words
from bot.reading.word_lists import each_phrase
from solvers.dominion.odds import kinds

_LISTS = word_lists("odds")
_WORDS, _KEYWORDS = _LISTS.table("words"), _LISTS.table("keywords")
_CUES, _TOPICS = _LISTS.members(Cue), _LISTS.members(Topic)


@cache
def _starting_decks() -> Vocabulary[bool]:
    usual = [nickname(each, "starting deck", False) for each in each_phrase(_WORDS["start"])]
    sheltered = [nickname(each, "Shelters", True) for each in each_phrase(_WORDS["shelters"])]
    return Vocabulary([name("starting deck", False), name("Shelters", True), *usual, *sheltered])


# Sizes, turns and splits

_A_SIZE = one_of(
    numeric(roles.DRAWN, "drawn"),
    phrases(roles.DRAWN, {5: _WORDS["five_cards"], 1: _WORDS["top_card"]}),
    sequence(number(roles.DRAWN), "(cards|) (revealed|drawn), draws"),
    sequence(number(roles.DECK_SIZE), "card deck, cards (in all|total|left|)"),
    numeric(roles.DECK_SIZE, "deck"),
    numeric(roles.DISCARDS, "discards"),
    numeric(roles.OTHERS, "others"),
    phrases(roles.BOTTOM, {1: "(bottom|last) card", 2: "(bottom|last) (2|two) (cards|)"}),
    phrases(roles.BOTTOM, {3: "last (3|three) cards"}),
    sequence("bottom", number(roles.BOTTOM), optional("cards")),
)
_A_TOPIC = one_of(
    patterns.two_turns(Topic.TURN_1_OR_2, 1),
    patterns.two_turns(Topic.TURN_3_OR_4, 3),
    patterns.two_turns(Topic.BOTH_TURNS, 3),
    patterns.members(roles.TOPIC, Topic),
    phrases(roles.TOPIC, _TOPICS),
)
_A_SPLIT = one_of(*(patterns.split(each) for each in Split if each is not Split.SAME))
_SOME_DEALS = one_of(
    phrases(roles.DEALS, {2: "both (players|of us), we both"}),
    phrases(roles.STREAK, {2: "twice (in a row|running)"}),
    sequence(number(roles.STREAK), _WORDS["in_a_row"]),
    sequence(number(roles.DEALS), _WORDS["players"]),
    pattern(roles.DEALS, r"in (?:a )?([2-6])p", whole_number),
)

# Numbers and Coins

_BOUND_AFTER = one_of(
    means(roles.BOUND, Bound.AT_LEAST, REGEX["or_more"]),
    phrases(roles.BOUND, _LISTS.members(Bound, "bound_after")),
)
_AFTER_A_NUMBER = sequence(
    optional(means(roles.POTIONS, 1, REGEX["potion_after"])), optional(_BOUND_AFTER)
)
_COINS = one_of(numeric(roles.COINS, "coins"), sequence(number(roles.COINS), "coins, coin, money"))
_A_TOTAL = one_of(
    group(AMOUNT, _COINS, means(roles.MORE, True, r"more(?! than)")),
    group(AMOUNT, number(roles.COINS), phrases(roles.MORE, {True: "more (coin|coins|money)"})),
    group(AMOUNT, numeric(roles.FROM, "from_coins"), numeric(roles.COINS, "to_coins")),
    group(
        AMOUNT, optional(means(roles.POTIONS, 1, REGEX["potion_before"])), _COINS, _AFTER_A_NUMBER
    ),
)
_TWO_TOTALS = sequence(
    phrases(roles.TOPIC, {Topic.BOTH_TURNS: "two, double, both"}),
    group(AMOUNT, numeric(roles.COINS, "total_twice")),
)
_NUMBER = one_of(number(roles.NUMBER), pattern(roles.NUMBER, r"(\d{1,9})(?=[.)]\s)", whole_number))
_A_NUMBER = group(AMOUNT, _NUMBER, _AFTER_A_NUMBER)
_A_RANGE = group(AMOUNT, numeric(roles.FROM, "from_in_notation"), _NUMBER)
_EXACTLY_ONE = group(
    AMOUNT,
    phrases(roles.BOUND, {Bound.EXACTLY: "exactly, only, just"}),
    means(roles.NUMBER, 1, r"one of(?= (?:the|my) )"),
)

# Cards

_A_JOIN = one_of(
    means(roles.PLUS, Join.COMMA, REGEX["plus_sign"]), phrases(roles.JOIN, _LISTS.members(Join))
)
_A_CARD = one_of(
    means(roles.KIND, kinds.GIVEN_CARD, REGEX["hit_by_knights"]),
    means(roles.KIND, kinds.DRAW_CARD, REGEX["draw_cards"]),
    means(roles.KIND, kinds.PURCHASE, REGEX["opening_buys"]),
    A_CARD,
    phrases(roles.KIND, {kinds.BY_NAME[kind]: row for kind, row in _LISTS.table("kinds").items()}),
)
_BOUND_AFTER_A_CARD = one_of(
    means(roles.BOUND, Bound.ONLY, REGEX["only_after"]),
    phrases(roles.BOUND, {Bound.AT_LEAST: "or more", Bound.AT_MOST: "or (less|fewer)"}),
)
_OUT_OF = numeric(roles.DECK_SIZE, "out_of")
_A_SHARE = phrases(roles.SHARE, {2: "half", 3: "(a|one) third", 4: "(one|) quarter"})
_BEFORE_A_CARD = one_of(
    phrases(roles.TIMES, {2: "double, dbl", 3: "triple"}),
    means(COUNT, 2, r"(?:second|2nd)(?=.*colli)"),
    sequence(number(COUNT), one_of(_BOUND_AFTER, _OUT_OF)),
    sequence(_A_SHARE, one_of(_OUT_OF, _WORDS["of_them"])),
)
_COUNT_FIRST = one_of(
    sequence(numeric(roles.SPELT_COUNT, "last_prizes"), _A_CARD),
    sequence(number(COUNT), _A_CARD, _BOUND_AFTER_A_CARD),
    sequence(numeric(roles.FROM, "from_count"), number(COUNT), _A_CARD),
    counted(sequence(optional(_WORDS["of_them"]), _A_CARD), bare_after=False),
    sequence(_BEFORE_A_CARD, _A_CARD),
    sequence(
        pattern(COUNT, r"(\d\d?) draw(?= cards?\b)", whole_number),
        means(roles.KIND, kinds.DRAW_CARD, "cards?"),
    ),
    sequence(means(roles.KIND, kinds.GIVEN_CARD, "k =|successes(?: [=:])?"), number(COUNT)),
    INITIALS,
)
_COUNT_AFTER = group(ENTRY, _A_CARD, numeric(COUNT, "count_after"))
_COUNTS_AFTER = one_of(
    sequence(some(sequence(_COUNT_AFTER, optional(_A_JOIN))), _COUNT_AFTER),
    group(ENTRY, _A_CARD, numeric(COUNT, "lone_count_after")),
)
_TOTAL_OF_AN_OPENING = sequence(
    phrases(roles.CUE, {cue: _CUES[cue] for cue in (Cue.CHANCE_OF, Cue.GET, Cue.HIT)}),
    group(AMOUNT, numeric(roles.NUMBER, "total_before_opening")),
    group(ENTRY, A_CARD),
    optional(_A_JOIN),
    group(ENTRY, A_CARD),
)
_A_TRADE = sequence(  # `plus` ends the list of what was trashed
    means(roles.CUE, Cue.MINUS, r"minus|(?<=\s)-"),
    some(sequence(optional(means(roles.JOIN, Join.AND, ",|and")), group(ENTRY, _COUNT_FIRST))),
    means(roles.CUE, Cue.ADD, r"(?:, )?(?:plus|\+)"),
)
_NO_MONEY = sequence(
    phrases(roles.NOT, {True: "no"}), group(ENTRY, phrases(roles.KIND, {kinds.TREASURE: "money"}))
)
_ANY_ONE = phrases(roles.KIND, {kinds.GIVEN_CARD: "specific, given, particular, certain"})
_FROM_A_PILE = sequence(
    optional(one_of(number(roles.DRAWN), group(ENTRY, _ANY_ONE))),
    phrases(roles.PILE, _LISTS.table("piles")),
)

# All but cards and bare numbers. Where two take the same words, the earlier one wins.
_WORD = one_of(
    _NO_MONEY,
    _TWO_TOTALS,
    _TOTAL_OF_AN_OPENING,
    _EXACTLY_ONE,
    _A_RANGE,
    _A_TRADE,
    _A_SPLIT,
    phrases(roles.SPLIT, _LISTS.members(Split)),
    _A_SIZE,
    _A_TOPIC,
    patterns.members(roles.BOUND, Bound),
    patterns.members(roles.CUE, Cue),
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
    numeric(roles.PERCENT, "percent"),
    phrases(roles.PERCENT, {50: "(more than|over|at least|) half (of|) the time"}),
    pattern(roles.GUESS, REGEX["guess"]),
    phrases(roles.MILITIA, {True: _WORDS["militia"]}),
    means(roles.SPLIT, Split.FIVE_TWO, REGEX["any_split"]),
    _A_TOTAL,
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
