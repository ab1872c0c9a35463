"""The questions of /damage."""

from dataclasses import replace
from itertools import pairwise

from bot.asking.kinds import Question
from bot.commands.pokemon.assume.battle import is_story
from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.damage import NAME_THE_ATTACKER, NAME_THE_DEFENDER, Form
from bot.commands.pokemon.grammar.paste import read_paste
from bot.commands.pokemon.grammar.roles import ATTACKER, DEFENDER, Open
from bot.commands.pokemon.interpret import owners, power, sides, users
from bot.commands.pokemon.names.signatures import SAME_FROM_ANYONE, USERS
from bot.commands.pokemon.questions import calculations as asked
from bot.commands.pokemon.questions.battle import Setting, Side
from bot.commands.pokemon.questions.calculations import Goal, KnockoutClaim
from bot.language import _
from bot.reading import Fit, Reading
from bot.reply import Mistake, Unfinished, Unreadable
from solvers.pokemon.core.model import MoveUse
from solvers.pokemon.core.varying_types import VARYING_TYPES
from solvers.pokemon.effects.moves import terrain_for
from solvers.pokemon.pokedex import Flag, dex
from solvers.pokemon.reference.purposes import is_status
from solvers.pokemon.terms import Category, Stat, Volatile

_MOST_MOVES, _MOST_USES = 4, 9
_VERDICTS = roles.KO_IN, roles.SURVIVES, roles.FEWEST_EVS
_NUMBERS = roles.INVESTMENTS, roles.LEVEL, roles.STAGE, roles.NATURE, roles.PASTED
_SIGNS = *_VERDICTS, *_NUMBERS, roles.CUE, roles.GOAL, roles.ASKS_POWER
# Each of these states or roles counts on one side only, wherever it is typed.
_ONLY_SIDE = {
    Volatile.SWITCHING: DEFENDER,
    Volatile.HELPING_HAND: ATTACKER,
    Volatile.INTIMIDATED: ATTACKER,
    roles.FAINTED: ATTACKER,
}


def damage(typed: Reading) -> Question:
    typed.fit = Fit.PLAUSIBLE if typed.form is Form.NO_MOVE else Fit.DOUBTFUL
    if typed.form in (Form.EXPORT, Form.UNNAMED):
        return _question(typed, read_paste(typed))
    return owners.Attack(users.settled(typed)).either_way(typed, _question)


def _question(typed: Reading, reading: Reading) -> Question:
    attack, defence = _sides(reading)
    uses = _moves(attack, reading)
    typed.fit = _fit(reading, attack, uses[0])
    setting = _setting(reading, uses[0])
    if not setting.game.has_abilities:
        return sides.OTHER_MECHANICS
    if setting.is_calculators:
        uses = [_as_printed(use, attack) for use in uses]
    attacker, defender = sides.combatant(attack, reading, uses), sides.combatant(defence, reading)
    if (is_same := reading.one(roles.RIVALRY)) is not None:
        attacker = replace(attacker, gender="M")
        defender = replace(defender, gender="M" if is_same else "F")
    # A calculator leaves out only a level of 100, but nobody means that against a 50.
    is_a_lone_50 = {attacker.level, defender.level} == {50, None} and not reading.has(roles.PASTED)
    if setting.is_calculators and is_a_lone_50:
        setting = replace(setting, format_level=setting.format_level or 50)
    is_open, is_denied = reading.says(roles.OPEN_QUESTION), reading.says(roles.DENIAL)
    reading.says(roles.STAB)  # the reply's working shows whether it applies

    if not is_denied and (its_power := power.power_in(reading, attacker, defender, setting)):
        unasked = Fit.DOUBTFUL if its_power.defender.species else Fit.PLAUSIBLE
        typed.fit = Fit.CLEAR if reading.has(roles.ASKS_POWER) else unasked
        return its_power
    _refuse_to_count_boosts(reading)
    claim = _claim(reading)
    # A Substitute is not modelled, so no Yes or No about a knockout can be given beside one.
    to_judge = None if is_open or Volatile.SUBSTITUTE in defender.states else claim
    if typed.form is Form.UNNAMED:
        if not (pair := power.set_damage_in(attacker, defender)):
            raise Unfinished(_(NAME_THE_DEFENDER if attacker.species else NAME_THE_ATTACKER))
        return asked.SetDamage(*pair, setting, to_judge, is_denied)

    _require_an_attacker(attacker, defender, reading)
    defender = _with_its_hp(attacker, defender, defence, setting)
    if reading.says(roles.REMARK):
        note = _("Skipped, as a remark: {text}.")
        typed.notes.append(note.format(text=reading.quote(roles.REMARK)))
    if (goal := _goal(reading, claim)) is Goal.DAMAGE:
        pasted, turns = reading.one(roles.PASTED), reading.one(roles.TURNS) or 1
        return asked.Calculation(attacker, defender, setting, to_judge, is_denied, pasted, turns)
    if is_denied or (claim and claim.uses > 1) or (len(uses) > 1 and not attacker.is_exported):
        raise Mistake(_("I find the fewest EVs for one use of a move, not for several."))
    return asked.FewestEvs(attacker, defender, setting, goal)


def _refuse_to_count_boosts(reading: Reading) -> None:
    """`how many Swords Dances` would otherwise be answered for one."""
    for item, then in pairwise(reading.found):
        if item.value is Open.AMOUNT and then.role is roles.SETUP:
            raise Mistake(_("Give the stage, as in `+2`, and I'll work out the damage."))


