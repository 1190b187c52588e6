"""Turns the claims that stand into times, constraints and links between mentions."""

from collections.abc import Sequence
from dataclasses import replace

from ucwm.contract.draft import Claim, Finding, Quote
from ucwm.contract.proposal import Basis
from ucwm.contract.proposer import Proposer
from ucwm.contract.scene import Scene
from ucwm.reason.calendar.parts import TimeParts
from ucwm.reason.calendar.periods import Period
from ucwm.reason.calendar.resolve import Standpoint
from ucwm.reason.schedule import first_mention, origin_of, schedule_of
from ucwm.reason.times import TimeStretch
from ucwm.specialists.temporal import recall
from ucwm.specialists.temporal.cues import clause_around
from ucwm.specialists.temporal.dating import Value, following, standpoint_at, stretch_at, value_of
from ucwm.specialists.temporal.draft import Order, PlanChange, Timing
from ucwm.specialists.temporal.ledger import Ledger
from ucwm.specialists.temporal.plans import change_in
from ucwm.world.records import HAPPENINGS, CanonicalObject, Modality


class Finisher:
    """The steps come in this order because each needs the times that those before it found."""

    def __init__(self, findings: Sequence[Finding[Claim]], scene: Scene, propose: Proposer) -> None:
        self._findings, self._scene, self._propose = findings, scene, propose
        self._ledger = Ledger(scene, propose)
        self._orders = [one.claim for one in findings if isinstance(one.claim, Order)]
        self._changes = {
            one.claim.event.span: (one.claim, one)
            for one in findings
            if isinstance(one.claim, PlanChange)
        }
        self._named_times: dict[object, Period] = {}
        """For an event whose plan changes: the time by which the words pick it out."""
        self._last_period: Period | None = None
        self._last_leaning: str | None = None

    def run(self) -> None:
        for finding in self._findings:
            if isinstance(finding.claim, Order):
                self._order(finding.claim, finding)
        offsets = []
        timings = [(one.claim, one) for one in self._findings if isinstance(one.claim, Timing)]
        for claim, finding in sorted(timings, key=lambda pair: self._turn_of(pair[0])):
            stretch = stretch_at(claim.time, self._scene)
            if stretch is None:
                self._propose.refuse(claim, f"{claim.time.text!r} is no time that can be resolved")
            elif stretch.parts.counts_from:
                offsets.append((claim, stretch, finding))
            else:
                self._date(claim, stretch, finding)
        self._recall_events()
        for claim, stretch, finding in offsets:
            self._date_from_event(claim, stretch, finding)
        self._ledger.write_facets()

    def _turn_of(self, claim: Timing) -> tuple[int, bool]:
        """In reading order, but within a sentence the days before the clock times."""
        sentence, stretch = self._scene.sentence_at(claim.time), stretch_at(claim.time, self._scene)
        return sentence.start if sentence else 0, not (stretch and stretch.parts.has_date)

    def _order(self, claim: Order, finding: Finding[Claim]) -> None:
        pair = [self._ledger.event(quote, finding) for quote in (claim.first, claim.second)]
        if pair[0].object_id == pair[1].object_id:
            self._propose.refuse(claim, "it orders an event against itself")
            return
        modality = self._modality(claim, pair)
        strength = "hard" if claim.cue else "soft"
        self._ledger.relate(claim.relation, pair, finding, modality, strength=strength)

    def _modality(self, claim: Order, pair: list[CanonicalObject]) -> Modality:
        """That of the clause which states the order."""
        if not claim.cue:
            is_asserted = "asserted" in (pair[0].modality, pair[1].modality)
            return "asserted" if is_asserted else pair[0].modality or "asserted"
        sentence, span = self._scene.sentence_at(claim.cue), claim.cue.span
        clause = clause_around(span, sentence) if sentence and span else None
        if clause and clause.link == "adverbial" and span and clause.start >= span.start:
            clause = clause.parent or clause
        return clause.modality if clause else pair[0].modality or "asserted"

    def _date(self, claim: Timing, stretch: TimeStretch, finding: Finding[Claim]) -> None:
        event = self._ledger.event(claim.event, finding) if claim.event else None
        standpoint = standpoint_at(stretch, self._scene)
        own = self._ledger.period(event) if event else None
        is_same_story = self._last_leaning == standpoint.leaning or standpoint.leaning is None
        earlier = own or (self._last_period if is_same_story else None)
        if earlier and not stretch.parts.has_date and stretch.kind != "offset":
            is_end = claim.relation == "ends_at" or stretch.parts.bound in ("by", "until")
            standpoint = following(stretch, standpoint, earlier, is_end and own is not None)
        elif own and stretch.parts.bound in ("by", "until") and not stretch.parts.is_anchored:
            standpoint = replace(standpoint, now=own.start, leaning="future")
        value = self._place(claim, event, value_of(stretch, standpoint), finding)
        if value and value.period and not stretch.parts.bound:
            self._last_period, self._last_leaning = value.period, standpoint.leaning

    def _place(
        self,
        claim: Timing,
        event: CanonicalObject | None,
        value: Value | None,
        finding: Finding[Claim],
        anchor: CanonicalObject | None = None,
    ) -> Value | None:
        if value is None:
            self._propose.refuse(claim, f"the calendar has no {claim.time.text!r}")
            return None
        time = self._ledger.time(claim.time, value, finding, anchor)
        change, _ = self._changes.get(claim.event.span, (None, None))
        if change and value.period:
            self._named_times[claim.event.span] = value.period
        if event and not (change and change.change == "moved" and value.period):
            self._ledger.pin(event, claim.relation, time, value, finding)
        return value

    def _date_from_event(
        self, claim: Timing, stretch: TimeStretch, finding: Finding[Claim]
    ) -> None:
        event = self._ledger.event(claim.event, finding) if claim.event else None
        words = self._anchor(claim, stretch)
        anchor = self._ledger.event(words, finding) if words else None
        standpoint = standpoint_at(stretch, self._scene)
        if anchor:
            schedule = schedule_of(self._propose.world, anchor.object_id)
            standpoint = replace(
                standpoint, anchor=origin_of(schedule, stretch.parts.direction == 1)
            )
        self._place(
            claim, event, value_of(stretch, standpoint, anchor is not None), finding, anchor
        )

    def _anchor(self, claim: Timing, stretch: TimeStretch) -> Quote | None:
        """The other event of the order that the offset's own words state."""
        for order in self._orders:
            cue = order.cue.span
            if cue and self._scene.contains(cue) and stretch.start <= cue.start < stretch.end:
                return order.second if order.first == claim.event else order.first
        return None

    def _recall_events(self) -> None:
        scene = self._scene
        nouns = [scene.quote(found.head) for found in scene.happenings() if found.phrase]
        changed = [change.event for change, _ in self._changes.values()]
        timed = [one.claim.event for one in self._findings if isinstance(one.claim, Timing)]
        quotes = {quote.span: quote for quote in (*nouns, *changed, *timed) if quote.span}
        told: list[CanonicalObject] = []
        for span in sorted(filter(None, quotes), key=lambda span: span.start):
            obj = self._propose.object_at(span, *HAPPENINGS)
            if span in self._changes:
                obj = self._change(*self._changes[span], told)
            elif obj and quotes[span] in nouns:
                mention = recall.Mention(obj, self._ledger.period(obj), changes_plan=False)
                if earlier := self._recalled(mention, told):
                    why = Basis("rule", "event_named_again", span, confidence=0.85)
                    self._propose.revise(obj, why, same_event_refs=self._refs_to(earlier))
            told += [obj] if obj else []

    def _recalled(
        self, mention: recall.Mention, told: list[CanonicalObject]
    ) -> CanonicalObject | None:
        earlier = recall.candidates(mention.obj, told, self._scene)
        return (
            recall.recalled(mention, earlier, self._propose.world, self._scene) if earlier else None
        )

    def _refs_to(self, earlier: CanonicalObject) -> tuple[str, ...]:
        first = first_mention(self._propose.world, earlier.object_id)
        return tuple(dict.fromkeys((first, earlier.object_id)))

    def _change(
        self, claim: PlanChange, finding: Finding[Claim], told: list[CanonicalObject]
    ) -> CanonicalObject | None:
        scene, named = self._scene, self._named_times.get(claim.event.span)
        if claim.event.text.lower() in scene.language.words("order", "plans.pronouns"):
            earlier = recall.latest_plan(told, self._propose.world, scene)
            if earlier is None:
                return None
            event = self._ledger.event(claim.event, finding)
        else:
            event = self._ledger.event(claim.event, finding)
            earlier = self._recalled(recall.Mention(event, named, changes_plan=True), told)
        refs = self._refs_to(earlier) if earlier else ()
        starts = schedule_of(self._propose.world, refs[0]).starts if refs else []
        event = self._propose.revise(event, finding, plan_change=claim.change, same_event_refs=refs)
        if stretch := stretch_at(claim.new_time, scene):
            value = self._new_value(stretch, next(iter(starts), named))
            if value and not value.is_relative:
                time = self._ledger.time(claim.new_time, value, finding, None)
                self._ledger.pin(event, "starts_at", time, value, finding)
        return event

    def _new_value(self, stretch: TimeStretch, old: Period | None) -> Value | None:
        """A bare clock time keeps the old day, and "by an hour" counts from the old time."""
        standpoint = Standpoint(
            self._scene.now, "future", standpoint_at(stretch, self._scene).meridiem
        )
        parts = replace(stretch.parts, bound=None)
        if parts.kind == "duration" or parts.counts_from:
            direction = parts.direction or (-1 if self._is_advanced(stretch) else 1)
            parts = TimeParts(
                lengths=parts.lengths, direction=direction, counts_from="earlier_event"
            )
            return value_of(replace(stretch, parts=parts), replace(standpoint, anchor=old), True)
        if old and not parts.has_date:
            standpoint = following(stretch, standpoint, old, is_its_end=False)
        return value_of(replace(stretch, parts=parts), standpoint)

    def _is_advanced(self, stretch: TimeStretch) -> bool:
        sentence = self._scene.sentence_at(self._scene.quote(stretch))
        clause = clause_around(stretch, sentence) if sentence else None
        return bool(sentence and clause and change_in(clause, sentence, self._scene) == "advancing")
