"""The moves that are asked about by name."""

from enum import Enum, auto

from solvers.pokemon.chart import LATEST_GEN, Type
from solvers.pokemon.core.hit import Hit
from solvers.pokemon.core.model import MoveUse
from solvers.pokemon.core.varying_types import TYPE_OF_TERRAIN
from solvers.pokemon.effects.rule import names
from solvers.pokemon.pokedex import Flag
from solvers.pokemon.terms import RAINY, SPA, SUNNY, FieldEffect, Terrain, Weather

# The move has the type of a held item whose name ends like this.
TYPE_FROM_ITEM = {
    "Judgment": "Plate",
    "Multi-Attack": "Memory",
    "Natural Gift": "Berry",
    "Techno Blast": "Drive",
}
# Used by a form whose name starts like this, the move has that form's last type.
TYPE_FROM_FORM = {"Aura Wheel": "Morpeko-Hangry", "Ivy Cudgel": "Ogerpon", "Raging Bull": "Tauros"}

# Pixilate's kind and Normalize leave these alone.
KEEP_THEIR_TYPE = names(
    """Judgment, Multi-Attack, Natural Gift, Revelation Dance, Techno Blast, Terrain Pulse,
    Weather Ball"""
)
FIXED_DAMAGE = names(
    """Bide, Comeuppance, Counter, Dragon Rage, Endeavor, Final Gambit, Fissure, Guardian of Alola,
    Guillotine, Horn Drill, Metal Burst, Mirror Coat, Nature's Madness, Night Shade, Psywave,
    Ruination, Seismic Toss, Sheer Cold, Sonic Boom, Super Fang"""
)
# A multiplier says little of what these take from their target.
TAKE_A_SET_AMOUNT = FIXED_DAMAGE | {"Salt Cure"}
# Move: the generations in which it has no type.
TYPELESS = {
    "Beat Up": range(2, 5),
    "Bide": (1, 4),
    "Doom Desire": range(3, 5),
    "Future Sight": range(2, 5),
    "Struggle": range(2, 10),
}
# Move: (a defending type, the multiplier in place of the chart's, the first generation of that)
EXCEPTIONS = {
    "Freeze-Dry": (Type.WATER, 2.0, 6),
    "Nihil Light": (Type.FAIRY, 1.0, 9),
    "Sheer Cold": (Type.ICE, 0.0, 7),
    "Sky Drop": (Type.FLYING, 0.0, 5),
}
USES_TARGETS_ATTACK = names("Foul Play")
# These turn on the user's own HP or Defense, or on the target's Attack or item.
READ_THE_OTHER_SIDE = names(
    """Body Press, Dragon Energy, Endeavor, Eruption, Final Gambit, Flail, Foul Play, Knock Off,
    Poltergeist, Reversal, Water Spout"""
)
PRIORITY_IN = {"Grassy Glide": Terrain.GRASSY}
RAISED_WHILE_CHARGING = {"Electro Shot": SPA, "Meteor Beam": SPA}
LEFT_ON_THE_FIELD: dict[str, FieldEffect | Weather] = {
    "Stealth Rock": FieldEffect.STEALTH_ROCK,
    "Spikes": FieldEffect.SPIKES,
    "Toxic Spikes": FieldEffect.TOXIC_SPIKES,
    "Sticky Web": FieldEffect.STICKY_WEB,
    "Sandstorm": Weather.SAND,
    "Hail": Weather.HAIL,
    "Snowscape": Weather.SNOW,
}
# One species learns each of these, and its only ability changes what the move can hit.
ONLY_USERS_ABILITY = {
    "Blood Moon": "Mind's Eye",
    "Surging Strikes": "Unseen Fist",
    "Wicked Blow": "Unseen Fist",
}
_G_MAX = """Alcremie Finale, Appletun Sweetness, Blastoise Cannonade, Butterfree Befuddle,
    Centiskorch Centiferno, Charizard Wildfire, Cinderace Fireball, Coalossal Volcalith,
    Copperajah Steelsurge, Corviknight Wind Rage, Drednaw Stonesurge, Duraludon Depletion,
    Eevee Cuddle, Flapple Tartness, Garbodor Malodor, Gengar Terror, Grimmsnarl Snooze,
    Hatterene Smite, Inteleon Hydrosnipe, Kingler Foam Burst, Lapras Resonance, Machamp Chi Strike,
    Melmetal Meltdown, Meowth Gold Rush, Orbeetle Gravitas, Pikachu Volt Crash, Rillaboom Drum Solo,
    Sandaconda Sandblast, Snorlax Replenish, Toxtricity Stun Shock, Toxtricity-Low-Key Stun Shock,
    Urshifu One Blow, Urshifu-Rapid-Strike Rapid Flow, Venusaur Vine Lash"""
