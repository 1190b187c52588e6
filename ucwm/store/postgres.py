"""PostgreSQL, for several machines."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import URL, Connection, Table, create_engine
from sqlalchemy.dialects.postgresql import insert

from ucwm.store.backend import LOCK_WAIT_SECONDS
from ucwm.world.errors import MissingExtraError

_DEFAULTS = {"connect_timeout": "10", "client_encoding": "utf8"}
_MIGRATION_LOCK = int.from_bytes(b"ucwm")


class Postgres:
    begin_reading = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
    # A writer that has waited for the lock must see what was committed meanwhile.
    begin_writing = (
        "SET TRANSACTION ISOLATION LEVEL READ COMMITTED; "
        f"SET LOCAL lock_timeout = '{LOCK_WAIT_SECONDS}s'"
    )
    begin_migrating = f"{begin_writing}; SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"

    def __init__(self, url: URL) -> None:
        self.label = f"the PostgreSQL database {url.database or url.username or ''}".strip()
        self.insert: Callable[[Table], Any] = insert
        in_query = (values for key, values in url.normalized_query.items() if "password" in key)
        self._secrets = [url.password, *(value for values in in_query for value in values)]
        try:
            self.engine = create_engine(
                url.set(drivername="postgresql+psycopg", query={**_DEFAULTS, **url.query}),
                # Prepared statements don't survive a connection pooler.
                connect_args={"prepare_threshold": None},
                pool_pre_ping=True,
                pool_size=1,
                max_overflow=-1,
                hide_parameters=True,
            )
        except ImportError:
            raise MissingExtraError(
                "PostgreSQL needs an extra: pip install 'ucwm[postgres]'"
            ) from None

    def look(self) -> Connection:
        return self.engine.connect()

    def claim(self) -> None:
        """It needs no settings."""

    def wipe_deleted(self) -> None:
        """That is left to the server's own vacuum."""

    def release_connections(self) -> None:
        self.engine.dispose()

    def without_secrets(self, message: str) -> str:
        for secret in filter(None, self._secrets):
            message = message.replace(secret, "***")
        return message
