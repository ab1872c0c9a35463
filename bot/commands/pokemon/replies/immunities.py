"""The reply to `what is immune to Spore`: every type, ability, item and terrain that stops it."""

from functools import partial

from bot.commands.pokemon.assume.battle import Battle
from bot.commands.pokemon.names.favourites import ANOTHER_OF_ITS_KIND
from bot.commands.pokemon.questions.matchups import WhatStops
from bot.commands.pokemon.replies import assumed, headings
from bot.commands.pokemon.replies.faults import explains_the_impossible
from bot.commands.pokemon.replies.outcomes import attempt_in
from bot.commands.pokemon.replies.terms import label
from bot.language import _
from bot.reply import Reply
from solvers.pokemon.calculator.immunities import immunities
from solvers.pokemon.calculator.status import move_outcome
from solvers.pokemon.core.model import MoveUse
from solvers.pokemon.pokedex import dex


@explains_the_impossible
def what_stops(asked: WhatStops) -> Reply:
    battle = Battle(asked.setting, asked.sides)
    field, user = battle.field, battle.battler(asked.attacker).pokemon
    attempt = attempt_in(asked, field)
    judges, is_an_attack = [attempt.judge], False
    if asked.any_of_its_kind:  # what stops only one of two such moves is not about their kind
        other = dex().moves[ANOTHER_OF_ITS_KIND[attempt.subject]]
        judges.append(partial(move_outcome, MoveUse(other)))
        is_an_attack = other.facts().power > 0
    found = immunities(judges, user, field, whatever_its_type=is_an_attack)
    titles = _("Types"), _("Abilities"), _("Items"), _("On the ground in")
    lines = [
        f"**{title}**: {', '.join(sorted(map(label, names)))}."
        for title, names in zip(titles, found, strict=True)
        if names
    ]
    attack = headings.headed(attempt.subject, headings.traits(user, field))
    return Reply(
        headings.with_setting(_("What stops {attack}").format(attack=attack), field),
        lines=lines or [_("No type, ability or item does.")],
        notes=[*assumed.on_the_game(battle), *attempt.notes],
    )
