"""The contract's requests that are replayed from a real model."""

from dataclasses import dataclass

from tests.support.worlds import world_of
from ucwm import (
    BudgetSpec,
    EntitySpecialist,
    QuantitySpecialist,
    SpatialSpecialist,
    SpecialistRequest,
    TemporalSpecialist,
)

EVERY_DOMAIN = "At 9am Alice put 5 apples in the cellar."
CROWD = "Ida met Tom. Eva met Omar. Nora met Hugo. Lena met Paul."
GIFT = "Alice had 5 apples. She gave Bob 2 apples."


@dataclass(frozen=True)
class Row:
    specialist: type
    request: SpecialistRequest

    def run(self, llm):
        return self.specialist(llm).run(self.request)


def row(specialist, text, **options):
    return Row(specialist, SpecialistRequest(text=text, **options))


ROWS = {
    "ES_001": row(EntitySpecialist, "Alice gave Bob 2 apples."),
    "ES_002": row(EntitySpecialist, "Alice arrived. She sat down.", world=world_of("Alice")),
    "ES_003": row(EntitySpecialist, "Alice gave Bob 5 apples."),
    "ES_004": row(EntitySpecialist, CROWD, budget=BudgetSpec(max_constraints=3)),
    "ES_005": row(EntitySpecialist, EVERY_DOMAIN, budget=BudgetSpec(max_objects=1)),
    "ES_006": row(EntitySpecialist, "She gave him 2 apples.", world=world_of("Alice", "Bob")),
    "TS_001": row(TemporalSpecialist, "Alice arrived before the meeting started."),
    "TS_002": row(TemporalSpecialist, "The light turned green. The car moved."),
    "TS_003": row(TemporalSpecialist, "The meeting started at 9am."),
    "TS_004": row(TemporalSpecialist, EVERY_DOMAIN),
    "TS_005": row(TemporalSpecialist, GIFT),
    "TS_006": row(TemporalSpecialist, "Before the bell rang, Alice left."),
    "SS_001": row(SpatialSpecialist, "Alice is in the kitchen"),
    "SS_002": row(SpatialSpecialist, "The box is on the shelf"),
    "SS_003": row(SpatialSpecialist, EVERY_DOMAIN),
    "QS_001": row(QuantitySpecialist, GIFT),
    "QS_003": row(QuantitySpecialist, EVERY_DOMAIN),
    "QS_004": row(QuantitySpecialist, "Alice had 5 apples. She gave Bob some apples."),
}
