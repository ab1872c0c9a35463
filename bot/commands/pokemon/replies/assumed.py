"""What a reply says of the things that nobody typed, and that were assumed."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace

from bot.commands.pokemon.assume.battle import Battle, Battler
from bot.commands.pokemon.questions.battle import Side
from bot.commands.pokemon.replies.headings import name_of
from bot.commands.pokemon.replies.remarks import sentence
from bot.language import N_, _
from solvers.pokemon.calculator.entry import EntryEvent
from solvers.pokemon.calculator.implied import what_shields
from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.core.model import Field, Pokemon
from solvers.pokemon.core.reasons import Reason
from solvers.pokemon.core.stat_formulas import level_of
from solvers.pokemon.pokedex import Move
from solvers.pokemon.reference.learnsets import can_learn
from solvers.pokemon.terms import Rules, Stat

STANDS_FOR_ITS_KIND = N_("{move} stands for any move of that kind.")
_GUESSED_RULES = {
    Rules.CHAMPIONS: N_("Those EVs are stat points, so this is by Champions' rules."),
    Rules.GO: N_("A raid with no stars or Tera type is taken to be Pokémon GO's."),
}


def other_training(battle: Battle) -> str:
    """What could turn a Yes or No that rests on assumed stats."""
    return _("IVs can change that") if battle.is_story else _("EVs can change that")


def on_a_raid(boss: Side, field: Field) -> Iterator[str]:
    if boss.raid and not boss.tera and field.gen == LATEST_GEN and field.rules is not Rules.GO:
        yield _("**A Tera raid's boss has only its Tera type.** Add that, as in `tera fire`.")


def on_a_matchup(
    battle: Battle, battlers: Sequence[Battler], reasons: Container[str | None]
) -> list[str]:
    """The notes of a reply that needs no stats. The last of the battlers is a defender."""
    notes = [*on_the_game(battle), *on_forms(battlers), *on_abilities(battle, battlers, reasons)]
    if not battlers[-1].pokemon.typing(battle.field.gen):
        notes.append(_("On a Pokémon whose types make no difference."))
    return notes


def on_the_game(battle: Battle) -> Iterator[str]:
    if battle.guessed_rules:
        yield _(_GUESSED_RULES[battle.guessed_rules])
    if not battle.setting.game.has_abilities:
        yield _("That game has no abilities. Its own way of dealing damage is not modelled.")


def on_forms(battlers: Iterable[Battler]) -> Iterator[str]:
    """Where a Pokémon is in another form in battle than the one that was typed."""
    for typed, actual, _ability, _evs in battlers:
        if typed.species and actual.species and typed.species is not actual.species:
            note = _("In battle, {species} is {form}.")
            if typed.item and typed.item == actual.species.item and not typed.tera:
                note = _("With {item}, {species} is {form}.")
            yield note.format(item=typed.item, species=typed.species.name, form=actual.species.name)


def on_abilities(
    battle: Battle, battlers: Iterable[Battler], reasons: Container[str | None]
) -> Iterator[str]:
    """For an ability that nobody typed, if the answer turns on it."""
    for side, pokemon, _assumed, _evs in battlers:
        ability = pokemon.known_ability(battle.field)
        if pokemon.species and ability and ability in reasons and battle.abilities(side):
            if len(pokemon.species.abilities(battle.field.gen)) == 1:
                note = _("{ability} is the only ability that {species} can have.")
            elif battle.has_no_usual_ability(side) or side.lacks:
                note = _("{species} is taken to have {ability}.")
            else:
                note = _("{ability} is the usual ability of {species}.")
            yield note.format(ability=ability, species=pokemon.species.name)


def on_sets(battle: Battle, battlers: Sequence[Battler], field: Field) -> Iterator[str]:
    """Lists the level, abilities, items and EVs that were filled in."""
    things = []
    unlevelled = [
        each.pokemon for each in battlers if not (each.side.level or battle.setting.level)
    ]
    if unlevelled:
        things.append(_("level {level}").format(level=level_of(unlevelled[0], field)))
    if battle.is_story and not battle.setting.is_calculators:
        best = _("perfect IVs and no EVs, for the stats that were not typed")
        things.append(best if field.gen > 2 else _("the best stats, where none were typed"))
    for each in battlers:
        if own := ", ".join(_filled_in(each, field, battle)):
            things.append(_("{thing} for {name}").format(thing=own, name=name_of(each.pokemon)))
    yield from _listed(things)
    for side, pokemon, _ability, _evs in battlers if battle.is_story else ():
        for typed in side.investments:
            is_evs = typed.evs in (None, 0, 4, 248, 252) or typed.says_evs or typed.nature
            if typed.stat is not None and pokemon.evs[typed.stat] and not is_evs:
                note = _("At its level {name} can't have {number} {stat}, so that is taken as EVs.")
                yield note.format(name=name_of(pokemon), number=typed.evs, stat=typed.stat.label)


def _filled_in(battler: Battler, field: Field, battle: Battle) -> Iterator[str]:
    side, pokemon, _ability, evs_in = battler
    if field.gen > 2 and not (side.ability or side.listed_ability):
        yield pokemon.known_ability(field) or _("no ability")
    if pokemon.item and not side.item:
        yield pokemon.item
    if evs_in:
        yield f"{field.most_evs} {evs_in.label}"
    elif battle.lacks_evs(side):
        yield _("no EVs")


def on_teams(battle: Battle, battlers: Sequence[Battler]) -> list[str]:
    """As `on_sets`, for more Pokémon than can be gone through one by one."""
    named = [each for each in battlers if each.side.species and battle.field.rules is not Rules.GO]
    things = []
    if battle.level and not all(each.side.level for each in named):
        things.append(_("level {level} for those with none").format(level=battle.level))
    if abilities := [f"{each.ability} ({name_of(each.pokemon)})" for each in named if each.ability]:
        things.append(", ".join(dict.fromkeys(abilities)))
    if any(battle.lacks_evs(each.side) for each in named):
        evs = _("unless EVs were typed, {most} in Speed and each move's stat")
        things.append(evs.format(most=battle.field.most_evs))
    if named and battle.field.gen > 2:
        things.append(_("what happens on entry"))
    return _listed(things)


def _listed(things: list[str]) -> list[str]:
    listed = "; ".join(dict.fromkeys(things))
    return [_("Assumed: {things}.").format(things=listed)] if things else []


def on_set_up(battlers: Iterable[Battler], field: Field) -> Iterator[str]:
    """For a foe's move that is said to have been used on it, and that would do nothing."""
    for side, pokemon, _ability, _evs in battlers:
        for use in dict.fromkeys(side.set_up):
            yield from map(sentence, what_shields(replace(pokemon, status=side.status), use, field))


def on_entry(
    events: Iterable[EntryEvent], pokemon: Sequence[Pokemon], counted: Sequence[Container[Stat]]
) -> list[str]:
    """What has happened as they came in, to the field or to the stats that count for each."""
    said = []
    for who, remark, stat in events:
        if stat is None or stat in counted[who]:
            line = "{event}" if remark.kind is Reason.SETS else _("{name}: {event}")
            said.append(line.format(name=name_of(pokemon[who]), event=sentence(remark)))
    return [_("On entry: {events}").format(events=" ".join(dict.fromkeys(said)))] if said else []


def on_learning(pokemon: Iterable[Pokemon], field: Field) -> Iterator[str]:
    line = _("{name} can't learn {moves} in generation {gen}.")
    if field.rules is Rules.CHAMPIONS:
        line = _("{name} can't learn {moves} in Champions.")
    for each in pokemon:
        moves = dict.fromkeys(use.source for use in each.moves if isinstance(use.source, Move))
        arrived, species = [m for m in moves if m.since <= field.gen], each.species
        unknown = [m.name for m in arrived if species and can_learn(species, m, field.era) is False]
        if unknown:
            yield line.format(name=name_of(each), moves=", ".join(unknown), gen=field.gen)
