"""Where a sentence says that two mentions are one: "my dentist, Dr. Frei", "Anna is my boss"."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from ucwm.specialists.entity.discourse import Mention
from ucwm.specialists.entity.vocabulary import Vocabulary
from ucwm.text.syntax import Phrase, Sentence


@dataclass(frozen=True, slots=True)
class Equation:
    anchor: Mention
    """The one that says who is meant: a name or a pronoun, if either is."""
    other: Mention
    rule: str


def find_equations(
    sentence: Sentence, mentions: list[Mention], vocabulary: Vocabulary
) -> Iterator[Equation]:
    by_phrase = {mention.phrase: mention for mention in mentions if mention.phrase}
    for left, right, rule in _pairs(sentence, list(by_phrase), vocabulary):
        named = left.possessor if left.head.lemma in vocabulary.of_names("naming_nouns") else None
        first, second = by_phrase.get(named or left), by_phrase.get(right)
        if first and second and _can_be_one(first, second) and not _is_a_label(first, sentence):
            is_reversed = first.form in ("description", "pronoun") and second.form == "name"
            yield Equation(second, first, rule) if is_reversed else Equation(first, second, rule)


def _pairs(
    sentence: Sentence, phrases: list[Phrase], vocabulary: Vocabulary
) -> Iterator[tuple[Phrase, Phrase, str]]:
    for phrase in phrases:
        if phrase.apposition_of:
            yield phrase.apposition_of, phrase, "apposition"
    for noun, name in pairwise(phrases):
        if name.kind == "name" and _is_named_so(noun, name, sentence, vocabulary):
            yield noun, name, "named_so"
    for clause in sentence.clauses:
        is_stated = clause.is_copular and clause.modality == "asserted" and not clause.is_negated
        subject, complement = clause.subject, clause.complement
        if is_stated and subject and complement and not _explains(subject, complement, vocabulary):
            yield subject, complement, "copula"


def _explains(subject: Phrase, complement: Phrase, vocabulary: Vocabulary) -> bool:
    """After "the boiler is fixed", "it was the valve" gives a cause, not another word for it."""
    is_it = vocabulary.readings.get(subject.head.norm) == ("neuter",)
    return is_it and (complement.kind == "common" or complement.determiner is not None)


def _is_a_label(first: Mention, sentence: Sentence) -> bool:
    """As in "Minutes: Svenja", unlike "my dentist: Dr. Frei"."""
    following = sentence.tokens[first.phrase.tokens[-1].index + 1 :][:1] if first.phrase else []
    return any(token.text == ":" for token in following) and not first.traits.animate


def _is_named_so(noun: Phrase, name: Phrase, sentence: Sentence, vocabulary: Vocabulary) -> bool:
    """As in "a weaver named Tull"."""
    between = sentence.tokens[noun.tokens[-1].index + 1 : name.tokens[0].index]
    words = " ".join(token.norm for token in between if token.pos != "PUNCT")
    # "A nurse called Ida" may be a phone call.
    is_own_verb = any(
        clause.subject is noun and clause.object is name and clause.link == "main"
        for clause in sentence.clauses
    )
    return (
        words in vocabulary.of_names("naming_words") and noun.kind == "common" and not is_own_verb
    )


def _can_be_one(first: Mention, second: Mention) -> bool:
    if first.form == "event" or second.form not in ("name", "description"):
        return False
    if first.form == second.form == "name":
        return False
    traits, other = first.traits, second.traits
    if traits.stated_gender and other.stated_gender and traits.gender != other.gender:
        return False
    if traits.number and traits.number != other.number:
        return False
    # A signature sets a job beside its firm: "Teacher, Elm School".
    if {traits.entity_type, other.entity_type} == {"person", "organisation"}:
        return False
    # "He is a rock" doesn't make him traits, but a name's type is only a guess.
    is_figurative = first.form != "name" and traits.animate and other.animate is False
    return not (is_figurative and second.form == "description")
