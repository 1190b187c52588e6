"""Why a proposed record may not enter a world."""

from collections.abc import Mapping
from dataclasses import dataclass

from ucwm.contract.manifest import Manifest
from ucwm.contract.result import DropCause
from ucwm.world.changes import Claimed
from ucwm.world.facets import Facet
from ucwm.world.records import HAPPENINGS, CanonicalObject, Constraint, Merge, Source, Span

Named = Mapping[str, Claimed | None]
"""The records that a record refers to, by their ids."""


@dataclass(frozen=True, slots=True)
class Fault:
    cause: DropCause
    reason: str


def is_grounded(span: Span, source: Source | None) -> bool:
    return (
        source is not None
        and bool(span.text.strip())
        and span.end <= len(source.text)
        and source.text[span.start : span.end] == span.text
    )


def domain_fault(record: Claimed, manifest: Manifest) -> Fault | None:
    declared: tuple[str, ...]
    if isinstance(record, CanonicalObject):
        what, name, declared = "object kind", str(record.kind), manifest.object_kinds
    elif isinstance(record, Facet):
        what, name, declared = "facet kind", record.facet_kind, manifest.declared_facet_kinds
    elif isinstance(record, Constraint):
        what, name = "constraint type", record.constraint_type
        declared = manifest.declared_constraint_types
    else:
        return None
    if name in declared:
        return None
    return Fault("undeclared", f"the manifest does not declare the {what} {name!r}")


def fit_fault(record: Claimed, manifest: Manifest, named: Named) -> Fault | None:
    """For a record whose refs all exist: whether they name the right sort of thing."""
    if isinstance(record, CanonicalObject):
        return None
    # Through the fields, since pydantic is slow to say that an attribute is missing.
    event_ref = (vars(record) | (record.model_extra or {})).get("event_ref")
    if event_ref and _kind(named[event_ref]) not in HAPPENINGS:
        return Fault("invalid_ref", f"its event_ref {event_ref} is not an event, state or step")
    if isinstance(record, Constraint):
        return _argument_fault(
            record, manifest, [_kind(named.get(ref)) for ref in record.argument_refs]
        )
    if isinstance(record, Facet):
        kind = _kind(named.get(record.object_ref))
        fitting = manifest.facet_objects.get(record.facet_kind)
        if kind == "no object" or (fitting and kind not in fitting):
            return Fault("invalid_ref", f"a {record.facet_kind} facet cannot sit on {kind}")
    if isinstance(record, Merge):
        same = named.get(record.constraint_ref)
        pair = {record.kept_ref, record.merged_ref}
        if not (
            isinstance(same, Constraint)
            and (same.constraint_type, same.strength) == ("same_entity", "hard")
            and set(same.argument_refs) == pair
        ):
            return Fault("invalid_ref", "a merge needs a hard same_entity between its two objects")
    return None


def _argument_fault(constraint: Constraint, manifest: Manifest, kinds: list[str]) -> Fault | None:
    name, refs = constraint.constraint_type, constraint.argument_refs
    signature = manifest.signatures.get(name)
    if not kinds or "no object" in kinds or (signature and not signature.fits(kinds)):
        return Fault("invalid_ref", f"{name} does not take ({', '.join(kinds)})")
    if len(refs) > 1 and len(set(refs)) == 1:
        return Fault("invalid_ref", f"{name} relates a thing to itself")
    return None


def _kind(record: Claimed | None) -> str:
    return record.kind if isinstance(record, CanonicalObject) else "no object"
