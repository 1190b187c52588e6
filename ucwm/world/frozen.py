"""The base classes of immutable models."""

from functools import lru_cache
from typing import Any

from pydantic import BaseModel, ConfigDict

from ucwm.world.collector import hide_from_collector


class Frozen(BaseModel):
    # Deferred, so that start-up pays only for the models that it uses.
    model_config = ConfigDict(frozen=True, defer_build=True)


class Numerous(Frozen):
    """A model of which a world may hold millions. It must never be part of a reference cycle."""

    def model_post_init(self, _context: Any, /) -> None:
        # pydantic gives each instance its own set of the fields that were given, which outweighs
        # the fields themselves. It never changes a frozen model's, so equal ones can be shared.
        shared = _shared_set(frozenset(self.__pydantic_fields_set__))
        object.__setattr__(self, "__pydantic_fields_set__", shared)
        hide_from_collector(self)
        hide_from_collector(self.__dict__)


@lru_cache(maxsize=1024)
def _shared_set(names: frozenset[str]) -> set[str]:
    return set(names)
