"""The inside of a world: its records, its indexes, and how a log entry changes them."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from operator import attrgetter

from rpds import HashTrieMap, HashTrieSet, List

from ucwm.world.accounts import Accounts
from ucwm.world.changes import Claimed, LogEntry, Withdrawal
from ucwm.world.containers import OrderedMap, Postings
from ucwm.world.facets import Facet
from ucwm.world.identity import IDENTITY_TYPES, Identity, says_distinct, says_same
from ucwm.world.keys import keys_of, name_keys_of
from ucwm.world.layered import LayeredLists, LayeredMap
from ucwm.world.records import CanonicalObject, Constraint, Merge, Provenance, Source

# Longer numbers in a user's ids are no count that ours could reach.
_MOST_DIGITS = 18


@dataclass(slots=True)
class Contents:
    """Only `after` changes anything, and only in the copy that it gives."""

    records: LayeredMap[Claimed] = field(default_factory=LayeredMap)
    """Those of the four tables below, for look-ups that don't know the table."""
    provenance: LayeredLists[Provenance] = field(default_factory=LayeredLists)
    index: LayeredLists[str] = field(default_factory=LayeredLists)
    last_numbers: LayeredMap[int] = field(default_factory=LayeredMap)
    """The highest number in an id, by its prefix."""
    sources: OrderedMap[Source] = field(default_factory=OrderedMap)
    objects: OrderedMap[CanonicalObject] = field(default_factory=OrderedMap)
    facets: OrderedMap[Facet] = field(default_factory=OrderedMap)
    constraints: OrderedMap[Constraint] = field(default_factory=OrderedMap)
    merges: OrderedMap[Merge] = field(default_factory=OrderedMap)
    log: "List[LogEntry]" = field(default_factory=List)
    identity: Identity = field(default_factory=Identity)
    accounts: Accounts = field(default_factory=Accounts)
    earlier_versions: Postings[Claimed] = field(default_factory=Postings)
    revised: "HashTrieSet[str]" = field(default_factory=HashTrieSet)
    """Ids whose index entries may be out of date."""
    indexed_names: "HashTrieSet[tuple[Hashable, str]]" = field(default_factory=HashTrieSet)
    latest_nows: "HashTrieMap[str, datetime | None]" = field(default_factory=HashTrieMap)
    """For each source, the latest `now` of it and all sources before it."""
    latest_now: datetime | None = None
    named_mentions: "HashTrieMap[str, tuple[str, ...]]" = field(default_factory=HashTrieMap)
    """By root, the later mentions that a constraint has as an argument in place of the root."""

    def indexed(self, key: Hashable) -> Iterator[Claimed]:
        """The current records under a key, newest first."""
        records, revised = self.records, self.revised
        seen: set[str] = set()
        for record_id in self.index.newest_first(key):
            if record_id in seen:
                continue
            seen.add(record_id)
            record = records.get(record_id)
            if record and (record_id not in revised or _is_under(key, record)):
                yield record

    def newest(self, key: Hashable) -> Claimed | None:
        """The first of `indexed`, which is mostly had without setting that going."""
        record_id = self.index.newest(key)
        if record_id is None:
            return None
        if record_id in self.revised:
            return next(self.indexed(key), None)
        return self.records.get(record_id)

    def constraints_on(self, ref: str) -> Iterator[Constraint]:
        naming = self.indexed(("ref", ref))
        return (one for one in naming if isinstance(one, Constraint) and ref in one.argument_refs)

    def named_by(self, root: str) -> tuple[str, ...]:
        """May hold mentions that have since been untied from the root."""
        return self.named_mentions.get(root) or ()

    def after(self, steps: Iterable[list[LogEntry]]) -> "Contents":
        forks = [layered.fork() for layered in _layered_fields(self)]
        later = Contents(*forks, *_immutable_fields(self))
        for entries in steps:
            later._write_step(entries)
        for layered in forks:
            layered.settle()
        return later

    def _write_step(self, entries: list[LogEntry]) -> None:
        object_ids = []
        for entry in entries:
            self.log = self.log.push_front(entry)
            if isinstance(entry, Provenance):
                self.provenance.add([entry.record_id], entry)
            elif isinstance(entry, CanonicalObject):
                self._put(entry)
                object_ids.append(entry.object_id)
            elif isinstance(entry, Withdrawal):
                self._withdraw(entry.record_id)
            elif isinstance(entry, Source):
                self._put_source(entry)
            else:
                self._put(entry)
        # After the links, so that an entity's thousandth "Alice" adds nothing to the index.
        for obj in map(self.records.get, object_ids):
            if isinstance(obj, CanonicalObject):
                self._index_names(obj)

    def _put_source(self, source: Source) -> None:
        if source.source_id not in self.sources:
            self.index.add(["sources"], source.source_id)
            nows = filter(None, (self.latest_now, source.now))
            self.latest_now = max(nows, key=datetime.timestamp, default=None)
            self.latest_nows = self.latest_nows.insert(source.source_id, self.latest_now)
        self.sources = self.sources.with_item(source.source_id, source)

    def _put(self, record: Claimed) -> None:
        record_id = record.record_id
        earlier = self.records.get(record_id)
        keys = dict.fromkeys(keys_of(record))
        if earlier is None:
            self._count(record_id)
        else:
            self._retire(earlier)
            for key in keys_of(earlier):
                keys.pop(key, None)
        self.index.add(keys, record_id)
        self.records.put(record_id, record)
        if isinstance(record, CanonicalObject):
            self.objects = self.objects.with_item(record_id, record)
            if (cited := record.surface_span.source_id) not in self.sources:
                self.index.add([("cited", cited)], record_id)
        elif isinstance(record, Facet):
            self.facets = self.facets.with_item(record_id, record)
            self.accounts = self.accounts.with_statement(record)
        elif isinstance(record, Merge):
            self.merges = self.merges.with_item(record_id, record)
        else:
            self.constraints = self.constraints.with_item(record_id, record)
            self._update_identity(record, earlier)

    def _withdraw(self, record_id: str) -> None:
        record = self.records.get(record_id)
        if record is None:
            return
        self._retire(record)
        self.records.put(record_id, None)
        if isinstance(record, CanonicalObject):
            self.objects = self.objects.without_item(record_id)
        elif isinstance(record, Facet):
            self.facets = self.facets.without_item(record_id)
        elif isinstance(record, Merge):
            self.merges = self.merges.without_item(record_id)
        else:
            self.constraints = self.constraints.without_item(record_id)
            if record.constraint_type in IDENTITY_TYPES:
                self._regroup(record.argument_refs)

    def _retire(self, record: Claimed) -> None:
        self.earlier_versions = self.earlier_versions.with_entry([record.record_id], record)
        self.revised = self.revised.insert(record.record_id)
        self.accounts = self.accounts.without_statement(record)

    def _count(self, record_id: str) -> None:
        prefix = record_id.rstrip("0123456789")
        digits = record_id[len(prefix) :]
        number = int(digits) if 0 < len(digits) <= _MOST_DIGITS else 0
        if number > (self.last_numbers.get(prefix) or 0):
            self.last_numbers.put(prefix, number)

    def _update_identity(self, constraint: Constraint, earlier: Claimed | None) -> None:
        refs = constraint.argument_refs
        if isinstance(earlier, Constraint) and earlier.constraint_type in IDENTITY_TYPES:
            self._regroup(earlier.argument_refs + refs)
        elif constraint.constraint_type not in IDENTITY_TYPES:
            self._note_named(refs)
        elif says_same(constraint):
            folded = self.identity.root(refs[1])
            self.identity = self.identity.with_link(*refs)
            self._note_named(filter(self._is_argument, (folded, *self.named_by(folded))))
        elif says_distinct(constraint):
            if self.identity.root(refs[0]) == self.identity.root(refs[1]):
                self._regroup(refs)
            else:
                self.identity = self.identity.with_distinction(*refs)

    def _regroup(self, refs: tuple[str, ...]) -> None:
        members = list(dict.fromkeys(one for ref in refs for one in self.identity.members(ref)))
        found = {
            one.constraint_id
            for member in members
            for one in self.constraints_on(member)
            if one.constraint_type in IDENTITY_TYPES
        }
        constraints = [self.constraints[key] for key in sorted(found, key=self.constraints.rank)]
        for member in filter(self.objects.__contains__, members):
            for key in name_keys_of(self.objects[member]):
                self.indexed_names = self.indexed_names.discard((key, self.identity.root(member)))
        self.identity = self.identity.regrouped(members, constraints)
        self._note_named(filter(self._is_argument, members))
        for member in filter(self.objects.__contains__, reversed(members)):
            self._index_names(self.objects[member])

    def _is_argument(self, ref: str) -> bool:
        return any(one.constraint_type not in IDENTITY_TYPES for one in self.constraints_on(ref))

    def _note_named(self, refs: Iterable[str]) -> None:
        for ref in refs:
            root = self.identity.root(ref)
            if ref != root and ref not in (known := self.named_by(root)):
                self.named_mentions = self.named_mentions.insert(root, (*known, ref))

    def _index_names(self, obj: CanonicalObject) -> None:
        root = self.identity.root(obj.object_id)
        for key in name_keys_of(obj):
            if (key, root) not in self.indexed_names:
                self.index.add([key], obj.object_id)
                self.indexed_names = self.indexed_names.insert((key, root))


_LAYERED = ("records", "provenance", "index", "last_numbers")
_layered_fields = attrgetter(*_LAYERED)
_immutable_fields = attrgetter(*Contents.__slots__[len(_LAYERED) :])


def _is_under(key: Hashable, record: Claimed) -> bool:
    if isinstance(record, CanonicalObject) and key in name_keys_of(record):
        return True
    return key in keys_of(record)
