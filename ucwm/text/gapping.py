"""Clauses that leave their verb out: "and Carol 3", "not in the drawer but on the desk"."""

from collections.abc import Iterator
from dataclasses import replace

from ucwm.text.chunks import Chunk, end_of, is_adverb, is_conjunction, is_mark, is_verb, phrase_of
from ucwm.text.lexicon import Lexicon
from ucwm.text.syntax import Clause, Phrase, Prepositional, Token


def add_gapped(clauses: list[Clause], chunks: list[Chunk], lexicon: Lexicon) -> list[Clause]:
    """The clauses, each followed by those that repeat its verb."""
    used = {
        part
        for clause in clauses
        for part in (clause.subject, clause.object, clause.indirect_object, clause.complement)
    }
    gapped: dict[Clause, list[Clause]] = {clause: [] for clause in clauses}
    for link, remnant in _remnants(chunks, lexicon):
        host = next((c for c in reversed(clauses) if c.verb.start < link.start), None)
        if host is None or any(chunk in used for chunk in remnant):
            continue
        if clause := _gapped(host, link, remnant, lexicon):
            host.prepositionals = [p for p in host.prepositionals if p not in remnant]
            host.adverbs = [adverb for adverb in host.adverbs if adverb not in remnant]
            gapped[host].append(clause)
    return [clause for host in clauses for clause in (host, *gapped[host])]


def _remnants(chunks: list[Chunk], lexicon: Lexicon) -> Iterator[tuple[Token, list[Chunk]]]:
    """Each stretch without a verb after a conjunction or a comma, or after a place and "not"."""
    for at, link in enumerate(chunks):
        if not isinstance(link, Token):
            continue
        is_after_place = isinstance(chunks[at - 1], Prepositional) and not lexicon.is_verb_second
        is_denial = at > 0 and is_after_place and link.form == "negation"
        if not (is_denial or is_conjunction(link) or is_mark(link, ",")):
            continue
        end = at + 1
        while end < len(chunks) and (phrase_of(chunks[end]) or is_adverb(chunks[end])):
            end += 1
        if end > at + 1 and not (end < len(chunks) and is_verb(chunks[end])):
            yield link, chunks[at if is_denial else at + 1 : end]


def _gapped(host: Clause, link: Token, remnant: list[Chunk], lexicon: Lexicon) -> Clause | None:
    grammar = lexicon.grammar
    phrases = [chunk for chunk in remnant if isinstance(chunk, Phrase) and not chunk.is_time]
    clause = replace(
        host,
        start=link.start,
        end=end_of(remnant[-1]),
        prepositionals=[chunk for chunk in remnant if isinstance(chunk, Prepositional)],
        adverbs=[chunk for chunk in remnant if isinstance(chunk, Token)],
        link="coordinate",
        connective=link.norm if link.pos == "CCONJ" else None,
        parent=host,
        is_gapped=True,
        is_subject_shared=True,
    )
    is_negated = any(adverb.norm in grammar.negations for adverb in host.adverbs)
    is_contrast = (is_negated and link.norm in grammar.contrasts) or (
        getattr(remnant[0], "norm", None) in grammar.negations
    )
    is_counted = bool(phrases) and any(token.pos == "NUM" for token in phrases[-1].tokens)
    if len(phrases) == 2 and host.object and is_counted:
        clause.object = phrases[1]
        if host.indirect_object:
            clause.indirect_object = phrases[0]
        else:
            clause.subject, clause.is_subject_shared = phrases[0], False
    elif len(phrases) == 1 and (is_contrast or (clause.prepositionals and host.prepositionals)):
        if not (is_contrast or is_counted or link.pos == "CCONJ"):
            return None
        if is_contrast and _is_other_place(phrases[0], host, clause):
            preposition = host.prepositionals[-1].preposition
            clause.prepositionals = [Prepositional(preposition, phrases[0].start, phrases[0])]
        else:
            _fill_one(clause, phrases[0])
    elif phrases or not (is_contrast and clause.prepositionals):
        return None
    return clause


def _is_other_place(phrase: Phrase, host: Clause, clause: Clause) -> bool:
    """As bay 5 in "is in bay 4, not bay 5"."""
    if clause.prepositionals or not host.prepositionals:
        return False
    return not host.object or host.prepositionals[-1].phrase.head.lemma == phrase.head.lemma


def _fill_one(clause: Clause, phrase: Phrase) -> None:
    if clause.object:
        clause.object = phrase
    elif clause.complement:
        clause.complement = phrase
    else:
        clause.subject, clause.is_subject_shared = phrase, False
