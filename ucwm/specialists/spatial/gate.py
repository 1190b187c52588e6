"""Whether a sentence may say where something is."""

from ucwm.contract.scene import Scene
from ucwm.specialists.spatial.carrying import carried_things
from ucwm.specialists.spatial.landmarks import find_landmarks
from ucwm.specialists.spatial.nature import nature_of
from ucwm.specialists.spatial.points import positions
from ucwm.specialists.spatial.statement import Statement
from ucwm.text.syntax import Sentence


def may_tell_of_space(sentence: Sentence, scene: Scene) -> bool:
    """Wider than the rules: a noun for a place is enough, since a model may see more in it."""
    statements = (Statement(scene, sentence, clause, ()) for clause in sentence.clauses)
    return (
        any(
            landmark.is_plausible and landmark.cue.relation != "carried_by"
            for landmark in find_landmarks(sentence, scene)
        )
        or any(_moves_something(said) for said in statements)
        or any(
            (nature := nature_of(phrase, scene)).is_place
            or (nature.is_portable and _is_with(sentence, scene))
            for phrase in sentence.phrases
        )
        or any(positions(sentence, scene))
    )


def _moves_something(said: Statement) -> bool:
    return said.has_verb("vanishing", "entering") or bool(carried_things(said))


def _is_with(sentence: Sentence, scene: Scene) -> bool:
    """As in "the key is with Omar"."""
    words = scene.language.words("spatial", "cues.carried_by")
    return any(one.preposition in words for one in sentence.prepositionals)
