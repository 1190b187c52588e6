"""Worlds of spatial constraints, built without reading any text."""

from datetime import UTC, datetime, timedelta

from ucwm import CanonicalObject, Constraint, Source
from ucwm.world.state import extended

START = datetime(2026, 3, 4, 9, tzinfo=UTC)


def told(relation, *labels, minute=0, **fields):
    """One statement, said so many minutes after the start."""
    return relation, labels, minute, fields


def world_of(statements):
    """Each statement is a source of its own. A thing's id is its label after a `#`."""
    entries, known = [], set()
    for number, (relation, labels, minute, fields) in enumerate(statements):
        now = START + timedelta(minutes=minute)
        source = Source(source_id=f"S{number}", text=" ".join(labels), now=now)
        own = {"source_module": "test", "source_id": source.source_id}
        entries.append(source)
        for label in (label for label in labels if label not in known):
            known.add(label)
            start = source.text.index(label)
            entries.append(
                CanonicalObject(
                    object_id=f"#{label}",
                    kind="entity",
                    surface_span=source.span(start, start + len(label)),
                    canonical_label=label,
                    **own,
                )
            )
        entries.append(
            Constraint(
                constraint_id=f"C{number}",
                constraint_type=relation,
                argument_refs=tuple(f"#{label}" for label in labels),
                **own | fields,
            )
        )
    return extended(None, entries)
