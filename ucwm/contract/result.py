"""What a specialist gives back."""

from typing import Literal

from ucwm.world.changes import Additions
from ucwm.world.frozen import Frozen
from ucwm.world.records import Span

DropCause = Literal["ungrounded", "invalid_ref", "undeclared", "over_budget", "vetoed"]


class Dropped(Frozen):
    """Something that was proposed and did not reach the world."""

    source_module: str
    cause: DropCause
    reason: str
    """The cause in a sentence, with its particulars."""
    item: str
    """What it was, for people to read."""
    span: Span | None = None
    """Its words. None if it had none in the text."""


class Fallback(Frozen):
    """The rules stood in for the model."""

    specialist: str
    reason: str
    start: int
    """With `end`, the part of the text that this is about."""
    end: int


class SpecialistResult(Additions):
    """One specialist's records, within its caps. `WorldState.apply` adds them to a world."""

    specialist_id: str | None = None
    """None in a result built by hand."""
    dropped: tuple[Dropped, ...] = ()
    fallbacks: tuple[Fallback, ...] = ()
