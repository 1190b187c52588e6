"""The part of a sentence that a call is about, and a place or a new value in it."""

from collections.abc import Sequence
from itertools import dropwhile, islice, pairwise

from ucwm.memory.asking.draft import Call
from ucwm.memory.asking.inquiry import Telling
from ucwm.memory.asking.words import (
    forms_of,
    has_cue,
    has_key,
    missing,
    telling_words,
)
from ucwm.memory.tables import pattern_of
from ucwm.text.syntax import Clause, Token
from ucwm.text.tables import words_of_all_languages

_STOPS = frozenset(",;.!?()–—-")
_LONGEST_VALUE, _FURTHEST_COPULA = 12, 8


def clauses_about(telling: Telling, call: Call) -> list[Clause]:
    """Those with the most of its words."""
    lacks = {
        clause: len(missing(call.about, forms_of(telling.source.text[clause.start : clause.end])))
        for clause in telling.sentence.clauses
    }
    fewest = min([len(telling_words(call.about)) - bool(call.about), *lacks.values()])
    return [clause for clause, count in lacks.items() if count == fewest]


def names_a_place(telling: Telling, call: Call) -> bool:
    locating = words_of_all_languages("asking", "places")
    clauses = clauses_about(telling, call)
    parts = [part for clause in clauses for part in clause.prepositionals]
    return any(
        part.preposition in locating
        and not (part.phrase.is_time or part.phrase.kind == "number")
        and not has_key(part.phrase.core, call.about)
        for part in (parts if clauses else telling.sentence.prepositionals)
    )


def new_value_in(telling: Telling) -> str | None:
    return _written(telling, _changed_to(telling))


def _changed_to(telling: Telling) -> list[Token]:
    """As in "he switched to oceanography"."""
    cue = pattern_of("asking", "changing").search(telling.span.text)
    tokens = [t for t in telling.sentence.tokens if cue and t.end >= telling.span.start + cue.end()]
    for link, following in pairwise(tokens[:_FURTHEST_COPULA]):
        is_changed = tokens[0].pos != "ADJ" and following.form != "infinitive"
        if is_changed and has_cue("changing_to", link.norm):
            return _up_to_a_stop(telling, telling.sentence.tokens[following.index :])
    return []


def _up_to_a_stop(telling: Telling, tokens: Sequence[Token]) -> list[Token]:
    times = [obj.surface_span.start for obj in telling.objects if obj.kind == "time"]
    closer = pattern_of("asking", "value_closers")
    value: list[Token] = []
    for token in islice(tokens, _LONGEST_VALUE):
        is_time = token.start in times
        is_link = token.pos in ("SCONJ", "CCONJ", "AUX") or closer.fullmatch(token.norm)
        is_inside = value and value[-1].end == token.start and token.text == "-"
        if (
            value
            and not (token.is_quoted or is_inside)
            and (is_time or is_link or token.text in _STOPS)
        ):
            break
        value.append(token)
    while value and (
        value[-1].form == "article" or value[-1].pos == "ADP" or value[-1].text in _STOPS
    ):
        value.pop()
    return value


def _written(telling: Telling, tokens: Sequence[Token]) -> str | None:
    words = list(dropwhile(lambda token: token.form == "article", tokens))
    text = telling.source.text[words[0].start : words[-1].end] if words else ""
    return text.strip("\"'“”„‘’ ") or None
