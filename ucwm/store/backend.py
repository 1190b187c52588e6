"""What differs between the databases."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, Protocol

from sqlalchemy import Connection, Engine, Table

LOCK_WAIT_SECONDS = 60


class Backend(Protocol):
    engine: Engine
    label: str
    """For messages. It holds no password."""
    insert: Callable[[Table], Any]
    """The dialect's INSERT, which knows ON CONFLICT."""
    begin_reading: str
    begin_writing: str
    begin_migrating: str

    def look(self) -> AbstractContextManager[Connection]:
        """A connection that changes nothing, for a database that may be someone else's."""

    def claim(self) -> None:
        """Set up a database that is known to be empty or ours."""

    def wipe_deleted(self) -> None:
        """After a commit: remove what the database lets us of the rows' old bytes."""

    def release_connections(self) -> None:
        """Close those that are idle. New ones are opened on need."""

    def without_secrets(self, message: str) -> str: ...
