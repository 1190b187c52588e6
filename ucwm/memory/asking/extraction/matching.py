"""The messages that may hold an answer, and how much of the question each covers."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import islice
from math import log

import numpy as np

from ucwm.memory.asking.extraction.question import Floats, Question
from ucwm.memory.asking.inquiry import Telling
from ucwm.memory.asking.words import telling_words
from ucwm.memory.search.snippet import is_message
from ucwm.memory.search.terms import stems_of
from ucwm.world.records import Source
from ucwm.world.state import sources_before

# How many messages are taken by each way of finding them.
_BY_THE_INDEX, _BY_LIKENESS, _BY_FOLLOWING_UP = 8, 5, 4
_FOLLOWED_UP, _RECENT, _SCANNED_CHARS = 2, 100, 600
_MOST_SENTENCES = 12
_WEIGHTS = {"name": 1.0, "noun": 1.0, "verb": 0.6, "light": 0.3}
_AT_ONCE = timedelta(minutes=10)


@dataclass(eq=False)
class Match:
    """A sentence, with each term's likeness to each of its tokens."""

    telling: Telling
    listed: Floats
    near: Floats


@dataclass(eq=False)
class Message:
    source: Source
    search_rank: int
    matches: list[Match]
    listed: Floats
    """Each term's best likeness in it."""
    near: Floats
    stems: set[str]
    prompt: Floats
    """Each term's best likeness in its own questions, and in a message that it follows at once."""
    links: "dict[Message, float]" = field(default_factory=dict)
    """How likely each other message is to be about the same, from 0 to 1."""

    def follows_at_once(self, other: "Message") -> bool:
        return _follows_at_once(self.source, other.source)


class Matching:
    def __init__(self, question: Question, cited: Iterable[str]) -> None:
        """`cited` are the ids of messages to read in any case."""
        self.question, inquiry = question, question.inquiry
        aliases = (alias for term in question.terms for alias in term.aliases)
        words = " ".join([*(term.word for term in question.terms), *aliases])
        found = list(dict.fromkeys(inquiry.search(words)))[:_BY_THE_INDEX]
        found += _most_alike(question)
        # News of a thing may be in the words of the first message, not in those of the question.
        for first in inquiry.newest_first(found[:_FOLLOWED_UP]):
            found += inquiry.search(first.text)[:_BY_FOLLOWING_UP]
        found += islice(cited, _BY_THE_INDEX)
        ranks = {source_id: rank for rank, source_id in enumerate(dict.fromkeys(found))}
        read = (
            self._read(source, ranks[source.source_id]) for source in inquiry.newest_first(ranks)
        )
        self.messages = [message for message in read if message][::-1]
        """The oldest first."""
        nothing = np.zeros(len(question.terms), np.float32)
        self.weights = _weights(question, sum((m.listed for m in self.messages), nothing))
        self._link()

    def coverage(self, likeness: Floats) -> float:
        return float(self.weights @ likeness)

    def _read(self, source: Source, rank: int) -> Message | None:
        tellings = self.question.inquiry.sentences_of(source)
        matches = [Match(telling, *self.question.likeness(telling)) for telling in tellings]
        best = sorted(matches, key=lambda match: -match.near.max(1).sum())[:_MOST_SENTENCES]
        if not (matches := [match for match in matches if match in best]):
            return None
        before = filter(is_message, sources_before(self.question.inquiry.world, source.source_id))
        prompts = [s.text for s in islice(before, 1) if _follows_at_once(source, s)]
        return Message(
            source,
            rank,
            matches,
            np.max([match.listed.max(1) for match in matches], 0),
            np.max([match.near.max(1) for match in matches], 0),
            set(stems_of(" ".join(telling_words(source.text)), source.lang)),
            self.question.likeness_in(
                " ".join([source.speaker or "", *prompts, source.text])[: 2 * _SCANNED_CHARS]
            ),
        )

    def _link(self) -> None:
        holders = Counter(stem for message in self.messages for stem in message.stems)
        for message in self.messages:
            for other in self.messages:
                shared = sum(log(1 + 4 / holders[stem]) for stem in message.stems & other.stems)
                if other is not message:
                    message.links[other] = shared / (shared + 2)


def _most_alike(question: Question) -> list[str]:
    """Of the recent messages. The index knows no part of a compound, and few kindred words."""
    recent = list(islice(filter(is_message, question.inquiry.world.recent_sources()), _RECENT))
    likeness = np.array([question.likeness_in(s.text[:_SCANNED_CHARS]) for s in recent])
    likeness = likeness.reshape(len(recent), len(question.terms))
    scores = likeness @ _weights(question, likeness.sum(0))
    best = np.argsort(-scores, kind="stable")[:_BY_LIKENESS]
    return [recent[at].source_id for at in best if scores[at]]


def _weights(question: Question, holders: Floats) -> Floats:
    """They add up to 1. A term counts for less, the more messages hold it."""
    weights = np.log(1 + 8 / (1 + holders)) * [_WEIGHTS[term.kind] for term in question.terms]
    shares: Floats = (weights / weights.sum()).astype(np.float32)
    return shares


def _follows_at_once(source: Source, other: Source) -> bool:
    return bool(source.now and other.now and timedelta() <= source.now - other.now <= _AT_ONCE)
