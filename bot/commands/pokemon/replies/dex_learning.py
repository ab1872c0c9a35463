"""Whether and how a Pokémon learns a move, and its lists of moves."""

from collections.abc import Iterator, Sequence

from bot.commands.pokemon.questions.dex import Learning, Learnset, WildMoves
from bot.commands.pokemon.replies.dex_page import Page, game_list
from bot.commands.pokemon.replies.dex_terms import WAYS
from bot.commands.pokemon.replies.headings import capitalised, yes_or_no
from bot.language import N_, _
from bot.reply import Mistake, Reply
from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.pokedex import CHAMPIONS, Move, Species
from solvers.pokemon.reference import learnsets
from solvers.pokemon.reference.editions import NATIONAL, editions_with, latest_edition
from solvers.pokemon.reference.evolutions import later_stages
from solvers.pokemon.reference.learnsets import MOST_MOVES, Lesson, Way

_LISTS = {
    Way.LEVEL: (N_("Level-up moves"), "learnset"),
    Way.MACHINE: (N_("TM moves"), "tm moves"),
    Way.EGG: (N_("Egg moves"), "egg moves"),
    Way.TUTOR: (N_("Tutor moves"), "tutor moves"),
    Way.EVENT: (N_("Event moves"), "event moves"),
}
_WITH_SEVERAL_LISTS = range(1, 8)  # generations whose games do not all agree on levels
_MOST_PAIRS = 8


def page_for(species: Species, asked: int | None) -> Page:
    """With no one game named, it is about the latest that has the Pokémon."""
    page = Page(asked, species)
    if asked in (None, NATIONAL):
        page.edition = latest_edition(species)
        if page.edition != LATEST_GEN:
            note = _("{name} is not in Scarlet and Violet, so this is for {game}.")
            page.notes.append(note.format(name=species.name, game=page.game))
    if not learnsets.is_known(species, page.edition):
        message = _("{name} is not in {game}. It is in {games}.")
        if page.edition in (own := editions_with(species)) or not own:
            message = _("{name}'s moves in {game} are not known.")
        raise Mistake(message.format(name=species.name, game=page.game, games=game_list(own)))
    return page


def _note_levels(page: Page) -> None:
    if page.edition in _WITH_SEVERAL_LISTS:
        note = _("Levels are generation {gen}'s, and can differ between its games.")
        page.notes.append(note.format(gen=page.edition))


def _way(lesson: Lesson, species: Species, edition: int) -> str:
    way = _(WAYS[lesson.way])
    if lesson.way is Way.LEVEL:
        way = _("level {level}").format(level=lesson.level) if lesson.level else _("on evolving")
    elif lesson.way is Way.FORM_CHANGE and lesson.source.base == "Pichu":
        way = _("egg (a parent holds a Light Ball)")
    elif lesson.way is Way.MACHINE and (other := learnsets.other_machine(lesson.move, edition)):
        way += f"/{other}"
    if lesson.source.base == species.base:
        return way
    return _("{way} as {species}").format(way=way, species=lesson.source.name)


def _worth_naming(species: Species, move: Move, edition: int) -> list[Lesson]:
    """Every level, and for each other way only the latest stage that has it."""
    kept: dict[object, Lesson] = {}
    lessons = learnsets.ways_to_learn(species, move, edition)
    for each in sorted(lessons, key=lambda each: list(Way).index(each.way)):
        kept.setdefault((each.source.base, each.level) if each.way is Way.LEVEL else each.way, each)
    return list(kept.values())


def learning(asked: Learning) -> Reply:
    pairs = [(species, move) for species in asked.species for move in asked.moves]
    if len(pairs) > _MOST_PAIRS:
        raise Mistake(_("That is too many names for one question."))
    verdicts, replies = zip(*(_pair(asked, *pair) for pair in pairs), strict=True)
    reply: Reply = replies[0]
    if len(pairs) > 1:
        caption = _("Only some can be learned") if any(verdicts) else _("None can be learned")
        reply = Reply(
            _("All can be learned") if all(verdicts) else caption,
            lines=[" ".join([f"{each.caption}.", *each.lines[:1]]) for each in replies],
            notes=list(dict.fromkeys(note for each in replies for note in each.notes)),
        )
    if asked.is_claim and not asked.asks_when and len(set(verdicts)) == 1:
        reply.caption = yes_or_no(verdicts[0], reply.caption)
    return reply


