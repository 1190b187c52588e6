"""Answers, amounts and times as plain strings."""

import re
from fractions import Fraction
from typing import Any

from ucwm.query.answer import Answer
from ucwm.query.tasks import Task
from ucwm.query.time import TimelineEntry

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_SIMPLE_RULE = re.compile(r"FREQ=(?:DAILY|WEEKLY;BYDAY=([A-Z,]+))(?:;BYHOUR=(\d+);BYMINUTE=(\d+))?")


def in_words(answer: Answer[Any]) -> str:
    """Dates stay in ISO 8601."""
    value = answer.value
    if amounts := getattr(answer, "by_unit", ()):
        return " and ".join(amount_in_words(amount, unit) for unit, amount in amounts)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Fraction):
        return amount_in_words(value, getattr(answer, "unit", None))
    if isinstance(value, tuple):
        return "; ".join(map(_item, value))
    if value is None:
        return getattr(answer, "status", None) or "unknown"
    if rule := _SIMPLE_RULE.fullmatch(str(value)):
        days, hour, minute = rule.groups("")
        names = ", ".join(name for name in _WEEKDAYS if name[:2].upper() in days.split(","))
        return f"every {names or 'day'}" + (f" at {hour:0>2}:{minute:0>2}" if hour else "")
    return ", ".join([str(value), *getattr(answer, "within", ())])


def amount_in_words(value: Fraction, unit: str | None) -> str:
    return f"{float(value):.2f}".removesuffix(".00") + (f" {unit}" if unit else "")


def plain_time(label: str) -> str:
    """ISO 8601 without the offset: "2026-03-06 15:00"."""
    return " to ".join(end[:16].replace("T", " ") for end in label.split("/"))


def _item(item: object) -> str:
    if isinstance(item, TimelineEntry):
        return f"{item.title if ' ' in item.title else item.context} ({item.time})"
    return f"{item.text} (due {item.due})" if isinstance(item, Task) and item.due else str(item)
