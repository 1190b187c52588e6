"""HanTa's model, behind a cache and a decoder that lets the caller narrow a word's tags.

HanTa's own `tag_sent` analyses every word afresh and takes no hints. Nothing else imports HanTa.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import inf
from operator import itemgetter
from pathlib import Path

Readings = Mapping[str, float]
"""A word's possible tags, each with the log probability of the word given the tag."""

# HanTa's time grows with the square of a word's length, and the ending says the most.
_MAX_LETTERS = 24
_CACHED_WORDS = 50_000
_BEAM = 9.0
_UNSEEN_TRANSITION = -20.0
_NO_TRANSITIONS: Mapping[int, float] = {}

_History = tuple[int, int]
# Its score, its last tag, and the path before that.
_Path = tuple[float, str, "_Path | None"]


class Tagger:
    def __init__(self, model: str) -> None:
        # Brings numpy, which is slow to import.
        from HanTa import HanoverTagger as hanta  # type: ignore[import-untyped]

        # By its full path: HanTa would unpickle a file of that name in the working folder.
        self._hanta = hanta.HanoverTagger(str(Path(hanta.__file__).with_name(model)))
        # The garbage collector would walk these lists again and again, but learns to skip tuples.
        self._hanta.cache = {word: tuple(tags) for word, tags in self._hanta.cache.items()}
        self._start: _History = (hanta.EMPTY, hanta.START)
        self.readings = lru_cache(_CACHED_WORDS)(self._readings)

    def knows(self, word: str) -> bool:
        """Whether the word is common enough for the model to list it whole."""
        return word in self._hanta.cache

    def prior(self, tag: str) -> float:
        return float(self._hanta.LP_wtag[self._hanta.tag2int[tag]])

    def _readings(self, word: str, is_capitalised: bool | None) -> Readings:
        """`is_capitalised` is None where the case says nothing."""
        word = word[-_MAX_LETTERS:]
        found = self._hanta.tag_word(
            word.capitalize() if is_capitalised else word, casesensitive=is_capitalised is not None
        )
        return {tag: float(p) - self.prior(tag) for tag, p in found if tag != "UNKNOWN"}

    def lemma(self, word: str, tag: str) -> str:
        lemma: str = self._hanta.analyze(word[-_MAX_LETTERS:], tag)[0]
        return word[:-_MAX_LETTERS] + lemma.lower()

    def best_tags(self, words: Sequence[Readings]) -> list[str]:
        """The likeliest tag for each word, by Viterbi's algorithm over the model's trigrams."""
        transitions, numbers = self._hanta.LP_trans_word, self._hanta.tag2int
        paths: dict[_History, _Path] = {self._start: (0.0, "", None)}
        floor = -_BEAM
        for readings in words:
            extended: dict[_History, _Path] = {}
            best = -inf
            for history, path in paths.items():
                score = path[0]
                if score < floor:
                    continue
                following = transitions.get(history, _NO_TRANSITIONS)
                for tag, emission in readings.items():
                    number = numbers[tag]
                    total = score + following.get(number, _UNSEEN_TRANSITION) + emission
                    if total < best - _BEAM:
                        continue
                    step = history[1], number
                    if step not in extended or total > extended[step][0]:
                        extended[step] = total, tag, path
                        best = total if total > best else best
            paths, floor = extended, best - _BEAM
        _, tag, earlier = max(paths.values(), key=itemgetter(0))
        tags = []
        while earlier:
            tags.append(tag)
            _, tag, earlier = earlier
        return tags[::-1]


@cache
def load_tagger(model: str) -> Tagger:
    return Tagger(model)
