"""/beacon3d: real builds, their reach, and the rules."""

from importlib import import_module
from typing import Any

from bot.asking.command import Command, Keywords, MainOption
from bot.asking.facts import STORED_FACT
from bot.asking.kinds import Kind
from bot.asking.options import choice_option, switch_option
from bot.commands.beacon.assume.builds import planned
from bot.commands.beacon.grammar.amounts import BLOCK
from bot.commands.beacon.grammar.builds import GRAMMAR
from bot.commands.beacon.grammar.keywords import KEYWORDS
from bot.commands.beacon.grammar.places import FULL_RANGE
from bot.commands.beacon.interpret import keywords
from bot.commands.beacon.interpret.kinds import interpret
from bot.commands.beacon.questions import builds as questions
from bot.commands.beacon.replies import costs, places, verdicts
from bot.commands.beacon.replies.build import BUTTONS
from bot.language import N_
from bot.reply import Reply
from solvers.beacon.plan import Material

KINDS: tuple[Kind[Any], ...] = (
    Kind(questions.Cost, costs.cost, heavy=True),
    Kind(questions.Upgrade, costs.upgrade, heavy=True),
    Kind(questions.Cheaper, costs.cheaper, heavy=True),
    Kind(questions.Ingredients, costs.ingredients),
    Kind(questions.Afford, verdicts.afford, heavy=True),
    Kind(questions.Suffices, verdicts.suffices, heavy=True),
    Kind(questions.FitsRoom, verdicts.fits_room, heavy=True),
    Kind(questions.CoverArea, places.cover_reply, heavy=True),
    Kind(questions.Reach, places.reach),
    Kind(questions.Placement, places.placement, heavy=True),
    Kind(questions.TierTable, costs.tier_table),
    Kind(questions.TwoFacts, lambda facts: Reply(facts.first.shown, lines=[facts.second.shown])),
    STORED_FACT,
)
_EFFECTS = N_("Effects, a size, an area or a budget, such as haste 2 256x256")


def _warm_up() -> None:
    planned(questions.Build())
    keywords.RANKING.prepare()
    import_module("bot.commands.beacon.pictures.top_views")


COMMAND = Command(
    "beacon3d",
    N_("The cheapest real beacon build, with a picture and schematics"),
    interpret,
    MainOption("effects", _EFFECTS, GRAMMAR, 2000),
    kinds=KINDS,
    options=(
        choice_option(BLOCK, N_("The block to build with (iron)"), list(Material)),
        switch_option(FULL_RANGE, N_("Give every beacon the full range of 50 blocks")),
    ),
    examples=("Haste II, Regen", "all block:gold", "speed, res full_range:true"),
    guide=(
        N_("Name effects or a size: `all but jump`, `full beacon`, `tier 3`, `2x3`."),
        N_("Cover an area: `haste 2 256x256`, `16x16 chunks`, `from 0 0 to 300 150`."),
        N_("Say what you have: `3 stacks of iron blocks`, `haste 2 with 1000 ingots`."),
        N_("Ask about reach: `range`, `does a beacon at 0 64 0 reach 40 20 -30`."),
        N_("Ask about the rules: `does it work through glass`, `the beam is on but no effect`."),
        N_("Add `bedrock` for that edition's files and commands."),
    ),
    buttons=BUTTONS,
    keywords=Keywords(KEYWORDS, keywords.interpret, keywords.entries, keywords.FACTS.mended),
    warm_up=_warm_up,
)
