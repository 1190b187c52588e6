"""A tiny real model writes nonsense, which must link nobody."""

from ucwm import Engine, EntitySpecialist
from ucwm.people import Contact, ContactBook, Conversation


def test_a_weak_model_leaves_an_open_name_open(live):
    book = ContactBook()
    book.add(Contact(name="Thomas Keller", roles=["colleague"]))
    book.add(Contact(name="Thomas Brandt", roles=["tennis partner"]))
    chat = Conversation(book, engine=Engine(live(attempts=1), specialists=[EntitySpecialist()]))
    for text, call in [("Call Thomas", "people_message"), ("the tall one", "people_reply")]:
        turn = chat.say(text)
        assert turn.usage.by_specialist[call].completion_tokens > 0
        assert turn.resolved == []
