"""The fewest EVs that make a Pokémon fast enough. Entry counts, since EVs can change its boost."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace

from solvers.pokemon.calculator.entry import on_entry
from solvers.pokemon.calculator.speed import speed_order
from solvers.pokemon.core.model import PLAIN_FIELD, Field, Pokemon
from solvers.pokemon.core.stat_formulas import ev_amounts


def evs_to_outspeed(pokemon: Pokemon, rival: Pokemon, field: Field = PLAIN_FIELD) -> int | None:
    """None if no amount does it."""
    return _fewest(pokemon, [rival], field, lambda speeds: speeds[0] > speeds[1])


def evs_to_reach(speed: int, pokemon: Pokemon, field: Field = PLAIN_FIELD) -> int | None:
    """None if no amount does it."""
    return _fewest(pokemon, [], field, lambda speeds: speeds[0] >= speed)


def _fewest(
    pokemon: Pokemon,
    rivals: Sequence[Pokemon],
    field: Field,
    is_enough: Callable[[dict[int, int]], bool],
) -> int | None:
    amounts = ev_amounts(field)

    def is_fast_enough(evs: int) -> bool:
        trained = replace(
            pokemon,
            evs=pokemon.evs._replace(spe=evs),
            known_stats=pokemon.known_stats._replace(spe=0),
        )
        entry = on_entry((trained, *rivals), field)
        order = speed_order(entry.pokemon, entry.field)
        return is_enough({each.number: each.speed for each in order})

    place = bisect_left(amounts, True, key=is_fast_enough)
    return amounts[place] if place < len(amounts) else None
