"""The entity specialist: who and what is mentioned, which mentions are one, and in which role."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from ucwm.contract.draft import Claim, Finding, Quote
from ucwm.contract.manifest import built_in_manifest
from ucwm.contract.proposer import Proposer
from ucwm.contract.scene import Scene
from ucwm.guard.grounding import numbered
from ucwm.specialists.base import Specialist
from ucwm.specialists.entity.checks import Checker
from ucwm.specialists.entity.discourse import PRONOUN_FORMS, Form, Mention
from ucwm.specialists.entity.draft import Different, EntityDraft, Role, Same, Thing
from ucwm.specialists.entity.names import referents_of
from ucwm.specialists.entity.records import DIFFERENCE_PRIORITY, Recorder
from ucwm.specialists.entity.resolver import Resolution
from ucwm.specialists.entity.roles import difference_findings, role_findings
from ucwm.specialists.entity.spotting import form_of
from ucwm.specialists.entity.vocabulary import vocabulary_of
from ucwm.world.records import HAPPENINGS, CanonicalObject

_MAX_KNOWN_NOTES = 8
_CLAIMED_TYPES = ("person", "organisation", "place", "object", "animal")


class EntitySpecialist(Specialist):
    """Finds people, organisations, places and objects, and ties names and pronouns to them."""

    manifest = built_in_manifest("entity")
    draft_type = EntityDraft

    _last_baseline: Resolution | None = None

    def has_entity_reference(self, scene: Scene) -> bool:
        if any(form in ("name", "description") for form in _forms(scene)):
            return True
        return bool(self._baseline(scene).mentions)

    def has_coreference(self, scene: Scene) -> bool:
        return any(form in PRONOUN_FORMS for form in _forms(scene))

    def rules(self, scene: Scene) -> Iterable[Finding[Claim]]:
        baseline = self._baseline(scene)
        for mention in baseline.mentions:
            yield from _mention_findings(mention)
        yield from difference_findings(baseline)
        yield from role_findings(baseline)

    def notes(self, scene: Scene) -> Mapping[str, Sequence[str]]:
        baseline = self._baseline(scene)
        start = scene.source.span(scene.passage.start, scene.passage.start)
        earlier = referents_of(baseline.memory.before(Mention(start, "", "name")))
        known = [one.first.label for one in earlier if one.names or not one.first.is_pronoun]
        return {
            "known": list(dict.fromkeys(known))[:_MAX_KNOWN_NOTES],
            "mentions": numbered((Quote.of(one.span) for one in baseline.mentions), scene),
        }

    def tidy(self, claim: Claim, scene: Scene) -> Claim:
        return Checker(self._baseline(scene)).tidy(claim)

    def objection(self, claim: Claim, scene: Scene) -> str | None:
        return Checker(self._baseline(scene)).objection(claim)

    def finish(self, findings: Sequence[Finding[Claim]], scene: Scene, propose: Proposer) -> None:
        # One changed link changes those after it, so the baseline runs again behind the model.
        advised = [finding for finding in findings if finding.method == "llm"]
        resolution = Resolution(scene, advised) if advised else self._baseline(scene)
        for refusal in resolution.advice.refusals:
            propose.refuse(refusal.claim, refusal.reason)
        Recorder(resolution, propose).record()
        for finding in findings:
            if isinstance(finding.claim, Different):
                _record_difference(finding.claim, finding, propose)
            elif isinstance(finding.claim, Role):
                _record_role(finding.claim, finding, propose)

    def _baseline(self, scene: Scene) -> Resolution:
        """What the rules alone make of a scene. Every step asks, so the last one is kept."""
        last = self._last_baseline
        if last is None or last.scene is not scene:
            last = self._last_baseline = Resolution(scene)
        return last


def _forms(scene: Scene) -> Iterator[Form | None]:
    vocabulary = vocabulary_of(scene.language)
    for sentence in scene.sentences:
        yield from (form_of(phrase, sentence, vocabulary) for phrase in sentence.phrases)


def _mention_findings(mention: Mention) -> Iterator[Finding[Claim]]:
    quote, link, traits = Quote.of(mention.span), mention.link, mention.traits
    if not mention.is_pronoun and mention.form != "group":
        thing = Thing.model_construct(
            name=quote,
            type=traits.entity_type if traits.entity_type in _CLAIMED_TYPES else "other",
            gender=traits.gender or "unknown",
            plural=traits.number == "plural",
        )
        is_stated = traits.gender_is_stated or (
            mention.form == "description" and traits.entity_type
        )
        yield Finding(thing, mention.detail, is_explicit=bool(is_stated))
    if link:
        same = Same(mention=quote, means=Quote.of(link.referent.first.span))
        yield Finding(same, link.detail, link.confidence, link.is_explicit)


def _entity_at(quote: Quote, propose: Proposer) -> CanonicalObject | None:
    return propose.object_at(quote.span, "entity") if quote.span else None


def _record_difference(claim: Different, finding: Finding[Claim], propose: Proposer) -> None:
    one, other = _entity_at(claim.one, propose), _entity_at(claim.other, propose)
    if one is None or other is None:
        return
    world = propose.world
    roots = [world.objects[world.root(each.object_id)] for each in (one, other)]
    if roots[0] is roots[1]:
        propose.refuse(claim, "they are one entity")
        return
    later = tuple(
        each.object_id for each in (one, other) if world.root(each.object_id) != each.object_id
    )
    propose.constraint(
        "not_same_entity", roots, finding, priority=DIFFERENCE_PRIORITY, mention_refs=later
    )


def _record_role(claim: Role, finding: Finding[Claim], propose: Proposer) -> None:
    who = _entity_at(claim.who, propose)
    event = claim.verb.span and propose.object_at(claim.verb.span, *HAPPENINGS)
    if who and event:
        modality = event.modality or "asserted"
        propose.constraint(
            "has_role",
            [who, event],
            finding,
            role=claim.role,
            strength="soft",
            event_ref=event.object_id,
            modality=modality,
            polarity="negative" if modality == "denied" else "positive",
        )
    elif finding.method == "llm":
        propose.refuse(claim, "its event is not in the world", "invalid_ref")
