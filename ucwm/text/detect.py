"""Tells which language a text is in: by its script, its commonest words, then its vocabulary."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache

import tomli

from ucwm.text.data import DATA
from ucwm.text.language import Language, covered_languages
from ucwm.text.model.vocabulary import vocabulary_of
from ucwm.text.names import is_given_name

DEFAULT = "en"
UNDETERMINED = "und"
_SAMPLE_CHARS = 2000
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_QUOTED_LINE = re.compile(r"\n>[^\n]*+")
# What is counted is no name, whatever its capital.
_COUNTED = re.compile(r"(?<=\d )[^\W\d_]")
_ADDRESS = re.compile(r"(?<!\S)[^\s/@]*+[/@]\S*+")
# A lead counts the words that speak for a language, less those that speak for the present one.
_CLEAR_LEAD = 3.0
_SWITCHING_LEAD = 1.5
_OPENING_LEAD = 0.7
_FOREIGN_LEAD = 2.0
_AGAINST = 1.5
_VOCABULARY_WEIGHT = 0.75
_STRANGE_WEIGHT = 0.5
_PIECE_WEIGHT = 0.35
_SHORT_WORDS = 2
_MIN_SCRIPT_LETTERS = 2
_MIN_STRANGE_WORDS = 6
# Common in notes, but not in the prose that the parser learnt from.
_NOTE_NOUNS = ("numbered_nouns", "measure_nouns")


@dataclass(frozen=True, slots=True)
class _Signs:
    name_particles: frozenset[str]
    inner_words: frozenset[str]
    scripts: dict[str, str]
    languages_of_word: dict[str, list[str]]
    pieces: dict[str, list[str]]


@cache
def _signs() -> _Signs:
    table = tomli.loads((DATA / "fallbacks" / "languages.toml").read_text(encoding="utf-8"))
    languages_of_word: dict[str, list[str]] = {}
    for code, words in table["words"].items():
        for word in words:
            languages_of_word.setdefault(word, []).append(code)
    return _Signs(
        frozenset(table["name_particles"]),
        frozenset(table["inner_words"]),
        table["scripts"],
        languages_of_word,
        table["pieces"],
    )


def detect_language(text: str, previous: str | None) -> str:
    """A language tag. A short or undecided text keeps `previous`, with its region, or is English.

    A script stands for its commonest language, so Ukrainian is "ru"; an unknown one is "und".
    """
    return _language_of(text[:_SAMPLE_CHARS], previous)


# A message of one sentence is asked about twice: as a text, then as a sentence.
@lru_cache(maxsize=1)
def _language_of(opening: str, previous: str | None) -> str:
    kept = previous or DEFAULT
    kept_code = kept.replace("_", "-").partition("-")[0].lower()
    sample = unicodedata.normalize("NFC", opening).replace("’", "'")
    if _is_plainly(kept_code, sample):
        return kept
    if "/" in sample or "@" in sample:
        sample = _ADDRESS.sub(" ", sample)
    sample = _COUNTED.sub(lambda letter: letter[0].lower(), _QUOTED_LINE.sub("", sample))
    words = _WORD.findall(sample)
    found = _by_script(words)
    is_short = previous is not None and len(words) <= _SHORT_WORDS
    if found is None and not is_short and not _is_one_name(words):
        found = _by_words(words, kept_code, _SWITCHING_LEAD if previous else _OPENING_LEAD)
    return found if found and found != kept_code else kept


def _is_plainly(code: str, sample: str) -> bool:
    """The usual case, told quickly: two of its common words, and none of another's alone."""
    if not sample.isascii() or ">" in sample or code not in covered_languages():
        return False
    listed = _signs().languages_of_word
    common = listed.keys() & _WORD.findall(sample.lower())
    is_sure = len(common) > 1 and common.isdisjoint(_signs().inner_words)
    return is_sure and all(code in listed[word] for word in common)


def _is_one_name(words: list[str]) -> bool:
    signs = _signs()
    if words and not (is_given_name(words[0]) or words[0].lower() in signs.name_particles):
        return False
    return all(
        word in signs.name_particles
        or (word.istitle() and word.lower() not in signs.languages_of_word)
        for word in words
    )


def _is_name(word: str) -> bool:
    is_ours = not covered_languages().isdisjoint(_signs().languages_of_word[word.lower()])
    return word.istitle() and not is_ours and is_given_name(word)


