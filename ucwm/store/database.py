"""An open database, as one owner sees it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakSet, finalize

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from ucwm.store import schema
from ucwm.store.backend import Backend
from ucwm.store.location import backend_at
from ucwm.store.transaction import Transaction
from ucwm.world.errors import InputError, StoreError, UcwmError

_in_use: WeakSet[Backend] = WeakSet()


def _release_connections() -> None:
    for backend in list(_in_use):
        backend.release_connections()


# A forked child would share its parent's socket, or believe that it holds its parent's file locks.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_release_connections)


class Database:
    def __init__(self, location: str, owner: str) -> None:
        if not isinstance(owner, str) or not owner.strip():
            raise InputError(f"owner must be a non-empty string, not {owner!r}")
        self._owner = owner
        self._backend = backend_at(location)
        _in_use.add(self._backend)
        finalize(self, self._backend.release_connections)
        with self._plain_errors():
            self._prepare()

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        with self._plain_errors(), self._begin(self._backend.begin_reading) as connection:
            yield Transaction(connection, self._backend, self._owner)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """Holds the owner's write lock."""
        with self._plain_errors():
            with self._begin(self._backend.begin_writing) as connection:
                # A newer release may have upgraded it since it was opened.
                schema.checked_version(connection, self._backend.label)
                transaction = Transaction(connection, self._backend, self._owner)
                transaction.lock()
                yield transaction
            if transaction.has_deleted:
                self._backend.wipe_deleted()

    def close(self) -> None:
        self._backend.release_connections()

    def _prepare(self) -> None:
        backend = self._backend
        with backend.look() as connection:
            connection.exec_driver_sql(backend.begin_reading)
            is_current = schema.is_current(connection, backend.label)
        backend.claim()
        if not is_current:
            with self._begin(backend.begin_migrating) as connection:
                # Another process may have done it while we waited.
                if not schema.is_current(connection, backend.label):
                    schema.upgrade(connection)

    @contextmanager
    def _begin(self, statement: str) -> Iterator[Connection]:
        with self._backend.engine.begin() as connection:
            connection.exec_driver_sql(statement)
            yield connection

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except SQLAlchemyError as error:
            cause = getattr(error, "orig", None) or error
            if isinstance(cause, UcwmError):
                raise cause from None
            reason = self._backend.without_secrets(str(cause)).strip().partition("\n")[0]
            raise StoreError(f"cannot use {self._backend.label}: {reason}") from None
