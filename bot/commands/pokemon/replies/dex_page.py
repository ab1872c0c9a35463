"""What every reply of /dex shares: the games that it is about, and what they are called."""

from collections.abc import Iterable, Mapping

from bot.asking.asking_again import ask_button
from bot.commands.pokemon.names import games
from bot.commands.pokemon.replies.headings import yes_or_no
from bot.language import _
from bot.reply import Button, Mistake, Reply
from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.pokedex import CHAMPIONS, Move, Species
from solvers.pokemon.reference import editions

# Each one's name, and the words that ask about it.
_GAMES = {
    8: ("Sword and Shield", "gen:8"),
    9: ("Scarlet and Violet", "gen:9"),
    CHAMPIONS: ("Champions", "rules:champions"),
    editions.LETS_GO: (games.LETS_GO.name, "in lgpe"),
    editions.BDSP: (games.BDSP.name, "in bdsp"),
    editions.LEGENDS_ARCEUS: (games.LEGENDS_ARCEUS.name, "in pla"),
    editions.LEGENDS_ZA: (games.LEGENDS_ZA.name, "in plza"),
    editions.NATIONAL: ("National Dex", "all games"),
}


class Page:
    """A reply in the making. It is about `edition`, and its buttons about the one `asked` for."""

    def __init__(self, asked: int | None, *subjects: Species | Move) -> None:
        self.asked, self.edition = asked, asked or LATEST_GEN
        self.lines: list[str] = []
        self.notes: list[str] = []
        self.buttons: list[Button] = []
        for each in subjects:
            self.require(each.name, each.since)

    @property
    def gen(self) -> int:
        return editions.gen_of(self.edition)

    @property
    def era(self) -> int:
        return editions.era_of(self.edition)

    @property
    def game(self) -> str:
        return game_name(self.edition)

    def require(self, name: str, since: int) -> None:
        if since > self.gen:
            message = _("{name} did not exist yet: it arrived in generation {gen}.")
            raise Mistake(message.format(name=name, gen=since))

    def offer(self, label: str, question: str, command: str = "dex") -> None:
        """Adds a button that asks about the same game."""
        game = _GAMES[self.asked][1] if self.asked in _GAMES else f"gen:{self.asked}"
        # Only /dex knows the National Dex, whose rules are today's anyway.
        if self.asked and (self.asked != editions.NATIONAL or command == "dex"):
            question += f" {game}"
        if button := ask_button(label, f"/{command} {question}"):
            self.buttons.append(button)

    def titled(self, caption: str) -> str:
        if self.edition < LATEST_GEN:
            return f"{caption} · {_('generation {gen}').format(gen=self.edition)}"
        return caption if self.edition == LATEST_GEN else f"{caption} · {self.game}"

    def reply(self, caption: str, *blocks: str, verdict: bool | None = None) -> Reply:
        return self.untitled(yes_or_no(verdict, self.titled(caption)), *blocks)

    def untitled(self, caption: str, *blocks: str) -> Reply:
        """For a caption that already names the game."""
        return Reply(caption, blocks, self.lines, self.notes, buttons=self.buttons)


def those_that_hold(sentences: Mapping[str, object]) -> list[str]:
    return [sentence for sentence, holds in sentences.items() if holds]


def game_name(edition: int) -> str:
    return _GAMES[edition][0] if edition in _GAMES else _("generation {gen}").format(gen=edition)


def game_list(listed: Iterable[int]) -> str:
    """Numbered generations come first, with each unbroken run of them as a range."""
    listed = sorted(listed)
    gens = [each for each in listed if each not in _GAMES]
    if len(gens) < 2:
        return ", ".join(map(game_name, listed))
    firsts, lasts = ([gen for gen in gens if gen + step not in gens] for step in (-1, 1))
    runs = (f"{a}-{b}" if a < b else str(a) for a, b in zip(firsts, lasts, strict=True))
    early = _("generations {gens}").format(gens=", ".join(runs))
    return ", ".join([early, *map(game_name, listed[len(gens) :])])
