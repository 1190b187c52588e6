"""What the engine gives back for one text."""

import json
from dataclasses import dataclass

from pydantic_core import to_jsonable_python

from ucwm.contract.result import Dropped, Fallback, SpecialistResult
from ucwm.llm import Usage
from ucwm.world.records import Frozen, Source
from ucwm.world.state import WorldState


class Uncovered(Frozen):
    """A part of the text in a language that the rules cannot read, and no model read either."""

    lang: str
    start: int
    end: int
    reason: str


@dataclass(frozen=True, slots=True)
class Reading:
    world: WorldState
    """The world that was given, with this text in it."""
    source: Source
    results: tuple[SpecialistResult, ...]
    """In the order in which they were applied. A specialist gives several if one is too small."""
    dropped: tuple[Dropped, ...]
    """Final losses only: what a cap merely moved to a further result is not here."""
    fallbacks: tuple[Fallback, ...]
    uncovered: tuple[Uncovered, ...]
    usage: Usage

    def to_json(self, *, indent: int | None = None) -> str:
        """All but `results`, whose records are in `world`."""
        notes = ("dropped", "fallbacks", "uncovered", "usage")
        fields = {
            "source_id": self.source.source_id,
            "world": json.loads(self.world.to_json()),
            **{name: to_jsonable_python(getattr(self, name)) for name in notes},
        }
        return json.dumps(fields, indent=indent, ensure_ascii=False)

    def to_html(self) -> str:
        """One page that works offline, of the world's latest texts. Save it as UTF-8."""
        from ucwm.report.html import report

        return report(self)

    def _repr_html_(self) -> str:
        from ucwm.report.html import notebook_frame

        return notebook_frame(self)
