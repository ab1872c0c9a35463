"""The questions of /team: a review of one team, a change to it, or a plan against another."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product

from bot.asking.kinds import NotCovered
from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar import team as grammar
from bot.commands.pokemon.grammar.lists import FOCUS, TALK, TIER, Talk
from bot.commands.pokemon.grammar.paste import read_paste
from bot.commands.pokemon.grammar.roles import Owner
from bot.commands.pokemon.interpret import lineups, sides
from bot.commands.pokemon.questions.battle import Setting, Side
from bot.commands.pokemon.questions.matchups import Claim, Strengths, Verb, Works
from bot.commands.pokemon.questions.teams import Focus, Members, Team, TeamChange, Threat, TwoTeams
from bot.language import N_, _
from bot.reading import Fit, Reading
from bot.reply import Mistake, Unreadable
from solvers.pokemon.core.model import MoveUse
from solvers.pokemon.effects.moves import LEFT_ON_THE_FIELD
from solvers.pokemon.terms import Category, FieldEffect

_NAME_THE_REST = N_("Name the rest of the team too.")
_NAME_THE_MOVES = N_("For what a team hits, list its moves, or give its types to `/coverage`.")
_HOW_TO_CHOOSE = N_("To choose among them, ask it as `add Mew or Muk to Onix, Lapras`.")


def team(typed: Reading) -> Team | TeamChange | Strengths | TwoTeams | NotCovered:
    typed.fit = Fit.DOUBTFUL  # any text of several lines reads as a team
    reading = read_paste(typed)
    typed.fit = _fit(reading)
    places = reading.all(roles.PLACE)
    if any(place not in (1, before + 1) for before, place in pairwise([0, *places])):
        raise Mistake(_("Name each member once for every time that it is on the team."))
    typed.notes += lineups.on_formats(reading, TIER)
    setting, focus = sides.setting_in(reading), next(reversed(reading.all(FOCUS)), None)
    try:
        ours, theirs = lineups.ours_and_theirs(reading)
        if not theirs:
            return _one_team(reading, ours, setting, focus)
        reading.says(grammar.NEEDS_FOES)
        foes = lineups.team_of(theirs, setting)
        if Owner.TRAINER in reading.all(roles.OWNER):
            foes = tuple(replace(foe, is_trainers=True) for foe in foes)
        asked = TwoTeams(lineups.team_of(ours, setting), foes, setting)
    except Mistake as mistake:  # what was skipped may be the cause
        raise type(mistake)(" ".join([mistake.message, *typed.notes])) from None
    has_no_damage = reading.has(roles.MOVE) and not setting.game.has_abilities
    return sides.OTHER_MECHANICS if has_no_damage else asked


def _one_team(
    reading: Reading, entries: list[Reading], setting: Setting, focus: Focus | None
) -> Team | TeamChange | Strengths:
    def named(listed: list[Reading]) -> Members:
        return lineups.team_of([sides.without(it, *lineups.OF_ONE_TURN) for it in listed], setting)

    lineups.check_one_list(reading, lineups.is_a_member)
    changes = map(reading.each, (grammar.LOST, grammar.LEAVING, grammar.JOINING))
    lost, leaving, joining = map(named, changes)
    members = _except(named(entries), lost + joining)
    members += _except(leaving, members)
    threats, talk = _threats(reading, setting), reading.all(TALK)
    attacks = tuple(threat for threat in threats if isinstance(threat, MoveUse))
    if not members and focus is Focus.ADD and len(attacks) == len(threats) == 1:
        return Strengths(Side(moves=attacks), setting=setting, wanted=Claim(Verb.RESISTS))
    if not members:
        raise Unreadable(_(grammar.NAME_A_TEAM))

    # A review would pass for the answer to each of these, and is none.
    is_dropping = focus is Focus.DROP and len(members) > 2
    is_alone = len(members) == 1 and (members[0].types or not (focus or threats or joining))
    if len(members) < 3 and _names_a_foe(reading):
        raise Unreadable(_(lineups.NAME_BOTH))
    if Talk.LEADING in talk:
        raise Mistake(_(lineups.NAME_BOTH))
    if Talk.ATTACKING in talk and not any(member.moves for member in members):
        raise Mistake(_(_NAME_THE_MOVES))
    is_a_choice = Talk.OR in talk or (Talk.RANKING in talk and not focus)
    if is_a_choice and not (leaving or joining or threats or is_dropping):
        raise Unreadable(_(_HOW_TO_CHOOSE))
    if (is_alone and Talk.NAMING in talk) or (len(members) == 1 and focus is Focus.DROP):
        raise Unreadable(_(_NAME_THE_REST))

    if len(members) == 1 and not leaving:  # one Pokémon is no team to change
        members, joining = members + joining, ()
    if len(members) < 2 or reading.each(grammar.THREAT) or not (is_dropping or leaving or joining):
        if leaving or joining:
            raise Unreadable(_(_NAME_THE_REST))
        return Team(members, setting, threats, focus, _is_theirs(reading))
    ins, outs = (_options(listed, is_a_choice=Talk.OR in talk) for listed in (joining, leaving))
    if not leaving and (is_dropping or len(members) == lineups.TEAM_SIZE):
        outs = _options(members, is_a_choice=True)
    teams = [_except(members, gone) + new for gone, new in product(outs, ins)]
    lineups.check_size(max(teams, key=len))
    return TeamChange(members, tuple(filter(None, teams)), setting)


def _options(listed: Members, *, is_a_choice: bool) -> list[Members]:
    return [(each,) for each in listed] if is_a_choice and listed else [listed]


def _except(members: Members, others: Members) -> Members:
    """Traits do not tell members apart here, since a player names them only once."""
    known = {(each.species, each.types) for each in others}
    return tuple(each for each in members if (each.species, each.types) not in known)


def _is_theirs(reading: Reading) -> bool:
    return all(run.owner is Owner.THEM for run in lineups.runs_in(reading) if run.entries)


def _names_a_foe(reading: Reading) -> bool:
    pairs = pairwise(reading.found)
    return any(before.value is Talk.FEARING and roles.MEMBER in it.opens for before, it in pairs)


def _threats(reading: Reading, setting: Setting) -> tuple[Threat, ...]:
    if named := reading.each(grammar.THREAT):
        return tuple(dict.fromkeys(each for it in named for each in _threats_in(it)))
    has_hazards = setting.spikes or setting.effects & {FieldEffect.STEALTH_ROCK, FieldEffect.SPIKES}
    return (Works(),) if has_hazards else ()


def _threats_in(threat: Reading) -> Sequence[Threat]:
    return threat.one(roles.MOVE_PAIR) or [_threat(threat)]


def _threat(threat: Reading) -> Threat:
    if kind := threat.one(roles.ATTACK_TYPE):
        return MoveUse(kind)
    if not (use := threat.one(roles.MOVE)):
        ability = "Intimidate" if threat.says(roles.INTIMIDATED) else None
        return Works(Side(ability=ability), effect=threat.one(roles.CHIP))
    if use.facts(use.source.since).category is not Category.STATUS:
        return use
    return Works(Side(moves=(use,)), effect=LEFT_ON_THE_FIELD.get(use.name))


def _fit(reading: Reading) -> Fit:
    members, owners = reading.each(roles.MEMBER), reading.all(roles.OWNER)
    named = sum(each.has(roles.SPECIES) for each in members)
    is_exported = reading.has(roles.EXPORTED)
    is_named = Talk.NAMING in reading.all(TALK) or reading.has(grammar.AFTER_A_FOE)
    if len(members) < 2:
        is_likely = is_exported if members else reading.has(FOCUS)
        return Fit.PLAUSIBLE if is_likely else Fit.DOUBTFUL
    if owners.count(Owner.VERSUS) == len(members) - 1 > 1:
        return Fit.DOUBTFUL  # `Mew vs Muk vs Onix` is a race
    if named > 1 and (reading.each(grammar.JOINING) or reading.each(grammar.LEAVING)):
        return Fit.CLEAR
    # A team that is all theirs may come with the question of what beats it.
    if is_exported or not _is_theirs(reading):
        if is_named or (named > 2 and (is_exported or reading.has(FOCUS))):
            return Fit.CLEAR
        # Two names are a team only with an owner, or with nothing else.
        is_bare = not (reading.has(roles.MOVE) or reading.filler)
        is_a_pair = Owner.VERSUS not in owners if owners else is_bare
        if len(members) == 2 and not (is_exported or is_a_pair):
            return Fit.DOUBTFUL
    return Fit.PLAUSIBLE if named > 1 else Fit.DOUBTFUL
