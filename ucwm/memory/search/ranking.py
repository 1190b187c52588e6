"""Finds the snippets that bear on a question. The work is bounded, however many there are.

The database ranks the snippets of each term. Those ranks are summed, each weighted by how rare
its term is for this owner. The best then share with their neighbours, and are weighed by who
said them and when.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from heapq import nlargest
from itertools import combinations
from math import log
from statistics import fmean

from ucwm.memory.search.cues import Cue, Cues
from ucwm.memory.search.snippet import Snippet
from ucwm.memory.search.terms import words_of
from ucwm.reason.speakers import ASSISTANT
from ucwm.store.encoding import decode
from ucwm.store.search import Place, SearchIndex, StoredSnippet

_HITS_OF_A_CUE = 1000
_COMMON_TERMS_PAIRED = 3
_CANDIDATES = 60
_ONLY_ASKS = re.compile(r"(?:[^.!?]{0,20}[.!])?[^.!]*\?\W*")
_SAME_SITTING = timedelta(hours=6)
# What a snippet takes of the score of the one so many positions away.
_SHARES = {-2: 0.15, -1: 0.3, 1: 0.3, 2: 0.15}
_FURTHER_SHARE_OF_A_QUESTION = 0.2
# What a score is multiplied by.
_BY_THE_ONE_NAMED, _BY_A_NAMESAKE, _BY_THE_ASSISTANT = 1.9, 1.2, 0.6
_IN_THE_PERIOD, _HAS_A_TIME, _IS_OUTDATED, _IS_A_QUESTION = 2.2, 1.3, 0.8, 0.7


@dataclass(slots=True, eq=False)
class Candidate:
    id: int
    position: int
    place: Place
    snippet: Snippet
    score: float = 0.0

    @classmethod
    def of(cls, stored: StoredSnippet) -> "Candidate":
        return cls(stored.id, stored.position, stored.place, decode(Snippet, stored.body))


class Ranking:
    def __init__(self, index: SearchIndex, cues: Cues) -> None:
        self._index, self._cues = index, cues
        self._size = index.size()
        self.scores: dict[int, float] = defaultdict(float)
        """By id, from the terms alone."""
        self._paired: dict[int, float] = defaultdict(float)
        self._cut_short: list[tuple[Cue, float, set[int]]] = []
        for cue in cues.cues:
            self._add(cue)
        # Two common terms are seldom found together, so that search reaches further back.
        common = sorted(self._cut_short, key=lambda entry: -entry[1])[:_COMMON_TERMS_PAIRED]
        for (first, weight, _), (second, other_weight, _) in combinations(common, 2):
            for row_id in index.ids_with_both(first.terms, second.terms, _HITS_OF_A_CUE // 4):
                self._paired[row_id] += weight + other_weight

    def best(self, limit: int, by_meaning: Mapping[int, float]) -> list[Candidate]:
        """Best first, and more than `limit`. `by_meaning` gives ids a share of the top score."""
        scores = self.scores
        top = max(scores.values(), default=1.0)
        for row_id, share in by_meaning.items():
            scores[row_id] += share * top
        count = max(_CANDIDATES, 2 * limit)
        ids = nlargest(count, scores, key=lambda key: (scores[key], key))
        ids += nlargest(count // 4, self._paired, key=lambda key: (self._paired[key], key))
        found = {stored.position: Candidate.of(stored) for stored in self._index.with_ids(ids)}
        beside = {position + step for position in found for step in _SHARES} - found.keys()
        found |= {
            stored.position: Candidate.of(stored) for stored in self._index.at_positions(beside)
        }
        own = {position: self._own_score(candidate) for position, candidate in found.items()}
        for position, candidate in found.items():
            shared = (
                _share(candidate, found[position + step], step) * own[position + step]
                for step in _SHARES
                if position + step in found
            )
            candidate.score = (own[position] + sum(shared)) * self._factor(candidate.snippet)
        scored = (candidate for candidate in found.values() if candidate.score)
        return sorted(scored, key=lambda candidate: (-candidate.score, -candidate.position))

    def _add(self, cue: Cue) -> None:
        ranks: dict[int, float] = {}
        uncounted = 0
        limit = _HITS_OF_A_CUE // max(1, len(cue.terms) // 3)
        for term in sorted(cue.terms):
            hits = self._index.hits(term, limit)
            uncounted += self._index.count(term) - limit if len(hits) == limit else 0
            # The database's own weight of a term would count other owners' messages.
            usual = fmean(hits.values()) if hits else 0
            for row_id, rank in hits.items():
                relative = 1.0 if term.startswith("#") else rank / usual
                ranks[row_id] = max(relative, ranks.get(row_id, 0))
        holders = min(len(ranks) + uncounted, self._size)
        weight = cue.weight * log(1 + (self._size - holders + 0.5) / (holders + 0.5))
        for row_id, rank in ranks.items():
            self.scores[row_id] += weight * rank
        if uncounted:
            self._cut_short.append((cue, weight, set(ranks)))

    def _own_score(self, candidate: Candidate) -> float:
        """An old snippet gets here what is due for terms too common to be followed back to it."""
        unseen = [(cue, weight) for cue, weight, ids in self._cut_short if candidate.id not in ids]
        terms = candidate.snippet.terms() if unseen else ()
        due = sum(weight for cue, weight in unseen if not cue.terms.isdisjoint(terms))
        return self.scores.get(candidate.id, 0) + due

    def _factor(self, snippet: Snippet) -> float:
        cues, factor = self._cues, 1.0
        if snippet.speaker == ASSISTANT:
            factor *= 1 if cues.asks_assistant else _BY_THE_ASSISTANT
        elif not cues.words.isdisjoint(name := words_of(snippet.speaker or "")):
            factor *= _BY_THE_ONE_NAMED if cues.words.issuperset(name) else _BY_A_NAMESAKE
        if _ONLY_ASKS.fullmatch(snippet.text):
            factor *= _IS_A_QUESTION
        if any(
            first <= end and start <= last
            for first, last in cues.periods
            for start, end in snippet.days()
        ):
            factor *= _IN_THE_PERIOD
        if cues.asks_when and snippet.periods:
            factor *= _HAS_A_TIME
        return factor * (_IS_OUTDATED if snippet.notes else 1)


def _share(candidate: Candidate, neighbour: Candidate, step: int) -> float:
    own, other = candidate.snippet, neighbour.snippet
    is_apart = own.said_at and other.said_at and abs(own.said_at - other.said_at) > _SAME_SITTING
    if is_apart or candidate.place != neighbour.place:
        return 0
    is_answer = step == -1 and own.speaker != other.speaker and "?" in other.text[-80:]
    return _SHARES[step] + (_FURTHER_SHARE_OF_A_QUESTION if is_answer else 0)
