"""Weighs the choices with a small network. `training/answers.py` fits it."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ucwm.memory.asking.extraction.choices import Choice
from ucwm.memory.asking.extraction.question import Floats
from ucwm.memory.wording import in_words
from ucwm.query.answer import Answer

WEIGHTS = Path(__file__).parents[2] / "data" / "answer-ranker.npz"
# Chances. In cross-validation, lower ones add about one wrong answer for each two right ones.
_SURE, _SURE_OF_A_FULL_MATCH, _DOUBT = 0.87, 0.7, 0.3
_FULL_MATCH = 0.85


class Ranker(NamedTuple):
    """Networks of one hidden layer, whose chances are averaged."""

    names: Sequence[str]
    hidden: Floats
    """By network, feature and unit."""
    biases: Floats
    output: Floats

    def chances(self, choices: Sequence[Choice]) -> Floats:
        inputs = matrix_of([choice.features for choice in choices], self.names)
        units = np.maximum(inputs @ self.hidden + self.biases[:, None], 0)
        scores = np.einsum("ncu,nu->nc", units, self.output)
        odds = np.exp(scores - scores.max(1, keepdims=True))
        chances: Floats = (odds / odds.sum(1, keepdims=True)).mean(0)
        return chances

    def choose(self, choices: Sequence[Choice]) -> Answer[Any]:
        """What a record gives stands, unless later messages put it in doubt."""
        words = [in_words(choice.answer).lower() for choice in choices]
        chances, offered, last = self.chances(choices), range(1, len(choices)), choices[-1]

        def backing(at: int) -> float:
            return float(
                sum(chances[other] for other in offered if _agree(words[at], words[other]))
            )

        if last.is_looked_up:
            later = (at for at in offered if choices[at].may_update(last))
            if sum(chances[at] for at in later if not _agree(words[at], words[-1])) < _DOUBT:
                return last.answer
        best = max(offered, key=chances.__getitem__, default=0)
        is_full = choices[best].features.get("sentence listed", 0) >= _FULL_MATCH
        is_sure = backing(best) >= (_SURE_OF_A_FULL_MATCH if is_full else _SURE)
        return choices[best].answer if is_sure else Answer()


def matrix_of(features: Sequence[Mapping[str, float]], names: Sequence[str]) -> Floats:
    return np.array([[row.get(name, 0) for name in names] for row in features], np.float32)


@cache
def shipped_ranker() -> Ranker:
    with np.load(WEIGHTS) as stored:
        return Ranker(stored["names"].tolist(), *(stored[key] for key in Ranker._fields[1:]))


def _agree(first: str, second: str) -> bool:
    part, whole = sorted((first, second), key=len)
    # A day agrees with an hour on it.
    return part in whole and bool(re.search(rf"(?<![\w:.-]){re.escape(part)}(?:t\d|\s|$)", whole))
