"""Rules for a correction, and the search for what it corrects."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from ucwm.contract.draft import Finding, Quote
from ucwm.contract.scene import Scene
from ucwm.reason.stocks import may_be_same, stock_of
from ucwm.reason.units import convert
from ucwm.specialists.quantity.amount import Amount
from ucwm.specialists.quantity.draft import CorrectionClaim
from ucwm.specialists.quantity.line import Line
from ucwm.world.facets import QuantityFacet
from ucwm.world.state import WorldState

# How many amounts back a correction reaches, computed ones included.
_REACH = 200


def corrections(amounts: Sequence[Amount], scene: Scene) -> Iterator[Finding[CorrectionClaim]]:
    """ "It was 6, not 5", "not 5 but 6", "Sorry, 6", in one sentence's amounts."""
    numbers = [one for one in amounts if one.wording == "number"]
    if not numbers or numbers[0].line.sentence.is_question:
        return
    line = numbers[0].line
    is_announced = _is_announced(line)
    for one, other in pairwise(numbers):
        if line.cue_before(other.first, "negations"):
            new, old = one, other
        elif line.cue_before(one.first, "negations") and other.first - one.stop <= 4:
            new, old = other, one
        elif is_announced and line.cue_before(other.first, "replacements"):
            new, old = one, other
        else:
            continue
        claim = CorrectionClaim(new=scene.quote(new), old=scene.quote(old))
        yield Finding(claim, "correction")
        return
    is_news = numbers[0].comparison or any(map(line.has, ("now", "outcomes", "recounts")))
    if is_announced and len(numbers) == 1 and not is_news:
        claim = CorrectionClaim(new=scene.quote(numbers[0]), old=Quote())
        yield Finding(claim, "announced_correction", 0.75, is_explicit=False)


def _is_announced(line: Line) -> bool:
    return line.has("corrections", 0, 2) or line.has("corrections", len(line) - 2)


def candidates(world: WorldState, new: Amount, old: Amount | None) -> Iterator[QuantityFacet]:
    """The stated amounts that it may correct, the latest first."""
    said = new if new.unit or old is None else old
    for obj in islice(world.objects_of_kind("quantity"), _REACH):
        facet = None if obj.is_computed else world.facet(obj.object_id, QuantityFacet)
        if facet is None or facet.value is None or facet.asked or facet.role == "solved":
            continue
        # An earlier correction's own number is only a copy of the fact that it changed.
        if facet.statement_ref:
            continue
        stock = facet.stock or stock_of(facet.unit, facet.item, said.line.language)
        if said.unit and facet.unit and not may_be_same(stock, said.stock):
            continue
        if old is None or (
            old.value is not None and convert(old.value, old.unit, facet.unit) == facet.value
        ):
            yield facet
