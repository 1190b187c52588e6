"""A specialist's manifest: what it may propose, and how much."""

from functools import cache
from os import PathLike
from pathlib import Path
from typing import Self

from pydantic import NonNegativeInt, ValidationError, model_validator

from ucwm.text.data import DATA
from ucwm.world.errors import InputError
from ucwm.world.frozen import Frozen
from ucwm.world.records import ObjectKind


class BudgetCaps(Frozen):
    """The most that one result may hold."""

    max_objects_proposed: NonNegativeInt
    max_facets_emitted: NonNegativeInt
    max_constraints_emitted: NonNegativeInt
    max_merges: NonNegativeInt = 0
    max_splits: NonNegativeInt = 0


class Signature(Frozen):
    """The arguments of a constraint type: for each, the kinds of object that fit."""

    arguments: tuple[tuple[ObjectKind, ...], ...]
    last_repeats: bool = False

    def fits(self, kinds: list[str]) -> bool:
        extra = len(kinds) - len(self.arguments)
        if extra < 0 or (extra and not self.last_repeats):
            return False
        allowed = self.arguments + self.arguments[-1:] * extra
        return all(kind in fitting for kind, fitting in zip(kinds, allowed, strict=True))


class Manifest(Frozen):
    """What a specialist may propose, and how much."""

    specialist_id: str
    trigger_gates: tuple[str, ...]
    declared_facet_kinds: tuple[str, ...]
    declared_constraint_types: tuple[str, ...]
    budget_caps: BudgetCaps
    object_kinds: tuple[ObjectKind, ...] = ("entity",)
    """The kinds of object that it may propose."""
    signatures: dict[str, Signature] = {}
    """By constraint type. A type that has none takes one or more objects of any kind."""
    facet_objects: dict[str, tuple[ObjectKind, ...]] = {}
    """By facet kind, the objects that it may sit on. A kind that has none sits on any."""
    id_prefix: str | None = None
    """The start of every id that it mints. None uses the specialist's id."""
    home_kind: ObjectKind | None = None
    """The kind of object whose ids are just the prefix and a number."""

    @model_validator(mode="after")
    def _describes_only_what_it_declares(self) -> Self:
        declared = {*self.declared_constraint_types, *self.declared_facet_kinds}
        if stray := sorted({*self.signatures, *self.facet_objects} - declared):
            raise ValueError(f"{stray[0]!r} is described but not declared")
        return self

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Manifest":
        try:
            return cls.model_validate_json(Path(path).read_text(encoding="utf-8-sig"))
        except (OSError, UnicodeDecodeError, ValidationError) as error:
            raise InputError(f"cannot use the manifest {path}: {error}") from None


@cache
def built_in_manifest(specialist_id: str) -> Manifest:
    return Manifest.load(DATA / "specialists" / f"{specialist_id}.json")
