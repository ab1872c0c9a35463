"""Has two teams fight, with each pair filled in as /damage and /speed would fill it in."""

from collections.abc import Sequence
from contextlib import suppress

from bot.commands.pokemon.assume.battle import Battle
from bot.commands.pokemon.questions.battle import Side
from solvers.pokemon.chart import Type
from solvers.pokemon.core.legality import Impossible
from solvers.pokemon.core.model import Field, MoveUse, Pokemon
from solvers.pokemon.teams.fights import Fight, team_fight


def fight_of(battle: Battle, ours: Sequence[Side], theirs: Sequence[Side]) -> Fight:
    sides = (*ours, *theirs)
    members = [battle.battler(side).pokemon for side in sides]
    # By identity, since sets that were typed differently can be equal until their EVs are assumed.
    typed = {id(member): side for member, side in zip(members, sides, strict=True)}

    def assume(
        user: Pokemon, use: MoveUse | None, target: Pokemon, field: Field
    ) -> tuple[Pokemon, Pokemon, Field]:
        pair = typed[id(user)], typed[id(target)]
        if use is None:
            entry = battle.race(pair)[1]
            return entry.pokemon[0], entry.pokemon[1], entry.field
        if user.species and target.species and not isinstance(use.source, Type):
            with suppress(Impossible):  # the solver meets the fault again, and knows what to do
                attacker, _use, defender, around = battle.attack(pair[0], use, pair[1]).situation
                return attacker, defender, around
        return user, target, field

    return team_fight(members[: len(ours)], members[len(ours) :], battle.field, assume)
