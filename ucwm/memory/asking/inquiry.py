"""One question's view of a memory."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import islice, takewhile

from ucwm.memory.asking.draft import Call
from ucwm.memory.asking.parties import ME, Parties
from ucwm.memory.asking.words import forms_of, has_cue, has_key, missing, name_beside, telling_words
from ucwm.memory.search.cues import times_in
from ucwm.memory.search.snippet import is_message, question_answered
from ucwm.memory.tables import pattern_of
from ucwm.query.answer import Support
from ucwm.query.query import Query
from ucwm.query.quoting import sentence_around
from ucwm.reason.assertions import said_at
from ucwm.reason.calendar.periods import Period, period_of
from ucwm.reason.speakers import ASSISTANT, is_first_person
from ucwm.text.detect import detect_language
from ucwm.text.language import Language
from ucwm.text.reader import read_passages
from ucwm.text.syntax import Sentence, Token
from ucwm.world.errors import InputError
from ucwm.world.records import CanonicalObject, Source, Span
from ucwm.world.state import WorldState, source_order, sources_before

_SOURCES_SEARCHED = 40
_LONGEST_PARSED = 4000


class InDoubtError(Exception):
    """A later message that gave no record may have changed the answer. No other call is tried."""


@dataclass(frozen=True, slots=True)
class Telling:
    """A sentence of a message."""

    source: Source
    sentence: Sentence
    objects: list[CanonicalObject]
    leans: bool = False
    """Whether some of what is asked about is only in the message's other sentences."""
    is_update: bool = False
    """Whether it brings news of what an earlier message told of."""

    @property
    def span(self) -> Span:
        return self.source.span(self.sentence.start, self.sentence.end)

    def is_in(self, period: Period) -> bool:
        """By the times that it names, or else by when it was said."""
        zone, said = period.start.tzinfo, self.source.now
        times = (period_of(obj.canonical_label, zone) for obj in self.objects if obj.kind == "time")
        if named := list(filter(None, times)):
            return any(map(period.meets, named))
        return said is not None and period.start <= said < period.end


