"""The words of a message that name a person."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

from ucwm.people.contact import Gender
from ucwm.people.dialogue.segments import Segment
from ucwm.text.syntax import Clause


class Importance(IntEnum):
    """What the person matters to."""

    NEITHER = 0
    FACT = 1
    ACTION = 2


@dataclass(eq=False)
class Mention:
    kind: Literal["name", "role", "pronoun"]
    text: str
    segment: Segment
    start: int
    stop: int
    """`start` and `stop` count the segment's tokens."""
    is_person: bool = True
    """False for a name that may be a thing's. It can find a contact, but makes none."""
    gender: Gender | None = None
    object_ids: list[str] = field(default_factory=list)
    role: str | None = None
    """What the message says that they are to the user."""
    role_describes: bool = False
    """True for "my cousin Thomas", false for "Thomas is my cousin"."""
    lost_role: str | None = None
    """What the message says that they are not, or no longer."""
    importance: Importance = Importance.ACTION
    is_only_talked_about: bool = False
    wants_email: bool = False
    facts: list[str] = field(default_factory=list)
    advised_id: str | None = None
    """The candidate that a model chose, on grounds that were checked."""
    advised_question: str | None = None

    @property
    def before(self) -> list[str]:
        return self.segment.words[: self.start]

    @property
    def after(self) -> list[str]:
        return self.segment.words[self.stop :]

    @property
    def subject_of(self) -> Clause | None:
        first = self.segment.tokens[self.start]
        for clause in self.segment.clauses:
            members = clause.subject.members if clause.subject else ()
            if any(first in member.tokens and not self.is_possessor for member in members):
                return clause
        return None

    @property
    def is_possessor(self) -> bool:
        tokens = self.segment.tokens[self.stop - 1 : self.stop + 1]
        return any(token.form in ("genitive", "possessive") for token in tokens)
