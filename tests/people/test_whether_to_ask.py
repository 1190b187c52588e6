import pytest

from tests.people.reading_turns import asked, click, facts, linked
from ucwm.people import Conversation


@pytest.mark.parametrize(
    ("text", "questions"),
    [
        ("Suggest a restaurant for Thomas", ["which_person!"]),
        ("schedule lunch with thomas", ["which_person!"]),
        ("Does Thomas eat meat?", ["which_person!"]),
        ("Thomas is coming for dinner. What should I cook?", ["which_person!"]),
        ("Ruf Thomas an", ["which_person!"]),
        ("Thomas was at a party. What is MCP?", ["which_person"]),
        ("Thomas war im Urlaub. Was ist MCP?", ["which_person"]),
        ("Thomas asked me what MCP is. So what is it?", []),
        ("Thomas hat mich gefragt, was MCP ist. Was ist das?", []),
        ("Who was Thomas Mann?", []),
    ],
)
def test_whether_to_ask_depends_on_what_the_person_matters_to(chat, text, questions):
    turn = chat.say(text)
    assert (asked(turn), turn.resolved, turn.created) == (questions, [], [])


def test_the_options_tell_people_apart_and_end_with_someone_else(chat):
    [question] = chat.say("Book lunch with Thomas").questions
    assert [(option.label, option.contact_id) for option in question.options] == [
        ("Thomas Keller (colleague)", "keller"),
        ("Thomas Brandt (tennis partner)", "brandt"),
        ("Someone else", None),
    ]


def test_questions_and_acknowledgements_are_in_the_users_language(chat):
    assert chat.say("Plane ein Essen mit Thomas").questions[0].text.startswith("Wen meinst du")
    assert chat.say("2").acknowledgement == "Alles klar: Thomas Brandt."


@pytest.mark.parametrize(
    ("text", "contact_id"),
    [
        ("Book lunch with Thomas from tennis", "brandt"),
        ("Book lunch with my colleague Thomas", "keller"),
        ("Book a tennis court with Thomas", "brandt"),
        ("Find a vegetarian place for Thomas", "brandt"),
        ("Frag bitte Thomas von der Arbeit", "keller"),
        ("Call Juergen Koehler", "koehler"),
        ("call jurgen kohler", "koehler"),
        ("Call Gul Ozturk", "oeztuerk"),
        ("Call Sarah Lind", "lind"),
        ("Call Keller, Thomas", "keller"),
        ("Call my boss", "koehler"),
        ("Ruf meinen Chef an", "koehler"),
    ],
)
def test_a_name_with_enough_context_resolves_unasked(chat, text, contact_id):
    turn = chat.say(text)
    assert (linked(turn), turn.questions) == ([contact_id], [])


@pytest.mark.parametrize(
    "text",
    [
        "Call Daniela Roth",
        "Call Thomas from accounting",
        "Call my cousin Jürgen",
        "Tell Thomas that I am stuck at work",
        "Call Mrs Keller",
        "Call the neighbour’s brother Daniel",
    ],
)
def test_a_doubtful_name_is_asked_about(chat, text):
    turn = chat.say(text)
    assert (linked(turn), asked(turn)) == ([], ["which_person!"])


def test_a_higher_threshold_asks_sooner(book):
    assert asked(Conversation(book, threshold=0.99).say("Call Daniel")) == ["which_person!"]


def test_the_person_who_matters_most_comes_first(chat):
    turn = chat.say("Anna got promoted. Call Thomas.")
    assert asked(turn) == ["which_person!", "which_person"]
    assert "Thomas" in turn.questions[0].text


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("I met Priya Nair at Siemens in Berlin", ["Priya Nair"]),
        ("Book lunch with Omar", ["Omar"]),
        ("I met Priya Nair. Priya likes tea.", ["Priya Nair"]),
        ("Tell me about Ada Yonath", []),
        ("I love Taylor Swift", []),
        ("I'm flying to Paris", []),
        ("Book a table at Mario's", []),
        ("Cancel my dentist appointment", []),
        ("Text Dad", []),
        ("Book lunch with Chidi Okonkwo", ["Chidi Okonkwo"]),
        ("Tell Daniel Sara is late", []),
        ("Write a story about Alice and Bob", []),
        ("Buy a Mercedes", []),
        ("My name is Felix Braun", []),
        ("Email office@example.org", []),
    ],
)
def test_only_people_whom_the_user_knows_become_contacts(chat, text, names):
    assert [contact.name for contact in chat.say(text).created] == names


def test_a_settled_name_and_a_pronoun_hold_over_many_turns(chat):
    click(chat, chat.say("Book lunch with Thomas"), "Keller")
    for text in ["What time is it?", "Sara got a bike", "Thanks", "Is it raining?", "Good"]:
        chat.say(text)
    assert linked(chat.say("Call him")) == ["keller"]
    assert linked(chat.say("Call Thomas")) == ["keller"]


def test_a_name_is_asked_about_again_once_another_has_come_up(chat):
    click(chat, chat.say("Book lunch with Thomas"), "Keller")
    chat.say("Thomas Brandt is ill")
    assert asked(chat.say("Call Thomas")) == ["which_person!"]


def test_a_settled_name_holds_against_one_who_came_up_before(chat):
    chat.say("Thomas Brandt met Thomas Keller")
    click(chat, chat.say("Book lunch with Thomas"), "Keller")
    chat.say("Thomas Keller is in Rome")
    assert linked(chat.say("Call Thomas")) == ["keller"]


def test_a_pronoun_with_two_fitting_people_is_asked_about(chat):
    chat.say("Thomas Keller met Daniel")
    assert asked(chat.say("Call him")) == ["which_person!"]


def test_a_pronoun_does_not_pass_over_a_stranger(chat, book):
    chat.say("Call Daniel")
    chat.say("Who was Albert Einstein?")
    assert linked(chat.say("He played the violin")) == []
    assert facts(book, "roth") == []


def test_a_note_brings_people_to_mind_but_no_questions_or_facts(chat, book):
    assert chat.note("Thomas is late. Sara Lind is ill, shall I write to Sara?").questions == []
    assert linked(chat.say("yes, tell her")) == ["lind"]
    assert (facts(book, "lind"), book.waiting_facts()) == ([], [])


def test_the_hosts_mentions_replace_ours(chat):
    turn = chat.say("Call Thomas and Daniel", mentions=["Daniel"])
    assert (linked(turn), turn.questions) == (["roth"], [])
    assert linked(chat.say("Set it up", mentions=["my boss"])) == ["koehler"]


@pytest.mark.parametrize(
    "text",
    [
        "Call Daniel van Dijk",
        "Call Daniel May",
        "Write to Daniel Jan Wolny",
        "Ich habe Daniel Winter getroffen",
        "Ruf bitte Daniel von Hagen an",
    ],
)
def test_a_longer_name_is_not_cut_down_to_a_contacts(chat, text):
    assert "roth" not in linked(chat.say(text))


def test_where_someone_is_fetched_from_does_not_say_who_it_is(chat):
    click(chat, chat.say("Call Thomas"), "Brandt")
    assert linked(chat.say("Pick up Thomas from the airport")) == ["brandt"]
