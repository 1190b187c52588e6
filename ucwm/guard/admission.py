"""The guard: one pure function between any proposal and any world."""

from dataclasses import dataclass
from typing import Any

from ucwm.contract.manifest import Manifest
from ucwm.contract.proposal import Proposal, Proposed
from ucwm.contract.request import BudgetSpec
from ucwm.contract.result import Dropped, SpecialistResult
from ucwm.guard.allowance import SORTS, allowance, sort_of
from ucwm.guard.checks import Fault, domain_fault, fit_fault, is_grounded
from ucwm.world.changes import Claimed
from ucwm.world.facets import Facet
from ucwm.world.records import CanonicalObject, Constraint, Provenance, Span
from ucwm.world.state import WorldState


@dataclass(frozen=True, slots=True)
class Verdict:
    result: SpecialistResult
    overflow: Proposal
    """What did not fit under the caps, with whatever refers to it."""


def guard(
    proposal: Proposal,
    manifest: Manifest,
    world: WorldState,
    budget: BudgetSpec | None = None,
    *,
    keep_overflow: bool = False,
) -> Verdict:
    """Admit what is grounded, declared and well-formed, by priority, up to the caps.

    All else is listed as dropped, but for the overflow if the caller keeps it for a further round.
    """
    admission = _Admission(proposal, manifest, world, budget)
    waiting = sorted(
        proposal.items, key=lambda item: (SORTS.index(sort_of(item.record)), -item.priority)
    )
    # A record may refer to one that is admitted after it, so go round until nothing moves.
    while len(still_waiting := [i for i in waiting if not admission.settle(i)]) < len(waiting):
        waiting = still_waiting
    if not (keep_overflow and admission.admitted):
        for item in waiting:
            admission.drop(item, admission.overflow_fault(item))
        waiting = []
    return Verdict(admission.result(), Proposal(proposal.source, tuple(waiting)))


class _Admission:
    def __init__(
        self, proposal: Proposal, manifest: Manifest, world: WorldState, budget: BudgetSpec | None
    ) -> None:
        self.source, self.manifest, self.world = proposal.source, manifest, world
        self.limits = allowance(manifest.budget_caps, budget)
        self.room = dict(self.limits)
        self.unsettled = {item.record.record_id for item in proposal.items}
        self.admitted: dict[str, Proposed] = {}
        self.dropped = list(proposal.dropped)

    def settle(self, item: Proposed) -> bool:
        """Admit or drop the item. False if it has to wait, for room or for another record."""
        record, sort = item.record, sort_of(item.record)
        if not self.room[sort]:
            return False
        missing = [ref for ref in (*record.refs(), *item.basis.premises) if not self.lookup(ref)]
        if missing and self.unsettled.issuperset(missing):
            return False
        if fault := self.fault(item, missing):
            self.drop(item, fault)
        else:
            self.admitted[record.record_id] = item
            self.room[sort] -= 1
        self.unsettled.discard(record.record_id)
        return True

    def fault(self, item: Proposed, missing: list[str]) -> Fault | None:
        record = item.record
        earlier = self.lookup(record.record_id)
        if record.record_id in self.admitted or (earlier and _shape(earlier) != _shape(record)):
            return Fault("invalid_ref", f"the id {record.record_id} is taken by another record")
        if fault := domain_fault(record, self.manifest):
            return fault
        for span in self.new_spans(item, earlier):
            own = span.source_id == self.source.source_id
            if not is_grounded(
                span, self.source if own else self.world.sources.get(span.source_id)
            ):
                return Fault("ungrounded", f"{span.text!r} is not in the text")
        if missing:
            gone = next(ref for ref in missing if ref not in self.unsettled)
            return Fault("invalid_ref", f"it refers to {gone}, which does not exist")
        return fit_fault(record, self.manifest, self.lookup)

    def new_spans(self, item: Proposed, earlier: Claimed | None) -> list[Span]:
        """A span that the world already has stands, even if its text was not kept."""
        own, cited, known = _surface_span(item.record), item.basis.span, _surface_span(earlier)
        spans = filter(None, (own,) if cited is own else (own, cited))
        return [span for span in spans if known is None or span != known]

    def overflow_fault(self, item: Proposed) -> Fault:
        sort = sort_of(item.record)
        if not self.room[sort]:
            return Fault("over_budget", f"over the budget cap of {self.limits[sort]} {sort}")
        return Fault("over_budget", "it refers to a record that did not fit under a budget cap")

    def lookup(self, ref: str) -> Claimed | None:
        admitted = self.admitted.get(ref)
        return admitted.record if admitted else self.world.record(ref)

    def drop(self, item: Proposed, fault: Fault) -> None:
        self.dropped.append(
            Dropped(
                source_module=self.manifest.specialist_id,
                cause=fault.cause,
                reason=fault.reason,
                item=_describe(item.record),
                span=None if fault.cause == "ungrounded" else item.basis.span,
            )
        )

    def result(self) -> SpecialistResult:
        module, source_id = self.manifest.specialist_id, self.source.source_id
        stamp = {"source_module": module, "source_id": source_id}
        by_sort: dict[str, list[Any]] = {sort: [] for sort in SORTS}
        for record in (item.record for item in self.admitted.values()):
            is_stamped = (record.source_module, record.source_id) == (module, source_id)
            by_sort[sort_of(record)].append(
                record if is_stamped else record.model_copy(update=stamp)
            )
        return SpecialistResult(
            specialist_id=module,
            source=self.source,
            new_objects=tuple(by_sort["objects"]),
            new_facets=tuple(by_sort["facets"]),
            new_constraints=tuple(by_sort["constraints"]),
            merges=tuple(by_sort["merges"]),
            provenance=tuple(
                Provenance(
                    record_id=record_id,
                    method=item.basis.method,
                    detail=item.basis.detail,
                    span=item.basis.span,
                    premises=item.basis.premises,
                    **stamp,
                )
                for record_id, item in self.admitted.items()
            ),
            dropped=tuple(self.dropped),
        )


def _surface_span(record: Claimed | None) -> Span | None:
    return record.surface_span if isinstance(record, CanonicalObject) else None


def _shape(record: Claimed) -> tuple[object, ...]:
    """What a revision may not change, because other records rely on it."""
    return sort_of(record), getattr(record, "kind", None), getattr(record, "facet_kind", None)


def _describe(record: Claimed) -> str:
    if isinstance(record, CanonicalObject):
        return f"{record.kind} {record.canonical_label}"
    if isinstance(record, Constraint):
        return record.expression or f"{record.constraint_type}({', '.join(record.argument_refs)})"
    if isinstance(record, Facet):
        return f"{record.facet_kind} facet of {record.object_ref}"
    return f"merge of {record.merged_ref} into {record.kept_ref}"
