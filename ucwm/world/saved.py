"""A world as JSON."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from pydantic import ValidationError

from ucwm.world.changes import Claimed, LogEntry, Withdrawal
from ucwm.world.errors import WorldFormatError
from ucwm.world.facets import AnyFacet, Facet
from ucwm.world.frozen import Frozen
from ucwm.world.records import CanonicalObject, Constraint, Merge, Provenance, Source

FORMAT = 1


class Tables(Frozen):
    objects: list[CanonicalObject] = []
    facets: list[AnyFacet] = []
    constraints: list[Constraint] = []
    merges: list[Merge] = []

    def records(self) -> list[Claimed]:
        return [*self.objects, *self.facets, *self.constraints, *self.merges]


class SavedWorld(Frozen):
    """A world state: what was read, and what was found in it."""

    format: Literal[1]
    sources: list[Source]
    objects: list[CanonicalObject]
    facets: list[AnyFacet] = []
    constraints: list[Constraint] = []
    merges: list[Merge] = []
    provenance: list[Provenance] = []
    history: Tables = Tables()
    """Versions that were revised or withdrawn."""


def arrange(log: Iterable[LogEntry]) -> SavedWorld:
    sources: dict[str, Source] = {}
    provenance: list[Provenance] = []
    current: dict[str, Claimed] = {}
    history: list[Claimed] = []
    for entry in log:
        if isinstance(entry, Source):
            sources[entry.source_id] = entry
        elif isinstance(entry, Provenance):
            provenance.append(entry)
        else:
            if entry.record_id in current:
                history.append(current[entry.record_id])
            if isinstance(entry, Withdrawal):
                current.pop(entry.record_id, None)
            else:
                current[entry.record_id] = entry
    # By id, so that the order doesn't depend on whether the world has been saved before.
    history.sort(key=lambda record: record.record_id)
    return SavedWorld.model_construct(
        format=FORMAT,
        sources=list(sources.values()),
        **_by_table(list(current.values())),
        provenance=provenance,
        history=Tables.model_construct(**_by_table(history)),
    )


def write(log: Iterable[LogEntry], indent: int | None) -> str:
    return arrange(log).model_dump_json(indent=indent)


def read(data: str | bytes | Mapping[str, Any]) -> list[LogEntry]:
    """The log entries that build the saved world again."""
    world = _parse(data)
    current: list[Claimed] = [*world.objects, *world.facets, *world.constraints, *world.merges]
    _check_whole(world, current)
    earlier: dict[str, list[Claimed]] = {}
    for record in world.history.records():
        earlier.setdefault(record.record_id, []).append(record)
    log: list[LogEntry] = [*world.sources]
    for record in current:
        log += [*earlier.pop(record.record_id, ()), record]
    for record_id, versions in earlier.items():
        log += [*versions, Withdrawal(record_id)]
    return [*log, *world.provenance]


def _parse(data: str | bytes | Mapping[str, Any]) -> SavedWorld:
    try:
        fields = data if isinstance(data, Mapping) else json.loads(data)
    except (ValueError, RecursionError) as error:
        raise WorldFormatError(f"not a saved world: invalid JSON ({error})") from None
    version = fields.get("format") if isinstance(fields, Mapping) else None
    if not isinstance(version, int):
        raise WorldFormatError("not a saved world: it has no `format` number")
    if version > FORMAT:
        raise WorldFormatError(
            f"this world has format {version}, newer than the {FORMAT} that this release reads; "
            "upgrade ucwm"
        )
    try:
        return SavedWorld.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise WorldFormatError(f"damaged world: {where}: {first['msg']}") from None


def _check_whole(world: SavedWorld, records: list[Claimed]) -> None:
    ids = {record.record_id for record in records}
    if len(ids) < len(records):
        raise WorldFormatError("damaged world: two records have the same id")
    for record in records:
        if missing := [ref for ref in record.refs() if ref not in ids]:
            raise WorldFormatError(
                f"damaged world: {record.record_id!r} refers to {missing[0]!r}, which is missing"
            )
    texts = {source.source_id: source.text for source in world.sources}
    for obj in world.objects:
        span = obj.surface_span
        if span.source_id in texts and texts[span.source_id][span.start : span.end] != span.text:
            raise WorldFormatError(f"damaged world: {obj.object_id!r} is not at its words")


def _by_table(records: list[Claimed]) -> dict[str, Any]:
    return {
        "objects": [record for record in records if isinstance(record, CanonicalObject)],
        "facets": [record for record in records if isinstance(record, Facet)],
        "constraints": [record for record in records if isinstance(record, Constraint)],
        "merges": [record for record in records if isinstance(record, Merge)],
    }
