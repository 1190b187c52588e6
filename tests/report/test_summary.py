import pytest

from ucwm import Engine
from ucwm.report.summary import Summary


def shown(heading, *turns):
    world = None
    for text in turns:
        reading = Engine().read(text, world=world, now="2026-03-03T12:00+01:00")
        world = reading.world
    return [line.text for line in Summary.of(reading).sections().get(heading, [])]


@pytest.mark.parametrize(
    "holding",
    [
        "I have 3 pears",
        "We have 2 vans",
        "You have 5 keys",
        "Ida has 4 cats",
        "Guests have 6 towels",
    ],
)
def test_the_verb_of_a_holding_agrees_with_its_holder(holding):
    assert shown("How many", f"{holding}.") == [holding]


def test_a_corrected_amount_shows_only_in_its_holding():
    assert shown("How many", "Sam has 5 pears.", "no sorry, 6 pears") == ["Sam has 6 pears"]


def test_a_state_shows_under_when_only_if_something_is_known_of_its_time():
    assert shown("When", "The keys are on the table.") == []
    assert shown("When", "The keys were on the table yesterday.") == ["were"]


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("The customer returned 3 monitors.", "3 monitors"),
        ("Lena has 3 cats. She spent 12 euros.", "12 euros"),
        ("I have 6 eggs. I boiled them.", "6 eggs"),
    ],
)
def test_an_amount_that_no_holding_tells_of_is_shown_itself(text, amount):
    assert amount in shown("How many", text)
