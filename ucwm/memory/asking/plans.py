"""Calls about tasks and events."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from typing import Any

from ucwm.memory.asking.draft import Call
from ucwm.memory.asking.inquiry import Inquiry, Telling
from ucwm.memory.asking.parties import ME
from ucwm.memory.asking.said import is_taken_back
from ucwm.memory.asking.tellings import tellings
from ucwm.memory.asking.values import clauses_about, names_a_place
from ucwm.memory.asking.words import forms_of, has_any, has_cue, missing
from ucwm.query.answer import Answer, Support
from ucwm.query.quoting import sentence_around
from ucwm.query.tasks import Task
from ucwm.query.time import TimelineEntry, When
from ucwm.query.time.entries import entry_of
from ucwm.reason.calendar.periods import Period, period_of
from ucwm.reason.calendar.resolve import Standpoint, resolve
from ucwm.reason.schedule import schedule_of
from ucwm.text.language import Language
from ucwm.text.times import time_stretches
from ucwm.world.records import HAPPENINGS

_UPCOMING = timedelta(days=90)
_LONGEST_LINK = 20


def tasks(inquiry: Inquiry, call: Call) -> Answer[Any]:
    found = _tasks(inquiry, call, "done" if call.lookup == "done_tasks" else "open")
    if period := inquiry.period(call):
        dues = ((task, period_of(task.due or "", inquiry.now.tzinfo)) for task in found)
        found = [task for task, due in dues if due and due.start < period.end]
    return Answer(value=tuple(found) or None, support=Support.joined(t.support for t in found))


def is_done(inquiry: Inquiry, call: Call) -> Answer[Any]:
    """Asked as "do I still have to …?", the answer is the other way round."""
    found = _tasks(inquiry, call, None) if call.about else []
    if len(found) != 1:
        return Answer()
    asks_if_open = has_cue("still_open", inquiry.question)
    value = found[0].status == ("open" if asks_if_open else "done")
    return Answer(value=value, support=found[0].support)


def agenda(inquiry: Inquiry, call: Call) -> Answer[Any]:
    now = inquiry.now
    period = inquiry.period(call) or Period.of_days(
        now.date(), (now + _UPCOMING).date(), now.tzinfo
    )
    entries = [
        entry
        for entry in inquiry.query.agenda(period.label, now=now)
        if _is_about(inquiry, entry.support, call)
        # A daily habit would bury the rest.
        if period.is_single or not (entry.recurrence or "").startswith("FREQ=DAILY")
    ]
    return Answer(value=tuple(entries) or None, support=Support.joined(e.support for e in entries))


def when(inquiry: Inquiry, call: Call) -> Answer[Any]:
    """With the predicate "on", it asks whether the plan stands."""
    if call.predicate != "on":
        return _when(inquiry, call)
    found, asked = _when(inquiry, call.model_copy(update={"period": ""})), inquiry.period(call)
    period = period_of(found.value or "", inquiry.now.tzinfo)
    if found.status == "cancelled":
        return Answer(value=False, support=found.support)
    is_coming = period is not None and period.end > inquiry.now
    is_then = period is not None and (asked is None or period.meets(asked))
    return Answer(value=is_then, support=found.support) if is_coming else Answer()


def _when(inquiry: Inquiry, call: Call) -> When:
    """Of the events that fit, the one told of last; but a coming one, if it asks about that."""
    is_past = inquiry.is_past
    due = [task for task in _tasks(inquiry, call, "open") if task.due and call.about]
    fitting: list[When] = []
    for telling in reversed(tellings(inquiry, call)):
        found = _time_told(inquiry, telling, call)
        # Nothing is moved into the past, though "moved" is a past tense.
        is_sound = found and found.status and (found.value or "9") >= str(telling.source.now)[:10]
        if fitting and telling.is_update and not (is_sound or is_past):
            found = _changed(telling, fitting[0]) or found
        is_same_message = fitting and {span.source_id for span in fitting[0].evidence} == {
            telling.source.source_id
        }
        if found and found.status and fitting and not is_same_message:
            fitting[0] = found
        elif found:
            fitting.insert(0, found)
    if fitting and fitting[0] == When():
        return When()
    if len(due) == 1 and not is_past and not any(found.status for found in fitting):
        return When(value=due[0].due, support=due[0].support)
    asked = inquiry.period(call, is_past=is_past)
    for found in fitting:
        period = period_of(found.value or "", inquiry.now.tzinfo)
        if period is None:
            return _next_of_a_series(inquiry, found)
        is_on_its_side = period.start <= inquiry.now if is_past else period.end > inquiry.now
        if period.meets(asked) if asked else is_on_its_side:
            return found
    if is_past and not (fitting or asked):
        return _when_it_was_reported(inquiry, call)
    is_only = len(fitting) == 1 and not (asked or has_cue("coming", inquiry.question))
    return fitting[0] if is_only else When()


def _when_it_was_reported(inquiry: Inquiry, call: Call) -> When:
    """What is reported as done, or as just done, was most likely done that day."""
    closing = {task.closed_by for task in _tasks(inquiry, call, "done")} if call.about else set()
    for telling in tellings(inquiry, call):
        source, clauses = telling.source, clauses_about(telling, call)
        is_fresh = has_cue("just", telling.span.text) or not any(c.subject for c in clauses)
        is_done = clauses and all(c.tense == "past" and c.modality == "asserted" for c in clauses)
        if source.now and (source.source_id in closing or (is_done and is_fresh)):
            support = Support(evidence=(telling.span,), is_soft=True)
            return When(value=source.now.date().isoformat(), support=support)
    return When()


def _changed(telling: Telling, planned: When) -> When | None:
    """None if it changes nothing. A change that is not understood leaves the time unknown."""
    sentence, source, text = telling.sentence, telling.source, telling.span.text
    support = Support(evidence=(telling.span,), is_soft=True)
    is_sure = all(clause.mood != "hypothetical" for clause in sentence.clauses)
    if not (has_cue("moving", source.text) and source.now):
        is_off = is_sure and not any(clause.is_negated for clause in sentence.clauses)
        called_off = When(status="cancelled", support=support) if is_off else When()
        return called_off if has_cue("calling_off", text) and not telling.leans else None
    times = [
        stretch
        for stretch in time_stretches(sentence, Language.from_tag(source.lang))
        if not has_cue("before_the_old", source.text[: stretch.start][-_LONGEST_LINK:])
    ]
    if not times:
        is_elsewhere = telling.leans or names_a_place(telling, Call(lookup="when"))
        return When() if has_cue("moving", text) and not is_elsewhere else None
    *earlier, new = (resolve(told.parts, Standpoint(source.now, "future")) for told in times)
    parts, day = times[-1].parts, period_of(planned.value or "", source.now.tzinfo)
    if parts.hour is not None and {parts.day, parts.weekday, parts.shift} == {None}:
        # "Make it 1 o'clock" keeps the day.
        day = earlier[-1] if earlier else day
        morning = datetime.combine(day.start.date(), time(), source.now.tzinfo) if day else None
        new = resolve(parts, Standpoint(morning, "future")) if morning else None
    elif earlier and not has_cue("before_the_new", source.text[: times[-1].start][-_LONGEST_LINK:]):
        new = None
    if not (new and is_sure):
        return When()
    return When(value=new.label, status="moved", moved_from=planned.value, support=support)


def _next_of_a_series(inquiry: Inquiry, found: When) -> When:
    if not (found.value and has_cue("next", inquiry.question)):
        return found
    dates = inquiry.query.next_dates(found.support.record_ids[0], 1, now=inquiry.now).value
    return When(value=dates[0], support=found.support) if dates else found


def _time_told(inquiry: Inquiry, telling: Telling, call: Call) -> When | None:
    # In "I fixed the light and cancelled the gym" the light is not cancelled.
    is_list = len(telling.sentence.clauses) > 1 and not telling.is_update
    entries = [
        entry
        for entry in _dated(inquiry, telling)
        if not (entry.status and is_list and call.about)
        or has_any(call.about, forms_of(entry.label))
    ]
    if len(entries) > 1:
        entries.sort(key=lambda entry: _misfit(entry, call))
        if (
            _misfit(entries[0], call) == _misfit(entries[1], call)
            and entries[0].time != entries[1].time
        ):
            return None
    if entries:
        # "He flies on the 25th and lands at 18.40."
        finer = (e for e in entries if (e.time or "").startswith(f"{entries[0].time}T"))
        entry = next(finer, entries[0])
        if entry.status is None and is_taken_back(inquiry, telling):
            return None
        value = None if entry.status == "cancelled" else entry.recurrence or entry.time
        extra: dict[str, Any] = {
            "end": entry.end,
            "status": entry.status,
            "moved_from": entry.moved_from,
        }
        return When(value=value, support=entry.support, **extra)
    # A note without a verb may have a time and no event.
    times = [obj for obj in telling.objects if obj.kind == "time"]
    is_plain = all(
        c.modality in ("asserted", "planned", "requested") for c in telling.sentence.clauses
    )
    is_dated = len(times) == 1 and period_of(times[0].canonical_label, inquiry.now.tzinfo)
    if not (is_dated and is_plain) or is_taken_back(inquiry, telling):
        return None
    support = Support(evidence=(telling.span,), record_ids=(times[0].object_id,), is_soft=True)
    return When(value=times[0].canonical_label, support=support)


def _misfit(entry: TimelineEntry, call: Call) -> tuple[int, bool]:
    people = [person for person in (call.person, call.other) if person != ME]
    asked = " ".join([call.about, *people])
    return len(missing(asked, forms_of(entry.title))), not has_any(asked, forms_of(entry.label))


def _dated(inquiry: Inquiry, telling: Telling) -> Iterator[TimelineEntry]:
    seen = set()
    for event in (obj for obj in telling.objects if obj.kind in HAPPENINGS):
        entry = entry_of(inquiry.world, schedule_of(inquiry.world, event.object_id))
        if (entry.time or entry.recurrence or entry.status) and entry.event_id not in seen:
            seen.add(entry.event_id)
            yield entry


def _tasks(inquiry: Inquiry, call: Call, status: str | None) -> list[Task]:
    owners = inquiry.ids_of(call.person or ME)
    return [
        task
        for task in inquiry.query.tasks(status).value or ()
        if task.owner_id in owners or (call.person not in ("", ME) and task.owed_to_id in owners)
        if _is_about(inquiry, task.support, call, task.text)
    ]


def _is_about(inquiry: Inquiry, support: Support, call: Call, text: str = "") -> bool:
    sentences = [sentence_around(inquiry.world, span) for span in support.evidence]
    people = [person for person in (call.person, call.other) if person not in ("", ME)]
    is_theirs = all(any(inquiry.involves(span, person) for span in sentences) for person in people)
    own = forms_of(text)
    # One sentence may list several tasks.
    has_some = not (text and call.about) or has_any(call.about, own)
    return is_theirs and has_some and not missing(call.about, own | inquiry.forms_behind(support))
