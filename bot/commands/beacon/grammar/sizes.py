"""How a player names a tier, a layer, or a number of beacons."""

from bot.commands.beacon.grammar.amounts import A_METAL
from bot.commands.beacon.grammar.colours import A_COLOUR
from bot.commands.beacon.grammar.cues import FIGURE, Cue, Link, cue
from bot.commands.beacon.grammar.effects import AN_EFFECT, ENTRY
from bot.commands.beacon.grammar.leaves import Words, rule
from bot.commands.beacon.questions.builds import Figure
from bot.reading import Role, group, many, one_of, optional, phrases, sequence
from bot.reading.lists import number
from solvers.beacon.effects import TOP_TIER

TIER = Role[int]("tier")
BIGGEST = Role[int]("tier")  # tier 4, or with a budget the most that it buys
COMPARED = Role[int]("tier")  # one of two, which may be bare numbers
LAYER = Role[int]("layer")  # from the top, or from the ground if negative
BEACONS = Role[int]("beacons")
NTH_BEACON = Role[int]("beacons")
STEP = Role[tuple[int, int]]("layout")  # in X and Z, from each beacon to the next
SHAPE = Role[tuple[tuple[int, int], ...]]("layout")  # the X and Z of each beacon

_WORDS = Words("sizes")
_TIER_WORD, _UP_TO = _WORDS["tier"], cue(Link.ADD, "to")

# `tier 3`, `3 layers`, `full`. The `full` of `a full tier 3` is no tier of its own.
_NOT_COMPARED = r"(?! (?:to|or|vs\.?) \d\b(?! (?:beacon|stack)))"
_BEST_BEACON = r"best(?= (?:beacon|pyramid)s?\b(?! (?:setup|layout|effect|power|buff|colo|for)))"
_A_LOWER_TIER = r"(?:(?:tier|level|lvl|t) [123]\b|[123] -? (?:tier|level|layer)|[357] x [357]\b)"
A_TIER = one_of(
    rule(None, rf"(?:full|max|maxed)(?= {_A_LOWER_TIER})"),
    rule(TIER, rf"(?:tier|teir|level|lvl|lv|layer|stage|t) [-.]? (\d)(?:['’]?s)?{_NOT_COMPARED}"),
    rule(BIGGEST, _BEST_BEACON, TOP_TIER),
    sequence(_TIER_WORD, number(TIER)),
    phrases(BIGGEST, {TOP_TIER: _WORDS["biggest"]}),
    sequence(number(TIER), _WORDS["layers"]),
    _WORDS.numbers(TIER, "tiers"),
)

# `big gold one`, `small red beacon`
_A_SIZE = _WORDS.numbers(TIER, "size_words")
_THE_THING = one_of(cue(Link.BEACON, "beacon"), cue(Link.PYRAMID, "pyramid"))
A_SIZE_AND_A_LOOK = one_of(
    sequence(_A_SIZE, optional(one_of(A_METAL, A_COLOUR)), _THE_THING),
    sequence(_A_SIZE, A_METAL, "one"),
)

# `tier 3 to 4`, `3 or 4 layers`
_ONE = number(COMPARED)
_TWO = sequence(_ONE, one_of(_UP_TO, cue(Cue.OR, "or, vs")), _ONE)
_THE_HIGHER = rule(COMPARED, r"([2-4])(?! (?:beacon|stack|layer|tier))")
TWO_TIERS = one_of(
    sequence(_TIER_WORD, _TWO),
    sequence(_TWO, "tiers, layers, levels, upgrade"),
    sequence("(difference|) between", _TIER_WORD, _ONE, cue(Link.ADD, "and"), _ONE),
    # Adding the 4th layer is read as an upgrade to tier 4.
    sequence(cue(Link.TO, "add, adding"), _WORDS.numbers(TIER, "ordinals"), cue(Link.ADD, "layer")),
    sequence("from", _ONE, "layers, tiers", _UP_TO, _THE_HIGHER),
    sequence("from, from a, upgrade, upgrading, going, go", _ONE, _UP_TO, _ONE),
)

