"""A move's entry, and the sentences that tell what it does."""

from collections.abc import Iterator

from bot.commands.pokemon.questions.dex import MoveEntry, Streak, Topic, topics_of
from bot.commands.pokemon.replies import dex_terms as words
from bot.commands.pokemon.replies.dex_page import Page, game_name, those_that_hold
from bot.language import N_, _
from bot.reply import Reply
from solvers.pokemon.pokedex import Flag, Move
from solvers.pokemon.reference.descriptions import description
from solvers.pokemon.reference.editions import WITHOUT_ABILITIES
from solvers.pokemon.reference.filters import Measure
from solvers.pokemon.reference.move_details import Chance, average_hits, move_details
from solvers.pokemon.reference.move_search import measured, passes
from solvers.pokemon.terms import Category

_STATUSES = {
    "brn": N_("burn the target"),
    "frz": N_("freeze the target"),
    "par": N_("paralyze the target"),
    "psn": N_("poison the target"),
    "tox": N_("badly poison the target"),
    "slp": N_("put the target to sleep"),
    "confusion": N_("confuse the target"),
    "flinch": N_("make the target flinch"),
    "mustrecharge": N_("cost the user its next turn, to recharge"),
}
_TARGETS = {
    "allAdjacentFoes": N_("both foes"),
    "allAdjacent": N_("both foes and the user's partner"),
    "self": N_("the user"),
    "adjacentAllyOrSelf": N_("the user or its partner"),
    "adjacentAlly": N_("the user's partner"),
    "randomNormal": N_("a random foe"),
    "foeSide": N_("the foes' side"),
    "all": N_("the whole field"),
    **dict.fromkeys(("allyTeam", "allySide", "allies"), N_("the user's side")),
}
# A description with these words may tell when a figure changes, so a plain No could mislead.
_SIGNS_OF_CHANGE: dict[Topic | Measure, tuple[str, ...]] = {
    Measure.POWER: ("power",),
    Measure.PRIORITY: ("priority",),
    Topic.TARGET: ("both foes",),
    Topic.TYPE: ("type ", "type,", "type.", "type:"),
    Topic.CATEGORY: ("physical", "ivs"),
}
_FLAGS = {
    Flag.SELF_KO: N_("The user faints."),
    Flag.HIGH_CRITICAL: N_("Critical hits are likelier with it."),
    Flag.ALWAYS_CRITICAL: N_("It always lands a critical hit."),
    Flag.IGNORES_ABILITY: N_("The target's ability can't stop or soften it."),
    Flag.IGNORES_STAGES: N_("The target's boosts do not count against it."),
    Flag.FLATTENING: N_("2x damage on a target that has used Minimize."),
}


def move_effect(move: Move, era: int) -> str:
    return " ".join(filter(None, _sentences(move, era))) or _("It does damage, and nothing else.")


def _sentences(move: Move, era: int) -> Iterator[str]:
    facts, details = move.facts(era), move_details(move, era)
    if facts.hits[-1] > 1:
        yield _("It hits {count} times.").format(count=_hits(move, era))
    if _hits(move, era) == "2-5":
        yield _("The average is {mean}.").format(mean=average_hits(era))
    for chance in details.chances:
        yield words.written("moves", f"*{chance.status}", era)
        yield _chance(chance)
    for sentence, share in (
        (_("The user heals {share} of the damage dealt."), details.drain),
        (_("The user takes {share} of the damage dealt as recoil."), details.recoil),
        (_("It heals {share} of max HP."), details.heal),
    ):
        if share:
            yield sentence.format(
                share=f"{share.numerator}%" if share.denominator == 100 else share
            )
    yield words.written("moves", move.name, era)
    yield from (_(sentence) for flag, sentence in _FLAGS.items() if flag in facts.flags)
    if "defrost" in details.flags:
        yield _("A frozen user can use it, and thaws.")
    if facts.priority > 0 and facts.category is not Category.STATUS:
        yield _("It goes before moves of lower priority. Within one priority, Speed decides.")


def _chance(chance: Chance) -> str:
    effects = [_(_STATUSES[chance.status])] if chance.status in _STATUSES else []
    for effect, changes in (
        (_("give the target {stages}"), chance.stages),
        (_("give the user {stages}"), chance.own_stages),
    ):
        if stages := ", ".join(f"{by:+} {words.stat_name(stat)}" for stat, by in changes):
            effects.append(effect.format(stages=stages))
    is_sure = chance.percent == 100
    sentence = _("It will {effect}.") if is_sure else _("{percent}% chance to {effect}.")
    return (
        sentence.format(percent=chance.percent, effect=_(" and ").join(effects)) if effects else ""
    )


