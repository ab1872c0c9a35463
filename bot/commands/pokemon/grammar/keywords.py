"""The names and keywords that are picked out of a Pokémon question that no grammar reads."""

import re
from collections.abc import Container, Iterable

from bot.commands.pokemon import names as known
from bot.commands.pokemon.grammar import dex, roles, word_lists
from bot.commands.pokemon.grammar import dex_roles as said
from bot.commands.pokemon.grammar.dex_roles import CUE, SUBJECT, Cue, Subject
from bot.commands.pokemon.names import games
from bot.commands.pokemon.questions.dex import Topic
from bot.reading import WORD, Found, Grammar, Reading, names, one_of, pattern, phrases
from bot.reading.everyday import GLUE, is_common, is_ordinary
from bot.reading.lists import whole_number
from bot.reading.tokens import key_of, words_of
from bot.reading.word_lists import each_phrase
from solvers.pokemon.terms import Rules

_WORDS = word_lists("keywords")
_LISTS = {name: {*each_phrase(row)} for name, row in _WORDS.table("lists").items()}
_GLUE = {*each_phrase(GLUE), *_LISTS["glue"]}
_SHORTEST_NICKNAME, _SHORTEST_PROPER_NAME, _SHORTEST_TYPO = 3, 4, 5
_LONGEST_UNASKED = 7  # words
_LONGEST_RUN, _MOST_RUNS = 30, 8  # of skipped words, in a note
_CLAUSE_END = re.compile(
    r"[.?!;,](?=\s)|\b(?:because|cuz|coz|cause|bc|since|but|and(?= wh| how| does| is))\b|\Z",
    re.IGNORECASE,
)
_CUES = [*(dex.CUES | _WORDS.members(Cue, "narrowed")).items(), *_WORDS.members(Cue).items()]
_A_SHADOW = r"shadow\b(?!\s*(?:ball|tag|sneak|claw|punch|force|bone|shield|rider|caly))"
_A_LINK = r"https?://\S*(?:poke|smogon)\S*|(?:pokepast\.es|replay\.pokemon)\S*"
_KEEPS_WINNING = (
    r"(?:keeps? \w+ing|(?:destroy|wreck|sweep|swept|crush|stomp|wip)\w*)"
    r" (?:me|us|my (?:whole )?team)\b|keeps? (?:losing|dying) to\b(?! \w+ (?:moves|attacks))"
)


def _as_a_title(phrase: str) -> str:
    return f"(in|pokemon|playing) {phrase}" if phrase in _LISTS["plain_titles"] else phrase


KEYWORDS = Grammar(
    one_of(
        pattern(SUBJECT, r"(?:tm|hm|tr) #?\d+", lambda _: Subject.TM_NUMBERS),
        pattern(SUBJECT, f"{_A_SHADOW}|{dex.NAMING_EEVEE}", lambda _: Subject.GO),
        pattern(SUBJECT, r"^(?:show me )?shiny(?=\s\S+\s*\Z)", lambda _: Subject.LORE),
        pattern(SUBJECT, _A_LINK, lambda _: Subject.LINKS),
        pattern(roles.RULES, r"\(go\)|from go to\b|^go:", lambda _: Rules.GO),
        dex.cue(
            Cue.REGULATION, r"(?:legal|banned|allowed) (?:in|for) vgc|reg(?:ulation)?\s[a-j]\b"
        ),
        dex.cue(Cue.PAST, r"did(?=(?:\s\S+){1,2}\slose\b)"),
        dex.cue(Cue.SUM, r"[+-]?\d+(?=\D+\d)"),
        dex.cue(Cue.WEAKNESS, _KEEPS_WINNING),
        # One leaf for each, since a word may be several cues.
        *(phrases(CUE, {cue: typed}) for cue, typed in _CUES),
        phrases(CUE, {Cue.TRAINER: games.TRAINERS}),
        phrases(SUBJECT, _WORDS.members(Subject)),
        _WORDS.table("lists")["slang"],
        dex.TERMS,
        phrases(said.TOPIC, {Topic.ITEM: "berry, berries"}),
        phrases(said.STEM, _WORDS.table("stems")),
        phrases(said.WEATHER_MOVE, _WORDS.table("weathers")),
        phrases(
            roles.TITLE,
            {it: ", ".join(map(_as_a_title, each_phrase(row))) for it, row in games.TITLES.items()},
        ),
        phrases(roles.GEN, games.GENERATIONS),
        pattern(roles.GEN, r"gen(?:eration)? ([1-9])", whole_number),
        phrases(
            roles.RULES, {Rules.GO: "pogo, (pokemon|poke|in|into) go", Rules.CHAMPIONS: "champions"}
        ),
        pattern(roles.LEVEL, r"(?:level|lvl?\.?) (\d+)", whole_number),
        pattern(said.NUMBER, r"[+-]?(\d+)", whole_number),
        phrases(said.TIMES, {2: "two, twice", 3: "three, thrice", 4: "four", 5: "five"}),
        names(roles.SPECIES, known.species),
        names(roles.MOVE, known.moves),
        names(said.MOVE_USES, known.moves_at_a_foe),
        names(roles.ABILITY, known.abilities),
        names(roles.ITEM, known.items),
        names(said.TYPE, known.types),
    )
)


