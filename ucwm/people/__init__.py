"""Who is meant: contacts, matching, and the questions that settle a name."""

from ucwm.people.book import ContactBook
from ucwm.people.contact import Contact, Fact
from ucwm.people.conversation import Conversation
from ucwm.people.dialogue.turn import Option, Question, Resolved, Turn
from ucwm.people.matching.ranking import Match

__all__ = [
    "Contact",
    "ContactBook",
    "Conversation",
    "Fact",
    "Match",
    "Option",
    "Question",
    "Resolved",
    "Turn",
]
