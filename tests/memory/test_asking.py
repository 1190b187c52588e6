import pytest

from ucwm import Memory, ModelUnavailableError
from ucwm.memory.asking import is_question
from ucwm.memory.wording import in_words
from ucwm.testing import ScriptedLLM

MONDAY = "2026-03-16T09:00"
# By the day of March on which it was said.
SAID = [
    (2, "I live in Leipzig and work as a nurse."),
    (2, "My sister Lena is allergic to peanuts. Sara works at Google."),
    (2, "the wifi password is sunflower88"),
    (2, "I spent 3 euros on coffee and I put the spare key in the blue box."),
    (3, "The dentist appointment is on March 12 at 3pm."),
    (3, "Remind me to renew my passport by March 20."),
    (3, "I lent Tom 50 euros."),
    (3, "I ran 5 km today."),
    (4, "Sara just started at Stripe."),
    (4, "My dog is called Biscuit."),
    (5, "The dentist appointment has moved to March 19 at 10am."),
    (5, "Tom paid me back 20 euros. Tom's number is 0171 5550123."),
    (5, "bike lock code: 4711"),
    (6, "Meine Mutter wohnt in Dresden."),
    (6, "I bought a green bike for 900 euros yesterday."),
    (7, "I have 12 eggs. I used 3 eggs."),
    (9, "I spent 4 euros on coffee. I cycled 20 km."),
    (9, "Priya recommended the novel Piranesi."),
    (10, "We changed the wifi password, it's now tulip2026"),
    (10, "My flight to Lisbon is on April 2 at 6:40am, seat 14C."),
    (11, "Lunch with Marco is on March 17 at noon."),
    (12, "Lunch with Marco is cancelled."),
    (12, "I moved the spare key to the kitchen drawer."),
    (13, "The gate code is 1234."),
    (13, "sorry, 1243"),
    (14, "Maybe the alarm code is 9999?"),
]


@pytest.fixture(scope="module")
def memory():
    with Memory(time_zone="Europe/Berlin") as opened:
        for day, text in SAID:
            opened.add(text, now=f"2026-03-{day:02}T12:00")
        yield opened


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Where do I live?", "Leipzig"),
        ("What do I do for a living?", "nurse"),
        ("whats my sister allergic to", "peanuts"),
        ("What’s my sister’s name?", "Lena"),
        ("Who is Lena?", "sister"),
        ("Who's allergic to peanuts?", "Lena"),
        ("Where does Sara work now?", "Stripe"),
        ("Where did Sara work before?", "Google"),
        ("Does Sara still work at Google?", "no"),
        ("What's my dog called?", "Biscuit"),
        ("Wo wohnt meine Mutter?", "Dresden"),
        ("How much have I spent on coffee?", "7 euros"),
        ("How much did I spend on food last week?", "4 euros"),
        ("Wie viel habe ich für Kaffee ausgegeben?", "7 euros"),
        ("How much did the bike cost?", "900 euros"),
        ("How far did I run in March?", "5 km"),
        ("How much does Tom still owe me?", "30 euros"),
        ("Who owes me money?", "Tom: 30 euros"),
        ("How many eggs do I have left?", "9 eggs"),
        ("Where's the spare key?", "kitchen drawer"),
        ("When is my dentist appointment?", "2026-03-19T10:00+01:00"),
        ("When did I buy the bike?", "2026-03-05"),
        ("When is lunch with Marco?", "cancelled"),
        ("When do I need to renew my passport?", "2026-03-20"),
        ("What's on my to-do list?", "renew my passport (due 2026-03-20)"),
        ("Have I renewed my passport?", "no"),
        ("What's the wifi password?", "tulip2026"),
        ("What is the code for the bike lock?", "4711"),
        ("What's Tom's phone number?", "0171 5550123"),
        ("What's my seat on the Lisbon flight?", "14C"),
        ("What colour is my bike?", "green"),
        ("Who recommended Piranesi?", "Priya"),
    ],
)
def test_it_answers_with_its_evidence(memory, question, answer):
    found = memory.ask(question, now=MONDAY)

    assert in_words(found) == answer
    assert found.evidence


