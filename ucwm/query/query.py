"""The public face of all queries."""

from datetime import date

from ucwm.query import space, stated
from ucwm.query.answer import Answer, Conflict, Support
from ucwm.query.names import find
from ucwm.query.reasons import Explanation, explain
from ucwm.world.errors import InputError
from ucwm.world.identity import IDENTITY_TYPES
from ucwm.world.records import CanonicalObject, Span
from ucwm.world.state import WorldState


class Query:
    """Questions to a world. Deterministic, and needs no model.

    Things are named by label, alias or id. A name that fits several raises `AmbiguousNameError`.
    What doesn't follow from the world is unknown: an answer whose `value` is None.
    """

    def __init__(self, world: WorldState) -> None:
        if not isinstance(world, WorldState):
            raise InputError(f"Query takes a WorldState, not {type(world).__name__}")
        self._world = world

    def entity(self, name: str) -> Answer[CanonicalObject]:
        """The entity's first mention, whose id stands for it. The evidence is all its mentions."""
        found = find(self._world, name, "entity")
        mentions = list(self._world.mentions(found.object_id))[::-1] if found else []
        return Answer(value=found, support=Support.of(self._world, mentions))

    def mentions(self, name: str) -> tuple[Span, ...]:
        """Everywhere that an entity is mentioned, by name, description or pronoun."""
        return self.entity(name).evidence

    def where(self, name: str, at: str | date | None = None) -> space.Whereabouts:
        """The present place, or the one at an event or at a time (a `datetime`, or ISO 8601)."""
        return space.where(self._world, name, at)

    def contents(self, place: str) -> Answer[tuple[str, ...]]:
        """The labels of all that is now in, at or on a place, at any depth."""
        return space.contents(self._world, place)

    def carried_by(self, name: str) -> Answer[tuple[str, ...]]:
        """The labels of the single things that someone has picked up or been handed."""
        return space.carried_by(self._world, name)

    def holds(self, constraint_type: str, *names: str) -> Answer[bool]:
        """Whether a relation of any constraint type follows: True, False or None."""
        if len(names) < 1:
            raise InputError(f"holds needs the things that {constraint_type!r} relates")
        if constraint_type in IDENTITY_TYPES:
            return stated.identity_holds(self._world, constraint_type, names)
        if constraint_type in space.SPATIAL_TYPES:
            return space.holds(self._world, constraint_type, names)
        return stated.holds(self._world, constraint_type, names)

    def conflicts(self) -> list[Conflict]:
        """Statements that cannot all be true. The rest of the world stays usable."""
        world = self._world
        constraints = world.constraints.values()
        others = (one for one in constraints if one.constraint_type not in space.SPATIAL_TYPES)
        return [
            *stated.identity_clashes(world),
            *stated.contradictions(world, others),
            *space.conflicts(world),
        ]

    def why(self, record_id: str) -> Explanation:
        """The chain from a record down to the words, with the rule or model behind each step."""
        return explain(self._world, record_id)
