"""The terms of a question, and how well a word of a message stands for one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ucwm.memory.asking.inquiry import Inquiry, Telling
from ucwm.memory.asking.parties import ME
from ucwm.memory.asking.rules import parts_of, plain
from ucwm.memory.asking.words import stems_in, telling_words
from ucwm.memory.search.terms import stem, words_of
from ucwm.memory.tables import pattern_of, patterns_of
from ucwm.memory.thesaurus import derivatives_of, members_of, related_to, synonyms_of
from ucwm.memory.word_vectors import vectors_of
from ucwm.reason.calendar.periods import period_of
from ucwm.reason.roles import read_role
from ucwm.text.language import covered_languages
from ucwm.text.syntax import Token

Floats = NDArray[np.float32]
TermKind = Literal["name", "noun", "verb", "light"]

# A shorter word is a part of a longer one by chance.
_SHORTEST_PART = 4
_SYNONYM, _PART, _RELATED = 0.9, 0.7, 0.5
# Cosines below the first are chance. The second counts as much as a synonym.
_CHANCE, _CLOSE = 0.25, 0.8


@dataclass(frozen=True)
class Term:
    word: str
    kind: TermKind
    aliases: frozenset[str]
    """The stems of the name of "my sister"."""

    def likeness(self, stems: frozenset[str]) -> float:
        """By the tables alone."""
        if stems & self.stems:
            return 1.0
        if stems & self._synonyms:
            return _SYNONYM
        pairs = (sorted((own, other), key=len) for own in self.stems for other in stems)
        if any(_is_part(short, long) for short, long in pairs):
            return _PART
        return _RELATED if stems & self._related else 0.0

    @cached_property
    def stems(self) -> frozenset[str]:
        return stems_in(self.word)

    @cached_property
    def _synonyms(self) -> set[str]:
        derived = (derivatives_of(self.word, code) for code in covered_languages())
        return synonyms_of(self.stems).union(self.aliases, *derived)

    @cached_property
    def _related(self) -> set[str]:
        return members_of(self.stems) | related_to(self.stems)


class Question:
    def __init__(self, inquiry: Inquiry) -> None:
        self.inquiry, self.text = inquiry, plain(inquiry.question)
        parts = parts_of(inquiry.question, inquiry.now, inquiry.parties)
        self.wanted, self.people, self.is_former = parts.wanted, parts.people, parts.is_former
        self.period = period_of(parts.period, inquiry.now.tzinfo)
        self.expects = _expected(self.wanted, self.text)
        left = set(words_of(patterns_of("asking", "wanted")[self.wanted].sub(" ", self.text, 1)))
        tokens = (token for token in inquiry.tokens if left.intersection(words_of(token.text)))
        self.terms = list({token.norm: self._term(token) for token in tokens}.values())
        # "Mum" is near to "Dad", and Porto to Lisbon.
        self.vectors = word_vectors(["" if t.kind == "name" else t.word for t in self.terms])
        self.stems = stems_in(self.text)
        self._by_word: dict[str, Floats] = {}

    @cached_property
    def focus(self) -> int | None:
        """The term that names the kind of answer: "which hotel", "what is the gate code"."""
        words = [term.word for term in self.terms if term.kind == "noun"]
        asking = "|".join(pattern_of("asking", key).pattern for key in ("which", "counting"))
        runs = re.search(rf"(?:{asking}) (\w+)(?: (\w+))?", self.text)
        named = [word for word in (runs.groups() if runs and runs[1] in words else ()) if word]
        if self.wanted == "what" and not named:
            named = [token.norm for token in self.inquiry.tokens if token.dep in ("nsubj", "root")]
        wanted = next((word for word in reversed(named) if word in words), None)
        return next((at for at, term in enumerate(self.terms) if term.word == wanted), None)

    def likeness(self, telling: Telling) -> tuple[Floats, Floats]:
        """Of each term to each token: by the tables, and also by the word vectors."""
        words = [token.norm for token in telling.sentence.tokens]
        return self._likeness(words, self._stems_of_tokens(telling))

    def likeness_in(self, text: str) -> Floats:
        """Each term's best, in a text that need not be parsed."""
        words = set(words_of(text))
        for word in words - self._by_word.keys():
            self._by_word[word] = self._likeness([word], [stems_in(word)])[1][:, 0]
        nothing = np.zeros(len(self.terms), np.float32)
        best: Floats = np.max([nothing, *(self._by_word[word] for word in words)], 0)
        return best

    def _likeness(self, words: list[str], stems: list[frozenset[str]]) -> tuple[Floats, Floats]:
        listed = np.array(
            [[term.likeness(each) if each else 0 for each in stems] for term in self.terms],
            np.float32,
        ).reshape(len(self.terms), len(words))
        cosines = self.vectors @ word_vectors(words).T
        near = np.clip((cosines - _CHANCE) / (_CLOSE - _CHANCE), 0, 1) * _SYNONYM
        return listed, np.maximum(listed, near)

    def _term(self, token: Token) -> Term:
        kind: TermKind = "noun"
        if not telling_words(token.text):
            kind = "light"
        elif token.pos == "PROPN" or token.norm in self.people or self._is_a_role(token):
            kind = "name"
        elif token.pos in ("VERB", "ADV", "AUX", "ADP", "PART"):
            kind = "verb"
        holders = (p for p in self.people if p != ME and p.endswith(f" {token.norm}"))
        names = (e.canonical_label for person in holders for e in self.inquiry.entities(person))
        return Term(token.norm, kind, stems_in(" ".join(names)))

    def _is_a_role(self, token: Token) -> bool:
        """A word for one person is as exact as a name, unless that person is asked for."""
        is_asked = self.wanted == "who" or self.expects == "name"
        return read_role(token.norm).is_tabled and not is_asked

    def _stems_of_tokens(self, telling: Telling) -> list[frozenset[str]]:
        """With those of what it refers to, of what it paraphrases, and of a compound's parts."""
        world, tokens = self.inquiry.world, telling.sentence.tokens
        labels = (
            (obj.surface_span, world.objects[world.root(obj.object_id)].canonical_label)
            for obj in telling.objects
            if obj.kind == "entity"
        )
        more = {span.end: label for span, label in labels if label.lower() != span.text.lower()}
        for word, pattern in patterns_of("asking", "paraphrases").items():
            if found := pattern.search(telling.span.text):
                more[telling.span.start + found.end()] = word
        return [
            stems_in(f"{token.text} {token.norm} {more.get(token.end, '')}")
            | (stems_in(before.norm + token.norm) & self.stems)
            for before, token in zip([tokens[-1], *tokens], tokens, strict=False)
        ]


def word_vectors(words: Sequence[str]) -> Floats:
    return vectors_of([stem(word, "en") for word in words])


def _expected(wanted: str, text: str) -> str:
    """A key under `[expected]` in the table, or else the question word."""
    sorts = patterns_of("asking", "expected")
    if wanted in ("number", "age"):
        return next((sort for sort in ("length", "money") if sorts[sort].search(text)), "measure")
    found = {sort: match.start() for sort in sorts if (match := sorts[sort].search(text))}
    if wanted != "what" or not found:
        return {"when": "time"}.get(wanted, wanted)
    return "name" if "name" in found else min(found, key=found.__getitem__)


def _is_part(short: str, long: str) -> bool:
    is_inside = long.startswith(short) or long.endswith(short)
    return is_inside and len(short) >= _SHORTEST_PART and short.isalpha()
