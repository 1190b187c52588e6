"""Rules for where things are and where events happen."""

from dataclasses import replace

from ucwm.reason.space.sizes import Size
from ucwm.specialists.spatial.draft import SITING
from ucwm.specialists.spatial.rules.attachment import is_scene_of_event
from ucwm.specialists.spatial.rules.landmarks import Landmark, object_landmark
from ucwm.specialists.spatial.rules.motion import Findings
from ucwm.specialists.spatial.rules.noun_classes import nature_of
from ucwm.specialists.spatial.rules.spatial_clause import Change, SpatialClause
from ucwm.text.syntax import Clause, Phrase
from ucwm.text.wording import expressions_in


def being(said: SpatialClause, clause: Clause) -> Findings:
    """ "The box is on the shelf", "Lena lives in Lisbon", "In the garden stands a tree"."""
    if not said.has_verb("locating", "residing") or (
        clause.subject and said.acted_on and not clause.is_passive
    ):
        return
    subject = clause.subject or clause.object
    for landmark in said.landmarks if subject else ():
        if subject and _is_predicated(landmark, subject, said, clause):
            change: Change = "usual" if clause.is_habitual and clause.is_copular else "none"
            change = _of_residing(landmark, clause) if said.has_verb("residing") else change
            yield from said.place("locating_verb", said.things(subject), landmark, change)


def _of_residing(landmark: Landmark, clause: Clause) -> Change:
    """Whoever "studied in Leeds" is not known to be there."""
    if clause.is_progressive:
        return "none"
    is_town = (landmark.nature.size or 0) >= Size.TOWN
    return (
        "ended" if (clause.tense, clause.modality) == ("past", "asserted") and is_town else "usual"
    )


def containing(said: SpatialClause, clause: Clause) -> Findings:
    """ "The drawer contains the keys", "Spain borders Portugal"."""
    if not (said.actor and said.acted_on and said.has_verb("containing", "bordering")):
        return
    if not nature_of(said.actor, said.scene).is_place:
        return
    if said.has_verb("containing"):
        holder = object_landmark(said.actor, "inside", said.scene)
        yield from said.place("containing_verb", said.things(said.acted_on), holder)
    elif (other := object_landmark(said.acted_on, "adjacent", said.scene)).is_known_place:
        yield from said.place("bordering_verb", said.things(said.actor), other)


def happening(said: SpatialClause, clause: Clause) -> Findings:
    """ "Ann gave Bob the key in the kitchen" places the giving, and with it Ann and Bob."""
    event = said.sentence.happening_of(clause)
    for landmark in said.landmarks if event else ():
        is_found = said.has_verb("finding") and landmark.nature.is_small and landmark.cue.is_static
        if event is None or not landmark.places or not (is_found or _is_setting(landmark)):
            continue
        if (clause.is_copular and landmark.phrase is None) or _is_employer(landmark, said):
            continue
        if not is_scene_of_event(landmark, said, clause):
            continue
        if said.acted_on and (said.has_verb("finding", "owning") or _is_holder(landmark, said)):
            things = said.things(said.acted_on)
            yield from said.place("object_at_place", things, landmark, is_likely=True)
            if landmark.nature.is_small or said.has_verb("owning"):
                continue
        yield from said.place("event_at_place", [said.scene.quote(event.head)], landmark)
        # Not to do a thing somewhere, or to want to, says nothing of where one is.
        is_real = clause.modality == "asserted" or (
            clause.modality == "planned" and clause.is_finite
        )
        if is_real and not said.has_verb("bygone") and _holds_people(landmark, said):
            is_habit = clause.tense == "present" and not (
                clause.is_progressive or clause.is_perfect
            )
            change: Change = "usual" if is_habit else "arrival"
            for phrase in _participants(said, clause) if event.kind != "state" else ():
                yield from said.place(
                    "participant_at_event", said.things(phrase), landmark, change, is_likely=True
                )


