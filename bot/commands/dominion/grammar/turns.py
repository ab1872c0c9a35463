"""What may be typed in /dominion and /hand: cards, with the turn's words around and among them."""

import re
from typing import NoReturn

from bot.commands.dominion.grammar import cards, choices, means, turn_words
from bot.commands.dominion.grammar import turn_roles as roles
from bot.commands.dominion.grammar.cards import BRACKET, ENTRY, LANDSCAPE, card_list
from bot.commands.dominion.grammar.logs import A_LOG
from bot.commands.dominion.grammar.turn_roles import CUE, LETTERS, Cue, Place
from bot.commands.dominion.grammar.turn_words import AMOUNTS, NUMBER, PHRASES, number_in
from bot.commands.dominion.names.cards import participles
from bot.commands.dominion.names.landscapes import landscape_names
from bot.language import _
from bot.reading import Advice, Grammar, Piece, Reading, names, pattern, phrases
from bot.reading.lists import AND, COUNT, counted, number, whole_number
from bot.reading.pieces import group, many, one_of, optional, sequence, some
from bot.reply import Mistake, Unreadable, quoted
from solvers.dominion.engine.card import Card
from solvers.dominion.search.ranking import Goal


def _letters(found: re.Match[str]) -> str:
    if digit := re.search(r"[014-9]", found[0]):
        message = _("{digit} is not in letter notation: 2 is Throne Room and 3 is King's Court.")
        raise Unreadable(message.format(digit=quoted(digit[0])))
    return found[0].upper()


def _refuse_a_pile(_found: re.Match[str]) -> NoReturn:
    raise Mistake(_("I don't count what is left in a pile. Curses go out in turn order."))


def _advice_in_a_hand(reading: Reading) -> Advice[Card]:
    """After other cards, `does Smithy` would leave a question unfinished."""
    found = reading.found
    is_open = bool(found) and found[0].start > 0 and found[-1].role is roles.ASKS
    return Advice(allows=lambda _card: not is_open)


def _advice_in_a_chain(reading: Reading) -> Advice[Card]:
    """`2 Smithy` may be refused, since the 2 may be a Throne Room."""
    if reading.found and reading.found[-1].role is roles.THRONE_DIGIT:
        return Advice(allows=lambda card: not card.is_action)
    return _advice_in_a_hand(reading)


_LISTS = PHRASES.table("lists")
_DECK = card_list(roles.DECK, AND)
_PLACE = phrases(roles.PLACE, PHRASES.members(Place))
_IN_HAND = "(?:left |still )?in (?:my )?hand"
_ACTIONS = rf"{NUMBER} (?:other )?action(?: card)?s?"
_LETTER = "(?-i:[A-Za-z0-9])"
# A token is named after the Event that puts it on a pile.
_TOKENS = {
    "Pathfinding": r"\+? (?:1 )?card",
    "Lost Arts": r"\+? (?:1 )?action",
    "Seaway": r"\+? (?:1 )?buy",
    "Training": r"\+? (?:\$ 1|1 \$|(?:1 )?coin)",
    "Ferry": r"- (?:\$ 2|2 \$|2)? (?:cost)?",
}
_A_TOKEN = one_of(
    *(means(LANDSCAPE, event, f"{it} token(?= (?:is )?on)") for event, it in _TOKENS.items())
)
_SETTINGS = one_of(
    pattern(
        roles.EMPTY_PILES,
        rf"{NUMBER} (?:empty(?: (?:supply )?piles?)?"
        r"|(?:supply )?piles? (?:is |are )?(?:empty|gone|out|down))",
        number_in,
    ),
    phrases(roles.EMPTY_PILES, {0: AMOUNTS["no_empty_piles"], 1: AMOUNTS["one_empty_pile"]}),
    pattern(
        roles.ACTIONS_IN_PLAY,
        f"{_ACTIONS} (?:already )?(?:in play|out|played|on the table)",
        number_in,
    ),
    pattern(roles.ACTIONS_IN_PLAY, f"(?:played|playing|after) {_ACTIONS}", number_in),
    sequence(_LISTS["deck"], _DECK),
)
_CHAIN_WORDS = one_of(
    _SETTINGS,
    pattern(roles.OTHER_CARDS, f"{NUMBER} (?:other |more )?(?:cards? )?{_IN_HAND}", number_in),
    pattern(roles.OTHER_CARDS, f"(?:with|holding) {NUMBER} (?:other )?cards?(?: left)?", number_in),
    phrases(roles.OTHER_CARDS, {0: AMOUNTS["no_other_cards"]}),
    phrases(CUE, PHRASES.members(Cue, "chain_cues")),
    pattern(None, rf"{NUMBER} curses? (?:is |are )?(?:left|remain\w*)", _refuse_a_pile),
    sequence(_LISTS["hand"], card_list(roles.HAND, AND)),
    turn_words.TURN_WORDS,
)
_HAND_WORDS = one_of(
    _SETTINGS,
    sequence(_LISTS["drawn_from_a_hand"], _DECK),
    phrases(roles.GOAL, PHRASES.members(Goal)),
    means(CUE, Cue.WHOLE_HAND, f"{_IN_HAND} :"),
    phrases(CUE, PHRASES.members(Cue, "hand_cues")),
    turn_words.TURN_WORDS,
)


