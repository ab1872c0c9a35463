"""A Pokémon's entry, and whether a game has it."""

from collections import defaultdict
from collections.abc import Iterator

from bot.commands.pokemon.names import games
from bot.commands.pokemon.questions import dex as questions
from bot.commands.pokemon.questions.dex import Availability, Lookalikes, SpeciesEntry, Topic
from bot.commands.pokemon.replies import dex_stats
from bot.commands.pokemon.replies import dex_terms as words
from bot.commands.pokemon.replies.dex_effects import trait_effect
from bot.commands.pokemon.replies.dex_evolutions import breeding_line
from bot.commands.pokemon.replies.dex_page import Page, game_list
from bot.commands.pokemon.replies.headings import headed, yes_or_no
from bot.commands.pokemon.replies.terms import typing
from bot.language import N_, _
from bot.reply import Mistake, Reply
from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.pokedex import CHAMPIONS, Form, Species
from solvers.pokemon.reference import species_details as details
from solvers.pokemon.reference.editions import NATIONAL, editions_with
from solvers.pokemon.reference.evolutions import family
from solvers.pokemon.reference.filters import Measure, Test
from solvers.pokemon.reference.move_search import editions_with_move
from solvers.pokemon.reference.species_search import measured, passes

_MOST_FORMS, _POUNDS_A_KILO, _METRES_AN_INCH = 5, 2.20462, 0.0254
_ALWAYS = (Topic.ABILITY, Measure.WEIGHT, Topic.EVOLUTION, Topic.EGG_GROUP, Topic.TIER)
_LABELS = {
    Topic.ABILITY: N_("Abilities"),
    Topic.HIDDEN_ABILITY: N_("Hidden ability"),
    Topic.NUMBER: N_("National Pokédex"),
    Topic.TIER: N_("Smogon tier"),
    Topic.EGG_GROUP: N_("Egg groups"),
    Topic.GENDER: N_("Gender"),
    Topic.GENERATION: N_("Introduced"),
    Topic.FORMS: N_("Other forms"),
    Topic.GROUPS: N_("Counts as"),
    Topic.HISTORY: N_("Changes"),
    Topic.GAMES: N_("It can be used in"),
}


def _label(topic: Topic | Measure) -> str:
    if isinstance(topic, Measure):
        return dex_stats.measure_name(topic)
    return _(_LABELS.get(topic, N_("Evolution")))


def _value(topic: Topic | Measure, species: Species, page: Page) -> str:
    """Nothing if it has none."""
    edition, gen = page.edition, page.gen
    own, slots = details.details(species), details.ability_slots(species, edition)
    match topic:
        case Measure.WEIGHT:
            kilos = measured(species, Measure.WEIGHT, edition)
            return f"{kilos:g} kg ({kilos * _POUNDS_A_KILO:.1f} lb)"
        case Measure.HEIGHT:
            feet, inches = divmod(round(own.metres / _METRES_AN_INCH), 12)
            return f"{own.metres:g} m ({feet} ft {inches} in)"
        case Measure():
            return words.figure(topic, measured(species, topic, edition))
        case Topic.ABILITY:
            hidden = _("{ability} (hidden)").format(ability=slots.get("H"))
            return ", ".join(hidden if slot == "H" else name for slot, name in slots.items())
        case Topic.HIDDEN_ABILITY:
            return slots.get("H", "")
        case Topic.NUMBER:
            return f"#{own.number}"
        case Topic.TIER:
            tiers = details.tiers(species, LATEST_GEN if edition == NATIONAL else edition)
            return ", ".join(filter(None, tiers or ()))
        case Topic.EGG_GROUP:
            return ", ".join(details.egg_groups(species, gen))
        case Topic.GENDER:
            if species.gender or own.female_share is None:
                return _(words.GENDERS[species.gender or "N"])
            male, female = (f"{100 * it:g}" for it in (1 - own.female_share, own.female_share))
            return _("{male}% male, {female}% female").format(male=male, female=female)
        case Topic.GENERATION:
            since = _("generation {gen}").format(gen=species.since)
            first = next(title.name for title in games.TITLES if title.gen == species.since)
            home = f"{since} ({games.REGIONS[species.since - 1]}: {first})"
            return home if species.is_in(species.since) else since
        case Topic.FORMS:
            return ", ".join(
                it.name
                if it.types(gen) == species.types(gen)
                else f"{it.name} ({typing(it.types(gen))})"
                for it in details.other_forms(species, edition)
            )
        case Topic.GROUPS:
            groups = (words.term(it) for it in details.Group if details.is_in_group(species, it))
            return ", ".join(groups) or _("an ordinary Pokémon")
        case Topic.HISTORY:
            return "; ".join(_changes(species))
        case Topic.GAMES:
            return game_list(editions_with(species))
    stages = defaultdict[int, dict[str, None]](dict)
    for each in (it for step in family(species, edition) for it in (step.species, step.into)):
        stages[each.stage][each.name] = None
    return " → ".join(" / ".join(names) for names in stages.values())


