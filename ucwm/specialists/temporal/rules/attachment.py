"""Finds in the tree the event to which a time belongs."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from ucwm.contract.draft import Quote
from ucwm.contract.scene import Scene
from ucwm.reason.schedule import recent_schedule
from ucwm.specialists.temporal.antecedents import latest_plan
from ucwm.specialists.temporal.cues import clause_around, is_a, overlap, top_of, word_before
from ucwm.specialists.temporal.rules.connectives import event_of, hosted_noun, noun_event
from ucwm.specialists.temporal.rules.plans import CANCELLING, change_in, plan_noun, was_a_plan
from ucwm.text.constituents import expressions
from ucwm.text.syntax import Clause, Phrase, Sentence, Token
from ucwm.text.times import TimeStretch, time_stretches
from ucwm.text.times.parts import TimeParts
from ucwm.text.wording import says

_DESCRIBING = ("nmod", "compound", "amod", "nummod", "appos", "det")
_FIGURE_REACH = 6
# In characters: " oder am ".
_JOINT_REACH = 9


def event_dated_by(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> tuple[Quote, bool]:
    """Empty if it dates nothing. With it, whether it is a noun that the time itself describes."""
    undating = (
        _sets_a_record,
        _dates_a_former_figure,
        _is_opening_hours,
        _only_says_henceforth,
        _is_a_return,
        _is_a_topic,
        _is_an_alternative,
    )
    if any(test(stretch, sentence, scene) for test in undating):
        return Quote(), False
    clause = clause_around(stretch, sentence)
    if clause and overlap(clause.verb, stretch) and not clause.auxiliaries:
        # The verb only leads to the time: "we meet on Mondays, starting in May".
        clause = clause.parent
    if clause is None or _is_in_a_note(stretch, sentence, scene):
        noun = _noun_of_note(stretch, sentence, scene)
        return (scene.quote(noun), True) if noun else (Quote(), False)
    if is_a(clause, "courtesies", scene.language) and clause.tense != "past":
        nouns = [found.head for found in sentence.happenings if found.phrase]
        return (scene.quote(nouns[0]), True) if len(nouns) == 1 else (Quote(), False)
    # In "two hours before the party", the party is what it counts from.
    if not stretch.parts.counts_from and (described := _described(stretch, sentence, scene)):
        if _takes_the_time(described, stretch, clause, sentence, scene):
            return scene.quote(described.head), True
        if _says_which(described, stretch, clause, sentence, scene):
            return Quote(), False
    # With an object, "for Friday" tells what that is for, wherever the tree hangs it.
    is_for = _leader(stretch, sentence) in scene.language.words("order", "leading.duration")
    thing = clause.object if is_for and clause.object and not clause.object.is_time else None
    if (
        thing
        and not plan_noun(thing, sentence, scene)
        and _says_which(thing, stretch, clause, sentence, scene)
    ):
        return Quote(), False
    if stretch.kind == "duration" and not _is_its_length(stretch, clause, sentence, scene):
        return Quote(), False
    return _clause_event(stretch, clause, sentence, scene), False


def _described(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> Phrase | None:
    """The noun that it hangs on, past other times and the noun's own attributes."""
    times = time_stretches(sentence, scene.language)
    token = top_of(stretch, sentence)
    while (head := sentence.head_of(token)) and any(overlap(head, time) for time in times):
        token = head
    if head is None or not token.dep.startswith(_DESCRIBING):
        return None
    phrase = _phrase_of(head, sentence)
    # In "the call with Ana on Friday", a time that the tree gives to Ana is the call's.
    if phrase and phrase.kind != "common" and head.dep.startswith("nmod"):
        above = sentence.head_of(head)
        return (above and _phrase_of(above, sentence)) or phrase
    return phrase


def _phrase_of(token: Token, sentence: Sentence) -> Phrase | None:
    return next((p for p in sentence.phrases if token in p.core and not p.conjuncts), None)


