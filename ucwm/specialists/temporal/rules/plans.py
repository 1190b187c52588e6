"""Plans that are moved or cancelled."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Literal

from ucwm.contract.draft import Finding, Quote
from ucwm.contract.scene import Scene
from ucwm.specialists.temporal.cues import meanings, overlap, word_before
from ucwm.specialists.temporal.draft import PlanChange
from ucwm.specialists.temporal.history import is_noun, told_before
from ucwm.specialists.temporal.rules.connectives import noun_event
from ucwm.text.language import Language
from ucwm.text.syntax import Clause, Phrase, Sentence, Token
from ucwm.text.times import TimeStretch, quoted_time, time_stretches
from ucwm.world.records import CanonicalObject

_DECIDED = ("asserted", "planned", "requested")
CANCELLING = ("cancelling", "dropping", "cancelled")
_ALWAYS_MOVING = ("delaying", "advancing", "rescheduling")


def plan_changes(sentence: Sentence, scene: Scene) -> Iterator[Finding[PlanChange]]:
    if ended := _ended_plan(sentence, scene):
        claim = PlanChange(event=scene.quote(ended.head), change="cancelled", new_time=Quote())
        yield Finding(claim, "plan_cancelled")
    for clause in sentence.clauses:
        meaning = change_in(clause, sentence, scene)
        if meaning is None or clause.modality not in _DECIDED:
            continue
        if meaning in CANCELLING and _is_an_errand(clause, sentence, scene):
            continue
        new_time = Quote() if meaning in CANCELLING else _new_time(clause, meaning, sentence, scene)
        if new_time or meaning in (*CANCELLING, *_ALWAYS_MOVING):
            change: Literal["moved", "cancelled"] = (
                "cancelled" if meaning in CANCELLING else "moved"
            )
            for event in _plans(clause, meaning, new_time, sentence, scene):
                claim = PlanChange(event=event, change=change, new_time=new_time)
                yield Finding(claim, f"plan_{change}")


def _is_an_errand(clause: Clause, sentence: Sentence, scene: Scene) -> bool:
    """ "Cancel the trial by Friday" and "todo: cancel the gym" cancel nothing yet."""
    stretches = time_stretches(sentence, scene.language)
    has_deadline = any(stretch.parts.bound in ("by", "before") for stretch in stretches)
    heading = scene.source.text[sentence.start : clause.verb.start].partition(":")[0]
    is_listed = heading.strip().lower() in scene.language.words("fact_words", "list_headings")
    return clause.modality != "asserted" and (has_deadline or is_listed or sentence.is_unticked)


def _ended_plan(sentence: Sentence, scene: Scene) -> Phrase | None:
    """As in "no more yoga" and "kein Yoga mehr", if there was to be any."""
    language, words = scene.language, {token.norm for token in sentence.tokens}
    if sentence.clauses or sentence.is_question or time_stretches(sentence, language):
        return None
    needed = (language.words("grammar", "negative_words"), language.words("order", "plans.more"))
    if not all(words & listed for listed in needed):
        return None
    return next((phrase for phrase in sentence.phrases if was_a_plan(phrase, scene)), None)


def was_a_plan(phrase: Phrase, scene: Scene) -> bool:
    namesakes = told_before(scene.world.objects_labelled(phrase.head.text), scene)
    return any(is_noun(event, scene.world) for event in namesakes)


def plan_noun(phrase: Phrase, sentence: Sentence, scene: Scene) -> bool:
    """Whether it names an event, or may: "yoga", or whatever an earlier message gave a time."""
    if phrase.kind not in ("common", "name") or phrase.is_time:
        return False
    occasions = scene.language.words("events", "occasions")
    is_listed = noun_event(phrase, sentence) or {phrase.head.lemma, phrase.head.norm} & occasions
    return bool(is_listed) or was_a_plan(phrase, scene)


def is_called_off(noun: Quote, event: CanonicalObject, scene: Scene) -> bool:
    """As in "no demo today" and "the demo is not taking place", but not "it is not on Friday"."""
    found = scene.happening_at(noun)
    clause = found.clause if found else None
    return event.modality == "denied" and not (
        clause and clause.is_copular and not clause.is_existential
    )


def change_in(clause: Clause, sentence: Sentence, scene: Scene) -> str | None:
    """The key in the table's section `plans` under which the clause falls."""
    known = meanings(scene.language, "plans")
    # The particle may stand apart: "bring the demo forward".
    split = (f"{clause.verb.lemma} {token.norm}" for token in _words(clause, sentence))
    meaning = next(filter(None, map(known.get, (clause.lemma, *split, clause.verb.lemma))), None)
    if meaning in ("cancelling", "dropping", "moving", *_ALWAYS_MOVING):
        return meaning
    if clause.tense != "past" and _replaces_a_time(clause, sentence, scene):
        return "correcting"
    found = sentence.happening_of(clause)
    if clause.tense != "past" and (clause.is_copular or (found and found.phrase)):
        # The "now" of "from now on" corrects no one date.
        lasting = [s for s in time_stretches(sentence, scene.language) if s.rule == "from_now_on"]
        own = (t for t in _words(clause, sentence) if not any(overlap(t, s) for s in lasting))
        words = {known.get(token.norm) for token in own}
        return next((key for key in ("cancelled", "correcting") if key in words), None)
    return None


