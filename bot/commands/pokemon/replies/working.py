"""The parts of every /damage reply: the heading, the warnings and the working."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from bot.commands.pokemon.assume.battle import Attack, Battle
from bot.commands.pokemon.names.signatures import SAME_FROM_ANYONE
from bot.commands.pokemon.replies import assumed, headings, notation
from bot.commands.pokemon.replies.other_abilities import OtherAbilities, Summary
from bot.commands.pokemon.replies.remarks import sentences
from bot.commands.pokemon.replies.terms import product
from bot.language import N_, _
from solvers.pokemon.calculator.damage.recoil import drained, recoil
from solvers.pokemon.calculator.damage.relevance import Relevance
from solvers.pokemon.calculator.damage.result import Damage, damage
from solvers.pokemon.calculator.damage.totals import Total
from solvers.pokemon.core.reasons import Factor, Reason, Remark
from solvers.pokemon.effects.moves import RepeatLimit
from solvers.pokemon.effects.rule import Holder
from solvers.pokemon.pokedex import Move
from solvers.pokemon.reference.move_details import move_details
from solvers.pokemon.terms import Stats

# These could overturn the answer, so they are not small print.
_WARNINGS = (
    Reason.NOT_MODELLED,
    Reason.NOT_ACTIVE,
    Reason.ENTRY_IGNORED,
    Reason.FORM_NOT_TAKEN,
    Reason.ITEM_NOT_HELD,
    Reason.ABSORBS_HIT,
)
_LIMITS = {
    RepeatLimit.FAINTS: N_("{move} can't be repeated, since its user faints."),
    RepeatLimit.FIRST_TURN: N_("{move} can't be repeated: it works only as its user comes in."),
    RepeatLimit.USED_UP: N_("{move} can't be repeated: it uses up what it needs."),
    RepeatLimit.EVERY_OTHER_TURN: N_("{move} can hit only every other turn."),
}


def range_of(result: Damage | Total) -> str:
    low, high = result.percents
    return f"{result.lowest}-{result.highest} ({low:g} - {high:g}%)"


class Working:
    """An attack with its damage, and what a reply says of them."""

    def __init__(self, battle: Battle, attack: Attack) -> None:
        self.battle, self.attack, self.result = battle, attack, damage(*attack.situation)
        self.user, self.target = attack.battlers

    def other_abilities(
        self, actual: Summary, summary_for: Callable[..., Summary]
    ) -> OtherAbilities:
        relevance = Relevance(self.result, self.attack.events)

        def matters(place: int, ability: str) -> bool:
            has_set_up = bool(self.attack.battlers[place].side.set_up)
            return has_set_up or relevance.could_matter(Holder(place), ability)

        return OtherAbilities(self.battle, self.attack.battlers, actual, summary_for, matters)

    def caption(self, verdict: str) -> str:
        attacker, use, defender, field = self.attack.situation
        reasons, texts = self._reasons(), []
        for pokemon, (side, before_entry, _ability, _evs), stats, allies in zip(
            (attacker, defender),
            self.attack.battlers,
            self.result.stats_in_use,
            (field.attacker_allies, field.defender_allies),
            strict=True,
        ):
            ability = pokemon.known_ability(field)
            stages = ((pokemon if s in stats else before_entry).stages[s] for s in notation.STATS)
            shown = replace(
                pokemon,
                ability=side.ability or (ability if ability in reasons else None),
                item=pokemon.item or before_entry.item,  # it may have used that up as it came in
                stages=Stats._make(stages),
            )
            text = notation.pokemon_text(shown, field, stats, with_zeros=not self.battle.is_story)
            texts.append(" ".join([text, *(f"with an ally's {name}" for name in sorted(allies))]))
        setting = notation.field_text(field, use, typed=self.battle.field)
        left, right = f"**{texts[0]} {notation.move_text(use)}**", f"**{texts[1]}** {setting}"
        return headings.with_game(headings.verdict_first(verdict, left, right.rstrip()), field)

    def warnings(self) -> Iterator[str]:
        attack, result = self.attack, self.result
        yield from assumed.on_a_raid(self.target.side, result.field)
        pokemon = attack.situation.attacker, attack.situation.defender
        yield from assumed.on_entry(attack.events, pokemon, result.stats_in_use)
        yield from assumed.on_set_up(attack.battlers, self.battle.field)
        yield from sentences(filter(self._is_a_warning, result.remarks))
        if result.highest:
            yield from self._if_it_hurts()
        if self.user.side.species:
            yield from assumed.on_learning([self.user.pokemon], result.field)

    def notes(self, *, lists_the_sets: bool = True) -> list[str]:
        result, battlers, move = self.result, self.attack.battlers, self.attack.situation.use.name
        notes = [*self._arithmetic(), *assumed.on_the_game(self.battle)]
        if not self.user.side.species:
            note = _("No attacker was named, and {move} is the signature move of {name}.")
            if move in SAME_FROM_ANYONE:
                note = _("No attacker was named, but {move} does the same from any of its level.")
            notes.append(note.format(move=move, name=headings.name_of(result.attacker)))
        for battler, used in zip(battlers, result.stats_in_use, strict=True):
            known, name = battler.pokemon.known_stats, headings.name_of(battler.pokemon)
            unused = ", ".join(s.label for s in notation.STATS if known[s] and s not in used)
            if unused and result.highest:
                note = _("{move} does not use the {stats} of {name}.")
                notes.append(note.format(move=result.move.name, stats=unused, name=name))
        notes += assumed.on_forms(battlers)
        if lists_the_sets:
            notes += assumed.on_sets(self.battle, battlers, result.field)
        return notes

    def _if_it_hurts(self) -> Iterator[str]:
        result, move = self.result, self.result.move
        if result.saved_by:
            line = _("**{cause}** keeps it in through a hit from full HP.")
            yield line.format(cause=result.saved_by)
        if result.repeat_limit and result.chance_in(1) < 1:
            yield _(_LIMITS[result.repeat_limit]).format(move=move.name)
        if (accuracy := result.accuracy) < 100:
            yield _("If it hits: its accuracy is {percent}%.").format(percent=accuracy)
        assert isinstance(move.source, Move)  # a bare type does no damage
        details = move_details(move.source, result.field.era)
        for line, share, amounts_of in (
            (N_("Recoil: {amounts} of its {most} HP."), details.recoil, recoil),
            (N_("It heals {amounts} of its {most} HP."), details.drain, drained),
        ):
            if share and (amounts := amounts_of(result, share)):
                shown = "-".join(map(str, dict.fromkeys(amounts)))
                yield _(line).format(amounts=shown, most=result.first_hit.attacker.stats.hp)

    def _arithmetic(self) -> Iterator[str]:
        result, ko = self.result, self.result.ko
        if result.attack and result.defense:
            ours, theirs = (
                f"{stat.label} {value}" + (f" → {final}" if final != value else "")
                for stat, value, _stage, final in (result.attack, result.defense)
            )
            note = _("{attack} vs {defense} and {hp} HP, at power {power}.")
            yield note.format(attack=ours, defense=theirs, hp=result.max_hp, power=result.power)
        modifiers = [Factor(each.source, round(each.multiplier, 2)) for each in result.modifiers]
        if factors := product([*modifiers, *result.factors]):
            yield factors
        yield from sentences(each for each in result.remarks if not self._is_a_warning(each))
        if ko and ko.counted:
            yield _("The KO chance counts {names}.").format(names=", ".join(ko.counted))
        if ko and ko.not_modelled:
            note = _("The KO chance leaves out {names}, which is not modelled.")
            yield note.format(names=", ".join(ko.not_modelled))

    def _reasons(self) -> set[str | None]:
        """Every name that the result turns on."""
        result, used = self.result, self.result.stats_in_use
        entry = (remark for who, remark, stat in self.attack.events if stat in (None, *used[who]))
        remarks = *result.remarks, *entry
        return result.counted | {each.cause for each in remarks if each.kind not in _WARNINGS}

    def _is_a_warning(self, remark: Remark) -> bool:
        """Nobody who did not type Blaze expects it to be at work."""
        untyped = (each.ability or each.side.listed_ability for each in self.attack.battlers)
        is_expected = remark.kind is Reason.NOT_ACTIVE and remark.cause in untyped
        return remark.kind in _WARNINGS and not is_expected
