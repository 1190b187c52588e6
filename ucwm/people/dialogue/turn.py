"""What a conversation gives back."""

from dataclasses import dataclass
from typing import Literal

from ucwm.engine.reading import Reading
from ucwm.llm import Usage
from ucwm.people.contact import Contact
from ucwm.world.frozen import Frozen

QuestionKind = Literal["which_person", "role_conflict", "about_new_person", "email"]


class Option(Frozen):
    option_id: str
    label: str
    contact_id: str | None = None
    """None for "someone else", and for an option that is not a person."""


class Question(Frozen):
    question_id: str
    kind: QuestionKind
    blocking: bool
    """True: ask before answering or acting. False: answer first, then ask in passing."""
    text: str
    options: tuple[Option, ...] = ()
    """Empty where only words can answer it."""


class Resolved(Frozen):
    mention: str
    contact: Contact
    confidence: float
    reason: str
    """Why, in English, for a log or a developer."""
    relevant_facts: tuple[str, ...] = ()
    """The few of the contact's facts that bear most on this message, best first."""


@dataclass(frozen=True, slots=True)
class Turn:
    reading: Reading
    """Its world has mentions tied to their contacts. A mere answer is not read: no results."""
    resolved: list[Resolved]
    created: list[Contact]
    questions: list[Question]
    """All that are open after this turn, the most important first."""
    acknowledgement: str | None
    """A short line for the user about what changed. None if there is nothing to say."""
    warnings: list[str]
    """Each model call or address source that failed and was done without."""
    usage: Usage
    """Of the reading and of this package's own model calls."""
