"""What autocomplete offers at each place, so that a finished choice is one that is answered."""

from collections.abc import Callable
from typing import Any

from bot.commands.pokemon.grammar import roles
from bot.reading import Advice, Reading, Role
from solvers.pokemon.chart import LATEST_GEN, Type
from solvers.pokemon.core.forms import fixed_tera
from solvers.pokemon.core.model import NO_ABILITY, MoveUse
from solvers.pokemon.pokedex import dex
from solvers.pokemon.reference.purposes import is_status, is_used_on_a_foe
from solvers.pokemon.terms import Rules

_NOTHING: Advice[Any] = Advice(allows=lambda _value: False)


def _gen(so_far: Reading) -> int:
    titles = so_far.all(roles.TITLE)
    return so_far.one(roles.GEN) or (titles[0].gen if titles else LATEST_GEN)


def _lacks_its_tera_type(so_far: Reading) -> bool:
    """Only Ogerpon and Terapagos can go on from a bare `tera`."""
    return so_far.has(roles.OWN_TERA) and not any(map(fixed_tera, so_far.all(roles.SPECIES)))


def _has_no_room(so_far: Reading, role: Role[str]) -> bool:
    return so_far.has(role) or so_far.one(roles.RULES) is Rules.GO or _lacks_its_tera_type(so_far)


def ability(so_far: Reading) -> Advice[str]:
    if _has_no_room(so_far, roles.ABILITY):
        return _NOTHING
    gen = _gen(so_far)
    named = (each for each in so_far.all(roles.SPECIES) if each.since <= gen)
    own = [name for each in named for name in each.abilities(gen)]
    return Advice(own, lambda name: name == NO_ABILITY or dex().abilities[name] <= gen)


def item(so_far: Reading) -> Advice[str]:
    if _has_no_room(so_far, roles.ITEM):
        return _NOTHING
    gen = _gen(so_far)
    return Advice(allows=lambda name: dex().items[name] <= gen)


def tera(so_far: Reading) -> Advice[Type]:
    return _NOTHING if so_far.has(roles.TERA) or _gen(so_far) < Type.STELLAR.since else Advice()


def typing(so_far: Reading) -> Advice[Type]:
    gen, given = _gen(so_far), {Type.STELLAR, *so_far.all(roles.TYPING)}
    return Advice(allows=lambda kind: len(given) < 3 and kind not in given and kind.since <= gen)


def never(_so_far: Reading) -> Advice[Any]:
    return _NOTHING


def _of_its_generation(so_far: Reading) -> Advice[Any]:
    gen = _gen(so_far)
    return Advice(allows=lambda each: each.since <= gen)


def _moves(suits: Callable[[MoveUse], bool]) -> Callable[[Reading], Advice[MoveUse]]:
    def advise(so_far: Reading) -> Advice[MoveUse]:
        gen = _gen(so_far)

        def allows(use: MoveUse) -> bool:
            lacks_its_type = use.name == "Hidden Power" and not use.named_type
            return use.source.since <= gen and not lacks_its_type and suits(use)

        return _NOTHING if _lacks_its_tera_type(so_far) else Advice(allows=allows)

    return advise


species = attack_type = _of_its_generation
damaging_move = _moves(lambda use: not is_status(use))
move_on_a_foe = _moves(is_used_on_a_foe)
any_move = _moves(lambda _use: True)
