"""The steps from a reading of /beacon or /beacon3d to its question."""

from bot.asking.kinds import Question
from bot.commands.beacon.grammar.builds import BARE, Form
from bot.commands.beacon.grammar.cues import ASK, LINK, Ask, Cue, Link
from bot.commands.beacon.grammar.small_talk import PURPOSE
from bot.commands.beacon.interpret.builds import NoSuchLevel, build_in, effects_in
from bot.commands.beacon.interpret.fit import fit_of
from bot.commands.beacon.interpret.keywords import FACTS
from bot.commands.beacon.interpret.measures import ask_which, measured
from bot.commands.beacon.interpret.rules import question_in
from bot.commands.beacon.interpret.sentence import CLAIM, MOOD, Sentence, leave_to_the_facts
from bot.commands.beacon.questions.builds import Figure, SideOn
from bot.language import N_, _
from bot.reading import Fit, Reading
from bot.reply import Mistake, Unreadable
from solvers.beacon.effects import TOP_TIER

_NOT_IN_THE_GAME = {
    Cue.WRONG_EFFECT: ("Which effects does no beacon give?", N_("No beacon gives {typed}.")),
    Cue.WRONG_BLOCK: ("Which blocks can a pyramid be made of?", N_("{typed} is no base block.")),
}
# Beside these, such a word is not offered as an effect or a base block, as in `mine coal`.
_OTHER_SUBJECTS = Ask.HOW_MANY, Link.PUT, Link.STAND, Figure.PAYMENT, Cue.TOO


def side_on(reading: Reading) -> Question:
    """Without the command, effects alone mean the real build."""
    try:
        is_a_list = reading.form is Form.LIST
        return SideOn(tuple(effects_in(reading))) if is_a_list else interpret(reading)
    finally:
        reading.fit = Fit.DOUBTFUL


def interpret(reading: Reading) -> Question:
    said = Sentence.of(reading)
    reading.fit = fit_of(said)
    if fact := _not_in_the_game(said):
        for item in said.found:
            item.take()
        return FACTS[fact]
    _refuse_if_unclear(said)
    if said.says(PURPOSE):
        note = _("Makes no difference here: {words}.")
        reading.notes.append(note.format(words=said.quote(PURPOSE)))
    said = measured(said)
    said.take(ASK, LINK, MOOD, CLAIM)  # the rules look at all of these
    reading.found = said.found  # so that a measure which no rule takes gets the text refused
    return question_in(said, build_in(said))


def _not_in_the_game(said: Sentence) -> str | None:
    """A question about such a thing gets the fact. An order for it is a mistake."""
    try:
        effects_in(said)
    except NoSuchLevel:
        if not said.has(ASK):
            raise
        return "Is there a level III, or Regeneration II?"
    for cue, (fact, message) in _NOT_IN_THE_GAME.items():
        if said.has(cue) and not said.has(Cue.RULES):
            if said.has(ASK):
                return leave_to_the_facts() if said.has(*_OTHER_SUBJECTS) else fact
            typed = said.part(said.items(cue)).quote()
            raise Mistake(f"{_(message).format(typed=typed)} {_(FACTS[fact].answer)}")
    return None


def _refuse_if_unclear(said: Sentence) -> None:
    if said.has(Cue.RULES):
        leave_to_the_facts()
    if said.has(Cue.INCREMENT):
        raise Unreadable(_("Name both tiers or counts, as in `from tier 1 to tier 3`."))
    if said.has(Cue.DISPUTE):
        said.set_aside(BARE)
    elif (n := said.one(BARE)) is not None:
        small = f"tier {n}", f"{n} beacons", f"{n} stacks"
        large = f"{n} blocks", f"range {n}", f"{n}x{n}"
        ask_which(said.part(said.items(BARE)), *(small if n <= TOP_TIER else large))
    # `for my gateway` changes nothing, but `for my wolves` is a question of the rules.
    for words in said.all(PURPOSE):
        if said.has(CLAIM) or any(match.share == 1 for match in FACTS.matches(FACTS.stems(words))):
            leave_to_the_facts()
