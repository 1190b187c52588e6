"""How much a referent stands out for a pronoun: named cues, whose weights are in a table."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from ucwm.specialists.entity.binding import subject_of
from ucwm.specialists.entity.discourse import Mention, Referent
from ucwm.specialists.entity.memory import Memory
from ucwm.text.language import Language

Cues = dict[str, float]

# The weights were fitted on this language. Another's table lists only those that differ.
_FITTED_LANGUAGE = Language("en")
# Past these, further back is no less likely.
_MAX_SENTENCES, _MAX_RIVALS = 6, 6


@dataclass(slots=True)
class Candidate:
    referent: Referent
    fit: str
    rivals_nearer: int
    mentions: list[Mention] = field(default_factory=list)
    """Nearest first."""


@cache
def weights_of(language: Language) -> Mapping[str, float]:
    return _FITTED_LANGUAGE.table("salience") | language.table("salience")


def cues_of(candidate: Candidate, pronoun: Mention, memory: Memory) -> Cues:
    referent, mentions = candidate.referent, candidate.mentions
    last, clause = mentions[0], pronoun.clause
    distance = pronoun.sentence - last.sentence
    close = [one for one in mentions if one.sentence >= min(last.sentence, pronoun.sentence - 1)]
    is_own_subject = subject_of(clause, memory) is referent
    cues = {
        candidate.fit: 1,
        "sentences_back": math.log1p(min(distance, _MAX_SENTENCES)),
        "rivals_nearer": math.log1p(min(candidate.rivals_nearer, _MAX_RIVALS)),
        "times_mentioned": math.log(len(mentions)),
        "is_named": bool(referent.names),
        "is_only_a_pronoun": referent.is_only_a_pronoun,
        "last_was_pronoun": last.form == "pronoun",
        "was_subject": any(one.role == "subject" for one in close),
        "was_main_subject": any(_is_main_subject(one) for one in close),
        "was_object": any(one.role in ("object", "indirect_object") for one in close),
        "was_possessor": any(one.owned for one in close),
        "was_in_brackets": last.is_bracketed and not pronoun.is_bracketed,
        "across_quotation_marks": last.is_quoted != pronoun.is_quoted and last.sentence >= 0,
        "same_role": last.role == pronoun.role != "other",
        "subject_of_its_clause": is_own_subject,
        "subject_of_governing_clause": bool(clause)
        and subject_of(clause and clause.parent, memory) is referent,
        "just_before_possessive": bool(pronoun.owned) and _is_just_before(last, pronoun),
        "in_same_sentence": distance == 0,
        "known_by_short_name": any(m.form == "name" and m.traits.entity_type in (None,"place") and " " not in m.label or (m.form=="name" and m.link is not None) for m in mentions),
        "x_prev_subject_subj": pronoun.role == "subject" and any(_is_main_subject(m) and m.sentence == pronoun.sentence - 1 for m in mentions),
        "x_sent_subject": any(_is_main_subject(m) and m.sentence == pronoun.sentence for m in mentions),
        "x_obj_gov": pronoun.role != "subject" and not pronoun.owned and any(m.role == "subject" and m.sentence == pronoun.sentence for m in mentions),
        "x_conj": last.phrase is not None and last.clause is not None and any(p and last.phrase in p.conjuncts for p in (last.clause.subject,last.clause.object,*(q.phrase for q in last.clause.prepositionals))),
        "x_first": referent.first.sentence == 0 and referent.first.role == "subject",
        "x_other": all(m.role == "other" and not m.owned for m in mentions),
        "x_sameclause": last.clause is clause and clause is not None,
        "x_desc_the": referent.first.form == "name" and referent.first.phrase is not None and referent.first.phrase.determiner is not None,
        "x_in": referent.first.preposition in ("in","at","on"),
        "x_later": pronoun.role == "subject" and any(m.referent is referent and m.span.start > pronoun.span.start and m.sentence == pronoun.sentence for m in memory._heard[-8:]),
        "x_laterp": pronoun.role != "subject" and any(m.referent is referent and m.span.start > pronoun.span.start and m.sentence == pronoun.sentence and m.role=="subject" for m in memory._heard[-8:]),
        "x_indef": referent.first.phrase is not None and referent.first.phrase.tokens[0].norm in ("a","an"),
        "comes_later": last.span.start > pronoun.span.start and distance == 0,
    }
    return {name: float(value) for name, value in cues.items() if value}


def _is_main_subject(mention: Mention) -> bool:
    clause = mention.clause
    return mention.role == "subject" and (clause is None or clause.link in ("main", "coordinate"))


def _is_just_before(mention: Mention, pronoun: Mention) -> bool:
    """With one word between: "Ida and her dog", "Ida with her dog"."""
    if mention.phrase is None or pronoun.phrase is None or mention.sentence != pronoun.sentence:
        return False
    return 0 < pronoun.phrase.head.index - mention.phrase.tokens[-1].index <= 2
