"""Search by meaning, with the caller's embedder and reranker."""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from ucwm.memory.search.cues import Cues
from ucwm.memory.search.ranking import Candidate
from ucwm.memory.search.snippet import Snippet
from ucwm.people.models import Embedder, Reranker
from ucwm.store.database import Database
from ucwm.store.encoding import decode
from ucwm.store.search import SearchIndex
from ucwm.world.errors import ModelOutputError

_TEXTS_IN_A_BATCH = 256
# Older snippets are compared only if they share a term with the question.
_NEWEST_COMPARED = 10_000
_NEAREST = 200
_RERANKED = 40
_SHARE_OF_THE_NEAREST = 0.4
# Reciprocal rank fusion.
_RANK_OFFSET, _RERANKERS_WEIGHT = 5, 0.35


class Vectors:
    def __init__(self, embedder: Embedder, database: Database) -> None:
        self._embedder, self._database = embedder, database
        self._name = f"{type(embedder).__name__} {getattr(embedder, 'name', '')}"

    def catch_up(self) -> None:
        """Embed the snippets that have no vector from this embedder."""
        while True:
            with self._database.reading() as transaction:
                lacking = SearchIndex(transaction).without_vectors(self._name, _TEXTS_IN_A_BATCH)
            if not lacking:
                return
            # The words alone: a gloss may rest on a message that is later forgotten.
            vectors = self.embed([_own_words(decode(Snippet, stored.body)) for stored in lacking])
            packed = (vector.astype("<f2").tobytes() for vector in vectors)
            with self._database.writing() as transaction:
                index = SearchIndex(transaction)
                index.put_vectors(self._name, dict(zip(lacking, packed, strict=True)))

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Of length 1."""
        vectors = np.asarray(self._embedder.embed(texts), dtype=np.float32)
        if vectors.ndim != 2 or len(vectors) != len(texts):
            raise ModelOutputError("the embedder did not give one vector for each text")
        lengths: NDArray[np.float32] = np.linalg.norm(vectors, axis=1, keepdims=True)
        return (vectors / np.maximum(lengths, 1e-9)).astype(np.float32)

    def nearest(
        self, index: SearchIndex, question: NDArray[np.float32], also: Collection[int]
    ) -> dict[int, float]:
        """By id, falling from the nearest to nothing. Cosines differ too much between models."""
        stored = index.vectors(self._name, _NEWEST_COMPARED, also)
        fitting = {
            key: vector for key, vector in stored.items() if len(vector) == 2 * len(question)
        }
        if not fitting:
            return {}
        matrix = np.frombuffer(b"".join(fitting.values()), "<f2").reshape(len(fitting), -1)
        cosines = matrix.astype(np.float32) @ question
        order = np.argsort(-cosines)[:_NEAREST]
        floor, ids = cosines[order[-1]] if len(order) > 1 else 0, list(fitting)
        spread = max(cosines[order[0]] - floor, 1e-9)
        return {
            ids[at]: _SHARE_OF_THE_NEAREST * float((cosines[at] - floor) / spread) for at in order
        }


def reranked(reranker: Reranker, cues: Cues, ranked: list[Candidate]) -> list[Candidate]:
    """The reranker sees no dates and no neighbours, so its order is weighed against ours.

    Nor does it see records. A snippet with one of the kind that is asked for keeps its place.
    """
    terms = {term for cue in cues.cues for term in cue.terms}
    free = [each for each in ranked[:_RERANKED] if terms.isdisjoint(each.snippet.tags)]
    reordered = iter(_fused(reranker, cues.question, free) if free else ())
    return [next(reordered) if each in free else each for each in ranked]


def _fused(reranker: Reranker, question: str, head: list[Candidate]) -> list[Candidate]:
    texts = [f"{candidate.snippet.asked} {_own_words(candidate.snippet)}" for candidate in head]
    scores = dict(
        zip(head, reranker.score(question, [text.strip() for text in texts]), strict=True)
    )
    theirs = {candidate: sum(s > scores[candidate] for s in scores.values()) for candidate in head}
    fused = {
        candidate: 1 / (_RANK_OFFSET + ours)
        + _RERANKERS_WEIGHT / (_RANK_OFFSET + theirs[candidate])
        for ours, candidate in enumerate(head)
    }
    # Its favourite is mostly right. Further down, our order is the better.
    return sorted(head, key=lambda candidate: (theirs[candidate] > 0, -fused[candidate]))


def _own_words(snippet: Snippet) -> str:
    return f"{snippet.speaker}: {snippet.text}" if snippet.speaker else snippet.text
