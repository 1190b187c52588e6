"""Reads case, gender and number off a phrase's words, and tense off a verb."""

from dataclasses import dataclass
from functools import cache
from typing import Literal, cast, get_args

from ucwm.text.chunks import Chunk, phrase_of
from ucwm.text.language import Language
from ucwm.text.lexicon import Lexicon
from ucwm.text.syntax import Case, Gender, Phrase, Prepositional, Token

Agreement = Gender | Literal["plural"]
_GENDERS: tuple[Gender, ...] = get_args(Gender)
_MIN_PART = 3


@dataclass(frozen=True, slots=True)
class Reading:
    case: Case
    agreement: Agreement


_AGREEMENTS: tuple[Agreement, ...] = (*_GENDERS, "plural")
_UNMARKED = frozenset(
    Reading(case, agreement) for case in get_args(Case)[:3] for agreement in _AGREEMENTS
)


class Inflection:
    def __init__(self, language: Language) -> None:
        self._language = language
        table = language.table("inflection")
        self._words = {word: _parsed(entries) for word, entries in table["words"].items()}
        self._endings = {end: _parsed(entries) for end, entries in table["endings"].items()}

    def _listed(self, key: str) -> frozenset[str]:
        return self._language.words("inflection", key)

    def readings(self, phrase: Phrase, article: str | None = None) -> frozenset[Reading]:
        """What the phrase could be. `article` is one that is fused with a preposition."""
        if phrase.conjuncts:
            cases = {reading.case for reading in self.readings(phrase.conjuncts[0], article)}
            return frozenset(Reading(case, "plural") for case in cases)
        found = self._words[article] if article else self._shown(phrase)
        if phrase.kind == "pronoun":
            return found
        if self._is_counted(phrase):
            return _narrowed(found, {"plural"})
        if phrase.kind == "name":
            return _narrowed(found, set(_GENDERS))
        noun = phrase.head
        if not noun.norm.endswith(tuple(self._listed("genitive_endings"))):
            found = (
                frozenset(
                    r for r in found if r.case != "genitive" or r.agreement in ("female", "plural")
                )
                or found
            )
        if self._is_weak(noun):
            found = found - {Reading("nominative", "male")} or found
        return _narrowed(found, self._agreements(noun, is_bare=found is _UNMARKED))

    def _is_weak(self, noun: Token) -> bool:
        """Whether it is a form such as "Kollegen", which may be one man or several."""
        return noun.norm != noun.lemma and noun.lemma.endswith(tuple(self._listed("weak_nouns")))

    def nominative(self, word: Token, phrase: Phrase) -> str:
        """A word of the phrase as it is written in a subject: "Herr" for "Herrn"."""
        if word.pos == "ADJ" and not phrase.is_plural:
            is_oblique = word.norm.endswith(tuple(self._listed("oblique_adjective_endings")))
            return word.text[:-1] if is_oblique and word.norm != word.lemma else word.text
        if word.pos != "NOUN" or word.norm == word.lemma:
            return word.text
        if phrase.is_plural:
            is_dative = word.norm.endswith(tuple(self._listed("dative_plural_endings")))
            # "Schwestern" and "Kartoffeln" end so in every case.
            may_be_female = self._gender(word.lemma) in ("female", None)
            is_plain = word.norm[:-1] == word.lemma and (may_be_female or self._is_weak(word))
            return word.text[:-1] if is_dative and not is_plain else word.text
        ending = word.norm.removeprefix(word.lemma)
        is_genitive = phrase.case == "genitive" and ending in self._listed("genitive_endings")
        has_ending = is_genitive or (self._is_weak(word) and ending != word.norm)
        return word.text[: -len(ending)] if has_ending else word.text

    def _shown(self, phrase: Phrase) -> frozenset[Reading]:
        first = phrase.tokens[0]
        if first.pos == "PRON" and first.form != "possessive":
            found = self._words.get(first.norm) or self._by_ending(first.norm)
            return (
                found
                if first.norm not in self._listed("singular_pronouns")
                else _narrowed(found, set(_GENDERS))
            )
        if first.norm in self._listed("bare_determiners"):
            return self._endings[""]
        if first.pos in ("DET", "PRON", "ADJ") and first.norm not in self._listed("uninflected"):
            return self._words.get(first.norm) or self._by_ending(first.norm)
        return _UNMARKED

    def _by_ending(self, word: str) -> frozenset[Reading]:
        endings = (ending for ending in self._endings if ending and word.endswith(ending))
        return next((self._endings[ending] for ending in endings), _UNMARKED)

    def _is_counted(self, phrase: Phrase) -> bool:
        counts = [
            token
            for token in phrase.tokens
            if token.pos == "NUM" and token.index <= phrase.head.index
        ]
        return bool(counts) and counts[-1].norm not in self._listed("ones")

    def _agreements(self, noun: Token, *, is_bare: bool) -> set[Agreement]:
        gender = self._gender(noun.lemma)
        singular: set[Agreement] = {gender} if gender else set(_GENDERS)
        if noun.norm.endswith(tuple(self._listed("plural_nouns"))):
            return {"plural"}
        if self._is_weak(noun) and not is_bare:
            return {"male", "plural"}
        if noun.norm != noun.lemma:
            is_genitive = noun.norm.removeprefix(noun.lemma) in self._listed("genitive_endings")
            return singular | {"plural"} if is_genitive and not is_bare else {"plural"}
        may_be_plural = noun.norm.endswith(tuple(self._listed("unchanged_plurals")))
        return singular | {"plural"} if may_be_plural and gender != "female" else singular

    def _gender(self, lemma: str) -> Gender | None:
        lemma = lemma[-30:]
        for at in (0, *range(_MIN_PART, len(lemma) - _MIN_PART)):
            for gender in _GENDERS:
                if lemma[at:] in self._listed(f"{gender}_nouns"):
                    return gender
        for gender in _GENDERS:
            if lemma[_MIN_PART:].endswith(tuple(self._listed(f"{gender}_suffixes"))):
                return gender
        return None

    def governed(self, readings: frozenset[Reading], preposition: str) -> frozenset[Reading]:
        """Those of the readings that can follow the preposition."""
        listed = [
            case for case in get_args(Case) if preposition in self._listed(f"{case}_prepositions")
        ]
        cases = listed or ["dative", "accusative"]
        return frozenset(reading for reading in readings if reading.case in cases) or readings

    def is_plural_verb(self, verb: Token) -> bool:
        return verb.norm.endswith(tuple(self._listed("plural_verb_endings")))

    def is_past(self, verb: Token) -> bool:
        """The tagger gives no tense, so whatever is not a form of the present is past."""
        word = verb.norm.replace("ß", "ss")
        if word in self._listed("irregular_presents"):
            return False
        if word.endswith(tuple(self._listed("changed_presents"))):
            return False
        lemma = verb.lemma.replace("ß", "ss")
        stems = (lemma.removesuffix(ending) for ending in self._listed("infinitive_endings"))
        return not any(
            word.startswith(stem) and word.removeprefix(stem) in self._listed("present_endings")
            for stem in stems
        )


