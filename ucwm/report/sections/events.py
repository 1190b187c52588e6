"""What happens, each by its title, with its time and its place."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from ucwm.query.answer import Support
from ucwm.query.quoting import sentence_around
from ucwm.query.time import TimelineEntry
from ucwm.query.time.reparsing import parsed_event
from ucwm.query.time.titles import located_title
from ucwm.reason.schedule import Schedule, is_settled, schedule_of
from ucwm.report.line import Line, capitalised, joined, quoted
from ucwm.report.sections.places import landmarks, place_words
from ucwm.report.sections.scope import Scope
from ucwm.report.sections.times import doubt, when
from ucwm.report.wording.times import readable_time
from ucwm.text.newsworthiness import is_newsworthy, is_small_talk
from ucwm.world.records import Constraint, Span
from ucwm.world.state import WorldState, placements

# A plan and a request show in the title's own words.
STANDINGS = {"questioned": "only asked", "hypothetical": "only supposed", "denied": "ruled out"}
_OPEN = ("questioned", "hypothetical")
_LINKS = ("before", "after", "during", "overlaps")


@dataclass(frozen=True, slots=True)
class Event:
    entry: TimelineEntry
    line: Line


def events(scope: Scope, elsewhere: Iterable[Line]) -> Iterator[Event]:
    """In order: those with a date or a change of plan, and those that are news without one.

    None is told twice, here or by a line `elsewhere`.
    """
    world = scope.world
    cited: dict[str, list[tuple[Span, Line]]] = defaultdict(list)
    for line in elsewhere:
        for span in line.support.evidence:
            cited[span.source_id].append((span, line))
    timeline = scope.query.timeline()
    worthy = [
        entry
        for entry in timeline
        if scope.tells(entry.support) and _is_worth_a_line(world, entry)
        if not _is_told(world, entry, cited[world.objects[entry.event_id].surface_span.source_id])
    ]
    shown = _without_repeats(world, worthy)
    previous, follows = None, True
    for entry in timeline:
        follows &= entry.follows_previous
        if entry.event_id in shown:
            is_next = follows and previous is not None and _is_after(world, entry, previous)
            line = event_line(world, entry, scope.now)
            yield Event(replace(entry, follows_previous=is_next), line)
            if not entry.is_unordered:
                previous, follows = entry, True


def _is_dated(entry: TimelineEntry) -> bool:
    return bool(entry.time or entry.recurrence or entry.status)


def _is_worth_a_line(world: WorldState, entry: TimelineEntry) -> bool:
    if entry.status:
        return entry.modality not in _OPEN
    if entry.modality in STANDINGS and not _is_dated(entry):
        return False
    parsed = parsed_event(world, entry.event_id)
    if parsed is None:
        is_a_models = any(why.method == "llm" for why in world.provenance_of(entry.event_id))
        return _is_dated(entry) or is_a_models
    happening, sentence, language = parsed.found, parsed.sentence, parsed.language
    is_main = happening.clause is None or happening.clause.link == "main"
    if sentence.is_question and is_main and entry.modality in ("asserted", "planned"):
        return False
    if _is_dated(entry):
        return not is_small_talk(happening, sentence, language)
    if happening.phrase and any(map(is_settled, _places(world, entry))):
        return True
    is_ordered = any(link.strength == "hard" for link in _orders(world, entry))
    return is_newsworthy(happening, sentence, language, is_ordered=is_ordered)


def _is_told(world: WorldState, entry: TimelineEntry, cited: list[tuple[Span, Line]]) -> bool:
    word = world.objects[entry.event_id].surface_span
    lines = [line for span, line in cited if span.start <= word.start < span.end]
    if _is_dated(entry):
        return not entry.status and any(line.time == entry.time for line in lines if line.time)
    return bool(lines) and entry.is_unordered and not _places(world, entry)


def _without_repeats(world: WorldState, entries: list[TimelineEntry]) -> set[str]:
    """Of two whose titles share words, the second is kept only for a date of its own."""
    kept: dict[tuple[str, int], list[TimelineEntry]] = defaultdict(list)
    extents = {entry.event_id: located_title(world, entry.event_id).extent for entry in entries}
    ranked = sorted(
        entries, key=lambda e: (not e.status, not _is_dated(e), -len(extents[e.event_id]))
    )
    for entry in ranked:
        sentence = sentence_around(world, world.objects[entry.event_id].surface_span)
        beside, own = kept[sentence.source_id, sentence.start], extents[entry.event_id]
        if not any(
            own.start < extents[other.event_id].stop
            and extents[other.event_id].start < own.stop
            and (not _is_dated(entry) or _times(entry) == _times(other))
            for other in beside
        ):
            beside.append(entry)
    return {entry.event_id for beside in kept.values() for entry in beside}


def _times(entry: TimelineEntry) -> tuple[str | None, ...]:
    return entry.time, entry.end, entry.recurrence


def _links(world: WorldState, entry: TimelineEntry) -> list[Constraint]:
    return [link for name in _LINKS for link in world.constraints_on(entry.event_id, name)]


def _orders(world: WorldState, entry: TimelineEntry) -> list[Constraint]:
    links = filter(is_settled, _links(world, entry))
    return [link for link in links if link.constraint_type in ("before", "after")]


def _is_after(world: WorldState, entry: TimelineEntry, previous: TimelineEntry) -> bool:
    """By their dates, by a statement about the two, or as the steps of one story."""
    is_linked = any(
        previous.event_id in link.argument_refs and (link.strength == "hard" or not previous.time)
        for link in _orders(world, entry)
    )
    return not entry.is_unordered and (is_linked or bool(entry.time))


def event_line(world: WorldState, entry: TimelineEntry, now: datetime | None) -> Line:
    schedule, title, places = schedule_of(world, entry.event_id), entry.title, _places(world, entry)
    changes = [sentence_around(world, m.surface_span) for m in schedule.mentions if m.plan_change]
    note = joined(
        *(place_words(world, place) for place in places if landmarks(world, place) not in title),
        f"moved from {readable_time(entry.moved_from, now)}" if entry.moved_from else entry.status,
        None if entry.status else STANDINGS.get(entry.modality),
        *(doubt(dating.time, now) for dating in schedule.datings),
    )
    quotes = [change.text for change in changes[-1:] if len(change.text) > len(title) + 1]
    links = _links(world, entry)
    placed = Support.of(world, places)
    support = replace(
        entry.support,
        evidence=tuple(dict.fromkeys((*changes[-1:], *entry.evidence, *placed.evidence))),
        record_ids=(*entry.support.record_ids, *placed.record_ids, *(c.record_id for c in links)),
    )
    return Line(
        title,
        ": ".join(filter(None, [note, *(quoted(words) for words in quotes)])),
        support,
        lead=capitalised(when(world, entry, schedule, now)),
        time=entry.time or entry.recurrence,
        about=tuple(_participants(world, schedule)),
        is_over=entry.status == "cancelled",
    )


def _places(world: WorldState, entry: TimelineEntry) -> list[Constraint]:
    """Those that were said last."""
    mentions = reversed(schedule_of(world, entry.event_id).mentions)
    return next(filter(None, (list(placements(world, m.object_id))[::-1] for m in mentions)), [])


def _participants(world: WorldState, schedule: Schedule) -> Iterator[str]:
    for mention in schedule.mentions:
        for role in world.constraints_on(mention.object_id, "has_role", 1):
            yield world.root(role.argument_refs[0])
