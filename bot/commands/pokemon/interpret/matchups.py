"""The questions of /pokemon and /weak.

The sides, the setting and the claim are taken from the reading in one way for all. The form then
picks the function that makes a question of them, or refuses what no multiplier would settle.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from bot.commands.pokemon.grammar import parts, roles
from bot.commands.pokemon.grammar.matchup import Form
from bot.commands.pokemon.grammar.roles import ATTACKER, Joint, Open, Topic
from bot.commands.pokemon.grammar.sides import NAME_AN_ATTACK
from bot.commands.pokemon.interpret import matchup_fit, owners, sides, users
from bot.commands.pokemon.questions import matchups as asked
from bot.commands.pokemon.questions.battle import NO_ONE, Encounter, Setting, Side
from bot.commands.pokemon.questions.dex import StatComparison
from bot.commands.pokemon.questions.matchups import Claim, Verb
from bot.commands.pokemon.replies.terms import label
from bot.language import N_, _
from bot.reading import Fit, Reading
from bot.reply import Mistake, Suggestion, Unreadable
from solvers.pokemon.calculator.matchups import may_matter, touches_multipliers
from solvers.pokemon.chart import Type
from solvers.pokemon.core.model import MoveUse
from solvers.pokemon.effects.abilities import CONDITION_OF_ABILITY
from solvers.pokemon.effects.moves import LEFT_ON_THE_FIELD, stops_side_effect, terrain_for
from solvers.pokemon.pokedex import Species, dex
from solvers.pokemon.reference import purposes
from solvers.pokemon.terms import Condition, FieldEffect, Weather

_CLAIMED = {Verb.AFFECTS: Verb.HITS, Verb.TRIGGERS: Verb.HITS, Verb.BEATS: Verb.WEAK}
_BESIDES_DAMAGE = {Verb.AFFECTS, Verb.TRIGGERS}
_DEGREES = {Verb.WEAK, Verb.NEUTRAL, Verb.RESISTS, Verb.IMMUNE}
_ASKING = *matchup_fit.ASKING, roles.OPEN_QUESTION
# The reply answers these whichever way they are put.
_AROUND_THE_QUESTION = roles.STORY, roles.POSSIBLE_ABILITY, roles.SAID_TYPING, roles.OPEN_QUESTION
_MOST_DEFENDERS = 6
_NAME_A_MOVE = N_("That depends on the move, so name one.")
_NO_MULTIPLIER = N_("That changes no multiplier. Ask `/dex` what it does, or `/damage`.")
_PUT_VERSUS = N_("Put `vs` between your Pokémon and theirs.")


def matchup(reading: Reading) -> Encounter | StatComparison:
    """Under /pokemon, a name with no question need not be a defender, as it is under /weak."""
    reading.fit, is_for_the_dex = matchup_fit.judge(reading)
    if is_for_the_dex:
        raise Unreadable(_(NAME_AN_ATTACK))
    question = _question(reading)
    one, other, setting = question.attacker, question.defender, question.setting
    if reading.fit is Fit.CLEAR or reading.has(*_ASKING):
        return question
    if reading.form is Form.DEFENDER_ALONE and other == Side(types=other.types[:1]):
        (kind,) = other.types
        message = _("Name the defender too, or say whether {type} attacks or defends.")
        questions = f"what is {kind} good against", f"what beats {kind}"
        raise Mistake(message.format(type=label(kind)), [Suggestion(q, q) for q in questions])
    if other == Side(other.species) and not setting.game.rules:
        if reading.form is Form.DEFENDER_ALONE:
            return asked.Profile(defender=other, setting=setting)
        if one.species and other.species and Joint.OR in reading.all(roles.JOINT):
            return StatComparison((one.species, other.species), setting.game.gen)
    return question


def weak(reading: Reading) -> Encounter:
    reading.fit, _is_for_the_dex = matchup_fit.judge(reading)
    return _question(reading)


def _question(typed: Reading) -> Encounter:
    reading = sides.without(owners.Attack(users.settled(typed)).settled(), roles.STAB)
    if reading.has(roles.HP_LEFT, roles.HP_OUT_OF):
        raise Unreadable(_("Give the HP as a percentage here, or ask `/damage`."))
    for role in _AROUND_THE_QUESTION:
        reading.says(role)
    return _BY_FORM.get(reading.form, _one_attack)(reading, sides.setting_in(reading))


def _record(reading: Reading, setting: Setting) -> Encounter:
    return asked.ChartRecord(setting=setting, record=reading.all(roles.RECORD)[0])


def _facing(reading: Reading, setting: Setting) -> Encounter:
    """The player's own Pokémon counts only if nothing asks what to use."""
    is_a_duel = reading.side(ATTACKER).found and not reading.has(*_ASKING)
    return (_two_pokemon if is_a_duel else _defender_alone)(reading, setting)


