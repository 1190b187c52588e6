"""The JSON in the rows."""

from collections.abc import Iterable
from typing import TypeVar

from pydantic import BaseModel, RootModel, ValidationError
from pydantic_core import PydanticSerializationError, to_json

from ucwm.world.changes import LogEntry, Withdrawal
from ucwm.world.errors import InputError, StoreError
from ucwm.world.facets import AnyFacet, Facet
from ucwm.world.frozen import Frozen
from ucwm.world.records import CanonicalObject, Constraint, Merge, Provenance, Source

M = TypeVar("M", bound=BaseModel)

_TAGS = {
    "source": Source,
    "object": CanonicalObject,
    "facet": Facet,
    "constraint": Constraint,
    "merge": Merge,
    "provenance": Provenance,
    "withdrawal": Withdrawal,
}


class _Tagged(Frozen):
    """Exactly one of these is set."""

    source: Source | None = None
    object: CanonicalObject | None = None
    facet: AnyFacet | None = None
    constraint: Constraint | None = None
    merge: Merge | None = None
    provenance: Provenance | None = None
    withdrawal: Withdrawal | None = None


class _Step(RootModel[list[_Tagged]], defer_build=True):
    pass


def encode(value: object) -> str:
    try:
        return to_json(value).decode()
    except PydanticSerializationError as error:
        raise InputError(f"this cannot be stored: {error}") from None


def decode(model: type[M], body: str) -> M:
    try:
        return model.model_validate_json(body)
    except ValidationError as error:
        raise StoreError(f"the database has a damaged row: {error.errors()[0]['msg']}") from None


def encode_step(entries: Iterable[LogEntry]) -> str:
    return encode([{_tag(entry): entry} for entry in entries])


def decode_step(body: str) -> list[LogEntry]:
    step = decode(_Step, body).root
    return [getattr(tagged, tag) for tagged in step for tag in tagged.model_fields_set]


def _tag(entry: LogEntry) -> str:
    return next(tag for tag, kind in _TAGS.items() if isinstance(entry, kind))