def describing(
    said: SpatialClause, noun: Phrase, landmark: Landmark, clause: Clause | None
) -> Findings:
    """ "The box on the shelf", and notes such as "lunch at the station"."""
    if not landmark.places or landmark.cue.heading == "sources" or not landmark.is_plausible:
        return
    sayings = expressions_in(said.sentence.tokens, "sayings", said.scene.language)
    if any(noun.head in saying or landmark.last in saying for saying in sayings):
        return
    if any(word.norm in said.scene.language.words("spatial", "formerly") for word in noun.tokens):
        return
    nature = nature_of(noun, said.scene)
    if noun.head.lemma in said.vocabulary.words("distances") or _is_target(landmark):
        return
    if not landmark.is_known_place and landmark.cue.relation in (*SITING, "carried_by", "between"):
        return
    is_stuff = nature.sort == "unknown" and noun.kind == "common" and noun.tokens == noun.core
    is_led = any(led.phrase is noun for led in said.sentence.prepositionals)
    if is_stuff and (is_led or (landmark.cue.is_aiming and landmark.nature.is_roomy)):
        # "Congrats on the new house", "bei Regen in der Halle"
        return
    is_pocketable = landmark.nature.is_portable or landmark.nature.sort == "file"
    if is_pocketable and landmark.cue.relation == "inside" and (nature.size or 0) > Size.CONTAINER:
        # "In the drawer, in the green folder" narrows the place down.
        return
    if not landmark.cue.is_static and (said.sentence.clauses or not nature.is_portable):
        return
    event = next(
        (happening for happening in said.sentence.happenings if happening.phrase is noun), None
    )
    # "The box on the shelf" is taken for granted, whatever is said of it; "a box" is not.
    is_definite = noun.tokens[0].norm in said.vocabulary.words("definite")
    is_given = is_definite or noun.possessor or noun.kind == "name"
    if clause and landmark.is_far_flung and nature.sort == "unknown" and not (event or is_given):
        # "Sales in Spain" are no thing in a place.
        return
    for finding in said.place("noun_at_place", said.things(noun), landmark):
        modality = clause.modality if clause and not is_given else finding.claim.modality
        fields = {"modality": event.modality if event else modality}
        yield replace(finding, claim=finding.claim.model_copy(update=fields))


def _is_predicated(
    landmark: Landmark, subject: Phrase, said: SpatialClause, clause: Clause
) -> bool:
    """Not so in "is good at the piano" or "is a doctor in Bern"."""
    if not landmark.cue.is_static or not landmark.is_plausible:
        return False
    if _is_employer(landmark, said):
        return False
    if landmark.cue.relation == "carried_by":
        return clause.is_copular and nature_of(subject, said.scene).is_portable
    if not (landmark.places or landmark.phrase) and clause.is_existential:
        return False
    if landmark.phrase is None and any(not landmark.cue.is_static for landmark in said.landmarks):
        # "Is home to"
        return False
    complement = clause.complement
    if complement and complement.end < landmark.first.start:
        is_distance = complement.head.lemma in said.vocabulary.words("distances")
        return is_distance or nature_of(complement, said.scene).is_place
    predicate = clause.predicate
    is_described = (
        predicate is not None and predicate.pos == "ADJ" and predicate.index < landmark.first.index
    )
    return not (predicate and is_described) or predicate.norm in said.vocabulary.words(
        "placed_adjectives"
    )


def _is_employer(landmark: Landmark, said: SpatialClause) -> bool:
    """ "Works at Airbus" places nobody."""
    is_body = landmark.phrase is not None and landmark.phrase.name_type == "organisation"
    return is_body and said.has_verb("residing")


def _is_setting(landmark: Landmark) -> bool:
    cue = landmark.cue
    if not cue.is_static or cue.relation == "carried_by" or not landmark.is_plausible:
        return False
    is_vague = cue.is_weak and (landmark.nature.size is None or cue.relation == "above")
    if is_vague or _is_target(landmark):
        return False
    if landmark.nature.sort == "person":
        # To finish behind someone is no matter of space.
        return cue.relation == "adjacent"
    is_beside = cue.relation not in (*SITING, "between", "above", "below")
    return landmark.is_known_place or (is_beside and landmark.nature.is_portable)


def _is_target(landmark: Landmark) -> bool:
    """A country or town after these is what an act is aimed at: "sanctions on Iran"."""
    size, phrase = landmark.nature.size, landmark.phrase
    is_power = size is None or size >= Size.TOWN
    is_named = phrase is not None and phrase.members[0].kind == "name"
    return is_power and is_named and landmark.cue.is_aiming


def _holds_people(landmark: Landmark, said: SpatialClause) -> bool:
    """Whoever writes on the board, or edits a file, is not there."""
    if landmark.nature.sort == "file":
        return False
    is_surface = landmark.nature.is_small and landmark.cue.relation not in ("at_location", "near")
    return not (is_surface and said.acted_on) and landmark.cue.relation != "on_path"


def _is_holder(landmark: Landmark, said: SpatialClause) -> bool:
    """ "Opened the box on the shelf" and "fixed the bug in app.py" place the box and the bug."""
    phrase = said.acted_on
    is_next = phrase is not None and phrase.tokens[-1].index + 1 == landmark.first.index
    return is_next and landmark.nature.is_small and landmark.cue.relation != "at_location"


def _participants(said: SpatialClause, clause: Clause) -> list[Phrase]:
    """Those who must have been there. Whoever is phoned or written to need not be."""
    present = [clause.subject, clause.indirect_object if said.has_verb("handing") else None]
    return [
        phrase for phrase in present if phrase and nature_of(phrase, said.scene).sort == "person"
    ]
