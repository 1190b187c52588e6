import json

import pytest

from tests.store.databases import all_rows, contents, watching_statements
from ucwm.people import Contact, ContactBook
from ucwm.people.addresses import MailHeaders
from ucwm.store import Store
from ucwm.world.errors import NotFoundError


def fill(url, owner, name, tmp_path):
    """Something of every kind, each with the name in it."""
    book = ContactBook(url, owner=owner)
    book.add(Contact(contact_id="same-id", name=name, facts=[f"{name} is tall"]))
    Store(url, owner=owner).read("notes", f"{name} arrived.")
    mbox = tmp_path / "mbox"
    mbox.write_text(f"From x\nFrom: {name} <{name.split()[0]}@example.org>\n\n")
    MailHeaders(book).sync(mbox)
    return book


def test_a_contact_comes_back_as_it_was(url):
    added = ContactBook(url).add(
        Contact(
            name="Gül Öztürk",
            aliases=["Güli"],
            roles=["dentist"],
            organisation="Praxis 🦷",
            emails=["gul@example.org"],
            email_origins={"gul@example.org": "mail_headers"},
            facts=["sails", "is vegan", "a \0 in a fact"],
        )
    )

    assert ContactBook(url).contacts() == [added]
    assert ContactBook(url).match("gul ozturk")[0].contact == added


def test_open_books_see_each_others_changes(url):
    here, there = ContactBook(url), ContactBook(url)
    anna, ann, ben = here.add_all(
        [Contact(name="Anna Roth"), Contact(name="Ann Roth", facts=["sails"]), Contact(name="Ben")]
    )
    assert len(there) == 3

    here.merge(anna.contact_id, ann.contact_id)
    here.remove(ben.contact_id)

    assert there.contacts() == here.contacts() == ContactBook(url).contacts()
    assert [str(fact) for fact in there.get(ann.contact_id).facts] == ["sails"]
    assert len(there) == 1


def test_a_new_fact_rewrites_no_other_fact_and_no_other_contact(url):
    book = ContactBook(url)
    anna, _ = book.add_all([Contact(name="Anna", facts=["sails"]), Contact(name="Benedikt")])
    statements = []

    with watching_statements(statements.append):
        book.update(anna.changed(facts=["rows"]))

    written = "".join(statements)
    assert ("rows" in written, "sails" in written, "Benedikt" in written) == (True, False, False)


def test_a_transaction_that_fails_leaves_nothing(url):
    book = ContactBook(url)
    with pytest.raises(KeyError), book.transaction():
        book.add(Contact(name="Anna Roth"))
        assert len(book) == 1
        raise KeyError

    assert book.contacts() == ContactBook(url).contacts() == []


def test_one_owner_sees_nothing_of_another(url, tmp_path):
    fill(url, "u1", "Zebedee Quill", tmp_path)
    other, store = ContactBook(url, owner="U1"), Store(url, owner="U1")

    assert other.contacts() == other.match("Zebedee Quill") == store.names() == []
    assert MailHeaders(other).search(Contact(name="Zebedee Quill")) == []
    assert "zebedee" not in json.dumps(other.export()).lower()
    for reach in (other.get, other.remove):
        with pytest.raises(NotFoundError):
            reach("same-id")
    for reach in (store.load, store.delete):
        with pytest.raises(NotFoundError):
            reach("notes")


def test_an_export_has_everything(url, tmp_path):
    exported = json.loads(json.dumps(fill(url, "u1", "Zebedee Quill", tmp_path).export()))

    assert exported["contacts"][0]["facts"][0]["text"] == "Zebedee Quill is tall"
    assert exported["worlds"][0]["name"] == "notes"
    assert exported["worlds"][0]["world"]["sources"][0]["text"] == "Zebedee Quill arrived."
    assert exported["correspondents"] == [
        {"name": "Zebedee Quill", "address": "zebedee@example.org"}
    ]


def test_a_deleted_contact_leaves_no_text(url):
    book = ContactBook(url)
    added = book.add(Contact(name="Zebedee Quill", facts=["keeps ferrets"]))
    book.update(added.changed(roles=["friend"]))
    assert b"ferrets" in contents(url)

    book.remove(added.contact_id)

    assert b"Zebedee" not in contents(url)
    assert b"ferrets" not in contents(url)


def test_erasing_takes_all_of_one_owner_and_nothing_of_another(url, tmp_path):
    staying = fill(url, "u2", "Anna Roth", tmp_path)
    before, exported = all_rows(url), staying.export()
    leaving = fill(url, "zebedee@example.org", "Zebedee Quill", tmp_path)
    elsewhere = ContactBook(url, owner=leaving.owner)
    assert len(elsewhere) == 1

    leaving.erase()

    assert b"zebedee" not in contents(url).lower()
    assert {**all_rows(url), "owners": None} == {**before, "owners": None}
    assert staying.export() == exported
    leaving.add(Contact(name="Ben Falk"))
    assert [contact.name for contact in elsewhere] == ["Ben Falk"]
