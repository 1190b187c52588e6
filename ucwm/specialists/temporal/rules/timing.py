"""Finds the event to which each time belongs, and the plans that are moved or cancelled."""

from collections.abc import Iterator
from dataclasses import replace

from ucwm.contract.draft import Claim, Finding, Quote
from ucwm.contract.scene import Scene
from ucwm.specialists.temporal.cues import clause_around, is_a, overlap
from ucwm.specialists.temporal.draft import PlanChange, TimeRelation, Timing
from ucwm.specialists.temporal.rules.attachment import event_dated_by
from ucwm.specialists.temporal.rules.corrections import Correction, correction_in
from ucwm.specialists.temporal.rules.plans import plan_changes
from ucwm.text.syntax import Sentence
from ucwm.text.times import TimeStretch, time_stretches


def timings(sentence: Sentence, scene: Scene) -> Iterator[Finding[Claim]]:
    correction = correction_in(sentence, scene)
    changes = list(plan_changes(sentence, scene))
    new_time = scene.quote(correction.new_time) if correction and correction.new_time else None
    is_told = any(change.claim.new_time == new_time for change in changes)
    if correction and (correction.anaphor or not is_told):
        changes = list(_corrected(correction, sentence, scene))
    yield from changes
    firsts: dict[Quote, TimeStretch] = {}
    new_times = [span for change in changes if (span := change.claim.new_time.span)]
    for stretch in time_stretches(sentence, scene.language):
        if correction and correction.anaphor and stretch is correction.old_time:
            claim = Timing(event=Quote(), relation="starts_at", time=scene.quote(stretch))
            yield Finding(claim, stretch.rule)
        elif not any(overlap(stretch, span) for span in new_times):
            timing = _timing(stretch, sentence, scene)
            first = firsts.setdefault(timing.claim.event, stretch)
            is_anothers = timing.claim.event and _is_of_something_else(stretch, first, sentence)
            undated = replace(timing, claim=timing.claim.model_copy(update={"event": Quote()}))
            yield undated if is_anothers else timing


def _is_of_something_else(stretch: TimeStretch, first: TimeStretch, sentence: Sentence) -> bool:
    """In "load in at 5, soundcheck at 6" the second hour is that of the noun before it."""
    between = (token for token in sentence.tokens if first.end <= token.start < stretch.start)
    marks = [token.pos for token in between if token.pos in ("NOUN", "PUNCT", "CCONJ")]
    are_hours = first.parts.hour is not None and stretch.parts.hour is not None
    are_dates = first.parts.has_date and stretch.parts.has_date
    return (are_hours or are_dates) and len(set(marks)) > 1 and marks[-1] == "NOUN"


def _corrected(
    correction: Correction, sentence: Sentence, scene: Scene
) -> Iterator[Finding[PlanChange]]:
    event = scene.quote(correction.anaphor) if correction.anaphor else Quote()
    if not event and (time := correction.old_time or correction.new_time):
        event = event_dated_by(time, sentence, scene)[0]
    new_time = scene.quote(correction.new_time) if correction.new_time else Quote()
    if event:
        yield Finding(PlanChange(event=event, change="moved", new_time=new_time), "time_corrected")


def _timing(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> Finding[Timing]:
    event, is_described = event_dated_by(stretch, sentence, scene)
    clause = clause_around(stretch, sentence)
    is_end = bool(
        clause
        and clause.subject
        and event == scene.quote(clause.subject.head)
        and is_a(clause, "ending", scene.language)
    )
    relation: TimeRelation = "ends_at" if is_end else "starts_at"
    # Where several events could be meant, a model may know better.
    is_plain = bool(event) and (len(sentence.happenings) == 1 or is_described)
    claim = Timing(event=event, relation=relation, time=scene.quote(stretch))
    return Finding(claim, stretch.rule, is_explicit=is_plain)
