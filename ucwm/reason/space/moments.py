"""When a spatial constraint came to hold: at its event's time, or else when it was said."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, tzinfo
from itertools import islice
from math import inf

from ucwm.world.facets import TemporalFacet
from ucwm.world.records import Constraint
from ucwm.world.state import WorldState, latest_now

HOUR = 3600.0
DAY = 24 * HOUR

# How much an ISO 8601 date covers, by its length.
_PERIODS = {4: "years", 7: "months", 8: "weeks", 10: "days"}
_MAX_LINKS = 8
_MAX_STEPS = 64


def time_of(world: WorldState, constraint: Constraint) -> float:
    """In seconds. Never later than `horizon`."""
    said = said_at(world, constraint.source_id)
    if constraint.event_ref is None or said == -inf:
        return said
    time = date_of(world, constraint.event_ref)
    if time is None and constraint.aspect is not None:
        time = _date_of_sequel(world, constraint.event_ref, said)
    return said if time is None else min(time, said)


def said_at(world: WorldState, source_id: str | None) -> float:
    """A source without a time follows those before it."""
    source = world.sources.get(source_id or "")
    return source.now.timestamp() if source and source.now else horizon(world, source_id)


def horizon(world: WorldState, source_id: str | None) -> float:
    """Nothing that was told up to this source took place later."""
    latest = latest_now(world, source_id or "")
    return latest.timestamp() if latest else -inf


def date_of(world: WorldState, event_ref: str) -> float | None:
    """When the event was over. None if the text doesn't say."""
    facet = world.facet(event_ref, TemporalFacet)
    label = facet and (facet.time_point or facet.interval_end)
    if not label:
        return None
    source = world.sources.get(world.objects[event_ref].surface_span.source_id)
    with suppress(ValueError):
        return end_of(label, source.now.tzinfo if source and source.now else None)
    return None


def end_of(label: str, zone: tzinfo | None) -> float:
    """The last second of an ISO 8601 time, date or interval. Raises `ValueError` for all else."""
    from dateutil.parser import isoparse
    from dateutil.relativedelta import relativedelta

    label = label.rpartition("/")[2].strip()
    try:
        time = isoparse(label)
        if period := _PERIODS.get(len(label)):
            time += relativedelta(seconds=-1, **{period: 1})  # type: ignore[arg-type]
        return seconds(time, zone)
    except OverflowError as error:
        raise ValueError(str(error)) from None


def seconds(time: datetime, zone: tzinfo | None) -> float:
    return (time if time.tzinfo else time.replace(tzinfo=zone or UTC)).timestamp()


def is_before(world: WorldState, event_ref: str, other_ref: str) -> bool:
    """Whether the text says in so many words that the one event comes before the other."""
    links = _sequels(world, event_ref)
    return any(later == other_ref and link.strength == "hard" for later, link in links)


def _sequels(world: WorldState, event_ref: str) -> Iterator[tuple[str, Constraint]]:
    for name, position in (("before", 0), ("after", 1)):
        for link in islice(world.constraints_on(event_ref, name, position), _MAX_LINKS):
            if link.polarity == "positive" and len(link.argument_refs) == 2:
                yield link.argument_refs[1 - position], link


def _date_of_sequel(world: WorldState, event_ref: str, said: float) -> float | None:
    """In "Tom went to the bank. At 9 he went home", the bank comes by 9 and not just now."""
    source_id, is_stated = world.objects[event_ref].surface_span.source_id, True
    for _ in range(_MAX_STEPS):
        step = next(_sequels(world, event_ref), None)
        if step is None or step[1].source_id != source_id:
            break
        event_ref, is_stated = step[0], is_stated and step[1].strength == "hard"
        if (time := date_of(world, event_ref)) is not None:
            return time if is_stated or said - time < DAY else None
    return None
