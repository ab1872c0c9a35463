"""The Pokémon or moves that a search finds."""

from collections.abc import Mapping

from bot.commands.pokemon.questions.dex import MoveSearch, SpeciesSearch, groups_of, tests_of
from bot.commands.pokemon.replies import dex_terms as words
from bot.commands.pokemon.replies.dex_learning import page_for
from bot.commands.pokemon.replies.dex_page import Page
from bot.commands.pokemon.replies.headings import yes_or_no
from bot.language import _, ngettext
from bot.reply import Attachment, Mistake, Reply, without_bold
from solvers.pokemon.chart import LATEST_GEN, Type
from solvers.pokemon.pokedex import Species, dex
from solvers.pokemon.reference import move_search, species_search
from solvers.pokemon.reference.editions import NATIONAL
from solvers.pokemon.reference.filters import MATCHUPS, Measure, Order, Test
from solvers.pokemon.reference.species_details import FORM_GROUPS, Group
from solvers.pokemon.reference.species_search import find_species

_MOST_LISTED, _MOST_RANKED, _MOST_ELSEWHERE = 40, 5, 6
_OF_EVERY_GAME = {
    Test.GROUP, Test.REGION, Test.HAS_FORM, Test.EVOLVES_BY, Test.EVOLVES_FROM, Test.GENDER,
}  # fmt: skip
_OF_ONE_GAME = {Test.TIER, Test.BANNED_FROM, Test.LEARNS, Test.LEARNS_KIND}


def species_found(asked: SpeciesSearch) -> Reply:
    filters, page = [each for group in asked.filters for each in group], Page(asked.edition)
    tests, order = tests_of(asked.filters), asked.order
    for kind in (each.value for each in filters if isinstance(each.value, Type)):
        page.require(_(kind), kind.since)
        if kind is Type.STELLAR:
            raise Mistake(_("Stellar is only a Tera type."))
    # Nobody who asks for the starters, or the heaviest of all, means only those of one game.
    is_a_group = any(each.test in _OF_EVERY_GAME and not each.denied for each in filters)
    if not asked.edition and (not tests or (is_a_group and not tests & _OF_ONE_GAME)):
        page.edition = NATIONAL
    found = _as_meant(asked, find_species(asked.filters, page.edition, order))
    # A tier, or a way to learn a move, belongs to one game.
    has_a_way = any(each.test is Test.LEARNS and each.value[1] for each in filters)
    is_bound = asked.edition or has_a_way or tests & {Test.TIER, Test.BANNED_FROM}
    if not is_bound and page.edition != NATIONAL:
        everyone = find_species(asked.filters, NATIONAL, order)
        if everyone and not found:
            found, page.edition = everyone, NATIONAL
        elif order and everyone and found[0] in everyone:
            _name_the_absent(everyone[: everyone.index(found[0])], page, are_ahead=True)
        else:
            _name_the_absent(everyone, page, are_ahead=bool(order))
    if not order and len(found) > _MOST_LISTED:
        bounds = (each.value for each in filters if each.test is Test.BOUND)
        orders = (Order(bound.measure, bound.comparison not in "<≤") for bound in bounds)
        order = next(orders, Order(Measure.TOTAL))
    page.notes += words.bulk_note(order)
    if tests & MATCHUPS:
        page.notes.append(_("By type alone, without abilities. An immunity resists."))
    figures = {
        it.name: order and species_search.measured(it, order.measure, page.edition) for it in found
    }
    return _listed(asked, _("{count} Pokémon").format(count=len(found)), figures, order, page)


def _name_the_absent(everyone: list[Species], page: Page, *, are_ahead: bool) -> None:
    absent = [each.name for each in everyone if not each.is_in(LATEST_GEN)]
    is_long = len(absent) > _MOST_ELSEWHERE
    if is_long and not are_ahead:
        note = _("Add `all games` for the {count} more that are not in those games.")
        page.notes.append(note.format(count=len(absent)))
    elif absent:
        line = _("Not in those games: {names}.")
        line = _("Ahead, but not in those games: {names}.") if are_ahead else line
        names = ", ".join(absent[:_MOST_ELSEWHERE])
        page.lines.append(line.format(names=f"{names}…" if is_long else names))


def _as_meant(asked: SpeciesSearch, found: list[Species]) -> list[Species]:
    """Kalos's legendaries are not the Megas of older ones, and the starters are first stages."""
    tests, groups = tests_of(asked.filters), groups_of(asked.filters)
    if Test.INTRODUCED in tests and (groups or asked.order) and groups.isdisjoint(FORM_GROUPS):
        found = [it for it in found if it.since == dex().species[it.base].since]
    is_plain = not asked.order and tests <= {Test.GROUP, Test.INTRODUCED, Test.TYPE}
    first_stages = [it for it in found if not it.stage]
    return first_stages if is_plain and groups == {Group.STARTER} and first_stages else found


def moves_found(asked: MoveSearch) -> Reply:
    learners = [
        it.value[0] for group in asked.filters for it in group if it.test is Test.LEARNED_BY
    ]
    is_of_one_list = learners and asked.edition != NATIONAL
    page = page_for(learners[0], asked.edition) if is_of_one_list else Page(asked.edition)
    found = move_search.find_moves(asked.filters, page.edition, asked.order)
    order = asked.order or (Order(Measure.POWER) if len(found) > _MOST_LISTED else None)
    figures = {it.name: order and move_search.measured(it, order.measure, page.era) for it in found}
    count = ngettext("{count} move", "{count} moves", len(found)).format(count=len(found))
    reply = _listed(asked, count, figures, order, page)
    reply.caption = yes_or_no(bool(found) if asked.is_claim else None, reply.caption)
    return reply


def _listed(
    asked: SpeciesSearch | MoveSearch,
    count: str,
    found: Mapping[str, float | None],
    order: Order | None,
    page: Page,
) -> Reply:
    """`found` has every name, with its figure for the order."""
    figures = {name: figure or 0 for name, figure in found.items()}
    names = sorted(figures, key=figures.__getitem__, reverse=bool(order and order.highest_first))
    shown = names[: min(asked.top or _MOST_LISTED, _MOST_LISTED)]
    heading = ": ".join(filter(None, [f"**{count}**", words.filter_words(asked.filters)]))
    reply = page.untitled(f"{heading} · {page.game}", ", ".join(shown))
    if order and shown:
        way = _("Highest {measure}") if order.highest_first else _("Lowest {measure}")
        way = way.format(measure=words.term(order.measure))
        ranked = [f"{it} {words.figure(order.measure, figures[it])}" for it in shown]
        reply.lines = [f"{way}: {', '.join(ranked[: asked.top or _MOST_RANKED])}.", *page.lines]
        if asked.order:
            best = figures[shown[0]]
            leaders = [it for it in shown if figures[it] == best][:_MOST_RANKED]
            first = f"**{', '.join(leaders)}** ({words.figure(order.measure, best)})"
            caption = _("{way}: {first}, of {all}")
            reply.caption = caption.format(way=way, first=first, all=without_bold(reply.caption))
    if len(names) > len(shown) and not asked.top:
        note = _("The first {count} are shown. The file has them all.").format(count=len(shown))
        reply.notes = [note, *page.notes]
        reply.attachments = [Attachment("search.txt", "\n".join(names).encode())]
    return reply
