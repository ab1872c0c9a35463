"""What abilities, items and unusual moves do to a matchup, as tables."""

from enum import StrEnum

from solvers.pokemon.chart import Type, types_in
from solvers.pokemon.pokedex import Flag


class Hit(StrEnum):
    """What an ability can react to, besides an attack's type and flags."""

    SUPER_EFFECTIVE = "super effective"
    NOT_SUPER_EFFECTIVE = "not super effective"
    RESISTED = "resisted"
    EXPLOSION = "explosion"


Trait = Type | Flag | Hit

DEFENDING_ABILITIES: dict[str, dict[Trait, float]] = {
    "Armor Tail": {Flag.PRIORITY: 0},
    "Bulletproof": {Flag.BULLET: 0},
    "Damp": {Hit.EXPLOSION: 0},
    "Dark Aura": {Type.DARK: 1.33},
    "Dazzling": {Flag.PRIORITY: 0},
    "Desolate Land": {Type.WATER: 0},
    "Dry Skin": {Type.WATER: 0, Type.FIRE: 1.25},
    "Earth Eater": {Type.GROUND: 0},
    "Eelevate": {Type.GROUND: 0},
    "Fairy Aura": {Type.FAIRY: 1.33},
    "Filter": {Hit.SUPER_EFFECTIVE: 0.75},
    "Flash Fire": {Type.FIRE: 0},
    "Fluffy": {Type.FIRE: 2, Flag.CONTACT: 0.5},
    "Heatproof": {Type.FIRE: 0.5},
    "Levitate": {Type.GROUND: 0},
    "Lightning Rod": {Type.ELECTRIC: 0},
    "Motor Drive": {Type.ELECTRIC: 0},
    "Primordial Sea": {Type.FIRE: 0},
    "Prism Armor": {Hit.SUPER_EFFECTIVE: 0.75},
    "Punk Rock": {Flag.SOUND: 0.5},
    "Purifying Salt": {Type.GHOST: 0.5},
    "Queenly Majesty": {Flag.PRIORITY: 0},
    "Sap Sipper": {Type.GRASS: 0},
    "Solid Rock": {Hit.SUPER_EFFECTIVE: 0.75},
    "Soundproof": {Flag.SOUND: 0},
    "Storm Drain": {Type.WATER: 0},
    "Sturdy": {Flag.ONE_HIT: 0},
    "Thick Fat": {Type.FIRE: 0.5, Type.ICE: 0.5},
    "Volt Absorb": {Type.ELECTRIC: 0},
    "Water Absorb": {Type.WATER: 0},
    "Water Bubble": {Type.FIRE: 0.5},
    "Well-Baked Body": {Type.FIRE: 0},
    "Wind Rider": {Flag.WIND: 0},
    "Wonder Guard": {Hit.NOT_SUPER_EFFECTIVE: 0},
}
ATTACKING_ABILITIES: dict[str, dict[Trait, float]] = {
    "Damp": {Hit.EXPLOSION: 0},
    "Desolate Land": {Type.WATER: 0},
    "Neuroforce": {Hit.SUPER_EFFECTIVE: 1.25},
    "Primordial Sea": {Type.FIRE: 0},
    "Tinted Lens": {Hit.RESISTED: 2},
}
# Before this generation they only drew attacks away from an ally.
IMMUNITY_SINCE = {"Lightning Rod": 5, "Storm Drain": 5}

LEVITATING = {"Levitate", "Eelevate", "Air Balloon"}
PRIMAL_WEATHER = {"Desolate Land", "Primordial Sea", "Delta Stream"}
WEATHER_BALL_IN = {"Desolate Land": Type.FIRE, "Primordial Sea": Type.WATER}
AURAS = {"Dark Aura", "Fairy Aura"}
SHAPES_A_DEFENDER = {*DEFENDING_ABILITIES, "Delta Stream", "Tera Shell"}

MOLD_BREAKERS = {"Mold Breaker", "Teravolt", "Turboblaze"}
UNBREAKABLE = {"Prism Armor", *PRIMAL_WEATHER, *AURAS}
WEATHER_STOPPERS = {"Air Lock", "Cloud Nine"}
BERRY_STOPPERS = {"Unnerve", "As One (Glastrier)", "As One (Spectrier)"}
HITS_GHOSTS = {"Scrappy", "Mind's Eye"}
# Also those that act on the holder's item or on the attacker's ability.
MATTERS_ON_A_DEFENDER = {
    *SHAPES_A_DEFENDER,
    *WEATHER_STOPPERS,
    "Klutz",
    "Neutralizing Gas",
    "Ripen",
}

