"""The bound on all the reading that one question causes."""

from bot.asking.answering import command_job, message_job
from bot.asking.jobs import Answer, Lane, Outcome, answer, attempt
from bot.commands import COMMANDS


def test_an_everyday_typo_is_dealt_with_at_once():
    assert isinstance(attempt(command_job(COMMANDS["weak"], "Garhcomp", {})), Answer)


def test_one_hit_is_worked_out_at_once_and_several_in_the_queue():
    one, several = (
        attempt(command_job(COMMANDS["damage"], f"Cloyster {move} vs Mew", {}))
        for move in ("Ice Shard", "Icicle Spear")
    )
    assert isinstance(one, Answer) and several.lane is Lane.QUICK


def test_a_paste_through_ask_is_queued_ahead_of_a_text_that_has_overdrawn():
    paste = message_job("Mew @ Leftovers\nEVs: 252 HP\n- Surf\n\n" * 20)
    assert paste.steps < message_job("Mew").with_more_steps().steps


def test_a_text_that_is_slow_to_refuse_goes_to_the_queue_and_is_refused_as_usual():
    job = command_job(COMMANDS["weak"], "um " * 25 + "Xyzzy", {})
    again = attempt(job)
    assert (job.lane, again.lane) == (Lane.AT_ONCE, Lane.QUICK)
    assert "`Xyzzy`" in answer(again).reply.caption


def test_a_message_that_would_be_read_over_and_over_is_given_up():
    reply, outcome = answer(message_job("/hand " + "um " * 1500 + "Xyzzy\n\nand\nso\non"))
    assert outcome is Outcome.MISTAKE and reply.private and "too tangled" in reply.caption


def test_a_short_text_that_spells_out_very_many_cards_leaves_the_loop_before_it_is_interpreted():
    assert attempt(command_job(COMMANDS["hand"], "99c, 99e, 99s, 99g", {})).lane is Lane.QUICK
