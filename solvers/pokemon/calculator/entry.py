"""What has happened before the first move, because of what the Pokémon have as they come in.

The steps run in this order, each for every Pokémon: hazards; Trace; weather and terrain;
Protosynthesis and Quark Drive; Intimidate; a Pokémon's own boosts; then the items that react to
those. Whatever the question gave stays: its weather, its terrain and its `final_stages`.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from solvers.pokemon.calculator.hazards import SNARES, snared_by
from solvers.pokemon.calculator.in_force import NO_MOVE, NO_USE, resolve
from solvers.pokemon.calculator.status import Verdict, changed
from solvers.pokemon.core.forms import entered
from solvers.pokemon.core.hit import Hit
from solvers.pokemon.core.legality import check_field, check_pokemon
from solvers.pokemon.core.model import NOBODY, PLAIN_FIELD, Field, MoveUse, Pokemon
from solvers.pokemon.core.reasons import Reason, Remark
from solvers.pokemon.core.stat_formulas import best_stat, shifted, summary_stats
from solvers.pokemon.effects.abilities import SETS_TERRAIN, SETS_WEATHER, weather_set_by
from solvers.pokemon.effects.conditions import PARADOXES, field_powers_paradox
from solvers.pokemon.effects.entry import ENTRY_FORMS, ENTRY_STAGES
from solvers.pokemon.effects.guards import ANSWERS, guards
from solvers.pokemon.effects.moves import RAISED_WHILE_CHARGING
from solvers.pokemon.effects.rule import names
from solvers.pokemon.pokedex import ability_flags, dex
from solvers.pokemon.terms import (
    ATK,
    EVASION,
    PRIMAL,
    SPE,
    Condition,
    FieldEffect,
    Stat,
    Stats,
    Volatile,
)

_SNARES = frozenset(SNARES)
_PENDING = frozenset((Volatile.STICKY_WEB, Volatile.INTIMIDATED))
_DEFENDERS_SHELTER = frozenset((FieldEffect.MIST, FieldEffect.SAFEGUARD))
_COPIERS = names("Mirror Herb, Opportunist")
_FIELD_ABILITIES = {*SETS_WEATHER, *SETS_TERRAIN, "Teraform Zero"}
_SELF_CHANGERS = {name for rule in ENTRY_STAGES.rules for name in rule.names}
_TRACED_INTIMIDATE = Remark(Reason.COPIES, "Trace", "Intimidate")


class EntryEvent(NamedTuple):
    who: int  # the place of the Pokémon that it happened to, or that set the weather
    remark: Remark
    stat: Stat | None = None


class Entry(NamedTuple):
    pokemon: tuple[Pokemon, ...]
    field: Field
    events: tuple[EntryEvent, ...]


def on_entry(
    pokemon: Sequence[Pokemon],
    field: Field = PLAIN_FIELD,
    move: MoveUse | None = None,
    *,
    only_typed: bool = False,
) -> Entry:
    """Two Pokémon are foes, and the first attacks with `move`. Any more only share the field.

    With `only_typed`, nothing acts but the hazards and the Intimidate that the question names.
    """
    check_field(field)
    for one in pokemon:
        check_pokemon(one, field)
    entrance = _Entrance([entered(one, field) for one in pokemon], field)
    if field.rules != "go" and not field.after_entry:
        entrance.run_typed() if only_typed else entrance.run(move)
    return Entry(tuple(entrance.pokemon), entrance.field, tuple(dict.fromkeys(entrance.events)))


@cache
def acting_on_entry() -> frozenset[str]:
    """The abilities and items that start something, as against those that only react."""
    others = names("Intimidate, Slow Start, Supersweet Syrup, Trace, White Herb")
    forms = (rule.names for rule in ENTRY_FORMS.rules)
    return frozenset(others.union(PARADOXES, _FIELD_ABILITIES, _SELF_CHANGERS, *forms))


@lru_cache(maxsize=64)  # nearly every question has one of a few fields
def _after_entry(field: Field) -> Field:
    return replace(field, after_entry=True)


class _Entrance:
    def __init__(self, pokemon: list[Pokemon], field: Field) -> None:
        self.pokemon, self.field = pokemon, field
        self.everyone = range(len(pokemon))
        self.events: list[EntryEvent] = []
        self.raises: list[tuple[int, Stat, int]] = []  # whose, and by how much

    def run(self, move: MoveUse | None) -> None:
        if self._is_eventful():
            self._run_steps()
        if move and move.name in RAISED_WHILE_CHARGING:
            self._shift(0, RAISED_WHILE_CHARGING[move.name], 1, move.name)
        self.field = _after_entry(self.field)

    def run_typed(self) -> None:
        for who in self.everyone:
            self._meet_hazards(who)
            if Volatile.INTIMIDATED in self.pokemon[who].states:
                self._suffer_intimidate(who, typed=True)
            if self.events:
                self._use_white_herb(who)
        self._clear_pending()

    def _is_eventful(self) -> bool:
        field = self.field
        held = [*field.attacker_allies, *field.defender_allies]
        for one in self.pokemon:
            held += [one.known_ability(field) or "", one.item or ""]
        typed = field.effects & _SNARES or any(one.states & _PENDING for one in self.pokemon)
        return bool(typed) or not acting_on_entry().isdisjoint(held)

    def _run_steps(self) -> None:
        for who in self.everyone:
            self._meet_hazards(who)
            self._trace(who)
        self._set_field()
        for step in (
            self._start_its_ability,
            self._face_its_foes,
            self._change_its_own_stages,
            self._use_white_herb,
            self._copy_raises,
        ):
            for who in self.everyone:
                step(who)
        self._clear_pending()

    def _foe(self, who: int) -> int | None:
        return 1 - who if len(self.pokemon) == 2 else None

    def _view(self, who: int) -> Hit:
        """With that Pokémon as the defender, which is where the guards and hazards look."""
        field, foe = self.field, self._foe(who)
        if foe == 1 and (field.effects or field.attacker_allies or field.defender_allies):
            field = replace(
                field,
                effects=field.effects - _DEFENDERS_SHELTER - _SNARES,
                attacker_allies=field.defender_allies,
                defender_allies=field.attacker_allies,
            )
        other = NOBODY if foe is None else self.pokemon[foe]
        return resolve(other, NO_USE, self.pokemon[who], field, NO_MOVE, on_entry=False)

    def _has(self, who: int, wanted: set[str]) -> bool:
        """A quick look, before `_view` says whether it is switched off."""
        one = self.pokemon[who]
        return one.item in wanted or one.known_ability(self.field) in wanted

    def _change(self, who: int, **fields: Any) -> None:
        self.pokemon[who] = replace(self.pokemon[who], **fields)

    def _note(
        self, who: int, kind: Reason, cause: str, subject: str, stat: Stat | None = None
    ) -> None:
        self.events.append(EntryEvent(who, Remark(kind, cause, subject), stat))

    def _use_item(self, who: int) -> None:
        self._change(who, item=None, states=self.pokemon[who].states | {Volatile.ITEM_USED})

    def _trace(self, who: int) -> None:
        if not self._has(who, {"Trace"}):
            return
        hit = self._view(who)
        copied = hit.attacker.ability
        fixed = copied != "Wonder Guard" and "failroleplay" in ability_flags(copied, hit.gen)
        if hit.defender.ability and copied and not fixed and hit.defender.item != "Ability Shield":
            self._change(who, ability=copied)
            self._note(who, Reason.COPIES, "Trace", copied)

    def _set_field(self) -> None:
        field = self.field
        abilities = [
            (who, self._view(who).defender.ability)
            for who in self.everyone
            if self._has(who, _FIELD_ABILITIES)
        ]
        if field.attacker_allies or field.defender_allies:
            last = self.everyone[-1]
            hit = self._view(last)
            abilities += [(0, name) for name in sorted(hit.attacker_allies)]
            abilities += [(last, name) for name in sorted(hit.defender_allies)]
        if any(name == "Teraform Zero" for _, name in abilities):
            self.field = replace(field, no_weather=True, no_terrain=True)
            return
        weathers = [pair for pair in abilities if pair[1] in SETS_WEATHER]
        if weathers and not (field.weather or field.no_weather):
            who, ability = max(weathers, key=lambda pair: SETS_WEATHER[pair[1]] in PRIMAL)
            field = replace(field, weather=weather_set_by(ability, field.gen))
            self._note(who, Reason.SETS, ability, str(field.weather))
        terrains = [pair for pair in abilities if pair[1] in SETS_TERRAIN]
        if terrains and not (field.terrain or field.no_terrain):
            who, ability = terrains[0]
            field = replace(field, terrain=SETS_TERRAIN[ability])
            self._note(who, Reason.SETS, ability, SETS_TERRAIN[ability])
        self.field = field

    def _meet_hazards(self, who: int) -> None:
        laid = self.field.effects if self._foe(who) != 1 else ()
        if FieldEffect.TOXIC_SPIKES in laid:
            self._meet_toxic_spikes(who)
        if FieldEffect.STICKY_WEB in laid or Volatile.STICKY_WEB in self.pokemon[who].states:
            hit = self._view(who)
            if obstacles := guards(hit, "Sticky Web"):
                self.events += [EntryEvent(who, remark, SPE) for remark in obstacles]
            else:
                self._suffer_drop(who, SPE, "Sticky Web", typed=True, source=None)

    def _meet_toxic_spikes(self, who: int) -> None:
        result = snared_by(self._view(who), FieldEffect.TOXIC_SPIKES)
        if result.verdict is Verdict.LANDS:
            self._note(who, Reason.GIVES_STATUS, FieldEffect.TOXIC_SPIKES, Condition.POISON)
            if any(remark.kind is Reason.UNDOES for remark in result.remarks):
                self._use_item(who)
            else:
                self._change(who, status=Condition.POISON)
        self.events += [EntryEvent(who, remark) for remark in result.remarks]

    def _start_its_ability(self, who: int) -> None:
        if not self._has(who, {*PARADOXES, "Slow Start", "Schooling", "Shields Down"}):
            return
        hit, one = self._view(who), self.pokemon[who]
        ability = hit.defender.ability
        if ability in PARADOXES:
            self._boost_its_best_stat(who, hit)
        elif ability == "Slow Start" and Volatile.ACTIVATED not in one.states:
            self._change(who, states=one.states | {Volatile.ACTIVATED})
            for stat in (ATK, SPE):
                self._note(who, Reason.HALVES, ability, stat.label, stat)
        for name, rule in ENTRY_FORMS.on(hit):
            if hit.defender.name != rule.value:
                self._change(who, species=dex().species[rule.value])
                self._note(who, Reason.TAKES_FORM, name, rule.value)

    def _boost_its_best_stat(self, who: int, hit: Hit) -> None:
        one, ability = self.pokemon[who], hit.defender.ability
        if not field_powers_paradox(ability, hit.weather, hit.terrain):
            if hit.defender.item != "Booster Energy":
                return
            self._use_item(who)
        if one.species and not (one.boosted_stat or Volatile.ACTIVATED in one.states):
            # The question's stages are taken to come later, but a Sticky Web comes first.
            webbed = any(e.who == who and e.remark.subject == "-1 Spe" for e in self.events)
            stat = best_stat(summary_stats(one, self.field), Stats(spe=-webbed))
            self._change(who, boosted_stat=stat)
            self._note(who, Reason.BOOSTS, ability, stat.label, stat)

    def _face_its_foes(self, who: int) -> None:
        foe, typed = self._foe(who), Volatile.INTIMIDATED in self.pokemon[who].states
        allies = self.field.attacker_allies or self.field.defender_allies
        foes: tuple[str, ...] = ()
        if allies or (foe is not None and self._has(foe, {"Intimidate", "Supersweet Syrup"})):
            hit = self._view(who)
            foes = (hit.attacker.ability, *hit.attacker_allies)
            if self.field.gen == 3 and EntryEvent(foe or 0, _TRACED_INTIMIDATE) in self.events:
                foes = hit.attacker_allies  # there a traced Intimidate does not start
        for number in range(max(foes.count("Intimidate"), typed)):
            self._suffer_intimidate(who, typed=typed and number == 0)
        if "Supersweet Syrup" in foes and "Substitute" not in self.pokemon[who].states:
            self._suffer_drop(who, EVASION, "Supersweet Syrup", typed=False, source=None)

    def _suffer_intimidate(self, who: int, *, typed: bool) -> None:
        hit = self._view(who)
        holder, before = hit.defender, hit.defender.pokemon.stages.atk
        if obstacles := guards(hit, "Intimidate"):
            self.events += [EntryEvent(who, remark, ATK) for remark in obstacles]
        elif holder.ability == "Guard Dog":
            self._shift(who, ATK, 1, holder.ability, typed=typed)
        else:
            source = self._foe(who) if hit.attacker.ability == "Intimidate" else None
            self._suffer_drop(who, ATK, "Intimidate", typed=typed, source=source)
        # The orb goes off even where an ability stops the drop.
        at_its_limit = before == (6 if holder.ability == "Contrary" else -6)
        idle = at_its_limit or holder.pokemon.stages.spe == 6 or "Substitute" in holder.names
        if holder.item == "Adrenaline Orb" and not idle:
            self._shift(who, SPE, 1, holder.item)
            self._use_item(who)

    def _suffer_drop(
        self, who: int, stat: Stat, cause: str, *, typed: bool, source: int | None
    ) -> None:
        """One stage, from the other side. Mirror Armor sends it back to `source`."""
        hit = self._view(who)
        hit.move = hit.move._replace(name=cause)
        result = changed(hit, stat, -1)
        if result.verdict in (Verdict.FAILS, Verdict.BOUNCED):
            self.events += [
                EntryEvent(who, replace(r, subject=cause) if r.kind is Reason.BLOCKS else r, stat)
                for r in result.remarks
            ]
            if result.verdict is Verdict.BOUNCED and source is not None:
                self._suffer_drop(source, stat, "Mirror Armor", typed=False, source=None)
            return
        self._shift(who, stat, -1, cause, typed=typed)
        for name, rule in ANSWERS.on(hit) if result.verdict is Verdict.LANDS else ():
            if name == hit.defender.ability:
                self._shift(who, *rule.value, name, typed=typed)

    def _change_its_own_stages(self, who: int) -> None:
        if not self._has(who, _SELF_CHANGERS):
            return
        hit = self._view(who)
        for name, rule in ENTRY_STAGES.on(hit):
            self._shift(who, *rule.value, name)
            if name == hit.defender.item:
                self._use_item(who)

    def _use_white_herb(self, who: int) -> None:
        one = self.pokemon[who]
        if one.item != "White Herb" or not self._view(who).defender.item:
            return
        lowered = [s for s in Stat if s <= SPE and one.stages[s] < 0 and s not in one.final_stages]
        for stat in lowered:
            self._change(who, stages=self.pokemon[who].stages.with_(stat, 0))
            self._note(who, Reason.UNDOES, "White Herb", stat.label, stat)
        if lowered:
            self._use_item(who)

    def _copy_raises(self, who: int) -> None:
        copied = [(stat, by) for whose, stat, by in self.raises if whose == self._foe(who)]
        if not (copied and self._has(who, _COPIERS)):
            return
        holder, raises = self._view(who).defender, self.raises.copy()
        for name in (name for name in (holder.ability, holder.item) if name in _COPIERS):
            for stat, by in copied:
                self._shift(who, stat, by, name)
            if name == holder.item:
                self._use_item(who)
        self.raises = raises  # a copy is not copied back

    def _shift(self, who: int, stat: Stat, by: int, cause: str, *, typed: bool = False) -> None:
        """What the question itself names is added even to a final stage."""
        one = self.pokemon[who]
        if stat > SPE or (stat in one.final_stages and not typed):
            return
        ability = self._view(who).defender.ability if self._has(who, {"Contrary", "Simple"}) else ""
        self.pokemon[who] = shifted(one, ability, stat, by, self.field.gen)
        if change := self.pokemon[who].stages[stat] - one.stages[stat]:
            self._note(who, Reason.CHANGES_STAGE, cause, f"{change:+} {stat.label}", stat)
            self.raises += [(who, stat, change)] * (change > 0)

    def _clear_pending(self) -> None:
        """So that nothing is counted twice."""
        for who, one in enumerate(self.pokemon):
            if one.states & _PENDING:
                self._change(who, states=one.states - _PENDING)
        if self.field.effects & _SNARES:
            self.field = replace(self.field, effects=self.field.effects - _SNARES)
