"""Questions about order and time."""

from ucwm.query.time.diary import Day, agenda, due_by, next_dates
from ucwm.query.time.entries import TimelineEntry, When, timeline, when
from ucwm.query.time.order import conflicts, holds

__all__ = [
    "Day", "TimelineEntry", "When", "agenda", "conflicts", "due_by", "holds", "next_dates",
    "timeline", "when",
]  # fmt: skip
