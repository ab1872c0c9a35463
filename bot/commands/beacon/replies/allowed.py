"""The cues that each reply has a use for, or that cannot change it. Any other is refused."""

from bot.commands.beacon.meaning.question import Question
from bot.commands.beacon.meaning.wanted import Wanted
from bot.language import _
from bot.reply import Mistake, quoted
from solvers.beacon import Material

_ANY_REPLY = (
    "what how_much cost least can_i does is is_it need enough beacon pyramid effect reach"
    " edition bedrock units how_big"
)
_BUILD = (
    f"{_ANY_REPLY} recipe share activate pay select primary kind shape instamine"
    " two_effects how_many_effects underground dimension cover players cluster next_tier debris"
)
FOR_AREA = f"{_BUILD} slots split where vertical above square inside opaque several better"
FOR_BEST_BUY = f"{_BUILD} better mix meaning"
_MATERIALS = f"{_BUILD} glass obsidian stack raw"  # with `how much`
FOR_REACH = (
    f"{_ANY_REPLY} where cover vertical above below underground better affect or square lose"
    " stops deepslate meaning"
)
FOR_TIERS = f"{_ANY_REPLY} activate kind shape beam next_tier"
FOR_TWO_TIERS = f"{FOR_TIERS} or better mix above cover cheaper"
FOR_CHOICES = "what how_much cost least does is need beacon pyramid effect or cheaper fewer"
_FROM_NUGGETS = Material.IRON, Material.GOLD


def for_a_build(question: Question) -> str:
    has_several = (question.beacons or 1) > 1
    only_if = {
        "nuggets": question.material in _FROM_NUGGETS and not question.budget,
        "raw": question.material in _FROM_NUGGETS and not question.budget,
        "farming": question.per_hour,
        "duration": question.per_hour,
        "meaning": not question.effects,  # `what can tier 1 do`
        "where": not question.budget,
        "halves": not (question.budget or question.halves[2:]),
        "cheaper": has_several and not question.effects,
        "vertical": question.wants(Wanted.LAYERS),  # `the 3rd layer down`
        "bury": question.says("how_big"),
        "or": question.separate,
        "instead": question.separate,
        "why": question.needed_tier > (question.tier or question.needed_tier),
    }
    allowed = _MATERIALS if question.says("how_much") else _BUILD
    if question.counts_builds and question.budget:  # the count is of pyramids built apart
        allowed = allowed.replace(" share", "")
    return " ".join([allowed, "slots split", *(cue for cue, holds in only_if.items() if holds)])


def allow_only(question: Question, cues: str) -> None:
    for cue, typed in question.cues.items():
        if cue not in cues.split():
            message = _("I don't see how {typed} fits this question. Ask one thing at a time.")
            raise Mistake(message.format(typed=quoted(typed)))
