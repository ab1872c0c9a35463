"""What abilities, items and natures do, and moves beside them."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from bot.commands.pokemon.questions.dex import Effects, Mentions, NatureList, Topic
from bot.commands.pokemon.replies.dex_evolutions import evolution_line
from bot.commands.pokemon.replies.dex_moves import move_effect, summary
from bot.commands.pokemon.replies.dex_page import Page, game_list
from bot.commands.pokemon.replies.dex_terms import stat_name, term, written
from bot.language import _
from bot.reply import Mistake, Reply, quoted
from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.pokedex import Move, Species, dex
from solvers.pokemon.reference.descriptions import Subject, mentioning
from solvers.pokemon.reference.editions import WITHOUT_ABILITIES
from solvers.pokemon.reference.evolutions import evolutions_in
from solvers.pokemon.reference.sets import FIRST_GENS
from solvers.pokemon.terms import NATURES, Stat

_MOST_DESCRIBED, _MOST_BUTTONS = 14, 3


def trait_effect(name: str, era: int) -> str:
    """An ability or an item, and what it does."""
    return f"**{name}**: {_told(name, era)}"


def _told(subject: Move | str, era: int) -> str:
    if isinstance(subject, Move):
        return f"{summary(subject, era)}. {move_effect(subject, era)}"
    return written("items" if subject in dex().items else "abilities", subject, era)


def nature_effect(name: str, holder: Species | None, era: int) -> str:
    up, down = NATURES[name]
    if up is None or down is None:
        return _("It changes no stat.")
    effect = _("+10% {up}, -10% {down}.").format(up=stat_name(up), down=stat_name(down))
    base = holder.facts(max(era, holder.since)).base_stats if holder else None
    if not (holder and base) or base.atk == base.spa:
        return effect
    worse, better = sorted((Stat.ATK, Stat.SPA), key=base.__getitem__)
    verdict = {
        better: _("That lowers {name}'s better attacking stat: base {better}, against {worse}."),
        worse: _("That lowers {name}'s weaker attacking stat: base {worse}, against {better}."),
    }.get(down, _("{name} has base {better} and {worse}, and it lowers neither."))
    high, low = (f"{base[it]} {stat_name(it)}" for it in (better, worse))
    return f"{effect} {verdict.format(name=holder.name, better=high, worse=low)}"


def effects(asked: Effects) -> Reply:
    page = Page(asked.edition)
    entries = list(_entries(asked, page))
    if len(entries) == 1:
        caption, page.lines = "**{}** ({})".format(*entries[0]), [entries[0][2]]
    else:
        caption = ", ".join(name for name, _kind, _text in entries)
        page.lines = ["**{}** ({}): {}".format(*entry) for entry in entries]
    if asked.in_each_gen:
        page.lines = list(_in_each_gen(asked)) or page.lines
    del page.buttons[_MOST_BUTTONS:]
    return page.reply(caption)


def _entries(asked: Effects, page: Page) -> Iterator[tuple[str, str, str]]:
    """Each one's name, its kind and what it does."""
    for name in asked.abilities:
        if page.edition in WITHOUT_ABILITIES:
            raise Mistake(_("{game} has no abilities.").format(game=page.game))
        if name not in dex().abilities:  # the lack of one has a name too
            raise Mistake(_("I don't know an ability called {text}.").format(text=quoted(name)))
        page.require(name, dex().abilities[name])
        page.offer(_("Who has {ability}").format(ability=name), f"who has {name}")
        yield name, _("ability"), _told(name, page.era)
    for name in asked.items:
        page.require(name, dex().items[name])
        steps = (step for step in evolutions_in(page.edition) if step.item == name)
        evolves = (evolution_line(step, page) for step in steps)
        yield name, _("item"), "\n".join([_told(name, page.era), *evolves])
    for move in asked.moves:
        page.require(move.name, move.since)
        page.offer(move.name, move.name)
        yield move.name, summary(move, page.era), move_effect(move, page.era)
    for name in asked.natures:
        page.require(name, FIRST_GENS["nature"])
        yield name, _("nature"), nature_effect(name, asked.holder, page.era)


def _in_each_gen(asked: Effects) -> Iterator[str]:
    arrivals = {**dex().abilities, **dex().items}
    subjects: list[Move | str] = [*asked.moves, *asked.abilities, *asked.items]
    for each in subjects:
        name, since = (each.name, each.since) if isinstance(each, Move) else (each, arrivals[each])
        texts = {gen: _told(each, gen) for gen in range(since, LATEST_GEN + 1)}
        for text, gens in groupby(texts, texts.get):
            yield f"**{name}** · {game_list(gens)}: {text}"


def mentions(asked: Mentions) -> Reply:
    page, are_items = Page(asked.edition), asked.topic is Topic.ITEM
    subject: Subject = "items" if are_items else "abilities"
    listed = _(" and ").join(map(term, asked.words))
    if not (names := mentioning(subject, asked.words, page.era)):
        raise Mistake(_("None of my descriptions mentions {word}.").format(word=listed))
    caption = _("{list} that have to do with **{word}**").format(
        list=_("Items") if are_items else _("Abilities"), word=listed
    )
    alike = defaultdict(list)
    for name in names:
        alike[written(subject, name, page.era)].append(name)
    if len(alike) > _MOST_DESCRIBED:
        return page.reply(caption, ", ".join(names))
    page.lines = [f"**{', '.join(each)}**: {text}" for text, each in alike.items()]
    return page.reply(caption)


def nature_list(asked: NatureList) -> Reply:
    fitting = {
        name: f"{name:<8}+{up.label} -{down.label}" if up and down else f"{name:<8}{_('neutral')}"
        for name, (up, down) in sorted(NATURES.items(), key=lambda pair: pair[1].up or len(NATURES))
        if asked.raised in (None, up) and asked.lowered in (None, down)
    }
    if not fitting:
        raise Mistake(_("No nature does that. Each raises one stat and lowers another, never HP."))
    caption = f"**{', '.join(fitting)}**" if len(fitting) < len(NATURES) else _("The natures")
    note = _("Each change is 10% of the stat.")
    return Reply(caption, ["\n".join(fitting.values())], notes=[note])
