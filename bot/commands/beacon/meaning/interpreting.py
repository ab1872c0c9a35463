"""Turns a reading into a `Question`, with each number checked and given its meaning."""

from typing import NoReturn

from bot.commands.beacon.meaning import phrasing
from bot.commands.beacon.meaning.budget import add_budget
from bot.commands.beacon.meaning.doubts import refuse_doubtful
from bot.commands.beacon.meaning.effects import NotInTheGame, effects_in
from bot.commands.beacon.meaning.ground import add_centre, add_places, add_radius, add_rectangles
from bot.commands.beacon.meaning.question import LONGEST_RANGE, Question
from bot.commands.beacon.meaning.wanted import layer_in, wanted_in
from bot.commands.beacon.replies.wording import what_beacons_give
from bot.commands.beacon.syntax.amounts import AMOUNT, BLOCK, HALVES, PEOPLE, PER_HOUR
from bot.commands.beacon.syntax.distances import BEACON_Y, DISTANCE, PLAYER_Y, RISE, SPACING
from bot.commands.beacon.syntax.effects import EFFECT, EVERY_EFFECT
from bot.commands.beacon.syntax.grammar import CUE, FROM_A_CONDUIT, FULL_RANGE, NO_BASE_BLOCK
from bot.commands.beacon.syntax.parts import BARE, ask_which, text_of
from bot.commands.beacon.syntax.sizes import (
    BEACONS,
    BEACONS_BUILT,
    IN_A_ROW,
    IN_ALL,
    NEXT_BEACON,
    SEPARATE,
)
from bot.language import _
from bot.reading import Reading
from bot.reply import Mistake, quoted
from solvers.beacon import MOST_BEACONS, TIERS, TOP_TIER, Material

LONGEST_SIDE = 2048
MOST_PYRAMIDS = 1000


def question_in(reading: Reading) -> Question:
    cues = _cues_in(reading)
    _refuse_what_no_beacon_has(reading, cues)
    if reading.has(BARE):
        _ask_about_bare_number(reading)
    question = Question(
        cues,
        phrasing.is_yes_or_no(reading),
        metals=list(dict.fromkeys(reading.all(BLOCK))),
        tiers=phrasing.tiers_named(reading),
        is_one_build=not (reading.has(IN_ALL) or phrasing.is_yes_or_no(reading)),
        across=max(reading.all(BEACONS), default=None) if reading.has(IN_A_ROW) else None,
        separate=reading.has(SEPARATE),
        full_range=bool(reading.one(FULL_RANGE)),
        distance=reading.one(DISTANCE),
        rise=reading.one(RISE),
        beacon_y=reading.one(BEACON_Y),
        player_y=reading.one(PLAYER_Y),
        halves=reading.all(HALVES),
        people=reading.one(PEOPLE) if phrasing.shares_the_cost(reading) else None,
        spacing=reading.one(SPACING),
        per_hour=reading.one(PER_HOUR),
        wanted=wanted_in(reading),
        layer=layer_in(reading),
        asks_for_a_figure=phrasing.asks_for_a_figure(reading),
        compares="or" in cues or phrasing.has(reading, "than"),
        is_plain=phrasing.is_plain(reading),
        uses_as_a_base=phrasing.uses_as_a_base(reading),
        adds_a_beacon=phrasing.adds_a_beacon(reading),
        counts_builds=phrasing.counts_builds(reading),
        states_a_figure=phrasing.states_a_figure(reading),
    )
    if question.beacon_y is None and phrasing.asks_how_low_it_works(reading):
        question.beacon_y, question.player_y = question.player_y, None
    _ask_about_a_four(reading)
    _add_counts(question, reading)
    add_rectangles(question, reading)
    add_places(question, reading)
    add_radius(question, reading)
    add_centre(question, reading)
    if question.says("next_tier") and len(set(question.tiers)) == 1:
        question.tiers.append(question.tiers[0] + 1)
    elif phrasing.asks_what_is_left(reading) and not (question.tiers[1:] or reading.has(EFFECT)):
        has_a_goal = question.beacons or question.area or reading.each(AMOUNT)
        question.tiers += [] if has_a_goal else [TOP_TIER]
    if (question.layer or 0) > 0:  # so far from the top, a layer is the same in every pyramid
        question.tiers = sorted(question.tiers)[-1:] or [TOP_TIER]
    _check_sizes(question)
    if reading.each(AMOUNT):
        add_budget(question, reading)
    if question.says("debris"):
        question.metals = [Material.NETHERITE]
    # `all effects on 5 beacons` can only mean level I.
    too_few_for_the_best = (question.beacons or MOST_BEACONS) < MOST_BEACONS
    question.effects = effects_in(reading, all_at=1 if too_few_for_the_best else 2)
    names_all = EVERY_EFFECT in reading.all(EFFECT)
    if not names_all:
        question.effects_built = question.effects[: phrasing.count_of_effects_built(reading)]
    elif question.tiers in ([1], [2]) or (question.tiers == [3] and not question.is_yes_or_no):
        raise Mistake(_("For a level, type `all level 1`. Every effect at once needs tier 4."))
    refuse_doubtful(question, reading)
    return question