def _defender_alone(reading: Reading, setting: Setting) -> Encounter:
    reading.side(ATTACKER).set_aside(roles.SPECIES, roles.LEVEL)
    defence = sides.without(reading.outside(ATTACKER), roles.STAGE, roles.SETUP, roles.TIMES)
    defender, topics = _defender(defence), reading.all(roles.TOPIC)
    if defender.types == (Type.STELLAR,) and defender.tera:
        raise Unreadable(_(parts.NAME_ONE))  # it keeps its own types
    own = defender.species.abilities() if defender.species else ()
    if defender.ability in purposes.ABILITIES_USED_ON_A_FOE and defender.ability not in own:
        raise Unreadable(_(_NAME_A_MOVE))
    is_yes_or_no = Joint.CLAUSE in reading.all(roles.JOINT) and not reading.has(roles.OPEN_QUESTION)
    if is_yes_or_no and reading.has(roles.CUE) and (setting.weather or setting.effects):
        raise Unreadable(_(NAME_AN_ATTACK))  # the question is what the field does to it
    if defender.species and _is_called_feeble(reading):
        questions = f"what beats {defender.species.name}", f"{defender.species.name} stats"
        message = _("I can't answer that as it is asked. Try it shorter, with the game's names.")
        raise Mistake(message, [Suggestion(q, q) for q in questions])
    if Topic.BOTH_WAYS in topics:
        return asked.BothWays(defender=defender, setting=setting)
    is_an_ace = defender.is_trainers and not defence.has(roles.TERA)
    if defender.tera and (is_an_ace or Topic.TERA_OR_NOT in topics):
        return asked.TeraOrNot(defender=defender, setting=setting)
    return asked.Weaknesses(defender=defender, setting=setting, wanted=_wanted(reading))


def _is_called_feeble(reading: Reading) -> bool:
    """`why is my Pikachu so weak` is not about types, where `Pikachu weak` is."""
    said = {*reading.all(roles.TOPIC), *reading.all(roles.OPEN_QUESTION)} - {Open.REASON}
    is_a_sentence = Joint.CLAUSE in reading.all(roles.JOINT)
    return is_a_sentence and said == {Topic.FEEBLE} and not reading.has(roles.CUE, roles.VERB)


def _attack_alone(reading: Reading, setting: Setting) -> Encounter:
    attacker, wanted = _attacker(reading), _wanted(reading)
    effect, is_of_a_kind = _effect(reading, attacker), reading.has(roles.MOVE_KIND)
    verb, _exactly, is_denied = wanted or Claim(Verb.HITS, None, reading.says(roles.DENIAL))
    if effect is FieldEffect.STEALTH_ROCK and verb in (Verb.WEAK, Verb.RESISTS):
        return asked.Strengths(Side(moves=(MoveUse(Type.ROCK),)), NO_ONE, setting, wanted)
    if effect or _does_no_damage(attacker):
        if (verb in (Verb.IMMUNE, Verb.RESISTS)) == is_denied or len(attacker.moves) > 1:
            raise Unreadable(_("Ask what is immune to it, or name the defender."))
    elif not (attacker.moves or attacker.species):
        raise Unreadable(_(NAME_AN_ATTACK))
    elif not is_of_a_kind:
        return asked.Strengths(attacker, NO_ONE, setting, wanted)
    return asked.WhatStops(attacker, NO_ONE, setting, None, is_of_a_kind, effect)


