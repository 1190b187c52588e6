"""Finds the event to which each time belongs, and the plans that are moved or cancelled."""

from collections.abc import Iterator

from ucwm.contract.draft import Claim, Finding, Quote
from ucwm.contract.scene import Scene
from ucwm.reason.times import TimeStretch, time_stretches
from ucwm.specialists.temporal.connectives import event_of, hosted_noun
from ucwm.specialists.temporal.cues import clause_around, is_a, overlap, word_before
from ucwm.specialists.temporal.draft import Timing
from ucwm.specialists.temporal.plans import plan_changes
from ucwm.text.syntax import Clause, Happening, Sentence


def timings(sentence: Sentence, scene: Scene) -> Iterator[Finding[Claim]]:
    changes = list(plan_changes(sentence, scene))
    yield from changes
    new_times = [span for change in changes if (span := change.claim.new_time.span)]
    for stretch in time_stretches(sentence, scene.language):
        if not any(overlap(stretch, span) for span in new_times):
            yield _timing(stretch, sentence, scene)


def _timing(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> Finding[Timing]:
    clause = clause_around(stretch, sentence)
    noun = _described_noun(stretch, clause, sentence, scene)
    if noun:
        event = scene.quote(noun.head)
    elif clause and (
        stretch.kind != "duration" or _is_its_length(stretch, clause, sentence, scene)
    ):
        event = _clause_event(stretch, clause, sentence, scene)
    else:
        event = Quote()
    own = sentence.happening_of(clause) if clause else None
    is_end = own is not None and own.phrase is not None and is_a(clause, "ending", scene.language)
    claim = Timing(
        event=event, relation="ends_at" if is_end else "starts_at", time=scene.quote(stretch)
    )
    # Where several events could be meant, a model may know better.
    is_plain = bool(event) and (len(sentence.happenings) == 1 or noun is not None)
    return Finding(claim, stretch.rule, is_explicit=is_plain)


def _clause_event(stretch: TimeStretch, clause: Clause, sentence: Sentence, scene: Scene) -> Quote:
    """ "I booked the flight yesterday" dates the booking; "... for Friday" dates the flight."""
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
