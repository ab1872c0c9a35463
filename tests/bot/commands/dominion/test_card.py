"""/card's replies. Expected values are from the rulebooks and the printed cards."""

import re

import pytest

from bot.asking.answering import command_job
from bot.asking.intake import by_keywords, spotted
from bot.asking.jobs import Lane, answer, attempt
from bot.commands import COMMANDS
from bot.commands.dominion.names.rules import FACTS
from bot.reading import Fit
from solvers.dominion.sets import records
from tests.helpers import ask, first_block, plain, refused, said

DISCORDS_LIMIT = 2000
_NAMES_A_CARD = "Throne Room|Moat|Horse|Curse card|village"  # its entry or a played turn answers


def last_resort(text):
    """The reply of the keywords, whatever another command could make of the text."""
    found = by_keywords(COMMANDS["card"], spotted(COMMANDS["card"], text, {}))
    return plain(found.command.kind_of(found.question).answer(found.question))


def test_every_card_and_landscape_has_its_entry_and_its_link():
    for name in records():
        reply = ask("card", name)
        assert reply.caption.startswith(f"**{name}** · "), name
        assert len(reply.markdown()) < DISCORDS_LIMIT
        assert len(reply.links) == 1


@pytest.mark.parametrize(
    "text", ["do i keep my items after the game", "does curse from a ghost go through protect"]
)
def test_another_games_question_gets_no_dominion_answer(text):
    assert by_keywords(COMMANDS["card"], spotted(COMMANDS["card"], text, {})) is None


def test_the_rules_are_not_searched_on_the_event_loop():
    job = attempt(command_job(COMMANDS["hand"], "which 2 should i discard", {}))
    assert job.lane is Lane.QUICK


def test_a_link_is_the_wikis_title():
    (link,) = ask("card", "kings court").links
    assert link.url == "https://wiki.dominionstrategy.com/index.php/King%27s_Court"


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("Sentry", "Sentry · $5 · Action · Base (2nd edition)"),
        ("thief", "Thief · $4 · Action-Attack · Base (1st edition only)"),
        ("familiar", "Familiar · $3P · Action-Attack · Alchemy"),
        ("donate", "Donate · 8D · Event · Empires"),
        ("fortune", "Fortune · $8 8D · Treasure · Empires"),
        ("great leader", "Great Leader · Prophecy · Rising Sun"),
    ],
)
def test_an_entry_opens_with_cost_types_and_expansion(text, heading):
    assert said("card", text).splitlines()[0] == heading


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("how much does golem cost", "Golem costs $4P"),
        ("what set is groundskeeper from", "Groundskeeper is from Empires"),
        ("how many points is a duchy", "Duchy is worth 3 VP"),
        ("how much is a gold worth", "Gold gives $3"),
        ("is minion an attack", "Yes."),
        ("is masquerade an attack", "No."),
        ("is curse a victory card", "No."),
        ("does smithy cost 4", "Yes."),
        ("does smithy cost 5", "No."),
        ("is thief in second edition", "No."),
        ("is horse in the supply", "No."),
        ("does moat block witch", "Yes."),
        ("does moat block masquerade", "No."),
        ("does diplomat block militia", "No."),
        ("can I throne room a treasure", "No."),
        ("can crown play a treasure", "Yes."),
        ("can procession play a duration", "No."),
        ("is 3 provinces and 2 duchies 24 points", "Yes."),
        ("is 3 provinces and 2 duchies 25 points", "No."),
        (
            "I have 5 provinces, she has 4 provinces and 3 duchies, who won",
            "Your opponent wins by 3",
        ),
    ],
)
def test_what_was_asked_comes_first(text, opening):
    assert said("card", text).startswith(opening)


