"""Tells which language a text is in, from its script and its commonest words."""

import re
import tomllib
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import cache

from ucwm.text.data import DATA

DEFAULT = "en"
UNDETERMINED = "und"
_SAMPLE_CHARS = 2000
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_ADDRESS = re.compile(r"(?<!\S)[^\s/@]*+[/@]\S*+")
_PIECE_WEIGHT = 0.3
_SHARED_WEIGHT = 0.4
# What it takes to leave the language of the turn before: words, and a lead in their weights.
_MIN_WORDS = 3
_MIN_LEAD = 1.25
_MIN_LEAD_AT_START = 0.65
_MIN_SCRIPT_LETTERS = 2


@dataclass(frozen=True, slots=True)
class _Signs:
    scripts: dict[str, str]
    languages_of_word: dict[str, list[str]]
    pieces: dict[str, list[str]]


@cache
def _signs() -> _Signs:
    table = tomllib.loads((DATA / "fallbacks" / "languages.toml").read_text(encoding="utf-8"))
    languages_of_word: dict[str, list[str]] = {}
    for code, words in table["words"].items():
        for word in words:
            languages_of_word.setdefault(word, []).append(code)
    return _Signs(table["scripts"], languages_of_word, table["pieces"])


def detect_language(text: str, previous: str | None) -> str:
    """A language tag. A short or undecided text keeps `previous`, with its region, or is English.

    A script stands for its commonest language, so Ukrainian is "ru"; an unknown one is "und".
    """
    sample = unicodedata.normalize("NFC", text[:_SAMPLE_CHARS]).replace("’", "'")
    words = _WORD.findall(_ADDRESS.sub(" ", sample))
    kept = previous or DEFAULT
    kept_code = re.split("[-_]", kept)[0].lower()
    scores = _scores(words)
    found = _by_script(words, scores) or _by_words(scores, len(words), kept_code, previous is None)
    return kept if found in (None, kept_code) else str(found)


def _by_script(words: list[str], scores: dict[str, float]) -> str | None:
    if all(map(str.isascii, words)):
        return None
    scripts = Counter(unicodedata.name(letter, "").partition(" ")[0] for letter in "".join(words))
    latin = scripts.pop("LATIN", 0)
    # A name in another script leaves an English sentence English.
    is_embedded = max(scores.values(), default=0) >= 1 and scripts.total() < 3 * latin
    if is_embedded or scripts.total() < max(_MIN_SCRIPT_LETTERS, latin / 2):
        return None
    # Japanese is written with Chinese characters too.
    script = "HIRAGANA" if "HIRAGANA" in scripts else scripts.most_common(1)[0][0]
    return _signs().scripts.get(script, UNDETERMINED)


def _scores(words: list[str]) -> dict[str, float]:
    signs = _signs()
    scores: dict[str, float] = {}
    seen: set[str] = set()
    for written in words:
        word = written.lower()
        codes = signs.languages_of_word.get(word, [])
        for code in codes:
            scores[code] = scores.get(code, 0) + (1 if len(codes) == 1 else _SHARED_WEIGHT)
        for code, pieces in () if codes else signs.pieces.items():
            # Names travel, so all the capitalised words together count as one.
            is_spent = written[0].isupper() and code in seen
            if not is_spent and any(piece in word for piece in pieces):
                scores[code] = scores.get(code, 0) + _PIECE_WEIGHT
                seen.add(code)
    return scores


def _by_words(scores: dict[str, float], words: int, kept: str, is_first: bool) -> str | None:
    if not scores or (words < _MIN_WORDS and not is_first):
        return None
    best = max(scores, key=scores.__getitem__)
    is_familiar = is_first and best in _signs().pieces
    lead = scores[best] - 1.5 * scores.get(kept, 0)
    return best if lead >= (_MIN_LEAD_AT_START if is_familiar else _MIN_LEAD) else None
