"""What a reading found, as sections of short lines. The terminal shows it as it is."""

from collections.abc import Iterator
from dataclasses import dataclass

from ucwm.engine.reading import Reading
from ucwm.query import phrasing
from ucwm.query.answer import Conflict
from ucwm.query.query import Query
from ucwm.query.reasons import statement_of
from ucwm.query.space import SPATIAL_TYPES
from ucwm.world.facets import Facet, QuantityFacet, SemanticFacet
from ucwm.world.records import CanonicalObject, Constraint

_BUILT_IN = ("clauses", "entity", "temporal", "spatial", "quantity")
_MAX_LISTED = 6


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    note: str = ""


class Summary:
    """Of one source. Holdings and conflicts take the whole world into account."""

    def __init__(self, reading: Reading) -> None:
        self._reading, self._world = reading, reading.world
        self._query = Query(reading.world)
        self._source_id = reading.source.source_id
        self._records = list(self._world.records_from(self._source_id))[::-1]
        self._constraints = [one for one in self._records if isinstance(one, Constraint)]

    def sections(self) -> dict[str, list[Line]]:
        reading = self._reading
        sections = {
            "Who and what": [*self._entities()],
            "When": [*self._events(), *self._loose_times()],
            "Where": [*self._places()],
            "How many": [*self._holdings(), *self._other_amounts()],
            "Also": [*self._foreign()],
            "Conflicts": [conflict_line(one) for one in self._query.conflicts()],
            "Dropped": [
                Line(one.item, f"{one.source_module}: {one.reason}") for one in reading.dropped
            ],
            "Fell back to rules": [Line(one.specialist, one.reason) for one in reading.fallbacks],
            "Not covered": [
                Line(f"{one.start}-{one.end}", one.reason) for one in reading.uncovered
            ],
            "Cost": [*self._cost()],
        }
        return {heading: lines for heading, lines in sections.items() if lines}

    def _objects(self, kind: str) -> list[CanonicalObject]:
        found = [
            obj
            for obj in self._world.objects_of_kind(kind)
            if obj.surface_span.source_id == self._source_id
        ]
        return sorted(found, key=lambda obj: obj.surface_span.start)

    def _label(self, ref: str) -> str:
        return self._world.objects[ref].canonical_label

    def _entities(self) -> Iterator[Line]:
        world = self._world
        said: dict[str, list[str]] = {}
        for mention in self._objects("entity"):
            said.setdefault(world.root(mention.object_id), []).append(mention.surface_span.text)
        roles: dict[str, list[str]] = {}
        for one in self._constraints:
            if one.constraint_type == "has_role":
                part = f'{one.role} in "{self._label(one.argument_refs[1])}"'
                roles.setdefault(world.root(one.argument_refs[0]), []).append(part)
        for ref, words in said.items():
            label, facet = self._label(ref), world.facet(ref, SemanticFacet)
            others = [word for word in words if word.casefold() != label.casefold()]
            notes = (
                facet and facet.entity_type,
                _listed([self._label(one) for one in world.objects[ref].member_refs]),
                others and f"{_listed(others)} = {label}",
                _listed(roles.get(ref, [])),
            )
            yield Line(label, "; ".join(note for note in notes if note))

    def _events(self) -> Iterator[Line]:
        is_first, follows = True, True
        for entry in self._query.timeline():
            follows &= entry.follows_previous
            if any(span.source_id == self._source_id for span in entry.evidence):
                notes = phrasing.timing(entry) + self._doubts(entry.event_id)
                yield Line(
                    ("then " if follows and not is_first else "") + entry.label, ", ".join(notes)
                )
                is_first, follows = False, True

    def _doubts(self, event_id: str) -> list[str]:
        dated = ("starts_at", "ends_at")
        links = (one for name in dated for one in self._world.constraints_on(event_id, name, 0))
        return [note for one in links for note in _doubt(self._world.objects[one.argument_refs[1]])]

    def _loose_times(self) -> Iterator[Line]:
        for time in self._objects("time"):
            if next(self._world.records_naming(time.object_id), None) is None:
                yield Line(time.surface_span.text, ", ".join([time.canonical_label, *_doubt(time)]))

    def _places(self) -> Iterator[Line]:
        for one in self._constraints:
            if one.constraint_type in SPATIAL_TYPES:
                notes = [one.modality] if one.modality not in ("asserted", "denied") else []
                notes += ["likely"] if one.strength == "soft" else []
                yield Line(phrasing.placement(self._world, one), ", ".join(notes))

    def _facets(self) -> list[QuantityFacet]:
        return [one for one in self._records if isinstance(one, QuantityFacet)]

    def _holdings(self) -> Iterator[Line]:
        world = self._world
        holders = {world.root(ref) for facet in self._facets() for ref in facet.refs()}
        for holding in self._query.holdings() if holders else ():
            if holding.holder.object_id in holders:
                cited = map(world.facets.get, reversed(holding.amount.support.record_ids))
                balances = (one for one in cited if getattr(one, "role", None) == "balance")
                yield Line(phrasing.holding(holding), self._arithmetic(next(balances, None)))

    def _arithmetic(self, facet: Facet | None) -> str:
        source = self._world.constraints.get(getattr(facet, "constraint_ref", None) or "")
        if source is None or source.constraint_type == "quantity_equal":
            return ""
        return phrasing.equation(self._world, source)

    def _other_amounts(self) -> Iterator[Line]:
        world = self._world
        for facet in self._facets():
            obj = world.objects[facet.object_ref]
            notes = [sum_] if (sum_ := self._arithmetic(facet)) else []
            if facet.asked:
                yield Line(f"{obj.surface_span.text}: {phrasing.amount(facet)}", "".join(notes))
            elif not obj.is_computed and (facet.stock is None or facet.modality != "asserted"):
                notes += [self._label(facet.owner_ref)] if facet.owner_ref else []
                notes += [facet.modality] if facet.modality != "asserted" else []
                yield Line(phrasing.amount(facet), ", ".join(notes))

    def _foreign(self) -> Iterator[Line]:
        for one in self._constraints:
            if one.source_module not in _BUILT_IN:
                yield Line(statement_of(self._world, one), one.source_module)

    def _cost(self) -> Iterator[Line]:
        usage = self._reading.usage
        for name, cost in (
            ({"total": usage} | usage.by_specialist).items() if usage.requests else ()
        ):
            tokens = (
                f"{cost.prompt_tokens} prompt tokens, {cost.completion_tokens} completion tokens"
            )
            yield Line(name, f"{cost.requests} request{'s' * (cost.requests != 1)}, {tokens}")


def conflict_line(conflict: Conflict) -> Line:
    return Line(conflict.description, " / ".join(f'"{span.text}"' for span in conflict.evidence))


def _doubt(time: CanonicalObject) -> list[str]:
    return (
        [f"ambiguous: could be {' or '.join(time.other_readings)}"] if time.other_readings else []
    )


def _listed(items: list[str]) -> str:
    distinct = list(dict.fromkeys(items))
    more = len(distinct) - _MAX_LISTED
    return ", ".join(distinct[:_MAX_LISTED]) + (f" and {more} more" if more > 0 else "")
