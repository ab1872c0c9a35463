"""Questions that a multiplier or a race would almost answer. Asked with no command."""

import pytest

from tests.helpers import ask, plain, refused, said


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("does covert cloak block fake out", "Covert Cloak stops the side effect of Fake Out"),
        ("does sticky hold block knock off", "Sticky Hold stops the side effect"),
        ("does clear amulet block icy wind", "Clear Amulet stops the side effect"),
        ("salt cure chip on toxapex", "Salt Cure: The target then loses"),
        ("does intimidate trigger on mirror herb", "Mirror Herb: Used up to copy"),
        ("does intimidate trigger defiant", "Yes."),
        ("does will o wisp activate flash fire", "Flash Fire: "),
        ("does stealth rock break disguise", "Disguise: "),
        ("surging strikes into rocky helmet amoonguss how much chip", "Rocky Helmet: "),
        ("does armor tail block grassy glide", "Yes."),
        ("does wide guard stop expanding force", "Yes."),
        ("does prankster taunt work on farigiraf's partner", "No."),
        ("can i taunt a dark type with whimsicott", "No"),
        ("is fuecoco good against the bug gym", "Yes. Fuecoco has the type advantage"),
        ("is grass bad against fire", "Yes. Not very effective"),
        ("why did my attack do nothing to gengar", "Without effect: Fighting, Normal."),
        ("spore immunities", "What stops Spore"),
        ("psychic immunities", "How Psychic takes"),
        ("does uturn proc static on zapdos", "Static: "),
        ("does scrappy ignore intimidate", "Yes."),
        ("can snorlax hit gengar", "Gengar has the type advantage"),
        ("which is better against onix, pikachu or squirtle", "Against Onix, send Squirtle"),
        ("is eevee good for the fighting gym", "Fighting has the type advantage"),
        ("stealth rock chip on charizard", "It takes damage"),
        ("can magikarp beat charmander", "Magikarp has the type advantage"),
        ("rotom-w vs mold breaker", "What Mold Breaker changes against Rotom-Wash"),
        ("what beats both garchomp and dragonite", "Super effective: Dragon, Fairy, Ice."),
        ("they have dragonite and gyarados what should i use", "Super effective: Rock."),
        ("is it true that dark types are immune to prankster", "Yes."),
        ("does scald burn garchomp", "Scald: 30% chance to burn"),
        ("ghost + fighting, anything wall it?", "Ghost, Fighting vs"),
        ("my charmeleon has 41 hp left does it live dragon rage", "Yes."),
        ("does dragon tail go through substitute", "No. The Substitute takes the hit"),
        ("does substitute block earthquake", "Yes. The Substitute takes the hit"),
        ("does hyper voice go through substitute", "Yes."),
        ("does hyper voice go through substitute in gen 5", "No."),
        ("does infiltrator shadow ball go through substitute", "Yes."),
        ("thunderbolt vs pikachu", "Not very effective"),
        ("is ice double effective on rayquaza in go", "Yes."),
        ("can u hit a flying pokemon with dig", "No. It has no effect"),
        ("if my pokemon is water and flying, does electric do quadruple damage", "Yes."),
        ("does garchomp outspeed dragapult with a scarf", "Yes."),
        ("does dragapult outspeed garchomp with a scarf", "No"),
        ("do i outspeed max garchomp with 334 speed", "Yes."),
        ("is it safe to switch skarmory into garchomp earthquake", "Yes."),
        ("i have a fire type, does water beat it", "Yes."),
        ("what moves should i use against charizard", "How Charizard"),
        ("does feint break protect", "Yes."),
        ("does fire do half damage to water", "Yes."),
        ("does electric do half damage to ground", "No."),
        ("does scizor take half damage from grass", "No."),
        ("does charizard take half from stealth rock", "It takes damage"),
        ("can you poison a steel type with salazzle", "Yes"),
        ("does charizard have a 4x rock weakness", "Yes."),
        ("does skarmory keep its ground immunity after roost", "No."),
        ("does ferrothorn lose its fire weakness in rain", "Super effective: Fire vs"),
        ("is flamethrower good on dragonite, and what about ice beam", "Flamethrower, Ice Beam vs"),
        ("paralyzed regieleki vs garchomp", "Garchomp moves first"),
        ("regieleki after glare vs garchomp", "Regieleki moves first"),
        ("garchomp is at half health, can it take an ice beam from starmie", "No. Guaranteed OHKO"),
        ("does earthquake break protect", "No."),
        ("does weavile ice shard break dragonite's multiscale", "Multiscale: "),
        ("how many evs for garchomp earthquake to break toxapex", "The fewest EVs to always KO"),
        ("does volt absorb proc on thunderbolt", "Volt Absorb: "),
        ("does garchomp earthquake kill blissey behind a sub", "Guaranteed OHKO"),
        ("is zapdos in crit range of garchomp stone edge", "Yes"),
        ("gyarados resists electric because it's a dragon", "No. Super effective"),
        ("i'm worried about ice with dragonite", "Super effective: Ice vs Dragonite"),
        ("i'm worried about garchomp with my heatran", "Garchomp has the type advantage"),
        ("is water bad for charmander", "Water has the type advantage"),
        ("what do i need to face cynthia's garchomp", "How Garchomp"),
        ("what are both garchomp and dragonite weak to", "Super effective: Dragon, Fairy, Ice."),
        ("does unburden proc make sneasler faster than iron bundle", "Yes."),
        ("garchomp isn't faster than salamence", "Garchomp moves first"),
        ("is weavile faster than both gengar and heatran", "Yes"),
        ("does garchomp protect go before weavile ice shard", "Yes."),
        ("does hatterene trick room go before snorlax", "No."),
        ("does snorlax with trick room go before jolteon", "Yes."),
        ("does garchomp with tailwind go before weavile", "Yes."),
        ("does icy wind let heatran outspeed garchomp", "Yes."),
        ("does sticky web make heatran faster than garchomp", "Yes."),
        ("does thunder wave make gengar slower than heatran", "Yes."),
        # At most, Miraidon has 405 Speed and Garchomp 333.
        (
            "what speed do i need to outrun max miraidon with my tailwind up",
            "It takes a Speed of 203",
        ),
        ("they have tailwind, what speed do i need to outrun max chomp", "It takes a Speed of 667"),
        ("i have 223 speed and a scarf do i outspeed max garchomp", "Yes."),
        ("i have 222 speed and a scarf do i outspeed max garchomp", "No."),
        ("what speed do i need to outspeed max chomp in trick room", "It takes a Speed under 333"),
    ],
)
def test_the_reply_opens_with_what_was_asked(text, opening):
    assert said("ask", text).startswith(opening)


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("does fake out work on dragonite", "If it has Inner Focus, only the damage"),
        ("does dragon hit fairy or steel", "0x     Fairy\n0.5x   Steel"),
        ("pikachu weaknesses", "If Pikachu has Lightning Rod: Electric 0x."),
        ("is ghost good against psychic? i swear it did nothing", "In generation 1 it was 0x."),
        ("does steel resist dark", "Until generation 5 it was 0.5x."),
        ("chi yu overheat into blissey in sun with specs", "Choice Specs Beads of Ruin Chi-Yu"),
        ("who would win charizard or mewtwo", "Base total: Charizard 534, Mewtwo 680."),
        ("does gyarados outspeed jolteon at +1", "Gyarados: 261 × stage +1."),
        ("how much damage does dragon rage do to onix", "40 HP"),
        ("rage powder immunities", "Safety Goggles"),
        ("min speed amoonguss lv50 for TR", "31 Amoonguss"),
        ("max speed jolly chomp at 50, and with scarf?", "169 × Choice Scarf"),
        ("what does max speed garchomp outspeed", "base 101"),
        ("does garchomp earthquake do half to snorlax", "252 Atk Garchomp Earthquake vs"),
        ("who is faster, prankster whimsicott tailwind or regieleki", "331 Whimsicott (+1)"),
        ("who is faster, garchomp protect or weavile", "303 Garchomp (+4)"),
        ("does garchomp outspeed heatran, both at +1", "454 Garchomp\n379 Heatran"),
        ("does thunder wave let heatran outspeed garchomp", "303 Garchomp"),
        ("does nuzzle let heatran outspeed jolteon", "Volt Absorb stops Nuzzle."),
        ("how fast is zapdos after bulldoze", "299 Zapdos"),
        ("how fast is garchomp after thunder wave", "303 Garchomp"),
        ("how fast is garchomp after glare", "151 Garchomp"),
        ("arcanine after wisp flare blitz damage vs mew", "Fire types are immune to burn."),
        ("machamp after wisp close combat damage vs mew", "burned Machamp"),
        ("is ember or fire blast better from typhlosion against mew damage", "Fire Blast vs"),
        ("what hits kingambit neutrally", "Every other type is 1x."),
        ("hex bp after thunder wave", "130 BP"),
        ("dragapult shadow ball damage vs mew through light screen", "SpA Infiltrator Dragapult"),
        ("dragapult shadow ball damage vs mew through reflect", "252 SpA Dragapult"),
        ("Level 50 Timid 252 Spe Flutter Mane with Booster Energy on Speed: final stat?", "307"),
        ("unburden sneasler after its seed is used vs volcarona", "339 × Unburden 2"),
        ("ogerpon wellspring after tera weaknesses", "2x    Electric, Grass"),
        ("how fast is dragapult after icy wind", "If Dragapult has Clear Body: 383"),
        ("garchomp eq damage vs metagross after screech", "Clear Body stops Screech."),
        ("garchomp eq damage vs metagross after screech", "If Metagross has Light Metal"),
        ("can dragonite outspeed lucario with extreme speed", "is for Dragonite: Yes."),
        ("does gengar outspeed heatran after thunder wave", "is for Gengar: No."),
        ("is garchomp a counter to heatran", "Garchomp has the type advantage"),
        ("dondozo after curse wave crash vs mew", "+1 252 Atk Dondozo"),
        ("garchomp eq damage vs cursed snorlax", "after Curse damage"),
        ("weakness policy proc tyranitar crunch damage vs mew", "+2 252 Atk"),
        ("tyranitar after weakness policy crunch damage vs mew", "+2 252 Atk"),
        # Blissey has 651 HP to lose, and Brave Bird costs 33% of that.
        ("how much recoil does staraptor take from brave bird on blissey", "Recoil: 215 of its"),
        ("rock head aggron head smash vs blissey", "Recoil: 0 of its"),
        ("+6 iron hands drain punch vs blissey", "It heals 326 of its"),
    ],
)
def test_the_reply_holds(text, part):
    assert part in said("ask", text)


