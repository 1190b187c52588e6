"""Recurrences as RFC 5545 rules, and the dates on which they fall."""

import re
from collections.abc import Iterator
from datetime import datetime, time

from ucwm.reason.calendar.clock import Meridiem, hours_of, minutes_after_hour
from ucwm.reason.calendar.parts import TimeParts, Unit

_CLOCK = re.compile(r";BYHOUR=(\d+);BYMINUTE=\d+")
_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_FREQUENCIES: dict[Unit, tuple[str, int]] = {
    "second": ("SECONDLY", 1),
    "minute": ("MINUTELY", 1),
    "hour": ("HOURLY", 1),
    "day": ("DAILY", 1),
    "workday": ("WEEKLY", 1),
    "week": ("WEEKLY", 1),
    "fortnight": ("WEEKLY", 2),
    "month": ("MONTHLY", 1),
    "quarter": ("MONTHLY", 3),
    "half_year": ("MONTHLY", 6),
    "year": ("YEARLY", 1),
    "decade": ("YEARLY", 10),
    "century": ("YEARLY", 100),
}


def rule_of(parts: TimeParts, hint: Meridiem | None = None) -> str:
    frequency, interval = _FREQUENCIES[parts.every or "day"]
    interval *= parts.interval or 1
    clock = parts.start if parts.start and parts.start.hour is not None else parts
    hours = hours_of(clock, hint) if clock.hour is not None else []
    terms = {
        "FREQ": frequency,
        "INTERVAL": interval if interval > 1 else None,
        "BYMONTH": parts.month or parts.season,
        "BYMONTHDAY": parts.nth if parts.nth_unit == "day" else parts.day,
        "BYDAY": ",".join(f"{parts.nth or ''}{_WEEKDAYS[day]}" for day in _days(parts)) or None,
    }
    rule = ";".join(f"{name}={value}" for name, value in terms.items() if value is not None)
    return _at(rule, hours[0] * 60 + minutes_after_hour(clock)) if hours else rule


def retimed(rule: str, clock: TimeParts) -> str:
    """The same days at another time: of the two that an hour can mean, that nearer the old one."""
    hours, old = hours_of(clock), _CLOCK.search(rule)
    hour = min(hours, key=lambda one: abs(one - int(old[1]))) if old else hours[0]
    return _at(_CLOCK.sub("", rule), hour * 60 + minutes_after_hour(clock))


def names_its_days(rule: str, times: int | None) -> bool:
    """ "Twice a week" does not, unless it goes on to say when."""
    return times in (None, 1) or rule == "FREQ=DAILY" or "BY" in rule


def _at(rule: str, minutes: int) -> str:
    hour, minute = divmod(minutes % (24 * 60), 60)
    return f"{rule};BYHOUR={hour};BYMINUTE={minute}"


def is_rule(label: str) -> bool:
    return label.startswith("FREQ=")


def has_clock_time(rule: str) -> bool:
    return any(term in rule for term in ("BYHOUR", "HOURLY", "MINUTELY", "SECONDLY"))


def occurrences(rule: str, first: datetime, since: datetime) -> Iterator[datetime]:
    """Those from `since` on of a series that began at `first`. The clock time stays all year."""
    from dateutil.rrule import rrulestr

    keeps_clock = has_clock_time(rule)
    start = first.replace(second=0, microsecond=0) if keeps_clock else _midnight(first)
    try:
        series = rrulestr(rule, dtstart=start)
    except ValueError:
        return iter(())
    return series.xafter(since if keeps_clock else _midnight(since), inc=True)


def _midnight(instant: datetime) -> datetime:
    return datetime.combine(instant.date(), time(), instant.tzinfo)


def _days(parts: TimeParts) -> list[int]:
    if parts.left_out is None:
        return _named_days(parts)
    return [day for day in _named_days(parts) or range(7) if day not in _named_days(parts.left_out)]


def _named_days(parts: TimeParts) -> list[int]:
    if parts.every == "workday" or parts.week_part:
        return [5, 6] if parts.week_part == "weekend" else [0, 1, 2, 3, 4]
    first, last = parts.weekday, parts.last_day.weekday if parts.last_day else None
    if first is not None and last is not None:
        return [(first + step) % 7 for step in range((last - first) % 7 + 1)]
    return sorted({one.weekday for one in (parts, *parts.days) if one.weekday is not None})
