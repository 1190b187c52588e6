"""A language's words for space, compiled from its tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from ucwm.specialists.spatial.draft import Relation
from ucwm.text.language import Language
from ucwm.text.syntax import Clause, Token

Heading = Literal["cues", "goals", "sources"]
_HEADINGS: tuple[Heading, ...] = ("cues", "goals", "sources")


@dataclass(frozen=True, slots=True)
class Cue:
    """The words before a landmark: "in", "to the left of"."""

    words: str
    relations: tuple[Relation, ...]
    heading: Heading = "cues"
    is_weak: bool = False

    @property
    def relation(self) -> Relation:
        return self.relations[0]

    @property
    def is_static(self) -> bool:
        return self.heading == "cues"


@dataclass(frozen=True, slots=True)
class Vocabulary:
    language: Language
    cues: Mapping[str, Cue]
    longest_cue: int
    contractions: Mapping[str, str]

    def words(self, key: str) -> frozenset[str]:
        return self.language.words("spatial", key)

    def is_verb(self, clause: Clause, *classes: str) -> bool:
        """Whether the clause's verb is of one of these classes."""
        lemmas = [clause.lemma]
        particle = clause.lemma.replace(clause.verb.lemma, "").strip()
        if particle in self.words("verbs.particles"):
            lemmas.append(clause.verb.lemma)
        return any(lemma in self.words(f"verbs.{name}") for name in classes for lemma in lemmas)

    def occurs(self, key: str, tokens: Sequence[Token]) -> bool:
        """Whether one of a list's expressions, which may be of several words, is among these."""
        text = f" {' '.join(token.norm for token in tokens)} "
        return any(f" {expression} " in text for expression in self.words(key))


@cache
def vocabulary_of(language: Language) -> Vocabulary:
    table, weak = language.table("spatial"), language.words("spatial", "weak.cues")
    cues = {
        words: Cue(words, (relation,), heading, words in weak)
        for heading in _HEADINGS
        for relation, expressions in table.get(heading, {}).items()
        for words in expressions
    }
    for diagonal in table.get("diagonals", {}).values():
        cues |= {words: Cue(words, tuple(diagonal["means"])) for words in diagonal["cues"]}
    longest = max((len(words.split()) for words in cues), default=0)
    return Vocabulary(language, cues, longest, table.get("contractions", {}))
