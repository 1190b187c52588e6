"""What a question gives a search to go by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from ucwm.memory.search.terms import day_tags, month_tags, stem, tag, words_of
from ucwm.memory.tables import pattern_of, patterns_of
from ucwm.memory.thesaurus import derivatives_of, members_of, related_to, synonyms_of
from ucwm.memory.word_vectors import nearest_to
from ucwm.people.book import ContactBook
from ucwm.reason.calendar.periods import Period
from ucwm.reason.calendar.resolve import Standpoint, resolve
from ucwm.reason.categories import headings_in
from ucwm.reason.roles import read_role
from ucwm.text.detect import detect_language
from ucwm.text.language import Language, covered_languages
from ucwm.text.reader import read_passages
from ucwm.text.times import time_stretches
from ucwm.text.times.parts import Leaning

# A whole message may be passed as the question.
_MOST_CHARS, _MOST_WORDS = 2000, 48
_MOST_DAYS_LISTED = 14
# The weights of cues, where a word of the question has 1.
_WORD_OF_A_TIME, _RELATED_WORD, _HOLDER_OF_A_ROLE, _KIND_OF_RECORD = 0.3, 0.6, 0.8, 1.5
# Each word that is near in meaning costs a query, so only a question's first words get them.
_NEAR_WORDS, _MOST_WORDS_WIDENED = 30, 12
# The least cosine of such a word, and its weight.
_BY_COSINE = ((0.58, 0.6), (0.44, 0.35))


class Cue(NamedTuple):
    """Terms of which any will do, and how much that counts."""

    terms: frozenset[str]
    weight: float = 1.0


@dataclass(frozen=True, slots=True)
class Cues:
    question: str
    cues: tuple[Cue, ...]
    words: frozenset[str]
    periods: tuple[tuple[date, date], ...]
    asks_when: bool
    asks_assistant: bool
    """Whether it is about what the assistant said or did."""


def cues_of(question: str, now: datetime, book: ContactBook) -> Cues:
    question = question[:_MOST_CHARS]
    language = Language.from_tag(detect_language(question, None))
    codes = {language.code, *covered_languages()}
    words = list(dict.fromkeys(words_of(question)))[:_MOST_WORDS]
    # Without a past tense, "in March" may be the last one or the next.
    is_past = pattern_of("asking", "past").search(question)
    times = times_in(question, now, ["past"] if is_past else ["past", None])
    time_words = {word for text in times for word in words_of(text)}
    cues = [
        Cue(_forms(word, codes), _WORD_OF_A_TIME if word in time_words else 1.0) for word in words
    ]
    for word in words:
        own = [stem(word, language.code)]
        near = synonyms_of(own) | derivatives_of(word, language.code)
        others = frozenset(near | members_of(own) | related_to(own)) - _forms(word, codes)
        cues.append(Cue(others, _RELATED_WORD))
        if language.code == "en" and word in words[:_MOST_WORDS_WIDENED] and word not in time_words:
            cues += _near_in_meaning(own[0], others)
    # A compound may be written as one word.
    cues += [
        Cue(frozenset([stem(first + second, language.code)])) for first, second in pairwise(words)
    ]
    for name in _holders_of_roles(words, book):
        forms = (form for word in words_of(name)[:1] for form in _forms(word, codes))
        cues.append(Cue(frozenset(forms), _HOLDER_OF_A_ROLE))
    cues += [Cue(frozenset([tag(kind)]), _KIND_OF_RECORD) for kind in _kinds_asked(question)]
    periods = [_days_of(period) for readings in times.values() for period in readings]
    for first, last in periods:
        tags = day_tags if (last - first).days < _MOST_DAYS_LISTED else month_tags
        cues.append(Cue(frozenset(tags(first, last))))
    return Cues(
        question,
        tuple(dict.fromkeys(cue for cue in cues if cue.terms)),
        frozenset(words),
        tuple(periods),
        asks_when=bool(pattern_of("memory", "asking_when").search(question)),
        asks_assistant=bool(pattern_of("memory", "asking_the_assistant").search(question)),
    )


def _near_in_meaning(word: str, listed: frozenset[str]) -> Iterator[Cue]:
    near = {s: cosine for s, cosine in nearest_to(word, _NEAR_WORDS).items() if s not in listed}
    for least, weight in _BY_COSINE:
        terms = frozenset(term for term in near if near[term] >= least)
        near = {term: near[term] for term in near.keys() - terms}
        yield Cue(terms, weight)


def _forms(word: str, codes: set[str]) -> frozenset[str]:
    return frozenset([tag("speaker", word), *(stem(word, code) for code in codes)])


def times_in(
    question: str, now: datetime, leanings: Sequence[Leaning | None]
) -> dict[str, list[Period]]:
    """By their words, the periods that a question names: one for each leaning."""
    times: dict[str, list[Period]] = {}
    language = Language.from_tag(detect_language(question, None))
    for passage in read_passages(question, language, detect=False) if language.is_covered else ():
        for sentence in passage.sentences:
            for stretch in time_stretches(sentence, language):
                readings = (resolve(stretch.parts, Standpoint(now, way)) for way in leanings)
                if periods := list(dict.fromkeys(filter(None, readings))):
                    times[question[stretch.start : stretch.end]] = periods
    return times


def _days_of(period: Period) -> tuple[date, date]:
    return period.start.date(), (period.end - timedelta(seconds=1)).date()


def _holders_of_roles(words: list[str], book: ContactBook) -> list[str]:
    """The name of "my sister"."""
    roles = (word for word in words if read_role(word).is_tabled)
    matches = (match for role in roles for match in book.match(role, limit=3))
    return [match.contact.name for match in matches if match.method == "role"]


def _kinds_asked(question: str) -> list[str]:
    patterns = {**patterns_of("asking", "predicates"), **patterns_of("memory", "kinds")}
    kinds = [kind for kind, pattern in patterns.items() if pattern.search(question.rstrip("?"))]
    if "spending" in kinds:
        kinds += (f"spending on {name}" for name in headings_in(question))
    return kinds
