"""Who is meant: contacts, matching, and the questions that settle a name."""

from ucwm.people.book import ContactBook
from ucwm.people.contact import Contact, Fact

__all__ = ["Contact", "ContactBook", "Fact"]
