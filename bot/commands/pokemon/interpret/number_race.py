"""A race between Pokémon that are known only by their Speed stats."""

from dataclasses import replace

from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.roles import Joint
from bot.commands.pokemon.grammar.speed import Form
from bot.commands.pokemon.interpret.sides import setting_in, side_in
from bot.commands.pokemon.questions.calculations import NumberRace, Order
from bot.language import _
from bot.reading import Fit, Found, Reading
from bot.reply import Unreadable
from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.terms import Stat

_OF_A_SPECIES = roles.INVESTMENTS, roles.NATURE, roles.KNOWN_STAT, roles.MOVE
_WHOSE = {Joint.MINE: 0, Joint.THEIRS: 1}
_FOR_THEM = {Order.FIRST: Order.LAST, Order.LAST: Order.FIRST, Order.TIE: Order.TIE}


def number_race(reading: Reading) -> NumberRace:
    parts, claim = _by_owner(reading)
    racers = tuple(
        replace(side_in(part), known_stats=((Stat.SPE, speed),))
        for part in parts
        for speed in part.all(roles.OWN_SPEED)
    )
    has_boosts = reading.has(roles.STAGE, roles.STATE, roles.SETUP, roles.ITEM, roles.STATUS)
    is_a_race = claim or reading.has(roles.WHICH_FIRST)
    if not (has_boosts or is_a_race) or reading.has(*_OF_A_SPECIES):
        raise Unreadable(_("Name a Pokémon."))
    reading.fit = Fit.CLEAR if has_boosts else Fit.DOUBTFUL  # `is 30 faster than 20`
    claim = None if reading.says(roles.OPEN_QUESTION) else claim
    return NumberRace(racers, setting_in(reading), claim, reading.one(roles.WHICH_FIRST) is False)


def _by_owner(reading: Reading) -> tuple[list[Reading], Order | None]:
    """The player's part, the foe's, and what is claimed of the player's.

    Each thing belongs to whoever was last spoken of, by a pronoun or by a number.
    """
    parts: tuple[list[Found], list[Found]] = [], []
    owner, claim, last, foe = 0, None, None, int(reading.form is Form.NUMBERS)
    for item in (item for item in reading.found if item.role):
        if item.role is roles.JOINT:
            # A question that follows both numbers is the player's.
            is_new = item.value is Joint.CLAUSE and all(parts)
            owner = _WHOSE.get(item.value, 0 if is_new else owner)
            if item.value not in _WHOSE:
                continue
        elif item.role is roles.ORDER:
            claim = _FOR_THEM.get(item.take()) if owner else item.take()
        elif item.role is roles.OWN_SPEED:
            has_one = any(each.role is roles.OWN_SPEED for each in parts[owner])
            owner = 1 - owner if has_one or last is roles.ORDER else owner
            parts[owner].append(item)
        elif item.role is roles.SETUP and item.value.facts(LATEST_GEN).target_stages:
            # `after his Icy Wind` slows the player, and `at -1 after Icy Wind` whoever is at -1.
            slowed = owner if last is roles.STAGE else 1 - owner if last is roles.JOINT else foe
            parts[slowed].append(item)
        else:
            parts[owner].append(item)
        last = item.role
    return [reading.part(part) for part in parts], claim
