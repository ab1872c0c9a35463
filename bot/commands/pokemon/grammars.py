"""What may be typed in each Pokémon command and option."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from bot.command import Completer
from bot.commands.pokemon import names
from bot.language import N_
from bot.reading.completion import complete
from bot.reading.grammar import LIST_WORDS, START, Grammar, State, Step
from bot.reading.vocabulary import Pattern, Vocabulary, keywords, nickname
from solvers.pokemon import Rules, Type

_NO_ATTACK = N_("I don't know a type or move called {text}.")
_NO_DEFENDER = N_("I don't know a type or Pokémon called {text}.")
_NO_SPECIES = N_("I don't know a Pokémon called {text}.")
_NO_TYPE = N_("I don't know a type called {text}.")
_NO_ABILITY = N_("I don't know an ability called {text}.")
_NO_ITEM = N_("I don't know an item called {text}.")
_NO_EXTRA = N_("I don't know an ability or item called {text}.")
_NO_GEN = N_("A generation is a number from 1 to 9, not {text}.")
_NAME_ATTACK = N_("Name an attacking type or move.")
_NAME_DEFENDER = N_("Name the defender: a Pokémon, or one or two types.")
_UNFINISHED = N_("A name or number is missing.")

_VERSUS = ("vs", "v", "versus", "against", "x", ">", "contra", "contre", "gegen", "contro")
_ASKING = ("does", "do", "is", "can", "will", "how effective is", "how much does")
_HITTING = ("hit", "hits", "on", "into", "to", "affect", "effective", "super effective", "work",
            "good", "strong")  # fmt: skip
_ASKING_WEAK = ("what is", "what's", "what beats", "weak to", "weak against", "weaknesses")
_RULES = {"inverse": Rules.INVERSE, "inverse battle": Rules.INVERSE, "standard": Rules.STANDARD,
          "go": Rules.GO, "pokemon go": Rules.GO}  # fmt: skip


class _Builder:
    """Collects states, so that an option can be typed at any of them and return there."""

    def __init__(self) -> None:
        self.states: dict[str, State] = {}

    def after(self, words: Sequence[str], unknown: str, *steps: Step) -> Step:
        """A keyword, and the steps that must follow it."""
        state = f"{words[0]}, {len(self.states)}"
        self.states[state] = State(steps, unknown, _UNFINISHED)
        return Step("", keywords(*words), state)

    def gen(self, back: str) -> Step:
        words = ("gen", "generation", "in gen", "in generation", "geração")
        return self.after(words, _NO_GEN, Step("gen", Pattern(r"(\d+)"), back))

    def battle(self, back: str) -> list[Step]:
        rules = Vocabulary(
            nickname(before + word, word, value)
            for word, value in _RULES.items()
            for before in ("", "in", "rules")
        )
        return [self.gen(back), Step("rules", rules, back), Step("", keywords(","), back)]

    def attacker(self, back: str, *words: str) -> Step:
        step = Step("attacker_ability", names.attacker_abilities(), back)
        return self.after(("attacker ability", "attacker", *words), _NO_ABILITY, step)

    def extras(self, back: str) -> list[Step]:
        """The defender's ability, item and Tera type, with or without a keyword."""
        ability, item = Step("ability", names.abilities(), back), Step("item", names.items(), back)
        return [
            ability,
            item,
            self.after(("ability",), _NO_ABILITY, ability),
            self.after(("item", "holding"), _NO_ITEM, item),
            self.after(("@",), _NO_ITEM, item, ability),
            self.after(("with", "with a", "with an", "w", "com"), _NO_EXTRA, ability, item),
            self.after(
                ("tera", "tera type", "with tera"), _NO_TYPE, Step("tera", names.types(), back)
            ),
        ]

    def defender(self, before: str, *more: Step) -> None:
        """The states from `before`, where the defender is awaited, to the end."""
        defender = Step("defender", names.defenders(), _after_defender)
        self.states[before] = State(
            [defender, *more, *self.extras(before), *self.battle(before)],
            _NO_DEFENDER,
            _NAME_DEFENDER,
        )
        second = Step("defender", names.types(), "typing")
        closing = [*self.extras("end"), *self.battle("end"), Step("", keywords("and"), "end")]
        if before != START:
            closing.append(self.attacker("end"))
        joined = [
            self.after(("/", "|"), _NO_TYPE, second),
            Step("", keywords(*LIST_WORDS, "type"), "typing"),
        ]
        unknown = N_("I don't know a type, ability or item called {text}.")
        self.states["typing"] = State([second, *joined, *closing], unknown)
        self.states["end"] = State(closing, _NO_EXTRA)


