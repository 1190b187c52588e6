"""An amount as a text words it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ucwm.reason.stocks import stock_of
from ucwm.reason.units import MONEY, Unit, unit_named
from ucwm.specialists.quantity.line import Line
from ucwm.world.facets import Stock

Wording = Literal["number", "factor", "vague", "everything", "nothing", "single", "question"]


@dataclass(slots=True, eq=False)
class Amount:
    """Filled in while it is read, and read-only afterwards."""

    line: Line
    first: int
    stop: int
    """The position after its last piece."""
    wording: Wording = "number"
    """A `factor` is an amount only together with another: "twice", "half of", "20% of"."""
    value: Fraction | None = None
    unit: str | None = None
    item: str | None = None
    is_exact: bool = True
    is_plural: bool = False
    """Whether a plural noun follows the number."""
    is_partitive: bool = False
    """Whether it is a part of something known: "2 of them"."""
    comparison: Literal["more", "less"] | None = None

    @property
    def start(self) -> int:
        return self.line.pieces[self.first].start

    @property
    def end(self) -> int:
        return self.line.pieces[self.stop - 1].end

    @property
    def measure(self) -> Unit | None:
        return unit_named(self.unit, self.line.language)

    @property
    def is_money(self) -> bool:
        return self.stock.thing == MONEY

    @property
    def stock(self) -> Stock:
        return stock_of(self.unit, self.item, self.line.language)
