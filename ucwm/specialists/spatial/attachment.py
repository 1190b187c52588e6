"""Whether a landmark is about the verb, about a noun, or about nothing that we can tell."""

from collections.abc import Sequence

from ucwm.reason.space.sizes import Size
from ucwm.specialists.spatial.draft import SITING
from ucwm.specialists.spatial.landmarks import Landmark
from ucwm.specialists.spatial.nature import nature_of
from ucwm.specialists.spatial.statement import Statement
from ucwm.text.syntax import Clause, Phrase, Sentence

_MAX_STRAY_WORDS = 6
_MAX_WORDS_APART = 60


def described_noun(landmark: Landmark, said: Statement) -> Phrase | None:
    """The noun that the landmark describes. None if it belongs to the verb."""
    sentence, clause = said.sentence, said.clause
    if landmark.phrase is None:
        return None
    noun = _phrase_before(landmark.first.index, sentence)
    earlier = next((one for one in said.landmarks if noun and one.phrase is noun), None)
    if earlier and earlier.places and _lies_in(earlier, landmark, said):
        return noun
    events = [one.phrase for one in sentence.happenings if one.phrase and one.clause is None]
    if clause is None:
        things = (one for one in (*events, *sentence.phrases) if one.head.form != "possessive")
        return next((one for one in things if one.end <= landmark.first.start), None)
    if noun is None or earlier or noun.kind == "pronoun":
        return None
    if not landmark.cue.is_static:
        # "The bus to Bern leaves" is not there yet.
        is_bound_for = noun is clause.subject and landmark.cue.heading == "goals"
        return noun if is_bound_for and _is_before_verb(landmark, said, clause) else None
    is_event = noun in events and not said.has_verb("putting", "sending", "going")
    is_described = is_event or _is_inside_argument(noun, landmark, said, clause)
    return noun if is_described or _is_site_in(noun, landmark, said) else None


def is_scene_of_event(landmark: Landmark, said: Statement, clause: Clause) -> bool:
    """Not so where it may as well belong to the noun before it: "called for peace in Sudan"."""
    is_after_subject = clause.subject is not None and clause.subject.end <= landmark.first.start
    if is_after_subject and _is_before_verb(landmark, said, clause):
        return False
    if said.has_verb("reaching_out"):
        return False
    if clause.is_copular and clause.subject:
        # "Was happy in Bern"
        return said.sentence.tokens[landmark.first.index - 1].pos == "ADJ"
    noun = _owner(_phrase_before(landmark.first.index, said.sentence), said)
    if noun is None or noun.is_time or noun.kind in ("number", "pronoun"):
        return True
    earlier = next((one for one in said.landmarks if one.phrase is noun), None)
    if earlier and earlier.is_known_place and earlier.cue.is_static and not earlier.cue.is_weak:
        return is_scene_of_event(earlier, said, clause)
    if clause.lemma in said.state_verbs and not said.has_verb("owning"):
        return False
    return _is_scene_after(noun, landmark, said, clause)


def _is_scene_after(noun: Phrase, landmark: Landmark, said: Statement, clause: Clause) -> bool:
    """A room or a building is seldom a topic, but a town or a country often is."""
    nature, size = nature_of(noun, said.scene), landmark.nature.size
    is_far_flung = landmark.nature.sort == "name" or (size is not None and size >= Size.TOWN)
    if noun is clause.subject:
        return nature.sort != "abstract"
    if is_far_flung and said.has_verb("distant"):
        return False
    if noun in (clause.object, clause.indirect_object, clause.agent):
        return not (nature.sort == "abstract" and (size == Size.REGION or said.has_verb("putting")))
    lead = next((one for one in clause.prepositionals if one.phrase is noun), None)
    if lead is None:
        return False
    is_met = nature.sort == "person" and lead.preposition in said.vocabulary.words("company_cues")
    return is_met or (not is_far_flung and size is not None and size >= Size.VEHICLE)


