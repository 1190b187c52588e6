"""The base class of all specialists, ours and users'."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, cast

from typing_extensions import TypeVar

from ucwm.contract.calls import ModelReply
from ucwm.contract.draft import Claim, Draft, Finding
from ucwm.contract.manifest import Manifest
from ucwm.contract.proposal import Proposal
from ucwm.contract.proposer import Proposer
from ucwm.contract.request import SpecialistRequest
from ucwm.contract.result import Fallback, SpecialistResult
from ucwm.contract.scene import Scene
from ucwm.guard.admission import guard
from ucwm.guard.grounding import Ungrounded, ground
from ucwm.llm import LLM, ModelSession
from ucwm.specialists.calls import model_call, scene_of
from ucwm.specialists.intake import Intake
from ucwm.specialists.reconcile import Preference, Refusal, Settlement, reconcile
from ucwm.specialists.work import Work, adrive, drive
from ucwm.world.errors import InputError
from ucwm.world.state import extended

logger = logging.getLogger("ucwm")

MODEL_CONFIDENCE = 0.85


C = TypeVar("C", bound=Claim, default=Any)


class Specialist(ABC, Generic[C]):
    """Reads one kind of fact. Each gate in the manifest is a method `(scene) -> bool`."""

    manifest: ClassVar[Manifest]
    draft_type: ClassVar[type[Draft]]
    prompt_file: ClassVar[Path | None] = None
    """None is `prompts/<specialist_id>.md`."""

    def __init__(self, llm: LLM | None = None, *, prefer: Preference = "rules") -> None:
        self.llm = llm
        self.prefer = prefer

    @abstractmethod
    def rules(self, scene: Scene) -> Iterable[Finding[C]]:
        """What can be found without a model. Runs always, also when there is one."""

    @abstractmethod
    def finish(self, findings: Sequence[Finding[C]], scene: Scene, propose: Proposer) -> None:
        """Turn the findings that stand, whoever made them, into records."""

    def notes(self, scene: Scene) -> Mapping[str, Sequence[str]]:
        """Short lists for the model to choose from, by heading."""
        return {}

    def tidy(self, claim: C, scene: Scene) -> C:
        """A model's claim as the rules would write it, so that the two can be compared."""
        return claim

    def objection(self, claim: C, scene: Scene) -> str | None:
        """Why a model's claim cannot be so, although its words are in the text. None if it can."""
        return None

    def has_unfinished_work(self, scene: Scene) -> bool:
        """Whether to run, without a model, although no gate fires."""
        return False

    def run(self, request: SpecialistRequest) -> SpecialistResult:
        """Read alone: one result, within the caps, for the whole text."""
        return drive(self._alone(request), self._session())

    async def arun(self, request: SpecialistRequest) -> SpecialistResult:
        return await adrive(self._alone(request), self._session())

    def is_triggered(self, scene: Scene, has_model: bool) -> bool:
        if not scene.sentences:
            return False
        if not scene.language.is_covered:
            return has_model
        return any(self._fires(gate, scene) for gate in self.manifest.trigger_gates)

    def _fires(self, gate: str, scene: Scene) -> bool:
        if not callable(test := getattr(self, gate, None)):
            raise InputError(f"{type(self).__name__} has no method for its gate {gate!r}")
        return bool(test(scene))

    def propose(
        self, scene: Scene, reply: ModelReply[Draft] | None, prefer: Preference
    ) -> tuple[Proposal, Fallback | None]:
        baseline: list[Finding[Claim]] = [*self.rules(scene)] if scene.language.is_covered else []
        settled = Settlement(baseline)
        if reply:
            settled = reconcile(baseline, *self._checked(reply, scene), prefer)
        proposer = Proposer(scene, self.manifest)
        for refusal in settled.refusals:
            proposer.refuse(refusal.claim, refusal.reason, refusal.cause)
        self.finish(cast(list[Finding[C]], settled.findings), scene, proposer)
        reason = (reply and reply.failure) or settled.distrust
        return proposer.proposal(), self._fallback(reason, scene) if reason else None

    def _checked(
        self, reply: ModelReply[Draft], scene: Scene
    ) -> tuple[list[Finding[Claim]], list[Refusal]]:
        """The model's claims that are in the text and make sense, and those that don't."""
        findings: list[Finding[Claim]] = []
        refusals: list[Refusal] = []
        for call, draft in reply.answers:
            shown = scene_of(call, scene)
            # Small models repeat themselves, and leave items blank.
            for raw in {repr(one): one for one in draft.claims() if any(one.quotes())}.values():
                try:
                    claim = self.tidy(cast(C, ground(raw, shown)), scene)
                except Ungrounded as error:
                    refusals.append(Refusal(raw, str(error), "ungrounded"))
                    continue
                if objection := self.objection(claim, scene):
                    refusals.append(Refusal(claim, objection))
                elif all(claim != known.claim for known in findings):
                    findings.append(Finding(claim, reply.detail, MODEL_CONFIDENCE, False, "llm"))
        return findings, refusals

    def _fallback(self, reason: str, scene: Scene) -> Fallback:
        name, passage = self.manifest.specialist_id, scene.passage
        logger.warning("The %s specialist fell back to rules: %s", name, reason)
        return Fallback(specialist=name, reason=reason, start=passage.start, end=passage.end)

    def _session(self) -> ModelSession | None:
        return self.llm.session() if self.llm else None

    def _alone(self, request: SpecialistRequest) -> Work[SpecialistResult]:
        intake = Intake.of(request)
        scenes = [intake.scene(passage, request.world) for passage in intake.passages()]
        asked = [scene for scene in scenes if self.llm and scene.sentences]
        replies = iter((yield [model_call(self, scene) for scene in asked]))
        # Each passage sees what those before it proposed; the guard then judges all as one.
        parts, world, fallbacks = [], request.world, []
        for scene in scenes:
            reply = next(replies, None) if scene.sentences else None
            part, fallback = self.propose(intake.scene(scene.passage, world), reply, self.prefer)
            parts.append(part)
            if scene is not scenes[-1]:
                world = extended(world, [intake.source, *(item.record for item in part.items)])
            fallbacks += [fallback] if fallback else []
        result = guard(Proposal.joined(parts), self.manifest, request.world, request.budget).result
        return result.model_copy(update={"fallbacks": tuple(fallbacks)})
