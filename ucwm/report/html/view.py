"""All that a page shows of a world."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from ucwm.query.reasons import Step, step_of
from ucwm.report.html.marked_text import MarkedText
from ucwm.report.html.places import Places
from ucwm.report.line import Line, capitalised, quoted
from ucwm.report.sections.cast import OTHERS, THINGS, cast
from ucwm.report.sections.scope import Scope
from ucwm.report.wording.records import sentence_of
from ucwm.world.keys import USER
from ucwm.world.records import Source
from ucwm.world.state import WorldState

_PLAIN = (THINGS, OTHERS)
# Turning by the golden angle keeps each hue far from those just before it.
_FIRST_HUE, _TURN = 255, 137.508


class View:
    """The text, cut up for the lines that are shown beside it, and the reasons behind those."""

    def __init__(self, scope: Scope, told: Iterable[Line], placements: list[Line]) -> None:
        lines = list(told)
        self._scope, self.places = scope, Places.of(scope, placements)
        self.cast = cast(scope, lines)
        self.has_earlier_sources = has_more_texts(scope.world, len(scope.sources))
        coloured = (line for group in self.cast if group not in _PLAIN for line in self.cast[group])
        self.hues = {
            ref: round((_FIRST_HUE + at * _TURN) % 360, 1)
            for at, line in enumerate(coloured)
            for ref in line.about
        }
        lines += self.places.lines()
        lines += (line for group in self.cast.values() for line in group)
        self.is_empty = not lines
        self._steps = list(_steps(scope, lines))
        cited = [span for line in lines for span in line.support.evidence]
        self.text = MarkedText(scope, [*cited, *(step.span for step in self._steps if step.span)])

    def reasons(self) -> dict[str, dict[str, object]]:
        """By record, for the page's script."""
        scope = self._scope
        return {
            step.record_id: {
                "says": capitalised(sentence_of(scope.world, record, scope.now)),
                "method": step.method,
                "maker": f"{step.source_module}: {step.detail.replace('_', ' ')}",
                "quote": quoted(step.span.text) if step.span else "",
                "words": self.text.ranges([step.span] if step.span else []),
                "premises": step.premises,
            }
            for step in self._steps
            if (record := scope.world.record(step.record_id))
        }


def latest_texts(world: WorldState) -> Iterator[Source]:
    """Newest first, without the sources that only hold the label of a user's own entity."""
    return (text for text in world.recent_sources() if not text.source_id.startswith(f"{USER}:"))


def has_more_texts(world: WorldState, count: int) -> bool:
    return any(islice(latest_texts(world), count, None))


def latest_scope(
    world: WorldState, most: int | None, last_read: Source | None = None, also: Sequence[str] = ()
) -> Scope:
    """A text that was read again may lie far back in its world, and is shown all the same."""
    sources = list(islice(latest_texts(world), most))[::-1]
    shown = {source.source_id for source in sources}
    if last_read and last_read.text.strip() and last_read.source_id not in shown:
        sources.insert(0, last_read)
    return Scope(world, sources, also)


def _steps(scope: Scope, lines: list[Line]) -> Iterator[Step]:
    """Of the records behind the lines, and of their premises, within the sources shown."""
    shown = {source.source_id for source in scope.sources}
    waiting = list(dict.fromkeys(ref for line in lines for ref in line.support.record_ids))
    seen = set(waiting)
    while waiting:
        record = scope.world.record(waiting.pop())
        if record and record.source_id in shown:
            step = step_of(scope.world, record)
            yield step
            waiting += [ref for ref in dict.fromkeys(step.premises) if ref not in seen]
            seen.update(step.premises)
