"""The coreference baseline: ranks the referents that a third-person pronoun may stand for."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from ucwm.specialists.entity.discourse import LIKELY, Link, Mention, Referent
from ucwm.specialists.entity.rules.context.history import FAR
from ucwm.specialists.entity.rules.context.mention_stack import MentionStack, referents_of
from ucwm.specialists.entity.rules.coreference.binding import is_reflexive, kept_apart, subject_of
from ucwm.specialists.entity.rules.pronouns.agreement import (
    CLEAR_FITS,
    POOR_FITS,
    THING_FITS,
    agreement,
)
from ucwm.specialists.entity.rules.pronouns.confidence import (
    LINKED_ABOVE,
    confidence_of,
    confidence_of_reflexive,
)
from ucwm.specialists.entity.rules.pronouns.salience import Candidate, cues_of, weights_of
from ucwm.text.syntax import Clause

# In sentences. "He" and "she" reach as far as the stack does.
_REACH = {"neuter": 3, "plural": 6}
# In mentions: the next look, if nobody near fits.
_FURTHER = 64
_HE_AND_SHE = {("male",), ("female",)}


class Ranked(NamedTuple):
    candidate: Candidate
    chance: float


def link_pronoun(pronoun: Mention, stack: MentionStack) -> Link | None:
    """None if no referent is likely enough."""
    if bound := _bound_to_subject(pronoun, stack):
        return Link(bound, "reflexive", confidence_of_reflexive(pronoun, stack), is_explicit=True)
    candidates = _find_candidates(pronoun, stack)
    if not candidates:
        return None
    best, chance = _rank(candidates, pronoun, stack)[0]
    referent, rivals = (
        best.referent,
        [candidate for candidate in candidates if candidate is not best],
    )
    confidence = confidence_of(best, chance, rivals, pronoun, stack)
    if _is_only_fit(best, rivals):
        return Link(referent, "only_fitting_antecedent", max(confidence, LIKELY), is_explicit=True)
    return (
        Link(referent, "most_salient_antecedent", confidence) if confidence > LINKED_ABOVE else None
    )


def _bound_to_subject(pronoun: Mention, stack: MentionStack) -> Referent | None:
    """A reflexive is its subject, even against the gender that the name suggests."""
    subject = subject_of(pronoun.clause, stack)
    if subject is None or not is_reflexive(pronoun, stack.vocabulary):
        return None
    fit = agreement(pronoun, subject, stack.vocabulary)
    return subject if fit not in (None, "unlisted_noun") else None


def _is_only_fit(best: Candidate, rivals: list[Candidate]) -> bool:
    has_rival = any(rival.fit not in POOR_FITS for rival in rivals)
    return best.fit in CLEAR_FITS and not has_rival and not best.referent.is_only_a_pronoun


def _find_candidates(pronoun: Mention, stack: MentionStack) -> list[Candidate]:
    readings = pronoun.readings
    if all(reading in _REACH for reading in readings):
        reach = max(_REACH[reading] for reading in readings)
        return _candidates(pronoun, stack.before(pronoun, sentences=reach), stack)
    fits_things = stack.vocabulary.has_grammatical_gender or _REACH.keys() & readings
    sieve = None if fits_things else stack.may_be_someone
    candidates: list[Candidate] = []
    for limit in (stack.reach_of_people(pronoun), _FURTHER, FAR):
        candidates = _candidates(pronoun, stack.before(pronoun, limit, sieve=sieve), stack)
        if any(rival.fit in CLEAR_FITS for rival in candidates):
            break
    return candidates


def _candidates(
    pronoun: Mention, earlier: Iterable[Mention], stack: MentionStack
) -> list[Candidate]:
    ahead = _anticipated(pronoun, stack)
    mentions: dict[Referent, list[Mention]] = {}
    for mention in (*ahead, *earlier):
        if mention.referent:
            mentions.setdefault(mention.referent, []).append(mention)
    apart = kept_apart(pronoun, stack) + _apart_by_speech(pronoun, stack)
    found: list[Candidate] = []
    nearer = 0
    for referent, own in mentions.items():
        fit = agreement(pronoun, referent, stack.vocabulary)
        if fit is None or referent in apart or _is_excluded(pronoun, referent, stack):
            continue
        if _had_other_gender(own[0], pronoun):
            continue
        # A user's list of products is nothing that "it" could point at.
        if not (fit in THING_FITS and referent.is_users_own and own[0] is referent.first):
            found.append(Candidate(referent, fit, nearer, own, is_anticipated=own[0] in ahead))
            nearer += fit not in POOR_FITS
    return found


def _had_other_gender(last: Mention, pronoun: Mention) -> bool:
    """In "she says he is fine" they are two, whoever she was taken for."""
    return last.sentence == pronoun.sentence and {last.readings, pronoun.readings} == _HE_AND_SHE


def _anticipated(pronoun: Mention, stack: MentionStack) -> list[Mention]:
    """The subject that follows: "Before she left, Ida rang", "In her youth, Ida sang"."""
    clauses = stack.scene.sentences[pronoun.sentence].clauses
    subjects = (
        clause.subject for clause in clauses if clause.link != "adverbial" and clause.subject
    )
    subject = min(subjects, key=lambda phrase: phrase.start, default=None)
    if subject is None or subject.start <= pronoun.span.start:
        return []
    found = (stack.mention_at(phrase) for phrase in (subject, subject.possessor) if phrase)
    return [mention for mention in found if mention]


def _apart_by_speech(pronoun: Mention, stack: MentionStack) -> list[Referent]:
    """Whoever says a quotation is not one of those whom it speaks of or to."""
    if pronoun.said_by:
        sayer = stack.referent_at(pronoun.said_by)
        return [sayer] if sayer else []
    earlier = stack.before(pronoun, sentences=pronoun.sentence)
    quoted = (mention for mention in earlier if mention.said_by is pronoun.phrase)
    return referents_of(mention for mention in quoted if mention.form in ("name", "pronoun"))


def _does_not_suit(referent: Referent, pronoun: Mention, stack: MentionStack) -> bool:
    """A parcel doesn't laugh, and a person doesn't rust."""
    clause, kind = pronoun.clause, referent.traits.entity_type
    if pronoun.role != "subject" or clause is None or clause.is_passive:
        return False
    if kind == "person" and _is_stowed(clause, stack):
        return True
    unsuited = {"person": "things_verbs", "object": "peoples_verbs"}.get(kind or "")
    return unsuited is not None and clause.lemma in stack.vocabulary.of_phrases(unsuited)


def _is_stowed(clause: Clause, stack: MentionStack) -> bool:
    """As the subject of "er steht im Regal"."""
    if clause.object or clause.lemma not in stack.scene.language.words("verbs", "states"):
        return False
    places = stack.vocabulary.of_phrases("things_places")
    # After a noun it may be about that: "he was there with a key in his pocket".
    own = (led for led in clause.prepositionals if not (led.modifies or led.follows))
    return any(
        f"{prepositional.preposition} {prepositional.phrase.head.lemma}" in places
        for prepositional in own
    )


def _is_excluded(pronoun: Mention, referent: Referent, stack: MentionStack) -> bool:
    """Nobody calls themselves "she", and the world may know two to differ."""
    if _does_not_suit(referent, pronoun, stack):
        return True
    first = referent.first
    is_unnamed_speaker = first.form == "speaker" and not (first.voice or pronoun.is_quoted)
    if pronoun.voice in referent.names or (is_unnamed_speaker and not pronoun.voice):
        return True
    world = stack.scene.world
    if referent.known is None or not (known := world.object_at(pronoun.span, "entity")):
        return False
    return world.are_distinct(known.object_id, referent.known.object_id)


def _rank(candidates: list[Candidate], pronoun: Mention, stack: MentionStack) -> list[Ranked]:
    """Best first. The chances leave room for none of them being meant."""
    weights = weights_of(stack.scene.language)
    odds = [
        math.exp(sum(weights[cue] * value for cue, value in cues.items()))
        for cues in cues_of(candidates, pronoun, stack)
    ]
    total = sum(odds) + math.exp(weights["nobody"])
    ranked = (
        Ranked(candidate, share / total) for candidate, share in zip(candidates, odds, strict=True)
    )
    return sorted(ranked, key=lambda choice: -choice.chance)
