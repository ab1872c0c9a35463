"""Finds the fact that answers a question."""

import re
from collections.abc import Set

from bot.commands.beacon.facts import effects, placing, pyramid, using
from bot.commands.beacon.meaning.question import Question
from bot.commands.beacon.meaning.wanted import COSTS
from bot.language import _
from solvers.beacon import TOP_TIER, Power

_ALWAYS_ALLOWED = (
    "what where can_i does is or enough change what_if beacon pyramid effect edition units"
    " named level_2 regen unlike tier low_tier"
)

FACTS = (*placing.FACTS, *using.FACTS, *pyramid.FACTS, *effects.FACTS)


def fact_for(question: Question) -> tuple[bool | None, str] | None:
    """The Yes or No, if one was asked for, and the fact that answers the question."""
    cues = question.cues.keys() | _subjects(question)
    for fact in FACTS:
        for way, verdict in fact.ways.items():
            allowed = re.findall(r"\w+", f"{way} {fact.allows} {_ALWAYS_ALLOWED}")
            if _fits(way, cues) and cues <= set(allowed):
                return verdict if question.is_yes_or_no else None, _(fact.text)
    return None


def _fits(way: str, cues: Set[str]) -> bool:
    return all(
        cues.isdisjoint(term.removeprefix("-").split("|")) == term.startswith("-")
        for term in way.split()
    )


def _subjects(question: Question) -> set[str]:
    """Cues for the rest of the question. No fact allows a `figure` or `as_base`."""
    heights = question.rise, question.beacon_y, question.player_y
    figures = (
        question.area,
        question.budget,
        question.distance,
        question.place,
        question.across,
        question.spacing,
        question.people,
        question.per_hour,
        *heights,
    )
    # `haste 2 in gold` asks for a build. Only `is gold better` or `can I use gold` is about gold.
    about_metal = (
        question.says("kind", "mix", "same", "better", "affect", "or") or question.is_yes_or_no
    )
    has_several = (question.beacons or 1) > 1
    counts_a_saving = has_several and question.says("cheaper") and not question.is_yes_or_no
    asks_if_apart = question.asks_if_needed and not (question.effects or question.metals)
    is_sized = question.tiers or question.effects or has_several
    asks_a_cost = is_sized and question.wants(*COSTS) and not question.is_yes_or_no
    subjects = {
        "named": question.effects,
        "level_2": any(effect.level == 2 for effect in question.effects),
        "regen": any(effect.power is Power.REGENERATION for effect in question.effects),
        "unlike": len({effect.power for effect in question.effects}) > 1,
        "tier": question.tiers,
        "low_tier": (question.tier or TOP_TIER) < TOP_TIER,
        "too_low": question.needed_tier > (question.tier or question.needed_tier),
        # `speed for my friends` asks for a build.
        "order": question.effects and not (question.is_yes_or_no or question.says("what", "why")),
        "count": has_several or question.repeats_an_effect,
        "separate": question.separate and (question.says("cheaper") or asks_if_apart),
        "metal": question.metals
        and (about_metal or (question.metals[1:] and not question.effects)),
        "as_base": question.uses_as_a_base and question.says("glass", "see_through"),
        "figure": any(figure is not None for figure in figures) or counts_a_saving or asks_a_cost,
    }
    return {cue for cue, present in subjects.items() if present}
