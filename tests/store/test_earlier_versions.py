"""Each sample is a dump, one statement a line, of what a version wrote. Never edit one."""

from pathlib import Path

import pytest

from tests.store.databases import run_sql
from ucwm import Query
from ucwm.people import ContactBook, Conversation
from ucwm.store import Store, schema

SAMPLES = sorted((Path(__file__).parent / "samples").glob("*.sql"))


@pytest.fixture(params=SAMPLES, ids=lambda path: path.stem)
def restored(request, url):
    run_sql(url, *request.param.read_text(encoding="utf-8").splitlines())
    return url


def test_the_latest_version_has_a_sample():
    assert SAMPLES[-1].stem == f"version-{schema.LATEST}"


def test_its_world_can_be_asked_and_continued(restored):
    store = Store(restored, owner="u1")
    assert Query(store.load("diary")).where("Alice").value == "kitchen"

    world = store.read("diary", "Alice is in the garden.").world

    assert Query(world).where("Alice").value == "garden"
    assert Query(world).how_many("Alice", "apples").value == 5


def test_its_open_question_can_be_answered(restored):
    book = ContactBook(restored, owner="u1")
    chat = Conversation(book, conversation_id="chat")
    assert [contact.name for contact in book] == ["Thomas Brandt", "Thomas Keller"]
    assert chat.say("Email Thomas the slides", source_id="m1").questions[0].kind == "which_person"

    keller = chat.say("the colleague").resolved[0].contact

    assert (keller.emails, str(keller.facts[0])) == (("keller@example.org",), "is vegetarian")