def is_everyday(item: Found) -> bool:
    """Whether it is a name that is also a common word, like Rest or Simple."""
    return item.role in said.EFFECTS and is_common(key_of(item.spelling))


def is_unmistakable(item: Found) -> bool:
    """Whether it is a name that no dictionary has."""
    is_long = item.role in said.NAMES and len(item.spelling) >= _SHORTEST_PROPER_NAME
    return is_long and not is_ordinary(key_of(item.spelling))


def is_chatter(item: Found, text: str) -> bool:
    """Whether it is a nickname that is likelier to be a plain word, such as `hands` or `wow`."""
    typed = _typed(item, text)
    is_a_nickname = item.role in said.NAMES and not typed.startswith(key_of(item.spelling))
    if not is_a_nickname or typed in _LISTS["short_names"]:
        return False
    return is_ordinary(typed) or len(typed) < _SHORTEST_NICKNAME


def sifted(reading: Reading) -> Reading:
    """Drops the names that are meant as plain words, and adds the cues that no list can give."""
    cues = set(reading.peek(CUE))
    found = [
        it for it in reading.found if it.role not in said.NAMES or _is_meant(it, reading, cues)
    ]
    for title in [item for item in found if item.role is roles.TITLE]:
        is_after_in = reading.text[: title.start].lower().endswith(" in ")
        if is_after_in or not is_ordinary(_typed(title, reading.text)):
            found.append(Found(CUE, Cue.IN_A_GAME, title.spelling, title.start, title.end))
    for word in words_outside(reading, [item for item in found if item.role is not WORD]):
        if len(word.value) >= _SHORTEST_TYPO and not is_ordinary(word.value):
            found.append(Found(CUE, Cue.TYPO, "", word.start, word.end))
    is_long = len(words_outside(reading, ())) > _LONGEST_UNASKED
    if is_long and cues.isdisjoint((*said.ASKING, Cue.INTRODUCE)):
        found.append(Found(CUE, Cue.TALK, ""))
    return reading.part(found)


def _is_meant(name: Found, reading: Reading, cues: Container[Cue]) -> bool:
    if is_chatter(name, reading.text) or _typed(name, reading.text) in _LISTS["never_meant"]:
        return False
    if name.spelling in _LISTS["verbs"]:
        return Cue.LEARN in cues
    if name.spelling in _LISTS["clauses"]:
        return not reading.text[: name.start].lower().endswith(("does the ", "will the "))
    is_a_mood = name.role is said.NATURE and is_everyday(name)
    return not is_a_mood or reading.has(roles.SPECIES, said.TOPIC) or Cue.EXPLAIN in cues


def _typed(item: Found, text: str) -> str:
    return key_of(text[item.start : item.end])


def first_clause(reading: Reading) -> Reading:
    """Up to the end of a sentence, a comma, or `because` and its kin."""
    end = next(_CLAUSE_END.finditer(reading.text)).start()
    return reading.part(item for item in reading.found if item.start < end)


def words_outside(reading: Reading, spotted: Iterable[Found]) -> list[Found]:
    """The words that are no part of these."""
    places = {place for item in spotted for place in range(item.start, item.end)}
    return [item for item in reading.found if item.role is WORD and item.start not in places]


def for_facts(reading: Reading, left_out: list[Found]) -> list[str]:
    """The words to find a fact by, with each name in full."""
    named = {it.start: it for it in reading.found if it.role in said.NAMES and it not in left_out}
    kept = [*named.values(), *words_outside(reading, [*left_out, *named.values()])]
    return spelt_out(sorted(kept, key=lambda item: item.start))


def spelt_out(found: Iterable[Found]) -> list[str]:
    return [word for item in found for word in words_of(item.spelling.lstrip("+-"))]


def skipped(reading: Reading) -> tuple[str, ...]:
    """Each run of words, as typed, that was not taken and that says something."""
    runs: list[tuple[int, int]] = []
    for word in words_outside(reading, (item for item in reading.found if item.use.taken)):
        if word.value not in _GLUE:
            is_next = runs and word.start - runs[-1][1] <= 1
            goes_on = is_next and word.end - runs[-1][0] < _LONGEST_RUN
            runs.append((runs.pop()[0] if goes_on else word.start, word.end))
    return tuple(dict.fromkeys(reading.text[start:end] for start, end in runs))[:_MOST_RUNS]
