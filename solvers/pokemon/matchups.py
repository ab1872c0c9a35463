"""The one matchup rule, which every other question about Pokémon calls."""

from dataclasses import replace
from math import prod

from solvers.pokemon import rules
from solvers.pokemon.chart import Type, chart, types_in
from solvers.pokemon.legality import check_attack, check_defender
from solvers.pokemon.pokedex import Flag
from solvers.pokemon.reasons import Factor, Matchup, Remark, Twist
from solvers.pokemon.rules import Hit, Trait
from solvers.pokemon.sides import STANDARD_BATTLE, Attack, Battle, Defender, Rules


def matchup(attack: Attack, defender: Defender, battle: Battle = STANDARD_BATTLE) -> Matchup:
    """Type matchup × abilities × item, and why. Raises `Impossible` for a faulty question."""
    check_attack(attack, battle)
    check_defender(defender, battle)
    return resolve(attack, defender, battle)


def weaknesses(defender: Defender, battle: Battle = STANDARD_BATTLE) -> dict[Type, float]:
    """The multiplier of every attacking type."""
    check_defender(defender, battle)
    return {t: resolve(Attack(t), defender, battle).multiplier for t in types_in(battle.gen)}


def open_abilities(defender: Defender, battle: Battle) -> dict[str, Defender]:
    """Where its ability is unknown, the defender with each possible one that could matter."""
    possible = defender.possible_abilities(battle)
    if len(possible) < 2:
        return {}
    return {a: replace(defender, ability=a) for a in possible if a in rules.MATTERS_ON_A_DEFENDER}


def resolve(attack: Attack, defender: Defender, battle: Battle) -> Matchup:
    """`matchup` for a question that has been checked."""
    if battle.rules is Rules.GO:
        kind = _printed_type(attack, battle.gen)
        row = chart(battle.gen)[kind]
        factors = [Factor(t, rules.GO_SCALE[row[t]]) for t in defender.types(battle.gen)]
        return Matchup(_product(factors), kind, tuple(factors), ())
    clash = _Clash(attack, defender, battle)
    factors = clash.factors()
    return Matchup(_product(factors), clash.kind, tuple(factors), tuple(clash.remarks))


def _product(factors: list[Factor]) -> float:
    return prod([factor.multiplier for factor in factors], start=1.0)


def _printed_type(attack: Attack, gen: int) -> Type:
    source = attack.source
    return attack.named_type or (source if isinstance(source, Type) else source.type(gen))


