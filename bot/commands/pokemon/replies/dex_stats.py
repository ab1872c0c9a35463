"""A Pokémon's stats: at a level, with training, and beside another's."""

from bot.commands.pokemon.questions.dex import StatComparison, TrainedStats
from bot.commands.pokemon.replies import dex_terms as words
from bot.commands.pokemon.replies.dex_page import Page
from bot.commands.pokemon.replies.faults import explains_the_impossible
from bot.commands.pokemon.replies.headings import capitalised, headed
from bot.commands.pokemon.replies.terms import typing
from bot.language import _
from bot.reply import Mistake, Reply
from solvers.pokemon.core.model import PERFECT_IVS, ZEROS, Field, Pokemon
from solvers.pokemon.core.stat_formulas import level_of, possible_values, stats
from solvers.pokemon.pokedex import CHAMPIONS, Species
from solvers.pokemon.reference.editions import WITHOUT_ABILITIES
from solvers.pokemon.reference.filters import BASE_STATS, Measure
from solvers.pokemon.reference.species_details import ability_slots
from solvers.pokemon.reference.species_search import measured
from solvers.pokemon.terms import NATURES, Nature, Rules, Stat


def stat_rows(gen: int) -> dict[str, Measure]:
    """By their labels. Generation 1 has one Special stat."""
    rows = {stat.label: measure for stat, measure in zip(Stat, BASE_STATS, strict=False)}
    if gen > 1:
        return rows
    return {("Spc" if name == "SpA" else name): it for name, it in rows.items() if name != "SpD"}


def measure_name(measure: Measure) -> str:
    name = words.term(measure)
    is_a_stat = measure in (*BASE_STATS, Measure.TOTAL)
    return capitalised(_("Base {stat}").format(stat=name) if is_a_stat else name)


def _field(page: Page, level: int | None) -> Field:
    is_champions = page.edition == CHAMPIONS
    if page.edition in WITHOUT_ABILITIES or (is_champions and level not in (None, 50)):
        raise Mistake(_("I can't work out stats at that level in that game."))
    return Field(page.gen, Rules.CHAMPIONS if is_champions else Rules.STANDARD)


def stat_ranges(species: Species, level: int, page: Page) -> dict[Measure, str]:
    pokemon, field = Pokemon(species, level=level), _field(page, level)
    values = (possible_values(pokemon, stat, field) for stat in Stat)
    return {it: f"{own[0]:>3} - {own[-1]}" for it, own in zip(BASE_STATS, values, strict=False)}


def stat_table(everyone: tuple[Species, ...], page: Page, width: int) -> dict[Measure, str]:
    """The lines of a block, with a column for each."""
    return {
        measure: name.ljust(6)
        + "".join(f"{measured(each, measure, page.edition):>{width}}" for each in everyone)
        for name, measure in {**stat_rows(page.gen), _("Total"): Measure.TOTAL}.items()
    }


@explains_the_impossible
def trained_stats(asked: TrainedStats) -> Reply:
    """With no level, it is given for both of those that battles use."""
    page = Page(asked.edition)
    field, nature = _field(page, asked.level), NATURES.get(asked.nature or "", Nature())
    evs, ivs = asked.evs or 0, PERFECT_IVS.hp if asked.ivs is None else asked.ivs
    parts = []
    for level in [asked.level] if asked.level or page.edition == CHAMPIONS else (100, 50):
        figures = []
        for stat in asked.stats:
            effort, genes = ZEROS.with_(stat, evs), PERFECT_IVS.with_(stat, ivs)
            pokemon = Pokemon(asked.species, level=level, nature=nature, evs=effort, ivs=genes)
            figures.append(f"**{stats(pokemon, field)[stat]} {words.stat_name(stat)}**")
        part = _("{stats} at level {level}")
        parts.append(part.format(stats=", ".join(figures), level=level_of(pokemon, field)))
    line = _("With {evs} EVs, {ivs} IVs and this nature: {nature}.")
    page.lines.append(line.format(evs=evs, ivs=ivs, nature=asked.nature or _("neutral")))
    return page.reply(f"{asked.species.name}: {'; '.join(parts)}")


def stat_comparison(asked: StatComparison) -> Reply:
    everyone, order, page = asked.species, asked.order, Page(asked.edition, *asked.species)
    width = min(10, 24 // len(everyone))
    head = " " * 6 + "".join(f"{each.name[: width - 1]:>{width}}" for each in everyone)
    block = "\n".join([head, *stat_table(everyone, page, width).values()])
    for each in everyone:
        traits = [typing(each.types(page.gen)), *ability_slots(each, page.edition).values()]
        page.lines.append(headed(each.name, traits))
    if not order:
        names = ", ".join(f"**{each.name}**" for each in everyone)
        return page.reply(_("Base stats of {names}").format(names=names), block)
    page.notes += words.bulk_note(order)
    values = {each: measured(each, order.measure, page.edition) for each in everyone}
    ranked = sorted(everyone, key=values.__getitem__, reverse=order.highest_first)
    listed = ", ".join(f"{it.name} {words.figure(order.measure, values[it])}" for it in ranked)
    leader = None if values[ranked[0]] == values[ranked[1]] else ranked[0]
    caption = (
        f"**{leader.name if leader else _('A tie')}** · {measure_name(order.measure)}: {listed}"
    )
    return page.reply(caption, block, verdict=leader is everyone[0] if asked.is_claim else None)
