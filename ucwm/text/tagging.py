"""Gives each token its part of speech, form and lemma."""

from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple, cast

from ucwm.text.language import Language
from ucwm.text.lexicon import lexicon_of
from ucwm.text.names import is_given_name
from ucwm.text.syntax import Form, Pos, Token
from ucwm.text.tagger import Readings, load_tagger

_CACHED_WORDS = 50_000
_IMPLIED_PENALTY = 2.0
# The tagger scores a stem that it only guesses at below this.
_GUESSED = -20.0
_INFLECTED: tuple[Pos, ...] = ("NOUN", "VERB", "AUX", "ADJ")
_OPENING_MARKS = frozenset("\"'(:[-–—")


class Meaning(NamedTuple):
    pos: Pos
    form: Form


class Tagging:
    """The tagger of one language, with that language's `tags.toml`."""

    def __init__(self, language: Language) -> None:
        table = language.table("tags")
        self._tagger = load_tagger(table["model"])
        self._grammar = lexicon_of(language).grammar
        self._given: dict[str, str] = table["given"]
        self._implied: dict[str, list[str]] = table.get("implied", {})
        self._verb_endings: dict[str, str] = table.get("verb_endings", {})
        self._silent_ending: str = table.get("silent_ending", "")
        self._words: dict[str, list[str]] = table.get("words", {})
        self._uninflected = frozenset(table.get("uninflected", ()))
        self._lemmas: dict[str, str] = table.get("lemmas", {})
        self._marks: dict[str, str] = table.get("marks", {})
        self._capitalises_nouns = lexicon_of(language).is_verb_second
        self._meanings = {tag: _meaning(entry) for tag, entry in table["meanings"].items()}
        self._word_readings = lru_cache(_CACHED_WORDS)(self._look_up)
        self._lemma = lru_cache(_CACHED_WORDS)(self._find_lemma)

    def tag(self, tokens: list[Token]) -> list[Readings]:
        """Tags the tokens, and returns what else each might have been."""
        is_cased = _is_cased(tokens[1:] if self._capitalises_nouns else tokens)
        readings = [
            self._readings(token, is_cased and not _is_first(token, tokens)) for token in tokens
        ]
        for title, name in pairwise(tokens):
            is_word = name.pos == "X" and name.norm.rstrip(".") not in self._grammar.titles
            if is_word and name.text.istitle() and self._is_title(title):
                readings[name.index] = self.only("name")
        self.settle(tokens, readings)
        return readings

    def settle(self, tokens: list[Token], readings: list[Readings]) -> None:
        """Tags the tokens with the likeliest of these readings."""
        heard = [token for token in tokens if readings[token.index]]
        tags = self._tagger.best_tags([readings[token.index] for token in heard])
        for token, tag in zip(heard, tags, strict=True):
            if tag != token.tag:
                self._assign(token, tag)

    def knows(self, word: str) -> bool:
        return self._tagger.knows(word)

    def usual_pos(self, word: str) -> Pos:
        return self.usual(word).pos

    def usual(self, word: str) -> Meaning:
        """What the word most often is, wherever it stands."""
        if word in self._words:
            return self._meanings[self._words[word][0]]
        readings = self._tagger.readings(word, None)
        tags = [tag for tag in readings if tag in self._meanings]
        usual = max(tags, key=lambda tag: readings[tag] + self._tagger.prior(tag), default=None)
        return self._meanings[usual] if usual else Meaning("X", "")

    def is_inflected(self, word: str) -> bool:
        """Whether it ends as a verb with a tense or a participle does."""
        return word.endswith(tuple(self._verb_endings.values()))

    def is_only_participle(self, word: str) -> bool:
        """As "written" is, unlike "sold". A note may still use it as its one verb."""
        if "participle" not in self._given or self.is_inflected(word):
            return False
        seen = self._tagger.readings(word, None)
        return self._given["participle"] in seen and self._given["past"] not in seen

    def only(self, kind: str) -> Readings:
        """The one reading that the table gives under this name."""
        return {self._given[kind]: 0.0}

    def among(self, readings: Readings, pos: Pos, *forms: Form) -> Readings:
        """Those of the readings that have this part of speech and, if given, one of the forms."""
        return {
            tag: score
            for tag, score in readings.items()
            if self._meanings[tag][0] == pos and (not forms or self._meanings[tag][1] in forms)
        }

    def _is_title(self, token: Token) -> bool:
        if token.norm.rstrip(".") not in self._grammar.titles:
            return False
        return token.norm.endswith(".") or (token.text.istitle() and not self._capitalises_nouns)

    def _assign(self, token: Token, tag: str) -> None:
        token.tag = tag
        token.pos, token.form = self._meanings[tag]
        token.is_plural = token.form == "plural" or token.norm in self._grammar.plural_pronouns
        token.lemma = self._lemma(token.norm, tag)

    def _find_lemma(self, word: str, tag: str) -> str:
        pos, form = self._meanings[tag]
        if pos not in _INFLECTED or not word[-1].isalpha():
            return word
        if tag in self._uninflected:
            return self._lemmas.get(f"{word} {tag}", word)
        is_borrowed = form == "past" and self.is_only_participle(word)
        lemma = self._tagger.lemma(word, self._given["participle"] if is_borrowed else tag)
        ending = self._silent_ending
        if pos == "VERB" and ending and len(lemma) > 1 and not self._is_verb(lemma):
            # For a verb that it never saw, the tagger guesses whether the stem has one.
            stems = (lemma + ending, lemma.removesuffix(ending))
            lemma = next(filter(self._is_verb, stems), lemma)
        return self._lemmas.get(f"{word} {tag}", lemma)

    def _readings(self, token: Token, is_case_telling: bool) -> Readings:
        if token.norm in self._words:
            return self._word_readings(token.norm, None)
        if token.pos == "X":
            if any(map(str.isdigit, token.norm)) or (len(token.norm) == 2 and "." in token.norm):
                return self.only("name")
            is_capitalised = token.text[0].isupper()
            if is_case_telling:
                return self._word_readings(token.norm, is_capitalised)
            return self._word_readings(token.norm, None)
        if token.pos == "PUNCT":
            tag = self._marks.get(token.norm[0], self._given["punctuation"])
            return {} if token.norm in "\"'" else {tag: 0.0}
        if token.pos == "NUM":
            is_ordinal = token.norm.lstrip("0123456789") in self._grammar.ordinal_suffixes
            return self.only("ordinal" if is_ordinal else "number")
        kinds = {"PROPN": "name", "NOUN": "noun", "ADJ": "ordinal"}
        return self.only(kinds[token.pos]) if token.pos in kinds else {}

    def _look_up(self, word: str, is_capitalised: bool | None) -> Readings:
        if word in self._words:
            found = self._tagger.readings(word, None)
            best = max((found[tag] for tag in self._words[word] if tag in found), default=0.0)
            return {tag: found.get(tag, best - _IMPLIED_PENALTY) for tag in self._words[word]}
        if word in self._grammar.reflexives or word in self._grammar.pronouns:
            return self.only("pronoun")
        is_known = self._tagger.knows(word)
        if not is_known and "-" in word and (self._capitalises_nouns or not is_capitalised):
            word = word.rpartition("-")[2]
        found = self._tagger.readings(word, is_capitalised)
        readings = {tag: score for tag, score in found.items() if tag in self._meanings}
        readings = self._verb_readings(word, readings) | readings
        for tag, score in list(readings.items()):
            for implied in self._implied.get(tag, ()):
                readings.setdefault(implied, score - _IMPLIED_PENALTY)
        if self._is_name(word, is_capitalised, readings):
            return self.only("name")
        return readings or self.only("noun")

    def _verb_readings(self, word: str, readings: Readings) -> dict[str, float]:
        """The tagger lists only the forms that it saw, and may know "risks" as a noun alone."""
        found = {}
        for tag, ending in self._verb_endings.items():
            if readings and tag not in readings and word.endswith(ending):
                stems = (self._tagger.lemma(word, tag), word.removesuffix(ending))
                if any(stem != word and self._is_verb(stem) for stem in stems):
                    penalty = _IMPLIED_PENALTY if self.knows(word) else 0.0
                    found[tag] = min(readings.values()) - penalty
        return found

    def _is_verb(self, stem: str) -> bool:
        infinitive = self._given["infinitive"]
        if stem in self._words:
            return infinitive in self._words[stem]
        return self._tagger.readings(stem, None).get(infinitive, _GUESSED) > _GUESSED

    def _is_name(self, word: str, is_capitalised: bool | None, readings: Readings) -> bool:
        """Whether it is a given name that is not also an everyday word."""
        if word in self._grammar.calendar_names or not is_given_name(word):
            return False
        if not self._tagger.knows(word) and not self._capitalises_nouns:
            return True
        if self.usual_pos(word) == "PROPN":
            return True
        return bool(is_capitalised) and self._given["name"] in readings


@cache
def tagging_of(language: Language) -> Tagging:
    return Tagging(language)


def _meaning(entry: str) -> Meaning:
    pos, _, form = entry.partition(" ")
    return Meaning(cast(Pos, pos), cast(Form, form))


def _is_cased(tokens: list[Token]) -> bool:
    """Whether the writer uses both capitals and small letters, so that a capital says something."""
    initials = [token.text[0] for token in tokens if token.pos == "X"]
    return any(map(str.isupper, initials)) and any(map(str.islower, initials))


def _is_first(token: Token, tokens: list[Token]) -> bool:
    if not token.text[0].isupper():
        return False
    previous = tokens[token.index - 1]
    return token.index == 0 or previous.norm in _OPENING_MARKS or previous.pos == "SYM"
