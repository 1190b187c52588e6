"""The quantity records of a passage, which sums point at."""

from dataclasses import dataclass

from ucwm.contract.draft import Quote
from ucwm.contract.scene import Scene
from ucwm.reason.units import MONEY, unit_named
from ucwm.specialists.fact.known import objects_in
from ucwm.world.facets import QuantityFacet


@dataclass(frozen=True, slots=True)
class Amount:
    words: Quote
    facet: QuantityFacet

    @property
    def dimension(self) -> str | None:
        """None for what is just counted."""
        if self.facet.stock and self.facet.stock.thing == MONEY:
            return MONEY
        unit = unit_named(self.facet.unit)
        return unit.dimension if unit else None


def stated_amounts(scene: Scene) -> list[Amount]:
    """In reading order."""
    world = scene.world
    stated = [obj for obj in objects_in(scene, "quantity") if not obj.is_computed]
    return [
        Amount(Quote.of(obj.surface_span), facet)
        for obj in sorted(stated, key=lambda obj: obj.surface_span.start)
        if (facet := world.facet(obj.object_id, QuantityFacet)) and facet.value is not None
    ]


def amount_at(quote: Quote, scene: Scene) -> str | None:
    """The id of the quantity at these words. For a price of each, that of all."""
    world = scene.world
    found = next((a for a in scene.once(stated_amounts) if a.words.overlaps(quote)), None)
    if found is None:
        return None
    ref = found.facet.object_ref
    for product in world.constraints_on(ref, "quantity_product"):
        whole = world.facet(product.argument_refs[0], QuantityFacet)
        if whole and whole.value is not None and (found.dimension == MONEY or not whole.unit):
            return whole.object_ref
    return ref