def _facts(species: Species, page: Page, *topics: Topic | Measure) -> list[str]:
    values = {topic: _value(topic, species, page) for topic in topics}
    return [f"{_label(topic)}: {value}." for topic, value in values.items() if value]


def _changes(species: Species) -> Iterator[str]:
    for gen in range(species.since + 1, LATEST_GEN + 1):
        rows = [("", typing(species.types(gen - 1)), typing(species.types(gen)))]
        if gen > 2:  # generation 2 only split the Special stat
            for name, stat in dex_stats.stat_rows(gen).items():
                was, became = (str(measured(species, stat, it)) for it in (gen - 1, gen))
                rows.append((f"{name} ", was, became))
        old, new = species.facts(gen - 1).slots, species.facts(gen).slots
        rows += [("", was, new.get(slot, was)) for slot, was in old.items()]
        if changed := [f"{name}{was} → {became}" for name, was, became in rows if was != became]:
            yield _("{changes} in generation {gen}").format(changes=", ".join(changed), gen=gen)


def species_entry(asked: SpeciesEntry) -> Reply:
    species, page = asked.species, Page(asked.edition, asked.species)
    topics = list(dict.fromkeys([*asked.topics, *questions.topics_of(asked.claim)]))
    first = [
        f"{_label(topic)}: **{_value(topic, species, page) or _('none')}**"
        for topic in topics
        if topic not in (Topic.TYPE, Topic.STATS)
    ]
    page.lines += _more_of(species, topics, page)
    page.lines += _facts(species, page, *(topic for topic in _ALWAYS if topic not in topics))
    if page.edition not in (*editions_with(species), NATIONAL):
        note = _("It is not in {game}.").format(game=page.game)
        page.notes.append(" ".join([note, *_facts(species, page, Topic.GAMES)]))
    if Topic.TIER in topics:
        page.notes.append(_("Tiers shift every few months, so this may be out of date."))
    table = dex_stats.stat_table((species,), page, 4)
    if asked.level:
        ranges = dex_stats.stat_ranges(species, asked.level, page)
        table = {it: f"{line}  {ranges.get(it, '')}".rstrip() for it, line in table.items()}
        named = (f"{words.term(it)} **{ranges[it].strip()}**" for it in ranges if it in topics)
        first = [", ".join([_("stats at level {level}").format(level=asked.level), *named])]
        page.notes.append(_("From no IVs or EVs and a bad nature, to the best of each."))
    page.offer(_("Weaknesses"), species.name, "weak")
    page.offer(_("Moves"), f"{species.name} learnset")
    page.offer(_("Set"), f"{species.name} set")
    if family(species, page.edition):
        page.offer(_("Evolution"), f"{species.name} evolution")
    name = headed(species.name, [typing(species.types(page.gen))])
    caption = " · ".join([name, *(first or [_value(Topic.NUMBER, species, page)])])
    return page.reply(caption, "\n".join(table.values()), verdict=_verdict(asked))