def _counted(card: Piece, *others: Piece) -> Piece:
    return group(
        ENTRY,
        one_of(
            sequence(pattern(roles.THRONE_DIGIT, r"([23])(?![.)]\s)", whole_number), card),
            sequence(card, pattern(COUNT, r"\( [x×] (\d+) \)", whole_number)),
            sequence(card, pattern(roles.NUMBER_BEHIND, r"\( (\d+) \)", whole_number)),
            counted(card, bare_after=False),
            sequence(number(COUNT), "more, other, copies of", card),
            sequence(phrases(COUNT, {2: "both"}), card),
            _A_TOKEN,
            *others,
        ),
    )


def _among(others: Piece, card: Piece) -> Piece:
    """One card or more, with the other words anywhere."""
    asked = turn_words.A_NUMBER_ASKED
    return sequence(many(others, asked), card, many(asked, card, others))


_A_NUMBER_BEHIND = pattern(roles.NUMBER_BEHIND, cards.NUMBER_AFTER, whole_number)
_A_PARTICIPLE = group(roles.PARTICIPLE, names(cards.CARD, participles))
_TO_PLAY = one_of(_A_PARTICIPLE, cards.a_card(_advice_in_a_chain), cards.A_GREEN)
_DRAWS = sequence(optional(AND), optional("i, i'll"), _LISTS["drawn_in_a_chain"], _DECK)
_PLAYED = group(
    roles.NAMED,
    _counted(_TO_PLAY, sequence(_TO_PLAY, _A_NUMBER_BEHIND)),
    many(_DRAWS, choices.A_CHOICE, _PLACE),
)
CHAIN_GRAMMAR = Grammar(
    {
        # One run of capitals is always letters, even if it spells `MOAT`.
        "capitals": sequence(
            many(BRACKET),
            pattern(LETTERS, r"(?-i:[A-Z0-9]++)(?![^\W_]|,)", _letters),
            many(BRACKET),
        ),
        "spaced letters": some(
            pattern(LETTERS, rf"(?<![^\W_]){_LETTER}(?![^\W_])", _letters),
            one_of(cards.COMMA, BRACKET),
        ),
        "log": A_LOG,
        "cards": _among(_CHAIN_WORDS, _PLAYED),
        "lower case": pattern(LETTERS, rf"(?!\d+x[a-z]{{3,}}$)(?=[a-z]*\d){_LETTER}+", _letters),
    },
    meaningful="()[]",
)

_TO_HOLD = one_of(cards.a_card(_advice_in_a_hand), cards.A_GREEN)
_IT_DRAWS = sequence(phrases(roles.PLACE, {Place.DRAWS: _LISTS["drawn_by_a_held_card"]}), _DECK)
_HELD = group(
    roles.NAMED,
    _counted(_TO_HOLD, cards.INITIALS, sequence(_TO_HOLD, _A_NUMBER_BEHIND)),
    many(choices.IN_BRACKETS, _PLACE, _IT_DRAWS),
)
HAND_GRAMMAR = Grammar(_among(_HAND_WORDS, _HELD), meaningful="()[]")

_AN_ACTIVE = group(
    roles.NAMED,
    _counted(one_of(names(LANDSCAPE, landscape_names), cards.A_CARD)),
    many(choices.IN_BRACKETS, _PLACE),
)
ACTIVE_LIST = group(roles.ACTIVE, some(_AN_ACTIVE, turn_words.JOINS))
