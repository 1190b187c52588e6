"""Narrative prose: titles, epithets, dialogue, and names that show no gender."""

import pytest

from tests.specialists.entity.reading import labels, link_to, meaning, read, semantics


@pytest.mark.parametrize(
    ("text", "words", "meant"),
    [
        ("Colonel Thorne came in. The Colonel sat down.", "Colonel", "Colonel Thorne"),
        ("Dr. Hale came in. The doctor sat down.", "doctor", "Dr. Hale"),
        ("Mr. Pask came in. He coughed. The old man sat down.", "old man", "Mr. Pask"),
        ("Nan ran home. She was wet. The poor child shivered.", "poor child", "Nan"),
        ("There lived a weaver named Enoch Tull.", "weaver", "Enoch Tull"),
    ],
)
def test_a_noun_stands_for_a_name(text, words, meant):
    assert meaning(read(text), words) == meant


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Tom came in. The old man looked up.", "old man"),
        ("Anna came in. She sat down. The child cried.", "child"),
        ("Mrs. Orme came in. The girl looked up.", "girl"),
        ("Tom came in. The man who sold it had left.", "man"),
        ("Dr. Hale came in. He greeted the doctor.", "doctor"),
        ("Dr. Hale came in. My doctor was away.", "doctor"),
        ("A nurse called Ida.", "nurse"),
    ],
)
def test_a_noun_that_may_be_someone_else_stands_alone(text, words):
    assert meaning(read(text), words) is None


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Mrs. Lyle rose. Miss Lyle stayed.", "Miss Lyle"),
        ("Sir Walter Vane rose. Mr. Vane stayed.", "Mr. Vane"),
        ("Mrs. David Orme rose. David stayed.", "David"),
        ("Mrs. Tregarth rose. Tregarth lit his pipe.", "Tregarth"),
    ],
)
def test_one_family_has_several_members(text, name):
    assert meaning(read(text), name) is None


def test_a_plain_surname_is_the_woman_unless_the_text_says_otherwise():
    assert meaning(read("Mrs. Tregarth rose. Tregarth signed."), "Tregarth") == "Mrs. Tregarth"


@pytest.mark.parametrize(
    ("text", "pronoun", "meant"),
    [
        ("Evelyn Strake came home. His mother wept.", "His", "Evelyn Strake"),
        ("Rochester smiled. He was pleased.", "He", "Rochester"),
        ("Vane was bored. To a man of his temper it was a prison.", "his", "Vane"),
        ('"You are late, Ida," said Mrs. Orme. "I was kept," she answered.', "she", "Ida"),
        ("Kincaid's horse was lame, and he was tired.", "he", "Kincaid"),
    ],
)
def test_a_pronoun_finds_its_character(text, pronoun, meant):
    assert meaning(read(text), pronoun) == meant


def test_later_pronouns_keep_a_name_from_taking_the_wrong_gender():
    world = read("She wept. Tregarth knew that she was ill. Tregarth raised his hat, and he left.")
    assert (meaning(world, "she"), meaning(world, "his")) == ("She", "Tregarth")


@pytest.mark.parametrize(
    ("text", "name", "kind"),
    [
        ("Rochester sighed.", "Rochester", "person"),
        ("Rochester is a city.", "Rochester", "place"),
        ("I told Sue.", "Sue", "person"),
        ("I rang Mercy Hospital.", "Mercy Hospital", "place"),
        ("France blocked the vote.", "France", "place"),
    ],
)
def test_what_a_name_does_tells_a_person_from_a_town(text, name, kind):
    assert semantics(read(text), name).entity_type == kind


def test_an_honour_is_nobody():
    assert labels(read("Captain Lorimer, R.N., left.")) == ["Captain Lorimer"]


def test_a_link_among_namesakes_is_never_clear():
    alone = read("Ida Roth left. Hugo Frei took off his hat.")
    among = read("Ida Frei left. Hugo Frei took off his hat.")
    assert link_to(among, "his").confidence < 0.9 <= link_to(alone, "his").confidence


def test_a_link_by_way_of_another_wording_is_never_clear():
    repeated = read("Hugo Frei left. Later Hugo Frei took off his hat.")
    shortened = read("Hugo Frei left. Later Frei took off his hat.")
    assert link_to(shortened, "his").confidence < 0.9 <= link_to(repeated, "his").confidence
