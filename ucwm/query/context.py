"""What is known about some entities, as a short text for another model's prompt."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from ucwm.query import amounts, phrasing, space
from ucwm.query.names import find
from ucwm.query.time.entries import entry_of
from ucwm.reason.schedule import schedule_of
from ucwm.world.errors import InputError
from ucwm.world.facets import SemanticFacet
from ucwm.world.records import CanonicalObject
from ucwm.world.state import WorldState, refs_in_use

# No line is shorter, so this bounds how many are worth working out.
_SHORTEST_LINE = 8


def context(world: WorldState, names: Sequence[str], max_chars: int) -> str:
    """Entities take turns to add a line, the present state first and then the latest events."""
    if max_chars < 0:
        raise InputError(f"max_chars must not be negative, and is {max_chars}")
    found = (find(world, name, "entity") for name in names)
    entities = {one.object_id: one for one in found if one}
    offers = [
        islice(_lines(world, entity), max_chars // _SHORTEST_LINE + 1)
        for entity in entities.values()
    ]
    blocks: list[list[str]] = [[] for _ in offers]
    closed: set[int] = set()
    room = max_chars + 1
    for position, line in chain.from_iterable(map(enumerate, zip_longest(*offers))):
        # One line each, so that a user's words cannot pose as a further fact.
        line = line and " ".join(line.split())
        if not line or position in closed or line in blocks[position]:
            continue
        if len(line) < room:
            blocks[position].append(line)
            room -= len(line) + 1
        else:
            closed.add(position)
    return "\n".join(chain.from_iterable(blocks))


def _lines(world: WorldState, entity: CanonicalObject) -> Iterator[str]:
    ref = entity.object_id
    facet = world.facet(ref, SemanticFacet)
    notes = [facet.entity_type] if facet and facet.entity_type else []
    notes += [f"also {', '.join(entity.aliases)}"] if entity.aliases else []
    yield entity.canonical_label + (f" ({'; '.join(notes)})" if notes else "")
    place = space.where(world, ref)
    if words := phrasing.whereabouts(place):
        yield f"- is {'probably ' if place.is_soft else ''}{words}"
    for bearing in place.bearings:
        yield f"- is {phrasing.relation(bearing.relation)} {' and '.join(bearing.landmarks)}"
    for holding in amounts.holdings(world):
        if holding.holder.object_id == ref:
            yield f"- has {phrasing.goods(holding)}"
    for verb, labels in (("carries", space.carried_by), ("contains", space.contents)):
        if things := labels(world, ref).value:
            yield f"- {verb} {', '.join(things)}"
    yield from _events(world, ref)


def _events(world: WorldState, ref: str) -> Iterator[str]:
    for used in refs_in_use(world, ref):
        for role in world.constraints_on(used, "has_role", 0):
            entry = entry_of(world, schedule_of(world, role.argument_refs[1]))
            notes = ", ".join(phrasing.timing(entry))
            yield f'- said: "{entry.context}"' + (f" ({notes})" if notes else "")
