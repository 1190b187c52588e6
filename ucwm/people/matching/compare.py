"""How well a name as said fits a name on file, rivals aside.

Words are paired one to one, and each pair and each word left over scales the score. So a name
that lacks a middle name scores high, and one with another middle name scores low, however alike
the two strings look.
"""

from dataclasses import dataclass
from itertools import pairwise
from math import prod
from operator import attrgetter
from typing import Literal, NamedTuple

from rapidfuzz.distance import OSA

from ucwm.people.matching.names import PersonName, Word
from ucwm.people.matching.words import Likeness, likeness

Method = Literal[
    "exact", "alias", "folded", "form", "nickname", "typo", "transliteration", "partial", "role",
    "semantic",
]  # fmt: skip

CANDIDATE = 0.5
"""The least score at which the user may have meant this person."""


class Fit(NamedTuple):
    score: float
    method: Method


@dataclass(frozen=True, slots=True)
class _Weight:
    method: Method
    as_given_name: float
    as_surname: float


_WEIGHTS = {
    Likeness.SAME: _Weight("form", 1.0, 1.0),
    Likeness.SAME_SOUND: _Weight("transliteration", 0.93, 0.82),
    Likeness.NICKNAME: _Weight("nickname", 0.93, 0.5),
    Likeness.INITIAL: _Weight("form", 0.9, 0.9),
    Likeness.RELATED_NAME: _Weight("nickname", 0.76, 0.55),
    Likeness.TRANSLITERATION: _Weight("transliteration", 0.76, 0.74),
    Likeness.TYPO: _Weight("typo", 0.78, 0.78),
}


class _Pair(NamedTuple):
    """Two words, by their places. The better pairing sorts first."""

    likeness: Likeness
    one_is_surname: bool
    said: int
    filed: int


def compare(said: PersonName, filed: PersonName) -> Fit | None:
    """None if they have nothing in common."""
    ours, theirs = _rejoined(said.words, filed.words), _rejoined(filed.words, said.words)
    pairs = _paired(ours, theirs)
    if all(pair.likeness is Likeness.INITIAL for pair in pairs):
        return None
    if len(ours) == 1:
        score = _one_word(said, filed, pairs[0], len(theirs))
    else:
        score = _several_words(ours, theirs, pairs)
    score *= _titles_agree(said, filed)
    weakest = max(pairs).likeness
    if score < CANDIDATE:
        return Fit(score, "partial")
    in_order = all(pair.said == pair.filed for pair in pairs)
    is_whole = in_order and len(pairs) == len(ours) == len(theirs)
    is_folded = is_whole and weakest is Likeness.SAME
    return Fit(score, "folded" if is_folded else _WEIGHTS[weakest].method)


def _rejoined(words: tuple[Word, ...], others: tuple[Word, ...]) -> tuple[Word, ...]:
    """With "Xiao Ming" as one word, if the other name has "Xiaoming"."""
    if len(words) == 1:
        return words
    texts = {other.text for other in others}
    for place, (first, second) in enumerate(pairwise(words)):
        if first.text + second.text in texts:
            return _rejoined((*words[:place], first.joined(second), *words[place + 2 :]), others)
    return words


def _paired(ours: tuple[Word, ...], theirs: tuple[Word, ...]) -> list[_Pair]:
    possible = []
    for i, word in enumerate(ours):
        for j, other in enumerate(theirs):
            if found := likeness(word, other):
                one_is_surname = (i == len(ours) - 1) != (j == len(theirs) - 1)
                # The R of "Michael R. Turner" does not stand for the surname of Michael Rulli.
                if not (found is Likeness.INITIAL and one_is_surname):
                    possible.append(_Pair(found, one_is_surname and len(ours) > 1, i, j))
    if len(possible) < 2:
        return possible
    pairs: list[_Pair] = []
    for pair in sorted(possible):
        if all(pair.said != taken.said and pair.filed != taken.filed for taken in pairs):
            pairs.append(pair)
    return sorted(pairs, key=attrgetter("said"))


def _one_word(said: PersonName, filed: PersonName, pair: _Pair, length: int) -> float:
    weight = _WEIGHTS[pair.likeness]
    if length == 1 and not filed.has_title:
        return 0.96 * weight.as_given_name
    if pair.filed == length - 1:
        return (0.96 if said.has_title else 0.93) * weight.as_surname
    if pair.filed == 0:
        return (0.86 if said.has_title else 0.95) * weight.as_given_name
    return 0.8 * weight.as_surname


def _several_words(ours: tuple[Word, ...], theirs: tuple[Word, ...], pairs: list[_Pair]) -> float:
    score = 0.995 * prod(_pair_factor(pair, len(ours), len(theirs)) for pair in pairs)
    if any(a.filed > b.filed for a, b in pairwise(pairs)):
        score *= 0.9
    extra = [i for i in range(len(ours)) if all(pair.said != i for pair in pairs)]
    missing = [j for j in range(len(theirs)) if all(pair.filed != j for pair in pairs)]
    if len(pairs) == 1 and len(theirs) == 1:
        return score * 0.65
    unsaid = [theirs[j].text for j in missing if not theirs[j].is_particle]
    unfiled = [ours[i].text for i in extra if not ours[i].is_particle]
    if unsaid and unfiled:
        # Each has a word that the other contradicts. Their letters only order such misses.
        letters = OSA.normalized_similarity(" ".join(unsaid), " ".join(unfiled), score_cutoff=0.55)
        shares_surname = pairs[-1].filed == len(theirs) - 1
        return score * ((0.6 if len(pairs) > 1 and shares_surname else 0.3) + 0.12 * letters)
    if not (extra or missing):
        return score
    return (
        score
        * prod(_leftover_factor(theirs, j, at_an_end=0.9, inside=0.97) for j in missing)
        * prod(_leftover_factor(ours, i, at_an_end=0.8, inside=0.95) for i in extra)
    )


def _pair_factor(pair: _Pair, said_length: int, filed_length: int) -> float:
    weight = _WEIGHTS[pair.likeness]
    if pair.said == said_length - 1 and pair.filed == filed_length - 1:
        return weight.as_surname
    if pair.likeness is Likeness.INITIAL and pair.said > 0 and pair.filed > 0:
        return 0.98
    return weight.as_given_name


def _leftover_factor(
    words: tuple[Word, ...], place: int, *, at_an_end: float, inside: float
) -> float:
    word = words[place]
    is_minor = word.is_initial or word.is_particle or 0 < place < len(words) - 1
    return inside if is_minor else at_an_end


def _titles_agree(said: PersonName, filed: PersonName) -> float:
    for ours, theirs in ((said.gender, filed.gender), (said.generation, filed.generation)):
        if ours and theirs and ours != theirs:
            return 0.55
    return 0.97 if said.generation != filed.generation else 1.0