def _cues_in(reading: Reading) -> dict[str, str]:
    """Those typed, and those that a whole phrase implies."""
    cues = {f.value: reading.text[f.start : f.end] for f in reading.found if f.role is CUE}
    if "change" in cues:
        cues.setdefault("select", cues["change"])
    if "which_figure" in cues and phrasing.has(reading, r"\A(?:is|does|do)"):
        cues["how_much"] = cues.pop("which_figure")  # `is it 164 or 165 blocks`
    if reading.has(HALVES):
        cues["mix" if phrasing.is_yes_or_no(reading) else "halves"] = reading.typed(HALVES)
    if phrasing.asks_what_an_effect_does(reading):
        cues.pop("vertical", None)
        cues["meaning"] = reading.typed(EFFECT)
    elif phrasing.has(reading, r"jump(?: \w+)? high"):
        cues.pop("vertical", None)
    elif phrasing.has(reading, phrasing.PYRAMIDS_OWN_SIZE) and not reading.has(EFFECT):
        for cue in cues.keys() & {"reach", "vertical"}:
            cues["how_big"] = cues.pop(cue)
    if phrasing.has(reading, "(?:just|only) (?:want )?the beam,? no effects?"):
        cues.pop("why", None)  # `just the beam, no effects` is a wish, and no complaint
    if phrasing.asks_for_regeneration_alone(reading):
        cues["alone"] = reading.typed(EFFECT)
    return cues


def _check_sizes(question: Question) -> None:
    question.tiers = sorted(set(question.tiers))
    if not set(question.tiers) <= set(TIERS):
        raise NotInTheGame(_("A pyramid has 1 to 4 tiers. More layers add nothing."))
    if question.beacons is not None and not 1 <= question.beacons <= MOST_PYRAMIDS:
        raise Mistake(_("I count from 1 to {limit} beacons.").format(limit=MOST_PYRAMIDS))
    if question.area and not all(1 <= side <= LONGEST_SIDE for side in question.area[:2]):
        raise Mistake(_("An area's sides are from 1 to {limit} blocks.").format(limit=LONGEST_SIDE))
    if question.beacons_built is not None and not (
        0 < question.beacons_built < (question.beacons or 0) <= MOST_BEACONS
    ):
        raise Mistake(_("Go from fewer beacons to more, up to six, as in `from 4 beacons to 6`."))
    side_by_side = question.across or question.says("share", "cluster")
    if (question.beacons or 1) > MOST_BEACONS and not side_by_side:
        question.separate = True


def _refuse_what_no_beacon_has(reading: Reading, cues: dict[str, str]) -> None:
    if reading.has(FROM_A_CONDUIT):
        message = (
            _("{typed} comes from a conduit, not from a beacon.")
            if reading.all(FROM_A_CONDUIT)[0]
            else _("No beacon gives {typed}.")
        )
        gives = what_beacons_give()
        raise NotInTheGame(f"{message.format(typed=quoted(reading.typed(FROM_A_CONDUIT)))} {gives}")
    if reading.has(NO_BASE_BLOCK) and cues.keys() & {"beam", "through", "above", "stops"}:
        cues["opaque"] = reading.typed(NO_BASE_BLOCK)
    elif reading.has(NO_BASE_BLOCK) or ("debris" in cues and phrasing.is_yes_or_no(reading)):
        typed = reading.typed(NO_BASE_BLOCK) if reading.has(NO_BASE_BLOCK) else cues["debris"]
        message = _(
            "{typed} is no base block. Use blocks of iron, gold, emerald, diamond or netherite."
        )
        raise NotInTheGame(message.format(typed=quoted(typed)))


def _ask_about_bare_number(reading: Reading) -> NoReturn:
    bare = next(found for found in reading.found if found.role is BARE)
    n = bare.value
    if reading.text[bare.end :].lstrip().lower().startswith("chunk"):
        meanings = [f"{n}x{n}"]
    elif n <= MOST_BEACONS:
        meanings = [f"tier {n}"] * (n in TIERS) + [f"{n} beacons", f"{n} stacks"]
    else:
        meanings = [
            f"{n} blocks",
            f"range {n}" if n <= LONGEST_RANGE else f"{n} ingots",
            f"{n}x{n}",
        ]
    ask_which(Reading([bare], reading.text), *meanings)


def _ask_about_a_four(reading: Reading) -> None:
    four = phrasing.four_meaning_for(reading)
    if four and reading.all(BEACONS) == [4]:
        part = Reading([f for f in reading.found if f.role is BEACONS], reading.text)
        ask_which(part, "for", "four")


def _add_counts(question: Question, reading: Reading) -> None:
    """In `I have 2 beacons, how much to add a third`, the lower count is already built."""
    if reading.has(NEXT_BEACON) and not reading.has(BEACONS):
        part = Reading([f for f in reading.found if f.role is NEXT_BEACON], reading.text)
        ask_which(part, f"{text_of(part)} beacon", f"{text_of(part)} layer")
    counts = sorted({*reading.all(BEACONS), *reading.all(NEXT_BEACON)})
    if len(counts) == 2 and question.adds_a_beacon:
        question.beacons_built, question.beacons = counts
    else:
        question.beacons = reading.one(BEACONS) or phrasing.beacons_of_one_effect(reading)
        question.beacons_built = reading.one(BEACONS_BUILT)
