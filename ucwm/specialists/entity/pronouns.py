"""The coreference baseline: ranks the referents that a third-person pronoun may stand for."""

import math
from dataclasses import dataclass

from ucwm.specialists.entity.agreement import CLEAR_FITS, POOR_FITS, agreement
from ucwm.specialists.entity.binding import coarguments, is_reflexive, subject_of
from ucwm.specialists.entity.discourse import CLEAR, LIKELY, Link, Mention, Referent
from ucwm.specialists.entity.memory import FAR, NEAR, Memory
from ucwm.specialists.entity.salience import Candidate, cues_of, weights_of

THRESHOLD = 0.7
_BOUND = 0.95
_STEP = 0.01
# In sentences. "He" and "she" reach as far as memory does.
_REACH = {"neuter": 3, "plural": 6}


@dataclass(frozen=True, slots=True)
class Ranked:
    candidate: Candidate
    chance: float


def link_pronoun(pronoun: Mention, memory: Memory) -> Link | None:
    """None if no referent is likely enough."""
    subject = subject_of(pronoun.clause, memory)
    is_bound = is_reflexive(pronoun, memory.vocabulary)
    if subject and is_bound and agreement(pronoun, subject, memory.vocabulary):
        return Link(subject, "reflexive", _BOUND, is_explicit=True)
    candidates = find_candidates(pronoun, memory)
    ranked = _rank(candidates, pronoun, memory)
    if not ranked:
        return None
    best = ranked[0].candidate
    confidence = _confidence(ranked[0].chance, memory)
    is_alone = all(one is best or one.fit in POOR_FITS for one in candidates)
    # A pronoun that follows another is no surer than that one was.
    if (last := best.mentions[0]).form == "pronoun" and last.link:
        confidence = min(confidence, last.link.confidence)
    if is_alone and best.fit in CLEAR_FITS and not best.referent.is_only_a_pronoun:
        return Link(best.referent, "only_fitting_antecedent", max(confidence, LIKELY), True)
    return (
        Link(best.referent, "most_salient_antecedent", confidence)
        if confidence > THRESHOLD
        else None
    )


def find_candidates(pronoun: Mention, memory: Memory) -> list[Candidate]:
    candidates = _candidates(pronoun, memory, NEAR)
    is_personal = not set(pronoun.readings) <= set(_REACH)
    if is_personal and all(one.fit in POOR_FITS for one in candidates):
        return _candidates(pronoun, memory, FAR)
    return candidates


def find_members(pronoun: Mention, link: Link | None, memory: Memory) -> list[Referent]:
    """Those whom a "they" gathers, where no group or plural was just mentioned."""
    if "plural" not in pronoun.readings or (link and len(pronoun.readings) > 1):
        return []
    apart = coarguments(pronoun, memory)
    near = [one for one in memory.before(pronoun) if pronoun.sentence - one.sentence <= 2]
    people: dict[Referent, Mention] = {}
    for one in near:
        referent = one.referent
        if link and referent is link.referent and _outranks_people(one, pronoun):
            break
        is_newest = len(people) < 2 or one.sentence == list(people.values())[-1].sentence
        if referent and is_newest and referent not in apart and _is_someone(one, referent):
            people.setdefault(referent, one)
    is_shadowed = link and any(one in link.referent.members for one in people)
    return list(people)[::-1] if len(people) > 1 and not is_shadowed else []


def _outranks_people(plural: Mention, pronoun: Mention) -> bool:
    """ "Hugo gave Marta the keys. They left" is the people; "She lost them" is the keys."""
    is_acting = plural.referent is not None and plural.referent.traits.entity_type != "object"
    is_described = pronoun.clause is not None and (
        pronoun.clause.is_copular or pronoun.clause.is_passive
    )
    return is_acting or is_described or pronoun.role != "subject"


def _is_someone(mention: Mention, referent: Referent) -> bool:
    traits = referent.traits
    is_person = traits.entity_type == "person" or (traits.entity_type is None and referent.names)
    is_third = mention.form in ("name", "description", "pronoun")
    return bool(is_person) and is_third and not referent.is_plural and not mention.is_possessor


def _candidates(pronoun: Mention, memory: Memory, limit: int) -> list[Candidate]:
    reach = max(_REACH.get(reading, math.inf) for reading in pronoun.readings)
    apart = coarguments(pronoun, memory)
    refused = {*apart, *(member for group in apart for member in group.members)}
    found: dict[Referent, Candidate] = {}
    nearer = 0
    ahead = _anticipated(pronoun, memory)
    for mention in (*ahead, *memory.before(pronoun, limit)):
        referent = mention.referent
        if referent is None or referent in refused or pronoun.sentence - mention.sentence > reach:
            continue
        if referent not in found:
            fit = agreement(pronoun, referent, memory.vocabulary)
            if fit is None or _is_excluded(pronoun, referent, memory):
                refused.add(referent)
                continue
            found[referent] = Candidate(referent, fit, nearer, is_anticipated=mention in ahead)
            nearer += fit not in POOR_FITS
        found[referent].mentions.append(mention)
    return list(found.values())


def _anticipated(pronoun: Mention, memory: Memory) -> list[Mention]:
    """The subject that follows: "Before she left, Ida rang", "In her youth, Ida sang"."""
    clauses = memory.scene.sentences[pronoun.sentence].clauses
    subjects = (one.subject for one in clauses if one.link != "adverbial" and one.subject)
    subject = min(subjects, key=lambda phrase: phrase.start, default=None)
    if subject is None or subject.start <= pronoun.span.start:
        return []
    found = (memory.mention_at(phrase) for phrase in (subject, subject.possessor) if phrase)
    return [one for one in found if one]


def _is_excluded(pronoun: Mention, referent: Referent, memory: Memory) -> bool:
    """Nobody calls themselves "she", and the world may know two to differ."""
    if pronoun.voice and pronoun.voice in referent.names:
        return True
    world = memory.scene.world
    known = referent.known and world.object_at(pronoun.span, "entity")
    return bool(
        known and referent.known and world.are_distinct(known.object_id, referent.known.object_id)
    )


def _rank(candidates: list[Candidate], pronoun: Mention, memory: Memory) -> list[Ranked]:
    """Best first. The chances leave room for none of them being meant."""
    weights = weights_of(memory.scene.language)
    odds = [
        math.exp(sum(weights[cue] * value for cue, value in cues_of(one, pronoun, memory).items()))
        for one in candidates
    ]
    total = sum(odds) + math.exp(weights["nobody"])
    ranked = (Ranked(one, share / total) for one, share in zip(candidates, odds, strict=True))
    return sorted(ranked, key=lambda one: -one.chance)


def _confidence(chance: float, memory: Memory) -> float:
    weights = weights_of(memory.scene.language)
    least, sure = weights["least_chance"], weights["sure_chance"]
    if chance < sure:
        return round(THRESHOLD + (CLEAR - _STEP - THRESHOLD) * (chance - least) / (sure - least), 2)
    return round(CLEAR + (_BOUND - CLEAR) * (chance - sure) / (1 - sure), 2)