@pytest.mark.parametrize(
    ("text", "block"),
    [
        ("how many provinces for 2 players", "8"),
        ("how many provinces for 5 players", "15"),
        ("how many curses in a 3 player game", "20"),
        ("how many cards in the rats pile", "20"),
        ("6 duchies 5 dukes how many points", "48 VP"),
        ("what is a duke worth with 5 duchies", "5 VP"),
        ("3 gardens and 39 cards, how many points", "9 VP"),
        ("2 colonies, 1 curse and 14 vp tokens, score", "33 VP"),
        ("alchemy attacks", "Familiar, Scrying Pool"),
        ("base cards that give curses", "Witch"),
    ],
)
def test_the_first_block_is_the_answer(text, block):
    assert first_block("card", text) == block


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("smithy costs 5 right", "No. Smithy costs $4."),
        ("lab costs 4 doesnt it", "Laboratory costs $5."),
        ("gold is 3 right", "Gold costs $6."),
        ("does witch cost 5 and give 2 cards", "Witch"),
        ("is silver 3 or 2", "Silver costs $3."),
        ("is smithy cheaper than lab", "Smithy costs $4. Laboratory costs $5."),
        ("is market not a treasure", "Market has one type: Action."),
        ("is harem a treasure or a victory card", "Harem has the types Treasure, Victory."),
        ("isnt witch from seaside", "Witch is from Base."),
        ("doesnt moat stop bandit", "Reveal Moat from your hand"),
    ],
)
def test_only_a_plain_claim_gets_a_yes_or_no(text, opening):
    assert said("ask", text).startswith(opening)


def test_a_rule_that_is_asked_with_the_name_comes_alone():
    text = "dad keeps playing militia and its not fair how do i stop him"
    assert said("card", text).startswith("What blocks an Attack?")


def test_a_basic_cards_name_brings_no_rule_on_buying():
    assert "What can I buy?" not in said("card", "does merchant work on the second silver")


def test_a_list_names_the_removed_cards():
    assert "1st edition only: Spy, Thief." in said("card", "base attacks")


def test_a_long_list_comes_whole_in_a_file():
    (file,) = ask("card", "all actions").attachments
    assert "Young Witch" in file.content.decode().splitlines()


def test_a_count_that_a_score_needs_is_asked_for():
    assert "with 6 Action cards" in refused("card", "how many points are my 3 vineyards")


def test_each_rule_is_found_by_its_own_question():
    """The buttons on a refusal ask just that."""
    general = [fact for fact in FACTS.all if not re.search(_NAMES_A_CARD, fact.question)]
    assert [fact for fact in general if fact.answer not in last_resort(fact.question)] == []


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("do i have to discard moat after i use it to block", "Moat: You don't have to discard"),
        ("can chapel trash itself", "Chapel: It can't trash itself"),
        ("does gardens count itself", "Gardens: Count all your cards"),
        ("If I Counterfeit a Capital do I take debt", "Capital: If it leaves play in another way"),
    ],
)
def test_a_ruling_that_fits_comes_first(text, opening):
    assert last_resort(text).startswith(opening)


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("how does crown interact with wharf", "Throne Room plays a Duration?"),
        ("does way of the ox interact with militia and moat", "Attack played with a Way"),
        ("Can I overpay for Stonemason when I gain it with Workshop?", "How does overpaying work?"),
    ],
)
def test_cards_come_with_the_rule_for_their_sort_and_no_verdict(text, rule):
    reply = last_resort(text)
    assert rule in reply
    assert not reply.startswith(("Yes", "No"))


@pytest.mark.parametrize(
    "text",
    [
        "where do spoils go after I play them",
        "how does procession interact with wharf",
        "what is the interaction of throne room and astrolabe",
        "If I play Nobles for the actions do I keep the victory points?",
    ],
)
def test_no_general_rule_stands_beside_a_card_that_overrules_it(text):
    reply = last_resort(text)
    assert [fact.question for fact in FACTS.all if fact.question in reply] == []


def test_a_rule_that_is_not_stored_is_refused_with_buttons_to_the_nearest():
    job = command_job(COMMANDS["card"], "Who shuffles my deck, can my opponent cut it?", {})
    reply = answer(job).reply
    assert reply.private
    assert "When do I shuffle?" in [button.label for button in reply.buttons]


@pytest.mark.parametrize(
    ("typed", "offer"),
    [("Sent", "Sentry"), ("way of the ch", "Way of the Chameleon"), ("great l", "Great Leader")],
)
def test_autocomplete_offers_cards_and_landscapes(typed, offer):
    assert offer in COMMANDS["card"].complete(typed)


def test_named_players_are_ranked():
    reply = said("card", "Al: 3 Province; Bo: 2 Province, 5 Duchy; Cy: 4 Province")
    assert reply.startswith("Bo wins by 3.")


def test_a_landmark_scores_for_every_player():
    text = "Wall: I have 4 provinces 30 cards, she has 3 provinces 17 cards, who wins"
    assert first_block("card", text) == "9 VP to 16 VP"


