"""What each holder has, what the other amounts are for, and what they add up to."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ucwm.query.amounts import Holding, grounds_of, holdings_of
from ucwm.query.answer import Support
from ucwm.query.quoting import sentence_around
from ucwm.query.sums import Sum
from ucwm.reason.assertions import SUM
from ucwm.reason.units import convert
from ucwm.report.line import Line, capitalised, joined, quoted
from ucwm.report.sections.events import STANDINGS
from ucwm.report.sections.scope import Scope
from ucwm.report.wording.amounts import (
    amount,
    debt,
    equation,
    holding,
    is_pronoun,
    stated_amount,
    total,
)
from ucwm.world.facets import Facet, QuantityFacet, SemanticFacet
from ucwm.world.records import Constraint, Span
from ucwm.world.state import WorldState

# A sum after a colon is what the line of a form or an invoice is about.
_FORM_LABEL = re.compile(r"[-*•\s]*(.{1,70}?)\s*:\s+")
# In characters: how much of a long sentence is quoted before its amount.
_LEAD = 70
# Alone, numbers up to this are mostly hours, marks, labels and parts of sayings.
_SMALL_NUMBER = 50


def amounts(scope: Scope) -> list[Line]:
    """Holdings and totals take the whole world into account."""
    world = scope.world
    facets = [r for r in scope.records if isinstance(r, QuantityFacet) and not r.asked]
    parties = [world.root(ref) for facet in facets for ref in _parties(facet)]
    held = {
        party: [found for found in holdings_of(world, party) if _is_telling(world, found)]
        for party in dict.fromkeys((*parties, *scope.also))
    }
    totals = list(dict.fromkeys(_totals(scope)))
    debts = [span for line in totals if line.about for span in line.support.evidence]
    loose = [
        facet
        for facet in facets
        if _stands_alone(world, facet, held) and _tells_something(scope, facet)
    ]
    told = [*debts, *filter(None, (_form_label(world, facet) for facet in loose))]
    return [
        *(holding_line(world, found) for party in held for found in held[party]),
        *totals,
        *(_amount_line(scope, facet) for facet in _outside(told, loose, world)),
    ]


def asked_amounts(scope: Scope, *, only_known: bool = False) -> list[Line]:
    """The answers to the sources' own "how many?". One is unknown only if there were figures."""
    facets = [record for record in scope.records if isinstance(record, QuantityFacet)]
    may_be_unknown = not only_known and any(facet.stock for facet in facets)
    return [
        _amount_line(scope, facet)
        for facet in facets
        if facet.asked and (facet.value is not None or may_be_unknown)
    ]


def holding_line(world: WorldState, found: Holding) -> Line:
    cited = _cited(world, found)
    balance = next((facet for facet in reversed(cited) if facet.role == "balance"), None)
    *working, last = _arithmetic(world, balance) or [""]
    is_lone_count = len(cited) == 1 and cited[0].role == "holding"
    event = world.objects.get(cited[0].event_ref or "") if is_lone_count else None
    text = holding(world, found, is_past=event is not None and event.tense == "past")
    about = (found.holder.object_id,)
    return Line(capitalised(text), last, found.amount.support, tuple(working), about=about)


def _cited(world: WorldState, found: Holding) -> list[QuantityFacet]:
    facets = map(world.facets.get, dict.fromkeys(found.amount.support.record_ids))
    return [facet for facet in facets if isinstance(facet, QuantityFacet)]


def _is_telling(world: WorldState, found: Holding) -> bool:
    """One gain that came from nobody may be no supply at all: "we raised £640"."""
    if found.amount.value is not None:
        return True
    changes = [facet for facet in _cited(world, found) if facet.role == "change"]
    return found.amount.is_exact and (len(changes) != 1 or changes[0].giver_ref is not None)


def _parties(facet: QuantityFacet) -> list[str]:
    refs = (facet.owner_ref, facet.giver_ref, facet.receiver_ref, facet.co_holder_ref)
    return list(filter(None, refs))


def _stands_alone(world: WorldState, facet: QuantityFacet, held: dict[str, list[Holding]]) -> bool:
    """What is spent from an unknown balance is booked, but no holding tells of it."""
    units = (found.amount.unit for party in _parties(facet) for found in held[world.root(party)])
    value = facet.value
    is_told = not value or any(convert(value, facet.unit, unit) is not None for unit in units)
    is_booked = (facet.stock is not None and is_told) or facet.statement_ref is not None
    is_in_a_holding = is_booked and facet.modality == "asserted"
    return not (world.objects[facet.object_ref].is_computed or is_in_a_holding)


def _tells_something(scope: Scope, facet: QuantityFacet) -> bool:
    """An amount in a question doesn't, nor does a small number with no unit and no label."""
    if facet.value is None or facet.modality == "questioned":
        return False
    if facet.modality == "denied" and facet.unit and convert(facet.value, facet.unit, "days"):
        # In "no running for six weeks" it is not the weeks that are ruled out.
        return False
    if facet.unit or _purpose(scope, facet) or _form_label(scope.world, facet):
        return True
    return facet.modality != "hypothetical" and not (
        facet.value.denominator == 1 and abs(facet.value) <= _SMALL_NUMBER
    )


