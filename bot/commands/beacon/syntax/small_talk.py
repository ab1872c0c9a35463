"""Words that may be skipped.

A word belongs here only if a question means the same without it. So there are no words of time
(`days`), price (`sell`), loss (`spent`) or choice (`unless`): a question with one is refused. The
few that matter only in some places, such as `each` and `top`, are checked in `meaning/`.
"""

_JOINING = (
    "i, im, ive, id, ill, we, weve, were, me, my, our, us, you, u, ur, your, it, its, itll, that,"
    " thats, this, these, those, them, they, theyre, their, there, theres, here, he, hes, she,"
    " his, her, him, itself, myself, one, ones, some, of, for, to, in, into, on, onto, at, as,"
    " by, from, with, w, n, if, when, then, than, be, been, being, am, was, has, have, had,"
    " having, got, gotten, about, abt, around, only, now, already, currently, total, in all,"
    " at all, altogether, overall, each, per, both, together, at once, at the same time,"
    " simultaneously, again, like, yet, out, off, out of, up, up to, own, ever, or not, or no,"
    " or what, or nah, as well, but i, but im, but only, but in, but with, but for, thats all,"
    " left after, left over after, after a, after building, after making, all i have, all i got,"
    " all i need, all i want, all of, all my, all the way, all blocks, all the blocks,"
    " every block, whole, entire, thing, stuff, something, anything, anywhere, everywhere, along,"
    " across, between, before, until, till, til, while, since, because, cuz, bc, assuming, way,"
    " including, within range, near, much, many, once, so far, each other, i need, we need, teh"
)
_CHAT = (
    "roughly, ish, approx, approximately, rough, exact, maybe, well, right, true, correct, yeah,"
    " yes, bruh, man, sorry, noob, new, guess, think, thinking, thought, wondering, curious,"
    " know, need to know, not sure, sure, someone, anyone, q, quick, dumb question,"
    " stupid question, yall, ngl, tbh, fr, haha, oh, alright, basically, literally, honestly,"
    " finally, remember, heard, read, say, says, said, told, tell, explain, my friend says,"
    " my friend said, friend says, actual, proper, real, decent, good, nice, huge, giant, mega,"
    " massive, little, tiny, old, main, ideally, absolute, bare, lets, let, pretty, very, super,"
    " completely, always, first time, atm, today, tonight, cheers, mate, broke, poor, lazy, easy,"
    " easiest, brother, sister, dad, mom, mum, son, daughter, kid, kids, cousin, wife, husband,"
    " gf, bf, girlfriend, boyfriend, roommate, neighbor, neighbour, guy, me and my friend,"
    " my friend and i, my friend has, my friend wants"
)
_DOING = (
    "want, wants, wanted, wanna, would like, care about, trying, tryna, try, going, gonna,"
    " planning, looking, able, possible, doable, get, gets, getting, give, gives, giving, gimme,"
    " provide, provides, grant, grants, offer, offers, receive, unlock, unlocks, unlocked,"
    " available, afford, make, makes, making, made, build, builds, building, built, construct,"
    " create, put, putting, place, placing, placed, set, set up, setting up, run, running, work,"
    " works, working, go, goes, add, adds, adding, added, upgrade, upgrading, upgraded, expand,"
    " expanding, finish, finishing, finished, complete, completed, done, doing, fit, fits, start,"
    " starting, power, powering, powered, bring, gather, collect, collected, grab, saved,"
    " saved up, save up, left, left over, leftover, remaining, lying around, spare, missing,"
    " short, mine, mining, mined, dig, digging, clear out, clearing, hollow out, hollowing out,"
    " excavate, flatten, terraforming, standing, stand, sitting, walk, afk, use, uses, using,"
    " show, list, look, looks, active, apply, applies, killed the wither, killed a wither,"
    " beat the wither, found, bought, smelt, smelted, grind, farming, farmed, calculate, calc,"
    " work out, support, supports, hold, handle, arrange, lay out, allow, allows, playing, play,"
    " draw, include, includes, come to, comes to, equal to, equals, compare, keep, i can do,"
    " i could do, gain, trading, stay, find, clearing out, digging out, supposed, decide, hoping,"
    " plan to, end up, come out to, mine out"
)
# What is built, and what a reply about it always tells.
_THE_BUILD = (
    "base, bases, setup, structure, layout, design, plan, blueprint, schematic, schem,"
    " litematica, pattern, diagram, guide, info, stats, details, big, large, wide, tall, height,"
    " width, length, row, rows, bottom, top, first, next, block, blocks, materials, mats,"
    " resources, items, supplies, amount, number, numbers, count, placement, positions, coords,"
    " coordinates, grid, cheap, small, at least, lowest, basic, simple, starter, single, normal,"
    " regular, standard, compact, efficient, most efficient, optimal, best way, best layout,"
    " best setup, best beacon, best placement, best spot, best place, options, many more, pic,"
    " picture, image, map, steps, step by step, layer by layer, breakdown, foundation, platform,"
    " arrangement, array, cluster, ground layer, base layer, lowest layer, second layer,"
    " middle layer, top layer, floor space, space, sinalizador, sinalizadores, faro"
)
# Where the beacon goes, and what for.
_PLACES = (
    "minecraft, mc, game, survival, hardcore, vanilla, smp, server, realm, world, java, edition,"
    " skyblock, singleplayer, beaconator, achievement, advancement, farm, farms, house, home,"
    " town, village, city, island, spawn, spawn area, perimeter, perim, quarry, hole, pit, room,"
    " strip mine, strip mining, branch mine, branch mining, diamond mining, mining area,"
    " mineshaft, project, megabase, mega base, underground base, iron farm, gold farm, raid farm,"
    " mob farm, slime farm, tree farm, creeper farm, witch farm, guardian farm, xp farm, wheat,"
    " crop, grinder, spawner, hall, trading hall, villager hall, storage, castle, plot, land,"
    " claim, zone, region, spot, location, site, arena, tunnel, road, path, highway, trench,"
    " bridge, railway, hub, nether hub, shop, district, shopping district, market, field, fields,"
    " garden, yard, fortress, monument, ocean monument, mansion, witch hut, swamp, desert, lake,"
    " warehouse, harbor, harbour, parkour, course, track, pvp, combat, fight, fights, fighting,"
    " wither fight, boss, raid, raids, inventory, early game, late game, mid game, endgame,"
    " slime perim, slime perimeter, strip"
)
# Typos that the reader would not mend.
_SLIPS = "hav, blocs, bloc, blok, bloks, mush, meny, ingets, ned, wana"
_ASIDES = (
    "dont care about effects, dont care about powers, dont care about buffs, whichever,"
    " with the beacon on top, exist, exists, plain, on the side, lvl 2 where possible,"
    " level 2 where possible"
)

SMALL_TALK = _JOINING, _CHAT, _ASIDES, _DOING, _THE_BUILD, _PLACES, _SLIPS
