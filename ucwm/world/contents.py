"""The inside of a world: its records, its indexes, and how a log entry changes them."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from operator import attrgetter

from rpds import HashTrieMap, HashTrieSet, List

from ucwm.world.accounts import Accounts
from ucwm.world.changes import Claimed, LogEntry, Withdrawal
from ucwm.world.containers import OpenPostings, OrderedMap, Postings
from ucwm.world.facets import Facet
from ucwm.world.identity import IDENTITY_TYPES, Identity, says_distinct, says_same
from ucwm.world.keys import keys_of, name_keys_of
from ucwm.world.records import CanonicalObject, Constraint, Merge, Provenance, Source


@dataclass(slots=True)
class Contents:
    """Every field is immutable, so a shallow copy may be changed without touching the original."""

    sources: OrderedMap[Source] = field(default_factory=OrderedMap)
    objects: OrderedMap[CanonicalObject] = field(default_factory=OrderedMap)
    facets: OrderedMap[Facet] = field(default_factory=OrderedMap)
    constraints: OrderedMap[Constraint] = field(default_factory=OrderedMap)
    merges: OrderedMap[Merge] = field(default_factory=OrderedMap)
    records: "HashTrieMap[str, Claimed]" = field(default_factory=HashTrieMap)
    """Those of the four tables above, for look-ups that don't know the table."""
    log: "List[LogEntry]" = field(default_factory=List)
    identity: Identity = field(default_factory=Identity)
    accounts: Accounts = field(default_factory=Accounts)
    provenance: Postings[Provenance] = field(default_factory=Postings)
    earlier_versions: Postings[Claimed] = field(default_factory=Postings)
    index: Postings[str] = field(default_factory=Postings)
    revised: "HashTrieSet[str]" = field(default_factory=HashTrieSet)
    """Ids whose index entries may be out of date."""
    indexed_names: "HashTrieSet[tuple[Hashable, str]]" = field(default_factory=HashTrieSet)
    last_numbers: "HashTrieMap[str, int]" = field(default_factory=HashTrieMap)
    """The highest number in an id, by its prefix."""
    latest_nows: "HashTrieMap[str, datetime | None]" = field(default_factory=HashTrieMap)
    """For each source, the latest `now` of it and all sources before it."""
    latest_now: datetime | None = None
    named_mentions: "HashTrieMap[str, tuple[str, ...]]" = field(default_factory=HashTrieMap)
    """By root, the later mentions that a constraint has as an argument in place of the root."""

    def record(self, record_id: str) -> Claimed | None:
        return self.records.get(record_id)

    def indexed(self, key: Hashable) -> Iterator[Claimed]:
        """The current records under a key, newest first."""
        records, revised = self.records, self.revised
        seen: set[str] = set()
        for record_id in self.index.newest_first(key):
            if record_id in seen:
                continue
            seen.add(record_id)
            if record_id not in revised:
                yield records[record_id]
            elif (record := records.get(record_id)) and _is_under(key, record):
                yield record

    def newest(self, key: Hashable) -> Claimed | None:
        """The first of `indexed`, which is mostly had without setting that going."""
        record_id = self.index.newest(key)
        if record_id is None:
            return None
        if record_id in self.revised:
            return next(self.indexed(key), None)
        return self.records[record_id]

    def copy(self) -> "Contents":
        return Contents(*_fields_of(self))

    def named_by(self, root: str) -> tuple[str, ...]:
        """May hold mentions that have since been untied from the root."""
        return self.named_mentions.get(root) or ()

    def write(self, steps: Iterable[list[LogEntry]]) -> None:
        self.index = index = OpenPostings(self.index)
        self.provenance = provenance = OpenPostings(self.provenance)
        for entries in steps:
            self._write_step(entries)
        self.index, self.provenance = index.closed(), provenance.closed()

    def _write_step(self, entries: list[LogEntry]) -> None:
        for entry in entries:
            self._write(entry)
        # After the links, so that an entity's thousandth "Alice" adds nothing to the index.
        for entry in entries:
            if isinstance(entry, CanonicalObject) and entry.object_id in self.objects:
                self._index_names(self.objects[entry.object_id])

    def _write(self, entry: LogEntry) -> None:
        self.log = self.log.push_front(entry)
        if isinstance(entry, Provenance):
            self.provenance = self.provenance.with_entry([entry.record_id], entry)
        elif isinstance(entry, Source):
            if entry.source_id not in self.sources:
                self.index = self.index.with_entry(["sources"], entry.source_id)
                self._note_time(entry)
            self.sources = self.sources.with_item(entry.source_id, entry)
        elif isinstance(entry, Withdrawal):
            self._withdraw(entry.record_id)
        else:
            self._put(entry)

    def _note_time(self, source: Source) -> None:
        nows = filter(None, (self.latest_now, source.now))
        self.latest_now = max(nows, key=datetime.timestamp, default=None)
        self.latest_nows = self.latest_nows.insert(source.source_id, self.latest_now)

    def _put(self, record: Claimed) -> None:
        record_id = record.record_id
        earlier = self.record(record_id)
        keys = dict.fromkeys(keys_of(record))
        if earlier is None:
            self._count(record_id)
        else:
            self._retire(earlier)
            for key in keys_of(earlier):
                keys.pop(key, None)
        self.index = self.index.with_entry(keys, record_id)
        self.records = self.records.insert(record_id, record)
        if isinstance(record, CanonicalObject):
            self.objects = self.objects.with_item(record_id, record)
            if (cited := record.surface_span.source_id) not in self.sources:
                self.index = self.index.with_entry([("cited", cited)], record_id)
        elif isinstance(record, Facet):
            self.facets = self.facets.with_item(record_id, record)
            self.accounts = self.accounts.with_statement(record)
        elif isinstance(record, Merge):
            self.merges = self.merges.with_item(record_id, record)
        else:
            self.constraints = self.constraints.with_item(record_id, record)
            self._update_identity(record, earlier)

    def _withdraw(self, record_id: str) -> None:
        record = self.record(record_id)
        if record is None:
            return
        self._retire(record)
        self.records = self.records.remove(record_id)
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
        if 0 < len(digits) < 19 and int(digits) > (self.last_numbers.get(prefix) or 0):
            self.last_numbers = self.last_numbers.insert(prefix, int(digits))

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
            record.record_id
            for member in members
            for kind in IDENTITY_TYPES
            for record in self.indexed(("argument", kind, None, member))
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
        return any(
            isinstance(record, Constraint)
            and record.constraint_type not in IDENTITY_TYPES
            and ref in record.argument_refs
            for record in self.indexed(("ref", ref))
        )

    def _note_named(self, refs: Iterable[str]) -> None:
        for ref in refs:
            root = self.identity.root(ref)
            if ref != root and ref not in (known := self.named_by(root)):
                self.named_mentions = self.named_mentions.insert(root, (*known, ref))

    def _index_names(self, obj: CanonicalObject) -> None:
        root = self.identity.root(obj.object_id)
        keys = [key for key in name_keys_of(obj) if (key, root) not in self.indexed_names]
        self.index = self.index.with_entry(keys, obj.object_id)
        for key in keys:
            self.indexed_names = self.indexed_names.insert((key, root))


_fields_of = attrgetter(*Contents.__slots__)


def _is_under(key: Hashable, record: Claimed) -> bool:
    if isinstance(record, CanonicalObject) and key in name_keys_of(record):
        return True
    return key in keys_of(record)
