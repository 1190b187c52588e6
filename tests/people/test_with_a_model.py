import pytest

from tests.people.reading_turns import asked, click, facts, linked
from tests.support.scripted_server import ScriptedServer, closed_url
from ucwm import LLM, Engine
from ucwm.people import Conversation
from ucwm.testing import ScriptedLLM


def chat_with(book, **script):
    llm = ScriptedLLM(script)
    return Conversation(book, engine=Engine(llm)), llm


def advice(mention="Thomas", **fields):
    nothing = dict.fromkeys(("clue", "known_detail", "choice", "question"), "")
    person = {"matters_to": "answer", "is_public_figure": False, "facts": [], **nothing}
    return {"people": [{"mention": mention, **person, **fields}]}


def choosing(option, quote):
    return {"kind": "choice", "choices": [{"option": option, "quote": quote}]}


@pytest.mark.parametrize("reply", [None, "2", "the second one", "Brandt", "the tennis partner"])
def test_a_click_or_a_typed_choice_makes_no_model_call(book, reply):
    chat, llm = chat_with(book)
    turn = chat.say("Book lunch with Thomas")
    calls = len(llm.calls)
    assert calls == turn.usage.requests > 0
    turn = chat.say(reply) if reply else click(chat, turn, "Brandt")
    assert (linked(turn), len(llm.calls)) == (["brandt"], calls)


def test_the_model_reads_a_free_answer(book):
    chat, _ = chat_with(book, people_reply=choosing("Thomas Brandt", "never eats meat"))
    chat.say("Book lunch with Thomas")
    assert linked(chat.say("he never eats meat")) == ["brandt"]


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("the tall one", choosing("Daniel Roth", "the tall one")),
        ("the tall one", choosing("Thomas Brandt", "the sporty one")),
        ("What time is it?", choosing("Thomas Brandt", "time")),
    ],
)
def test_a_choice_that_was_not_offered_or_not_said_is_refused(book, reply, answer):
    chat, _ = chat_with(book, people_reply=answer)
    chat.say("Book lunch with Thomas")
    assert linked(chat.say(reply)) == []


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, ["brandt"]),
        ({"choice": "Daniel Roth"}, []),
        ({"choice": "Thomas Keller"}, []),
        ({"clue": "Wimbledon"}, []),
        ({"clue": "Thomas"}, []),
    ],
)
def test_the_model_chooses_by_context_only_on_grounds_that_check_out(book, changes, expected):
    grounds = {"clue": "my racket", "known_detail": "tennis partner", "choice": "Thomas Brandt"}
    chat, _ = chat_with(book, people_message=advice(**grounds | changes))
    assert linked(chat.say("Ask Thomas for my racket")) == expected


def test_the_model_may_find_that_the_person_matters(book):
    chat, _ = chat_with(book, people_message=advice(matters_to="answer"))
    assert asked(chat.say("Thomas turns forty. Which wine is good?")) == ["which_person!"]


def test_the_model_cannot_wave_a_command_through(book):
    chat, _ = chat_with(book, people_message=advice(matters_to="neither"))
    assert asked(chat.say("Call Thomas")) == ["which_person!"]


def test_the_model_picks_facts_from_the_text_and_invents_none(book):
    said = advice("Daniel", facts=["just turned forty", "is a spy"])
    chat, _ = chat_with(book, people_message=said)
    chat.say("Find a gift for Daniel, who just turned forty")
    assert facts(book, "roth") == ["just turned forty"]


@pytest.mark.parametrize(
    ("wording", "is_used"),
    [("Lunch with Thomas Keller or Thomas Brandt?", True), ("Thomas Keller, right?", False)],
)
def test_the_model_may_word_a_question_that_names_everyone(book, wording, is_used):
    chat, _ = chat_with(book, people_message=advice(question=wording))
    assert (chat.say("Book lunch with Thomas").questions[0].text == wording) == is_used


def test_the_rules_carry_on_when_the_server_is_down(book):
    llm = LLM("m", base_url=closed_url(), attempts=1)
    turn = Conversation(book, engine=Engine(llm)).say("Book lunch with Thomas")
    assert asked(turn) == ["which_person!"]
    assert "people_message" in turn.warnings[0]


def test_a_recorded_conversation_replays_without_the_server(book, tmp_path):
    def talk(llm):
        chat = Conversation(book, engine=Engine(llm, fallback=False))
        chat.say("Book lunch with Thomas")
        return linked(chat.say("he never eats meat"))

    cassette = tmp_path / "chat.yaml"
    with ScriptedServer({"replyadvice": choosing("Thomas Brandt", "never eats meat")}) as server:
        assert talk(LLM("m", base_url=server.url, cassette=cassette, record=True)) == ["brandt"]
    assert talk(LLM("m", cassette=cassette)) == ["brandt"]


def test_a_model_that_always_takes_the_first_links_nobody(book):
    def first_candidate(call):
        name, _, details = call.notes["candidates 1"][1].partition(": ")
        return advice(clue="restaurant", known_detail=details.split("; ")[0], choice=name)

    def first_option(call):
        return choosing(call.notes["question 1"][1], call.text)

    chat, _ = chat_with(book, people_message=first_candidate, people_reply=first_option)
    assert linked(chat.say("Suggest a restaurant for Thomas")) == []
    assert linked(chat.say("the tall one")) == []
