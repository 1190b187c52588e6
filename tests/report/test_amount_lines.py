"""The lines under "How many" say what the text says, or quote it."""

import pytest

from ucwm import Engine
from ucwm.report.summary import Summary


def lines_of(text):
    return Summary.of(Engine().read(text)).sections().get("How many", [])


def shown(text):
    return [line.text for line in lines_of(text)]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Kaution 2.400 €, Miete 800 €", ["Kaution: €2,400", "Miete: €800"]),
        ("The plumber quoted 450 for the boiler", ["Boiler: 450"]),
        ("The client approved the €18,500 budget.", ["Budget: €18,500"]),
        ("Rent goes up to £1,150 from April", ["Rent: £1,150"]),
        ("Flights 320, hotel 410", ["Flights: 320", "Hotel: 410"]),
        ("Design, 32 hours at $95: $3,040.00", ["Design, 32 hours at $95: $3,040"]),
        ("Dad turns 70 in April.", ["Dad: 70"]),
        ("Shares fell 3% on Monday", ["3%"]),
    ],
)
def test_a_label_says_what_has_that_value(text, lines):
    assert shown(text) == lines


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("We've saved nearly £8,000.", "Nearly £8,000"),
        ("Salary is 55-60k", "Salary: 55-60k"),
        ("9 out of 10 dentists agree", "9 out of 10 dentists"),
    ],
)
def test_a_rough_amount_or_a_share_keeps_its_words(text, line):
    assert shown(text) == [line]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("We had 30 guests.", "We had 30 guests"),
        ("Ich habe 3 Kinder.", "I have 3 Kinder"),
        ("Ich schulde Jan noch 15 Euro.", "I owe Jan €15"),
        ("We raised £640.", "£640"),
    ],
)
def test_a_holding_claims_no_more_than_was_said(text, line):
    assert shown(text) == [line]


@pytest.mark.parametrize(
    "text", ["I'll be there in 5", "Did you transfer the 200 yet?", "How many legs has a spider?"]
)
def test_a_number_that_tells_nothing_has_no_line(text):
    assert shown(text) == []


def test_the_note_quotes_the_sentence_with_its_denial():
    text = "Physio says no lifting over 5 kg."
    assert [line.note for line in lines_of(text)] == [f"ruled out, “{text}”"]


def test_a_long_sentence_is_quoted_around_its_amount():
    [line] = lines_of("After " + "a very long and tiring wait and " * 5 + "more, we ran 8 km.")
    assert line.note.startswith("“… ") and line.note.endswith("we ran 8 km.”")
