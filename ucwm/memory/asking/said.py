"""What a sentence says that no record holds: an amount, a colour, a reply, a correction."""

import re
from itertools import takewhile
from typing import Any

from ucwm.memory.asking.draft import Call
from ucwm.memory.asking.inquiry import Inquiry, Telling
from ucwm.memory.asking.tellings import tellings
from ucwm.memory.asking.words import (
    forms_of,
    has_any,
    has_cue,
    has_key,
    is_attribute,
    telling_words,
)
from ucwm.memory.search.terms import words_of
from ucwm.memory.tables import pattern_of, patterns_of
from ucwm.query.answer import Answer, Support
from ucwm.reason.units import MONEY, unit_named
from ucwm.world.facets import QuantityFacet
from ucwm.world.keys import USER

_WORDS_IN_A_BARE_CORRECTION = 5


def attribute(inquiry: Inquiry, call: Call) -> Answer[Any]:
    """ "A green bike" tells its colour without that word."""
    noun, _, thing = call.about.partition(" ")
    is_asked = any(kind.fullmatch(noun) for kind in patterns_of("asking", "attributes").values())
    for telling in tellings(inquiry, call.model_copy(update={"about": thing})) if is_asked else ():
        sentence = telling.sentence
        for token in (token for token in sentence.tokens if is_attribute(noun, token.text)):
            described = [sentence.head_of(token), *sentence.children(token, "nsubj")]
            clause = sentence.clause_at(token.start)
            is_stated = clause is None or clause.modality == "asserted"
            if is_stated and not telling.leans and has_key(list(filter(None, described)), thing):
                support = Support(evidence=(telling.span,), is_soft=True)
                return Answer(value=token.text, support=support)
    return reply(inquiry, call)


def reply(inquiry: Inquiry, call: Call) -> Answer[Any]:
    for said in inquiry.replies(call):
        if words_of(said.text) and not pattern_of("asking", "evading").search(said.text):
            support = Support(evidence=(said.span(0, len(said.text)),), is_soft=True)
            return Answer(value=said.text.strip().rstrip(".!"), support=support)
    return Answer()


def is_taken_back(inquiry: Inquiry, telling: Telling) -> bool:
    """Whether the speaker's next message is a bare correction."""
    source = telling.source
    later = takewhile(lambda other: other is not source, inquiry.world.recent_sources())
    own = [
        other
        for other in later
        if other.speaker == source.speaker and not other.source_id.startswith(f"{USER}:")
    ]
    if not (own and source.now and own[-1].now) or own[-1].now.date() != source.now.date():
        return False
    following = own[-1].text
    return (
        bool(pattern_of("asking", "corrections").match(following))
        and all(re.search(r"\d", text) for text in (following, telling.span.text))
        and len(telling_words(following)) <= _WORDS_IN_A_BARE_CORRECTION
    )


def amounts_in(inquiry: Inquiry, telling: Telling) -> list[QuantityFacet]:
    stated = [obj for obj in telling.objects if obj.kind == "quantity" and not obj.is_computed]
    facets = (inquiry.world.facet(obj.object_id, QuantityFacet) for obj in stated)
    return [facet for facet in facets if facet and facet.value is not None]


def is_price(inquiry: Inquiry, telling: Telling, amount: QuantityFacet, about: str) -> bool:
    """A bare number is one after a word of paying, or after the thing: "taxi 12"."""
    if amount.unit:
        named = unit_named(amount.unit)
        return named is not None and named.dimension == MONEY
    start = inquiry.world.objects[amount.object_ref].surface_span.start
    before = telling_words(telling.source.text[telling.span.start : start])[-1:]
    return has_cue("pricing", telling.span.text) or has_any(about, forms_of(" ".join(before)))
