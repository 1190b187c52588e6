"""Turns the quoted words of a time into a label."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import timedelta

from ucwm.contract.draft import Quote
from ucwm.contract.scene import Scene
from ucwm.reason.calendar.clock import Meridiem, hours_of
from ucwm.reason.calendar.days import is_one_day
from ucwm.reason.calendar.durations import Duration
from ucwm.reason.calendar.periods import Period
from ucwm.reason.calendar.recurrence import Recurrence, recurrence_of
from ucwm.reason.calendar.resolve import Standpoint, resolve
from ucwm.reason.schedule import Dating
from ucwm.specialists.temporal.cues import clause_around, is_a, overlap, top_of, word_before
from ucwm.specialists.temporal.rules.plans import change_in
from ucwm.text.language import Language
from ucwm.text.syntax import Clause, Sentence
from ucwm.text.times import TimeStretch, quoted_time, time_stretches
from ucwm.text.times.parts import Leaning, TimeParts
from ucwm.world.records import CanonicalObject

# A clock time that would lie further back than this in a story is after midnight.
_NIGHT_GAP = timedelta(hours=14)
_SOON = timedelta(days=100)
_NEAR_HOURS = 3
_NOON = 12
# Trains and planes leave at these hours of the morning, when few appointments are made.
_EARLY_HOURS = (5, 6, 7, 8)
_HALVES: tuple[Meridiem, ...] = ("am", "pm")


@dataclass(frozen=True, slots=True)
class Value:
    label: str
    parts: TimeParts
    period: Period | None = None
    other_labels: tuple[str, ...] = ()
    recurrence: Recurrence | None = None
    premises: tuple[CanonicalObject, ...] = ()
    """The times that gave what its own words leave out. It is forgotten along with them."""

    def drawing_on(self, datings: Iterable[Dating]) -> "Value":
        return replace(self, premises=tuple(dating.time for dating in datings))

    @property
    def is_relative(self) -> bool:
        """Whether the label is an offset from an event that has no time."""
        return self.parts.kind == "offset" and self.period is None


def stretch_at(quote: Quote, scene: Scene) -> TimeStretch | None:
    """The time found at these words in their sentence, or else that of the words alone."""
    sentence, span = scene.sentence_at(quote), quote.span
    if sentence is None or span is None:
        return None
    found = [
        stretch for stretch in time_stretches(sentence, scene.language) if overlap(stretch, span)
    ]
    exact = (stretch for stretch in found if (stretch.start, stretch.end) == (span.start, span.end))
    return next(exact, None) or quoted_time(scene.tokens_at(quote), scene.language)


def standpoint_at(stretch: TimeStretch, scene: Scene) -> Standpoint:
    sentence = scene.sentence_at(scene.quote(stretch))
    if sentence is None:
        return Standpoint(scene.now)
    leaning, meridiem = _leaning(stretch, sentence, scene), _meridiem(stretch, sentence, scene)
    if meridiem is None and _is_early_on_a_timetable(stretch, sentence, scene):
        return Standpoint(scene.now, leaning, "am", is_meridiem_guessed=True)
    return Standpoint(scene.now, leaning, meridiem)


def value_of(
    stretch: TimeStretch, standpoint: Standpoint, has_anchor: bool = False
) -> Value | None:
    """None if there is no such date."""
    parts = stretch.parts
    is_from_now = parts.direction == 1 and not (parts.base or parts.counts_from)
    if parts.kind == "offset" and is_from_now and standpoint.leaning == "past":
        # "Finished in three hours" tells how long it took.
        parts = TimeParts(lengths=parts.lengths)
    if parts.kind == "recurrence":
        recurrence = recurrence_of(parts, standpoint.meridiem)
        return Value(recurrence.rule, parts, recurrence=recurrence)
    length = Duration.told(parts.lengths)
    if parts.kind == "duration":
        return Value(length.label, parts)
    anchor = standpoint.anchor
    if has_anchor and (anchor is None or (length.seconds and not anchor.first.is_clock_time)):
        return Value((length * (parts.direction or 1)).label, parts)
    period = resolve(parts, standpoint)
    other = resolve(rival, standpoint) if (rival := _other_reading(stretch)) else None
    if period is None:
        return Value(other.label, parts, other) if other else None
    others = [other] if other and other != period else []
    others += [period.outer] if period.outer else []
    others += _in_the_other_half(period, parts, standpoint)
    return Value(period.label, parts, period, tuple(period.label for period in others))


def with_other_stamp(value: Value, scene: Scene) -> Value:
    """Under a stamp of 05/03, "tomorrow" has two readings."""
    stamp = scene.passage.stamp
    other_now = stamp.swapped().at(scene.now) if stamp and stamp.is_guessed else None
    if other_now is None or value.period is None or value.parts.counts_from:
        return value
    is_past = value.period.end <= scene.now
    other = resolve(value.parts, Standpoint(other_now, "past" if is_past else None))
    if other is None or other.label in (value.label, *value.other_labels):
        return value
    return replace(value, other_labels=(*value.other_labels, other.label))


def on_some_day_of(days: Period, stretch: TimeStretch, standpoint: Standpoint) -> Value | None:
    """A clock time on the first of the days that may be meant, with the last as another reading."""
    is_under_way = standpoint.leaning != "past" and days.start < standpoint.now < days.end
    ends = standpoint.now if is_under_way else days.start, days.end - timedelta(days=1)
    first, last = (value_of(stretch, replace(standpoint, day=day)) for day in ends)
    if first and last and last.label != first.label:
        return replace(first, other_labels=(last.label, *first.other_labels))
    return first


def _in_the_other_half(period: Period, parts: TimeParts, standpoint: Standpoint) -> list[Period]:
    """Where nothing but likelihood chose between the morning and the evening."""
    hint = None if standpoint.is_meridiem_guessed else standpoint.meridiem
    if len(hours_of(parts, hint)) < 2 or parts.hour == _NOON:
        return []
    halves = (resolve(parts, replace(standpoint, meridiem=half)) for half in _HALVES)
    return [
        other_period
        for other_period in halves
        if other_period and other_period.start.hour != period.start.hour
    ]


def _other_reading(stretch: TimeStretch) -> TimeParts | None:
    parts = stretch.parts
    # To some, "next Friday" is the one that comes next, and to others that of next week.
    if parts.shift in (1, -1) and parts.weekday is not None and not (parts.unit or parts.leaning):
        return replace(parts, leaning="future" if parts.shift == 1 else "past")
    return stretch.other_parts


def nearest_to(old: Period, stretch: TimeStretch, standpoint: Standpoint) -> Standpoint:
    """The standpoint for the clock time to which a plan is moved: "dinner at 7, no, at 8"."""
    same_day = standpoint if stretch.parts.has_date else replace(standpoint, day=old.start)
    if not old.first.is_clock_time:
        return same_day if is_one_day(old) else standpoint

    def distance(half: Meridiem) -> int:
        return min(
            (abs(hour - old.start.hour) for hour in hours_of(stretch.parts, half)), default=0
        )

    is_open = distance("am") != distance("pm") and min(map(distance, _HALVES)) <= _NEAR_HOURS
    return replace(same_day, meridiem=min(_HALVES, key=distance)) if is_open else same_day


def following(
    stretch: TimeStretch, standpoint: Standpoint, earlier: Period, is_its_end: bool
) -> Standpoint:
    """The standpoint for a clock time that is told after a time on some day."""
    if not (is_one_day(earlier) or earlier.first.is_clock_time):
        return standpoint
    on_that_day = replace(standpoint, day=earlier.start)
    if earlier.first.is_clock_time and not earlier.is_single and not standpoint.meridiem:
        on_that_day = replace(on_that_day, meridiem="am" if earlier.start.hour < 11 else "pm")
    found = resolve(stretch.parts, on_that_day)
    if found is None or found.start >= earlier.start:
        return on_that_day
    if not is_its_end and earlier.start - found.start < _NIGHT_GAP:
        return on_that_day
    evening = replace(on_that_day, meridiem="pm")
    later = resolve(stretch.parts, evening)
    if later and later.start > earlier.start:
        return evening
    return replace(standpoint, day=earlier.start + timedelta(days=1))


def _leaning(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> Leaning | None:
    clause, language = clause_around(stretch, sentence), scene.language
    is_since = word_before(stretch, sentence) in language.words("order", "leading.past")
    if clause is None or overlap(clause.verb, stretch):
        return "past" if is_since else None
    is_for_later = word_before(stretch, sentence) in language.words("order", "plans.towards")
    is_planning = is_a(clause, "scheduling", language) or change_in(clause, sentence, scene)
    if is_planning and (is_for_later or clause.is_passive) and stretch.parts.bound is None:
        return "future" if is_for_later else None
    if clause.is_imperative and is_a(clause, "looking_up", language):
        return None
    if clause.is_imperative or _is_a_suggestion(clause, language):
        return "future"
    # "I promised it by Friday."
    if (
        stretch.parts.bound == "by"
        and is_a(clause, "anticipating", language)
        and not clause.is_copular
    ):
        return "future"
    is_for_a_date = is_for_later and stretch.parts.day and not stretch.parts.bound
    is_beside = _is_not_the_verbs(stretch, clause, sentence) and _is_soon(stretch, scene)
    if is_for_a_date or is_beside or _only_looks_past(stretch, clause, sentence, language):
        return None
    if _is_still_open(stretch, clause, sentence):
        return None
    if _was_for_the_past(clause, sentence) or _is_thanked_for(clause, sentence, language):
        return "past"
    if clause.tense == "past" or (clause.is_perfect and clause.tense != "future"):
        return "past"
    if clause.tense == "future" or clause.modality in ("planned", "requested"):
        return "future"
    is_in_the_past = not clause.is_finite and clause.parent and clause.parent.tense == "past"
    return "past" if is_since or is_in_the_past else None


def _only_looks_past(
    stretch: TimeStretch, clause: Clause, sentence: Sentence, language: Language
) -> bool:
    """ "Suppose we hired in June", "I thought it was on the 12th", "we promised it on Friday"."""
    is_tacked_on = word_before(stretch, sentence) == "," and stretch.start > clause.verb.start
    is_open = stretch.parts.month or (stretch.parts.has_date and clause.is_perfect)
    if is_tacked_on and is_open and stretch.parts.hour is not None:
        # "She referred him to the clinic, 2 April at 10:20", "we've got a table, Friday at 8"
        return True
    if is_a(clause, "promising", language) and clause.object:
        return stretch.start > clause.object.start and not stretch.parts.bound
    if clause.is_perfect or clause.tense != "past" or clause.modality != "hypothetical":
        return False
    is_backshifted = clause.is_copular and clause.parent and clause.parent.tense == "past"
    unreal = language.words("time_context", "unreal")
    return bool(is_backshifted) or any(token.norm in unreal for token in sentence.tokens)


def _is_soon(stretch: TimeStretch, scene: Scene) -> bool:
    parts = replace(stretch.parts, bound=None)
    has_month = any(part and part.month for part in (parts, parts.start, parts.end))
    coming = resolve(parts, Standpoint(scene.now, "future")) if has_month else None
    return coming is not None and coming.start - scene.now < _SOON


def _is_not_the_verbs(stretch: TimeStretch, clause: Clause, sentence: Sentence) -> bool:
    """A past tense doesn't date "booked, 2 April", "next one due 30 May" or "until 10 April"."""
    is_described = _hangs_on_an_adjective(stretch, clause, sentence)
    is_tacked_on = word_before(stretch, sentence) == "," and stretch.start > clause.verb.start
    is_over = clause.tense == "past" or clause.is_perfect
    # "Agreed to tell them at the end of March"
    is_intended = clause.verb.form == "infinitive" and clause.modality == "planned"
    is_aside = is_described or is_tacked_on or stretch.parts.bound in ("until", "by")
    return is_intended or (is_over and is_aside)


