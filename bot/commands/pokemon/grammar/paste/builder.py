"""Puts a paste's pieces together into members.

A detail goes to the member before it. The hard part is loose text, which may be the next member or
a remark that only mentions one. It is a member if it is a head, or if it is nothing but names and
their traits. Anything else is skipped and named. Where a skipped text is itself a head, its details
are skipped with it, rather than given to the member before.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest

from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.paste import values
from bot.commands.pokemon.grammar.paste.pieces import Label, Piece, species_at_the_end
from bot.commands.pokemon.grammar.roles import MEMBER, Owner
from bot.commands.pokemon.grammar.team import MEMBERS_LINE, OPENING_LINE, OWNER_LINE, WHOSE_IS_IT
from bot.language import _
from bot.reading import Found, Grammar, Reading
from bot.reading.everyday import is_ordinary
from bot.reading.reader import read
from bot.reading.tokens import key_of
from bot.reply import Mistake

# These bound the work for any paste. The last two are in characters, over all of its pieces.
_MOST_SKIPPED, _MOST_MENDS, _LONGEST_LINE, _LONGEST_MENDED, _MOST_READ = 60, 10, 300, 60, 7000
_LONGEST_NICKNAME, _MOVES_IN_A_SET, _SHORT = 18, 4, 4
_NICKNAMED = re.compile(r"(?:(.*)[,;/])?([^,;/]*)\(([^()]{2,30})\)[_ ]*", re.DOTALL)
_NOTHING_TO_NAME = re.compile(r"[\W_]*(?:\d[\W_]*)?")  # marks, or a list's number
_OF_AN_EXPORT = (Label.ABILITY, Label.EVS, Label.POINTS, Label.NATURE)
_OF_A_SET = (*_OF_AN_EXPORT, Label.MOVE, Label.IVS)


class Builder:
    def __init__(self, pieces: Sequence[Piece]) -> None:
        self.found: list[Found] = []
        self.notes: list[str] = []
        self.skipped: list[str] = []
        self._has_sets = any(piece.label in _OF_A_SET and piece.is_known for piece in pieces)
        self._has_lines = any(piece.breaks for piece in pieces)
        self._labels: list[Label] | None = None  # of the open set's details; None if none is open
        self._has_members = False
        # The names after a skipped text are no members: to the end of its line or, for a heading
        # such as `Threats:`, up to the next set.
        self._in_a_remark = self._under_a_heading = False
        self._mends_left, self._reading_left = _MOST_MENDS, _MOST_READ
        for piece, following, third in zip_longest(pieces, pieces[1:], pieces[2:]):
            is_before_a_set = third is not None and third.label is not Label.LOOSE
            self._add(piece, following, is_before_a_set=is_before_a_set)

    def _add(self, piece: Piece, following: Piece | None, *, is_before_a_set: bool) -> None:
        if piece.breaks:
            self._in_a_remark = False
        if piece.label is Label.VERSUS:
            if self._in_a_remark and not is_before_a_set:  # the remark goes on
                self._skip(piece.value)
            else:
                self._take([values.implied(roles.OWNER, Owner.VERSUS)])
        elif piece.label in (Label.HEADER, Label.FORMAT):
            self.found += values.meaning(piece)
        elif piece.label is Label.LOOSE:
            self._loose(piece, following)
        elif self._labels is not None:
            self._labels.append(piece.label)
            self._detail(piece)
        elif piece.label in values.OF_A_LABEL:
            self._skip(piece.value)

    def _detail(self, piece: Piece) -> None:
        self._in_a_remark = False
        if piece.label in _OF_AN_EXPORT:
            self._give([values.implied(roles.EXPORTED, True)])
        if piece.label not in values.OF_A_LABEL:
            self._give(values.meaning(piece))
        elif reading := self._read(piece.value, values.OF_A_LABEL[piece.label], mend=True):
            self.notes += reading.notes
            self._give(reading.found)
        else:
            self._skip(piece.value)
            self._in_a_remark = True

    def _loose(self, piece: Piece, following: Piece | None) -> None:
        text, goes_on = piece.value, following is not None and not following.breaks
        # What follows a value on its line, as in `- Surf hits Lapras`, is a remark.
        is_last = piece.trails and not goes_on and text[0] not in ",;&+"
        ends_a_line = is_last and self._has_sets and self._has_lines
        if self._trailer(text) or (not ends_a_line and self._owner(text)):
            return
        if ends_a_line:
            self._skip(text)
            return
        detail = following if following and following.is_detail else None
        if detail and detail.label is Label.MOVE and not detail.is_known:
            detail = None  # the dash is only part of a sentence
        faces = following is not None and following.label is Label.VERSUS
        if not (detail and self._head(piece, detail)) and not self._bare(text, faces=faces):
            self._skip(text)
            self._in_a_remark = self._has_members
            if self._has_members and text.endswith(":"):
                self._under_a_heading = True
            if detail and self._opens_another_set(piece, detail):
                self._labels = None

    def _head(self, piece: Piece, detail: Piece) -> bool:
        """Where line breaks are gone, a title or the last set's end runs into the name."""
        text, name = piece.value, species_at_the_end(piece.value)
        title, colon, rest = text.partition(":")
        if colon and ":" not in rest and self._owner(title):
            return self._head(piece._replace(value=rest), detail)
        if self._nicknamed(text, is_head=True):
            return True
        before = text.removesuffix(name)
        if name and piece.trails and "," not in before[:1] and self._trailer(before):
            return self._members(name)
        if self._members(text):
            return True
        is_one_name = len(text.split()) <= 2 and not (name and is_ordinary(key_of(before)))
        if is_one_name and (species := self._read(text, values.SPECIES, mend=True)):
            self._open(species)
            return True
        if name and (not detail.breaks or detail.label is Label.ABILITY):
            if not (self._trailer(before) or self._owner(before) or self._bare(before)):
                self._skip(before)
            return self._members(name)
        return False

    def _bare(self, text: str, *, faces: bool = False) -> bool:
        """Members with no details after them. `faces` says that `vs` follows."""
        if self._in_a_remark or self._under_a_heading or len(text) > _LONGEST_LINE:
            return False
        if ":" not in text.partition("(")[0] and self._nicknamed(text, is_head=False):
            return True
        is_typed = faces or self._follows_versus() or not self._has_sets
        if self._members(text, is_typed=is_typed, is_bare=True):
            return True
        title, colon, listed = text.partition(":")
        if colon and self._owner(title):
            return self._bare(listed, faces=faces)
        if not colon or self._has_members or self._has_sets:
            return False
        for names, remark in ((listed, title), (title, listed)):
            if self._bare(names, faces=faces):
                if len([it for it in re.split("[,.]", remark) if species_at_the_end(it)]) > 1:
                    raise Mistake(_(WHOSE_IS_IT))  # that is a second list, and no title
                self._skip(remark)
                return True
        return False

    def _opens_another_set(self, piece: Piece, detail: Piece) -> bool:
        """Whether skipped text was the head of a set, and not a stray line within one."""
        labels = self._labels or []
        ends_like_a_head = detail.label in (Label.ITEM, Label.GENDER) or piece.value.endswith(")")
        if piece.breaks > 1 or ends_like_a_head:
            return piece.breaks > 0 or detail.label is not Label.MOVE
        if detail.label is Label.ABILITY:
            return Label.ABILITY in labels or Label.MOVE in labels
        return detail.label is Label.MOVE and labels.count(Label.MOVE) >= _MOVES_IN_A_SET

    def _nicknamed(self, text: str, *, is_head: bool) -> bool:
        if not (found := _NICKNAMED.fullmatch(text)):
            return False
        listed, nickname, name = found.groups()
        if not is_head and len(nickname.split()) > 2:
            return False  # so many words are a sentence that mentions a Pokémon
        species = self._read(name, values.SPECIES)
        if not species and is_head and not self._read(text, MEMBERS_LINE):
            species = self._read(name, values.SPECIES, mend=True)
        if not species:
            return False
        if listed and not self._bare(listed):
            self._skip(listed)
        if len(nickname.strip()) > _LONGEST_NICKNAME:
            self._skip(nickname)
        self._open(species)
        return True

    def _members(self, text: str, *, is_typed: bool = False, is_bare: bool = False) -> bool:
        """`is_typed` is for a list that a player wrote, which is read more freely than a paste."""
        grammar = OPENING_LINE if is_typed and not self._has_members else MEMBERS_LINE
        if not (reading := self._read(text, grammar, mend=is_typed)):
            return False
        if not is_typed and not _is_plainly_members(reading, is_bare=is_bare):
            return False
        self.notes += reading.notes
        self._take(reading.found)
        return True

    def _owner(self, text: str) -> bool:
        if reading := self._read(text, OWNER_LINE):
            self._take(reading.found)
        return reading is not None

    def _trailer(self, text: str) -> bool:
        """More about the set or the battle, such as `+2`, `in rain` or moves without dashes."""
        in_a_set = self._labels is not None
        if (
            self._labels is not None
            and Label.MOVE not in self._labels
            and not self._under_a_heading
        ):
            moves = self._read(text, values.MOVES)
            if moves and not moves.notes:
                self._give(moves.found)
                return True
        reading = self._read(text, values.TRAILER)
        if not reading or reading.notes or not (in_a_set or _is_only_a_game(reading)):
            return False
        if in_a_set:
            self._give(reading.found)
        else:
            self.found += reading.found
        return True

    def _follows_versus(self) -> bool:
        return self._labels is None and any(f.value is Owner.VERSUS for f in self.found[-2:])

    def _take(self, found: Sequence[Found]) -> None:
        """Members, or words that say whose they are."""
        self.found += found
        self._labels = None
        if any(each.opens for each in found):
            self._labels, self._has_members = [], True
        self._in_a_remark = self._under_a_heading = False

    def _open(self, species: Reading) -> None:
        self.notes += species.notes
        self._take([replace(f, groups=(MEMBER,), opens=(MEMBER,)) for f in species.found if f.role])

    def _give(self, found: Iterable[Found]) -> None:
        self.found += [replace(each, groups=(MEMBER,), opens=()) for each in found]

    def _read(self, text: str, grammar: Grammar, *, mend: bool = False) -> Reading | None:
        if len(text) > _LONGEST_LINE:
            return None
        self._reading_left -= len(text)
        if self._reading_left < 0:
            raise _too_much()
        try:
            return read(text, grammar, exactly=True)
        except Mistake:
            if not (mend and self._mends_left and len(text) <= _LONGEST_MENDED):
                return None
        self._mends_left -= 1
        try:
            return read(text, grammar)
        except Mistake:
            return None

    def _skip(self, text: str) -> None:
        if not _NOTHING_TO_NAME.fullmatch(text):
            self.skipped.append(text.strip())
        if len(self.skipped) > _MOST_SKIPPED:
            raise _too_much()


