"""Applies the solver to a world's quantity constraints."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from ucwm.reason.accounts import measure_of
from ucwm.reason.solver import COMPARISONS, EQUATIONS, Measure, check, solve
from ucwm.reason.units import MONEY, unit_named
from ucwm.world.facets import QuantityFacet
from ucwm.world.records import Constraint
from ucwm.world.state import WorldState

QUANTITY_TYPES = EQUATIONS + COMPARISONS
_DECIMALS = 6


@dataclass(frozen=True, slots=True)
class Solution:
    ref: str
    measure: Measure


def constraints_with(world: WorldState, ref: str) -> Iterator[Constraint]:
    for record in world.records_naming(ref):
        if isinstance(record, Constraint) and record.constraint_type in QUANTITY_TYPES:
            yield record


def facets_of(world: WorldState, constraint: Constraint) -> list[QuantityFacet | None]:
    return [world.facet(ref, QuantityFacet) for ref in constraint.argument_refs]


def solution_of(world: WorldState, constraint: Constraint) -> Solution | None:
    """Nobody holds less than nothing, and only what is asserted settles a holding."""
    if constraint.polarity == "negative" or constraint.modality == "denied":
        return None
    facets = facets_of(world, constraint)
    measures = list(map(measure_of, facets))
    found = solve(constraint.constraint_type, measures)
    if found is None or found.value is None:
        return None
    at = next(at for at, measure in enumerate(measures) if measure.value is None)
    facet = facets[at]
    if facet and facet.stock and (found.value < 0 or constraint.modality != "asserted"):
        return None
    # A balance follows from its own account. A claim about it is checked, not solved for.
    if facet and facet.role == "balance" and not is_link(world, constraint):
        return None
    return Solution(constraint.argument_refs[at], found)


def verdict_on(world: WorldState, constraint: Constraint) -> bool | None:
    """Whether the values bear it out, its polarity included. None if they don't decide."""
    holds = check(constraint.constraint_type, list(map(measure_of, facets_of(world, constraint))))
    return None if holds is None else holds == (constraint.polarity == "positive")


def is_link(world: WorldState, constraint: Constraint) -> bool:
    """Whether it only carries one account's balance forward, and so is no claim of the text."""
    result, before, *change = facets_of(world, constraint)
    if not (result and before and result.stock):
        return False
    if change:
        return result.role == "balance" and result.statement_ref == constraint.argument_refs[2]
    is_own = (result.owner_ref, result.stock) == (before.owner_ref, before.stock)
    return (
        is_own
        and constraint.constraint_type == "quantity_equal"
        and not (result.giver_ref or result.receiver_ref)
    )


def amount_label(value: Fraction | None, unit: str | None) -> str:
    """ "3 apples", "2.3 km", "4.50 euros", "1/3", "? apples"."""
    if value is None:
        number = "?"
    elif value.denominator == 1 or 10**_DECIMALS % value.denominator:
        number = str(value)
    else:
        whole, decimals = divmod(int(abs(value) * 10**_DECIMALS), 10**_DECIMALS)
        number = f"{'-' * (value < 0)}{whole}.{decimals:0{_DECIMALS}}".rstrip("0")
        measure = unit_named(unit)
        number += "0" if measure and measure.dimension == MONEY and number[-2] == "." else ""
    return f"{number} {unit}" if unit else number