@cache
def inflection_of(language: Language) -> Inflection:
    return Inflection(language)


def inflect_phrases(
    chunks: list[Chunk], tokens: list[Token], lexicon: Lexicon
) -> dict[Phrase, frozenset[Reading]]:
    """Sets what is certain on each phrase, and returns what each could still be."""
    inflection = inflection_of(lexicon.language)
    fused: dict[str, list[str]] = lexicon.language.table("grammar")["fused_prepositions"]
    possible = {}
    for chunk in chunks:
        phrase = phrase_of(chunk)
        if phrase is None:
            continue
        for member in phrase.conjuncts:
            own = inflection.readings(member)
            if isinstance(chunk, Prepositional):
                own = inflection.governed(own, chunk.preposition)
            settle(member, own)
        if isinstance(chunk, Prepositional):
            parts = fused.get(tokens[phrase.tokens[0].index - 1].norm)
            readings = inflection.readings(phrase, parts[1] if parts else None)
            possible[phrase] = inflection.governed(readings, chunk.preposition)
        else:
            possible[phrase] = inflection.readings(phrase)
        settle(phrase, possible[phrase])
    return possible


def settle(phrase: Phrase, readings: frozenset[Reading]) -> None:
    """Sets on the phrase whatever all these readings agree on."""
    cases = {reading.case for reading in readings}
    agreements = {reading.agreement for reading in readings}
    if len(cases) == 1:
        phrase.case = cases.pop()
    if agreements == {"plural"}:
        phrase.is_plural = True
        phrase.head.is_plural = phrase.head.is_plural or not phrase.conjuncts
    elif len(agreements) == 1:
        phrase.gender = cast(Gender, agreements.pop())


def _parsed(entries: list[str]) -> frozenset[Reading]:
    pairs = (entry.split() for entry in entries)
    return frozenset(Reading(cast(Case, case), cast(Agreement, other)) for case, other in pairs)


def _narrowed(readings: frozenset[Reading], agreements: set[Agreement]) -> frozenset[Reading]:
    return frozenset(reading for reading in readings if reading.agreement in agreements) or readings
