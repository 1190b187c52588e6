"""What the rules and a model may claim about time."""

from collections.abc import Hashable
from typing import Literal

from pydantic import Field

from ucwm.contract.draft import Claim, Draft, Quote

Relation = Literal["before", "after", "during", "overlaps"]
TimeRelation = Literal["starts_at", "ends_at", "recurring"]


class Order(Claim):
    first: Quote
    relation: Relation
    second: Quote
    cue: Quote  # Empty if the order is only implied, which makes it soft.

    def topic(self) -> Hashable:
        return Order, frozenset((self.first.span, self.second.span))

    def agrees_with(self, other: Claim) -> bool:
        return isinstance(other, Order) and self._meaning() == other._meaning()

    def contradicts(self, other: Claim) -> bool:
        return not self.agrees_with(other)

    def _meaning(self) -> Hashable:
        if self.relation == "after":
            return "before", self.second.span
        return self.relation, None if self.relation == "overlaps" else self.first.span


class Timing(Claim):
    event: Quote  # Empty if the time belongs to no event.
    relation: TimeRelation
    time: Quote

    def topic(self) -> Hashable:
        return Timing, self.time.span

    def agrees_with(self, other: Claim) -> bool:
        return isinstance(other, Timing) and self.event.span == other.event.span


class PlanChange(Claim):
    event: Quote
    change: Literal["moved", "cancelled"]
    new_time: Quote

    def topic(self) -> Hashable:
        return PlanChange, self.event.span


class TemporalDraft(Draft):
    orders: list[Order] = Field(max_length=30)
    times: list[Timing] = Field(max_length=20)
    changes: list[PlanChange] = Field(max_length=6)
