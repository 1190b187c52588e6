"""A sentence cut finer than its tokens, so that "200lbs" and "twenty-one" show their parts."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from ucwm.reason.units import spelling_key
from ucwm.text.language import Language
from ucwm.text.syntax import Sentence, Token

Words = tuple[str, ...]

_PIECE = re.compile(
    r"""
    \d++(?:[.,'’]\d++)*+(?:\.[–—-]+|[eE][+-]?\d{1,2}\b)?
  | (?:[^\W\d_²³]|[\u0300-\u036f])++
  | (?<=\d)-(?=\d) | (?<=\d[eE])- | ^-$ | [^\s-]
    """,
    re.VERBOSE,
)
_LONGEST_CUE = 4


@dataclass(frozen=True, slots=True)
class Piece:
    start: int
    end: int
    written: str
    word: str
    """Lower case."""
    token: Token


class Line:
    """Positions count pieces. One outside the sentence holds the empty word."""

    def __init__(self, sentence: Sentence, language: Language) -> None:
        self.sentence, self.language = sentence, language
        self.pieces = [piece for token in sentence.tokens for piece in _pieces_of(token)]
        self._words = tuple(piece.word for piece in self.pieces)

    def __len__(self) -> int:
        return len(self.pieces)

    def word(self, at: int) -> str:
        return self._words[at] if 0 <= at < len(self._words) else ""

    def words(self, start: int, stop: int) -> Words:
        return self._words[max(start, 0) : max(stop, 0)]

    def token(self, at: int) -> Token | None:
        return self.pieces[at].token if 0 <= at < len(self.pieces) else None

    def pos(self, at: int) -> str:
        token = self.token(at)
        return token.pos if token else ""

    def touches(self, at: int) -> bool:
        """Whether there is no space between this piece and the one before."""
        return 0 < at < len(self.pieces) and self.pieces[at - 1].end == self.pieces[at].start

    def divides(self, at: int) -> bool:
        """Whether a conjunction or a comma stands here."""
        return (self.pos(at) in ("CCONJ", "SCONJ") and not self.cue(at, "than")) or self.word(
            at
        ) in (",", ";")

    def after_token(self, at: int) -> int:
        token = self.token(at)
        while token and self.token(at) is token:
            at += 1
        return at

    def written(self, start: int, stop: int) -> str:
        return "".join(
            self.pieces[at].written
            if at == start or self.touches(at)
            else f" {self.pieces[at].written}"
            for at in range(start, stop)
        )

    def cue(self, at: int, key: str, table: str = "amounts") -> int:
        """The length of the longest entry of a list that starts here; 0 if none does."""
        for entry in _cues(self.language, table, key).get(self.word(at), ()):
            if self.words(at, at + len(entry)) == entry:
                return len(entry)
        return 0

    def cue_before(self, at: int, key: str) -> int:
        """As `cue`, for an entry that ends just before this piece."""
        lengths = range(min(at, _LONGEST_CUE), 0, -1)
        return next((length for length in lengths if self.cue(at - length, key) == length), 0)

    def find(self, key: str, start: int = 0, stop: int | None = None) -> int | None:
        """Where an entry of a list first starts."""
        firsts = _cues(self.language, "amounts", key)
        if firsts.keys().isdisjoint(self._words):
            return None
        places = range(max(start, 0), len(self) if stop is None else min(stop, len(self)))
        return next((at for at in places if self._words[at] in firsts and self.cue(at, key)), None)

    def has(self, key: str, start: int = 0, stop: int | None = None) -> bool:
        return self.find(key, start, stop) is not None


def _pieces_of(token: Token) -> Iterator[Piece]:
    """An abbreviation is one piece, whose word lacks the dot."""
    is_abbreviation = token.text.endswith(".") and token.text[:-1].isalpha()
    if is_abbreviation:
        yield Piece(token.start, token.end, token.text, _word(token.text[:-1]), token)
        return
    for match in _PIECE.finditer(token.text):
        start, end = (token.start + offset for offset in match.span())
        yield Piece(start, end, match[0], _word(match[0]), token)


def _word(written: str) -> str:
    return unicodedata.normalize("NFC", written).lower().replace("’", "'").replace("”", '"')


@cache
def _cues(language: Language, table: str, key: str) -> dict[str, list[Words]]:
    """By first word, the longest first."""
    by_first: dict[str, list[Words]] = {}
    entries = (spelling_key(entry) or (entry,) for entry in language.words(table, key))
    for entry in sorted(entries, key=lambda words: (-len(words), words)):
        by_first.setdefault(entry[0], []).append(entry)
    return by_first
