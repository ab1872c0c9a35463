"""How sure it is that a sentence is about beacons, where the player chose no command."""

from bot.commands.beacon.grammar import amounts, places, sizes
from bot.commands.beacon.grammar.builds import BARE
from bot.commands.beacon.grammar.colours import COLOUR, DYE
from bot.commands.beacon.grammar.cues import ASK, Ask, Cue, Link
from bot.commands.beacon.grammar.effects import EFFECT
from bot.commands.beacon.grammar.places import Measure
from bot.commands.beacon.interpret.sentence import CLAIM, MOOD, Sentence
from bot.commands.beacon.questions.builds import Figure
from bot.reading import Fit, Sign
from bot.reading.lists import COUNT
from solvers.beacon.effects import Power
from solvers.beacon.plan import Material

_ONLY_IN_MINECRAFT = {Power.HASTE, Power.JUMP_BOOST, Power.REGENERATION}
_SURE = Link.BEACON, Link.PYRAMID, Figure.BEACONS, Figure.RECIPE, sizes.BEACONS
_HINTS = (
    sizes.TIER, sizes.LAYER, places.POINT, Measure.CHUNKS, Measure.AREA, Measure.BEACONS,
    amounts.STACKS, amounts.UNIT, Material.IRON, Material.NETHERITE,
)  # fmt: skip
_HINTS_IN_PAIRS: tuple[tuple[Sign, Sign], ...] = (
    (amounts.BLOCK, Figure.LAYERS),
    (amounts.BLOCK, COLOUR),
    (amounts.GEMS, Link.ENOUGH),
    (amounts.GEMS, Link.HAVE),
    (Material.DIAMOND, Ask.HOW_MANY),
    (places.SIDES, Figure.SAVING),
    (places.RISE, Figure.EFFECTS),
    (EFFECT, Figure.EFFECTS),
    (EFFECT, Link.FILE),
)


def fit_of(said: Sentence) -> Fit:
    powers = {item.value[0] for item in said.items(EFFECT)}
    if said.has(*_SURE) or powers & _ONLY_IN_MINECRAFT:
        return Fit.CLEAR
    is_a_card = said.has(Cue.WRONG_BLOCK) and not said.has(sizes.TIER, sizes.LAYER)
    if is_a_card or any(item.value == 0 for item in said.items(COUNT, BARE)):
        return Fit.DOUBTFUL  # Copper is a Dominion card, and `0 Speed IV` is about Pokémon
    has_a_pair = any(said.has_each(*pair) for pair in _HINTS_IN_PAIRS)
    is_hinted = any(powers) or said.has(*_HINTS) or has_a_pair
    # A hint is not enough if it is all that was said.
    things = len(said.found) - len(said.items(ASK, MOOD, CLAIM, DYE))
    has_more = things > 1 or said.has_each(sizes.TIER, Ask.HOW_MANY)
    return Fit.PLAUSIBLE if is_hinted and has_more else Fit.DOUBTFUL
