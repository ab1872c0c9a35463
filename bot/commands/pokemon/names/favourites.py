"""The names that can only be meant in one way, such as the items that only an attacker holds."""

from bot.commands.pokemon.names import lists

ATTACKERS_ABILITIES, ATTACKERS_ITEMS, DEFENDERS_ITEMS, SETUP_MOVES = (
    lists.listed("favourites", "one_sided")[row]
    for row in ("attackers_abilities", "attackers_items", "defenders_items", "setup_moves")
)
# A kind of move is asked as one of them. This has a second, which shares only the kind with it.
ANOTHER_OF_ITS_KIND = {
    "Sleep Powder": "Poison Powder",
    "Torment": "Screech",
    "Quick Attack": "Mach Punch",
    "Hyper Voice": "Uproar",
}
