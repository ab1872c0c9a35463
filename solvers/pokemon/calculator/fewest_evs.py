"""The fewest EVs that make sure of outlasting one use of a move, or of a knockout with one."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from solvers.pokemon.calculator.blow import in_wonder_room
from solvers.pokemon.calculator.exchange import Exchange, Pick
from solvers.pokemon.calculator.scene import set_scene
from solvers.pokemon.legality import Fault, Impossible
from solvers.pokemon.model import PLAIN_FIELD, AnyMove, Field, Pokemon
from solvers.pokemon.pokedex import CHAMPIONS
from solvers.pokemon.terms import HP, Stat


def evs_to_survive(
    attacker: Pokemon,
    move: AnyMove,
    defender: Pokemon,
    field: Field = PLAIN_FIELD,
    *,
    keep_hp: bool = False,
) -> dict[Stat, int] | None:
    """In HP and the defence that is hit; of equal totals, the one with more HP. None if none do.

    Hazards count, as do Sturdy and a Focus Sash. The end of the turn does not. With `keep_hp`,
    the defender's own EVs in HP are the only ones tried.
    """
    scene, amounts = set_scene(attacker, move, defender, field)[0], _amounts(field)
    untrained = Exchange(scene)
    stat = in_wonder_room(untrained.first.hit.defense_stat, field)

    def survives(hp: int, pick: Pick | None, defence: int) -> bool:
        evs = scene.defender.evs.with_(HP, amounts[hp]).with_(stat, amounts[defence])
        exchange = Exchange(scene._replace(defender=replace(scene.defender, evs=evs)))
        return not exchange.chance_in_one_use(pick)

    best, total = None, 2 * len(amounts)
    for hp in [defender.evs.hp // amounts.step] if keep_hp else range(len(amounts)):
        most = min(total - hp, len(amounts) - 1)  # any more would not beat the best
        least = _least(partial(survives, hp, max), 0, most)
        # A lower roll can be the worse one, by leaving a berry uneaten before the last hit.
        if least is not None and _eats_between_hits(untrained) and not survives(hp, None, least):
            least = _least(partial(survives, hp, None), least + 1, most)
        if least is not None:
            best, total = {HP: amounts[hp], stat: amounts[least]}, hp + least
    return best


def evs_to_ko(
    attacker: Pokemon, move: AnyMove, defender: Pokemon, field: Field = PLAIN_FIELD
) -> dict[Stat, int] | None:
    """In the stat that the move uses, or None. Hazards count, and the end of the turn does not."""
    scene = set_scene(attacker, move, defender, field)[0]
    stat = in_wonder_room(Exchange(scene).first.hit.attack_stat, field)
    for amount in _amounts(field):
        trained = replace(scene.attacker, evs=scene.attacker.evs.with_(stat, amount))
        exchange = Exchange(scene._replace(attacker=trained))
        if exchange.chance_in_one_use(None if _eats_between_hits(exchange) else min) == 1:
            return {stat: amount}
    return None


def _amounts(field: Field) -> range:
    if field.gen < 3:
        raise Impossible(Fault.NOT_YET, "EVs", 3)
    return range(0, field.most_evs + 1, 1 if field.era == CHAMPIONS else 4)


def _least(is_enough: Callable[[int], bool], low: int, high: int) -> int | None:
    """It is usually `high` or none at all, so those are tried before halving."""
    if high < low or not is_enough(high):
        return None
    if high == low or not is_enough(high - 1):
        return high
    return bisect_left(range(high - 1), True, low, key=is_enough)


def _eats_between_hits(exchange: Exchange) -> bool:
    return exchange.hits > 1 and exchange.start.meal is not None
