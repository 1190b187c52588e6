"""Makes an object of each time in a passage, and pins its event to it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import islice

from ucwm.contract.draft import Claim, Finding, Quote
from ucwm.contract.scene import Scene
from ucwm.reason.calendar.days import is_one_day
from ucwm.reason.calendar.periods import Period
from ucwm.reason.calendar.resolve import Standpoint
from ucwm.reason.schedule import Dating, Schedule, origin_of, recent_schedule
from ucwm.specialists.temporal import antecedents
from ucwm.specialists.temporal.cues import clause_around
from ucwm.specialists.temporal.draft import Order, PlanChange, Timing
from ucwm.specialists.temporal.english import time_in
from ucwm.specialists.temporal.finish.recorder import Recorder
from ucwm.specialists.temporal.finish.series import is_cut_short, part_played, with_clock
from ucwm.specialists.temporal.normalisation import (
    Value,
    following,
    on_some_day_of,
    standpoint_at,
    value_of,
)
from ucwm.specialists.temporal.rules.corrections import rejected_times
from ucwm.text.syntax import Clause
from ucwm.text.times import TimeStretch, time_stretches
from ucwm.text.times.parts import Leaning
from ucwm.world.records import CanonicalObject

_PARAGRAPH_BREAK = re.compile(r"\n[ \t\r]*\n")


@dataclass(frozen=True, slots=True, eq=False)
class _Told:
    claim: Timing
    finding: Finding[Claim]
    stretch: TimeStretch


@dataclass(frozen=True, slots=True)
class _Dated:
    """The time told last, whose day the next clock time may share."""

    period: Period
    leaning: Leaning | None
    stretch: TimeStretch

    def is_on_the_side_of(self, standpoint: Standpoint) -> bool:
        leaning = standpoint.leaning
        return leaning is None or (leaning == "past") == (self.leaning == "past")


class Anchorer:
    def __init__(self, findings: Sequence[Finding[Claim]], recorder: Recorder) -> None:
        self._recorder, self._scene = recorder, recorder.scene
        claims = [finding.claim for finding in findings]
        self._orders = [claim for claim in claims if isinstance(claim, Order)]
        self._moved = [c.event for c in claims if isinstance(c, PlanChange) and c.change == "moved"]
        self._new_times = [c.new_time for c in claims if isinstance(c, PlanChange)]
        self._told: list[_Told] = []
        self._done: set[_Told] = set()
        for claim, finding in zip(claims, findings, strict=True):
            if not isinstance(claim, Timing) or any(map(claim.time.overlaps, self._new_times)):
                continue
            if stretch := time_in(claim.time, claim.english, self._scene, claim.tense or None):
                self._told.append(_Told(claim, finding, stretch))
            else:
                recorder.propose.refuse(
                    claim, f"{claim.time.text!r} is no time that can be resolved"
                )
        self._told.sort(key=self._turn_of)

    def anchor_times(self) -> None:
        """A clock time without a day takes that of its event, or else of the time told before."""
        last: _Dated | None = None
        for told in self._told:
            if told.stretch.kind == "recurrence" and told not in self._done:
                self._anchor_series(told)
        for told in self._left():
            parts = told.stretch.parts
            if parts.counts_from:
                continue
            standpoint = standpoint_at(told.stretch, self._scene)
            if told.claim.event in self._moved:
                # "Was on the 10th" tells of a plan, which need not lie in the past.
                standpoint = replace(standpoint, leaning=None)
            if days := self._days_left_open(told):
                if value := on_some_day_of(days, told.stretch, standpoint):
                    self._recorder.time(told.claim.time, value, told.finding, None)
                continue
            story = last.period if last and last.is_on_the_side_of(standpoint) else None
            known = [] if parts.has_date else self._known_times(self._event(told))
            if not known and self._is_cut_off(told, last if story else None, standpoint):
                if value := value_of(told.stretch, standpoint):
                    self._recorder.time(told.claim.time, value, told.finding, None)
                continue
            if last and story and self._is_later_that_month(told, last):
                standpoint = replace(standpoint, now=story.start, leaning="future")
            story = next((dating.period for dating in known), story)
            value = value_of(told.stretch, self._in_context(told, standpoint, story))
            value = value and value.drawing_on(known)
            self._place(told, value, None)
            if value and value.period and not parts.bound and not self._is_rejected(told):
                last = _Dated(value.period, standpoint.leaning, told.stretch)

    def anchor_offsets(self) -> None:
        """Those that count from another event, and so need that one's time."""
        for told in self._left():
            if told.stretch.parts.counts_from:
                standpoint, words = standpoint_at(told.stretch, self._scene), self._anchor(told)
                anchor = self._recorder.event(words, told.finding) if words else None
                datings: list[Dating] = []
                if anchor:
                    schedule = recent_schedule(self._recorder.propose.world, anchor.object_id)
                    origin = origin_of(schedule, told.stretch.parts.direction == 1)
                    standpoint, datings = replace(standpoint, anchor=origin), schedule.datings
                has_anchor = anchor is not None or self._is_not_from_now(told, standpoint)
                value = value_of(told.stretch, standpoint, has_anchor)
                value = value.drawing_on(datings) if value and value.period else value
                self._place(told, value, anchor)

    def _left(self) -> list[_Told]:
        return [told for told in self._told if told not in self._done]

    def _anchor_series(self, series: _Told) -> None:
        """With the other times of its event, each of which adds to it or limits it."""
        scene, recorder, event = self._scene, self._recorder, self._event(series)
        sentence = scene.sentence_at(series.claim.time)
        others = [
            told
            for told in self._left()
            if told is not series and scene.sentence_at(told.claim.time) is sentence
            if told.claim.event == series.claim.event
        ]
        self._done |= {series, *others}
        parts = series.stretch.parts
        stretches = [told.stretch for told in others]
        is_partial = bool(sentence and is_cut_short(series.stretch, stretches, sentence, scene))
        for told in others if sentence else ():
            assert sentence
            standpoint = standpoint_at(told.stretch, scene)
            value = value_of(told.stretch, standpoint)
            part = part_played(told.stretch, value, series.stretch.parts, sentence, scene)
            is_partial |= part == "unknown"
            if part == "clock":
                parts = with_clock(parts, told.stretch.parts)
            elif part == "rule" and not told.stretch.parts.every:
                weekly = replace(told.stretch.parts, every="week", interval=parts.interval)
                self._place(told, value_of(replace(told.stretch, parts=weekly), standpoint), None)
            elif part in ("rule", "bound") or value is None or event is None:
                self._place(told, value, None)
            else:
                time = recorder.time(told.claim.time, value, told.finding, None)
                if part == "exception":
                    recorder.rule_out(event, time, told.finding)
                for kind in ("starts_at", "ends_at") if part == "span" else ():
                    recorder.pin(event, kind, time, value, told.finding)
        stretch = replace(series.stretch, parts=parts)
        value = value_of(stretch, standpoint_at(stretch, scene))
        if value and value.recurrence and is_partial:
            value = replace(value, recurrence=replace(value.recurrence, is_partial=True))
        self._place(series, value, None)

    def _days_left_open(self, told: _Told) -> Period | None:
        """In "next week at 3" the hour dates nothing, since the day is not said."""
        parts, event = told.stretch.parts, self._event(told)
        if event is None or parts.kind != "moment" or parts.hour is None or parts.has_date:
            return None
        own = self._recorder.period(event)
        return own if own and not (own.first.is_clock_time or is_one_day(own)) else None

    def _is_cut_off(self, told: _Told, last: _Dated | None, standpoint: Standpoint) -> bool:
        """Whether an hour's day is unknown, since the text has gone on to another matter."""
        scene, event = self._scene, self._event(told)
        parts = told.stretch.parts
        if parts.has_date or (parts.start or parts).hour is None or standpoint.leaning == "past":
            return False
        if event and self._recorder.period(event):
            return False
        moves = (quote.span for quote in self._new_times if quote.span)
        since = last.stretch.end if last else 0
        if any(since <= span.start < told.stretch.start for span in moves):
            return True
        if last is None:
            return False
        earlier = scene.sentence_at(scene.quote(last.stretch))
        sentence = scene.sentence_at(told.claim.time)
        if earlier and sentence and earlier is not sentence:
            days = [time for time in time_stretches(earlier, scene.language) if time.parts.day]
            if len(days) > 1 + len(rejected_times(earlier, scene.language)):
                return True
            if _is_routine(clause_around(told.stretch, sentence), scene):
                return True
        between = scene.source.text[last.stretch.end : told.stretch.start]
        is_heading = earlier is not None and not earlier.clauses
        return bool(_PARAGRAPH_BREAK.search(between)) and not is_heading

    def _is_later_that_month(self, told: _Told, last: _Dated) -> bool:
        """As the 14th in "we fly on 9 April and come back on the 14th"."""
        parts, earlier, scene = told.stretch.parts, last.stretch.parts, self._scene
        if not (parts.day and earlier.day and earlier.month) or parts.month or parts.bound == "by":
            return False
        sentence = scene.sentence_at(told.claim.time)
        return parts.day > earlier.day and sentence is scene.sentence_at(scene.quote(last.stretch))

    def _is_rejected(self, told: _Told) -> bool:
        sentence = self._scene.sentence_at(told.claim.time)
        return bool(sentence and told.stretch in rejected_times(sentence, self._scene.language))

    def _is_not_from_now(self, told: _Told, standpoint: Standpoint) -> bool:
        """ "Six years after the war" and "he left a week later" count from something unknown."""
        parts, sentence = told.stretch.parts, self._scene.sentence_at(told.claim.time)
        if parts.counts_from == "next_event" and sentence:
            beyond = (token for token in sentence.tokens if token.start >= told.stretch.end)
            return any(token.pos != "PUNCT" for token in islice(beyond, 1))
        return parts.direction == 1 and standpoint.leaning == "past"

    def _turn_of(self, told: _Told) -> tuple[int, bool]:
        """In reading order, but within a sentence the days before the clock times."""
        sentence = self._scene.sentence_at(told.claim.time)
        return sentence.start if sentence else 0, not told.stretch.parts.has_date

    def _event(self, told: _Told) -> CanonicalObject | None:
        return self._recorder.event(told.claim.event, told.finding) if told.claim.event else None

    def _in_context(self, told: _Told, standpoint: Standpoint, story: Period | None) -> Standpoint:
        event, parts = self._event(told), told.stretch.parts
        own = self._recorder.period(event) if event else None
        is_its_end = own is not None and (
            told.claim.relation == "ends_at" or parts.bound in ("by", "until")
        )
        if not parts.has_date and (earlier := own or story):
            return following(told.stretch, standpoint, earlier, is_its_end)
        if own and is_its_end and not parts.is_anchored:
            return replace(standpoint, now=own.start, leaning="future")
        return standpoint

    def _known_times(self, event: CanonicalObject | None) -> list[Dating]:
        """After "the demo is on Friday", "the demo is at 3" is on Friday too."""
        scene = self._scene
        found = scene.happening_at(Quote.of(event.surface_span)) if event else None
        is_noun = found.phrase if found else not scene.language.is_covered
        earlier = antecedents.candidates(event, [], scene) if event and is_noun else []
        if event is None or not earlier or self._recorder.period(event):
            return []
        mention = antecedents.Mention(event, None, changes_plan=False)
        same = antecedents.recalled(mention, earlier, scene.world, scene)
        plan = recent_schedule(scene.world, same.object_id) if same else Schedule([event])
        ahead = [period for period in plan.starts if scene.now < period.end]
        return [dating for dating in plan.datings if dating.period in ahead]

    def _anchor(self, told: _Told) -> Quote | None:
        """The other event of the order that the offset's words state, or the one dated last."""
        event, stretch = told.claim.event, told.stretch
        for order in self._orders:
            cue = order.cue.span
            if cue and self._scene.contains(cue) and stretch.start <= cue.start < stretch.end:
                return order.second if order.first == event else order.first
        earlier = (
            told.claim.event for told in self._told[::-1] if told.stretch.end <= stretch.start
        )
        return next((other for other in earlier if other and other != event), None)

    def _place(self, told: _Told, value: Value | None, anchor: CanonicalObject | None) -> None:
        claim = told.claim
        if value is None:
            self._recorder.propose.refuse(claim, f"the calendar has no {claim.time.text!r}")
            return
        event, time = (
            self._event(told),
            self._recorder.time(claim.time, value, told.finding, anchor),
        )
        if event:
            self._recorder.timed.add(event.object_id)
            if value.period and (claim.event in self._moved or event.modality == "denied"):
                self._recorder.former_times[event.object_id] = value.period
        if event and value.period and claim.event in self._moved:
            # In "Monday's call is moved to Friday", Monday only says which call.
            return
        if event and self._is_rejected(told):
            self._recorder.rule_out(event, time, told.finding)
        elif event and not _belies_its_tense(event, value, self._scene.now):
            self._recorder.pin(event, claim.relation, time, value, told.finding)


def _is_routine(clause: Clause | None, scene: Scene) -> bool:
    """ "Milo eats at 7" is so on any day, while "the coach leaves at 7" goes on with a plan."""
    if clause is None or clause.tense != "present" or clause.auxiliaries or clause.is_copular:
        return False
    words = scene.language.words
    timetabled = words("verbs", "occurring") | words("verbs", "timetabled")
    timetabled |= words("modality", "travelling") | words("time_context", "objectless")
    is_own = clause.subject is not None and clause.subject.kind == "pronoun"
    return clause.is_habitual or not (is_own or clause.lemma in timetabled)


def _belies_its_tense(event: CanonicalObject, value: Value, now: datetime) -> bool:
    """A plan has not begun in the past, and what is over does not lie days ahead."""
    period, parts = value.period, value.parts
    if period is None:
        return False
    if event.modality == "planned":
        return period.end <= now and parts.bound == "since"
    is_ahead = period.start - now > timedelta(days=2) and not (parts.year or parts.bound)
    return is_ahead and event.tense == "past" and event.kind == "event" and parts.edge is not None
