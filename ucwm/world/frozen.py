"""The base classes of immutable models."""

import ctypes
import gc
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, ConfigDict

# Of CPython's stable interface. Reference counting still frees what the collector no longer sees.
_hide_from_collector = ctypes.PYFUNCTYPE(None, ctypes.py_object)(
    ("PyObject_GC_UnTrack", ctypes.pythonapi)
)


class Frozen(BaseModel):
    # Deferred, so that start-up pays only for the models that it uses.
    model_config = ConfigDict(frozen=True, defer_build=True)


class Numerous(Frozen):
    """A model of which a world may hold millions. It must never be part of a reference cycle.

    The search for cycles would otherwise stop a long conversation for longer and longer.
    """

    def model_post_init(self, _context: Any, /) -> None:
        # pydantic gives each instance its own set of the fields that were given, which outweighs
        # the fields themselves. It never changes a frozen model's, so equal ones can be shared.
        shared = _shared_set(frozenset(self.__pydantic_fields_set__))
        object.__setattr__(self, "__pydantic_fields_set__", shared)
        _hide_from_collector(self)
        if gc.is_tracked(self.__dict__):
            _hide_from_collector(self.__dict__)


@lru_cache(maxsize=1024)
def _shared_set(names: frozenset[str]) -> set[str]:
    return set(names)