@dataclass(frozen=True)
class Inquiry:
    question: str
    world: WorldState
    query: Query
    parties: Parties
    now: datetime
    search: Callable[[str], list[str]]
    """Gives the ids of the sources that bear on some words, best first."""
    _parsed: dict[str, list[Telling]]
    _entities: dict[str, list[CanonicalObject]] = field(default_factory=dict)

    def period(self, call: Call, *, is_past: bool = False) -> Period | None:
        if not call.period:
            return None
        if period := period_of(call.period, self.now.tzinfo):
            return period
        for periods in times_in(call.period, self.now, ["past" if is_past else None]).values():
            return periods[0]
        raise InputError(f"{call.period!r} is no period")

    def ids_of(self, person: str) -> set[str]:
        return {entity.object_id for entity in self.entities(person)}

    def entities(self, person: str) -> list[CanonicalObject]:
        """A role that gave no fact may stand beside the name: "Aunt Muriel", "Kemi, my sister"."""
        if person not in self._entities:
            found = self.parties.entities(person)
            is_unnamed = person.startswith("my ") and not any(map(self.parties.is_someone, found))
            named = self._beside(person.removeprefix("my ")) if is_unnamed else ()
            self._entities[person] = list(islice(named, 1)) or found
        return self._entities[person]

    def _beside(self, role: str) -> Iterator[CanonicalObject]:
        sources = (
            s
            for s in self.found_by(role)
            if s.speaker is None and not missing(role, forms_of(s.text))
        )
        for telling in (telling for source in sources for telling in self.sentences_of(source)):
            owners = (
                p.possessor
                for p in telling.sentence.phrases
                if p.possessor and has_key(p.core, role)
            )
            name = name_beside(telling.sentence.tokens, role)
            if name and all(is_first_person(owner.head.norm) for owner in owners):
                mentions = (
                    obj
                    for obj in telling.objects
                    if obj.kind == "entity" and obj.surface_span.end == name[-1].end
                )
                yield from (self.world.objects[self.world.root(obj.object_id)] for obj in mentions)

    def forms_behind(self, support: Support) -> set[str]:
        """Of the sentences that something rests on."""
        sentences = (sentence_around(self.world, span) for span in support.evidence)
        return {form for sentence in sentences for form in self.forms_in(sentence)}

    def forms_in(self, span: Span) -> set[str]:
        """Of its words, and of the names of what it refers to."""
        mentions = (obj for obj in self.objects_in(span) if obj.kind == "entity")
        roots = (self.world.objects[self.world.root(obj.object_id)] for obj in mentions)
        return forms_of(" ".join([span.text, *(root.canonical_label for root in roots)]))

    def objects_in(self, span: Span) -> list[CanonicalObject]:
        objects = (
            record
            for record in self.world.records_from(span.source_id)
            if isinstance(record, CanonicalObject)
            and record.surface_span.source_id == span.source_id
        )
        inside = (obj for obj in objects if span.start <= obj.surface_span.start < span.end)
        return sorted(inside, key=lambda obj: obj.surface_span.start)

    def involves(self, span: Span, person: str) -> bool:
        """The owner is in all that they say."""
        speaker = self.world.sources[span.source_id].speaker
        if person in ("", ME):
            return not person or speaker in (None, "assistant")
        ids = self.ids_of(person)
        if any(self.world.root(obj.object_id) in ids for obj in self.objects_in(span)):
            return True
        return not missing(person, forms_of(f"{span.text} {speaker or ''}"))

    def sentences_of(self, source: Source) -> list[Telling]:
        """Those that are no questions."""
        if source.source_id not in self._parsed:
            text = source.text if len(source.text) <= _LONGEST_PARSED else ""
            self._parsed[source.source_id] = [
                Telling(
                    source, sentence, self.objects_in(source.span(sentence.start, sentence.end))
                )
                for passage in read_passages(text, Language.from_tag(source.lang))
                for sentence in passage.sentences
                if not sentence.is_question
            ]
        return self._parsed[source.source_id]

    def found_by(self, words: str) -> list[Source]:
        """Newest first."""
        ids = list(dict.fromkeys(self.search(words)))[:_SOURCES_SEARCHED]
        return list(filter(self.may_answer, self.newest_first(ids)))

    def may_answer(self, source: Source) -> bool:
        """The assistant's words count only if it booked something, or is asked of."""
        asks_it = pattern_of("memory", "asking_the_assistant").search(self.question)
        return bool(source.speaker != ASSISTANT or asks_it or self.objects_in(whole_of(source)))

    def is_a_message(self, source_id: str) -> bool:
        return source_id in self.world.sources and is_message(self.world.sources[source_id])

    def replies(self, call: Call) -> Iterator[Source]:
        """The owner's short replies to the same question, newest first."""
        about = " ".join([call.about, *(p for p in (call.person, call.other) if p != ME)])
        for source in self.found_by(about) if telling_words(about) else []:
            before = islice(sources_before(self.world, source.source_id), 3)
            asked = question_answered(source, next(filter(is_message, before), None))
            is_same = not missing(about, forms_of(asked)) and not missing(
                asked, forms_of(self.question)
            )
            if asked and is_same and source.speaker is None:
                yield source

    def said_after(self, support: Support) -> list[Source]:
        """The owner's messages since the last that something rests on."""
        ids = {span.source_id for span in support.evidence}
        later = takewhile(lambda source: source.source_id not in ids, self.world.recent_sources())
        return [source for source in later if ids and source.speaker is None and is_message(source)]

    def newest_first(self, source_ids: Iterable[str]) -> list[Source]:
        known = [key for key in source_ids if key in self.world.sources]
        ordered = sorted(known, key=lambda key: (said_at(self.world, key), self.rank(key)))
        return [self.world.sources[key] for key in reversed(ordered)]

    def rank(self, source_id: str) -> int:
        return source_order(self.world, source_id) if source_id in self.world.sources else -1

    @cached_property
    def tokens(self) -> list[Token]:
        """Of the question."""
        language = Language.from_tag(detect_language(self.question, None))
        passages = read_passages(self.question, language, detect=False)
        return [
            t for passage in passages for sentence in passage.sentences for t in sentence.tokens
        ]

    @cached_property
    def verbs(self) -> set[str]:
        """Of the question, with their adverbs, in lower case."""
        tokens = self.tokens if any(token.pos == "VERB" for token in self.tokens) else []
        return {token.text.lower() for token in tokens if token.pos in ("VERB", "ADV")}

    @cached_property
    def is_past(self) -> bool:
        return has_cue("past", self.question)


def whole_of(source: Source) -> Span:
    return source.span(0, len(source.text))
