import pytest

from tests.text.reading import clauses, outline, phrases, sentence_texts
from ucwm.text.detect import detect_language


@pytest.mark.parametrize(
    ("text", "is_passive"),
    [
        ("Invoice 2291 paid", True),
        ("Parcel delivered to reception", True),
        ("Ticket 88 closed by Raj", True),
        ("Customer paid", False),
        ("Ida paid", False),
        ("Truck 9 arrived", False),
        ("Truck 9 delivered the crates", False),
    ],
)
def test_a_note_leaves_out_the_auxiliary_of_its_passive(text, is_passive):
    assert clauses(text)[0].is_passive == is_passive


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Thanks Maria", ""),
        ("Kind regards", ""),
        ("I waited for Ida to call", "wait(subject=I); call(subject=Ida)"),
        ("I saved for a year to travel", "save(subject=I); travel(subject=I)"),
        ("In 1976, Revie resigned.", "resign(subject=Revie)"),
        ("@tom can you help", "help(subject=you)"),
        ("tom did you send the file", "send(subject=you, object=the file)"),
        ("Ida Roth <ida@example.org> sent it", "send(subject=Ida Roth, object=it)"),
        ("Hi Tom send me the file", "send(object=the file, indirect_object=me)"),
        ("Hey Sam set a timer", "set(object=a timer)"),
        ("Hey Sam sold the van", "sell(subject=Sam, object=the van)"),
        ("call sara young", "call(object=sara young)"),
        ("is sara young", "be(subject=sara)"),
        ("Text Dad that I am late", "text(indirect_object=Dad); be(subject=I)"),
        ("Flight LH 441 departs", "depart(subject=Flight LH 441)"),
        ("It leaves at 9 and lands in Rome", "leave(subject=It); land(subject=It)"),
        (
            "The tram leaves at 9 and the bus to Bern leaves at 10",
            "leave(subject=The tram); leave(subject=the bus)",
        ),
        (
            "The bike is behind the car and the bag on the seat",
            "be(subject=The bike); be(subject=the bag)",
        ),
        ("The bike is between the car and the van in the yard", "be(subject=The bike)"),
    ],
)
def test_the_clauses_of_a_message(text, expected):
    assert outline(text) == expected


def test_a_greeting_is_no_part_of_a_name():
    assert "Maria" in phrases("Thanks Maria!")


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("Ida left the house carrying a bag.", "Ida"),
        ("Leo fixed a bug using a script.", "Leo"),
        ("Ida met a man carrying a bag.", "man"),
        ("Ida opened the box containing the keys.", "box"),
        ("Ida saw the van blocking the gate.", "van"),
    ],
)
def test_whose_doing_a_gerund_is(text, subject):
    assert clauses(text)[-1].subject.head.text == subject


def test_a_german_command_does_not_take_the_subject_before_it():
    assert clauses("Tom hat Geburtstag, kauf ihm eine Karte", "de")[-1].subject is None


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("just wanted to let you know that the parcel came this morning\nTom has the keys.", 2),
        ("Just wanted to let you know that the parcel came this morning\nTom has the keys", 2),
        ("When the parcel finally came this morning, our neighbour gave\nTom the keys.", 1),
    ],
)
def test_a_name_opens_a_new_line_of_chat_but_not_of_wrapped_prose(text, count):
    assert len(sentence_texts(text)) == count


@pytest.mark.parametrize("text", ["Gib Daniel Geld", "Ruf Ida an", "ida fütterte rex"])
def test_a_german_verb_among_names_shows_the_language(text):
    assert detect_language(text, None) == "de"


@pytest.mark.parametrize(
    ("text", "words", "first"),
    [
        ("Ida Roth, director of the museum, resigned.", "director", "Ida Roth"),
        ('"We paid the firm," Ida Roth, our clerk, said.', "Ida Roth", None),
    ],
)
def test_what_a_phrase_stands_in_apposition_to(text, words, first):
    found = phrases(text)
    assert found[words].apposition_of is found.get(first)


def test_a_direction_is_no_part_of_the_noun_before_it():
    assert "camps" in phrases("They live in camps south of Bern.")


def test_a_given_name_in_small_letters_after_an_adjective_is_a_noun():
    assert phrases("She wore an ancient jewel.")["an ancient jewel"].kind == "common"
