"""Which mentions are one entity."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from rpds import HashTrieMap

from ucwm.world.containers import Postings
from ucwm.world.records import Constraint

IDENTITY_TYPES = ("same_entity", "not_same_entity")


def says_same(constraint: Constraint) -> bool:
    return _is_asserted_pair(constraint) and constraint.polarity == (
        "positive" if constraint.constraint_type == "same_entity" else "negative"
    )


def says_distinct(constraint: Constraint) -> bool:
    return _is_asserted_pair(constraint) and (
        (constraint.constraint_type, constraint.polarity)
        in (("not_same_entity", "positive"), ("same_entity", "negative"))
    )


def _is_asserted_pair(constraint: Constraint) -> bool:
    return (
        constraint.constraint_type in IDENTITY_TYPES
        and len(constraint.argument_refs) == 2
        and constraint.modality in ("asserted", "denied")
        and (constraint.modality == "asserted" or constraint.polarity == "negative")
    )


@dataclass(frozen=True, slots=True)
class Identity:
    """Groups of mentions. A link that would fuse two that are known to differ has no effect."""

    _roots: "HashTrieMap[str, str]" = field(default_factory=HashTrieMap)
    _later: Postings[str] = field(default_factory=Postings)
    _distinct: Postings[str] = field(default_factory=Postings)

    def root(self, ref: str) -> str:
        return self._roots.get(ref) or ref

    def members(self, ref: str) -> Iterator[str]:
        """Newest first; the root comes last."""
        root = self.root(ref)
        yield from self._later.newest_first(root)
        yield root

    def are_distinct(self, one: str, other: str) -> bool:
        few, many = sorted((self.root(one), self.root(other)), key=self._distinct.count)
        return any(self.root(ref) == many for ref in self._distinct.newest_first(few))

    def with_link(self, earlier: str, later: str) -> "Identity":
        kept, folded = self.root(earlier), self.root(later)
        if kept == folded or self.are_distinct(kept, folded):
            return self
        roots, members, distinct = self._roots, self._later, self._distinct
        for ref in reversed(list(self.members(folded))):
            roots, members = roots.insert(ref, kept), members.with_entry([kept], ref)
        for ref in distinct.newest_first(folded):
            distinct = distinct.with_entry([kept], ref)
        return Identity(roots, members.without_key(folded), distinct.without_key(folded))

    def with_distinction(self, one: str, other: str) -> "Identity":
        distinct = self._distinct.with_entry([self.root(one)], other)
        return replace(self, _distinct=distinct.with_entry([self.root(other)], one))

    def regrouped(self, members: Iterable[str], constraints: list[Constraint]) -> "Identity":
        """Break up whole groups and build them again from all constraints on their members."""
        roots, later, distinct = self._roots, self._later, self._distinct
        for ref in members:
            roots, later = roots.discard(ref), later.without_key(ref)
            distinct = distinct.without_key(ref)
        identity = Identity(roots, later, distinct)
        for constraint in filter(says_distinct, constraints):
            identity = identity.with_distinction(*constraint.argument_refs)
        for constraint in sorted(filter(says_same, constraints), key=lambda c: c.strength):
            identity = identity.with_link(*constraint.argument_refs)
        return identity