def _two_pokemon(reading: Reading, setting: Setting) -> Encounter:
    (attacker, defender), claim = _both_sides(reading), _claim(reading)
    if attacker.ability and claim and claim.verb is Verb.HITS:
        return _one_attack(reading, setting)
    # Winning takes more than types, and a species has moves of other types to hit with.
    is_a_fight = attacker.species and {Verb.BEATS, Verb.HITS}.intersection(reading.all(roles.VERB))
    return asked.TwoPokemon(attacker, defender, setting, None if is_a_fight else claim)


def _several_attacks(reading: Reading, setting: Setting) -> Encounter:
    (attacker, defender), claim = _both_sides(reading), _claim(reading)
    if _asks_if_only_those(reading, attacker):
        return asked.Weaknesses(attacker, defender, setting, claim, only=True)
    if defender.species and _are_its_own(reading, defender.species, attacker):
        raise Unreadable(_(_PUT_VERSUS))
    is_a_choice = reading.has(roles.CUE)  # `which hits harder` gets no Yes
    return asked.SeveralAttacks(attacker, defender, setting, None if is_a_choice else claim)


def _asks_if_only_those(reading: Reading, attacker: Side) -> bool:
    are_types = all(isinstance(use.source, Type) for use in attacker.moves)
    return are_types and not reading.has(roles.OPEN_QUESTION) and reading.says(roles.ONLY)


def _are_its_own(reading: Reading, species: Species, attacker: Side) -> bool:
    """Whether the one Pokémon is their user, as in `Ember or Flame Wheel on Arcanine`."""
    pairs = pairwise(reading.found)
    if any(roles.DEFENDER in item.groups and then.value is Joint.HAS for item, then in pairs):
        return True
    is_on_it = Joint.ON in reading.all(roles.JOINT) and not attacker.species
    return is_on_it and purposes.are_its_own(species, attacker.moves)


def _several_defenders(reading: Reading, setting: Setting) -> Encounter:
    attacker = _attacker(reading)
    is_about_damage = _BESIDES_DAMAGE.isdisjoint(reading.all(roles.VERB))
    if not is_about_damage or _does_no_damage(attacker) or reading.has(roles.MOVE_KIND):
        raise Unreadable(_("Ask about one defender at a time."))
    places = [at for at, item in enumerate(reading.found) if roles.MEMBER in item.groups]
    if any(item.value is Joint.MINE for item in reading.found[places[0] : places[-1]]):
        raise Unreadable(_(_PUT_VERSUS))
    reading.says(roles.TOPIC)
    defenders = tuple(map(_defender, reading.each(roles.MEMBER)))
    if len(defenders) > _MOST_DEFENDERS:
        raise sides.too_many_pokemon(_MOST_DEFENDERS)
    wanted = _wanted(reading)
    if attacker.moves or wanted == Claim(Verb.HITS):  # `what hits both` means hard
        wanted = None
    return asked.SeveralDefenders(attacker, NO_ONE, setting, wanted, defenders=defenders)


def _one_attack(reading: Reading, setting: Setting) -> Encounter:
    attacker, defender = _both_sides(reading)
    if defender == Side(hp=defender.hp) and setting == Setting(setting.game):
        if defender.hp or Joint.IF in reading.all(roles.JOINT):
            raise Unreadable(_(_NO_MULTIPLIER))
        return _attack_alone(reading, setting)
    use, is_named = next(iter(attacker.moves), None), defender.species or defender.types
    # Block is a verb too, and nothing that a foe holds can stop a move such as Rest.
    if use and not is_named and (use.name == "Block" or purposes.is_for_its_user(use)):
        raise Unreadable(_(NAME_AN_ATTACK))
    if _effect(reading, attacker) or _does_no_damage(attacker):
        return _works(reading, attacker, defender, setting)
    claim = _claim(reading)
    if not use:
        return _an_ability(attacker, defender, setting, claim)
    if _asks_if_only_those(reading, attacker):
        return asked.Weaknesses(attacker, defender, setting, claim, only=True)
    if not is_named:
        if use.name in purposes.CHANGED_BY_THEIR_TERRAIN:
            setting = replace(setting, terrain=setting.terrain or terrain_for(use))
        _require_an_obstacle(use, defender, setting)
    if _BESIDES_DAMAGE.isdisjoint(reading.all(roles.VERB)):
        return asked.Matchup(attacker, defender, setting, claim, reading.has(roles.MOVE_KIND))
    if isinstance(use.source, Type):
        raise Unreadable(_(_NAME_A_MOVE))
    return asked.SideEffect(attacker, defender, setting)


