"""The parts of a name, and whether two names can be one entity's."""

import re
from dataclasses import dataclass
from functools import lru_cache

from ucwm.specialists.entity.vocabulary import Vocabulary
from ucwm.text.folding import fold, same_name

_WORD = re.compile(r"[^\s.]+\.?")
_ACRONYM_LENGTHS = range(2, 8)


@dataclass(frozen=True, slots=True)
class Name:
    words: tuple[str, ...]
    """Without titles and legal forms."""
    titles: tuple[str, ...]
    has_legal_form: bool

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def is_acronym(self) -> bool:
        letters = "".join(self.words)
        is_one = len(self.words) in (1, len(letters))
        return is_one and letters.isupper() and len(letters) in _ACRONYM_LENGTHS


@lru_cache(maxsize=4096)
def parse_name(label: str, vocabulary: Vocabulary) -> Name:
    words = [word.rstrip(".,") for word in _WORD.findall(label)] or [label]
    titles = []
    while len(words) > 1 and words[0].lower() in vocabulary.titles:
        titles.append(words.pop(0).lower())
    forms = vocabulary.of_names("legal_forms")
    own = [word for word in words if word.lower() not in forms] or words
    return Name(tuple(own), tuple(titles), len(own) < len(words))


def is_code(label: str) -> bool:
    return any(character.isdigit() for character in label)


def same_label(one: str, other: str) -> bool:
    """Codes match exactly, case apart; other labels in any spelling."""
    if one.casefold().split() == other.casefold().split():
        return True
    return not is_code(one + other) and same_name(one, other)


def is_short_for(short: Name, full: Name) -> bool:
    """Whether the words of one, or their initials, stand in the other in order."""
    if is_code(short.text + full.text) or all(len(word) == 1 for word in short.words):
        return False
    rest = iter(full.words)
    if not all(any(_is_word_for(word, other) for other in rest) for word in short.words):
        return False
    # A middle name alone is no way to call someone.
    return starts_alike(short, full) or same_name(short.words[-1], full.words[-1])


def starts_alike(short: Name, full: Name) -> bool:
    return same_name(short.words[0], full.words[0])


def acronym_of(label: str, vocabulary: Vocabulary) -> str:
    """Empty for a name of one word."""
    words = [word for word in fold(label).split() if word not in vocabulary.of_names("links")]
    return "".join(word[0] for word in words).upper() if len(words) > 1 else ""


def _is_word_for(word: str, other: str) -> bool:
    return same_name(word, other[0] if len(word) == 1 else other)
