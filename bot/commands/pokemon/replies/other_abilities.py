"""Answers a question again for each ability that a Pokémon may have in place of the assumed one."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.commands.pokemon.assume.battle import Battle, Battler
from bot.commands.pokemon.replies import headings
from bot.language import _


class Summary(NamedTuple):
    """An answer in brief, by which to tell whether another ability changes it."""

    words: str
    holds: bool | None = None  # its Yes or No


class OtherAbilities:
    """`lines` has one for each other answer.

    `summary_for` takes the sides, one of them with another ability. `matters` takes a side's place
    and an ability. Those for which it is False have one answer between them: that of no ability.
    """

    def __init__(
        self,
        battle: Battle,
        battlers: Sequence[Battler],
        actual: Summary,
        summary_for: Callable[..., Summary],
        matters: Callable[[int, str], bool] = lambda _place, _ability: True,
    ) -> None:
        self.lines: list[str] = []
        self.holds, self.can_turn_it, self.it_depends = actual.holds, False, False
        sides = [each.side for each in battlers]
        for place, (side, _pokemon, assumed, _evs) in enumerate(battlers):
            if len(abilities := battle.abilities(side)) < 2:
                continue
            known = {assumed if assumed and matters(place, assumed) else None: actual}
            by_answer = defaultdict[str, list[str]](list)
            for ability in abilities:
                key = ability if matters(place, ability) else None
                if key not in known:
                    changed = replace(side, listed_ability=ability)
                    known[key] = summary_for(*sides[:place], changed, *sides[place + 1 :])
                if known[key] != actual:
                    by_answer[known[key].words].append(ability)
                if known[key].holds != actual.holds:
                    self.can_turn_it = True
                    self.it_depends = self.it_depends or battle.has_no_usual_ability(side)
            for answer, alike in by_answer.items():
                line = _("If {name} has **{ability}**: {answer}.")
                name, listed = headings.name_of(side), _("** or **").join(alike)
                self.lines.append(line.format(name=name, ability=listed, answer=answer))

    def answered(self, caption: str, unless: str | None = None) -> str:
        """With Yes or No in front. `unless` says what else could turn it."""
        if self.holds is not None and self.it_depends:
            return _("It depends on the ability. {caption}").format(caption=caption)
        doubt = _("an ability can change that") if self.can_turn_it else unless
        return headings.yes_or_no(self.holds, caption, doubt)