def _an_ability(attacker: Side, defender: Side, setting: Setting, claim: Claim | None) -> Encounter:
    if attacker.species and not claim and defender == Side(ability=defender.ability):
        attacker, defender = defender, attacker  # `Rotom vs Mold Breaker` names it last
    is_idle = attacker.ability not in may_matter(of_attacker=True)
    if is_idle and (attacker.ability or defender.species):
        raise Unreadable(_(_NAME_A_MOVE))
    return asked.AbilityMatchup(attacker, defender, setting, claim)


def _require_an_obstacle(use: MoveUse, defender: Side, setting: Setting) -> None:
    """With no Pokémon named, something else must be able to stand in the attack's way."""
    held = defender.ability, defender.item
    named = *held, *defender.states, *setting.effects, setting.weather, setting.terrain
    if not (touches_multipliers(*filter(None, named)) or stops_side_effect(use, *held)):
        raise Unreadable(_(_NO_MULTIPLIER))


def _works(reading: Reading, attacker: Side, defender: Side, setting: Setting) -> Encounter:
    effect, wants = _effect(reading, attacker), reading.all(roles.OPEN_QUESTION)
    if isinstance(effect, Condition) and Open.AMOUNT in wants:
        raise Unreadable(_(_NO_MULTIPLIER))
    is_implied = reading.has(roles.CONDITION) or reading.form is Form.SUFFERING
    claim = _claim(reading, Verb.HITS if is_implied else None)
    is_of_a_kind = reading.has(roles.MOVE_KIND)
    asks_the_stage = reading.has(roles.INTIMIDATED) and Open.AMOUNT in wants
    how_much = asks_the_stage or (isinstance(effect, FieldEffect) and bool(wants))
    is_set_off = Verb.TRIGGERS in reading.all(roles.VERB)
    trait = (defender.item or defender.ability) if is_set_off else None
    return asked.Works(attacker, defender, setting, claim, is_of_a_kind, effect, how_much, trait)


_BY_FORM: dict[object, Callable[[Reading, Setting], Encounter]] = {
    Form.RECORD: _record,
    Form.FACING: _facing,
    Form.DEFENDER_ALONE: _defender_alone,
    Form.ATTACK_ALONE: _attack_alone,
    Form.TWO_POKEMON: _two_pokemon,
    Form.SEVERAL_ATTACKS: _several_attacks,
    Form.SEVERAL_DEFENDERS: _several_defenders,
}


def _wanted(reading: Reading) -> Claim | None:
    """Which types a question with `what` is after."""
    if not (verbs := reading.all(roles.VERB)):
        return None
    verb = Verb.RESISTS if verbs[-1] is Verb.HALVED else verbs[-1]
    return Claim(verb, reading.one(roles.EXACTLY), reading.says(roles.DENIAL))


def _claim(reading: Reading, implied: Verb | None = None) -> Claim | None:
    """Of two verbs the last holds, as in `does Ice hit Garchomp super effectively`."""
    reading = _before_any_report(reading)
    verbs, exactly = reading.all(roles.VERB), reading.one(roles.EXACTLY)
    verb = verbs[-1] if verbs else Verb.WEAK if exactly else implied
    verb = verb and _CLAIMED.get(verb, verb)
    if reading.says(roles.DENIAL):
        return Claim(verb or Verb.HITS, exactly, is_denied=True)
    # Outside a question, `chip` is a noun and claims nothing.
    is_a_noun = verbs == [Verb.AFFECTS] and Joint.CLAUSE not in reading.all(roles.JOINT)
    is_open = is_a_noun or reading.has(roles.OPEN_QUESTION) or _disagree(verbs)
    return Claim(verb, exactly) if verb and not is_open else None


