"""The times that a sentence may mean, as candidates."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time
from itertools import zip_longest
from typing import Any

from ucwm.memory.asking.extraction.candidate import Candidate, has_figures, tokens_between
from ucwm.memory.asking.extraction.matching import Message
from ucwm.memory.asking.extraction.question import Question
from ucwm.memory.asking.inquiry import Telling
from ucwm.memory.asking.words import has_cue
from ucwm.query.answer import Answer
from ucwm.query.time import When
from ucwm.query.time.entries import entry_of
from ucwm.reason.calendar.clock import hours_of
from ucwm.reason.calendar.periods import Period
from ucwm.reason.calendar.resolve import Standpoint, resolve
from ucwm.reason.schedule import schedule_of
from ucwm.text.language import Language
from ucwm.text.syntax import Sentence, Token
from ucwm.text.times import TimeStretch, quoted_time, time_stretches
from ucwm.text.times.parts import Leaning, TimeParts
from ucwm.world.records import HAPPENINGS

_LEANINGS: tuple[Leaning, ...] = ("future", "past")
_CLOCK_FIELDS = ("hour", "minute", "minutes_to", "half_to", "meridiem", "is_24_hour", "day_part")


def times_in(question: Question, message: Message, telling: Telling) -> Iterator[Candidate]:
    found: dict[tuple[object, ...], Candidate] = {}
    for candidate in (*_recorded_times(question, telling), *_other_readings(message, telling)):
        key = candidate.answer.value, candidate.kind
        known = found.setdefault(key, candidate)
        found[key] = replace(known, marks=tuple(dict.fromkeys(known.marks + candidate.marks)))
    yield from (each for each in found.values() if not lacks_the_hour(question.text, each.answer))
    if has_cue("clock", question.text):
        yield from _hours(message, telling)
    if telling.source.now and question.inquiry.is_past and _tells_of_the_past(telling):
        yield Candidate("day said", When(value=telling.source.now.date().isoformat()))


def lacks_the_hour(question: str, answer: Answer[Any]) -> bool:
    """A day is no answer to "what time?"."""
    is_a_day = isinstance(answer.value, str) and not re.search(r"\dT|BYHOUR", answer.value)
    return is_a_day and has_cue("clock", question) and not has_cue("dating", question)


def _tells_of_the_past(telling: Telling) -> bool:
    return any(clause.tense == "past" or clause.is_perfect for clause in telling.sentence.clauses)


def _hours(message: Message, telling: Telling) -> Iterator[Candidate]:
    """Those that are told without a day, as "13:30"."""
    for own, parts, tokens in _stretches(message):
        hours = hours_of(parts, None) if own is telling and _is_clock_alone(parts) else ()
        for hour in hours[:1]:
            yield Candidate("hour", When(value=f"{hour:02}:{parts.minute or 0:02}"), tokens)


def _recorded_times(question: Question, telling: Telling) -> Iterator[Candidate]:
    world = question.inquiry.world
    times = [obj for obj in telling.objects if obj.kind == "time"]
    for obj in times:
        tokens = tokens_between(telling, obj.surface_span.start, obj.surface_span.end)
        if tokens and not obj.anchor_ref and re.match(r"\d|FREQ", obj.canonical_label):
            yield Candidate("time", When(value=obj.canonical_label), tokens, ("recorded",))
    for event in (obj for obj in telling.objects if obj.kind in HAPPENINGS):
        entry = entry_of(world, schedule_of(world, event.object_id))
        value = None if entry.status == "cancelled" else entry.recurrence or entry.time
        answer = When(
            value=value,
            end=entry.end,
            status=entry.status,
            moved_from=entry.moved_from,
            support=entry.support,
        )
        tokens = tokens_between(telling, event.surface_span.start, event.surface_span.end)
        if tokens and (value or entry.status):
            marks = ("event", entry.status or "standing")
            yield Candidate("time" if value else "cancelled", answer, tokens, marks)


def _other_readings(message: Message, telling: Telling) -> Iterator[Candidate]:
    """A time the other side of now, and a day or an hour completed from nearby or from before."""
    if (said := telling.source.now) is None:
        return
    earlier = [m for m in message.links if m.source.now and m.source.now <= said and _stretches(m)]
    linked = max(earlier, key=lambda m: message.links[m] + message.follows_at_once(m), default=None)
    for own, parts, tokens in _stretches(message):
        if own is not telling:
            continue
        for leaning in _LEANINGS:
            if period := resolve(parts, Standpoint(said, leaning)):
                yield Candidate("time", When(value=period.label), tokens, (leaning,))
        for mark, other in (("completed nearby", message), ("completed from before", linked)):
            for told, other_parts, _ in _stretches(other) if other else ():
                if period := _joined(
                    (telling, parts), (told, other_parts), is_news=other is linked
                ):
                    yield Candidate("time", When(value=period.label), tokens, (mark,))


def _joined(
    own: tuple[Telling, TimeParts], other: tuple[Telling, TimeParts], *, is_news: bool
) -> Period | None:
    """One gives the day, and the other the hour. Only news may replace what the other has."""
    (dated, day), (_, clock) = (other, own) if _is_clock_alone(own[1]) else (own, other)
    is_apart = day.hour is None and _is_clock_alone(clock)
    if clock.hour is None or (own[1].hour is not None and clock is not own[1]):
        return None
    if _is_clock_alone(day) or not (is_apart or is_news) or dated.source.now is None:
        return None
    period = resolve(day, Standpoint(dated.source.now, "future"))
    if period is None or (period.end - period.start).days > 1:
        return None
    morning = datetime.combine(period.start.date(), time(), period.start.tzinfo)
    hour = TimeParts(**{name: getattr(clock, name) for name in _CLOCK_FIELDS})
    return resolve(hour, Standpoint(morning, "future"))


def _is_clock_alone(parts: TimeParts) -> bool:
    return parts.hour is not None and {parts.day, parts.weekday, parts.shift} == {None}


def _stretches(message: Message) -> list[tuple[Telling, TimeParts, list[Token]]]:
    language = Language.from_tag(message.source.lang)
    return [
        (match.telling, stretch.parts, tokens)
        for match in message.matches
        for stretch in match.telling.sentence.once(
            _possible_times, match.telling.sentence, language
        )
        if (tokens := tokens_between(match.telling, stretch.start, stretch.end))
    ]


def _possible_times(sentence: Sentence, language: Language) -> list[TimeStretch]:
    """Since a time is asked for, a number that counts nothing may be one: "now 6.40"."""
    found = list(time_stretches(sentence, language))
    for token, following in zip_longest(sentence.tokens, sentence.tokens[1:]):
        is_taken = any(stretch.start <= token.start < stretch.end for stretch in found)
        is_free = has_figures(token) and not (following and following.pos in ("NOUN", "SYM"))
        is_sum = sentence.tokens[token.index - 1].pos == "SYM"
        if is_free and not (is_taken or is_sum) and (time_ := quoted_time([token], language)):
            found.append(time_)
    return found
