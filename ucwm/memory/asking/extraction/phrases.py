"""The phrases and amounts of a sentence, as candidates."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, islice

from text_to_num import alpha2digit

from ucwm.memory.asking.extraction.candidate import Candidate, has_figures, tokens_between
from ucwm.memory.asking.extraction.matching import Match
from ucwm.memory.asking.extraction.question import Question
from ucwm.memory.asking.inquiry import Telling
from ucwm.memory.asking.words import has_cue
from ucwm.memory.search.terms import words_of
from ucwm.memory.tables import pattern_of
from ucwm.query.amounts import AmountAnswer
from ucwm.query.answer import Answer
from ucwm.text.language import covered_languages
from ucwm.text.syntax import Token
from ucwm.text.tables import words_of_all_languages
from ucwm.world.facets import QuantityFacet

_STOPS = frozenset(",;:.!?()–—-")
_LONGEST_VALUE = 12


def phrases_in(telling: Telling, *, is_place: bool) -> Iterator[Candidate]:
    sentence = telling.sentence
    spans = [phrase.tokens for phrase in sentence.phrases if phrase.kind != "pronoun"]
    cores = {token for phrase in sentence.phrases for token in phrase.core[1:]}
    firsts = {span[0] for span in spans}
    spans += [
        (token,)
        for token in sentence.tokens
        if token not in firsts and token.pos in ("ADJ", "NUM", "PROPN", "X", "NOUN")
        if token not in cores
        or (token.pos != "NOUN" and sentence.tokens[token.index - 1].pos == "NOUN")
    ]
    spans = [span for span in spans if len(span) <= _LONGEST_VALUE]
    spans += _titles(sentence.tokens)
    whole = (_extended(telling, span, is_place=is_place) for span in spans)
    for tokens in dict.fromkeys(filter(None, whole)):
        words = list(dropwhile(lambda token: token.form == "article", tokens)) or tokens
        text = telling.source.text[words[0].start : words[-1].end].strip("\"'“”„‘’ ")
        before = (p for p in sentence.prepositionals if p.phrase.start == tokens[0].start)
        preposition = next((part.preposition for part in before), "")
        is_told = preposition in words_of_all_languages("asking", "telling_places")
        value = f"{preposition} {text}" if is_place and is_told else text
        yield from [Candidate("phrase", Answer(value=value), tokens)] if text else ()


def amounts_in(question: Question, telling: Telling) -> Iterator[Candidate]:
    taken: set[Token] = set()
    for obj in telling.objects:
        is_stated = obj.kind == "quantity" and not obj.is_computed
        amount = question.inquiry.world.facet(obj.object_id, QuantityFacet) if is_stated else None
        tokens = tokens_between(telling, obj.surface_span.start, obj.surface_span.end)
        if amount and amount.value is not None and tokens:
            taken.update(tokens)
            answer = AmountAnswer(
                value=amount.value,
                unit=amount.unit,
                lower_bound=amount.value,
                is_exact=amount.is_exact,
            )
            yield Candidate("amount", answer, tokens, (amount.role or "roleless",))
    for phrase in phrases_in(telling, is_place=False):
        number = next((t for t in phrase.tokens if t.pos == "NUM" or has_figures(t)), None)
        if number and number not in taken:
            taken.add(number)
            value = _in_figures(str(phrase.answer.value), telling.source.lang)
            yield replace(phrase, answer=Answer(value=value))


def adds_something(candidate: Candidate, match: Match) -> bool:
    """It is no time, and has a word that the question hasn't."""
    times = (obj.surface_span for obj in match.telling.objects if obj.kind == "time")
    timed = {
        token for span in times for token in tokens_between(match.telling, span.start, span.end)
    }
    words = [token for token in candidate.tokens if words_of(token.text) and token not in timed]
    is_new = [match.listed[:, token.index].max() < 1 for token in words]
    # Of "seat 14C", the number is a candidate by itself.
    return any(is_new) and (is_new[0] or not has_figures(words[-1]))


def _titles(tokens: list[Token]) -> Iterator[tuple[Token, ...]]:
    """Runs of capitalised words, whatever the parser made of them: "Never Split the Difference"."""
    shapes = "".join(
        "T" if token.index and token.text.istitle() and token.pos != "PRON" and not token.gender
        else "s" if token.pos in ("DET", "ADP", "CCONJ") else "."
        for token in tokens
    )  # fmt: skip
    return (tuple(tokens[run.start() : run.end()]) for run in re.finditer("T(?:s{0,2}T)+", shapes))


def _extended(telling: Telling, span: Sequence[Token], *, is_place: bool) -> tuple[Token, ...]:
    """With the rest of a name or a code; a place also with what narrows it down."""
    tokens, closer = list(span), pattern_of("asking", "value_closers")
    times = {obj.surface_span.start for obj in telling.objects if obj.kind == "time"}
    for token in islice(
        telling.sentence.tokens, span[-1].index + 1, span[0].index + _LONGEST_VALUE
    ):
        last = tokens[-1]
        is_joined = last.end == token.start and token.text[0] not in ",;.!?)'’"
        is_title = last.is_quoted and token.is_quoted
        is_same_kind = _is_marked(token) and (_is_marked(last) or has_figures(token))
        is_end = token.pos in ("SCONJ", "CCONJ", "AUX", "VERB") or token.text in _STOPS
        is_end = is_end or token.start in times or bool(closer.fullmatch(token.norm))
        is_of = any(has_cue("of", word.norm) for word in (*tokens[-2:], token))
        if not (is_joined or is_title or (not is_end and (is_same_kind or is_place or is_of))):
            break
        tokens.append(token)
    while tokens and (tokens[-1].pos in ("ADP", "DET", "PART") or tokens[-1].text in _STOPS):
        tokens.pop()
    return tuple(tokens)


def _is_marked(token: Token) -> bool:
    return token.pos == "PROPN" or has_figures(token) or (token.text.istitle() and not token.gender)


def _in_figures(words: str, lang: str) -> str:
    code = lang.partition("-")[0]
    return str(alpha2digit(words, code, threshold=0)) if code in covered_languages() else words
