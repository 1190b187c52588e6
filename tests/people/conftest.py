import pytest

from ucwm.people import Contact, ContactBook, Conversation


@pytest.fixture
def book():
    book = ContactBook()
    book.add_all(
        [
            Contact(contact_id="keller", name="Thomas Keller", roles=["colleague"]),
            Contact(
                contact_id="brandt",
                name="Thomas Brandt",
                roles=["tennis partner"],
                facts=["is vegetarian"],
            ),
            Contact(contact_id="weiss", name="Anna Weiss", roles=["colleague"]),
            Contact(contact_id="costa", name="Anna Costa", roles=["neighbour"]),
            Contact(contact_id="roth", name="Daniel Roth"),
            Contact(contact_id="lind", name="Sara Lind"),
            Contact(contact_id="koehler", name="Jürgen Köhler", roles=["boss"]),
            Contact(contact_id="oeztuerk", name="Gül Öztürk"),
            Contact(contact_id="huber", name="Dr. Huber", roles=["urologist"]),
        ]
    )
    return book


@pytest.fixture
def chat(book):
    return Conversation(book)
