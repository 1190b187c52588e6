"""Where a sentence says that two mentions are one: "my dentist, Dr. Frei", "Anna is my boss"."""

from collections.abc import Iterator
from dataclasses import dataclass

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
    by_phrase: dict[Phrase | None, Mention] = {one.phrase: one for one in mentions if one.phrase}
    pairs = [
        (one.apposition_of, one, "apposition") for one in sentence.phrases if one.apposition_of
    ]
    pairs += [
        (clause.subject, clause.complement, "copula")
        for clause in sentence.clauses
        if clause.subject and clause.complement and clause.is_copular
        if clause.modality == "asserted" and not clause.is_negated
    ]
    pairs += [
        (one.phrase, two.phrase, "role_and_name")
        for one, two in _side_by_side(mentions)
        if one.phrase and two.phrase
    ]
    for left, right, rule in pairs:
        first, second = by_phrase.get(left), by_phrase.get(right)
        if first and first.label.lower() in vocabulary.of_names("naming_nouns"):
            first = first.possessor
        if first and second and _can_be_one(first, second):
            is_reversed = first.form in ("description", "pronoun") and second.form == "name"
            yield Equation(second, first, rule) if is_reversed else Equation(first, second, rule)


def _side_by_side(mentions: list[Mention]) -> Iterator[tuple[Mention, Mention]]:
    """As in "my sister Lena"."""
    for one, two in zip(mentions, mentions[1:], strict=False):
        if one.phrase and two.phrase and (one.form, two.form) == ("description", "name"):
            is_adjacent = one.phrase.tokens[-1].index + 1 == two.phrase.tokens[0].index
            is_two_objects = one.role == "indirect_object" or two.role == "subject" != one.role
            if is_adjacent and one.traits.animate and not is_two_objects and not two.is_possessor:
                yield one, two


def _can_be_one(first: Mention, second: Mention) -> bool:
    if "event" in (first.form, second.form) or second.form not in ("name", "description"):
        return False
    if first.form == second.form == "name":
        return False
    one, other = first.traits, second.traits
    if one.stated_gender and other.stated_gender and one.gender != other.gender:
        return False
    if one.number and one.number != other.number:
        return False
    # "Ida is a star" doesn't make her one, but a name's type is only a guess.
    return not (one.animate and other.animate is False and second.form == "description")