def _after_defender(value: object) -> str:
    return "typing" if isinstance(value, Type) else "end"


@cache
def matchup() -> Grammar:
    build = _Builder()
    build.states[START] = State(
        [
            Step("attack", names.attacks(), "attack"),
            Step("attacker_ability", names.attacker_abilities(), START),
            build.attacker(START),
            Step("", keywords(*_ASKING), START),
            *build.battle(START),
        ],
        _NO_ATTACK,
        _NAME_ATTACK,
    )
    build.defender(
        "attack",
        Step("attacker_ability", names.offensive_abilities(), "attack"),
        build.attacker("attack", "with"),
        Step("named_type", names.types(), "named type"),
        Step("", keywords(*_VERSUS, *_HITTING), "attack"),
    )
    # `Judgment Fire vs Steel`: only a "vs" tells the move's type from the defender's.
    versus = Step("", keywords(*_VERSUS), "attack")
    build.states["named type"] = State([versus], _NO_DEFENDER, _NAME_DEFENDER)
    return build.states


@cache
def defender() -> Grammar:
    build = _Builder()
    build.defender(START)
    for name in (START, "typing", "end"):
        state = build.states[name]
        steps = [*state.steps, Step("", keywords(*_ASKING_WEAK), name)]
        build.states[name] = replace(state, steps=steps)
    return build.states


@cache
def attacks() -> Grammar:
    build = _Builder()
    attack, joiner = Step("attack", names.attacks(), "more"), keywords(*LIST_WORDS, "/", "|")
    pair = Step("pair", names.attack_pairs(), "more")
    for state, missing in ((START, _NAME_ATTACK), ("more", None)):
        steps = [attack, pair, Step("", joiner, state), build.gen(state)]
        build.states[state] = State(steps, _NO_ATTACK, missing)
    return build.states


@cache
def team() -> Grammar:
    """A list of names. paste.py turns an export into one, with `|` before each move."""
    build = _Builder()
    member = Step("species", names.species(), "member")
    numbering = Pattern(r"([1-9])")
    joiner = keywords(*LIST_WORDS, "/")
    build.states[START] = State(
        [member, Step("", joiner, START), Step("", numbering, START), build.gen(START)],
        _NO_SPECIES,
        N_("Name up to six Pokémon, or paste a Showdown export."),
    )
    move = build.after(("|",), _NO_ATTACK, Step("attack", names.attacks(), "member"))
    others = [Step("", joiner, "member"), Step("", numbering, "member"), build.gen("member")]
    build.states["member"] = State([member, *build.extras("member"), move, *others], _NO_SPECIES)
    return build.states


def _one_name(vocabulary: Vocabulary, unknown: str) -> Grammar:
    return {
        START: State([Step("name", vocabulary, "end")], unknown, _UNFINISHED),
        "end": State([Step("", keywords(","), "end")], N_("{text} does not belong there.")),
    }


@cache
def ability() -> Grammar:
    return _one_name(names.abilities(), _NO_ABILITY)


@cache
def attacker() -> Grammar:
    return _one_name(names.attacker_abilities(), _NO_ABILITY)


@cache
def item() -> Grammar:
    return _one_name(names.items(), _NO_ITEM)


@cache
def tera() -> Grammar:
    return _one_name(names.types(), _NO_TYPE)


def completer(grammar: Callable[[], Grammar]) -> Completer:
    return lambda text: complete(text, grammar())