NORMAL_MOVES_BECOME = {
    "Aerilate": Type.FLYING,
    "Dragonize": Type.DRAGON,
    "Galvanize": Type.ELECTRIC,
    "Pixilate": Type.FAIRY,
    "Refrigerate": Type.ICE,
}

# Each halves one super-effective hit of its type; Chilan halves any Normal hit.
BERRIES = {
    "Babiri Berry": Type.STEEL,
    "Charti Berry": Type.ROCK,
    "Chilan Berry": Type.NORMAL,
    "Chople Berry": Type.FIGHTING,
    "Coba Berry": Type.FLYING,
    "Colbur Berry": Type.DARK,
    "Haban Berry": Type.DRAGON,
    "Kasib Berry": Type.GHOST,
    "Kebia Berry": Type.POISON,
    "Occa Berry": Type.FIRE,
    "Passho Berry": Type.WATER,
    "Payapa Berry": Type.PSYCHIC,
    "Rindo Berry": Type.GRASS,
    "Roseli Berry": Type.FAIRY,
    "Shuca Berry": Type.GROUND,
    "Tanga Berry": Type.BUG,
    "Wacan Berry": Type.ELECTRIC,
    "Yache Berry": Type.ICE,
}
SHAPES_A_HOLDER = {*BERRIES, "Air Balloon", "Iron Ball", "Ring Target"}

_ANY_TYPE = set(types_in(9))
VARYING_TYPES = {
    "Aura Wheel": {Type.ELECTRIC, Type.DARK},
    "Hidden Power": _ANY_TYPE - {Type.NORMAL, Type.FAIRY},
    "Ivy Cudgel": {Type.GRASS, Type.WATER, Type.FIRE, Type.ROCK},
    "Judgment": _ANY_TYPE,
    "Multi-Attack": _ANY_TYPE,
    "Natural Gift": _ANY_TYPE,
    "Raging Bull": {Type.NORMAL, Type.FIGHTING, Type.FIRE, Type.WATER},
    "Revelation Dance": _ANY_TYPE,
    "Techno Blast": {Type.NORMAL, Type.FIRE, Type.WATER, Type.ELECTRIC, Type.ICE},
    "Tera Blast": _ANY_TYPE | {Type.STELLAR},
    "Tera Starstorm": {Type.NORMAL, Type.STELLAR},
    "Terrain Pulse": {Type.NORMAL, Type.GRASS, Type.ELECTRIC, Type.PSYCHIC, Type.FAIRY},
    "Weather Ball": {Type.NORMAL, Type.FIRE, Type.WATER, Type.ROCK, Type.ICE},
}
# Pixilate's kind and Normalize leave these alone.
KEEP_THEIR_TYPE = {
    "Hidden Power", "Judgment", "Multi-Attack", "Natural Gift", "Revelation Dance",
    "Techno Blast", "Terrain Pulse", "Weather Ball",
}  # fmt: skip

FIXED_DAMAGE = {
    "Bide", "Comeuppance", "Counter", "Dragon Rage", "Endeavor", "Final Gambit", "Fissure",
    "Guardian of Alola", "Guillotine", "Horn Drill", "Metal Burst", "Mirror Coat",
    "Nature's Madness", "Night Shade", "Psywave", "Ruination", "Seismic Toss", "Sheer Cold",
    "Sonic Boom", "Super Fang",
}  # fmt: skip
EXPLOSIONS = {"Explosion", "Mind Blown", "Misty Explosion", "Self-Destruct"}
STRONGER_WHEN_SUPER_EFFECTIVE = {"Collision Course", "Electro Drift"}

# Move: the generations in which it has no type.
TYPELESS = {
    "Beat Up": (2, 3, 4),
    "Bide": (1, 4),
    "Doom Desire": (3, 4),
    "Future Sight": (2, 3, 4),
    "Struggle": (2, 3, 4, 5, 6, 7, 8, 9),
}
# (move, defending type): (first generation, the multiplier in place of the chart's)
MOVE_EXCEPTIONS = {
    ("Freeze-Dry", Type.WATER): (6, 2.0),
    ("Nihil Light", Type.FAIRY): (9, 1.0),
    ("Sheer Cold", Type.ICE): (7, 0.0),
    ("Sky Drop", Type.FLYING): (5, 0.0),
}

# Pokémon GO's multiplier for each of the chart's.
GO_SCALE = {2.0: 1.6, 1.0: 1.0, 0.5: 0.625, 0.0: 0.390625}
