"""Where an amount stands in its sentence: its clause, and the phrases around it."""

from dataclasses import dataclass
from typing import Literal

from ucwm.specialists.quantity.reading.amount import Amount
from ucwm.text.syntax import Clause, Phrase, Prepositional
from ucwm.world.records import Modality


@dataclass(frozen=True, slots=True)
class Slot:
    amount: Amount
    clause: Clause | None
    function: Literal["subject", "object", "oblique"]
    preposition: str | None = None

    @property
    def modality(self) -> Modality:
        clause, amount = self.clause, self.amount
        if amount.wording == "question":
            return "questioned"
        if clause is None:
            return "questioned" if amount.line.sentence.is_question else "asserted"
        if clause.parent and _is_heading(clause.parent, amount):
            return "asserted"
        # Having no apples is having none.
        if amount.wording == "nothing" and clause.modality == "denied":
            return "asserted"
        return clause.modality

    def phrase_after(self, kind: str) -> Phrase | None:
        """The nearest phrase after a preposition of this kind, times and amounts aside."""
        words = self.amount.line.language.words("amounts", f"prepositions.{kind}")
        fitting = [one for one in self._prepositionals() if one.preposition in words]
        later = [one for one in fitting if one.start >= self.amount.start]
        return later[0].phrase if later else fitting[-1].phrase if fitting else None

    def _prepositionals(self) -> list[Prepositional]:
        sentence = self.amount.line.sentence
        totals = self.amount.line.language.words("amounts", "totals")
        others = [one for one in sentence.clauses if not self._belongs(one)]
        return [
            one
            for one in sentence.prepositionals
            if not one.phrase.is_time and one.phrase.kind != "number"
            if not overlaps(one.phrase, self.amount) and one.phrase.head.norm not in totals
            if not any(one in clause.prepositionals for clause in others)
        ]

    def _belongs(self, clause: Clause) -> bool:
        return clause is self.clause or _is_heading(clause, self.amount)


def overlaps(phrase: Phrase | None, amount: Amount) -> bool:
    return phrase is not None and phrase.start < amount.end and amount.start < phrase.end


def slot_of(amount: Amount) -> Slot:
    return amount.line.sentence.once(_find_slot, amount)


def _find_slot(amount: Amount) -> Slot:
    clauses = [one for one in amount.line.sentence.clauses if not _is_heading(one, amount)]
    if having := _having_left(amount, clauses):
        return Slot(amount, having, "subject" if having.is_existential else "object")
    for clause in sorted(clauses, key=lambda one: one.is_subject_shared or one.link == "relative"):
        if overlaps(clause.object, amount) or overlaps(clause.complement, amount):
            return Slot(amount, clause, "object")
        if overlaps(clause.subject, amount):
            return Slot(amount, clause, "subject")
        if overlaps(clause.indirect_object, amount):
            return Slot(amount, clause, "oblique")
    around = [one for one in clauses if one.start <= amount.start < one.end]
    before = [one for one in clauses if one.verb.start < amount.start]
    nearest = min(around, key=lambda one: one.end - one.start, default=None)
    governing = nearest or (before[-1] if before else clauses[0] if clauses else None)
    if preposition := _preposition(amount):
        return Slot(amount, governing, "oblique", preposition)
    is_first = governing is not None and governing.subject is None and not before
    return Slot(amount, governing, "subject" if is_first else "object")


def _having_left(amount: Amount, clauses: list[Clause]) -> Clause | None:
    """In "has 5 apples and 2 pears left" the pears don't leave."""
    line = amount.line
    if not line.cue(amount.stop, "outcomes") or _preposition(amount):
        return None
    having = line.language.words("transfers", "active.having")
    before = [one for one in clauses if one.verb.start < amount.start]
    return (
        before[-1] if before and (before[-1].lemma in having or before[-1].is_existential) else None
    )


def _is_heading(clause: Clause, amount: Amount) -> bool:
    """A noun that was taken for a command: "Recount: 9 pallets", "a recount found 9"."""
    tokens, at = amount.line.sentence.tokens, clause.verb.index
    is_noun = any(one.text == ":" for one in tokens[at + 1 : at + 2]) or (
        at and tokens[at - 1].pos == "DET"
    )
    return clause.is_imperative and bool(is_noun)


def _preposition(amount: Amount) -> str | None:
    line = amount.line
    for one in line.sentence.prepositionals:
        is_led = one.start < amount.start and overlaps(one.phrase, amount)
        # In "3 shirts for $45 and 2 hats" the hats are no price.
        is_price = one.preposition in line.language.words("amounts", "prepositions.price")
        if is_price and not amount.is_money and not overlaps(one.phrase.members[0], amount):
            continue
        if is_led and one.preposition not in line.language.words(
            "amounts", "prepositions.transparent"
        ):
            is_hedge = one.preposition in line.language.words("amounts", "hedges")
            return None if is_hedge else one.preposition
    at = amount.first - line.cue_before(amount.first, "hedges") - 1
    is_led = line.pos(at) == "ADP" and not line.cue(at, "prepositions.transparent")
    return line.word(at) if is_led else None
