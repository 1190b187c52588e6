"""The entity specialist. It finds nothing yet."""

from collections.abc import Iterable, Sequence

from ucwm.contract.draft import Claim, Draft, Finding
from ucwm.contract.manifest import built_in_manifest
from ucwm.contract.proposer import Proposer
from ucwm.contract.scene import Scene
from ucwm.specialists.base import Specialist


class EntitySpecialist(Specialist):
    manifest = built_in_manifest("entity")
    draft_type = Draft

    def is_triggered(self, scene: Scene, has_model: bool) -> bool:
        return False

    def rules(self, scene: Scene) -> Iterable[Finding[Claim]]:
        return []

    def finish(self, findings: Sequence[Finding[Claim]], scene: Scene, propose: Proposer) -> None:
        pass
