"""Wraps the answers of /damage and /speed, for the solver's faults and a trait of either side."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from bot.asking.kinds import Kind, Slow, worked_out
from bot.commands.pokemon.questions.calculations import EitherSide
from bot.commands.pokemon.replies.faults import explains_the_impossible
from bot.language import _
from bot.reply import Mistake, Reply


def battle_kinds(*plain: Kind[Any]) -> tuple[Kind[Any], ...]:
    """These kinds, and one that puts the other reading's answer under the likelier one's."""
    kinds = [replace(kind, answer=explains_the_impossible(kind.answer)) for kind in plain]
    answers = {kind.question: kind.answer for kind in kinds}

    def with_the_other(asked: EitherSide, likelier: Reply | Slow) -> Reply:
        reply = worked_out(likelier)
        with suppress(Mistake):
            other = worked_out(answers[type(asked.other)](asked.other))
            line = _("**If {trait} is for {name}:** {caption}: {figures}.").format(
                trait=asked.trait,
                name=asked.owner or _("your side"),
                caption=other.caption,
                figures=other.blocks[0].replace("\n", ", "),
            )
            if other.blocks[0] != reply.blocks[0]:
                return replace(reply, lines=[line, *reply.lines])
        return reply

    def both(asked: EitherSide) -> Reply | Slow:
        likelier = answers[type(asked.likelier)](asked.likelier)
        work = partial(with_the_other, asked, likelier)
        return Slow(work) if isinstance(likelier, Slow) else work()

    return *kinds, Kind(EitherSide, both, heavy=True, editable=kinds[0].editable)
