"""Settles what stands when both the rules and a model have spoken."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from ucwm.contract.draft import Claim, Finding
from ucwm.contract.result import DropCause

Preference = Literal["rules", "model"]


@dataclass(frozen=True, slots=True)
class Refusal:
    claim: Claim
    reason: str
    cause: DropCause = "vetoed"


@dataclass(slots=True)
class Settlement:
    findings: list[Finding[Claim]]
    refusals: list[Refusal] = field(default_factory=list)
    distrust: str | None = None
    """Why the model's own additions were all set aside. None if they were not."""


def reconcile(
    baseline: Sequence[Finding[Claim]],
    drafted: Sequence[Finding[Claim]],
    refused: Sequence[Refusal],
    prefer: Preference,
) -> Settlement:
    """`drafted` are the model's claims that passed the checks; `refused` those that did not."""
    by_rules, by_model = _by_topic(baseline), _by_topic(drafted)
    refusals = list(refused)
    confirmed: dict[int, Finding[Claim]] = {}
    added: list[Finding[Claim]] = []
    for finding in drafted:
        claim = finding.claim
        rivals = by_rules.get(claim.topic(), [])
        if agreeing := [rival for rival in rivals if rival.claim.agrees_with(claim)]:
            confirmed |= {id(rival): _confirmed(rival, finding) for rival in agreeing}
        elif prefer == "rules" and (cue := next((r for r in rivals if r.is_explicit), None)):
            refusals.append(Refusal(claim, f"the text says otherwise (rule {cue.detail})"))
        elif any(claim.contradicts(other.claim) for other in by_model[claim.topic()]):
            refusals.append(Refusal(claim, "the model also says otherwise"))
        else:
            added.append(finding)

    # A draft that is mostly wrong where it can be checked is wrong elsewhere too.
    total = len(drafted) + len(refused)
    if prefer == "rules" and len(refusals) > total / 2:
        distrust = f"most of the model's draft was refused ({len(refusals)} of {total} claims)"
        refusals += [Refusal(finding.claim, distrust) for finding in added]
        return Settlement(list(baseline), refusals, distrust)

    overruled = {finding.claim.topic() for finding in added}
    kept = [
        confirmed.get(id(finding), finding)
        for finding in baseline
        if id(finding) in confirmed or finding.claim.topic() not in overruled
    ]
    return Settlement(kept + added, refusals)


def _by_topic(findings: Sequence[Finding[Claim]]) -> dict[Hashable, list[Finding[Claim]]]:
    by_topic: dict[Hashable, list[Finding[Claim]]] = {}
    for finding in findings:
        by_topic.setdefault(finding.claim.topic(), []).append(finding)
    return by_topic


def _confirmed(rule: Finding[Claim], model: Finding[Claim]) -> Finding[Claim]:
    if rule.is_explicit:
        return rule
    return replace(model, claim=rule.claim, confidence=max(rule.confidence, model.confidence))
