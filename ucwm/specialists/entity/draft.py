"""What rules and models say about entities."""

from collections.abc import Hashable
from typing import Literal

from pydantic import Field

from ucwm.contract.draft import Claim, Draft, Quote

RoleName = Literal[
    "agent", "theme", "giver", "receiver", "buyer", "seller", "sender", "payer", "lender",
    "borrower", "owner", "speaker", "listener", "experiencer", "companion", "beneficiary",
    "source", "destination",
]  # fmt: skip


class Thing(Claim):
    name: Quote
    type: Literal["person", "organisation", "place", "object", "animal", "other"]
    gender: Literal["female", "male", "unknown"]
    plural: bool

    def agrees_with(self, other: Claim) -> bool:
        """To say less is not to differ."""
        return (
            isinstance(other, Thing)
            and other.type in (self.type, "other")
            and other.gender in (self.gender, "unknown")
        )


class Same(Claim):
    # Several of these on one plural mention make it a group.
    mention: Quote
    means: Quote

    def topic(self) -> Hashable:
        return Same, self.mention.span


class Different(Claim):
    one: Quote
    other: Quote

    def agrees_with(self, other: Claim) -> bool:
        return True


class Role(Claim):
    who: Quote
    role: RoleName
    verb: Quote


class EntityDraft(Draft):
    things: list[Thing] = Field(max_length=60)
    same: list[Same] = Field(max_length=40)
    different: list[Different] = Field(max_length=12)
    roles: list[Role] = Field(max_length=40)
