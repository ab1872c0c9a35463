"""What may be typed about builds: a list of effects, or a question made of parts."""

from enum import Enum, auto

from bot.commands.beacon.grammar import amounts, colours, cues, effects, places, sizes, small_talk
from bot.reading import Grammar, Role, any_order, group, many, one_of, pattern, sequence, some
from bot.reading.lists import counted, whole_number


class Form(Enum):
    LIST = auto()  # `Speed I, 2x haste 2`, `all but jump`
    QUESTION = auto()  # `is 3 stacks of iron enough for haste 2`
    UNCLEAR = auto()  # a question with a number that no word explains, or with a purpose
    COLOURED = auto()  # `haste 2, red`. It is last, since gold is first of all a block


BARE = Role[int]("number")
_A_BARE_NUMBER = pattern(BARE, r"(\d{1,9})", whole_number)

# Where two parts could take the same words, the earlier wins.
_PARTS = (
    small_talk.SKIPPED_IN_CONTEXT,
    cues.A_CUE_IN_CONTEXT,
    colours.A_COLOURED_BEAM,
    sizes.A_LAYER,
    places.A_RECTANGLE,
    sizes.A_SIZE_AND_A_LOOK,
    places.A_HEIGHT,
    amounts.A_GROUP_OF_PEOPLE,
    sizes.A_COUNT,
    group(effects.ENTRY, counted(effects.AN_EFFECT, bare_after=False)),
    effects.EXCEPT,
    effects.PRIMARIES,
    effects.A_SHARED_LEVEL,
    sizes.TWO_TIERS,
    sizes.A_TIER,
    places.A_DISTANCE,
    places.A_PERCH,
    amounts.TWO_HALVES,
    amounts.A_RATE,
    amounts.SOME_SKULLS,
    amounts.AN_AMOUNT,
    amounts.A_METAL,
    places.A_POINT,
    cues.A_CUE,
    small_talk.SKIPPED,
    effects.JOINER,
)
_BESIDE_A_COLOUR = many(effects.JOINER, cues.cue(cues.Cue.BEDROCK), amounts.A_METAL)
# Only a dye may stand beside these, since a `snow pyramid` is not about its beam.
_BESIDE_A_DYE = many(effects.JOINER, amounts.A_METAL, sizes.A_TIER, sizes.THE_THING)

GRAMMAR = Grammar(
    {
        Form.LIST: effects.A_LIST,
        Form.QUESTION: some(one_of(*_PARTS)),
        Form.UNCLEAR: any_order(one_of(_A_BARE_NUMBER, small_talk.A_PURPOSE), *_PARTS),
        Form.COLOURED: one_of(
            sequence(effects.A_LIST, _BESIDE_A_COLOUR, colours.A_COLOUR, _BESIDE_A_COLOUR),
            sequence(colours.A_COLOUR, effects.A_LIST, _BESIDE_A_COLOUR),
            sequence(_BESIDE_A_DYE, colours.A_DYE, _BESIDE_A_DYE),
        ),
    },
    filler="exactly",
)