def _outside(
    told: list[Span], facets: list[QuantityFacet], world: WorldState
) -> Iterator[QuantityFacet]:
    """Those whose words no other line shows already."""
    spans: dict[str, list[Span]] = defaultdict(list)
    for span in told:
        spans[span.source_id].append(span)
    for facet in facets:
        words = world.objects[facet.object_ref].surface_span
        if not any(span.start <= words.start < span.end for span in spans[words.source_id]):
            yield facet


def _amount_line(scope: Scope, facet: QuantityFacet) -> Line:
    """With its sentence quoted, since a paraphrase may lose a "not", an "each" or a "reckons"."""
    world = scope.world
    words = world.objects[facet.object_ref].surface_span
    if facet.asked:
        text, context = f"{words.text}: {amount(facet, facet.item)}", ""
    else:
        label = _form_label(world, facet)
        purpose = label.text if label else _purpose(scope, facet)
        text = ": ".join(filter(None, (purpose, stated_amount(world, facet))))
        context = "" if label else _context(world, words)
    sums = _arithmetic(world, facet)
    is_outdated = facet.stock and facet.role == "holding" and facet.modality == "asserted"
    return Line(
        capitalised(text),
        joined(
            None if facet.asked else STANDINGS.get(facet.modality),
            *sums[-1:],
            context,
            "changed since" if is_outdated else "",
        ),
        Support.of(world, [facet, *grounds_of(world, facet)]),
        tuple(sums[:-1]),
        about=tuple(map(world.root, _parties(facet))),
    )


def _context(world: WorldState, words: Span) -> str:
    """Empty if the amount is all of its sentence."""
    sentence = sentence_around(world, words)
    if sentence.text.strip(".!") == words.text:
        return ""
    cut = words.start - sentence.start - _LEAD
    is_long = cut > 0 and quoted(sentence.text).endswith("…”")
    return quoted(f"… {sentence.text[cut:].partition(' ')[2]}" if is_long else sentence.text)


def _form_label(world: WorldState, facet: QuantityFacet) -> Span | None:
    """Of "Hosting for twelve months: $240.00", all before the colon."""
    words = world.objects[facet.object_ref].surface_span
    line, source = sentence_around(world, words), world.sources.get(words.source_id)
    label = _FORM_LABEL.fullmatch(line.text, 0, max(words.start - line.start, 0))
    if not (source and label) or line.text[words.end - line.start :].strip(". "):
        return None
    return source.span(line.start + label.start(1), line.start + label.end(1))


def _purpose(scope: Scope, facet: QuantityFacet) -> str | None:
    """What was paid for, or what has this size. A person labels only a bare number: an age."""
    world = scope.world
    for told in world.facets_naming(facet.object_ref, SUM, "quantity_ref"):
        if getattr(told, "kind", None) == "spent" and (what := getattr(told, "what", None)):
            return str(what)
    if facet.owner_ref is None or facet.role == "change":
        return None
    label = scope.label(facet.owner_ref)
    nature = world.facet(world.root(facet.owner_ref), SemanticFacet)
    is_somebody = nature and nature.entity_type in ("person", "group")
    if is_pronoun(label) or (is_somebody and facet.unit):
        return None
    # In "hotel 410" the number may have been taken for a part of the name.
    return label.removesuffix(f" {world.objects[facet.object_ref].surface_span.text}")


def _totals(scope: Scope) -> Iterator[Line]:
    """Those that the sources add to. A total of one amount would only repeat it."""
    world, query = scope.world, scope.query
    told = [r for r in scope.records if isinstance(r, Facet) and r.facet_kind == SUM]
    kinds = {getattr(facet, "kind", None) for facet in told}
    if "spent" in kinds and len((spent := query.spent()).items) > 1:
        yield _total_line(f"Spent in all: {total(spent)}", spent)
    done = (getattr(f, "quantity_ref", "") for f in told if getattr(f, "kind", None) == "did")
    sizes = (world.facet(ref, QuantityFacet) for ref in done)
    for unit in dict.fromkeys(size.unit for size in sizes if size and size.unit):
        if len((did := query.total(unit)).items) > 1:
            yield _total_line(f"In all: {total(did)}", did)
    pairs = (
        (world.root(facet.object_ref), world.root(other))
        for facet in told
        for other in getattr(facet, "other_refs", ())
    )
    for debtor, creditor in dict.fromkeys(way for pair in pairs for way in (pair, pair[::-1])):
        owed = query.owes(debtor, creditor)
        if any(left for _, left in owed.by_unit):
            text = debt(world, world.objects[debtor], world.objects[creditor], owed)
            yield _total_line(capitalised(text), owed, debtor, creditor)


def _total_line(text: str, found: Sum, *about: str) -> Line:
    count = len(found.items)
    return Line(text, f"from {count} amounts" * (count > 1), found.support, about=about)


def _arithmetic(world: WorldState, facet: Facet | None) -> list[str]:
    """The sums that gave this value, its own last."""
    if not isinstance(facet, QuantityFacet):
        return []
    steps = [step for step in grounds_of(world, facet) if isinstance(step, Constraint)]
    if not steps or steps[0].constraint_type == "quantity_equal":
        return []
    sums = (step for step in reversed(steps) if step.constraint_type != "quantity_equal")
    return [equation(world, step) for step in sums]
