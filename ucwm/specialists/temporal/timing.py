"""Finds the event to which each time belongs, and the plans that are moved or cancelled."""

from collections.abc import Iterator
from itertools import takewhile

from ucwm.contract.draft import Claim, Finding, Quote
from ucwm.contract.scene import Scene
from ucwm.reason.times import TimeStretch, time_stretches
from ucwm.specialists.temporal.connectives import event_of, hosted_noun, noun_event
from ucwm.specialists.temporal.cues import clause_around, is_a, overlap, word_before
from ucwm.specialists.temporal.draft import TimeRelation, Timing
from ucwm.specialists.temporal.plans import change_in, plan_changes
from ucwm.text.syntax import Clause, Happening, Sentence, Token


def timings(sentence: Sentence, scene: Scene) -> Iterator[Finding[Claim]]:
    changes = list(plan_changes(sentence, scene))
    yield from changes
    new_times = [span for change in changes if (span := change.claim.new_time.span)]
    for stretch in time_stretches(sentence, scene.language):
        if not any(overlap(stretch, span) for span in new_times):
            yield _timing(stretch, sentence, scene)


def _timing(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> Finding[Timing]:
    clause = clause_around(stretch, sentence)
    # A parser may take a short weekday for the verb of a note.
    clause = None if clause and overlap(clause.verb, stretch) else clause
    described = _described_noun(stretch, clause, sentence, scene)
    noun = described.head if described else _occasion(stretch, clause, sentence, scene)
    event = Quote()
    if noun:
        event = scene.quote(noun)
    elif clause and _is_time_of(clause, stretch, sentence, scene):
        event = _clause_event(stretch, clause, sentence, scene)
    is_end = bool(
        clause
        and clause.subject
        and event == scene.quote(clause.subject.head)
        and is_a(clause, "ending", scene.language)
    )
    relation: TimeRelation = "ends_at" if is_end else "starts_at"
    # Where several events could be meant, a model may know better.
    is_plain = bool(event) and (len(sentence.happenings) == 1 or noun is not None)
    claim = Timing(event=event, relation=relation, time=scene.quote(stretch))
    return Finding(claim, stretch.rule, is_explicit=is_plain)


def _is_time_of(clause: Clause, stretch: TimeStretch, sentence: Sentence, scene: Scene) -> bool:
    if stretch.kind == "duration":
        return _is_its_length(stretch, clause, sentence, scene)
    # "The March invoice" and "yesterday's paper" say which thing is meant, and date no verb.
    return not any(
        phrase.kind == "common"
        and not phrase.is_time
        and stretch.end <= phrase.head.start
        and (phrase.determiner or phrase.possessor)
        and overlap(phrase, stretch)
        and phrase.start <= stretch.start
        for phrase in sentence.phrases
    )


def _occasion(
    stretch: TimeStretch, clause: Clause | None, sentence: Sentence, scene: Scene
) -> Token | None:
    """A noun that only its time makes an event of: "pilates at 6", "let's do coffee on Friday"."""
    language = scene.language
    times = time_stretches(sentence, language)
    before = [
        token
        for token in sentence.tokens
        if token.end <= stretch.start and not any(overlap(token, time) for time in times)
    ]
    if clause is None:
        opening = list(takewhile(lambda token: token.pos in ("DET", "ADJ", "NOUN"), before))
        is_note = opening and opening[-1].pos == "NOUN" and stretch.kind != "duration"
        return opening[-1] if is_note else None
    phrase = next((one for one in sentence.phrases if one.head in before[-2:]), None)
    if phrase is None or phrase.head.lemma not in language.words("events", "occasions"):
        return None
    parts = (clause.subject, clause.indirect_object, *(one.phrase for one in clause.prepositionals))
    is_acted_on = phrase is clause.object and not is_a(clause, "hosting", language)
    return None if is_acted_on or phrase in parts else phrase.head


def _clause_event(stretch: TimeStretch, clause: Clause, sentence: Sentence, scene: Scene) -> Quote:
    """ "I booked the flight yesterday" dates the booking; "... for Friday" dates the flight."""
    if change_in(clause, sentence, scene) in ("cancelling", "dropping") and clause.tense != "past":
        plan = noun_event(clause.object, sentence) or noun_event(clause.subject, sentence)
        return scene.quote(plan.head if plan else clause.verb)
    is_own_time = (
        is_a(clause, "scheduling", scene.language)
        and clause.tense == "past"
        and not _is_led_to_noun(stretch, sentence, scene)
        and hosted_noun(clause, sentence, scene) is not None
    )
    return scene.quote(clause.verb) if is_own_time else event_of(clause, sentence, scene)


def _is_led_to_noun(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> bool:
    leaders = scene.language.words("order", "leading.noun_time")
    first = next(token.norm for token in sentence.tokens if overlap(token, stretch))
    return word_before(stretch, sentence) in leaders or first in leaders


def _is_its_length(stretch: TimeStretch, clause: Clause, sentence: Sentence, scene: Scene) -> bool:
    leading = [token for token in sentence.tokens if token.end <= stretch.start][-2:]
    leaders = scene.language.words("order", "leading.duration")
    return is_a(clause, "lasting", scene.language) or any(one.norm in leaders for one in leading)


def _described_noun(
    stretch: TimeStretch, clause: Clause | None, sentence: Sentence, scene: Scene
) -> Happening | None:
    """The event noun that the time describes: "the 3pm call", "the call with Ana on Friday"."""
    nouns = [one for one in sentence.happenings if one.phrase]
    for noun in nouns:
        if noun.phrase and stretch.end <= noun.head.start and _leads_to(stretch, noun, sentence):
            return noun
    earlier = [noun for noun in nouns if noun.head.end <= stretch.start]
    if clause is None:
        return next(iter(earlier[-1:] or nouns), None)
    if not earlier or earlier[-1].clause:
        return None
    between = [one for one in sentence.tokens if earlier[-1].head.end <= one.start < stretch.start]
    is_attached = not any(one.pos in ("VERB", "AUX", "PUNCT", "CCONJ", "SCONJ") for one in between)
    is_subject = earlier[-1].phrase is clause.subject and stretch.end <= clause.verb.start
    is_led = _is_led_to_noun(stretch, sentence, scene) and stretch.parts.bound is None
    return earlier[-1] if is_attached and (is_subject or is_led) else None


def _leads_to(stretch: TimeStretch, noun: Happening, sentence: Sentence) -> bool:
    if noun.phrase and overlap(noun.phrase, stretch):
        return True
    between = [one for one in sentence.tokens if stretch.end <= one.start < noun.head.start]
    return len(between) == 1 and between[0].form == "genitive"