def _takes_the_time(
    noun: Phrase, stretch: TimeStretch, clause: Clause, sentence: Sentence, scene: Scene
) -> bool:
    """ "The 3pm call" and "the call on Friday", but not "prepare the call by Friday"."""
    if not plan_noun(noun, sentence, scene):
        return False
    if stretch.end <= noun.head.start or noun is clause.subject:
        return True
    return stretch.parts.bound is None and _is_led_to_noun(stretch, sentence, scene)


def _says_which(
    noun: Phrase, stretch: TimeStretch, clause: Clause, sentence: Sentence, scene: Scene
) -> bool:
    """ "The March invoice" and "the budget for 2027" say which thing is meant, and date no verb."""
    if stretch.end <= noun.head.start and overlap(noun, stretch):
        return True
    if noun.head.dep in ("appos", "parataxis"):
        return True
    is_arranging = clause.is_imperative or any(
        is_a(clause, verbs, scene.language) for verbs in ("scheduling", "hosting")
    )
    identifying = scene.language.words("order", "leading.identifying")
    is_identifying = _leader(stretch, sentence) in identifying and stretch.kind == "moment"
    is_for_later = _leader(stretch, sentence) in scene.language.words("order", "plans.towards")
    return is_identifying and not (is_arranging and is_for_later)


