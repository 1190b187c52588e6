"""What a spatial answer rests on."""

from collections.abc import Iterable
from dataclasses import replace

from ucwm.query.answer import Support
from ucwm.reason.space.facts import Fact
from ucwm.world.state import WorldState


def support_of(world: WorldState, facts: Iterable[Fact], *, is_likely: bool = False) -> Support:
    in_order = sorted(facts, key=lambda fact: fact.moment.told)
    support = Support.of(world, (fact.constraint for fact in in_order))
    return replace(support, is_soft=True) if is_likely else support


def label_of(world: WorldState, ref: str) -> str:
    return world.objects[ref].canonical_label
