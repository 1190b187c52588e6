"""What a specialist shows a model: a passage, and a bounded view of what came before."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ucwm.contract.calls import ModelCall
from ucwm.contract.draft import Draft
from ucwm.contract.scene import Scene
from ucwm.text.syntax import Passage, Sentence

if TYPE_CHECKING:
    from ucwm.specialists.base import Specialist

_PRECEDING_CHARS = 120


def model_call(specialist: "Specialist", scene: Scene) -> ModelCall[Draft]:
    return ModelCall(
        name=specialist.manifest.specialist_id,
        schema=specialist.draft_type,
        text=scene.text,
        start=scene.passage.start,
        preceding=_preceding(scene),
        notes=specialist.notes(scene),
        prompt_file=specialist.prompt_file,
        halves=lambda: [model_call(specialist, half) for half in _halves(scene)],
    )


def scene_of(call: ModelCall[Draft], scene: Scene) -> Scene:
    """The part of the scene that a call showed."""
    end = call.start + len(call.text)
    if (call.start, end) == (scene.passage.start, scene.passage.end):
        return scene
    return _part(scene, [one for one in scene.sentences if call.start <= one.start < end])


def _preceding(scene: Scene) -> str:
    start, source = scene.passage.start, scene.source
    text = source.text[max(0, start - _PRECEDING_CHARS - 1) : start]
    if not text.strip():
        earlier = (one for one in scene.world.recent_sources() if one.source_id != source.source_id)
        text = next((one.text[-_PRECEDING_CHARS - 1 :] for one in earlier), "")
    # A cut text starts at a whole word.
    return (text.partition(" ")[2] if len(text) > _PRECEDING_CHARS else text).strip()


def _halves(scene: Scene) -> list[Scene]:
    middle = len(scene.sentences) // 2
    if not middle:
        return []
    return [_part(scene, scene.sentences[:middle]), _part(scene, scene.sentences[middle:])]


def _part(scene: Scene, sentences: Sequence[Sentence]) -> Scene:
    passage = Passage(sentences[0].start, sentences[-1].end, scene.language, list(sentences))
    return replace(scene, passage=passage)
