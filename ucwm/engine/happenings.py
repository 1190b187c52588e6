"""Proposes the events and states of the clauses, before any specialist runs."""

import sys

from ucwm.contract.manifest import BudgetCaps, Manifest
from ucwm.contract.proposal import Basis, Proposal
from ucwm.contract.proposer import Proposer
from ucwm.contract.scene import Scene
from ucwm.world.records import HAPPENINGS

CLAUSES = Manifest(
    specialist_id="clauses",
    trigger_gates=(),
    declared_facet_kinds=(),
    declared_constraint_types=(),
    object_kinds=HAPPENINGS,
    budget_caps=BudgetCaps(
        max_objects_proposed=sys.maxsize, max_facets_emitted=0, max_constraints_emitted=0
    ),
    id_prefix="",
)


def propose_happenings(scene: Scene) -> Proposal:
    proposer = Proposer(scene, CLAUSES)
    for found in scene.happenings():
        basis = Basis("rule", "event_noun" if found.phrase else "clause_verb", confidence=0.9)
        proposer.parsed_happening(found, basis)
    return proposer.proposal()
