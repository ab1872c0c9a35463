"""Cues: names for words that mean the same.

A cue may pick a fact or a kind of reply. A question is refused if its reply has no use for one of
its cues, so a few cues are here only to be refused by name.
"""

CUES = {
    # The kind of question.
    "what": "when do, when can, when does, what, whats, wat, wut, which, how, hows, who, hw",
    "where": "where, wheres, what height, which height",
    "least": "cheapest, smallest, least, fewest, minimum, min, minimal",
    "how_much": "how many, how much, hm, how many more, how much more, how many stacks,"
    " how much extra, how many extra, how many full beacons, how many max beacons, stacks of,"
    " stacks needed, stacks for, how far off, how close am i, how close are we, how far am i,"
    " how far are we, how far away am i, how short",
    "cost": "cost, costs, price, expensive, shopping list, how expensive, budget, costing",
    "units": "ingot, ingots, bars, gems, in stacks, to stacks, in blocks, convert, worth of ingots",
    "next_tier": "next tier, next level, next layer, next size, next one, another layer,"
    " one more layer, 1 more layer, extra layer, add a layer, adding a layer, whats next,"
    " what comes next, what comes after",
    "how_big": "how big, how large, how wide, how tall, what size, dimensions, footprint,"
    " how much space, how much room, how many blocks wide, how many blocks tall,"
    " how many blocks high",
    "per_block": "per block, in a block, in one block, in 1 block, make a block, make one block",
    "nuggets": "nugget, nuggets",
    "flat": "flat, flat layer",
    "raw": "raw",
    "cheaper": "cheaper, more efficient, save blocks, save iron, saves, save, savings, saving",
    "can_i": "can i, can you, can u, can we, could i, could you, could we, is it possible,"
    " am i able, is there a way, any way",
    "does": "can, could, does, dose, did, will, would, should, do i, do you, do u, do we, do they,"
    " is it, is that, is this, is there, will i, would i, should i, will we",
    "is": "is, are, do, r",
    "need": "need, needs, needed, have to, has to, must, gotta, require, requires, required,"
    " requirement, requirements, necessary, take, takes, neeed, needing, mandatory",
    "enough": "enough, enuf, sufficient, good enough, fine, get away with, do the job, cut it,"
    " suffice, plenty",
    "or": "or, vs, versus, compared to",
    "why": "why, not working, not work, wont, doesnt, isnt, cant, dont, not getting, not giving,"
    " not showing, not, no beam, nothing, greyed out, grayed out, broken, stopped working, wrong,"
    " no effect, no effects, only getting, only get, only gives, only giving, only shows,"
    " stopped, problem, issue, fix, refuses, why no, why not, why is there no, why do i have no",
    # What it is about.
    "beacon": "beacon, bacon, becon, beakon, on one",
    "pyramid": "beacons, pyramid, pyramids, tier, tiers, level, levels, layer, layers, size,"
    " sizes, all tiers, all levels, all layers, each tier, every tier, each level, every level,"
    " each layer, every layer, chart, table, teir, lvl",
    "effect": "effect, effects, buff, buffs, powers, perks, boosts, status effects,"
    " potion effects, positive effects, bonus, bonuses, abilities, perk, boost, efects, status,"
    " status effect",
    "reach": "range, ranges, radius, reach, reaches, far, distance, coverage, area, aoe, apart,"
    " spacing, space out, spread, how close, chunk, chunks, away, max distance, max radius,"
    " overlap, overlapping, gaps, no gaps, without gaps, horizontal, horizontally, direction,"
    " directions, each way, all directions, all around, diameter, blocks out, effective range,"
    " how wide of an area, area of effect, blocks away, range limit, nearby, extends, spaced,"
    " radii, gap, between beacons, between each beacon, between them, does it end, it ends,"
    " range end, range ends, before losing, before i lose, until i lose, without losing, any gap,"
    " any gaps, a gap, effect go, effects go, effect extend, effects extend",
    "cover": "cover, covers, covered, covering",
    "vertical": "down, downward, downwards, deep, depth, upward, upwards, high, low, vertical,"
    " vertically, y, y level, height limit, build limit, far up, high up, way up, blocks up,"
    " reach up, work up, go up, up and down, altitude, all the way up, all the way down,"
    " how many blocks above, how many blocks below, 3d",
    "round": "circle, circular, sphere, spherical, round, cylinder",
    "square": "square, cube, box, diagonal, diagonally",
    "cluster": "in a square, in a cluster, in a grid",
    "shape": "shape",
    "beam": "beam, beams, laser, light, ray, shine",
    "sky": "sky, sky access, access, open sky, see, view, clear view, open, open air, sunlight,"
    " daylight, exposed, shaft, direct sky, direct sky access, direct access, clear path,"
    " to the surface, be outside, it outside, beacon outside",
    "through": "through, thru, trough, pass, passes, penetrate, behind",
    "above": "above, over, on top, overhead",
    "below": "under, below, beneath, underneath",
    "stops": "stop, stops, prevent, prevents, blocked, blocking, obstruct, obstructs, interfere,"
    " disable, block the, block a, block it, block my, block beacon, block beacons, blocks the,"
    " blocks it, in the way",
    "glass": "glass, glass pane, glass panes, panes",
    "see_through": "rain, water, underwater, ocean, lava, leaves, tree, trees, slab, slabs, ice,"
    " carpet, trapdoor, trapdoors, transparent, slime, fence, fences, iron bars, vines,"
    " scaffolding, string",
    "opaque": "stone, cobble, cobblestone, dirt, grass, sand, wood, planks, netherrack,"
    " concrete, wool, tinted glass, solid block, solid blocks, gravel, logs, bricks, terracotta,"
    " end stone, opaque, normal blocks, regular blocks, solid stone",
    "obsidian": "obsidian, obby",
    "deepslate": "deepslate",
    "debris": "debris, ancient debris, scrap, scraps, netherite scrap, netherite scraps",
    "lid": "a block on top, a block above, a block over, blocks on top, put blocks above,"
    " blocks above it, blocks over it, theres blocks above, something above, anything above,"
    " blocks above, blocks over",
    "walls": "wall, walls, floor, floors, ground, terrain, line of sight",
    "roof": "roof, ceiling",
    "underground": "underground, cave, caves, indoors, inside my, inside a, basement, bunker,"
    " ravine, mountain, cellar",
    "surface": "above ground",
    "bury": "bury, buried, hide, hidden, cover up, decorate, sink, cover the pyramid,"
    " cover my pyramid",
    "dimension": "nether, end, nether roof, nether ceiling, dimension, overworld, end dimension",
    "bedrock": "bedrock",
    "edition": "bedrock edition, on bedrock, for bedrock, in bedrock, pe, mcpe, pocket edition,"
    " console, xbox, playstation, on switch, mobile",
    "colour": "color, colour, colors, colours, colored, coloured, dye, stained glass, stained,"
    " red, blue, green, purple, pink, yellow, orange, black, rainbow",
    "mix": "mix, mixed, mixing, mix and match, combine, combination, combo, different, any,"
    " half and half, mixture, various, multiple types",
    "same": "same, all the same, all be the same, all have to be the same,"
    " all need to be the same, match, identical, all one, equal, equally",
    "kind": "material, metal, type, types, kind, kinds, ore, ores, mineral, minerals, valid,"
    " allowed, what blocks, which blocks, what block, which block, what material,"
    " what materials can, cheapest block, cheapest material, cheapest metal, easiest block",
    "better": "better, best, stronger, matter, matters, difference, diff, increase, increases,"
    " extend,"
    " improve, bigger, larger, higher, longer, further, farther, more, extra, benefit, advantage,"
    " faster, worth, worth it, widen, boost the range, advantages, benefits, quicker,"
    " upgrade the range",
    "fewer": "less blocks, fewer blocks, less of them, fewer of them, less layers, fewer layers",
    "instead": "instead, instead of, rather than",
    "matter": "matter which, matter what",
    "affect": "affect, affects, depend, depends",
    "hollow": "hollow, empty, air, leave out, a block is missing, one block is missing,"
    " 1 block is missing, one block missing, 1 block missing, missing a block, missing one block,"
    " missing 1 block, a missing block, one missing block, incomplete, skip the, skip some,"
    " break a block, breaks a block, remove a block, take a block out, take out a block,"
    " takes a block, take a block, steals a block, stole a block, took a block, mines a block,"
    " mine a block out, broke a block, hollow it out, hollow out the",
    "corners": "corner, corners",
    "filled": "solid, filled, filled in, fill, fill in",
    "inside": "inside, middle, center, centre, interior",
    "stack": "stack, stacks, stacking, stackable, add up, double up, stacked, double the range,"
    " doubles the range",
    "potion": "potion, potions, pots",
    "share": "share, shared, sharing, same pyramid, one pyramid, on one pyramid, 1 pyramid,"
    " single pyramid, same base, one base, next to each other, side by side, touching, combined,"
    " shares, connect, connected, adjacent",
    "several": "multiple, several, another, more than one, more than 1, multi, more beacons,"
    " max number of beacons, maximum number of beacons, limit on beacons, beacon limit",
    "two_effects": "2 different effects, two different effects, two effects, 2 effects,"
    " multiple effects, more than one effect, second effect",
    "how_many_effects": "how many effects, how many powers, how many buffs, per effect,"
    " for each effect",
    "pay": "pay, payment, paying, feed, put in, insert, slot, consume, consumes, consumed,"
    " sacrifice, offering, item, put an ingot in, put a diamond in, put an emerald in, put iron in",
    "activate": "activate, activating, activated, turn on, turn it on, now what, what now,"
    " what next, make it turn on, light it up, light up, switch on, switch it on",
    "upkeep": "fuel, refuel, refill, run out, runs out, expire, keep feeding, keep paying,"
    " use up, used up, recharge, upkeep, deplete, drain, wear out, decay, every time, eat",
    "forever": "forever, permanent, permanently, infinite, one time",
    "select": "select, choose, pick, menu, button, selecting, click, press",
    "primary": "primary, secondary, second power, level 2 effect, level 2 effects,"
    " level ii effect, level ii effects, tier 2 effect, level 2 power, level 2 powers,"
    " lvl 2 effect, lvl 2 effects, lvl ii effects, lvl 2 buffs, level 2 buffs,"
    " second level effects, level two effects",
    "alone": "alone, by itself, on its own",
    "duration": "how long, last, lasts, duration, wear off, leave, leaving, after, seconds,"
    " out of range, outside the range, outside of range, linger, keep the effect,"
    " keep the effects, time limit, effect time, effect timer",
    "farming": "how long til, how long till, how long until, how long to get, how long to farm,"
    " how long to afford, how many hours",
    "recipe": "craft, crafting, recipe, ingredients, star, stars, nether star, nether stars,"
    " wither, withers, kill, crafted, how do i get a beacon, how to get a beacon,"
    " how do you get a beacon, where do i get a beacon, where do i find a beacon,"
    " how do i make a beacon, how to make a beacon, how do you make a beacon, beacon itself,"
    " beacon block itself",
    "players": "friend, friends, player, players, other players, people, other people, others,"
    " everyone, everybody, teammates, enemies, enemy, multiplayer, team, mates, buddy, anybody",
    "mobs": "mob, mobs, hostile mobs, villager, villagers, pet, pets, dog, dogs, wolves, horse,"
    " horses, animals, golems, iron golems, zombies, creepers, monsters, spawns, spawning, cat,"
    " cats, cow, cows, allay, allays, skeletons, phantoms",
    "move": "move, moving, break, breaking, pick up, pick it up, pick it back up, back, reuse,"
    " relocate, take down, take it down, drop, drops, pickup, destroy, dismantle, remove",
    "lose": "lose, silk touch",
    "instamine": "instamine, instamining, instant mine, instant mining, instantly, insta break,"
    " insta, efficiency, efficiency 5, efficiency v, eff 5, eff v, pickaxe, diamond pickaxe,"
    " diamond pick, netherite pickaxe, netherite pick",
    "advice": "best effect, best effects, best buff, which effect should i, what effect should i,"
    " which effect is best, what should i pick, what should i choose",
    "light": "light level, how much light, give light, give off light, emit light",
    "meaning": "mean, how much faster, how strong, how much damage, good for, speed up, how fast,"
    " how many hearts",
    "in_beam": "stand in the beam, be in the beam, touch the beam, stand in it, stand on it,"
    " stand next to it",
    "later": "later, later on, afterwards, without breaking it, without rebuilding,"
    " without moving it, rebuild, rebuild it",
    "too": "too far, too big, too small, too much, too many, too little, too few, too high,"
    " too low, too deep, too close, too large, too wide",
    "negation": "dont want, dont need, dont have, dont care, do not want, do not need,"
    " not enough, what cant, what doesnt, no need, why build, why would, why should, why use,"
    " why do people",
    "split": "split, splitting, chipping in, chip in, pitching in, evenly, per person,"
    " per player, each person, each player, each of us",
    "slots": "slots, inventory slots, inventory space, how many shulkers, how many shulker boxes,"
    " how many chests, how many double chests, in shulkers, in a shulker, in one shulker,"
    " in a chest, in one chest, in a single chest, in my inventory",
    "change": "change, changing, switch, switching, swap, reset, reselect",
    "whole_server": "everyone on the server, everybody on the server, everyone in the world,"
    " whole server, entire server, server wide, all players on the server, global",
    "no_pyramid": "without a pyramid, without pyramid, no pyramid, without a base,"
    " without any blocks",
    "as_a_layer": "count as a layer, counts as a layer, count as a block,"
    " count as one of the layers, count as a level, count as part of, including the beacon,"
    " include the beacon",
    "what_if": "what happens if, what happens when, what happens",
    "levels_of": "how many levels of",
    "standing_on": "on the roof, on my roof, on a roof, on the ground, on the floor",
}

# What players hope for, but no beacon has.
CONDUIT_EFFECTS = "night vision, nightvision, water breathing, conduit power, underwater haste"
OTHER_EFFECTS = (
    "fire resistance, fire res, fire resist, invisibility, invis, slow falling, slow fall,"
    " saturation, absorption, luck, flight, flying, fly, health boost, dolphins grace, levitation"
)
NOT_BASE_BLOCKS = (
    "copper, lapis, lapis lazuli, redstone, coal, quartz, amethyst, glowstone,"
    " raw iron block, raw iron blocks, raw gold block, raw gold blocks, iron ore, gold ore"
)
