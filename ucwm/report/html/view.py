"""All that a page shows of a world."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from ucwm.engine.reading import Reading
from ucwm.query.reasons import Step, step_of
from ucwm.report.html.marked_text import MarkedText
from ucwm.report.html.places import Places
from ucwm.report.html.timeline import Timeline
from ucwm.report.summary import Line, Summary
from ucwm.world.keys import USER
from ucwm.world.records import Source
from ucwm.world.state import WorldState

MAX_SOURCES = 100
"""A page shows only the latest, so that it stays small however long a conversation gets."""

# Turning by the golden angle keeps each hue far from those just before it.
_FIRST_HUE, _TURN = 255, 137.508
_MAX_QUOTE = 120


@dataclass(frozen=True, slots=True)
class View:
    text: MarkedText
    has_earlier_sources: bool
    entities: dict[str, Line]
    hues: dict[str, float]
    """By entity."""
    timeline: Timeline
    places: Places
    amounts: list[Line]
    remarks: dict[str, list[Line]]
    steps: list[Step]

    @classmethod
    def of(cls, world: WorldState, readings: Sequence[Reading]) -> "View":
        """`readings` are those of its sources' readings that are at hand, oldest first."""
        latest = list(islice(latest_texts(world), MAX_SOURCES + 1))
        sources = _with_last_read(latest[:MAX_SOURCES][::-1], readings)
        summary = Summary(world, sources, readings)
        entities, amounts, remarks = summary.entities(), summary.amounts(), summary.remarks()
        timeline, places = Timeline.of(summary), Places.of(summary)
        lines = [*entities.values(), *timeline.lines(), *places.lines(), *amounts]
        lines += [line for section in remarks.values() for line in section]
        steps = list(_steps(summary, lines))
        cited = [span for line in lines for span in line.support.evidence]
        return cls(
            text=MarkedText(summary, [*cited, *(step.span for step in steps if step.span)]),
            has_earlier_sources=len(latest) > MAX_SOURCES,
            entities=entities,
            hues={ref: round((_FIRST_HUE + n * _TURN) % 360, 1) for n, ref in enumerate(entities)},
            timeline=timeline,
            places=places,
            amounts=amounts,
            remarks=remarks,
            steps=steps,
        )

    def reasons(self) -> dict[str, dict[str, object]]:
        """By record, for the page's script."""
        return {
            step.record_id: {
                "says": step.statement,
                "module": step.source_module,
                "method": step.method,
                "detail": step.detail,
                "quote": _shortened(step.span.text) if step.span else "",
                "words": self.text.ranges([step.span] if step.span else []),
                "premises": step.premises,
            }
            for step in self.steps
        }


def latest_texts(world: WorldState) -> Iterator[Source]:
    """Newest first, without the sources that only hold the label of a user's own entity."""
    return (one for one in world.recent_sources() if not one.source_id.startswith(f"{USER}:"))


def _with_last_read(sources: list[Source], readings: Sequence[Reading]) -> list[Source]:
    """A text that was read again may lie far back in its world."""
    shown = {source.source_id for source in sources}
    missing = (one.source for one in readings[-1:] if one.source.source_id not in shown)
    return [*(source for source in missing if source.text.strip()), *sources]


def _steps(summary: Summary, lines: list[Line]) -> Iterator[Step]:
    """Of the records behind the lines, and of their premises within the sources shown."""
    shown = {source.source_id for source in summary.sources}
    waiting = list(dict.fromkeys(ref for line in lines for ref in line.support.record_ids))
    seen = set(waiting)
    while waiting:
        if record := summary.world.record(waiting.pop()):
            step = step_of(summary.world, record)
            yield step
            if record.source_id in shown:
                waiting += [ref for ref in dict.fromkeys(step.premises) if ref not in seen]
                seen.update(step.premises)


def _shortened(words: str) -> str:
    return words if len(words) <= _MAX_QUOTE else f"{words[:_MAX_QUOTE]}…"
