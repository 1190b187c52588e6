"""Orders that the tense of a dependent clause implies: what is reported, planned or recalled."""

from collections.abc import Iterator

from ucwm.contract.draft import Finding
from ucwm.contract.scene import Scene
from ucwm.specialists.temporal.connectives import implied
from ucwm.specialists.temporal.cues import is_a
from ucwm.specialists.temporal.draft import Order, Relation
from ucwm.text.syntax import Clause, Sentence


def dependent_orders(sentence: Sentence, scene: Scene) -> Iterator[Finding[Order]]:
    for found in sentence.happenings:
        clause = found.clause
        governor = clause and _governor(clause, sentence)
        host = governor and sentence.happening_of(governor)
        if not (clause and governor and host) or host.modality != "asserted":
            continue
        if host.kind == "event" and (placed := _placed(clause, governor, found.kind, scene)):
            yield implied(scene.quote(found.head), placed[0], scene.quote(host.head), placed[1])


def _governor(clause: Clause, sentence: Sentence) -> Clause | None:
    """The clause on which it depends, alone or as one of several joined by "and"."""
    for _ in sentence.clauses:
        if clause.link != "coordinate" or clause.parent is None:
            break
        clause = clause.parent
    return clause.parent if clause.link in ("complement", "relative") else None


def _placed(
    clause: Clause, governor: Clause, kind: str, scene: Scene
) -> tuple[Relation, str] | None:
    if governor.tense != "past" or clause.is_negated:
        return None
    is_reported = is_a(governor, "reporting", scene.language)
    if clause.tense == "future" or (clause.modality == "planned" and kind == "event"):
        return "after", "plan_follows_its_telling"
    if clause.is_perfect and clause.is_finite and not governor.is_perfect:
        return "before", "perfect_in_dependent_clause"
    if is_reported and clause.tense == "past" and kind == "event" and not clause.is_progressive:
        return "before", "report_follows_its_event"
    return None