def _phrase_before(index: int, sentence: Sentence) -> Phrase | None:
    """The widest that ends right before this token, or before a quotation mark there."""
    index -= index > 0 and sentence.tokens[index - 1].norm in "\"'"
    ending = (one for one in sentence.phrases if one.tokens[-1].index + 1 == index)
    return max(ending, key=lambda phrase: len(phrase.tokens), default=None)


def _owner(noun: Phrase | None, said: Statement) -> Phrase | None:
    """The bottle, for the wine in "a bottle of wine"."""
    of = said.scene.language.words("grammar", "noun_prepositions")
    for lead in reversed(said.sentence.prepositionals):
        if lead.phrase is noun and lead.preposition in of and lead.follows:
            noun = lead.follows
    return noun


def _is_site_in(noun: Phrase, landmark: Landmark, said: Statement) -> bool:
    """Whoever "booked a hotel in Rome" need not have been there."""
    inner, outer = nature_of(noun, said.scene), landmark.nature
    if not (inner.size and inner.is_roomy and outer.size) or said.has_verb("entering", "leaving"):
        return False
    return inner.size < outer.size and outer.size >= Size.TOWN and not said.has_verb("locating")


def _lies_in(earlier: Landmark, later: Landmark, said: Statement) -> bool:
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


def _is_inside_argument(noun: Phrase, landmark: Landmark, said: Statement, clause: Clause) -> bool:
    """ "The box on the shelf is red", "moved the box on the shelf to the van"."""
    if noun not in (clause.subject, clause.object, clause.indirect_object, clause.agent):
        # "Came with a key in his pocket"
        is_thing = nature_of(noun, said.scene).is_portable
        return landmark.nature.is_small and not noun.is_time and is_thing
    if noun is clause.subject and _is_before_verb(landmark, said, clause):
        return True
    later: Sequence[Landmark] = [
        one for one in said.landmarks if one.first.start > landmark.last.start
    ]
    has_goal = any(one.cue.heading == "goals" and one.first.start < clause.end for one in later)
    return noun is clause.object and has_goal


def _is_before_verb(landmark: Landmark, said: Statement, clause: Clause) -> bool:
    """Where the verb comes last, all stands before it, and that says nothing."""
    verb = min(token.index for token in (clause.verb, *clause.auxiliaries))
    is_dependent = clause.link not in ("main", "coordinate")
    is_verb_last = said.scene.language.table("spatial").get("is_verb_last")
    return landmark.last.index < verb and not (
        is_verb_last and (is_dependent or not clause.is_finite)
    )


def is_remote(landmark: Landmark, said: Statement) -> bool:
    """Far from the verb, a place is more often about some other word."""
    if said.clause is None:
        return False
    clause = said.clause
    parts = (clause.subject, clause.object, clause.indirect_object)
    expected = [(one.first.index, one.last.index) for one in said.landmarks]
    expected += [(one.tokens[0].index, one.tokens[-1].index) for one in parts if one]
    verbs = (clause.verb, *clause.auxiliaries)
    nearest = min((verb.index for verb in verbs), key=lambda at: abs(at - landmark.first.index))
    between = range(*sorted((nearest, landmark.first.index)))
    if len(between) > _MAX_WORDS_APART:
        return True
    strays = sum(not any(first <= at <= last for first, last in expected) for at in between)
    return strays > _MAX_STRAY_WORDS


def is_idiom(landmark: Landmark, said: Statement) -> bool:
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


def is_impersonal(said: Statement, clause: Clause) -> bool:
    """In "es geht um die Macht" nothing goes anywhere."""
    subject, words = clause.subject, said.vocabulary.words
    if subject is None or subject.head.norm not in said.scene.language.words("verbs", "expletives"):
        return False
    return any(
        f"{clause.lemma} {one.preposition}" in words("idioms") for one in clause.prepositionals
    )