def _is_still_open(stretch: TimeStretch, clause: Clause, sentence: Sentence) -> bool:
    """ "I've lent it till Monday", "I've ordered it, due Friday", "he has offered the 12th"."""
    is_object = clause.object is not None and overlap(clause.object.head, stretch)
    is_aside = _hangs_on_an_adjective(stretch, clause, sentence)
    is_open = is_aside or (is_object and bool(stretch.parts.day)) or stretch.parts.bound == "until"
    return is_open and clause.is_perfect and clause.tense == "present"


def _hangs_on_an_adjective(stretch: TimeStretch, clause: Clause, sentence: Sentence) -> bool:
    head = sentence.head_of(top_of(stretch, sentence))
    return head is not None and head.pos == "ADJ" and head is not clause.predicate


def _is_thanked_for(clause: Clause, sentence: Sentence, language: Language) -> bool:
    """ "Thanks for coming on Saturday"."""
    above = sentence.head_of(clause.verb) if clause.verb.form == "gerund" else None
    return above is not None and above.lemma in language.words("time_context", "thanking")


def _was_for_the_past(clause: Clause, sentence: Sentence) -> bool:
    """ "I had it done in May", and "we wanted to go on Sunday, but it rained"."""
    if clause.is_finite or clause.parent is None or clause.parent.tense != "past":
        return False
    goes_on_in_the_past = any(
        later.link == "coordinate" and later.tense == "past" and later.start > clause.start
        for later in sentence.clauses
    )
    return goes_on_in_the_past or (clause.verb.form == "participle" and not clause.auxiliaries)


def _is_a_suggestion(clause: Clause, language: Language) -> bool:
    forms = language.words("time_context", "suggesting")
    verbs = (clause.verb, *clause.auxiliaries)
    return not clause.is_perfect and any(verb.norm in forms for verb in verbs)


def _is_early_on_a_timetable(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> bool:
    parts, clause = stretch.parts, clause_around(stretch, sentence)
    travel = scene.language.words("time_context", "travel")
    if clause and clause.lemma in scene.language.words("time_context", "arriving"):
        return False
    is_early = parts.hour in _EARLY_HOURS and parts.minute is not None
    return is_early and any(token.lemma in travel for token in sentence.tokens)


def _meridiem(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> Meridiem | None:
    """From the nearest word that belongs to one half of the day."""
    clause = clause_around(stretch, sentence)
    tokens = [token for token in sentence.tokens if clause is None or overlap(token, clause)]
    hints = [
        (abs(token.start - stretch.start), half)
        for half in _HALVES
        for token in tokens
        if (clause.lemma if clause and token is clause.verb else token.lemma)
        in scene.language.words("time_context", f"meridiem_hints.{half}")
    ]
    return min(hints)[1] if hints else None