def _more_of(species: Species, topics: list[Topic | Measure], page: Page) -> Iterator[str]:
    """What a player who asks for these parts is likely to want next."""
    gen = page.gen
    for slot, name in details.ability_slots(species, page.edition).items():
        if Topic.ABILITY in topics or (slot == "H" and Topic.HIDDEN_ABILITY in topics):
            yield trait_effect(name, page.era)
    if species.form in (Form.MEGA, Form.BATTLE) and species.item:
        yield _("It takes this form in battle, holding {item}.").format(item=species.item)
    if Measure.WEIGHT in topics and gen > 2:
        power = details.low_kick_power(species, gen)
        yield _("Low Kick and Grass Knot: {power} power against it.").format(power=power)
    if Topic.TIER in topics:
        tiers = {it: details.tiers(species, it) for it in range(1, LATEST_GEN + 1)}
        if listed := [f"{it}: {own.singles}" for it, own in tiers.items() if own and own.singles]:
            yield _("By generation: {tiers}.").format(tiers=", ".join(listed))
    if Topic.GENERATION in topics:
        yield from _facts(species, page, Topic.GAMES)
    if Topic.EGG_GROUP in topics and gen > 1:
        yield breeding_line(species, gen)
    if Topic.TYPE in topics or Topic.ABILITY in topics:
        yield from _facts(species, page, Topic.HISTORY)
    if (Topic.TYPE in topics or Topic.STATS in topics) and Topic.FORMS not in topics:
        own = species.facts(gen)
        for form in details.other_forms(species, page.edition)[:_MOST_FORMS]:
            if Topic.STATS in topics and (stats := form.facts(gen).base_stats) != own.base_stats:
                yield f"{form.name}: {'/'.join(map(str, stats))}."
            elif Topic.TYPE in topics and form.types(gen) != own.types:
                yield f"{form.name}: {typing(form.types(gen))}."


def _verdict(asked: SpeciesEntry) -> bool | None:
    """With no game named, a form counts if any game has it. A tier needs a game that has it."""
    tests = questions.tests_of(asked.claim)
    edition = asked.edition or (NATIONAL if Test.HAS_FORM in tests else LATEST_GEN)
    is_unranked = not any(details.tiers(asked.species, edition) or ())
    if not tests or (is_unranked and tests & {Test.TIER, Test.BANNED_FROM}):
        return None
    return passes(asked.species, asked.claim, edition)


def availability(asked: Availability) -> Reply:
    subject, page = asked.subject, Page(asked.edition)
    own = editions_with(subject) if isinstance(subject, Species) else editions_with_move(subject)
    is_in = page.edition in (*own, NATIONAL)
    sentence = _("**{name}** can be used in {game}") if is_in else _("**{name}** is not in {game}")
    sentence = sentence.format(name=subject.name, game=page.game)
    if own and not is_in:
        page.lines.append(_("It is in {games}.").format(games=game_list(own)))
    if is_in and isinstance(subject, Species) and page.edition != CHAMPIONS:
        if asked.is_one_version and page.edition <= LATEST_GEN:
            message = _(
                "I don't cover which version has which Pokémon. {fact}, if only by a trade."
            )
            raise Mistake(message.format(fact=sentence))
        page.notes.append(_("It may need a trade, a transfer or an add-on."))
    return page.untitled(yes_or_no(is_in if asked.is_claim else None, sentence))


def lookalikes(asked: Lookalikes) -> Reply:
    page = Page(None)
    for each in asked.species:
        page.offer(each.name, each.name)
        if (line := _value(Topic.EVOLUTION, each, page)) and line not in page.lines:
            page.lines.append(line)
    names = _(" or ").join(headed(it.name, [typing(it.types())]) for it in asked.species)
    return page.reply(_("That sounds like {names}").format(names=names))
