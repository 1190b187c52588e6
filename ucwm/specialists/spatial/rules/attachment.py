"""What a landmark is about. The tree says so, unless the sizes of things rule its reading out."""

from ucwm.reason.space.sizes import Size
from ucwm.specialists.spatial.draft import SITING
from ucwm.specialists.spatial.rules.landmarks import Landmark
from ucwm.specialists.spatial.rules.noun_classes import nature_of
from ucwm.specialists.spatial.rules.spatial_clause import SpatialClause
from ucwm.text.syntax import Clause, Phrase

_MOVING = ("putting", "sending", "dispatching", "bringing", "handing")


def described_noun(landmark: Landmark, said: SpatialClause) -> Phrase | None:
    """The noun that the landmark describes. None if it belongs to the verb."""
    clause = said.clause
    if landmark.phrase is None:
        return None
    beside = (other for other in said.landmarks if other.last.index + 1 == landmark.first.index)
    if (earlier := next(beside, None)) and earlier.phrase and earlier.places:
        if _lies_in(earlier, landmark, said):
            return earlier.phrase
        if clause:
            return None
    noun = _modified(landmark, said)
    if clause is None:
        # In "not in the car, not by the bed" the car is no more than a place.
        is_place = any(other.phrase is noun for other in said.landmarks)
        return _topic_of_note(landmark, said) if noun is None or noun.is_time or is_place else noun
    if _is_bound_for(landmark, clause):
        return clause.subject
    if noun is None and landmark.is_far_flung and said.has_verb("distant"):
        # Whoever "booked a hotel in Rome" need not have been there.
        noun = clause.object if _noun_before(landmark, clause) is clause.object else None
    if noun is None or noun.is_time or noun.kind in ("pronoun", "number"):
        return None
    is_stuff = noun.kind == "common" and noun.tokens == noun.core and not noun.is_plural
    is_topic = is_stuff and nature_of(noun, said.scene).sort == "unknown"
    if (is_topic and not landmark.is_far_flung) or noun.head.lemma in said.vocabulary.words(
        "distances"
    ):
        # "Talked about money in the kitchen", "is 20 km north of Zug"
        return None
    # A verb of putting or moving wants a place for its object, and may say from where.
    is_source = landmark.cue.heading == "sources" and landmark.is_known_place
    is_of_the_move = is_source or _is_last(landmark, said, clause)
    return None if said.has_verb(*_MOVING) and noun is clause.object and is_of_the_move else noun


def _modified(landmark: Landmark, said: SpatialClause) -> Phrase | None:
    """In "on the way to the station" the tree has the station describe the way."""
    noun = landmark.phrase
    for led in reversed(said.sentence.prepositionals):
        if noun and noun in (led.phrase, *led.phrase.conjuncts) and noun.end > landmark.first.start:
            noun = led.modifies
    if noun is None or noun.end > landmark.first.start:
        return None
    groups = (phrase for phrase in said.sentence.phrases if noun in phrase.conjuncts[:1])
    return next(groups, noun)


def _is_bound_for(landmark: Landmark, clause: Clause) -> bool:
    """A main clause has no goal of its verb between subject and verb: "der Bus nach Bern fuhr"."""
    verb = min(word.index for word in (clause.verb, *clause.auxiliaries))
    is_between = clause.subject is not None and _noun_before(landmark, clause) is clause.subject
    is_main = clause.link == "main" and clause.is_finite and clause.verb.form != "participle"
    return is_main and is_between and landmark.cue.heading == "goals" and landmark.last.index < verb


def _noun_before(landmark: Landmark, clause: Clause) -> Phrase | None:
    return next(
        (led.follows for led in clause.prepositionals if led.phrase is landmark.phrase), None
    )


def _topic_of_note(landmark: Landmark, said: SpatialClause) -> Phrase | None:
    """Lunch, in "lunch with Ana at noon at the station"."""
    sentence = said.sentence
    start = max(
        (clause.end for clause in sentence.clauses if clause.end < landmark.first.start), default=0
    )
    events = [found.phrase for found in sentence.happenings if found.phrase]
    places = [other.phrase for other in said.landmarks]
    nouns = (
        noun
        for noun in (*events, *sentence.phrases)
        if noun.head.form != "possessive" and noun not in places
    )
    return next(
        (noun for noun in nouns if start <= noun.start < noun.end <= landmark.first.start), None
    )


def _is_last(landmark: Landmark, said: SpatialClause, clause: Clause) -> bool:
    return not any(landmark.last.start < other.first.start < clause.end for other in said.landmarks)


def is_scene_of_event(landmark: Landmark, said: SpatialClause, clause: Clause) -> bool:
    """A country after a noun may be the topic, whatever the tree says: "peace in Sudan"."""
    if said.has_verb("reaching_out"):
        return False
    if clause.is_copular and clause.subject:
        # "Was happy in Bern"
        return clause.predicate is not None and clause.predicate.pos == "ADJ"
    noun = _noun_before(landmark, clause)
    is_town = landmark.nature.size == Size.TOWN and noun is clause.object
    is_topical = (landmark.is_far_flung and not is_town) or said.has_verb("putting")
    if noun is None or noun.is_time or noun.kind != "common" or not is_topical:
        return True
    return noun is clause.subject or nature_of(noun, said.scene).sort != "abstract"


def _lies_in(earlier: Landmark, later: Landmark, said: SpatialClause) -> bool:
    """So in "on the table in the kitchen", but not in "in the kitchen on the table"."""
    if not later.cue.is_static or later.cue.relation == "carried_by":
        return False
    if earlier.cue.heading == "sources" and later.may_be_goal(said.vocabulary):
        return False
    inner, outer = earlier.nature.size, later.nature.size
    if later.cue.relation not in SITING:
        return earlier.cue.relation in SITING and not earlier.nature.is_roomy
    if inner and outer:
        return inner <= outer
    return (
        earlier.nature.sort != "person" and not later.nature.is_small
    ) or earlier.nature.is_small


def is_idiom(landmark: Landmark, said: SpatialClause) -> bool:
    """Whether the verb takes this preposition in another sense: "look at", "depend on"."""
    clause, cue = said.clause, landmark.cue
    if clause is None:
        return False
    agent_cues = said.scene.language.words("grammar", "agent_prepositions")
    is_passive = clause.is_passive or (clause.verb.form == "participle" and not clause.is_perfect)
    if is_passive and cue.words in agent_cues:
        # "Parked by the gate", but "settled by a court".
        return not said.has_verb("putting", "locating", "finding", "going", "sending", "bringing")
    lemmas = (clause.lemma, clause.verb.lemma)
    if said.vocabulary.words("idioms").isdisjoint(f"{lemma} {cue.words}" for lemma in lemmas):
        return False
    # "Ran into the kitchen" is meant as it is said.
    return not (landmark.nature.size and said.has_verb("going"))


def is_impersonal(said: SpatialClause, clause: Clause) -> bool:
    """In "es geht um die Macht" nothing goes anywhere."""
    subject, words = clause.subject, said.vocabulary.words
    if subject is None or subject.head.norm not in said.scene.language.words("verbs", "expletives"):
        return False
    return any(
        f"{clause.lemma} {led.preposition}" in words("idioms") for led in clause.prepositionals
    )
