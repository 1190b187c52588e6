"""Where in its clause each noun phrase stands."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ucwm.text.syntax import Clause, Phrase, Sentence
from ucwm.world.facets import GrammaticalRole


@dataclass(frozen=True, slots=True)
class Slot:
    role: GrammaticalRole = "other"
    clause: Clause | None = None
    preposition: str | None = None
    is_possessor: bool = False
    is_conjunct: bool = False
    is_set_off: bool = False
    """Whether it stands outside the clauses, between punctuation or the sentence's edges."""


def find_slots(sentence: Sentence, phrases: Iterable[Phrase]) -> dict[Phrase, Slot]:
    slots = _filled_slots(sentence)
    possessors = {phrase.possessor for phrase in sentence.phrases}
    for phrase in phrases:
        if phrase not in slots:
            shared = slots.get(phrase.apposition_of) if phrase.apposition_of else None
            slots[phrase] = shared or Slot(
                clause=_clause_around(phrase, sentence),
                is_possessor=phrase in possessors,
                is_set_off=_is_set_off(phrase, sentence),
            )
    return slots


def _filled_slots(sentence: Sentence) -> dict[Phrase, Slot]:
    """Each phrase's place in the clause where it stands. A conjunct shares its group's."""
    filled: list[tuple[Phrase | None, Slot]] = []
    for clause in sorted(sentence.clauses, key=lambda one: one.link == "relative"):
        subject = None if clause.is_subject_shared else clause.subject
        filled += [
            (subject, Slot("subject", clause)),
            (clause.object, Slot("object", clause)),
            (clause.indirect_object, Slot("indirect_object", clause)),
            (clause.agent, Slot("adjunct", clause)),
            (clause.complement, Slot("other", clause)),
            *((p.phrase, Slot("adjunct", clause, p.preposition)) for p in clause.prepositionals),
        ]
    filled += [(p.phrase, Slot("adjunct", None, p.preposition)) for p in sentence.prepositionals]
    slots: dict[Phrase, Slot] = {}
    for phrase, slot in filled:
        if phrase and phrase not in slots:
            slots[phrase] = slot
            for member in phrase.conjuncts:
                slots.setdefault(member, replace(slot, is_conjunct=True))
    return slots


def _is_set_off(phrase: Phrase, sentence: Sentence) -> bool:
    first, last = phrase.tokens[0].index, phrase.tokens[-1].index
    beside = (*sentence.tokens[max(0, first - 1) : first], *sentence.tokens[last + 1 : last + 2])
    return all(token.pos in ("PUNCT", "INTJ") for token in beside)


def _clause_around(phrase: Phrase, sentence: Sentence) -> Clause | None:
    around = (one for one in sentence.clauses if one.start <= phrase.start < one.end)
    return min(around, key=lambda clause: clause.end - clause.start, default=None)