def _pair(asked: Learning, species: Species, move: Move) -> tuple[bool, Reply]:
    page = page_for(species, asked.edition)
    if not learnsets.is_ever_learned(move):
        message = _("Nobody learns {move}: it only takes another move's place in battle.")
        raise Mistake(message.format(move=move.name))
    if asked.edition == NATIONAL:
        taught = set(learnsets.editions_that_teach(species, move)) - {CHAMPIONS}
        page.edition, page.notes = max(taught, default=page.edition), []
    lessons = _worth_naming(species, move, page.edition)
    holds = any(asked.way in (None, each.way) for each in lessons)
    levels = [each for each in lessons if each.way is Way.LEVEL]
    ways, when = ", ".join(_way(each, species, page.edition) for each in lessons), ""
    every_way = _("Every way: {ways}.").format(ways=ways)
    if not lessons:
        caption = _("{name} can't learn {move}")
        page.lines += _elsewhere(species, move, page.edition)
    elif asked.is_wild:
        wild = learnsets.wild_moves(species, asked.level or 0, page.edition)
        listed = ", ".join(each.move.name for each in wild)
        holds = holds and any(each.move is move for each in wild)
        if holds and len(wild) > MOST_MOVES and levels[0].level == wild[0].level:
            message = _("It has four of these, and I don't know which: {moves}.")
            raise Mistake(message.format(moves=listed))
        page.lines += _("Its moves: {moves}.").format(moves=listed), every_way
        caption = _("A wild level {level} {name} does not know {move}")
        caption = _("A wild level {level} {name} knows {move}") if holds else caption
    elif page.edition == CHAMPIONS:
        caption = _("{name} learns {move}")
    elif asked.asks_when and levels:
        first = max(levels, key=lambda each: (each.source is levels[0].source, each.level != 1))
        caption, when = _("**{when}**: {name} learns {move}"), _way(first, species, page.edition)
        page.lines += [every_way] if len(lessons) > 1 else []
    elif asked.asks_when or not holds:
        caption = _("Not by {way}: {name} learns {move} only this way: {ways}")
    else:
        caption = _("{name} learns {move}: {ways}")
    if levels:
        is_at_level_1 = any(each.level == 1 and each.source is species for each in levels)
        if species.stage and is_at_level_1 and page.edition > 2:
            page.notes.append(_("Once it has evolved, a level 1 move has to be relearned."))
        if all(each.source.base != species.base for each in lessons):
            page.lines.append(_("It must learn the move before it evolves."))
        _note_levels(page)
    page.offer(move.name, move.name)
    page.offer(_("Moves"), f"{species.name} learnset")
    names = {"name": f"**{species.name}**", "move": f"**{move.name}**"}
    how = {"ways": ways, "way": _(WAYS[asked.way or Way.LEVEL]), "when": capitalised(when)}
    return holds, page.reply(caption.format(level=asked.level, **names, **how))


def _elsewhere(species: Species, move: Move, edition: int) -> Iterator[str]:
    if learnsets.comes_by_transfer(species, move, edition):
        yield _("Only a transfer brings it: one that learned it elsewhere keeps it.")
    if taught := learnsets.editions_that_teach(species, move):
        yield _("It does learn it in {games}.").format(games=game_list(taught))
    for later in later_stages(species, edition):
        own = (each for each in _worth_naming(later, move, edition) if each.source is later)
        if ways := ", ".join(_way(each, later, edition) for each in own):
            yield _("Once it is {name}, it can: {ways}.").format(name=later.name, ways=ways)


def _by_level(lessons: Sequence[Lesson]) -> str:
    return "\n".join(f"{each.level or _('Evo'):>3} {each.move.name}" for each in lessons)


def learnset(asked: Learnset) -> Reply:
    species, page = asked.species, page_for(asked.species, asked.edition)
    lessons, way = learnsets.learnset(species, page.edition), asked.way or Way.LEVEL
    way, title = (Way.MACHINE, N_("Moves")) if page.edition == CHAMPIONS else (way, _LISTS[way][0])
    if way is Way.LEVEL:
        own = learnsets.level_up_moves(species, page.edition)
        block = _by_level([each for each in own if each.level >= (asked.level or 0)])
        _note_levels(page)
    else:
        block = ", ".join(sorted({each.move.name for each in lessons if each.way is way}))
    caption = _("{list} of **{name}**").format(list=_(title), name=species.name)
    if asked.level:
        caption = _("{list}, from level {level} on").format(list=caption, level=asked.level)
    for other, (label, words) in _LISTS.items():
        if other is not way and any(each.way is other for each in lessons):
            page.offer(_(label), f"{species.name} {words}")
    return page.reply(caption if block else _("{list}: none").format(list=caption), block)


def wild_moves(asked: WildMoves) -> Reply:
    name, page = asked.species.name, page_for(asked.species, asked.edition)
    if not (lessons := learnsets.wild_moves(asked.species, asked.level, page.edition)):
        raise Mistake(_("It learns no move by level in {game}.").format(game=page.game))
    if len(lessons) > MOST_MOVES:
        page.lines.append(_("It has four of these: I don't know the order within a level."))
    page.notes.append(_("These are the last that it learned by level."))
    _note_levels(page)
    page.offer(_("Level-up moves"), f"{name} learnset")
    caption = _("The moves of a wild level {level} **{name}**").format(level=asked.level, name=name)
    return page.reply(caption, _by_level(lessons))