def _disagree(verbs: list[Verb]) -> bool:
    """Whether a Yes to one of them would be a No to another."""
    claimed = {_CLAIMED.get(verb, verb) for verb in verbs}
    return len(claimed & _DEGREES) > 1 or {Verb.HITS, Verb.IMMUNE} <= claimed


def _before_any_report(reading: Reading) -> Reading:
    """A verdict in a statement after the question tells what the player saw or believed.

    So `is Ghost good on Psychic? I remember it doing nothing` asks only whether it is good.
    """
    found = reading.found
    for at, item in enumerate(found):
        if not item.is_one_of(Joint.IT, Joint.MINE, Joint.THEIRS):
            continue
        question, report = reading.part(found[:at]), reading.part(found[at:])
        if not question.has_each(Joint.CLAUSE, roles.VERB) or report.side(roles.DEFENDER).found:
            continue
        if found[at - 1].is_one_of(Joint.CLAUSE, Joint.IF, Verb.HITS):  # the question goes on
            break
        report.take(roles.VERB, roles.EXACTLY)
        return reading.part([*question.found, *report.items(roles.DENIAL, roles.OPEN_QUESTION)])
    return reading


def _both_sides(reading: Reading) -> tuple[Side, Side]:
    """What stands on neither side is the defender's, as the options are."""
    attacker, defence = _attacker(reading), reading.outside(ATTACKER)
    if not any(map(purposes.spares_a_partner, attacker.moves)):
        defence.says(roles.PARTNER)
    return attacker, _defender(defence)


def _attacker(reading: Reading) -> Side:
    attack = reading.side(ATTACKER)
    uses = [_move(each) for each in reading.each(roles.CHOICE) or [attack]]
    if len(uses) > 1 and None in uses:
        raise Mistake(_(NAME_AN_ATTACK))
    side = sides.combatant(attack, reading, filter(None, uses))
    return replace(side, ability="Intimidate") if reading.says(roles.INTIMIDATED) else side


def _defender(defence: Reading) -> Side:
    side = sides.combatant(defence, defence)
    if side.species and side.is_trainers and not side.tera:
        teras = (purposes.tera_of_an_ace(it, side.species) for it in defence.all(roles.TRAINER))
        return replace(side, tera=next(filter(None, teras), None))
    is_only_tera = not (side.species or side.types)
    return replace(side, types=(side.tera,)) if side.tera and is_only_tera else side


def _move(attack: Reading) -> MoveUse | None:
    if kind := attack.one(roles.ATTACK_TYPE):
        use: MoveUse | None = MoveUse(kind)
    elif example := attack.one(roles.MOVE_KIND):
        use = MoveUse(dex().moves[example])
    else:
        use = attack.one(roles.MOVE)
    if attack.has(roles.SPIKES) and not (use and use.name.endswith("Spikes")):
        message = _("Only Spikes come in layers, so leave out {text}.")
        raise Unreadable(message.format(text=attack.quote(roles.SPIKES)))
    return use and sides.move_in(attack, use)


def _does_no_damage(attacker: Side) -> bool:
    if attacker.moves:
        return purposes.is_status(attacker.moves[0])
    return attacker.ability in purposes.AIMED_ABILITIES


def _effect(reading: Reading, attacker: Side) -> Condition | Weather | FieldEffect | None:
    """What is asked about in place of damage."""
    if not attacker.moves:
        by_ability = CONDITION_OF_ABILITY.get(attacker.ability or "")
        return reading.one(roles.CHIP) or reading.one(roles.CONDITION) or by_ability
    laid = LEFT_ON_THE_FIELD.get(attacker.moves[0].name)
    is_only_poison = reading.peek(roles.CONDITION) == [Condition.POISON]
    if laid is FieldEffect.TOXIC_SPIKES and is_only_poison:
        reading.says(roles.CONDITION)  # that is all that they do
    return laid or reading.one(roles.CONDITION)
