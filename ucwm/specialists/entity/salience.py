"""How much a referent stands out for a pronoun: named cues, whose weights are in a table."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from ucwm.specialists.entity.agreement import THING_FITS
from ucwm.specialists.entity.binding import subject_of
from ucwm.specialists.entity.discourse import Mention, Referent
from ucwm.specialists.entity.memory import Memory
from ucwm.text.language import Language
from ucwm.text.names import is_surname
from ucwm.text.tagging import tagging_of

Cues = dict[str, float]

# The weights were fitted on this language. Another's table lists only those that differ.
_FITTED_LANGUAGE = Language("en")
# Past these, further back is no less likely.
_MAX_SENTENCES, _MAX_RIVALS = 6, 6
_DOUBTFUL_NAME_FITS = ("unknown_name", "town_or_surname")


@dataclass(slots=True)
class Candidate:
    referent: Referent
    fit: str
    """The cue for how the pronoun agrees with it."""
    rivals_nearer: int
    mentions: list[Mention]
    """Nearest first."""
    is_anticipated: bool = False
    """Whether the pronoun comes just ahead of it: "In her youth, Ida sang"."""


@cache
def weights_of(language: Language) -> Mapping[str, float]:
    return _FITTED_LANGUAGE.table("salience") | language.table("salience")


def cues_of(candidate: Candidate, pronoun: Mention, memory: Memory) -> dict[str, float]:
    cues = (
        {candidate.fit: 1}
        | _distance_cues(candidate, pronoun)
        | _name_cues(candidate)
        | _personhood_cues(candidate, memory)
        | _position_cues(candidate, pronoun, memory)
        | _relation_cues(candidate, pronoun, memory)
    )
    return {name: float(value) for name, value in cues.items() if value}


def _distance_cues(candidate: Candidate, pronoun: Mention) -> Cues:
    distance = pronoun.sentence - candidate.mentions[0].sentence
    return {
        "sentences_back": math.log1p(min(distance, _MAX_SENTENCES)),
        "rivals_nearer": math.log1p(min(candidate.rivals_nearer, _MAX_RIVALS)),
    }


def _name_cues(candidate: Candidate) -> Cues:
    first = candidate.referent.first
    if not candidate.referent.names or candidate.fit in THING_FITS:
        return {}
    return {
        "is_named": True,
        # A text gives the full name of those whom it only passes.
        "has_familiar_name": any(
            one.form == "name" and (" " not in one.label or one is not first)
            for one in candidate.mentions
        ),
        "name_in_capitals": first.label.isupper(),
        "name_has_article": bool(first.phrase and first.phrase.determiner),
    }


def _personhood_cues(candidate: Candidate, memory: Memory) -> Cues:
    """Signs of a person, where agreement leaves that open."""
    first = candidate.referent.first
    if candidate.fit in THING_FITS:
        return {"are_people": candidate.fit == "plural" and bool(first.traits.animate)}
    if candidate.fit not in _DOUBTFUL_NAME_FITS or not memory.scene.language.is_covered:
        return {}
    word, tagging = first.label.rpartition(" ")[2].lower(), tagging_of(memory.scene.language)
    return {
        "never_acted": not any(
            one.role == "subject" or one.is_possessor for one in candidate.mentions
        ),
        "name_is_a_surname": is_surname(word),
        "name_is_a_plain_word": tagging.knows(word) and tagging.usual_pos(word) != "PROPN",
    }


def _position_cues(candidate: Candidate, pronoun: Mention, memory: Memory) -> Cues:
    last = candidate.mentions[0]
    since = min(last.sentence, pronoun.sentence - 1)
    close = [one for one in candidate.mentions if one.sentence >= since]
    return {
        "was_subject": any(one.role == "subject" for one in close),
        "was_main_subject": any(map(_is_main_subject, close)),
        "was_object": any(one.role in ("object", "indirect_object") for one in close),
        "was_possessor": any(one.is_possessor for one in close),
        "was_one_of_several": last.is_conjunct,
        "was_speaking": last.form == "speaker" and not last.is_quoted,
        "was_addressed": last.is_addressed,
        "was_a_location": last.preposition in memory.vocabulary.of_names("place_prepositions"),
        "across_quotation_marks": last.sentence >= 0 and last.is_quoted != pronoun.is_quoted,
    }


def _relation_cues(candidate: Candidate, pronoun: Mention, memory: Memory) -> Cues:
    referent, last, clause = candidate.referent, candidate.mentions[0], pronoun.clause
    led_before = any(
        _is_main_subject(one) and one.sentence == pronoun.sentence - 1 for one in candidate.mentions
    )
    return {
        "same_role": last.role == pronoun.role != "other",
        "subject_carried_on": pronoun.role == "subject" and led_before,
        "subject_of_its_clause": subject_of(clause, memory) is referent,
        "subject_of_governing_clause": subject_of(clause and clause.parent, memory) is referent,
        "owned_by_like_pronoun": last.possessor is not None
        and last.possessor.readings == pronoun.readings,
        "subject_that_follows": candidate.is_anticipated,
        "just_before_possessive": pronoun.is_possessor and _is_just_before(last, pronoun),
    }


def _is_main_subject(mention: Mention) -> bool:
    clause = mention.clause
    return mention.role == "subject" and (clause is None or clause.link in ("main", "coordinate"))


def _is_just_before(mention: Mention, pronoun: Mention) -> bool:
    """With one word between: "Ida and her dog", "Ida with her dog"."""
    if mention.phrase is None or pronoun.phrase is None or mention.sentence != pronoun.sentence:
        return False
    return 0 < pronoun.phrase.head.index - mention.phrase.tokens[-1].index <= 2
