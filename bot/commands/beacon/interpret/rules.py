"""The table that says which sentence makes which question. The first row that fits is taken."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.asking.kinds import Question
from bot.commands.beacon.grammar.amounts import BLOCK, HALVES, PER_HOUR, SKULLS
from bot.commands.beacon.grammar.colours import CODE, COLOUR, DYE
from bot.commands.beacon.grammar.cues import ASK, Ask, Cue, Link
from bot.commands.beacon.grammar.effects import EFFECT
from bot.commands.beacon.grammar.places import AREA, FULL_RANGE, HEIGHT, POINT, RISE, SPACING
from bot.commands.beacon.grammar.sizes import BEACONS, BIGGEST, LAYER, NTH_BEACON, SHAPE, STEP, TIER
from bot.commands.beacon.interpret import costs, owned, places
from bot.commands.beacon.interpret.measures import BASE, GRID, OWNED, RANGES, ROOM, SIZES
from bot.commands.beacon.interpret.sentence import (
    CLAIM,
    MOOD,
    Mood,
    Sentence,
    leave_to_the_facts,
)
from bot.commands.beacon.questions import builds as questions
from bot.commands.beacon.questions.builds import EXTENT, OUTCOMES, SUPPLIES, Build, Claim, Figure
from bot.language import _
from bot.reading import Need, Sign
from bot.reply import Mistake, Unreadable


class Rule(NamedTuple):
    """A row fits a sentence that has all that it `needs`, and takes those signs.

    Of signs in brackets any one will do, and what is listed twice must be there twice.
    """

    make: Callable[[Sentence, Build], Question | None]  # None passes on to the next row
    needs: Sequence[Need] = ()
    unless: Sequence[Sign] = ()
    only: Sequence[Sign] = ()  # if given, all that it may have

    def apply(self, said: Sentence, build: Build) -> Question | None:
        needed = []
        for need in self.needs:
            items = said.items(*need) if isinstance(need, tuple) else said.items(need)
            if len(items) < self.needs.count(need):
                return None
            needed += items
        if said.has(*self.unless):
            return None
        if self.only and not said.has_only(MOOD, *self.only):
            return None
        if question := self.make(said, build):
            for item in needed:
                item.take()
        return question


def _ask_for_an_area(said: Sentence, _build: Build) -> Question:
    fault = Mistake if said.has(Link.STAND) else Unreadable  # with no place, a fact may answer
    raise fault(_("Give the area to cover, as in `how many beacons for 200x200`."))


_COUNTS = BEACONS, NTH_BEACON, GRID
_A_BUILD = EFFECT, FULL_RANGE, *SIZES, *_COUNTS, *RANGES
_A_THING, _A_COLOUR = (Link.BEACON, Link.PYRAMID), (COLOUR, CODE, DYE)
_DOUBTED = CLAIM, Ask.WHY
_OF_LAYERS = LAYER, Link.START, Figure.LAYERS, Figure.COMMANDS
_OF_A_LOOK = *_A_THING, BLOCK, Cue.BEDROCK, Link.WITH, Link.GAME
# Beside one of these, a yes-or-no question is only a polite way to ask for the cost.
_POLITE = Cue.GUESSES, Cue.LEAST, Cue.TIME, Figure.SAVING, Figure.COMMANDS, Link.FILE, HEIGHT

_RULES = (
    Rule(costs.arranged, [(SHAPE, STEP)], unless=[CLAIM]),
    # An area or a room.
    Rule(costs.most_on_a_base, [AREA, Cue.FIT, Figure.BEACONS]),
    Rule(places.square, [AREA, Mood.STATED], unless=[Link.NEED]),
    Rule(places.cover, [AREA]),
    Rule(places.room, [ROOM]),
    Rule(places.room, [HEIGHT, Cue.FIT]),
    # A choice of two builds.
    Rule(costs.cheaper_layout, [GRID]),
    Rule(costs.cheaper_effect, [Cue.OR, (Figure.SAVING, Cue.LEAST)]),
    # Some metal.
    Rule(owned.best_tier, [OWNED, SIZES, SIZES, Cue.OR]),
    Rule(costs.cost, [OWNED, Mood.STATED, Cue.EITHER_END]),
    Rule(owned.stated_cost, [OWNED, Mood.STATED, (*_A_BUILD, LAYER)], unless=[Link.HAVE]),
    Rule(owned.afford, [OWNED]),
    # Two sizes, which are rival guesses, the same size in other words, or before and after.
    Rule(costs.least_size, [EFFECT, SIZES, SIZES, (Cue.OR, Cue.DISPUTE)]),
    Rule(costs.least_size, [EFFECT, BEACONS, Cue.DISPUTE]),
    Rule(places.stated_base, [BASE, (TIER, BIGGEST), Mood.STATED]),
    Rule(owned.upgrade),
    # A place or a distance. One height with no word of reach is a question of the rules.
    Rule(places.placement, [POINT, _OF_LAYERS], unless=EXTENT),
    Rule(places.placement, [POINT, Cue.CORNERS, Link.PYRAMID], unless=EXTENT),
    Rule(places.reach, [POINT, POINT]),
    Rule(places.reach, [(RISE, SPACING)]),
    Rule(leave_to_the_facts, [POINT, _DOUBTED], unless=[*EXTENT, *RANGES, EFFECT, Link.ENOUGH]),
    Rule(places.reach, [POINT]),
    Rule(places.distance, [RANGES]),
    # Reach with nothing to measure.
    Rule(leave_to_the_facts, [EXTENT, _DOUBTED]),
    Rule(places.reach, [FULL_RANGE], unless=[EFFECT, *_COUNTS, *_DOUBTED, Ask.HOW_MANY]),
    Rule(costs.cost, [EXTENT, _A_BUILD, Link.NEED]),
    Rule(places.reach, [EXTENT], unless=[*SUPPLIES, *RANGES, FULL_RANGE, Figure.SIZE]),
    # The beacons themselves.
    Rule(costs.ingredients, [Figure.RECIPE, Ask.HOW_MANY], unless=[EFFECT, *SIZES]),
    Rule(costs.ingredients, [SKULLS], unless=[EFFECT, *SIZES]),
    # Whether a size gives some effects. Any other doubt is about the rules.
    Rule(costs.choices, [EFFECT, EFFECT, Cue.OR, SIZES]),
    Rule(costs.shortfall, [EFFECT]),
    Rule(costs.doubted_need, [EFFECT, Link.NEED, SIZES, Ask.WHY]),
    Rule(costs.doubted_need, [EFFECT, Link.NEED, (BLOCK, *_A_COLOUR)], unless=[Mood.OPEN, *SIZES]),
    Rule(costs.suffices, [EFFECT, SIZES, Cue.TOO]),
    Rule(leave_to_the_facts, [Ask.WHY]),
    Rule(costs.suffices, [EFFECT, CLAIM, (*SIZES, *_COUNTS)], unless=_POLITE),
    Rule(
        costs.suffices,
        [EFFECT, Claim.ENOUGH, (Link.GIVE, Link.HAVE, Link.ADD, Link.ENOUGH)],
        unless=_POLITE,
    ),
    Rule(costs.cost, [LAYER, (BASE, GRID)], unless=[Cue.EITHER_END]),
    Rule(leave_to_the_facts, [CLAIM], unless=_POLITE),
    # A build, which a file, a metal or a look may stand for.
    Rule(costs.cost, [(*_A_BUILD, LAYER, HALVES, PER_HOUR, Link.FILE, Figure.COMMANDS)]),
    Rule(costs.cost, [_A_THING, (Figure.NUGGETS, Figure.DEBRIS, Figure.SLOTS)]),
    Rule(costs.cost, [Cue.LEAST], unless=[Cue.SHARE]),
    Rule(costs.cost, [Cue.BEDROCK], only=_OF_A_LOOK),
    Rule(costs.cost, [BLOCK, _A_THING], only=_OF_A_LOOK),
    Rule(costs.cost, [BLOCK, _A_COLOUR]),
    Rule(leave_to_the_facts, [DYE, DYE]),
    Rule(costs.cost, [Link.PYRAMID, _A_COLOUR], unless=[ASK]),
    # No build, so the table of all the tiers.
    Rule(_ask_for_an_area, [Figure.BEACONS]),
    Rule(leave_to_the_facts, [_A_COLOUR]),
    Rule(costs.table, [(Cue.EACH, Figure.LAYERS, Figure.SIZE)]),
    Rule(costs.table, [Ask.HOW_MANY], unless=[Figure.EFFECTS]),
    Rule(costs.table, [BLOCK], only=[*_A_THING, Figure.TIER, BLOCK]),
    Rule(
        costs.table,
        [Figure.TIER],
        unless=[Mood.CHATTY],
        only=[*_A_THING, Figure.TIER, Ask.WHAT, Ask.IS],
    ),
    Rule(costs.table, [_A_THING], unless=[Mood.CHATTY], only=_A_THING),
    Rule(leave_to_the_facts),
)

# Each kind's reply also settles these. Any other cue that is left gets the question refused.
_ALWAYS_SETTLED = Figure.TIER, Figure.BEACONS, Cue.DISPUTE, Cue.TOO
_SETTLED: dict[type, tuple[Sign, ...]] = {
    questions.Cost: (Cue.SHARE, Cue.LEAST, Cue.GUESSES),
    questions.Upgrade: (Cue.SHARE, Figure.MORE, Figure.METAL),
    questions.Cheaper: (Cue.LEAST, Figure.SAVING),
    questions.Ingredients: (Cue.EACH, Figure.RECIPE),
    questions.Suffices: (Cue.SHARE, Figure.EFFECTS),
    questions.FitsRoom: (Cue.FIT, Cue.SHARE, Figure.SIZE),
    questions.CoverArea: (Cue.LEAST, Cue.FIT, Figure.METAL, Figure.RECIPE, *OUTCOMES),
    questions.Reach: (Cue.CORNERS, Cue.GUESSES, *OUTCOMES),
    questions.Placement: (Cue.CORNERS, Figure.LAYERS),
}


def question_in(said: Sentence, build: Build) -> Question:
    question = next(filter(None, (rule.apply(said, build) for rule in _RULES)))
    said.take(*_ALWAYS_SETTLED, *_SETTLED.get(type(question), ()))
    return question
