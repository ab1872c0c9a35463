"""What /team and /coverage share. Each reads a list, with talk around it, and reviews the list.

A review answers most of what can be asked about a list, so talk is read without its syntax. A
phrase only gives a `Focus`, which the reply puts first, or a kind of `Talk`, which helps to tell
whether a review is wanted at all.
"""

from enum import Enum, auto

from bot.commands.pokemon.grammar import chatter, parts, roles, setting
from bot.commands.pokemon.questions.teams import Focus
from bot.reading import Piece, Role, many, one_of, optional, pattern, phrases, sequence, some
from bot.reading.word_lists import WordLists


class Talk(Enum):
    NAMING = auto()  # names the review itself: `holes`, `coverage`
    STABS = auto()  # asks about the attacks of the user's own types
    MISSING = auto()  # asks what the attacks can't hit
    RESISTED = auto()  # asks who resists the attacks
    RESISTING = auto()  # the bare verb, whose subject may be the Pokémon that is named
    WISHING = auto()  # asks what to add, if there is a set to add to
    ATTACKING = auto()  # asks what a team hits, and not what hits it
    LEADING = auto()  # asks who goes first, which depends on the foe
    FEARING = auto()  # may be followed by a foe
    ASKING = auto()  # opens a question of Yes or No
    OWNING = auto()  # says that what follows is the player's
    RANKING = auto()  # asks which members are the best
    PAST = auto()
    PRESENT = auto()
    OR = auto()
    OTHER = auto()


TALK, FOCUS = Role[Talk]("question"), Role[Focus]("question")
TIER = Role[bool]("tier")
OR = phrases(TALK, {Talk.OR: "or"})
_TIMES = {
    Talk.PAST: "old, previous, former, earlier, yesterday, had, was, used to (have|know|run|use|)",
    Talk.PRESENT: "new, now, current, currently, today",
}
_TIER = phrases(TIER, {True: "ou, uu, ru, nu, pu, ubers, natdex, national dex"})
# The tier comes first, since the setting would skip it.
SETTING = sequence(optional("in, for"), _TIER), *setting.SETTING
ANYWHERE = *SETTING, phrases(TALK, _TIMES), chatter.ASIDE, chatter.TAG
TYPING = some(parts.A_TYPE, "/")


def talk(lists: WordLists, **fields: str) -> Piece:
    """One phrase of a command's talk. `fields` fill the braces in its phrases."""
    kinds = {kind: row.format(**fields) for kind, row in lists.members(Talk).items()}
    return one_of(
        phrases(FOCUS, lists.members(Focus)),
        phrases(TALK, kinds),
        phrases(TALK, _TIMES),
        phrases(TALK, {Talk.OTHER: chatter.SMALL_TALK}),
    )


# A paste is taken whole, up to any options after it, and `paste` reads it a piece at a time.
TO_THE_OPTIONS = r".+?(?=(?:\s{1,9}(?:gen|rules|goal|private)[:=]\s?\w+){0,4}\Z)"
ABILITY_LABELS = r"ability|trait|f[aä]higkeit|talent|habilidade?|abilit[aà]"


def paste_with(signs: str) -> Piece:
    whole = pattern(roles.PASTE, rf"(?s)\A(?=.*?(?:{signs})){TO_THE_OPTIONS}")
    return sequence(whole, many(","))


EXPORT = paste_with(
    rf"\b(?:{ABILITY_LABELS}|evs|ivs|sps|format|tera type) :(?! none\b)|===|\([mf]\)"
    r"|\|\||\|,"  # a packed team's empty fields
    r"|https?://|pokepast"
    r"|@[^\n]{0,40}\s[-•–]\s|\n[>\s]{0,9}[-•–~]"  # a move after its dash
)
