"""What cards do beyond their printed bonuses, as tables."""

from typing import NamedTuple


class Throne(NamedTuple):
    """Plays a card `times` times, unless that card has the type `never`."""

    times: int
    never: str = ""


THRONES = {
    "Throne Room": Throne(2),
    "Crown": Throne(2),
    "Disciple": Throne(2),
    "Coronet": Throne(2, never="Reward"),
    "Procession": Throne(2, never="Duration"),
    "King's Court": Throne(3),
}

# For each play, as current printings have it.
COST_REDUCTIONS = {
    "Bridge": 1,
    "Bridge Troll": 1,
    "Highway": 1,
    "Inventor": 1,
    "Princess": 2,
    "Renown": 2,
}

# What these give depends on what was played before them, or changes what follows.
ORDER_MATTERS = {"Champion", "Conspirator", "Crossroads", "Snowy Village"}

# They do more than their printed bonuses, and all of it that bears on the sums is modelled.
FULLY_MODELLED = {
    "Bridge", "Champion", "Conspirator", "Crown", "Highway", "King's Court", "Princess", "Renown",
    "Snowy Village", "Throne Room",
}  # fmt: skip

UNMODELLED_REPEATERS = {"Daimyo", "Flagship", "Mastermind", "Royal Carriage", "Specialist"}
PLAY_OTHER_CARDS = {
    "Avanto", "Band of Misfits", "Captain", "Conclave", "Courier", "Cultist", "Elder",
    "First Mate", "Golem", "Herald", "Imp", "Necromancer", "Overlord", "Prince", "Riverboat",
    "Royal Galley", "Sauna", "Shop", "Spell Scroll", "Vassal",
}  # fmt: skip

# A second Tactician finds no hand to discard; a second extra turn in a row is not allowed.
LATER_EFFECT_ONCE = {"Outpost", "Tactician", "Voyage"}

SHORT_FORMS = {
    "Border Village": ("BV",),
    "City Quarter": ("CQ",),
    "Conspirator": ("Consp",),
    "Council Room": ("CR",),
    "Festival": ("Fest",),
    "Fishing Village": ("FV",),
    "Grand Market": ("GM",),
    "Harem": ("Farm",),
    "Highway": ("Hway",),
    "Hunting Party": ("HP",),
    "Ill-Gotten Gains": ("IGG",),
    "Jack of All Trades": ("Jack", "JoaT"),
    "Jewelled Egg": ("Jeweled Egg",),
    "King's Court": ("KC",),
    "Laboratory": ("Lab", "Labs"),
    "Library": ("Lib",),
    "Masquerade": ("Masq",),
    "Mastermind": ("MM",),
    "Platinum": ("Plat",),
    "Procession": ("Proc",),
    "Province": ("Prov",),
    "Tactician": ("Tac",),
    "Throne Room": ("TR", "Throne"),
    "Village": ("Vil",),
    "Worker's Village": ("WV",),
}
