"""How a player names a tier, a layer, or a number of beacons."""

from bot.commands.beacon.grammar.amounts import A_METAL
from bot.commands.beacon.grammar.colours import A_COLOUR, A_DYE
from bot.commands.beacon.grammar.cues import Cue, Link, cue
from bot.commands.beacon.grammar.effects import AN_EFFECT, ENTRY
from bot.commands.beacon.grammar.leaves import Words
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

# `tier 3`, `3 layers`, `full`
A_TIER = one_of(
    _WORDS.pattern(None, "full_as_whole"),
    _WORDS.pattern(TIER, "tier"),
    _WORDS.pattern(TIER, "not_full", TOP_TIER - 1),
    _WORDS.pattern(BIGGEST, "best_beacon", TOP_TIER),
    sequence(_TIER_WORD, number(TIER)),
    phrases(BIGGEST, {TOP_TIER: _WORDS["biggest"]}),
    sequence(number(TIER), _WORDS["layers"]),
    _WORDS.numbers(TIER, "tiers"),
)

# `big gold one`, `small red beacon`
_A_SIZE = _WORDS.numbers(TIER, "size_words")
THE_THING = one_of(cue(Link.BEACON, "beacon"), cue(Link.PYRAMID, "pyramid"))
A_SIZE_AND_A_LOOK = one_of(
    sequence(_A_SIZE, optional(one_of(A_METAL, A_COLOUR)), THE_THING),
    sequence(_A_SIZE, A_METAL, "one"),
)

# `tier 3 to 4`, `3 or 4 layers`
_ONE = number(COMPARED)
_TWO = sequence(_ONE, one_of(_UP_TO, cue(Cue.OR, "or, vs")), _ONE)
_THE_HIGHER = _WORDS.pattern(COMPARED, "higher_tier")
TWO_TIERS = one_of(
    sequence(_TIER_WORD, _TWO),
    sequence(_TWO, "tiers, layers, levels, upgrade"),
    sequence("(difference|) between", _TIER_WORD, _ONE, cue(Link.ADD, "and"), _ONE),
    # Adding the 4th layer is read as an upgrade to tier 4.
    sequence(cue(Link.TO, "add, adding"), _WORDS.numbers(TIER, "ordinals"), cue(Link.ADD, "layer")),
    sequence("from", _ONE, "layers, tiers", _UP_TO, _THE_HIGHER),
    sequence("from, from a, upgrade, upgrading, going, go", _ONE, _UP_TO, _ONE),
)

# `bottom layer`, `3rd layer from the top`, `the 5x5 layer`
A_LAYER = one_of(
    _WORDS.numbers(LAYER, "layers"),
    sequence(_WORDS.numbers(LAYER, "nth_layers"), cue(Cue.EITHER_END, "layer, row")),
    sequence(cue(Cue.EITHER_END, "(on|in) layer"), number(LAYER)),
    sequence(cue(Cue.EITHER_END, "layer"), number(LAYER), "look, looks, look like, looks like"),
    cue(Figure.LAYERS, _WORDS["lowest_layers"]),
    _WORDS.pattern(LAYER, "layer_by_size", lambda found: int(found[1]) // 2),
)

# `6 beacons`, `two full iron beacons`, `4 separate`, `from 4 beacons to 6`, `a third beacon`
_COUNT, _SEPARATE = number(BEACONS), cue(Cue.SEPARATE)
_BEACONS = sequence(many(A_TIER), "beacon, beacons")
_TIERS_AS_A_NOUN = _WORDS.numbers(TIER, "tiers_as_nouns")
_WHAT_IS_COUNTED = one_of(
    _WORDS["beacons"],
    cue(Link.BEAMS, "beams"),
    cue(Cue.SEPARATE, "pyramids"),
    sequence(one_of(A_METAL, A_DYE, group(ENTRY, AN_EFFECT)), "beacons"),
    _TIERS_AS_A_NOUN,
)
_OF_A_KIND = many(A_TIER, _SEPARATE, _A_SIZE, "team")
_A_KIND = one_of(sequence(A_TIER, "beacons, pyramids"), _TIERS_AS_A_NOUN)
_CROSS, _L = ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)), ((0, 0), (1, 0), (0, 1))
_A_SHAPE = phrases(SHAPE, {_CROSS: _WORDS["in_a_cross"], _L: _WORDS["in_an_l"]})
_AN_ORDINAL = _WORDS.numbers(NTH_BEACON, "ordinals")
_TO_MORE = one_of(
    sequence(_BEACONS, _UP_TO, _COUNT, optional(_BEACONS)), sequence(_UP_TO, _COUNT, _BEACONS)
)
_SURELY_A_COUNT = one_of(
    _WORDS.pattern(BEACONS, "surely_a_count"),
    phrases(BEACONS, {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}),
)
A_COUNT = one_of(
    sequence(optional("from, upgrade"), _COUNT, _TO_MORE),
    sequence(optional("all"), _COUNT, optional("x"), _OF_A_KIND, _WHAT_IS_COUNTED),
    sequence(cue(Figure.BEACONS, "how many"), many(_SEPARATE), _A_KIND),
    sequence(_SURELY_A_COUNT, phrases(TIER, {TOP_TIER: "full, maxed"})),
    sequence(_SURELY_A_COUNT, _WORDS.pattern(TIER, "short_tier")),
    sequence(A_TIER, optional("beacon, beacons"), _WORDS.pattern(BEACONS, "times")),
    sequence(_COUNT, one_of(_SEPARATE, cue(Cue.IN_A_ROW), _A_SHAPE)),
    sequence(_COUNT, cue(Cue.SHARE, _WORDS["on_one_pyramid"])),
    sequence(_AN_ORDINAL, "beacon, one"),
    sequence(cue(Link.ADD, "add, adding"), _WORDS.pattern(None, "a_beacon"), _AN_ORDINAL),
    sequence(phrases(BEACONS, {1: "single"}), many(A_TIER, _BEACONS), cue(Link.ADD, "to, into")),
    _WORDS.numbers(BEACONS, "beacon_counts"),
    sequence(_WORDS.numbers(BEACONS, "by_their_blocks"), optional(A_METAL), "base, pyramid"),
    _A_SHAPE,
    phrases(STEP, {(1, 1): _WORDS["diagonally"], (2, 0): _WORDS["with_a_gap"]}),
    _WORDS.pattern(STEP, "apart", lambda found: (int(found[1]), 0)),
    _WORDS.pattern(STEP, "gap", lambda found: (int(found[1]) + 1, 0)),
)
