import pytest

from tests.people.reading_turns import asked
from ucwm.people import Conversation
from ucwm.people.addresses import MailHeaders, NamedAddress


class Directory:
    is_connected = True

    def __init__(self, origin, *entries):
        self.origin, self.entries, self.searches = origin, entries, 0

    def search(self, contact):
        self.searches += 1
        return [NamedAddress(*entry) for entry in self.entries]


class Broken(Directory):
    def search(self, contact):
        raise TimeoutError


def test_from_which_thomas_to_an_address_out_of_the_mail_headers(book, tmp_path):
    mbox = tmp_path / "inbox.mbox"
    mbox.write_text("From x Mon Mar  2 09:00:00 2026\nFrom: Thomas Keller <tk@example.org>\n\nHi\n")
    MailHeaders(book).sync(mbox)
    later_source = Directory("directory")
    chat = Conversation(book, address_sources=[later_source])
    assert asked(chat.say("Email Thomas the slides")) == ["which_person!"]
    turn = chat.say("the colleague")
    assert (turn.resolved[0].contact.emails, turn.questions) == (("tk@example.org",), [])
    assert list(book.get("keller").email_origins) == ["tk@example.org"]
    assert (chat.say("Email Thomas the notes").questions, later_source.searches) == ([], 0)


def test_a_source_that_fails_is_passed_and_reported(book):
    sources = [Broken("first"), Directory("second", ("Daniel Roth", "dr@example.org"))]
    turn = Conversation(book, address_sources=sources).say("Email Daniel the slides")
    assert book.get("roth").email_origins == {"dr@example.org": "second"}
    assert turn.warnings == ["first: TimeoutError"]


@pytest.mark.parametrize("reply", ["2", "the home one", "dr@home.example"])
def test_two_addresses_are_a_question(book, reply):
    found = [("Daniel Roth", "dr@firm.example"), ("Roth, Daniel", "dr@home.example")]
    chat = Conversation(book, address_sources=[Directory("directory", *found)])
    assert asked(chat.say("Email Daniel the slides")) == ["email!"]
    assert book.get("roth").emails == ()
    chat.say(reply)
    assert book.get("roth").email_origins == {"dr@home.example": "directory"}


def test_a_typed_address_answers_and_is_never_asked_for_again(book):
    hers = Directory("directory", ("Daniela Roth", "daniela@example.org"))
    chat = Conversation(book, address_sources=[hers])
    assert asked(chat.say("Schreib Daniel eine Mail")) == ["email!"]
    assert chat.say("Das ist dr@example.org.").questions == []
    assert book.get("roth").email_origins == {"dr@example.org": "user"}
    assert Conversation(book).say("Email Daniel").questions == []


@pytest.mark.parametrize(
    ("text", "needs_address"),
    [
        ("Send Daniel an email", True),
        ("Can you email Daniel?", True),
        ("What is Daniel's email address?", True),
        ("Email Daniel at dr@example.org", False),
        ("Summarise the email from Daniel", False),
        ("Did Daniel email me?", False),
        ("Email me about Daniel", False),
        ("Call Daniel", False),
    ],
)
def test_only_a_recipient_needs_an_address(chat, text, needs_address):
    assert asked(chat.say(text)) == ["email!"] * needs_address