def _hits(move: Move, era: int) -> str:
    hits = move.facts(era).hits
    return f"{hits[0]}-{hits[-1]}" if hits[0] < hits[-1] else str(hits[0])


def _category(move: Move, era: int) -> str:
    return words.term((move.facts(era).category or Category.STATUS).lower())


def summary(move: Move, era: int) -> str:
    parts = [_(move.facts(era).type), _category(move, era)]
    for measure in (Measure.POWER, Measure.ACCURACY, Measure.PRIORITY):
        if value := measured(move, measure, era):
            parts.append(f"{words.figure(measure, value)} {words.term(measure)}")
    more = {
        _("contact"): Flag.CONTACT in move.facts(era).flags,
        _("not in {game}").format(game=game_name(era)): not move.is_in(era),
    }
    return ", ".join(parts + those_that_hold(more))


def move_entry(asked: MoveEntry) -> Reply:
    move, page = asked.move, Page(asked.edition, asked.move)
    era = page.era
    facts, details = move.facts(era), move_details(move, era)
    power, hits = measured(move, Measure.POWER, era), _hits(move, era)
    no_power = "-" if facts.category is Category.STATUS else _("varies")
    accuracy = f"{facts.accuracy}%" if facts.accuracy else _("never misses")
    target = _(_TARGETS.get(details.target, N_("one Pokémon")))
    rows: dict[Topic | Measure, tuple[str, object]] = {
        Topic.TYPE: (_("Type"), _(asked.named_type or facts.type)),
        Topic.CATEGORY: (_("Category"), _category(move, era)),
        Measure.POWER: (_("Power"), power or no_power),
        Measure.ACCURACY: (_("Accuracy"), accuracy),
        Measure.PRIORITY: (_("Priority"), words.figure(Measure.PRIORITY, facts.priority)),
        Topic.HITS: (_("Hits"), hits),
        Measure.PP: ("PP", details.pp),
        Topic.TARGET: (_("Target"), target),
        Topic.GENERATION: (_("Since generation"), move.since),
    }
    in_the_block = list(rows.values())[: 5 if hits == "1" else 6]
    block = "\n".join(f"{name:<11}{value}" for name, value in in_the_block)

    topics = dict.fromkeys([*asked.topics, *topics_of(asked.claim)])
    if not (power or asked.claim):
        topics.pop(Measure.POWER, None)  # its effect tells what damage it does
    name = f"{move.name} {_(asked.named_type)}" if asked.named_type else move.name
    caption = " · ".join([f"**{name}**", *("{}: **{}**".format(*rows[it]) for it in topics)])
    told = written.text.lower() if (written := description("moves", move.name, era)) else ""
    may_vary = any(sign in told for topic in topics for sign in _SIGNS_OF_CHANGE.get(topic, ()))
    verdict = passes(move, asked.claim, page.edition) if asked.claim else None

    flags = ", ".join(_(word) for flag, word in words.FLAGS.items() if flag in facts.flags)
    line = _("Flags: {flags}. PP: {pp}. Target: {target}.")
    page.lines.append(line.format(flags=flags or _("none"), pp=details.pp, target=target))
    if page.edition in WITHOUT_ABILITIES:
        note = _("These are generation {gen}'s numbers. That game changes many of them.")
        page.notes.append(note.format(gen=era))
    elif not move.is_in(era):
        page.notes.append(_("{game} does not include it.").format(game=game_name(era)))
    page.offer(_("Who learns it"), f"who learns {move.name}")
    reply = page.reply(caption, block, verdict=None if may_vary and not verdict else verdict)
    if topics and not may_vary:
        reply.lines = [move_effect(move, era), *reply.lines]
    else:
        reply.caption += f"\n{move_effect(move, era)}"
    return reply


def streak(asked: Streak) -> Reply:
    page = Page(asked.edition, asked.move)
    hit = (asked.move.facts(page.era).accuracy or 100) / 100
    every, none = hit**asked.uses, (1 - hit) ** asked.uses
    caption = _(
        "**{move}** ({hit:.0%} accuracy), used {uses} times: all hit **{every:.1%}**,"
        " all miss **{none:.1%}**"
    ).format(move=asked.move.name, hit=hit, uses=asked.uses, every=every, none=none)
    line = _("At least one hits: {hits:.1%}. At least one misses: {misses:.1%}.")
    page.lines.append(line.format(hits=1 - none, misses=1 - every))
    return page.reply(caption)
