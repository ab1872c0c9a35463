"""Fills in what was not typed, for every command alike.

A Pokémon gets its usual ability and 252 EVs in the stat that it attacks or races with, and then
whatever happens on entry has happened. A story battle has no EVs and no hidden abilities. An
exported set gets only entry, and a calculator's line gets nothing.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from bot.commands.pokemon.assume import training
from bot.commands.pokemon.names import games, signatures
from bot.commands.pokemon.questions.battle import Setting, Side
from bot.language import _
from bot.reply import Mistake
from solvers.pokemon.calculator.damage.preparation import goes_by_category
from solvers.pokemon.calculator.damage.result import stats_used
from solvers.pokemon.calculator.damage.situation import Situation
from solvers.pokemon.calculator.damage.unprinted import with_attack_handed_over
from solvers.pokemon.calculator.entry import Entry, EntryEvent, on_entry
from solvers.pokemon.calculator.implied import after_its_item, after_move, with_implied
from solvers.pokemon.calculator.matchups import ability_decides
from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.core.forms import entered
from solvers.pokemon.core.legality import check_field, check_pokemon, check_range
from solvers.pokemon.core.model import NO_ABILITY, Field, MoveUse, Pokemon
from solvers.pokemon.effects.moves import FIXED_DAMAGE
from solvers.pokemon.pokedex import Species, dex
from solvers.pokemon.reference.editions import form_in_hisui
from solvers.pokemon.reference.sets import sets_for
from solvers.pokemon.terms import Rules, Stat, Volatile


class Battler(NamedTuple):
    """A Pokémon as it was typed, and as it stands before entry."""

    side: Side
    pokemon: Pokemon
    ability: str | None = None  # the one that was assumed
    evs_in: Stat | None = None  # the stat in which EVs were assumed

    def without_its_guess(self) -> "Battler":
        """Without an ability that was only assumed."""
        return Battler(self.side, replace(self.pokemon, ability=None)) if self.ability else self


class Attack(NamedTuple):
    battlers: tuple[Battler, Battler]
    situation: Situation  # after entry
    events: tuple[EntryEvent, ...]


def is_story(setting: Setting, sides: Sequence[Side]) -> bool:
    levels = {setting.level, *(side.level for side in sides)}
    is_odd = not levels <= training.COMPETITIVE_LEVELS
    return is_odd or bool(setting.game.title) or any(side.is_trainers for side in sides)


class Battle:
    """`sides` are all the Pokémon of one question."""

    def __init__(self, setting: Setting, sides: Sequence[Side]) -> None:
        self.setting, self.is_story = setting, is_story(setting, sides)
        self.guessed_rules = _guessed_rules(setting, sides)
        self.field = Field(
            setting.game.gen or LATEST_GEN,
            setting.game.rules or self.guessed_rules or Rules.STANDARD,
            setting.weather,
            setting.terrain,
            setting.doubles,
            setting.effects,
            setting.spikes,
            no_weather=setting.no_weather,
            no_terrain=setting.no_terrain,
        )
        check_field(self.field)
        self.level = _shared_level(setting, sides)  # of those without their own
        # A reply tries many variants of a question, and in each of them one side stays the same.
        self._typed: dict[Side, tuple[Pokemon, tuple[str, ...]]] = {}
        self._battlers: dict[tuple[Side, Stat, bool], Battler] = {}

    def guesses(self, side: Side) -> bool:
        """Whether it gets an ability and EVs that were not typed."""
        return not (self.setting.is_calculators or side.is_exported)

    def abilities(self, side: Side) -> tuple[str, ...]:
        """Those that it may have, where none was given. The likeliest is the first."""
        return self._as_typed(side)[1]

    def has_no_usual_ability(self, side: Side) -> bool:
        """Whether the ability that it was given is no likelier than its others."""
        pokemon, abilities = self._as_typed(side)
        return len(abilities) > 1 and self.guesses(side) and self._usual(pokemon) not in abilities

    def lacks_evs(self, side: Side) -> bool:
        """Whether its EVs were left out, in a battle where it would have some."""
        has_evs = self.field.gen > 2 and self.field.rules is not Rules.GO and bool(side.species)
        return has_evs and self.guesses(side) and not (self.is_story or side.has_evs)

    def battler(self, side: Side, key_stat: Stat = Stat.ATK, *, invests: bool = False) -> Battler:
        """`key_stat` takes the numbers that name no stat and, with `invests`, the usual EVs."""
        key = side, key_stat, invests
        if key not in self._battlers:
            self._battlers[key] = self._battler(*key)
        return self._battlers[key]

    def attack(self, attacker: Side, use: MoveUse, defender: Side) -> Attack:
        typed, field = attacker, self.field
        if not attacker.species or attacker.moves[:1] != (use,):
            species = attacker.species or dex().species[signatures.USERS[use.name]]
            attacker = replace(attacker, species=species, moves=(use, *attacker.moves))
        if attacker.allies or defender.allies:
            field = replace(field, attacker_allies=attacker.allies, defender_allies=defender.allies)
        attack, defense = training.usual_stats(use, field)
        is_theirs = False  # whether the move uses the defender's Attack, as Foul Play does
        if not goes_by_category(self._as_typed(attacker)[0], use, field):
            user, target = self.battler(attacker, attack), self.battler(defender, defense)
            attack, defense, is_theirs = stats_used(user.pokemon, use, target.pokemon, field)
        user = self.battler(attacker, attack, invests=not (is_theirs or use.name in FIXED_DAMAGE))
        if is_theirs and not self.setting.is_calculators:  # so a bare stage is its Attack's
            defender = defender.with_stages_in(attack)
        target = self.battler(defender, defense)
        pair = user.pokemon, target.pokemon
        if is_theirs and not attacker.is_exported:  # an export's numbers are its own
            is_trained = any(each.stat in (Stat.ATK, None) for each in attacker.investments)
            pair = with_attack_handed_over(*pair, training=is_trained)
        entry = self._entry(pair, field, use)
        situation = Situation(entry.pokemon[0], use, entry.pokemon[1], entry.field)
        return Attack((user._replace(side=typed), target), situation, entry.events)

    def race(self, racers: Sequence[Side]) -> tuple[list[Battler], Entry]:
        battlers = [self.battler(racer, Stat.SPE, invests=True) for racer in racers]
        return battlers, self._entry([each.pokemon for each in battlers], self.field)

    def matchup(self, attacker: Side, uses: Sequence[MoveUse], *defenders: Side) -> list[Battler]:
        """The attacker and then the defenders, for a multiplier.

        An ability that is only likely enters it if it does more than scale the damage.
        """
        user = self.battler(attacker)
        targets = [self.battler(defender, Stat.DEF) for defender in defenders]

        def decides(one: Battler, other: Battler, *, of_attacker: bool = False) -> bool:
            pair = one.pokemon, uses, other.pokemon
            return ability_decides(*pair, self.field, of_attacker=of_attacker)

        # A Levitate that an assumed Mold Breaker overrides stays, so that the reply can say so.
        kept = [
            target
            if self._is_sure(target)
            or decides(user, target)
            or decides(user.without_its_guess(), target)
            else target.without_its_guess()
            for target in targets
        ]
        if self._is_sure(user) or any(decides(user, each, of_attacker=True) for each in targets):
            return [user, *kept]
        return [user.without_its_guess(), *kept]

    def require_levels(self, sides: Sequence[Side]) -> None:
        """A trainer's or a raid's Pokémon has a level of its own, which is never guessed."""
        is_shared = self.setting.level or self.setting.is_level_shared
        for side in sides:
            name = side.species.name if side.species else ""
            is_boss = side.raid is not None and self.guessed_rules is not Rules.GO
            if is_boss and not (side.level and side.investments):
                message = _(
                    "I don't cover raids' HP, so give it and the level: `lv75 {name} with 6000 HP`."
                )
                raise Mistake(message.format(name=name))
            if side.is_trainers and not (side.level or is_shared):
                message = _(
                    "I don't cover trainers' teams, so give its level, as in `lv20 {name}`."
                )
                raise Mistake(message.format(name=name))

    def _battler(self, side: Side, key_stat: Stat, invests: bool) -> Battler:
        (pokemon, abilities), field, assumed = self._as_typed(side), self.field, None
        if abilities and (self.guesses(side) or (len(abilities) == 1 and side.lacks)):
            assumed = abilities[0]
            pokemon = replace(pokemon, ability=assumed)
        elif (
            side.lacks and not (abilities or pokemon.ability) and pokemon.possible_abilities(field)
        ):
            pokemon = replace(pokemon, ability=NO_ABILITY)
        if Volatile.ACTIVATED in side.states:
            pokemon = after_its_item(pokemon)
        for use in side.set_up:
            pokemon = after_move(pokemon, use, field)
        reads_stats = self.is_story and not self.setting.is_calculators
        pokemon = training.trained(pokemon, side, field, key_stat, reads_stats=reads_stats)
        # Whoever types an IV of 0 wants that stat as low as it goes.
        if not (invests and self.lacks_evs(side) and pokemon.ivs[key_stat]):
            return Battler(side, pokemon, assumed)
        evs = pokemon.evs.with_(key_stat, field.most_evs)
        return Battler(side, replace(pokemon, evs=evs), assumed, key_stat)

    def _is_sure(self, battler: Battler) -> bool:
        species = battler.pokemon.species
        return not (battler.ability and species and len(species.abilities(self.field.gen)) > 1)

    def _usual(self, pokemon: Pokemon) -> str | None:
        species = pokemon.species
        return species.usual_ability(self.field.era, hidden=not self.is_story) if species else None

    def _as_typed(self, side: Side) -> tuple[Pokemon, tuple[str, ...]]:
        """The Pokémon without its numbers, and the abilities that it may have."""
        if not (found := self._typed.get(side)):
            pokemon = self._in_battle_form(side)
            found = self._typed[side] = pokemon, self._abilities(side, pokemon)
        return found

    def _abilities(self, side: Side, pokemon: Pokemon) -> tuple[str, ...]:
        if pokemon.ability or not pokemon.species or self.field.rules is Rules.GO:
            return ()
        facts, likeliest = pokemon.species.facts(self.field.gen), self._usual(pokemon)
        possible = dict.fromkeys(facts.by_slot[:2] if self.is_story else facts.abilities)
        left = [ability for ability in possible if ability and ability not in side.lacks]
        if not (likeliest or self.is_story) and len(left) > 1:  # players are split, but not evenly
            sets = _sets(pokemon.species, self.field.era)
            likely = [name for name, moves in sets if any(use.name in moves for use in side.moves)]
            likely += [name for name, _moves in sets if name in facts.by_slot[:2]]
            likeliest = next(iter(likely), None)
        return tuple(sorted(left, key=lambda ability: ability != likeliest))

    def _in_battle_form(self, side: Side) -> Pokemon:
        """With what its game, its moves and its item imply."""
        species, field = side.species, self.field
        ability = side.ability or side.listed_ability
        is_at_work = side.ability not in (None, NO_ABILITY) and field.rules is not Rules.GO
        if species and self.setting.game.title == games.LEGENDS_ARCEUS:
            species = form_in_hisui(species)
        for use in side.moves if self.guesses(side) else ():
            species = species and dex().species[signatures.user_of(use.name, species.name)]
        pokemon = Pokemon(
            species,
            side.types,
            ability if ability or self.setting.game.has_abilities else NO_ABILITY,
            side.item,
            side.tera,
            side.level or self.level,
            status=side.status,
            hp=side.hp,
            moves=side.moves,
            states=side.states | {Volatile.ACTIVATED} if is_at_work else side.states,
            gender=side.gender,
            fainted_allies=side.fainted_allies,
            boosted_stat=side.booster,
        )
        if self.setting.is_calculators:
            check_pokemon(pokemon, field)
            # It names Poison Heal only in its verdict, and the poison not at all.
            return with_implied(pokemon, field) if side.ability == "Poison Heal" else pokemon
        pokemon = with_implied(pokemon, field, next(iter(side.moves), None))
        check_pokemon(pokemon, field)
        return entered(pokemon, field)

    def _entry(self, pokemon: Sequence[Pokemon], field: Field, use: MoveUse | None = None) -> Entry:
        if not self.setting.is_calculators:
            return on_entry(pokemon, field, use)
        entry = on_entry(pokemon, field, only_typed=True)
        return entry if entry.events else Entry(tuple(pokemon), field, ())


def stand_in(side: Side) -> Side:
    """For a Pokémon that is not named, where any species will do."""
    anyone = replace(side, species=dex().species["Mew"], ability=side.ability or NO_ABILITY)
    return side if side.species else anyone


def _guessed_rules(setting: Setting, sides: Sequence[Side]) -> Rules | None:
    """Stat points are Champions', and a raid with no stars, Tera type or level is Pokémon GO's."""
    game = setting.game
    if game.rules or game.title or setting.is_calculators:
        return None
    if game.gen in (None, LATEST_GEN) and training.are_stat_points(sides):
        return Rules.CHAMPIONS
    is_plain_raid = any(side.raid is False and not (side.tera or side.level) for side in sides)
    return Rules.GO if is_plain_raid and not game.gen else None


def _shared_level(setting: Setting, sides: Sequence[Side]) -> int | None:
    levels = [side.level for side in sides if side.level is not None]
    for level in (*levels, setting.level):
        if level is not None:
            check_range("level", 1, 100, level)
    highest = (
        None if setting.is_calculators and not setting.game.title else max(levels, default=None)
    )
    return setting.level or setting.format_level or highest


@lru_cache(maxsize=256)
def _sets(species: Species, era: int) -> list[tuple[str | None, tuple[str, ...]]]:
    """The ability and moves of each of Showdown's sets, the likeliest first."""
    return [(each.ability, each.moves) for each in sets_for(species, era)]
