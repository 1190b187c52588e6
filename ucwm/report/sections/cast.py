"""Who and what is there: by type, people first, and the most mentioned on top."""

from collections.abc import Iterable, Mapping

from ucwm.query.answer import Support
from ucwm.reason.speakers import is_first_person
from ucwm.report.line import Line, joined
from ucwm.report.sections.scope import Scope
from ucwm.specialists.entity.vocabulary import is_pronoun
from ucwm.text.tables import words_of_all_languages
from ucwm.world.facets import SemanticFacet
from ucwm.world.records import CanonicalObject, Constraint

THINGS = "Things"
OTHERS = "Others"
"""For whatever has no known type: it may be a person, a firm or a thing."""
_GROUPS = {
    "person": "People",
    "group": "People",
    "animal": "Animals",
    "organisation": "Organisations",
    "place": "Places",
    "object": THINGS,
}
_MAX_NAMES, _MAX_OTHER_NAMES = 12, 4
_SHORTEST_NAME = 3
# A link below this is a guess, and would read as a fact in a list.
_LEAST_SHOWN = 0.85


def cast(scope: Scope, told: Iterable[Line] = ()) -> dict[str, list[Line]]:
    """By group. A line is about one entity, or about all that have the same common noun.

    A noun that only passes by, such as "delay" or "love", is left out unless a line is about it.
    """
    concerned = {ref for line in told for ref in line.about}
    said: dict[tuple[str, str], list[CanonicalObject]] = {}
    for mention in scope.objects("entity"):
        ref, label = scope.world.root(mention.object_id), scope.label(mention.object_id)
        nature = scope.world.facet(ref, SemanticFacet)
        if group := _group(scope.world.objects[ref], nature):
            key = ref if nature and nature.is_named else label.casefold()
            said.setdefault((group, key), []).append(mention)
    groups: dict[str, list[Line]] = {name: [] for name in (*_GROUPS.values(), OTHERS)}
    for (group, _), mentions in sorted(said.items(), key=lambda item: _rank(scope, item[1])):
        if _matters(scope, mentions, concerned):
            groups[group].append(_entity(scope, mentions, is_thing=group != "People"))
    return {group: lines for group, lines in groups.items() if lines}


def cast_in_brief(groups: Mapping[str, list[Line]]) -> list[Line]:
    return [Line(_names(lines), lead=group) for group, lines in groups.items()]


def _matters(scope: Scope, mentions: list[CanonicalObject], concerned: set[str]) -> bool:
    refs = [scope.world.root(mention.object_id) for mention in mentions]
    nature = scope.world.facet(refs[0], SemanticFacet)
    is_named = nature is not None and nature.is_named
    if not is_named and _is_vague(scope.label(refs[0])):
        return False
    if len(scope.label(refs[0])) < _SHORTEST_NAME and not (nature and nature.entity_type):
        return False
    is_someone = nature is not None and nature.entity_type == "person"
    return is_named or is_someone or len(mentions) > 1 or not concerned.isdisjoint(refs)


def _is_vague(label: str) -> bool:
    return label.lower() in words_of_all_languages("entity_phrases", "vague_nouns")


def _group(entity: CanonicalObject, nature: SemanticFacet | None) -> str | None:
    """None for "Ida and Leo", who are listed one by one, and for a pronoun that found nobody."""
    if is_first_person(entity.canonical_label):
        return "People"
    if entity.member_refs or is_pronoun(entity.canonical_label):
        return None
    return _GROUPS.get((nature and nature.entity_type) or "", OTHERS)


def _rank(scope: Scope, mentions: list[CanonicalObject]) -> tuple[bool, int, bool]:
    """A group comes after single people."""
    nature = scope.world.facet(scope.world.root(mentions[0].object_id), SemanticFacet)
    is_group, is_named = nature and nature.entity_type == "group", nature and nature.is_named
    return bool(is_group), -len(mentions), not is_named


def _entity(scope: Scope, mentions: list[CanonicalObject], *, is_thing: bool) -> Line:
    world = scope.world
    refs = tuple(dict.fromkeys(world.root(mention.object_id) for mention in mentions))
    label, spans = scope.label(refs[0]), tuple(mention.surface_span for mention in mentions)
    # A later mention belongs to the entity by its link, so that is what explains it.
    reasons = [next(world.constraints_on(m.object_id, "same_entity", 1), m) for m in mentions]
    support = Support(evidence=spans, record_ids=tuple(reason.record_id for reason in reasons))
    others = {
        mention.canonical_label.casefold(): mention.canonical_label
        for mention, reason in zip(mentions, reasons, strict=True)
        if _is_worth_noting(mention.canonical_label, reason, is_thing=is_thing)
    }
    others.pop(label.casefold(), None)
    note = "" if is_first_person(label) else joined(*[*others.values()][:_MAX_OTHER_NAMES])
    return Line(label, note, support, about=refs)


def _is_worth_noting(label: str, link: Constraint | CanonicalObject, *, is_thing: bool) -> bool:
    """Whether a mention is shown beside its entity. An "it" tells a reader nothing."""
    is_sure = not isinstance(link, Constraint) or link.confidence >= _LEAST_SHOWN
    return not is_pronoun(label) or (is_sure and not is_thing)


def _names(lines: list[Line]) -> str:
    names = [f"{line.text} ({line.note})" if line.note else line.text for line in lines]
    more = len(names) - _MAX_NAMES
    separator = "; " if any("," in line.text for line in lines[:_MAX_NAMES]) else ", "
    return separator.join(names[:_MAX_NAMES]) + f" and {more} more" * (more > 0)
