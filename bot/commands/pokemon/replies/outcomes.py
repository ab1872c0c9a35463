"""The reply about what does no direct damage: a status move, Intimidate, a condition, a hazard."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from bot.commands.pokemon.assume.battle import Battle
from bot.commands.pokemon.questions.battle import Side
from bot.commands.pokemon.questions.matchups import Claim, Verb, Works
from bot.commands.pokemon.replies import assumed, headings
from bot.commands.pokemon.replies.dex_effects import trait_effect
from bot.commands.pokemon.replies.dex_moves import move_effect
from bot.commands.pokemon.replies.faults import explains_the_impossible
from bot.commands.pokemon.replies.other_abilities import OtherAbilities, Summary
from bot.commands.pokemon.replies.remarks import sentences
from bot.commands.pokemon.replies.terms import label, product
from bot.language import N_, _
from bot.reply import Mistake, Reply
from solvers.pokemon.calculator import hazards, status
from solvers.pokemon.calculator.matchups import with_a_neutral_type
from solvers.pokemon.calculator.status import StatusOutcome, Verdict
from solvers.pokemon.core.model import NO_ABILITY, Field, MoveUse
from solvers.pokemon.core.reasons import Reason
from solvers.pokemon.pokedex import Move, dex
from solvers.pokemon.terms import Category, Condition, FieldEffect, Weather

_VERDICTS = {
    Verdict.LANDS: N_("it works"),
    Verdict.FAILS: N_("it has no effect"),
    Verdict.BOUNCED: N_("it bounces back"),
    Verdict.PARTLY: N_("it works in part"),
    Verdict.REVERSED: N_("it does the opposite"),
}
_ORDINARY_SHARE = Fraction(1, 8)  # of Stealth Rock


class Attempt(NamedTuple):
    """What is tried on the defender, and how to tell whether it takes hold."""

    subject: str
    judge: status.Judge
    notes: Sequence[str] = ()
    on_its_damage: str = ""  # a note for when it does some
    by_chance: str = ""  # what the move does, in place of a verdict, where it is down to chance

    def outcome(self, battle: Battle, attacker: Side, defender: Side) -> StatusOutcome:
        user, target = battle.battler(attacker).pokemon, battle.battler(defender).pokemon
        target = with_a_neutral_type(
            target, battle.field, lambda bare, field: self.judge(user, bare, field).is_ordinary
        )
        return self.judge(user, target, battle.field)


@explains_the_impossible
def works(asked: Works) -> Reply:
    battle = Battle(asked.setting, asked.sides)
    field, attempt = battle.field, attempt_in(asked, battle.field)
    outcome = attempt.outcome(battle, *asked.sides)
    user, target = battlers = [battle.battler(side) for side in asked.sides]
    is_by_chance = attempt.by_chance and outcome.verdict is Verdict.LANDS
    claim = None if is_by_chance else asked.claim
    actual = _summary(outcome, claim)
    others = OtherAbilities(
        battle, battlers, actual, lambda *sides: _summary(attempt.outcome(battle, *sides), claim)
    )
    if is_by_chance:
        line = _("{name} is not immune to {condition}.").format(
            name=headings.heading(target.pokemon, field), condition=label(asked.effect or "")
        )
        return Reply(headings.with_setting(attempt.by_chance, field), lines=[line, *others.lines])
    if asked.sets_off and asked.sets_off != NO_ABILITY:
        # Whether the move works is another question, so only a reaction to it gets a Yes.
        own = [each for each in outcome.remarks if each.cause == asked.sets_off]
        if not any(each.kind in (Reason.ANSWERS, Reason.UNDOES) for each in own):
            caption = headings.with_game(trait_effect(asked.sets_off, field.era), field)
            return Reply(caption, lines=sentences(e for e in own if e.kind is not Reason.ALREADY))
    details = headings.traits(user.pokemon, field, outcome.reasons)
    caption = headings.verdict_first(
        _("it takes damage") if outcome.share else _(_VERDICTS[outcome.verdict]),
        headings.headed(
            f"{headings.name_of(user.pokemon)} {attempt.subject}".strip(),
            [each for each in details if each != attempt.subject],
        ),
        headings.heading(target.pokemon, field, outcome.reasons),
    )
    if outcome.share is not None:  # the subject names the hazards
        field = replace(field, effects=field.effects.difference(hazards.DAMAGING))
    notes = [attempt.on_its_damage] if attempt.on_its_damage and outcome.share else []
    if outcome.factors:
        notes.append(f"{_ORDINARY_SHARE} × {product(outcome.factors)}")
    lines = [*sentences(outcome.remarks), *others.lines]
    is_about_stages = asked.asks_how_much and not asked.effect
    if is_about_stages and outcome.verdict is Verdict.LANDS:
        causes = "Intimidate", *_reacting_abilities(asked, battle, attempt)
        lines += [trait_effect(name, field.era) for name in causes]
    return Reply(
        others.answered(headings.with_setting(caption, field)),
        blocks=[actual.words],
        lines=lines,
        notes=[*notes, *attempt.notes, *assumed.on_a_matchup(battle, battlers, outcome.reasons)],
    )


def _reacting_abilities(asked: Works, battle: Battle, attempt: Attempt) -> Iterator[str]:
    """Those that the defender may have, and that answer with a stage of their own."""
    for ability in battle.abilities(asked.defender):
        outcome = attempt.outcome(battle, asked.attacker, replace(asked.defender, ability=ability))
        if any(each.kind is Reason.ANSWERS and each.cause == ability for each in outcome.remarks):
            yield ability


def in_short(asked: Works) -> tuple[str, str]:
    """What is tried, and the verdict or the share of HP."""
    battle = Battle(asked.setting, asked.sides)
    attempt = attempt_in(asked, battle.field)
    outcome = attempt.outcome(battle, *asked.sides)
    result = _summary(outcome, None).words if outcome.share else _(_VERDICTS[outcome.verdict])
    return attempt.subject, result


def attempt_in(asked: Works, field: Field) -> Attempt:
    use = next(iter(asked.attacker.moves), None)
    effect, ability = asked.effect, asked.attacker.ability
    if isinstance(effect, Condition):
        return _to_inflict(effect, use, field)
    if not (use or effect) and ability == "Intimidate":
        return Attempt(ability, status.intimidate)
    if not (use or effect) and ability == "Prankster":
        return _with_a_move(MoveUse(dex().moves["Taunt"]), is_an_example=True)
    if use and (not effect or _is_about_bouncing(asked)):
        return _with_a_move(use, is_an_example=asked.any_of_its_kind)
    return _by_the_field(effect, field)


def _with_a_move(use: MoveUse, *, is_an_example: bool = False) -> Attempt:
    notes = [_(assumed.STANDS_FOR_ITS_KIND).format(move=use.name)] if is_an_example else []
    return Attempt(use.name, partial(status.move_outcome, use), notes)


def _is_about_bouncing(asked: Works) -> bool:
    """A hazard is laid once, which Magic Bounce can stop, and then hurts whoever comes in."""
    verb = asked.claim.verb if asked.claim else None
    is_laid = verb is Verb.TAKES or asked.asks_how_much
    could_bounce = asked.defender.ability == "Magic Bounce" and not is_laid
    return isinstance(asked.effect, FieldEffect) and (verb is Verb.BOUNCES or could_bounce)


def _by_the_field(source: FieldEffect | Weather | None, field: Field) -> Attempt:
    """Stealth Rock and Spikes add up, whichever of them is named as the attack."""
    effects = field.effects | ({source} if isinstance(source, FieldEffect) else set())
    laid = hazards.damaging_hazards(replace(field, effects=effects))
    if laid and source in (None, *hazards.DAMAGING):
        is_one_layer = FieldEffect.SPIKES in laid and not field.spikes and field.gen > 2
        note = _("For one layer. Two take a sixth, and three a quarter.")
        return Attempt(
            " + ".join(map(label, laid)) + (f" x{field.spikes}" if field.spikes > 1 else ""),
            lambda _user, target, at: hazards.hazards_outcome(target, replace(at, effects=effects)),
            on_its_damage=note if is_one_layer else "",
        )
    sources = [source] if source else [snare for snare in hazards.SNARES if snare in effects]
    if len(sources) > 1:
        raise Mistake(_("Ask about Toxic Spikes and Sticky Web one at a time."))
    if not sources:
        raise Mistake(_("Name the hazards, such as Stealth Rock or 2 layers of Spikes."))
    return Attempt(
        label(sources[0]),
        lambda _user, target, at: hazards.field_outcome(sources[0], target, at),
        on_its_damage=_("At the end of each turn."),
    )


def _to_inflict(condition: Condition, use: MoveUse | None, field: Field) -> Attempt:
    """With no move, the question is whether anything could."""
    if use is None:
        subject = headings.capitalised(label(condition))
        return Attempt(
            subject, lambda user, target, at: status.can_get(condition, target, at, user)
        )
    if not status.may_inflict(use, condition, field):
        message = _("{move} does not cause {condition}. Ask whether it works instead.")
        raise Mistake(message.format(move=use.name, condition=label(condition)))
    if use.facts(field.era).category is Category.STATUS:
        return _with_a_move(use)
    assert isinstance(use.source, Move)  # a bare type inflicts nothing
    is_sure = status.always_inflicts(use, condition, field)
    return Attempt(
        f"{use.name} ({label(condition)})",
        lambda user, target, at: status.move_inflicts(condition, user, use, target, at),
        by_chance="" if is_sure else f"**{use.name}**: {move_effect(use.source, field.era)}",
    )


def _summary(outcome: StatusOutcome, claim: Claim | None) -> Summary:
    holds = _holds(outcome, claim) if claim and not claim.is_denied else None
    if outcome.share is None:
        return Summary(outcome.verdict, holds)
    percent = 100 * outcome.share
    shown = float(percent) if percent.denominator % 3 else round(float(percent), 1)
    return Summary(f"{shown:g}% HP", holds)


def _holds(outcome: StatusOutcome, claim: Claim) -> bool | None:
    if claim.verb is Verb.BOUNCES:
        return outcome.verdict is Verdict.BOUNCED
    if claim.verb is Verb.TAKES:
        return None if outcome.share is None else outcome.share > 0
    if claim.verb is Verb.HALVED:
        return None  # it may mean half of its HP, or half of the usual share
    if outcome.factors and outcome.share:
        return claim.holds_for(float(outcome.share / _ORDINARY_SHARE))
    takes_hold = outcome.verdict in (Verdict.LANDS, Verdict.PARTLY)
    return takes_hold if claim.verb is Verb.WEAK else claim.holds_for(float(takes_hold))
