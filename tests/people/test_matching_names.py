import pytest

from ucwm.people import Contact, ContactBook
from ucwm.people.matching import is_same_person

SURE = 0.85


def book_of(*names):
    book = ContactBook()
    book.add_all(Contact(name=name) for name in names)
    return book


@pytest.mark.parametrize(
    ("said", "filed", "method"),
    [
        ("Thomas Müller", "Thomas Müller", "exact"),
        ("thomas mueller", "Thomas Müller", "folded"),
        ("Thomas Müller", "Thomas Mueller", "folded"),
        ("Thomas Muller", "Thomas Mueller", "folded"),
        ("Gul Ozturk", "Gül Öztürk", "folded"),
        ("Müller, Thomas", "Thomas Müller", "folded"),
        ("Xiao Ming Li", "Xiaoming Li", "folded"),
        ("T. Müller", "Thomas Müller", "form"),
        ("Dr. Müller", "Thomas Müller", "form"),
        ("Thomas’s", "Thomas Müller", "form"),
        ("Piotr Wolny", "Piotr Adam Wolny", "form"),
        ("Tom", "Thomas Müller", "nickname"),
        ("Steffi Maurer", "Stefanie Maurer", "nickname"),
        ("Sarah Lind", "Sara Lind", "transliteration"),
        ("❤️", "❤️", "exact"),
    ],
)
def test_a_form_of_the_name_resolves(said, filed, method):
    best = book_of(filed, "Uma Okafor").match(said)[0]
    assert (best.contact.name, best.method) == (filed, method)
    assert best.confidence >= SURE


@pytest.mark.parametrize(
    ("said", "filed"),
    [
        ("Thmoas", "Thomas Müller"),
        ("Aleksandr", "Alexander Popov"),
        ("Muhammad Said", "Mohammed Said"),
        ("Daniela Roth", "Daniel Roth"),
        ("Paul Roth", "Paula Roth"),
        ("Anna Roth", "Hannah Roth"),
        ("Michal", "Michael Ng"),
        ("Piotr Marek Wolny", "Piotr Adam Wolny"),
        ("Eva Maier", "Eva Meyer"),
        ("Anna Frei", "Dr. Frei"),
        ("Mrs Frei", "Mr Frei"),
        ("Joe Hill Jr.", "Joe Hill Sr."),
        ("Zhang Wei", "张伟"),
    ],
)
def test_a_near_name_is_only_a_candidate(said, filed):
    best = book_of(filed, "Uma Okafor").match(said)[0]
    assert best.contact.name == filed
    assert 0.5 <= best.confidence < SURE


@pytest.mark.parametrize("said", ["章伟", "🎉", "", "Zebediah Quux", "x" * 100_000])
def test_an_unlike_name_finds_nobody(said):
    assert book_of("张伟", "❤️", "Uma Okafor").match(said) == []


def test_rivals_share_the_confidence():
    matches = book_of("Thomas Keller", "Thomas Brandt").match("Thomas")
    assert [match.confidence < 0.5 for match in matches] == [True, True]


def test_a_contact_with_only_a_given_name_does_not_win_by_being_exact():
    assert book_of("Thomas", "Thomas Keller").match("Thomas")[0].confidence < SURE


def test_a_near_rival_does_not_unsettle_an_exact_name():
    assert book_of("Daniel Roth", "Daniela Roth").match("Daniel Roth")[0].confidence >= SURE


def test_an_alias_outweighs_a_nickname():
    book = book_of("Thomas Brandt")
    book.add(Contact(name="Thomas Keller", aliases=["Tom"]))
    best = book.match("tom")[0]
    assert (best.contact.name, best.method) == ("Thomas Keller", "alias")
    assert best.confidence >= SURE


def test_an_umlaut_in_the_book_joins_its_two_plain_spellings():
    assert book_of("Eva Zurcher").match("Eva Zuercher")[0].method != "folded"
    assert book_of("Eva Zurcher", "Urs Zürcher").match("Eva Zuercher")[0].method == "folded"


def test_a_renamed_contact_is_found_only_under_the_new_name():
    book = book_of("Uma Okafor")
    book.update(book.contacts()[0].changed(name="Ines Duarte"))
    assert book.match("Uma Okafor") == []
    assert book.match("Ines")[0].contact.name == "Ines Duarte"


@pytest.mark.parametrize(
    ("said", "held", "resolves"),
    [
        ("my dentist", "dentist", True),
        ("meiner Zahnärztin", "dentist", True),
        ("my tennis partner", "Tennispartner", True),
        ("my spouse", "wife", True),
        ("my beekeeper", "beekeeper", True),
        ("my doctor", "urologist", False),
    ],
)
def test_a_relationship_finds_its_holder(said, held, resolves):
    book = ContactBook()
    book.add(Contact(name="Uma Okafor", roles=[held]))
    assert (book.match(said)[0].confidence >= SURE) == resolves


@pytest.mark.parametrize(
    ("name", "is_same"),
    [("Roth, Daniel", True), ("Daniela Roth", False), ("Daniel", False), ("D. Roth", False)],
)
def test_a_name_from_elsewhere_must_be_whole_and_sure(name, is_same):
    assert is_same_person(Contact(name="Daniel Roth"), name) == is_same
