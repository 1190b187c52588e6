"""The order of work for one reading. No I/O: model calls are yielded to the caller."""

from collections.abc import Sequence
from itertools import islice

from ucwm.contract.manifest import Manifest
from ucwm.contract.proposal import Proposal
from ucwm.contract.request import BudgetSpec
from ucwm.contract.result import Fallback, SpecialistResult
from ucwm.engine.happenings import CLAUSES, propose_happenings
from ucwm.engine.reading import Reading, Uncovered
from ucwm.guard.admission import guard
from ucwm.guard.allowance import left_after
from ucwm.llm import ModelSession, Usage
from ucwm.specialists.base import Specialist
from ucwm.specialists.calls import model_call
from ucwm.specialists.intake import Intake
from ucwm.specialists.reconcile import Preference
from ucwm.specialists.work import Work
from ucwm.text.syntax import Passage
from ucwm.world.changes import Additions

# Passages that are in hand at once: enough to keep a server busy, few enough to bound memory.
_WINDOW = 8


class Run:
    """Only the model calls run side by side. Results are applied in a fixed order."""

    def __init__(
        self,
        intake: Intake,
        stages: Sequence[Sequence[Specialist]],
        session: ModelSession | None,
        prefer: Preference,
    ) -> None:
        self._intake, self._stages = intake, stages
        self._session, self._prefer = session, prefer
        self._world = intake.request.world
        self._results: list[SpecialistResult] = []
        self._fallbacks: list[Fallback] = []
        self._uncovered: list[Uncovered] = []
        self._budgets: dict[str, BudgetSpec | None] = {CLAUSES.specialist_id: None}

    def work(self) -> Work[Reading]:
        source = self._intake.source
        if not self._world.has_source(source):
            if source.text.strip():
                self._world = self._world.apply(Additions(source=source))
            passages = self._intake.passages()
            while window := list(islice(passages, _WINDOW)):
                yield from self._read(window)
        return Reading(
            world=self._world,
            source=source,
            results=tuple(self._results),
            dropped=tuple(one for result in self._results for one in result.dropped),
            fallbacks=tuple(self._fallbacks),
            uncovered=tuple(self._uncovered),
            usage=self._session.usage if self._session else Usage(),
        )

    def _read(self, passages: list[Passage]) -> Work[None]:
        fallbacks_before = len(self._fallbacks)
        for passage in passages:
            self._admit(propose_happenings(self._intake.scene(passage, self._world)), CLAUSES)
        for stage in self._stages:
            yield from self._run_stage(stage, passages)
        failed = {fallback.start for fallback in self._fallbacks[fallbacks_before:]}
        self._uncovered += [
            _uncovered(passage)
            for passage in passages
            if passage.sentences and not passage.language.is_covered
            if not self._session or passage.start in failed
        ]

    def _run_stage(self, stage: Sequence[Specialist], passages: list[Passage]) -> Work[None]:
        scenes = [self._intake.scene(passage, self._world) for passage in passages]
        jobs = [
            (one, scene, self._session is not None and one.is_triggered(scene, has_model=True))
            for scene in scenes
            for one in stage
        ]
        replies = iter((yield [model_call(one, scene) for one, scene, asks in jobs if asks]))
        for specialist, scene, asks in jobs:
            if scene.world is not self._world:
                scene = self._intake.scene(scene.passage, self._world)
            is_due = asks or specialist.is_triggered(scene, has_model=False)
            if is_due or specialist.has_unfinished_work(scene):
                reply = next(replies) if asks else None
                proposal, fallback = specialist.propose(scene, reply, self._prefer)
                self._fallbacks += [fallback] if fallback else []
                self._admit(proposal, specialist.manifest)

    def _admit(self, proposal: Proposal, manifest: Manifest) -> None:
        """Through the guard, in as many results as the caps make it."""
        name = manifest.specialist_id
        while proposal.items or proposal.dropped:
            budget = self._budgets.get(name, self._intake.request.budget)
            verdict = guard(proposal, manifest, self._world, budget, keep_overflow=True)
            self._budgets[name] = budget and left_after(budget, verdict.result)
            self._results.append(verdict.result)
            self._world = self._world.apply(verdict.result)
            proposal = verdict.overflow


def _uncovered(passage: Passage) -> Uncovered:
    tag = passage.language.tag
    reason = f"the language {tag!r} is not covered by the rules; reading it takes a model"
    return Uncovered(lang=tag, start=passage.start, end=passage.end, reason=reason)
