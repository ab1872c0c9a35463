"""How a card's choices may be typed: `Steward (coins)`, `Ironworks gaining Mill`."""

from bot.commands.dominion.grammar import means, turn_words, word_lists
from bot.commands.dominion.grammar import turn_roles as roles
from bot.commands.dominion.grammar.cards import A_CARD_OR_GREEN, ENTRY, LANDSCAPE
from bot.commands.dominion.grammar.turn_roles import AMOUNT, VERB, Amount, Verb
from bot.commands.dominion.grammar.turn_words import A_UNIT, AN_AMOUNT
from bot.commands.dominion.questions.claims import Scope, Unit
from bot.reading import group, many, one_of, optional, pattern, phrases, sequence
from bot.reading.lists import AND, COUNT, counted, whole_number

_PHRASES = word_lists("choices")
_NO_CARD_NEXT = r"(?=\W*$|\s*[,.?]|\s(?:then|and|twice|lol|pls)\b)"
_ALSO_CARDS = "Goat", "Horse", "Monkey"  # so only `as` makes a Way of them

_A_VERB = one_of(
    phrases(VERB, _PHRASES.members(Verb, "anywhere")),
    means(VERB, Verb.CHOOSE, r"for(?!\sme\b)"),
    group(roles.TOLD, phrases(VERB, _PHRASES.members(Verb, "told"))),
)
_BUY = phrases(VERB, {Verb.BUY: "buy"})
_A_BONUS = one_of(AN_AMOUNT, A_UNIT, phrases(AMOUNT, {Amount(unit=Unit.CARDS): "draw"}), _BUY)
_A_CARD = sequence(
    optional("a, an, the, my"), group(ENTRY, counted(A_CARD_OR_GREEN, bare_after=False))
)
_AN_OBJECT = one_of(
    _A_CARD,
    _A_BONUS,
    phrases(VERB, {Verb.ITSELF: "it, itself, self, this", Verb.NO: "nothing"}),
    turn_words.A_NUMBER,
    phrases(COUNT, {2: "both"}),
)
_BRACKETS = group(
    roles.BRACKETED,
    "(, [",
    many(
        phrases(VERB, _PHRASES.members(Verb, "in_brackets")),
        _A_VERB,
        _AN_OBJECT,
        AND,
        pattern(COUNT, r"[x×] (\d+)", whole_number),
    ),
    "), ]",
)
_JOIN = phrases(roles.JOIN, _PHRASES.members(roles.Join))
_CAN = phrases(roles.ASKS, _PHRASES.members(roles.Asks))
_IN_WORDS = one_of(
    sequence(many(_JOIN), optional(_CAN), phrases(VERB, {Verb.GAIN: "take, grab"}), _A_CARD),
    sequence(many(_JOIN), _CAN, _A_VERB, _AN_OBJECT),
    sequence(many(_JOIN), optional("i"), _A_VERB, optional(_AN_OBJECT)),
    sequence(
        many(_JOIN, "first, both, all"),
        one_of(
            sequence(phrases(VERB, {Verb.DRAW: "draw, draws"}), AN_AMOUNT),
            sequence("take", _A_BONUS),
            AN_AMOUNT,
            A_UNIT,
            _BUY,
        ),
    ),
    pattern(
        AMOUNT,
        r"(?:and )?draws? (\d\d?)(?! (?:or|cards?)\b)",
        lambda found: Amount(whole_number(found), Unit.CARDS, Scope.GAINED),
    ),
    pattern(AMOUNT, rf"(?P<plus>\+)(?P<count>\d){_NO_CARD_NEXT}", turn_words.read_amount),
    pattern(roles.TIMES, rf"[x×] (\d\d?){_NO_CARD_NEXT}", whole_number),
    turn_words.SO_MANY_TIMES,
    phrases(VERB, _PHRASES.members(Verb, "without_brackets")),
    group(ENTRY, phrases(LANDSCAPE, {f"Way of the {name}": f"as {name}" for name in _ALSO_CARDS})),
)
IN_BRACKETS = group(roles.CHOICE, _BRACKETS)
A_CHOICE = one_of(IN_BRACKETS, group(roles.CHOICE, _IN_WORDS))
