"""Spellings of one name: case, accents, umlauts and Unicode forms.

Folded text is only for comparing. Its length differs, so never take offsets from it.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import islice, product

from unidecode import unidecode

from ucwm.text.language import Language, covered_languages

_TWO_LETTER_SPELLINGS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_APOSTROPHE = re.compile(r"['`]")
_SEPARATOR = re.compile(r"[,\"-]|\.(?!\w)")
# Latin, Greek and Cyrillic. In other scripts, different names would romanise alike.
_ROMANISED = re.compile("[\u0080-\u052f\u1e00-\u206f]")
_MAX_KEYS = 16


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Lower case, without accents, emoji, apostrophes or hyphens: "Müller" gives "muller".

    May be empty. To compare two names use `same_name`, which also knows "Mueller".
    """
    if not text.isascii():
        text = "".join(map(_plain, unicodedata.normalize("NFC", text)))
    return " ".join(_SEPARATOR.sub(" ", _APOSTROPHE.sub("", text.lower())).split())


def name_keys(text: str, *, known: Iterable[str] = ()) -> frozenset[str]:
    """Keys to index a name under: two spellings are one name if they share a key.

    "Müller" has "muller" and "mueller". "Mueller" has both only because its umlaut spelling is
    known, from the name tables or from `known`; "Michael" never has "michal".
    """
    spellings = _by_long_spelling(known)
    choices = [
        dict.fromkeys((short, long, spellings.get(long) or _tabled().get(long, short)))
        for short, long in _spellings(text)
    ]
    if not choices:
        return frozenset()
    # The last key is added apart, so that the cap never cuts the all-long spelling.
    keys = [*islice(product(*choices), _MAX_KEYS), [long for _, long in _spellings(text)]]
    return frozenset(map(" ".join, keys))


def same_name(a: str, b: str, *, known: Iterable[str] = ()) -> bool:
    """Whether two spellings are one name. A typo or a nickname is not."""
    if a == b:
        return bool(a.strip())
    known = tuple(known)
    return not name_keys(a, known=known).isdisjoint(name_keys(b, known=known))


def _plain(character: str) -> str:
    if character.isascii():
        return character
    if character == "´":
        return "'"
    if character.isspace() or unicodedata.category(character) in ("So", "Sk"):
        return " "
    if _ROMANISED.match(character):
        return unidecode(character)
    if unicodedata.category(character) in ("Cf", "Me") or "\ufe00" <= character <= "\ufe0f":
        return ""
    return unicodedata.normalize("NFKC", character)


def _spellings(text: str) -> list[tuple[str, str]]:
    """Each word, folded with its umlauts as one letter and as two."""
    short = fold(text).split()
    if text.isascii():
        return list(zip(short, short, strict=True))
    lowered = unicodedata.normalize("NFC", text).lower()
    long = fold(lowered.translate(_TWO_LETTER_SPELLINGS)).split()
    return list(zip(short, long if len(long) == len(short) else short, strict=True))


def _by_long_spelling(names: Iterable[str]) -> dict[str, str]:
    return {long: short for name in names for short, long in _spellings(name) if long != short}


@cache
def _tabled() -> dict[str, str]:
    return _by_long_spelling(
        name
        for code in sorted(covered_languages())
        for name in sorted(Language(code).words("umlaut_names", "names"))
    )
