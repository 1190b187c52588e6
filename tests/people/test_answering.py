import pytest

from tests.people.reading_turns import asked, click, facts, linked
from ucwm import UcwmError
from ucwm.people import Conversation


@pytest.mark.parametrize(
    ("reply", "contact_id"),
    [
        ("2", "brandt"),
        ("2.", "brandt"),
        ("the second one", "brandt"),
        ("number one", "keller"),
        ("Brandt", "brandt"),
        ("thomas keller please 🙂", "keller"),
        ("the colleague", "keller"),
        ("the one from work", "keller"),
        ("the vegetarian", "brandt"),
        ("not Keller", "brandt"),
        ("uh the one I play tennis with", "brandt"),
        ("Kellar", "keller"),
        ("der zweite", "brandt"),
        ("den Kollegen", "keller"),
    ],
)
def test_a_reply_picks_a_person(chat, reply, contact_id):
    chat.say("Book lunch with Thomas")
    turn = chat.say(reply)
    assert (linked(turn), turn.questions) == ([contact_id], [])


@pytest.mark.parametrize(
    "reply",
    [
        "never mind",
        "vergiss es",
        "I have a lot of work to do",
        "What is the best tennis racket?",
        "2 tickets for the opera",
        "First, tell me the weather",
    ],
)
def test_the_question_lapses_when_the_user_moves_on(chat, reply):
    chat.say("Book lunch with Thomas")
    turn = chat.say(reply)
    assert (turn.resolved, turn.questions, turn.created) == ([], [], [])


@pytest.mark.parametrize("reply", ["the tall one", "7", "Thomas", "wait a second"])
def test_an_unclear_reply_keeps_the_question_open_once(chat, reply):
    questions = chat.say("Book lunch with Thomas").questions
    assert chat.say(reply).questions == questions
    assert chat.say("hmm").questions == []


def test_a_reply_may_name_someone_else_instead(chat):
    chat.say("Send the slides to Thomas")
    turn = chat.say("no, send it to Sara")
    assert (linked(turn), turn.questions) == (["lind"], [])


def test_one_reply_settles_several(chat):
    chat.say("Invite Thomas and Anna")
    turn = chat.say("Thomas Brandt and Anna from work")
    assert (linked(turn), turn.questions) == (["brandt", "weiss"], [])


def test_a_reply_about_one_leaves_the_other_open(chat):
    chat.say("Invite Thomas and Anna")
    turn = chat.say("Anna from work")
    assert (linked(turn), asked(turn)) == (["weiss"], ["which_person!"])


def test_a_reply_may_go_on_to_other_things(chat, book):
    chat.say("Book lunch with Thomas")
    chat.say("Keller. He likes sushi.")
    assert facts(book, "keller") == ["likes sushi"]


def test_someone_else_makes_one_contact_and_one_follow_up(chat, book):
    first = chat.say("Thomas plays chess")
    turn = click(chat, first, "Someone else")
    [new] = turn.created
    assert asked(turn) == ["about_new_person"]
    assert click(chat, first, "Someone else").created == []
    assert chat.say("He's my cousin, Thomas Berg").questions == []
    now = book.get(new.contact_id)
    assert (now.name, now.roles, len(book)) == ("Thomas Berg", ("cousin",), 10)
    assert facts(book, new.contact_id) == ["plays chess"]


def test_a_wrong_click_is_a_clear_error(chat):
    turn = chat.say("Book lunch with Thomas")
    with pytest.raises(UcwmError, match="no question"):
        chat.answer("q_unknown", "1")
    with pytest.raises(UcwmError, match="no option"):
        chat.answer(turn.questions[0].question_id, "9")
    chat.say("Keller")
    with pytest.raises(UcwmError, match="already settled"):
        click(chat, turn, "Someone else")
    assert linked(click(chat, turn, "Keller")) == ["keller"]


def test_a_question_belongs_to_its_conversation(chat, book):
    turn = chat.say("Book lunch with Thomas")
    with pytest.raises(UcwmError, match="no question"):
        click(Conversation(book), turn, "Keller")


@pytest.mark.parametrize(
    ("reply", "old_roles"),
    [
        ("replace", ()),
        ("I don't see Huber any more", ()),
        ("ersetzen", ()),
        ("add", ("urologist",)),
        ("keep both", ("urologist",)),
        ("don't replace", ("urologist",)),
        ("Replace the batteries", ("urologist",)),
    ],
)
def test_a_second_person_in_a_singleton_role_replaces_or_joins(chat, book, reply, old_roles):
    turn = chat.say("My new urologist is Dr. Frei")
    assert asked(turn) == ["role_conflict"]
    assert chat.say(reply).questions == []
    assert book.get("huber").roles == old_roles
    assert book.get(turn.created[0].contact_id).roles == ("urologist",)


def test_a_role_with_two_holders_is_asked_about(chat):
    click(chat, chat.say("My new urologist is Dr. Frei"), "Add")
    assert asked(chat.say("Call my urologist")) == ["which_person!"]


@pytest.mark.parametrize(
    "text",
    [
        "Daniel is my colleague",
        "Is Daniel my boss?",
        "Daniel is not my boss",
        "Tell my boss Daniel is ill",
        "Invite my boss, Daniel and Sara",
    ],
)
def test_these_bring_no_role_conflict(chat, text):
    assert chat.say(text).questions == []


def test_a_role_can_end_and_a_former_holder_is_not_the_present_one(chat, book):
    chat.say("Dr. Huber is no longer my urologist")
    assert book.get("huber").roles == ()
    assert linked(chat.say("Daniel was my boss")) == ["roth"]
    assert facts(book, "koehler") == []