class _Clash:
    """One attack meeting one defender: what is still in force, and remarks on what is not."""

    def __init__(self, attack: Attack, defender: Defender, battle: Battle) -> None:
        self.gen, self.inverse = battle.gen, battle.rules is Rules.INVERSE
        self.defender, self.types = defender, defender.types(battle.gen)
        self.move = attack.move_name or ""
        self.flags = () if isinstance(attack.source, Type) else attack.source.flags(battle.gen)
        self.attacker = attack.ability or ""
        self.ability = defender.known_ability(battle) or ""
        self.item = defender.item or ""
        self.remarks: list[Remark] = []
        if self.ability or self.attacker:
            self._switch_off_abilities()
        self.kind = self._attack_type(attack)
        if self.item:
            self._switch_off_item()
        self._bring_down()

    def factors(self) -> list[Factor]:
        factors = self._type_factors()
        by_type = _product(factors)
        if by_type and (self.ability or self.attacker or self.item):
            traits = self._traits(by_type)
            factors += self._ability_factors(traits) + self._item_factors(traits)
        if self.move in rules.FIXED_DAMAGE:
            self.remarks.append(Remark(Twist.FIXED_DAMAGE, self.move))
            return [factor for factor in factors if not factor.multiplier]
        return factors

    def _cancel(self, cause: str, subject: str) -> str:
        self.remarks.append(Remark(Twist.CANCELS, cause, subject))
        return ""

    def _switch_off_abilities(self) -> None:
        if self.move == "Bide":  # the stored damage is released past every ability
            self.attacker = self.ability = ""
        if self.ability == "Neutralizing Gas" and self.attacker not in ("", self.ability):
            self.attacker = self._cancel(self.ability, self.attacker)
        if self.ability in rules.WEATHER_STOPPERS and self.attacker in rules.PRIMAL_WEATHER:
            self.attacker = self._cancel(self.ability, self.attacker)
        if self.attacker in rules.WEATHER_STOPPERS and self.ability in rules.PRIMAL_WEATHER:
            self.ability = self._cancel(self.attacker, self.ability)
        if self.gen < rules.IMMUNITY_SINCE.get(self.ability, 0):
            self.ability = ""
        if breaker := self._ability_breaker():
            if self.item == "Ability Shield":
                self._cancel(self.item, breaker)
            else:
                self.ability = self._cancel(breaker, self.ability)

    def _ability_breaker(self) -> str | None:
        if self.attacker == "Neutralizing Gas" and self.ability not in ("", self.attacker):
            return self.attacker
        if self.ability not in rules.SHAPES_A_DEFENDER or self.ability in rules.UNBREAKABLE:
            return None
        if self.attacker in rules.MOLD_BREAKERS:
            return self.attacker
        return self.move if Flag.IGNORES_ABILITY in self.flags else None

    def _switch_off_item(self) -> None:
        if self.ability == "Klutz" and self.item in rules.SHAPES_A_HOLDER:
            self.item = self._cancel(self.ability, self.item)
        if self.attacker in rules.BERRY_STOPPERS and self.item in rules.BERRIES:
            self.item = self._cancel(self.attacker, self.item)

    def _bring_down(self) -> None:
        """Thousand Arrows and an Iron Ball let Ground reach whatever floats."""
        self.grounder, self.flattened = "", False
        if self.kind is not Type.GROUND:
            return
        flying = Type.FLYING in self.types
        if self.item == "Iron Ball":
            self.grounder, self.flattened = self.item, flying and self.gen >= 5
        elif self.move == "Thousand Arrows":
            floats = self.ability in rules.LEVITATING or self.item in rules.LEVITATING
            keeps_immunity = self.item != "Ring Target" and not self.inverse
            self.grounder, self.flattened = self.move, flying and (floats or keeps_immunity)
        if self.grounder and self.ability in rules.LEVITATING:
            self.ability = self._cancel(self.grounder, self.ability)
        if self.grounder and self.item in rules.LEVITATING:
            self.item = self._cancel(self.grounder, self.item)

    def _attack_type(self, attack: Attack) -> Type | None:
        if self.gen in rules.TYPELESS.get(self.move, ()):
            self.remarks.append(Remark(Twist.TYPELESS, self.move))
            return None
        printed = _printed_type(attack, self.gen)
        cause, kind = self.attacker, self._retyped(printed, attack) if self.attacker else printed
        if self.move == "Weather Ball" and not attack.named_type:
            for weather in filter(rules.WEATHER_BALL_IN.get, (self.attacker, self.ability)):
                cause, kind = weather, rules.WEATHER_BALL_IN[weather]
        if kind is not printed:
            self.remarks.append(Remark(Twist.RETYPES, cause, kind))
        return kind

    def _retyped(self, printed: Type, attack: Attack) -> Type:
        if self.attacker == "Liquid Voice" and Flag.SOUND in self.flags:
            return Type.WATER
        if self.attacker == "Normalize" and self.gen == 4:
            return Type.NORMAL
        if attack.named_type or self.move in rules.KEEP_THEIR_TYPE or Flag.Z_MOVE in self.flags:
            return printed
        if self.attacker == "Normalize":
            return Type.NORMAL
        if printed is Type.NORMAL:
            return rules.NORMAL_MOVES_BECOME.get(self.attacker, printed)
        return printed

    def _type_factors(self) -> list[Factor]:
        if self.kind is None:
            return []
        if self.kind is Type.STELLAR:
            self.remarks.append(Remark(Twist.STELLAR, self.kind))
            factors = [Factor(self.kind, 2.0 if self.defender.tera_type else 1.0)]
        elif self.flattened:
            self.remarks.append(Remark(Twist.FLATTENS, self.grounder))
            factors = [Factor(self.grounder, 1.0)]
        else:
            factors = [self._type_factor(self.kind, defending) for defending in self.types]
        if self._in_its_shell() and _product(factors) >= 1:
            self.remarks.append(Remark(Twist.RESISTS_ALL, self.ability))
            return [Factor(self.ability, 0.5)]
        return factors

    def _in_its_shell(self) -> bool:
        if self.ability != "Tera Shell":
            return False
        species = self.defender.species
        return species is None or species.name == "Terapagos-Terastal"

    def _type_factor(self, attacking: Type, defending: Type) -> Factor:
        plain = chart(self.gen)[attacking][defending]
        multiplier, cause = plain, None
        if not plain and not self.inverse and (cause := self._immunity_lifter(attacking)):
            multiplier = 1.0
        if self.move == "Flying Press" and (flying := chart(self.gen)[Type.FLYING][defending]) != 1:
            multiplier, cause = multiplier * flying, cause or self.move
        if self.inverse:
            multiplier = 1 / multiplier if plain else 2.0
        since, exception = rules.MOVE_EXCEPTIONS.get((self.move, defending), (None, 0.0))
        if since and self.gen >= since:
            multiplier, cause = exception, self.move
        windy = "Delta Stream" in (self.ability, self.attacker)
        if windy and defending is Type.FLYING and multiplier > 1:
            multiplier, cause = 1.0, "Delta Stream"
        return Factor(defending, multiplier, cause)

    def _immunity_lifter(self, attacking: Type) -> str | None:
        if self.item == "Ring Target":
            return self.item
        if self.attacker in rules.HITS_GHOSTS and attacking in (Type.NORMAL, Type.FIGHTING):
            return self.attacker
        if self.gen == 1 and self.move in rules.FIXED_DAMAGE and Flag.ONE_HIT not in self.flags:
            return self.move
        return self.grounder or None

    def _traits(self, by_type: float) -> set[Trait | None]:
        traits: set[Trait | None] = {self.kind, *self.flags}
        if self.move in rules.EXPLOSIONS:
            traits.add(Hit.EXPLOSION)
        if by_type < 1:
            traits.add(Hit.RESISTED)
        if by_type > 1:
            traits.add(Hit.SUPER_EFFECTIVE)
        elif self.kind and (self.gen, self.move) != (4, "Fire Fang"):  # a bug in those games
            traits.add(Hit.NOT_SUPER_EFFECTIVE)
        if self.attacker == "Long Reach" and self.ability == "Fluffy" and Flag.CONTACT in traits:
            traits.remove(Flag.CONTACT)
            self.remarks.append(Remark(Twist.CANCELS, self.attacker, Flag.CONTACT))
        return traits

    def _ability_factors(self, traits: set[Trait | None]) -> list[Factor]:
        factors = [
            Factor(ability, multiplier)
            for ability, table in (
                (self.ability, rules.DEFENDING_ABILITIES),
                (self.attacker, rules.ATTACKING_ABILITIES),
            )
            if ability in table
            for trait, multiplier in table[ability].items()
            if trait in traits
        ]
        if self.attacker == "Aura Break":
            return [Factor(f.source, 0.75, self.attacker) if f.source in rules.AURAS else f
                    for f in factors]  # fmt: skip
        return factors

    def _item_factors(self, traits: set[Trait | None]) -> list[Factor]:
        if self.item == "Air Balloon" and self.kind is Type.GROUND:
            return [Factor(self.item, 0.0)]
        eaten = Hit.SUPER_EFFECTIVE in traits or self.kind is Type.NORMAL
        if eaten and self.item in rules.BERRIES and rules.BERRIES[self.item] is self.kind:
            ripened = [Factor(self.ability, 0.5)] if self.ability == "Ripen" else []
            return [Factor(self.item, 0.5), *ripened]
        return []
