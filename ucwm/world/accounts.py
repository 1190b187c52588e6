"""Indexes the amounts that a world's holders have, so that a balance needs no search."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from rpds import HashTrieMap

from ucwm.world.changes import Claimed
from ucwm.world.containers import Postings
from ucwm.world.facets import QuantityFacet, Stock
from ucwm.world.records import Constraint

if TYPE_CHECKING:
    from ucwm.world.contents import Contents

# Small enough for any JSON reader to keep exactly.
_CHECKSUM_BYTES = 6


class Account(NamedTuple):
    """One holder's supply of one thing."""

    holder_ref: str
    stock: Stock


def accounts_of(record: Claimed) -> list[Account]:
    """The accounts that a record is a statement in: two for a transfer, none for a balance."""
    if not isinstance(record, QuantityFacet) or record.stock is None or record.role == "balance":
        return []
    sides = (record.giver_ref, record.receiver_ref)
    holders = sides if any(sides) else (record.owner_ref,)
    return [Account(holder, record.stock) for holder in dict.fromkeys(holders) if holder]


def account_keys_of(record: QuantityFacet) -> list[Hashable]:
    keys: list[Hashable] = ["amounts", *(("statement", one) for one in accounts_of(record))]
    if record.checksum is not None:
        keys.append(("checkpoint", record.owner_ref, record.stock, record.checksum))
    if record.role is None and record.owner_ref:
        keys.append("unbooked")
    return keys


@dataclass(frozen=True, slots=True)
class Accounts:
    """A checksum of each account's statements, which tells whether a stored balance still holds.

    It changes with whatever adds, revises, moves or removes one, and not with their order.
    """

    checksums: "HashTrieMap[Account, int]" = field(default_factory=HashTrieMap)
    by_word: Postings[Account] = field(default_factory=Postings)
    """Under (holder, word), where None stands for any."""

    def with_statement(self, record: Claimed) -> "Accounts":
        return self._changed(record, 1)

    def without_statement(self, record: Claimed) -> "Accounts":
        return self._changed(record, -1)

    def _changed(self, record: Claimed, sign: int) -> "Accounts":
        if not (accounts := accounts_of(record)):
            return self
        checksums, by_word = self.checksums, self.by_word
        for account in accounts:
            if account not in checksums:
                words = dict.fromkeys((None, account.stock.thing, account.stock.measure))
                keys = [(holder, word) for holder in (None, account.holder_ref) for word in words]
                by_word = by_word.with_entry(keys, account)
            checksum = (checksums.get(account) or 0) + sign * _digest(record)
            checksums = checksums.insert(account, checksum % 256**_CHECKSUM_BYTES)
        return Accounts(checksums, by_word)


def _digest(record: Claimed) -> int:
    said = f"{record.record_id} {getattr(record, 'value', None)} {getattr(record, 'unit', None)}"
    return int.from_bytes(
        blake2b(said.encode(errors="replace"), digest_size=_CHECKSUM_BYTES).digest()
    )


@dataclass(frozen=True, slots=True)
class AccountIndex:
    """Look-ups in one world. Each gives the newest first, and lazily."""

    _contents: "Contents"

    def accounts(self, holder_ref: str | None = None, word: str | None = None) -> Iterator[Account]:
        """A holder's, or anyone's; with `word`, those whose thing or measure it is."""
        opened = self._contents.accounts.by_word.newest_first((holder_ref, word))
        return filter(self.checksum, opened)

    def checksum(self, account: Account) -> int:
        """Zero for an account with no statements."""
        return self._contents.accounts.checksums.get(account) or 0

    def statements(self, account: Account) -> Iterator[QuantityFacet]:
        return self._facets(("statement", account))

    def checkpoint(self, account: Account) -> QuantityFacet | None:
        """The stored state that covers just the present statements. None if there is none."""
        return next(self._facets(("checkpoint", *account, self.checksum(account))), None)

    def unbooked(self) -> Iterator[QuantityFacet]:
        """Amounts that have an owner and no role, as in a world built by hand."""
        return self._facets("unbooked")

    def newest(self) -> Iterator[QuantityFacet]:
        return self._facets("amounts")

    def unsolved(self, limit: int) -> Iterator[Constraint]:
        """Those still unresolved among the last `limit` quantity constraints that ever were."""
        for ref in islice(self._contents.index.newest_first("unsolved"), limit):
            constraint = self._contents.constraints.get(ref)
            if constraint and constraint.status == "unresolved":
                yield constraint

    def _facets(self, key: Hashable) -> Iterator[QuantityFacet]:
        return (one for one in self._contents.indexed(key) if isinstance(one, QuantityFacet))
