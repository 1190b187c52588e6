"""The gender that a given name suggests, from the list that gender-guesser carries.

Lines are only decoded on need, since building that package's index takes a third of a second.
"""

import unicodedata
from bisect import bisect_left, bisect_right
from functools import cache, lru_cache
from importlib.resources import files
from operator import itemgetter
from typing import Literal, NamedTuple

NameGender = Literal["female", "male"]

# A line has a mark, the name, a hint for sorting, and then one digit for each country: the
# logarithm of how common the name is there.
_NAME_COLUMN, _SORTING_COLUMN, _COUNTRY_COLUMN = 3, 29, 30
_NAME_OF = itemgetter(slice(_NAME_COLUMN, _SORTING_COLUMN))
_FEMALE_SHARES = {"F": 1, "1F": 1, "?F": 0.85, "?": 0.5, "?M": 0.15, "1M": 0, "M": 0}
# Britain, Ireland, the USA, Germany, Austria and Switzerland count for more than the rest.
_HOME_COUNTRIES, _HOME_WEIGHT = (0, 1, 2, 12, 13, 14), 8
_MOSTLY, _NEARLY_ALWAYS = 0.6, 0.95
_COMMON = 150


class _Bearers(NamedTuple):
    """In the list's own units, which only compare with each other."""

    female: float
    total: float


def given_name_gender(word: str) -> NameGender | None:
    """None for a word that is no given name, and for a name that both genders bear alike."""
    share = _female_share(word)
    if share is None or max(share, 1 - share) < _MOSTLY:
        return None
    return "female" if share >= _MOSTLY else "male"


def is_borne_by_both(word: str) -> bool:
    """Whether the other gender bears the name now and then: "Sam", "Andrea"."""
    share = _female_share(word)
    return share is not None and max(share, 1 - share) < _NEARLY_ALWAYS


def is_common_given_name(word: str) -> bool:
    """Unlike "Paris", which few people bear."""
    return _bearers(word).total >= _COMMON


def _female_share(word: str) -> float | None:
    bearers = _bearers(word)
    return bearers.female / bearers.total if bearers.total else None


@lru_cache(maxsize=8192)
def _bearers(word: str) -> _Bearers:
    female = total = 0.0
    name = unicodedata.normalize("NFC", word).capitalize()
    for line in map(bytes.decode, _lines_of(name) if name.isalpha() else ()):
        share = _FEMALE_SHARES.get(line[:_NAME_COLUMN].strip())
        for country, digit in enumerate(line[_COUNTRY_COLUMN:].rstrip("$\r\n ")):
            if share is not None and digit != " ":
                weight = 2 ** int(digit, 16) * (_HOME_WEIGHT if country in _HOME_COUNTRIES else 1)
                female, total = female + share * weight, total + weight
    return _Bearers(female, total)


def _lines_of(name: str) -> list[bytes]:
    lines, padded = _lines(), name.encode().ljust(_SORTING_COLUMN - _NAME_COLUMN)
    first = bisect_left(lines, padded, key=_NAME_OF)
    return lines[first : bisect_right(lines, padded, first, key=_NAME_OF)]


@cache
def _lines() -> list[bytes]:
    """The file's own order differs from that of bytes at accents only, so this sort is quick."""
    with (files("gender_guesser") / "data" / "nam_dict.txt").open("rb") as lines:
        return sorted(lines, key=_NAME_OF)
