"""Follows one holder's supply of one thing through counts, gains and losses."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ucwm.reason.solver import Measure
from ucwm.reason.stems import same_noun
from ucwm.reason.units import convert

Effect = Literal["count", "total", "gain", "loss"]


@dataclass(frozen=True, slots=True)
class Entry:
    """A count and a total both say how much there is. Only a total claims to follow."""

    effect: Effect
    amount: Measure

    @property
    def is_change(self) -> bool:
        return self.effect in ("gain", "loss")

    @property
    def resets(self) -> bool:
        """Whether nothing before it matters to what comes after."""
        return not self.is_change and self.amount.value is not None


@dataclass(frozen=True, slots=True)
class Balance:
    lower_bound: Fraction = Fraction()
    is_known: bool = False
    """Whether there is just the lower bound."""
    unit: str | None = None
    is_exact: bool = True

    @property
    def value(self) -> Fraction | None:
        return self.lower_bound if self.is_known else None

    def after(self, entry: Entry) -> "Balance":
        """Giving more than there is leaves the balance unknown: one of the statements is wrong."""
        amount = entry.amount
        unit = self._unit_with(amount)
        if not entry.is_change:
            if amount.value is None:
                return Balance(self.lower_bound, self.is_known, unit, self.is_exact)
            return Balance(amount.value, True, amount.unit or unit, amount.is_exact)
        size = self.size_of(entry)
        is_exact = self.is_exact and amount.is_exact
        if entry.effect == "gain":
            is_known = self.is_known and size is not None
            return Balance(self.lower_bound + (size or 0), is_known, unit, is_exact)
        if size is None or size > self.lower_bound:
            return Balance(unit=unit)
        return Balance(self.lower_bound - size, self.is_known, unit, is_exact)

    def _unit_with(self, amount: Measure) -> str | None:
        """One apple and two apples are three apples."""
        if self.unit and amount.unit and amount.value != 1 and same_noun(self.unit, amount.unit):
            return amount.unit
        return self.unit or amount.unit

    def size_of(self, entry: Entry) -> Fraction | None:
        """The entry's value in this balance's unit."""
        amount = entry.amount
        return None if amount.value is None else convert(amount.value, amount.unit, self.unit)


@dataclass(frozen=True, slots=True)
class Clash:
    kind: Literal["overdrawn", "total"]
    positions: range
    """The entries that cannot all be true. The last one is where it shows."""
    before: Balance


def replay(entries: Iterable[Entry], start: Balance | None = None) -> Balance:
    balance = start or Balance()
    for entry in entries:
        balance = balance.after(entry)
    return balance


def clashes(entries: Sequence[Entry]) -> Iterator[Clash]:
    """Rough amounts never clash."""
    balance, since = Balance(), 0
    # The most that there can be. It outlives the value when an unknown amount is given away.
    ceiling = Balance()
    for position, entry in enumerate(entries):
        if kind := _fault(entry, balance, ceiling):
            is_too_much = kind == "overdrawn" or (ceiling.size_of(entry) or 0) > ceiling.lower_bound
            shown = ceiling if is_too_much and ceiling.is_known else balance
            yield Clash(kind, range(since, position + 1), shown)
        balance = balance.after(entry)
        if entry.effect != "loss" or entry.amount.value is not None:
            ceiling = ceiling.after(entry)
        if entry.resets:
            since = position


def _fault(
    entry: Entry, balance: Balance, ceiling: Balance
) -> Literal["overdrawn", "total"] | None:
    size, top = balance.size_of(entry), ceiling.size_of(entry)
    if size is None or top is None or not entry.amount.is_exact:
        return None
    is_too_much = ceiling.is_known and ceiling.is_exact and top > ceiling.lower_bound
    if entry.effect == "loss":
        return "overdrawn" if is_too_much else None
    is_too_little = balance.is_exact and size < balance.lower_bound
    return "total" if entry.effect == "total" and (is_too_much or is_too_little) else None


def implied(entries: Sequence[Entry], position: int) -> Measure | None:
    """The size of an unknown change, if it is the only one between two known counts."""
    counts = [at for at, entry in enumerate(entries) if entry.resets]
    first = max((at for at in counts if at < position), default=None)
    last = min((at for at in counts if at > position), default=None)
    if first is None or last is None:
        return None
    start = Balance().after(entries[first])
    gap, is_exact = Fraction(), True
    for at in range(first, last + 1):
        entry = entries[at]
        if at == position or not (entry.is_change or entry.resets):
            continue
        if (size := start.size_of(entry)) is None:
            return None
        gap += size if at == last or entry.effect == "loss" else -size
        is_exact &= entry.amount.is_exact
    size = gap if entries[position].effect == "gain" else -gap
    return Measure(size, start.unit, is_exact) if size >= 0 else None
