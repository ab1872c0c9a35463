// Writes solvers/pokemon/data/dex.json from @pkmn/dex. docs/data.md says how to run it.
const fs = require("node:fs");
const path = require("node:path");
const { Dex, toID } = require("@pkmn/dex");

const OUTPUT = path.join(__dirname, "..", "solvers", "pokemon", "data", "dex.json");
const GENERATIONS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const MOVE_FLAGS = ["bullet", "contact", "sound", "wind"];

// Fan-made entries and film props are marked CAP or have a number below 1.
const official = (entry) => entry.exists && entry.isNonstandard !== "CAP" && entry.num >= 1;
const officialItem = (item) => item.exists && item.isNonstandard !== "CAP" && item.gen >= 1;
const officialMove = (move) => official(move) && !move.name.startsWith("Hidden Power ");

// [generation, ...facts] for the entry's first generation and each one in which they changed.
function eras(first, factsIn) {
  const all = GENERATIONS.filter((gen) => gen >= first).map((gen) => [gen, ...factsIn(gen)]);
  const facts = (era) => JSON.stringify(era.slice(1));
  return all.filter((era, i) => i === 0 || facts(era) !== facts(all[i - 1]));
}

function abilitiesIn(gen, name) {
  const slots = Object.entries(Dex.forGen(gen).species.get(name).abilities);
  const existed = ([slot, ability]) =>
    ability && Dex.abilities.get(ability).gen <= gen && gen >= (slot === "H" ? 5 : 3);
  return [...new Set(slots.filter(existed).map(([, ability]) => ability))];
}

function isFinalAndUsable(gen, name) {
  const { species } = Dex.forGen(gen);
  const usable = (other) => !species.get(other).isNonstandard;
  const evolves = (other) => (species.get(other).evos ?? []).some(usable);
  // Pikachu in a cap cannot evolve, yet nobody calls it fully evolved.
  return usable(name) && !evolves(name) && !evolves(species.get(name).baseSpecies);
}

function speciesRow(species) {
  const { name } = species;
  const terastallized = /-Tera$|^Terapagos-Stellar$/.test(name);
  return [
    name,
    species.baseSpecies === name ? null : species.baseSpecies,
    terastallized ? (species.requiredTeraType ?? species.forceTeraType) : null,
    GENERATIONS.filter((gen) => gen >= species.gen && isFinalAndUsable(gen, name)).join(""),
    eras(species.gen, (gen) => [Dex.forGen(gen).species.get(name).types, abilitiesIn(gen, name)]),
  ];
}

function moveFacts(gen, name) {
  const move = Dex.forGen(gen).moves.get(name);
  const flags = MOVE_FLAGS.filter((flag) => move.flags[flag]);
  if (move.priority > 0) flags.push("priority");
  if (move.isZ) flags.push("z-move");
  if (move.ohko) flags.push("one-hit");
  if (move.ignoreAbility) flags.push("ignores-ability");
  // Old Bide and Curse have no type; the rules, not the data, say which moves are typeless.
  const type = move.type === "???" ? Dex.moves.get(name).type : move.type;
  return [type, move.category === "Status" ? ["status"] : flags];
}

function aliasesOf(rows) {
  const names = new Map(rows.map(([name]) => [toID(name), name]));
  const aliases = new Map();
  for (const [alias, target] of Object.entries(Dex.data.Aliases)) {
    const name = names.get(toID(target));
    // Showdown takes "Mega Charizard" to mean Y; we would rather ask.
    const guessesXOrY = /-Mega-[XY]$/.test(name) && alias === toID(`mega${name.split("-")[0]}`);
    if (name && !guessesXOrY) aliases.set(name, [...(aliases.get(name) ?? []), alias]);
  }
  return [...aliases];
}

const listed = Dex.species.all().filter(official);
const cosmetic = listed.flatMap((species) => species.cosmeticFormes ?? []);
const speciesNames = new Set([...listed.map(({ name }) => name), ...cosmetic]);
const tables = {
  species: [...speciesNames].map((name) => speciesRow(Dex.species.get(name))),
  moves: Dex.moves.all().filter(officialMove)
    .map(({ name, gen }) => [name, eras(gen, (g) => moveFacts(g, name))]),
  abilities: Dex.abilities.all().filter(official).map(({ name, gen }) => [name, gen]),
  items: Dex.items.all().filter(officialItem).map(({ name, gen }) => [name, gen]),
};
tables.aliases = aliasesOf(Object.values(tables).flat());

// A row a line, so that a refresh gives a readable diff.
const section = ([key, rows]) => `"${key}":[\n${rows.map((r) => JSON.stringify(r)).join(",\n")}\n]`;
const json = `{\n${Object.entries(tables).map(section).join(",\n")}\n}\n`;
// The source spells Flabébé with combining accents.
fs.writeFileSync(OUTPUT, json.normalize("NFC"));
for (const [key, rows] of Object.entries(tables)) console.log(`${rows.length} ${key}`);
