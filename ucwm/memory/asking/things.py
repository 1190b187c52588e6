"""Calls about amounts and places."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from typing import Any

from ucwm.memory.asking.draft import Call
from ucwm.memory.asking.inquiry import InDoubtError, Inquiry, Telling
from ucwm.memory.asking.parties import ME
from ucwm.memory.asking.said import amounts_in, is_price
from ucwm.memory.asking.tellings import tellings
from ucwm.memory.asking.values import clauses_about, names_a_place
from ucwm.memory.asking.words import forms_of, has_cue, missing
from ucwm.memory.wording import in_words
from ucwm.query.answer import Answer, Support
from ucwm.query.names import find_all
from ucwm.query.sums import Sum, Summand, debt_parties, sum_of, summands_of
from ucwm.reason.units import convert
from ucwm.world.facets import QuantityFacet

_MOST_NAMESAKES = 10


def spent(inquiry: Inquiry, call: Call) -> Answer[Any]:
    """With the predicate "once", it asks what one thing cost."""
    during = _during(inquiry, call)
    found = inquiry.query.spent(call.about or None, during, now=inquiry.now)
    if not found.items and call.about:
        # Such as the shop's name.
        every = inquiry.query.spent(None, during, now=inquiry.now).items
        named = [
            item for item in every if not missing(call.about, inquiry.forms_behind(item.support))
        ]
        is_alone = [
            item for item in named if sum(o.source_id == item.source_id for o in every) == 1
        ]
        found = sum_of(named) if named == is_alone else Sum()
    if unread := list(_unread_spending(inquiry, call)):
        found = _with(found, unread)
    is_all = during or len(found.items) == 1 or has_cue("summing", inquiry.question)
    return found if is_all or call.predicate != "once" else Sum()


def _unread_spending(inquiry: Inquiry, call: Call) -> Iterator[Summand]:
    """A bare "another 12 euros on taxis" that gave no record would leave the sum too small."""
    period = inquiry.period(call, is_past=True)
    for telling in tellings(inquiry, call):
        money = _unrecorded_money(inquiry, telling, call.about)
        if not money or telling.leans or (period and not telling.is_in(period)):
            continue
        clauses = clauses_about(telling, call)
        is_own = all(c.subject is None or c.subject.kind != "name" for c in clauses)
        is_over = all(
            c.modality == "asserted" and (c.tense == "past" or not c.subject) for c in clauses
        )
        if is_own and is_over and not has_cue("no_spending", telling.span.text):
            is_recap = has_cue("recapping", telling.span.text)
            if len(money) > 1 or is_recap or has_cue("corrections", telling.source.text):
                raise InDoubtError
            yield _summand(telling, money[0], call.about)


def _with(found: Sum, more: list[Summand]) -> Sum:
    """A bare number is in the currency of the others."""
    items = [*found.items, *more]
    unit = next((item.unit for item in items if item.unit), None)
    return sum_of(replace(item, unit=item.unit or unit) for item in items)


def _unrecorded_money(inquiry: Inquiry, telling: Telling, about: str) -> list[QuantityFacet]:
    source = telling.source
    is_recorded = source.speaker or any(summands_of(inquiry.world, source.source_id))
    amounts = [] if is_recorded else amounts_in(inquiry, telling)
    # One that corrects another has already changed it.
    amounts = [amount for amount in amounts if not amount.statement_ref]
    prices = [amount for amount in amounts if is_price(inquiry, telling, amount, about)]
    # "Walnut from Kainz, 960"
    is_tacked_on = about and re.search(r", \d[\d.,]*$", telling.span.text)
    return prices or [amount for amount in amounts[-1:] if is_tacked_on and amount.unit is None]


def _summand(telling: Telling, amount: QuantityFacet, what: str, sign: int = 1) -> Summand:
    return Summand(
        value=sign * (amount.value or Fraction()),
        unit=amount.unit,
        what=what or None,
        time=telling.source.now.date().isoformat() if telling.source.now else "",
        source_id=telling.source.source_id,
        is_exact=amount.is_exact,
        support=Support(evidence=(telling.span,), is_soft=True),
    )


def total(inquiry: Inquiry, call: Call) -> Answer[Any]:
    """Kilometres and hours may be of several activities. Steps are steps."""
    found = inquiry.query.total(call.predicate, _during(inquiry, call), now=inquiry.now)
    is_measure = any(convert(Fraction(1), call.predicate, unit) for unit in ("km", "hours"))
    items = [
        item
        for item in found.items
        if not missing(call.about, forms_of(item.what or "") | inquiry.forms_behind(item.support))
    ]
    return sum_of(items) if is_measure or not items else found


def owes(inquiry: Inquiry, call: Call) -> Answer[Any]:
    """With one side left open, who that is."""
    if call.person and call.other:
        pairs = (
            inquiry.query.owes(debtor, creditor)
            for debtor in sorted(inquiry.ids_of(call.person))
            for creditor in sorted(inquiry.ids_of(call.other))
        )
        debts = (debt for debt in pairs if debt.items)
        fitting = (d for d in debts if not missing(call.about, inquiry.forms_behind(d.support)))
        left = _after_repayments(inquiry, call, next(fitting, Sum()))
        is_settled = None if left.value is None else not left.value
        if call.predicate == "settled":
            return Answer(value=is_settled, support=left.support)
        return Answer(value=False, support=left.support) if call.predicate and is_settled else left
    known = next(iter(inquiry.ids_of(call.person or call.other)), None)
    if known is None or call.about:
        return Answer()
    sides = debt_parties(inquiry.world) - {known}
    standing = {
        inquiry.world.objects[side].canonical_label: debt
        for side in sorted(sides)
        if (debt := inquiry.query.owes(*((known, side) if call.person else (side, known)))).value
    }
    lines = tuple(f"{name}: {in_words(debt)}" for name, debt in standing.items())
    return Answer(value=lines or None, support=Support.joined(d.support for d in standing.values()))


def _after_repayments(inquiry: Inquiry, call: Call, debt: Sum) -> Sum:
    """Those that gave no record. Any other money between the two leaves the debt in doubt."""
    later, items = inquiry.said_after(debt.support), []
    told = tellings(inquiry, call.model_copy(update={"about": ""})) if debt.value else ()
    for telling in (telling for telling in told if telling.source in later):
        text, money = telling.span.text, _unrecorded_money(inquiry, telling, "")
        if any(clause.modality != "asserted" for clause in telling.sentence.clauses[:1]):
            continue
        is_repaid, is_recounted = has_cue("repaying", text), has_cue("debts", text)
        has_figures = any(amount.unit is None for amount in amounts_in(inquiry, telling))
        if is_repaid and len(money) == 1 and not is_recounted:
            items.append(_summand(telling, money[0], "", -1))
        elif is_repaid or money or has_cue("paying", text) or (has_figures and not telling.leans):
            raise InDoubtError
    left = _with(debt, items) if items else debt
    return Sum() if left.value is not None and left.value < 0 else left


def how_many(inquiry: Inquiry, call: Call) -> Answer[Any]:
    """Without a person, the holder is a place that is named last, or else the owner."""
    words = call.about.split()
    holders = [(ref, call.about) for ref in sorted(inquiry.ids_of(call.person or ME))]
    holders[:0] = [(" ".join(words[at:]), " ".join(words[:at])) for at in range(1, len(words))]
    for holder, unit in holders if words and not call.period else ():
        if (found := inquiry.query.how_many(holder, unit)).value is not None:
            later = inquiry.said_after(found.support)
            is_stale = any(
                t.source in later and amounts_in(inquiry, t) for t in tellings(inquiry, call)
            )
            return Answer() if is_stale else found
    return Answer()


def where(inquiry: Inquiry, call: Call) -> Answer[Any]:
    """A later message that says where it is, in words that gave no record, leaves it unknown."""
    if call.period or (not call.about and has_cue("regions", inquiry.question)):
        return Answer()
    world = inquiry.world
    ids = sorted(inquiry.ids_of(call.person)) if call.person != ME else []
    if call.about:
        named = islice(find_all(world, call.about, "entity"), _MOST_NAMESAKES)
        ids = [entity.object_id for entity in named]
    placed = [found for found in map(inquiry.query.where, ids) if found.value or found.carrier]
    said = tellings(inquiry, call)
    told = [telling.source.source_id for telling in said]
    for found in sorted(placed, key=lambda found: -_latest(inquiry, found.support)):
        is_theirs = call.person in ("", ME) or any(s.source_id in told for s in found.evidence)
        is_news = any(
            inquiry.rank(telling.source.source_id) > _latest(inquiry, found.support)
            and names_a_place(telling, call)
            for telling in said
        )
        if is_theirs and not is_news:
            return found if found.value else replace(found, value=found.carrier)
    return Answer()


def contents(inquiry: Inquiry, call: Call) -> Answer[Any]:
    found = inquiry.query.contents(call.about) if call.about else Answer()
    return found if found.value else Answer()


def _latest(inquiry: Inquiry, support: Support) -> int:
    return max((inquiry.rank(span.source_id) for span in support.evidence), default=-1)


def _during(inquiry: Inquiry, call: Call) -> str | None:
    period = inquiry.period(call, is_past=True)
    return period.label if period else None