def _replaces_a_time(clause: Clause, sentence: Sentence, scene: Scene) -> bool:
    """Of a known plan: "we are doing lunch on Friday instead", "tomorrow's yoga is at 7"."""
    plan = clause.subject if clause.is_copular else clause.object
    if plan is None or clause.is_negated:
        return False
    if clause.is_copular:
        is_replaced = plan.possessor is not None and plan.possessor.is_time
        is_replaced &= any(word.pos == "NUM" for word in sentence.tokens[clause.verb.index :])
    else:
        replacing = scene.language.words("order", "replacing")
        is_replaced = any(word.norm in replacing for word in clause.adverbs)
    return is_replaced and was_a_plan(plan, scene)


def _words(clause: Clause, sentence: Sentence) -> list[Token]:
    return [token for token in sentence.tokens if clause.start <= token.start < clause.end]


def _plans(
    clause: Clause, meaning: str, new_time: Quote, sentence: Sentence, scene: Scene
) -> Iterator[Quote]:
    """The event nouns that the clause changes, or a pronoun that may stand for one."""
    patient = clause.subject if clause.is_passive or not clause.object else clause.object
    if clause.object and (clause.object.is_time or clause.object.kind == "number"):
        patient = clause.indirect_object or clause.subject
    pronouns = scene.language.words("order", "plans.pronouns")
    # Whatever is rescheduled, or put off to some time, was a plan.
    is_put_off = meaning == "rescheduling" or (meaning == "delaying" and bool(new_time))
    if meaning == "moving" and new_time.span:
        is_put_off = word_before(new_time.span, sentence) in scene.language.words(
            "order", "plans.onto"
        )
    for member in patient.members if patient else ():
        is_pronoun = member.kind == "pronoun" and member.head.norm in pronouns
        is_plan = is_put_off and member.kind == "common"
        if (is_pronoun and meaning != "dropping") or is_plan or plan_noun(member, sentence, scene):
            yield scene.quote(member.head)


def _new_time(clause: Clause, meaning: str, sentence: Sentence, scene: Scene) -> Quote:
    language = scene.language
    towards = language.words("order", "plans.towards")
    words = _words(clause, sentence)
    stretches = [
        stretch
        for stretch in time_stretches(sentence, language)
        if clause.start <= stretch.start < clause.end
    ]
    is_own_range = any(word_before(stretch, sentence) in towards for stretch in stretches)
    # "Make it 2" has no preposition.
    pronouns = language.words("order", "plans.pronouns")
    leading = towards | pronouns if clause.is_imperative else towards
    # In "to 9:45 for this week", "for" only says for how long.
    lasting = language.words("order", "leading.duration")
    places = [at for at, token in enumerate(words) if token.norm in leading]
    for at in sorted(places, key=lambda at: (words[at].norm in lasting, -at)):
        # In "from Monday to Friday" the new time is Friday, but in "to 3 until 4" it is all of it.
        is_inside = any(stretch.start < words[at].start < stretch.end for stretch in stretches)
        led = next(
            (
                s
                for s in stretches
                if word_before(s, sentence) == words[at].norm and s.start > words[at].start
            ),
            None,
        )
        found = (
            None if is_inside and is_own_range else led or _time_opening(words[at + 1 :], language)
        )
        if found:
            return scene.quote(found)
    # "By an hour", "an hour later", "is now at 4": after the verb, and needing no preposition.
    first_verb = min(token.start for token in (clause.verb, *clause.auxiliaries))
    later = [stretch for stretch in stretches if stretch.start > first_verb]
    # "I will move it tomorrow" and "it was postponed yesterday" date the change itself.
    if meaning == "correcting":
        # "Is now 45 days overdue" names no new time.
        later = [stretch for stretch in later if stretch.kind != "duration"]
    elif meaning == "moving" or clause.tense == "past":
        later = [
            stretch for stretch in later if stretch.kind == "duration" or stretch.parts.counts_from
        ]
    return scene.quote(later[0]) if later else Quote()


def _time_opening(words: list[Token], language: Language) -> TimeStretch | None:
    """The time with which the words begin. There is none in "room 4" or in "4 Elm Street"."""
    words = list(takewhile(lambda token: token.text != ",", words))
    found = quoted_time(words, language) or quoted_time(words[:1], language)
    if found is None or any(token.end <= found.start and token.pos != "ADP" for token in words):
        return None
    following = next((token.pos for token in words if token.start >= found.end), None)
    return None if found.parts.is_bare and following in ("NOUN", "PROPN") else found
