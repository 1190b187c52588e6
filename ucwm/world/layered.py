"""Maps for what every record adds to: a small dict of the latest entries over a shared trie.

A dict is ten times as fast as the trie, and the trie takes a batch faster than single entries.
Only a fork that nobody else has seen yet may be changed.
"""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any, Generic, Self, TypeVar

from rpds import HashTrieMap, List

Value = TypeVar("Value")

_MOST_RECENT = 256
_EMPTY: "List[Any]" = List()


class _Layered(Generic[Value]):
    __slots__ = ("_recent", "_settled")

    def __init__(self) -> None:
        self._recent: dict[Hashable, Value] = {}
        self._settled: HashTrieMap[Hashable, Value] = HashTrieMap()

    def fork(self) -> Self:
        fork = object.__new__(type(self))
        fork._recent, fork._settled = self._recent.copy(), self._settled
        return fork

    def settle(self) -> None:
        """After the changes, so that the next fork has little to copy."""
        if len(self._recent) > _MOST_RECENT:
            self._recent, self._settled = {}, self._settled.update(self._recent)


class LayeredMap(_Layered[Value | None]):
    """Putting None takes a key away."""

    __slots__ = ()

    def get(self, key: Hashable) -> Value | None:
        return self._recent[key] if key in self._recent else self._settled.get(key)

    def put(self, key: Hashable, value: Value | None) -> None:
        self._recent[key] = value


class LayeredLists(_Layered["List[Value]"], Generic[Value]):
    __slots__ = ()

    def newest_first(self, key: Hashable) -> Iterator[Value]:
        return iter(self._recent.get(key) or self._settled.get(key) or ())

    def newest(self, key: Hashable) -> Value | None:
        found = self._recent.get(key) or self._settled.get(key)
        return next(iter(found)) if found else None

    def add(self, keys: Iterable[Hashable], value: Value) -> None:
        recent, settled = self._recent, self._settled
        for key in keys:
            recent[key] = (recent.get(key) or settled.get(key) or _EMPTY).push_front(value)
