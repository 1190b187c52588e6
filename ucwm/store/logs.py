"""A world as the steps that built it: a write adds one, and a reader fetches those it lacks."""

from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Row

from ucwm.people.storage import StoredConversation as Snapshot
from ucwm.store.encoding import decode_step, encode_step
from ucwm.store.tables import world_steps, worlds
from ucwm.store.transaction import Transaction
from ucwm.world.state import WorldState, log_since, replayed, whole_log

Kind = Literal["world", "conversation"]

# PostgreSQL and SQLite both limit the size of one value.
_MOST_ENTRIES_IN_A_STEP = 20_000


def names(transaction: Transaction, kind: Kind) -> list[str]:
    return sorted(row.name for row in transaction.rows(worlds, kind=kind))


@dataclass(frozen=True, slots=True)
class WorldLog:
    transaction: Transaction
    kind: Kind
    name: str

    def version(self) -> int:
        """0 if there is no such world."""
        head = self._head()
        return int(head.version) if head else 0

    def load(self, known: Snapshot) -> Snapshot:
        head = self._head()
        if head is None:
            return Snapshot()
        if head.version == known.version:
            return known
        if not head.first_version <= known.version < head.version:
            known = Snapshot()
        is_new = world_steps.c.version > known.version
        rows = self.transaction.rows(
            world_steps, is_new, order=["version"], kind=self.kind, name=self.name
        )
        world = replayed(known.world or WorldState(), (decode_step(row.entries) for row in rows))
        return Snapshot(head.version, head.state, world)

    def save(self, world: WorldState, before: Snapshot, state: str = "") -> Snapshot:
        """Adds to the log if `before` is current and led to `world`. Else replaces it."""
        head = self._head()
        added = None
        if head and head.version == before.version and before.world is not None:
            added = log_since(world, before.world)
        version = self.transaction.tick()
        first_version = head.first_version if head and added is not None else version
        if added is None:
            added = whole_log(world)
            if head:
                self.delete()
        key = {"kind": self.kind, "name": self.name}
        for start in range(0, len(added), _MOST_ENTRIES_IN_A_STEP):
            version = self.transaction.tick() if start else version
            entries = encode_step(added[start : start + _MOST_ENTRIES_IN_A_STEP])
            self.transaction.put(world_steps, [{**key, "version": version, "entries": entries}])
        row = {**key, "version": version, "first_version": first_version, "state": state}
        self.transaction.put(worlds, [row])
        return Snapshot(version, state, world)

    def delete(self) -> None:
        for table in (worlds, world_steps):
            self.transaction.delete(table, kind=self.kind, name=self.name)

    def _head(self) -> Row[Any] | None:
        return next(iter(self.transaction.rows(worlds, kind=self.kind, name=self.name)), None)
