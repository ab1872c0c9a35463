"""How a player names a tier, or a number of beacons."""

from bot.commands.beacon.syntax.amounts import A_METAL
from bot.commands.beacon.syntax.parts import rule
from bot.reading import Role, many, one_of, optional, phrases, sequence, words
from bot.reading.lists import number, whole_number
from solvers.beacon import TOP_TIER

TIER = Role[int]("tier")
BEACONS = Role[int]("beacons")
BEACONS_BUILT = Role[int]("beacons")  # the 4 in `from 4 beacons to 6`
NEXT_BEACON = Role[int]("beacons")  # `add a third`, which may also be a layer
IN_ALL = Role[bool]("beacons")  # `4 beacons` are so many in all, but a `4 beacon` is one build
IN_A_ROW = Role[bool]("row")
SEPARATE = Role[bool]("separate")

_TIER_NUMBER, _BEACON_NUMBER = number(TIER), number(BEACONS)
_ANOTHER_TIER = r" (?:to|or|vs\.?) \d\b(?! (?:beacon|stack))"
_TIER_WORD = words("tier, teir, level, lvl")
# `tier 3`, `3 layers`, `4th layer`, `full`
A_TIER = one_of(
    rule(
        TIER,
        rf"(?:tier|teir|level|lvl|lv|layer|stage|t) [-.]? (\d)(?:['’]?s)?(?!{_ANOTHER_TIER})",
        whole_number,
    ),
    rule(TIER, r"(\d)(?:st|nd|rd|th)(?: tier| level| layer)?", whole_number),
    sequence(
        phrases(TIER, {1: "first", 2: "second", 3: "third", 4: "fourth, last, final"}),
        words("tier, level, lvl, stage"),
    ),
    sequence(_TIER_WORD, one_of(_TIER_NUMBER, phrases(TIER, {4: "iv"}))),
    phrases(TIER, {3: "without a full, without full, without a max, without max"}),
    phrases(TIER, {1: "tier i", 2: "tier ii", 3: "tier iii, third layer", 4: "fourth layer"}),
    sequence(
        _TIER_NUMBER,
        words("tier, tiers, layer, layers, layered, level, levels, rows, high, tall"),
    ),
    phrases(
        TIER,
        {
            TOP_TIER: "full, ful, fully, max, maxed, maxxed, maxed out, max out, maximum, top tier,"
            " highest, biggest, largest, strongest, complete beacon, all 4 layers,"
            " all four layers, all 4 levels, all 4 tiers, completo, big one, big beacon,"
            " complete pyramid, finished pyramid",
            1: "small beacon, small one, small pyramid, little beacon, little one, tiny beacon,"
            " mini beacon, baby beacon, baby one, mini one, tiny one, just the beam, beam only,"
            " just want the beam, only want the beam, only the beam, just for the beam",
        },
    ),
)
# `tier 3 to 4`, `3 or 4 layers`
_VERSUS = words("to, or, vs")
TWO_TIERS = one_of(
    sequence(_TIER_WORD, _TIER_NUMBER, _VERSUS, _TIER_NUMBER),
    sequence(words("between"), _TIER_WORD, _TIER_NUMBER, words("and"), _TIER_NUMBER),
    sequence(
        words("from"),
        _TIER_NUMBER,
        words("layers to, tiers to"),
        rule(TIER, r"([2-4])(?! (?:beacon|stack|layer|tier))", whole_number),
    ),
    sequence(_TIER_NUMBER, _VERSUS, _TIER_NUMBER, words("tiers, layers, levels, upgrade")),
    sequence(
        words("from, from a, upgrade, upgrading, going, go"),
        _TIER_NUMBER,
        words("to"),
        _TIER_NUMBER,
    ),
)

# `6 beacons`, `two full iron beacons`, `4 separate beacons`, `quad beacon`
_APART = phrases(
    SEPARATE,
    {
        True: "separate, seperate, separately, seperately, individual, standalone, scattered,"
        " spread out, spread around, not connected, not shared, not sharing, without sharing,"
        " own pyramid, own pyramids, on its own pyramid, own base, own bases, different places,"
        " different spots, different locations, different bases, different pyramids,"
        " one in each corner, one at each corner, one per corner, around the map"
    },
)
_TIERS_AS_A_NOUN = one_of(
    rule(TIER, r"(?:tier|level|lvl|t) (\d)(?:['’]?s| ones)", whole_number),
    phrases(TIER, {TOP_TIER: "full ones, max ones, maxed ones, fulls"}),
)
_ORDINALS = "second", "third", "fourth", "fifth", "sixth"
_FULL_BEACONS = sequence(many(A_TIER), words("beacon, beacons"))
A_COUNT = one_of(
    sequence(
        optional(words("from, upgrade")),
        number(BEACONS_BUILT),
        one_of(
            sequence(_FULL_BEACONS, words("to"), _BEACON_NUMBER, optional(_FULL_BEACONS)),
            sequence(words("to"), _BEACON_NUMBER, _FULL_BEACONS),
        ),
    ),
    sequence(
        optional(words("all")),
        _BEACON_NUMBER,
        optional(words("x")),
        many(A_TIER, _APART, phrases(TIER, {1: "small, little, tiny, mini, baby"})),
        one_of(
            words("beacon"),
            phrases(IN_ALL, {True: "beacons, nether star, nether stars, stars"}),
            phrases(SEPARATE, {True: "pyramids"}),
        ),
    ),
    sequence(_BEACON_NUMBER, many(A_TIER, _APART), A_METAL, words("beacons")),
    sequence(
        A_TIER, optional(words("beacon, beacons")), rule(BEACONS, r"[x×] (\d+)", whole_number)
    ),
    # `3 full`. A 2 or a 4 there may stand for `to` or `for`.
    sequence(
        one_of(
            rule(BEACONS, r"([356]|\d(?= x))(?: x)?", whole_number),
            phrases(BEACONS, {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}),
        ),
        one_of(phrases(TIER, {TOP_TIER: "full, maxed"}), rule(TIER, r"t(\d)", whole_number)),
    ),
    sequence(_BEACON_NUMBER, many(_APART), _TIERS_AS_A_NOUN),
    sequence(_BEACON_NUMBER, _APART, optional(A_TIER)),
    rule(
        BEACONS,
        r"([2-9])(?= (?:in a (?:row|line)|on (?:one|a|the same) (?:pyramid|base))\b)",
        whole_number,
    ),
    rule(
        NEXT_BEACON,
        r"add(?:ing)? a (second|third|fourth|fifth|sixth)"
        r"(?! (?:layer|tier|level|row|effect|beacon))",
        lambda found: _ORDINALS.index(found[1].lower()) + 2,
    ),
    phrases(
        BEACONS,
        {
            1: "single beacon, same beacon, same one, on one beacon",
            2: "double, dual, twin, second beacon, 2nd beacon",
            3: "triple, third beacon, 3rd beacon",
            4: "quad, quadruple, fourth beacon, 4th beacon",
            5: "fifth beacon, 5th beacon",
            6: "sixth beacon, 6th beacon, hexa, sextuple, mega beacon,"
            " six pack, 6 pack, megabeacon",
        },
    ),
    _APART,
    phrases(IN_A_ROW, {True: "in a row, in a line, in one row, row of, line of"}),
)