def _sets_a_record(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> bool:
    """ "The largest deal since 2024" tells how far back the comparison goes."""
    language = scene.language
    if _leader(stretch, sentence) not in language.words("order", "leading.past"):
        return False
    before = [token for token in sentence.tokens if token.end <= stretch.start]
    start = max((token.index for token in before if token.pos in ("VERB", "AUX")), default=0)
    endings = tuple(language.words("order", "ranking.endings"))
    return any(
        token.norm in language.words("order", "ranking.words")
        or (token.pos == "ADJ" and token.norm.endswith(endings) and token.norm != token.lemma)
        for token in before[start:]
    )


def _dates_a_former_figure(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> bool:
    """In "we raised 900, up from 700 last year", the year is that of the 700."""
    before = [token for token in sentence.tokens if token.end <= stretch.start][-_FIGURE_REACH:]
    words = f" {' '.join(token.norm for token in before)} "
    comparing = scene.language.words("order", "ranking.former")
    than = scene.language.words("order", "ranking.than")
    is_compared = _leader(stretch, sentence) in than or any(
        word.norm in than and following.pos == "ADP" for word, following in pairwise(before[-2:])
    )
    return is_compared or any(f" {phrase} " in words for phrase in comparing)


def _only_says_henceforth(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> bool:
    """ "From now on" starts a series. Beside one hour or day it is no second date."""
    kinds = {time.kind for time in time_stretches(sentence, scene.language) if time is not stretch}
    return stretch.rule == "from_now_on" and bool(kinds) and "recurrence" not in kinds


def _is_opening_hours(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> bool:
    """The hours of a shop, or those in a signature, are no appointment."""
    clause, times = clause_around(stretch, sentence), time_stretches(sentence, scene.language)
    is_daily = is_a(clause, "daily", scene.language) and _is_plain_present(clause)
    if is_daily and not any(time.parts.has_date or time.kind == "recurrence" for time in times):
        return True
    is_weekly = any(_is_part_of_a_week(time.parts) for time in times)
    is_of_no_event = not any(found.phrase for found in sentence.happenings)
    if is_weekly and is_of_no_event and (is_daily or (clause is None and _has_hours(times))):
        return True
    words = " ".join(token.norm for token in sentence.tokens if token.end <= stretch.start)
    headings = scene.language.words("order", "opening_hours")
    return any(f" {heading} " in f" {words} " for heading in headings)


def _is_plain_present(clause: Clause | None) -> bool:
    return clause is not None and clause.tense == "present" and not clause.auxiliaries


def _is_part_of_a_week(parts: TimeParts) -> bool:
    ends = (parts.start, parts.end)
    return parts.kind != "recurrence" and all(
        end and end.weekday is not None and not (end.day or end.shift) for end in ends
    )


def _has_hours(times: Sequence[TimeStretch]) -> bool:
    parts = (part for time in times for part in (time.parts, time.parts.start, time.parts.end))
    return any(part and part.hour is not None for part in parts)


def _is_a_return(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> bool:
    """In "I'm out tomorrow and back on Thursday", I am not out on Thursday."""
    before = [token for token in sentence.tokens if token.end <= stretch.start]
    after = sentence.tokens[len(before) :]
    remark = [*takewhile(_is_no_joint, reversed(before))][::-1]
    is_later = any(clause.verb.index < len(before) - len(remark) for clause in sentence.clauses)
    remark += takewhile(_is_no_joint, after)
    if not is_later or any(token.pos in ("VERB", "AUX") for token in remark):
        return False
    return any(expressions(remark, scene.language.words("order", "resuming")))


def _is_no_joint(token: Token) -> bool:
    return token.pos != "CCONJ" and token.norm not in ",;"


def _is_a_topic(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> bool:
    """In "Mondays are hard" and "cancel my 3 o'clock", the time is what is spoken of."""
    clause, top = clause_around(stretch, sentence), top_of(stretch, sentence)
    if clause is None or _leader(stretch, sentence) in scene.language.words(
        "time_context", "leaders"
    ):
        return False
    if top.dep == "nsubj" and top.pos != "ADV":
        # But "Friday is the deadline", and "Christmas is at ours".
        if said := clause.complement:
            return says(said.tokens[:1], "indefinites", scene.language)
        return not (clause.is_copular and clause.prepositionals)
    is_owned = any(word.form == "possessive" for word in sentence.children(top, "nmod:poss"))
    is_felt = stretch.kind == "recurrence" and clause.lemma in scene.language.words(
        "verbs", "states"
    )
    return top.dep == "obj" and (is_owned or is_felt or is_a(clause, "reporting", scene.language))


def _is_an_alternative(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> bool:
    """Of "on Tuesday or Wednesday", neither is the day."""
    joints = scene.language.words("modality", "alternatives")
    return any(
        stretch in pair and joints & set(scene.source.text[pair[0].end : pair[1].start].split()[:1])
        for pair in pairwise(time_stretches(sentence, scene.language))
        if pair[1].start - pair[0].end <= _JOINT_REACH
    )


def _is_in_a_note(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> bool:
    """In "thanks for dinner last night, it was lovely", the clause is beside the point."""
    word: Token | None = top_of(stretch, sentence)
    while word and not sentence.clause_at(word.start):
        word = sentence.head_of(word)
    noun = _noun_of_note(stretch, sentence, scene) if word is None else None
    is_event = any(found.head is noun for found in sentence.happenings)
    return noun is not None and is_event and sentence.clause_at(noun.start) is None


def _noun_of_note(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> Token | None:
    """In a note without a verb, any common noun that it opens with: "pilates at 6"."""
    nouns = [found.head for found in sentence.happenings if found.phrase]
    described = _described(stretch, sentence, scene)
    if described and described.head in nouns and stretch.end <= described.head.start:
        return described.head
    if nouns:
        return next((noun for noun in reversed(nouns) if noun.end <= stretch.start), nouns[0])
    times = time_stretches(sentence, scene.language)
    phrases = (p for p in sentence.phrases if not any(overlap(p.head, time) for time in times))
    first = next(phrases, None)
    if first is None or first.kind != "common":
        return None
    leading = (
        t for t in sentence.tokens[: first.head.index] if not any(overlap(t, s) for s in times)
    )
    opens = first.end <= stretch.start and all(t.pos in ("DET", "ADJ", "NOUN") for t in leading)
    is_wish = any(t.norm in scene.language.words("order", "wishes") for t in first.tokens)
    opens &= not is_wish
    is_plan = plan_noun(first, sentence, scene) or (opens and stretch.kind != "duration")
    return first.head if is_plan else None


def _clause_event(stretch: TimeStretch, clause: Clause, sentence: Sentence, scene: Scene) -> Quote:
    """ "I booked the flight yesterday" dates the booking; "... for Friday" dates the flight."""
    language = scene.language
    change = change_in(clause, sentence, scene)
    is_moved_from = change == "moving" and stretch.parts.bound == "since" and not clause.object
    if is_moved_from and clause.subject and was_a_plan(clause.subject, scene):
        return Quote()
    if (change in CANCELLING or is_moved_from) and clause.tense != "past":
        plans = (p for p in (clause.object, clause.subject) if p and plan_noun(p, sentence, scene))
        if plan := next(plans, None) or _series_pronoun(clause, scene):
            return scene.quote(plan.head)
    is_after_object = clause.object is not None and clause.object.end <= stretch.start
    if (
        clause.object
        and is_after_object
        and is_a(clause, "promising", language)
        and not stretch.parts.bound
    ):
        return (
            scene.quote(clause.object.head)
            if plan_noun(clause.object, sentence, scene)
            else Quote()
        )
    is_set_for = _leader(stretch, sentence) in language.words("order", "plans.towards")
    if (
        is_set_for
        and clause.is_passive
        and is_a(clause, "scheduling", language)
        and clause.link == "relative"
        and clause.subject
    ):
        return scene.quote(clause.subject.head)
    if attended := _attended(stretch, clause, sentence, scene):
        return scene.quote(attended.head)
    is_own_time = (
        is_a(clause, "scheduling", language)
        and clause.tense == "past"
        and not _is_led_to_noun(stretch, sentence, scene)
        and hosted_noun(clause, sentence, scene) is not None
    )
    return scene.quote(clause.verb) if is_own_time else event_of(clause, sentence, scene)


def _series_pronoun(clause: Clause, scene: Scene) -> Phrase | None:
    """In "it's cancelled next week", said of a series, the time picks one of its dates."""
    patient = clause.object or clause.subject
    pronouns = scene.language.words("order", "plans.pronouns")
    plan = (
        latest_plan([], scene.world, scene) if patient and patient.head.norm in pronouns else None
    )
    return patient if plan and recent_schedule(scene.world, plan.object_id).recurrence else None


def _attended(
    stretch: TimeStretch, clause: Clause, sentence: Sentence, scene: Scene
) -> Phrase | None:
    """What is an event only by its time: "we do coffee on Friday", "I go to yoga on Mondays"."""
    language = scene.language
    candidates = [clause.object] if is_a(clause, "hosting", language) else []
    said = clause.predicate
    is_bare = (
        said is None
        or overlap(said, stretch)
        or said.norm in language.words("time_context", "plain_leaders")
    )
    if clause.is_existential or (clause.is_copular and is_bare):
        candidates += [clause.subject, clause.complement]
    if is_a(clause, "attending", language) and (stretch.kind == "recurrence" or clause.is_negated):
        candidates += (prepositional.phrase for prepositional in clause.prepositionals)
    plans = (phrase for phrase in candidates if phrase and plan_noun(phrase, sentence, scene))
    return next((p for p in plans if p is not clause.object or not noun_event(p, sentence)), None)


def _leader(stretch: TimeStretch, sentence: Sentence) -> str:
    """The preposition that leads to it, which may be its own first word."""
    first = next(token for token in sentence.tokens if overlap(token, stretch))
    return first.norm if first.pos == "ADP" else word_before(stretch, sentence)


def _is_led_to_noun(stretch: TimeStretch, sentence: Sentence, scene: Scene) -> bool:
    return _leader(stretch, sentence) in scene.language.words("order", "leading.noun_time")


def _is_its_length(stretch: TimeStretch, clause: Clause, sentence: Sentence, scene: Scene) -> bool:
    leading = [token for token in sentence.tokens if token.end <= stretch.start][-2:]
    leaders = scene.language.words("order", "leading.duration")
    return is_a(clause, "lasting", scene.language) or any(t.norm in leaders for t in leading)