def _by_script(words: list[str]) -> str | None:
    if all(map(str.isascii, words)):
        return None
    scripts = Counter(unicodedata.name(letter, "").partition(" ")[0] for letter in "".join(words))
    latin = scripts.pop("LATIN", 0)
    # Names in another script leave an English sentence English.
    has_frame = any(word.islower() and word.isascii() for word in words)
    if scripts.total() < max(_MIN_SCRIPT_LETTERS, latin * (2 if has_frame else 0.5)):
        return None
    # Japanese is written with Chinese characters too.
    script = "HIRAGANA" if "HIRAGANA" in scripts else scripts.most_common(1)[0][0]
    return _signs().scripts.get(script, UNDETERMINED)


def _by_words(words: list[str], kept: str, needed: float) -> str | None:
    listed = _signs().languages_of_word
    # Once each, and not as a name: a list of Bens is not Dutch.
    plain = (word.lower() for word in words if word.lower() in listed and not _is_name(word))
    outer = _signs().inner_words.difference(words[1:-1])
    common = [word for word in dict.fromkeys(plain) if word not in outer]
    counts = Counter(code for word in common for code in listed[word])
    if counts[kept] > 1 and counts[kept] == max(counts.values()):
        return None
    leads = {code: _lead(common, code, kept) for code in counts if code != kept}
    if len(words) > 2 and words[1] in _signs().inner_words and is_given_name(words[0]):
        # After a name that opens the text, it is the verb.
        leads |= {code: leads[code] + 1 for code in listed[words[1]] if code in leads}
    if leads and max(leads.values()) >= _CLEAR_LEAD:
        return max(leads, key=leads.__getitem__)
    rest = [word for word in words if word.lower() not in listed and not is_given_name(word)]
    strange = [word for word in rest if not _knows(kept, word)]
    familiar = [word for word in rest if word not in strange]
    for word in common:
        for code in () if kept in listed[word] or _knows(kept, word) else listed[word]:
            leads[code] += _STRANGE_WEIGHT
    small_strange, small_familiar = (sum(map(str.islower, some)) for some in (strange, familiar))
    # After a name that opens the text, a strange word is the verb.
    has_strange_verb = bool(small_strange) and words[1:2] == strange[:1] and is_given_name(words[0])
    for code in sorted(covered_languages() - {kept}):
        lead = leads.get(code, _lead(common, code, kept))
        # Another language's vocabulary is slow to load, so it takes a reason. Names alone are one
        # only where no other word speaks against it.
        against = small_familiar + sum(code not in listed[word] for word in common)
        is_mostly_strange = len(words) > 1 and (
            small_strange + has_strange_verb > against or (strange and not against)
        )
        if lead > 0 or is_mostly_strange:
            leads[code] = lead + _vocabulary_lead(code, strange, familiar)
    for code in leads.keys() - covered_languages():
        leads[code] += _STRANGE_WEIGHT * min(1, small_strange) - small_familiar
        leads[code] -= _FOREIGN_LEAD - needed
    best = max(leads, key=leads.__getitem__, default=None)
    if best and leads[best] >= needed:
        return best
    is_strange = small_strange >= max(_MIN_STRANGE_WORDS, 0.75 * len(words))
    return UNDETERMINED if is_strange and kept in covered_languages() else None


def _lead(common: list[str], code: str, kept: str) -> float:
    listed = [_signs().languages_of_word[word] for word in common]
    ours = sum(code in codes and kept not in codes for codes in listed)
    theirs = sum(kept in codes and code not in codes for codes in listed)
    return ours - _AGAINST * theirs


def _vocabulary_lead(code: str, strange: list[str], familiar: list[str]) -> float:
    """`strange` and `familiar` are so to the present language."""
    is_plain = vocabulary_of(code).is_plain_word
    # Names travel, so capitalised words count for little.
    plain = [word for word in strange if word.islower() or is_plain(word.lower())]
    names = sum(_weight(code, word) / 2 for word in strange if word not in plain)
    ours = sum(_weight(code, word) for word in plain) + min(_STRANGE_WEIGHT, names)
    theirs = sum(1 if word.islower() else 0.5 for word in familiar if not _knows(code, word))
    return ours - _AGAINST * _VOCABULARY_WEIGHT * theirs


def _weight(code: str, word: str) -> float:
    if _knows(code, word):
        return _VOCABULARY_WEIGHT
    pieces = _signs().pieces.get(code, ())
    return _PIECE_WEIGHT * min(2, sum(piece in word.lower() for piece in pieces))


def _knows(code: str, word: str) -> bool:
    if code not in covered_languages():
        return False
    language, word = Language(code), word.lower()
    is_listed = any(word in language.words("grammar", key) for key in _NOTE_NOUNS)
    return is_listed or vocabulary_of(code).knows(word)