# `bottom layer`, `3rd layer from the top`, `the 5x5 layer`. Players count layers from either end,
# so a number with no end asks for them all.
_BY_ITS_SIZE = r"(?<!and\s)(?<!and\sa\s)([3579]) (?:x|by) [3579] (?:layer|row|part)"
A_LAYER = one_of(
    _WORDS.numbers(LAYER, "layers"),
    rule(FIGURE, r"(?:on|in) layer [1-4]|layer [1-4](?= looks?\b)", Figure.LAYERS),
    rule(LAYER, _BY_ITS_SIZE, lambda found: int(found[1]) // 2),
)

# `6 beacons`, `two full iron beacons`, `4 separate`, `from 4 beacons to 6`, `a third beacon`
_COUNT, _SEPARATE = number(BEACONS), cue(Cue.SEPARATE)
_BEACONS = sequence(many(A_TIER), "beacon, beacons")
_TIERS_AS_A_NOUN = _WORDS.numbers(TIER, "tiers_as_nouns")
_WHAT_IS_COUNTED = one_of(
    _WORDS["beacons"],
    cue(Link.BEAMS, "beams"),
    cue(Cue.SEPARATE, "pyramids"),
    sequence(one_of(A_METAL, group(ENTRY, AN_EFFECT)), "beacons"),
    _TIERS_AS_A_NOUN,
)
_A_SHAPE = phrases(
    SHAPE,
    {
        ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)): _WORDS["in_a_cross"],
        ((0, 0), (1, 0), (0, 1)): _WORDS["in_an_l"],
    },
)
_AN_ORDINAL = _WORDS.numbers(NTH_BEACON, "ordinals")
_A_BEACON = r"a(?= \w+\b(?! (?:layer|tier|level|row|effect)))"  # the `a` of `add a third`
_TO_MORE = one_of(
    sequence(_BEACONS, _UP_TO, _COUNT, optional(_BEACONS)), sequence(_UP_TO, _COUNT, _BEACONS)
)
_SURELY_A_COUNT = one_of(
    rule(BEACONS, r"([356]|\d(?= x))(?: x)?"),  # a bare 2 or 4 may stand for `to` or `for`
    phrases(BEACONS, {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}),
)
A_COUNT = one_of(
    sequence(optional("from, upgrade"), _COUNT, _TO_MORE),
    sequence(
        optional("all"),
        _COUNT,
        optional("x"),
        many(A_TIER, _SEPARATE, _A_SIZE, "team"),
        _WHAT_IS_COUNTED,
    ),
    sequence(
        cue(Figure.BEACONS, "how many"),
        many(_SEPARATE),
        one_of(sequence(A_TIER, "beacons, pyramids"), _TIERS_AS_A_NOUN),
    ),
    sequence(_SURELY_A_COUNT, phrases(TIER, {TOP_TIER: "full, maxed"})),
    sequence(_SURELY_A_COUNT, rule(TIER, r"t(\d)")),
    sequence(A_TIER, optional("beacon, beacons"), rule(BEACONS, r"[x×] (\d+)")),
    sequence(_COUNT, one_of(_SEPARATE, cue(Cue.IN_A_ROW), _A_SHAPE)),
    sequence(_COUNT, cue(Cue.SHARE, _WORDS["on_one_pyramid"])),
    sequence(_AN_ORDINAL, "beacon, one"),
    sequence(cue(Link.ADD, "add, adding"), rule(None, _A_BEACON), _AN_ORDINAL),
    sequence(phrases(BEACONS, {1: "single"}), many(A_TIER, _BEACONS), cue(Link.ADD, "to, into")),
    _WORDS.numbers(BEACONS, "beacon_counts"),
    sequence(_WORDS.numbers(BEACONS, "by_their_blocks"), optional(A_METAL), "base, pyramid"),
    _A_SHAPE,
    phrases(STEP, {(1, 1): _WORDS["diagonally"], (2, 0): _WORDS["with_a_gap"]}),
    rule(STEP, r"([1-9])(?: blocks?)? apart(?: on [xz])?", lambda found: (int(found[1]), 0)),
    rule(STEP, r"([1-8]) -? block gaps?", lambda found: (int(found[1]) + 1, 0)),
)
