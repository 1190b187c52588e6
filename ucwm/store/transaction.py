"""Statements on one owner's rows. All access goes through here, so none can miss the owner."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Table, select

from ucwm.store.backend import Backend
from ucwm.store.tables import metadata, owners


@dataclass(frozen=True, slots=True)
class Counters:
    clock: int = 0
    revision: int = 0
    erased_at: int = 0


class Transaction:
    def __init__(self, connection: Connection, backend: Backend, owner: str) -> None:
        self._connection = connection
        self._backend = backend
        self._owner = owner
        self._owner_hash = sha256(owner.encode(errors="surrogatepass")).hexdigest()
        self._counters: Counters | None = None
        self.has_deleted = False

    def lock(self) -> None:
        insert = self._backend.insert(owners).on_conflict_do_update(
            index_elements=[owners.c.owner_hash], set_={"clock": owners.c.clock}
        )
        row = {"owner_hash": self._owner_hash, "clock": 0, "revision": 0, "erased_at": 0}
        self._connection.execute(insert, row)

    @property
    def counters(self) -> Counters:
        if self._counters is None:
            query = select(owners.c.clock, owners.c.revision, owners.c.erased_at)
            row = self._connection.execute(query.where(self._is_owner())).first()
            self._counters = Counters(*row) if row else Counters()
        return self._counters

    def tick(self, *also: str) -> int:
        """A number that this owner has not had before. The counters in `also` are set to it."""
        now = self.counters.clock + 1
        values = dict.fromkeys(("clock", *also), now)
        self._connection.execute(owners.update().where(self._is_owner()), values)
        self._counters = replace(self.counters, **values)
        return now

    def rows(
        self,
        table: Table,
        *conditions: ColumnElement[bool],
        order: Sequence[str] = (),
        **equal: str,
    ) -> Sequence[Row[Any]]:
        query = select(table).filter_by(owner=self._owner, **equal).where(*conditions)
        return self._connection.execute(query.order_by(*(table.c[name] for name in order))).all()

    def put(self, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
        """Add rows, or replace those with the same keys."""
        if rows:
            owned = [{**row, "owner": self._owner} for row in rows]
            self._connection.execute(_upsert(self._backend, table), owned)

    def delete(self, table: Table, **equal: str) -> None:
        self._connection.execute(table.delete().filter_by(owner=self._owner, **equal))
        self.has_deleted = True

    def delete_everything(self) -> None:
        for table in metadata.sorted_tables:
            if table is not owners:
                self.delete(table)
        self.tick("revision", "erased_at")

    def _is_owner(self) -> ColumnElement[bool]:
        return owners.c.owner_hash == self._owner_hash


def _upsert(backend: Backend, table: Table) -> Any:
    insert = backend.insert(table)
    values = {each.name: insert.excluded[each.name] for each in table.c if not each.primary_key}
    if not values:
        return insert.on_conflict_do_nothing()
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=values)