@pytest.mark.parametrize(
    "text",
    [
        "does focus sash stop close combat",
        "does surf trigger weakness policy",
        "does rain stop ember",
    ],
)
def test_what_changes_no_multiplier_gets_none(text):
    reply = ask("pokemon", text)
    assert "1x" not in reply.blocks and not plain(reply).startswith(("Yes", "No"))


@pytest.mark.parametrize(
    ("command", "text", "wrong"),
    [
        ("dex", "does it heal in rain", "Ingrain"),
        ("ask", "why is my pikachu so weak", "takes each type"),
        ("damage", "how many swords dances does chomp need to ohko mew with eq", "Atk"),
        ("speed", "can i outspeed dragapult with extreme speed", "It takes a Speed"),
        ("ask", "how much does burn do to garchomp", "It works"),
        ("ask", "does heat wave hit my own amoonguss", "Super effective"),
    ],
)
def test_another_question_is_not_answered(command, text, wrong):
    assert wrong not in refused(command, text)


def test_a_move_that_misses_is_no_gap_in_coverage():
    assert "fully evolved" not in plain(ask("ask", "does earthquake miss flying types"))


def test_moves_for_a_pokemon_are_not_moves_against_it():
    assert "takes each type" not in plain(ask("ask", "what moves should i use for charizard"))


def test_a_team_is_not_rated_against_a_trainer():
    assert "I don't cover trainers' teams" in refused("team", "mew, muk vs winona")


def test_a_trainers_moves_are_not_its_coverage():
    assert "I don't cover trainers' teams" in refused("ask", "cynthias garchomp moveset platinum")


def test_half_alone_is_no_defender():
    assert "That changes no multiplier" in refused("pokemon", "does fire do half damage")