def _too_much() -> Mistake:
    return Mistake(_("Too much of that is not a team. Paste only the export."))


def _is_only_a_game(reading: Reading) -> bool:
    """Above the first set, `Gen 4 OU` counts, but `Rain` is only the team's name."""
    return not reading.has(roles.WEATHER, roles.TERRAIN, roles.EFFECTS) and reading.has(
        roles.GEN, roles.TITLE, roles.RULES, roles.VGC, roles.DOUBLES, roles.FORMAT_LEVEL
    )


def _is_plainly_members(reading: Reading, *, is_bare: bool) -> bool:
    """Among sets, `fire`, `ace` or `Pelipper rain` is more likely a remark or a title."""
    if reading.has(roles.WEATHER, roles.TERRAIN, roles.EFFECTS):
        return False
    if not is_bare:
        return reading.has(roles.SPECIES) and not (reading.notes and reading.has(roles.MOVE))
    return not reading.notes and all(map(_is_spelt_out, reading.each(MEMBER)))


def _is_spelt_out(entry: Reading) -> bool:
    for found in entry.found:
        if found.role is roles.SPECIES:
            typed = key_of(entry.text[found.start : found.end])
            return len(typed) > _SHORT or typed == key_of(found.spelling)
    return sum(found.role is roles.TYPING for found in entry.found) == 2
