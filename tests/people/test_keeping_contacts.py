import json

import pytest

from ucwm.people import Contact, ContactBook
from ucwm.world.errors import InputError, NotFoundError


def test_a_contact_gets_an_id_and_its_facts_get_a_date():
    book = ContactBook()
    added = book.add(Contact(name="Thomas Müller", facts=["is vegetarian"]))
    assert book.get(added.contact_id) == added
    assert [str(fact) for fact in added.facts] == ["is vegetarian"]
    assert added.facts[0].date is not None


def test_two_people_may_share_a_name_but_not_an_id():
    book = ContactBook()
    first, second = book.add(Contact(name="Ana Reis")), book.add(Contact(name="Ana Reis"))
    assert first.contact_id != second.contact_id
    with pytest.raises(InputError, match="already"):
        book.add(first)


def test_an_update_from_an_old_snapshot_loses_no_fact():
    book = ContactBook()
    old = book.add(Contact(name="Ana Reis"))
    book.update(old.changed(facts=["rows"]))
    updated = book.update(old.changed(roles=["neighbour"]))
    assert updated.roles == ("neighbour",)
    assert [fact.text for fact in updated.facts] == ["rows"]


def test_a_merge_keeps_everything_and_the_old_id_still_finds_it():
    book = ContactBook()
    kept = book.add(Contact(name="Ana Reis", emails=["ana@example.org"]))
    other = book.add(Contact(name="Ana R.", roles=["neighbour"], facts=["rows"]))
    merged = book.merge(kept.contact_id, other.contact_id)
    assert (merged.aliases, merged.roles) == (("Ana R.",), ("neighbour",))
    assert [fact.text for fact in merged.facts] == ["rows"]
    assert book.contacts() == [merged] == [book.get(other.contact_id)]


def test_a_removed_contact_takes_its_facts_along():
    book = ContactBook()
    ana = book.add(Contact(name="Ana Reis", facts=["rows"]))
    book.remove(ana.contact_id)
    with pytest.raises(NotFoundError):
        book.get(ana.contact_id)
    assert "rows" not in json.dumps(book.export())


def test_erasing_leaves_an_empty_book_that_works():
    book = ContactBook()
    book.add(Contact(name="Ana Reis"))
    book.erase()
    assert len(book) == 0
    book.add(Contact(name="Bo Lund"))
    assert [contact.name for contact in book] == ["Bo Lund"]


def test_a_transaction_that_fails_leaves_nothing():
    book = ContactBook()
    book.add(Contact(name="Ana Reis"))
    with pytest.raises(NotFoundError), book.transaction():
        book.add(Contact(name="Bo Lund"))
        book.remove("nobody")
    assert [contact.name for contact in book] == ["Ana Reis"]
