"""The abilities that the early stages ask about by name."""

from solvers.pokemon.chart import Type
from solvers.pokemon.effects.rule import names
from solvers.pokemon.pokedex import ability_flags
from solvers.pokemon.terms import Condition, Terrain, Weather

MOLD_BREAKERS = names("Mold Breaker, Teravolt, Turboblaze")
WEATHER_STOPPERS = names("Air Lock, Cloud Nine")
BERRY_STOPPERS = names("Unnerve, As One (Glastrier), As One (Spectrier)")
HITS_GHOSTS = names("Scrappy, Mind's Eye")
TAKES_ITS_MOVES_TYPE = names("Protean, Libero")
LEVITATING = names("Levitate, Eelevate")
# These stop or weaken some moves whatever their type, which a table of types cannot show.
DEPEND_ON_THE_MOVE = names(
    """Armor Tail, Aura Guard, Bulletproof, Dazzling, Fluffy, Punk Rock, Queenly Majesty,
    Soundproof, Wind Rider"""
)
# These strengthen one type for every Pokémon, so they are no weakness of their holder's.
AURAS = {"Dark Aura": Type.DARK, "Fairy Aura": Type.FAIRY}
# These work from an ally as well, so a Pokémon that cannot have one is helped by it.
HELP_FROM_ALLIES = names(
    "Beads of Ruin, Friend Guard, Sword of Ruin, Tablets of Ruin, Vessel of Ruin"
)
# What each one inflicts on a foe, or lets its holder inflict.
CONDITION_OF_ABILITY = {
    **dict.fromkeys(("Arena Trap", "Magnet Pull", "Shadow Tag"), Condition.TRAPPING),
    "Corrosion": Condition.POISON,
}

NORMAL_MOVES_BECOME = {
    "Aerilate": Type.FLYING,
    "Dragonize": Type.DRAGON,
    "Galvanize": Type.ELECTRIC,
    "Pixilate": Type.FAIRY,
    "Refrigerate": Type.ICE,
}
SETS_WEATHER = {
    "Drought": Weather.SUN,
    "Orichalcum Pulse": Weather.SUN,
    "Drizzle": Weather.RAIN,
    "Sand Stream": Weather.SAND,
    "Snow Warning": Weather.SNOW,
    "Desolate Land": Weather.HARSH_SUNSHINE,
    "Primordial Sea": Weather.HEAVY_RAIN,
    "Delta Stream": Weather.STRONG_WINDS,
}
FASTER_IN = {
    "Chlorophyll": Weather.SUN,
    "Swift Swim": Weather.RAIN,
    "Sand Rush": Weather.SAND,
    "Slush Rush": Weather.SNOW,
}
SETS_TERRAIN = {
    "Electric Surge": Terrain.ELECTRIC,
    "Hadron Engine": Terrain.ELECTRIC,
    "Grassy Surge": Terrain.GRASSY,
    "Misty Surge": Terrain.MISTY,
    "Psychic Surge": Terrain.PSYCHIC,
}
# Each takes one hit for this species, which it leaves in another form.
SHIELDS = {"Disguise": ("Mimikyu", "Mimikyu-Busted"), "Ice Face": ("Eiscue", "Eiscue-Noice")}


def weather_set_by(ability: str, gen: int) -> Weather:
    return _in_generation(SETS_WEATHER[ability], gen)


def weather_that_speeds(ability: str | None, gen: int) -> Weather | None:
    return _in_generation(FASTER_IN[ability], gen) if ability in FASTER_IN else None


def can_be_ignored(ability: str, gen: int) -> bool:
    """By Mold Breaker and its kin."""
    return "breakable" in ability_flags(ability, gen)


def _in_generation(weather: Weather, gen: int) -> Weather:
    return Weather.HAIL if weather is Weather.SNOW and gen < 9 else weather