def _fit(reading: Reading, attack: Reading, use: MoveUse) -> Fit:
    if reading.each(roles.MEMBER):  # two sets with nothing between them are a team
        return Fit.CLEAR if reading.has(roles.OWNER, roles.CHOSEN_MOVE) else Fit.DOUBTFUL
    if is_status(use) or not (attack.has(roles.SPECIES) or reading.has(*_SIGNS)):
        return Fit.DOUBTFUL
    is_asked = reading.has(*_SIGNS) or Open.AMOUNT in reading.all(roles.OPEN_QUESTION)
    return Fit.CLEAR if is_asked else Fit.PLAUSIBLE


def _sides(reading: Reading) -> tuple[Reading, Reading]:
    if not (sets := reading.each(roles.MEMBER)):
        keys = ((it, it.value if it.role is roles.STATE else it.role) for it in reading.found)
        placed = owners.moved(reading, [(item, _ONLY_SIDE.get(key)) for item, key in keys])
        return placed.side(ATTACKER), placed.side(DEFENDER)
    if len(sets) != 2:
        raise Mistake(_("Give two sets: the attacker, then `vs`, then the defender."))
    reading.says(roles.OWNER)
    sets[1].says(roles.MOVE)  # the defender's moves are part of its export, and not in use
    return sets[0], sets[1]


def _moves(attack: Reading, reading: Reading) -> list[MoveUse]:
    if choices := reading.each(roles.CHOICE):
        uses = [sides.move_in(each, use) for each in choices for use in each.all(roles.MOVE)]
    else:
        listed = attack.all(roles.MOVE)
        details = reading if reading.each(roles.MEMBER) else attack
        uses = [sides.move_in(details, use) for use in reading.all(roles.CHOSEN_MOVE) or listed]
    if reading.says(roles.CRITICAL):
        uses = [replace(use, critical=True) for use in uses]
    uses = list(dict.fromkeys(uses))
    if len(uses) > 1:
        uses = [use for use in uses if not is_status(use)][:_MOST_MOVES]
    if not uses:
        raise Mistake(_("Name the move."))
    return uses


def _setting(reading: Reading, use: MoveUse) -> Setting:
    setting = sides.setting_in(reading)
    if not reading.says(roles.SOME_TERRAIN):
        return setting
    if not (terrain := setting.terrain or terrain_for(use)):
        raise Mistake(_("Name the terrain: Electric, Grassy, Misty or Psychic."))
    return replace(setting, terrain=terrain)


def _as_printed(use: MoveUse, attack: Reading) -> MoveUse:
    """A calculator repeats a type that it found, and gives a Z-Move's category by its stat."""
    if use.name not in VARYING_TYPES:
        use = replace(use, named_type=None)
    listed = {each.stat for several in attack.all(roles.INVESTMENTS) for each in several}
    is_stronger = use.facts(use.source.since).flags & {Flag.Z_MOVE, Flag.MAX_MOVE}
    if use.power and is_stronger and len(kinds := listed & {Stat.ATK, Stat.SPA}) == 1:
        return replace(use, category=Category.PHYSICAL if Stat.ATK in kinds else Category.SPECIAL)
    return use


def _require_an_attacker(attacker: Side, defender: Side, reading: Reading) -> None:
    """Unless a signature move names it."""
    use = attacker.moves[0]
    if not attacker.species and use.name not in USERS:
        message = _("Name the attacker, since the damage depends on its stats.")
        raise (Mistake if reading.has(*_VERDICTS) and not is_status(use) else Unreadable)(message)
    if not attacker.species and defender.species is dex().species[USERS[use.name]]:
        raise Unfinished(_(NAME_THE_DEFENDER))  # the one that is named attacks


def _with_its_hp(attacker: Side, defender: Side, defence: Reading, setting: Setting) -> Side:
    """A lone `45 HP` is EVs to a calculator, but what is left to someone in mid-game."""
    if not (points := defender.bare_hp) or setting.is_calculators:
        return defender
    in_story, most = is_story(setting, (attacker, defender)), setting.game.field.most_evs
    if attacker.moves[0].name in SAME_FROM_ANYONE and (in_story or not attacker.species):
        return power.with_real_hp(defender)
    is_its_stat = in_story and (setting.level or attacker.level or defender.level)
    if not is_its_stat and defender.raid is None and most > 32 and (points % 4 or points > most):
        typed = defence.part(defence.items(roles.INVESTMENTS))
        meanings = ["HP left", "HP EVs"] if points <= most else ["HP left"]
        message = _("That could be its EVs in HP, or the HP that it has left.")
        raise Mistake(message, [typed.suggest(f"{points} {it}") for it in meanings])
    return defender


def _claim(reading: Reading) -> KnockoutClaim | None:
    survives, counts = reading.says(roles.SURVIVES), reading.all(roles.KO_IN)
    if not (survives or counts):
        return None
    uses = reading.one(roles.USES) or max(counts, default=1)
    if uses > _MOST_USES:
        raise sides.past_the_limit(_("hits"), _MOST_USES)
    return KnockoutClaim(Goal.SURVIVE if survives else Goal.KO, uses, reading.says(roles.SURELY))


def _goal(reading: Reading, claim: KnockoutClaim | None) -> Goal:
    goal, wants_evs = reading.one(roles.GOAL), reading.says(roles.FEWEST_EVS)
    if goal or not wants_evs:
        return goal or Goal.DAMAGE
    if not claim:
        raise Mistake(_("Say what the EVs are for: `goal:survive` or `goal:ko`."))
    return claim.goal
