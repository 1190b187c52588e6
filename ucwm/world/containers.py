"""Immutable containers that share structure, so that adding costs only what is added."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any, Generic, TypeVar

from rpds import HashTrieMap, List

from ucwm.world.collector import hide_from_collector

Value = TypeVar("Value")

_EMPTY: "List[Any]" = List()


class OrderedMap(Mapping[str, Value]):
    """A read-only mapping that keeps the order in which its keys first came."""

    __slots__ = ("_entries", "_next_rank")

    def __init__(
        self, entries: "HashTrieMap[str, tuple[int, Value]] | None" = None, next_rank: int = 0
    ) -> None:
        self._entries = HashTrieMap() if entries is None else entries
        self._next_rank = next_rank

    def __getitem__(self, key: str) -> Value:
        return self._entries[key][1]

    def get(self, key: str, default: Any = None) -> Any:
        # Mapping's own goes through an exception.
        entry = self._entries.get(key)
        return default if entry is None else entry[1]

    def __contains__(self, key: object) -> bool:
        return key in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._entries.keys(), key=self.rank))

    def __len__(self) -> int:
        return len(self._entries)

    def __repr__(self) -> str:
        return repr(dict(self))

    def rank(self, key: str) -> int:
        """A number that is lower for a key that came earlier."""
        return self._entries[key][0]

    def with_item(self, key: str, value: Value) -> "OrderedMap[Value]":
        known = self._entries.get(key)
        entry = self._next_rank if known is None else known[0], value
        hide_from_collector(entry)
        return OrderedMap(self._entries.insert(key, entry), self._next_rank + 1)

    def without_item(self, key: str) -> "OrderedMap[Value]":
        return OrderedMap(self._entries.remove(key), self._next_rank)


class Postings(Generic[Value]):
    """Lists by key, newest first."""

    __slots__ = ("_lists",)

    def __init__(self, lists: "HashTrieMap[Hashable, List[Value]] | None" = None) -> None:
        self._lists = HashTrieMap() if lists is None else lists

    def newest_first(self, key: Hashable) -> Iterator[Value]:
        return iter(self._lists.get(key) or ())

    def count(self, key: Hashable) -> int:
        return len(self._lists.get(key) or ())

    def with_entry(self, keys: Iterable[Hashable], value: Value) -> "Postings[Value]":
        lists = self._lists
        for key in keys:
            lists = lists.insert(key, (lists.get(key) or _EMPTY).push_front(value))
        return Postings(lists)

    def without_key(self, key: Hashable) -> "Postings[Value]":
        return Postings(self._lists.discard(key))