def test_keep_scores_ties_for_both_and_names_no_winner_from_treasures_alone():
    text = "Keep scoring: I have 7 Copper 3 Silver 2 Gold, opp has 7 Copper 2 Silver 0 Gold"
    reply = ask("card", text)
    assert (reply.caption, reply.blocks[0]) == ("Score:", "15 VP to 5 VP")


def test_entries_that_leave_the_question_open_say_so():
    assert "no verdict" in last_resort("what did the designer originally intend with Smithy")
    assert "no verdict" not in last_resort("does vassal use an action to play the card it flips")


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("Is Copper an action?", "No."),
        ("what does the 4 on smithy mean", "Smithy"),
        ("does baron have to discard an estate", "Baron"),
    ],
)
def test_a_question_about_a_card_is_not_played_as_a_turn(text, opening):
    assert said("ask", text).startswith(opening)


@pytest.mark.parametrize(
    ("throne", "lead"), [("King's Court", "effect is tripled"), ("Throne Room", "+4 Cards")]
)
def test_the_leading_ruling_is_for_the_right_number_of_plays(throne, lead):
    assert lead in ask("card", f"{throne} on Wharf, what do I get and does it stay out?").caption


def test_a_mistyped_name_among_keywords_is_mended_with_a_note():
    reply = said("card", "where does a mountebonk go when swindler hits it")
    assert "Mountebank · $5" in reply and "Read `mountebonk` as Mountebank." in reply


@pytest.mark.parametrize("text", ["does sculk spread", "does ender sell"])
def test_a_mended_name_alone_does_not_claim_a_text_for_dominion(text):
    assert by_keywords(COMMANDS["card"], spotted(COMMANDS["card"], text, {})).fit is Fit.DOUBTFUL


def test_a_landmark_scores_once_whatever_its_count():
    assert "Wall: -15 VP, for 30 cards." in said("card", "2 Wall, 30 cards, points")


@pytest.mark.parametrize("text", ["is Nobles a terminal", "is Remodel a trasher"])
def test_a_players_term_with_no_sharp_edge_gets_no_verdict(text):
    assert not said("card", text).startswith(("Yes", "No."))


def test_a_score_does_not_pass_over_a_card_that_earns_tokens():
    reply = answer(command_job(COMMANDS["card"], "3 Provinces, 2 Monuments, score", {})).reply
    assert "18 VP" not in reply.blocks
    assert first_block("card", "3 Provinces, 2 Monuments, 5 VP tokens, score") == "23 VP"


def test_random_is_not_taken_for_the_randomizers():
    assert "blue-backed" in said("card", "what are the randomizers for")
    assert "blue-backed" not in refused("hand", "give me a random hand")


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("not Durations", "cards: not Duration"),
        ("villages that aren't Durations", "always +2 Actions or more, not Duration"),
        ("Prosperity cards without +Buy", 'Prosperity, not "can give +Buy"'),
    ],
)
def test_a_denial_picks_cards_for_a_list(text, heading):
    assert heading in said("card", text)


@pytest.mark.parametrize(
    "text",
    [
        "in middle how many money is one hand with 6 copper 4 silver 2 gold 4 province",
        "draw pile: gold, silver, silver, copper, estate, province. need $3 from 2 cards",
        "Am I more likely to get three Coppers or four to begin with?",
    ],
)
def test_names_and_amounts_alone_bring_no_rule_on_buying(text):
    reply = answer(command_job(COMMANDS["ask"], text, {})).reply
    assert "Any one card in the Supply" not in plain(reply)


def test_an_entry_does_not_stand_in_for_odds():
    text = "Wishing Well, my pile has 4 Coppers, 2 Silvers and an Estate. What do I name?"
    assert "Guess your deck's next card" not in refused("odds", text)
    assert said("card", text).startswith("I can't work that one out.")


def test_a_hand_brings_no_rule_for_the_sort_of_one_card():
    text = "Militia, Gold, Silver, Copper, Estate. Can I buy a Province without playing Militia?"
    assert "leave out" not in said("card", text)


@pytest.mark.parametrize(
    "text", ["Chapel trashes up to 4 cards right", "Can I play an Action I drew with Smithy?"]
)
def test_a_question_on_a_cards_wording_gets_no_verdict_from_a_turn(text):
    assert not said("card", text).startswith(("Yes", "No."))