G_MAX_MOVES = {
    f"{species}-Gmax": f"G-Max {move}"
    for species, move in (pair.split(" ", 1) for pair in names(_G_MAX))
}


class RepeatLimit(Enum):
    """Why a move cannot be used turn after turn."""

    FAINTS = auto()  # its user does
    FIRST_TURN = auto()  # it works only as its user comes in
    USED_UP = auto()  # it spends what it needs: an item, a type, the terrain or the one Z-Move
    EVERY_OTHER_TURN = auto()  # it charges, recharges or cannot be chosen twice running


REPEAT_LIMITS = {
    **dict.fromkeys(names("Fake Out, First Impression"), RepeatLimit.FIRST_TURN),
    **dict.fromkeys(
        names("Burn Up, Double Shock, Fling, Natural Gift, Steel Roller"), RepeatLimit.USED_UP
    ),
    **dict.fromkeys(
        names(
            """Blast Burn, Blood Moon, Bounce, Dig, Dive, Doom Desire, Electro Shot, Eternabeam,
            Fly, Freeze Shock, Frenzy Plant, Future Sight, Giga Impact, Gigaton Hammer,
            Hydro Cannon, Hyper Beam, Ice Burn, Meteor Assault, Meteor Beam, Phantom Force,
            Prismatic Laser, Razor Wind, Roar of Time, Rock Wrecker, Shadow Force, Skull Bash,
            Sky Attack, Sky Drop, Solar Beam, Solar Blade"""
        ),
        RepeatLimit.EVERY_OTHER_TURN,
    ),
}
_STOP_SECONDARIES = names("Covert Cloak, Shield Dust")
_STOP_DROPS = names("Clear Amulet, Clear Body, Full Metal Body, Mirror Armor, White Smoke")
_STOPPED_BY = {
    **dict.fromkeys(names("Fake Out, Upper Hand"), ("Inner Focus",)),
    **dict.fromkeys(names("Bug Bite, Covet, Knock Off, Pluck, Thief"), ("Sticky Hold",)),
    **dict.fromkeys(names("Circle Throw, Dragon Tail"), ("Guard Dog", "Suction Cups")),
}
_CHARGED_BY = {"Electro Shot": RAINY, "Solar Beam": SUNNY, "Solar Blade": SUNNY}


def tera_needed_for(use: MoveUse) -> Type | None:
    """The Tera type that its user must have, for the move to be of the type that was named."""
    needs_tera = use.named_type not in (None, "Normal") and use.name in (
        "Tera Blast",
        "Tera Starstorm",
    )
    return use.named_type if needs_tera else None


def terrain_for(use: MoveUse) -> Terrain | None:
    """The terrain that strengthens it."""
    if use.name == "Psyblade":
        return Terrain.ELECTRIC
    kind = use.named_type or use.facts(LATEST_GEN).type
    if kind is Type.FAIRY and use.name != "Misty Explosion":
        return None
    return next((terrain for terrain, its in TYPE_OF_TERRAIN.items() if its is kind), None)


def repeat_limit(hit: Hit) -> RepeatLimit | None:
    name = hit.move.name
    if "self-ko" in hit.flags:
        return RepeatLimit.FAINTS
    if "z-move" in hit.flags:
        return RepeatLimit.USED_UP
    if name not in REPEAT_LIMITS:
        return RepeatLimit.EVERY_OTHER_TURN if hit.attacker.ability == "Truant" else None
    keeps_its_type = hit.attacker.tera and name in ("Burn Up", "Double Shock")
    skips_charging = hit.weather in _CHARGED_BY.get(name, ())
    return None if keeps_its_type or skips_charging else REPEAT_LIMITS[name]


def stops_side_effect(use: MoveUse, *held: str | None) -> str | None:
    """Which of a target's abilities and items stops what this attack does besides damage."""
    facts = use.facts(max(LATEST_GEN, use.source.since))
    stoppers = set(_STOPPED_BY.get(use.name, ()))
    if Flag.SECONDARY in facts.flags and not facts.user_stages:
        stoppers |= _STOP_SECONDARIES
    if facts.target_stages:
        stoppers |= _STOP_DROPS
    return next((name for name in held if name in stoppers), None)
