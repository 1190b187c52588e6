"""The events of a page, in order, and their times as people write them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from ucwm.query import phrasing
from ucwm.query.time import TimelineEntry
from ucwm.report.summary import Line, Summary
from ucwm.world.state import WorldState

_DAY_LENGTH = len("2026-03-03")
_REACH = 200


@dataclass(frozen=True, slots=True)
class Moment:
    entry: TimelineEntry
    line: Line
    before: str
    word: str
    after: str
    """With the two above: its context, cut at the word that names it."""


@dataclass(frozen=True, slots=True)
class Timeline:
    ordered: list[Moment]
    unordered: list[Moment]
    """Those with no date, that nothing puts before or after another."""
    loose_times: list[Line]

    @classmethod
    def of(cls, summary: Summary) -> "Timeline":
        moments = [_moment(summary, entry) for entry in summary.timeline()]
        return cls(
            ordered=[one for one in moments if not one.entry.is_unordered],
            unordered=[one for one in moments if one.entry.is_unordered],
            loose_times=list(summary.loose_times()),
        )

    def lines(self) -> Iterator[Line]:
        yield from (moment.line for moment in (*self.ordered, *self.unordered))
        yield from self.loose_times


def readable_time(label: str) -> str:
    """`Tue 3 Mar 2026, 09:00`, by the clock of its own zone. A month or a week stays ISO 8601."""
    if "/" in label:
        return " – ".join(map(readable_time, label.split("/")))
    try:
        moment = datetime.fromisoformat(label)
    except ValueError:
        return label
    if len(label) < _DAY_LENGTH:
        return label
    clock = f", {moment:%H:%M}" if "T" in label else ""
    return f"{moment:%a} {moment.day} {moment:%b %Y}{clock}"


def _moment(summary: Summary, entry: TimelineEntry) -> Moment:
    # The template shows the start and the end by themselves.
    notes = phrasing.timing(replace(entry, time=None, end=None)) + summary.doubts(entry)
    links = (
        one.record_id
        for name in ("before", "after", "during", "overlaps", "recurring")
        for one in summary.world.constraints_on(entry.event_id, name)
    )
    support = replace(entry.support, record_ids=(*entry.support.record_ids, *links))
    line = Line(entry.label, ", ".join(notes), support)
    return Moment(entry, line, *_around_word(summary.world, entry))


def _around_word(world: WorldState, entry: TimelineEntry) -> tuple[str, str, str]:
    """The same word may stand twice in the context, so what comes before it decides."""
    span, context = world.objects[entry.event_id].surface_span, entry.context
    source = world.sources.get(span.source_id)
    earlier = source.text[max(span.start - _REACH, 0) : span.start] if source else ""
    preceding = " ".join(earlier.split())
    for found in reversed(list(re.finditer(re.escape(span.text), context))):
        if preceding.endswith(context[: found.start()].rstrip()):
            return context[: found.start()], found[0], context[found.end() :]
    return context, "", ""
