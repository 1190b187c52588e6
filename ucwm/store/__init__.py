"""One SQL database for worlds, contacts and conversations."""

from ucwm.store.storage import open_storage
from ucwm.store.store import Store

__all__ = ["Store", "open_storage"]