@pytest.mark.parametrize(
    "question",
    [
        "Where does Tom work?",
        "What's my phone number?",
        "What is Tom allergic to?",
        "How much did I spend on petrol?",
        "Where is my passport?",
        "What colour is my car?",
        "When is my flight back from Lisbon?",
        "What's the gate code?",
        "What's the alarm code?",
        "Why is the sky blue?",
        "",
    ],
)
def test_what_was_not_told_or_is_in_doubt_is_unknown(memory, question):
    assert memory.ask(question, now=MONDAY).value is None


def test_next_week_counts_from_the_time_of_asking(memory):
    assert "entist" in in_words(memory.ask("What's on next week?", now="2026-03-10"))
    assert "Lisbon" in in_words(memory.ask("What's on next week?", now="2026-03-24"))


def test_a_short_reply_answers_the_question_that_it_followed():
    memory = Memory()
    memory.add([{"role": "assistant", "content": "What's your shoe size?"}, "39"])

    assert memory.ask("What is my shoe size?").value == "39"


def test_a_model_picks_the_calls_and_code_answers():
    call = {"lookup": "spent", "person": "I", "about": "coffee", "period": "last week"}
    llm = ScriptedLLM({"ask": [{"calls": [call]}, ModelUnavailableError("down")]})
    memory = Memory(llm=llm)
    memory.add("I spent 4 euros on coffee.", now="2026-03-10")

    assert memory.ask("¿Cuánto gasté en café la semana pasada?", now=MONDAY).value == 4
    assert memory.ask("How much did I spend on coffee?", now=MONDAY).value == 4
    assert [call.name for call in llm.calls].count("ask") == 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [("where is the key", True), ("Wann ist die Demo", True), ("When I left, it rained.", False)],
)
def test_a_question_is_told_from_a_statement(text, expected):
    assert is_question(text) is expected


@pytest.mark.parametrize(
    ("said", "question", "answer"),
    [
        (["The present is hidden under my bed."], "Where did I hide the present?", "under my bed"),
        (["Lucia beat me at minigolf."], "Which city is Lucia in?", "unknown"),
        (["todo: fix the light, cancel the gym"], "When did I fix the light?", "unknown"),
        (
            ["I lent Ida 60 euros.", "Ida sent 25 back, rest after payday"],
            "How much does Ida owe me?",
            "35 euros",
        ),
        (["Ida owes me 120 euros.", "Ida sent 70 euros."], "How much does Ida owe me?", "unknown"),
        (["I booked a table."], "Which restaurant did I book?", "unknown"),
        (["put the shed key in the coffee can"], "where's the shed key", "coffee can"),
        (
            ["I lent Ida 120 euros.", "Ida sent 70 back, so 50 to go"],
            "What does Ida owe me?",
            "50 euros",
        ),
        (["Ida owes me 62 euros.", "ida gave me 40"], "How much does Ida owe me?", "22 euros"),
        (["Ich habe Anke 150 Euro geliehen."], "Wie viel schuldet mir Anke?", "150 Euro"),
        (["Standup is at 9:15 every day."], "What time is standup?", "every day at 09:15"),
        (["I play bridge on Fridays."], "What time is bridge?", "unknown"),
        (["Mum's birthday is 9 April."], "When is Dad's birthday?", "unknown"),
        (["My bicycle cost 300 euros."], "What was the price of my bike?", "300 euros"),
        (
            ["The plumber is called Mossie Keane.", "The electrician is called Orla."],
            "What's the plumber's name?",
            "Mossie Keane",
        ),
        (
            [{"role": "user", "name": "Sara", "content": "The locker code is 4471."}],
            "What's my locker code?",
            "unknown",
        ),
        (
            [{"role": "assistant", "content": "The locker code is 4471."}],
            "What's the locker code?",
            "unknown",
        ),
    ],
)
def test_an_answer_is_of_the_right_thing_person_and_sort(said, question, answer):
    with Memory() as memory:
        memory.add(said, now=MONDAY)
        assert in_words(memory.ask(question, now=MONDAY)) == answer
