"""Gathers each verb with its auxiliaries into a clause that has no other parts yet."""

from dataclasses import dataclass, field
from itertools import pairwise

from ucwm.text.chunks import FINITE, Chunk, is_adverb, is_verb
from ucwm.text.lexicon import Lexicon, union
from ucwm.text.syntax import Clause, Phrase, Prepositional, Tense, Token


@dataclass(slots=True, eq=False)
class VerbGroup:
    clause: Clause
    first: Token
    """The first verb, whose form says whether the group has a tense."""
    start: int
    end: int
    is_infinitive: bool = False
    """Whether "to" leads it."""
    inner: list[Chunk] = field(default_factory=list)
    """What stands between its verbs in a question: the subject and what describes it."""


Item = Chunk | VerbGroup


def group_verbs(chunks: list[Chunk], lexicon: Lexicon) -> list[Item]:
    items: list[Item] = []
    at = 0
    while at < len(chunks):
        chunk = chunks[at]
        if isinstance(chunk, Token) and is_verb(chunk):
            may_invert = _may_invert(items) or _asks_someone(
                chunk, chunks[at + 1 : at + 2], lexicon
            )
            group, at = _group(chunk, chunks, at, may_invert, lexicon)
            _take_infinitive_marker(group, items)
            items.append(group)
        else:
            items.append(chunk)
            at += 1
    return items


def _may_invert(before: list[Item]) -> bool:
    """Whether a subject may follow the first verb, as nothing before it can be one."""
    last = next((item for item in reversed(before) if not is_adverb(item)), None)
    if isinstance(last, Prepositional):
        return is_asking(last.phrase) or (
            isinstance(before[0], Phrase)
            and is_asking(before[0])
            and not any(isinstance(item, VerbGroup) for item in before)
        )
    if isinstance(last, Phrase):
        return is_asking(last) or any(
            isinstance(item, Token) and item.form == "wh" for item in before[-3:]
        )
    return not isinstance(last, VerbGroup) and getattr(last, "form", "") != "infinitive"


def _asks_someone(verb: Token, following: list[Chunk], lexicon: Lexicon) -> bool:
    """A name may stand before a question without a comma: "tom can you help"."""
    pronouns = union(lexicon.grammar.addressees, lexicon.grammar.subject_pronouns)
    is_helping = verb.form == "modal" or verb.lemma in lexicon.verbs.supporting_auxiliaries
    return is_helping and any(
        isinstance(chunk, Phrase) and chunk.head.norm in pronouns for chunk in following
    )


def is_asking(phrase: Phrase) -> bool:
    return phrase.tokens[0].form == "wh"


def _group(
    first: Token, chunks: list[Chunk], at: int, may_invert: bool, lexicon: Lexicon
) -> tuple[VerbGroup, int]:
    verbs, between = [first], list[Chunk]()
    at += 1
    while True:
        after = _skip_adverbs(chunks, at)
        if may_invert and len(verbs) == 1 and first.pos == "AUX" and first.form in FINITE:
            after = _skip_adverbs(chunks, _skip_subject(chunks, after))
        after += _is_future_marker(verbs, chunks, after, lexicon)
        following = chunks[after] if after < len(chunks) else None
        if not (isinstance(following, Token) and _governs(verbs[-1], following, lexicon)):
            break
        verbs.append(following)
        between += chunks[at:after]
        at = after + 1
    clause = _clause(verbs, lexicon)
    clause.adverbs = [chunk for chunk in between if isinstance(chunk, Token) and is_adverb(chunk)]
    inner = [chunk for chunk in between if not isinstance(chunk, Token)]
    return VerbGroup(clause, first, first.start, verbs[-1].end, inner=list(inner)), at


def _skip_adverbs(chunks: list[Chunk], at: int) -> int:
    while at < len(chunks) and is_adverb(chunks[at]):
        at += 1
    return at


def _skip_subject(chunks: list[Chunk], at: int) -> int:
    if at < len(chunks) and isinstance(chunks[at], Phrase):
        at += 1
        while at < len(chunks) and isinstance(chunks[at], Prepositional):
            at += 1
    return at


def _is_future_marker(verbs: list[Token], chunks: list[Chunk], at: int, lexicon: Lexicon) -> bool:
    """The "to" of "is going to leave" and "ought to leave"."""
    last = verbs[-1]
    is_future = last.form == "gerund" and last.lemma in lexicon.verbs.future_verbs
    marker = chunks[at] if at < len(chunks) else None
    is_marker = isinstance(marker, Token) and marker.pos == "PART" and marker.form == "infinitive"
    return is_marker and (is_future or last.form == "modal" or last.lemma in lexicon.verbs.obliging)


def _governs(auxiliary: Token, verb: Token, lexicon: Lexicon) -> bool:
    if not is_verb(verb):
        return False
    verbs, lemma = lexicon.verbs, auxiliary.lemma
    if auxiliary.form == "modal" or (
        lemma in verbs.supporting_auxiliaries and auxiliary.pos == "AUX"
    ):
        return verb.form in ("infinitive", "base")
    if lemma in verbs.obliging and verb.form == "infinitive":
        return True
    if lemma in verbs.future_verbs:
        return auxiliary.form == "gerund" and verb.form == "infinitive"
    is_participle = verb.form == "participle" or (verb.form == "past" and verb.pos == "VERB")
    if lemma in verbs.copulas:
        return is_participle or verb.form == "gerund"
    return is_participle and lemma in union(verbs.perfect_auxiliaries, verbs.passive_auxiliaries)


def _clause(chain: list[Token], lexicon: Lexicon) -> Clause:
    *auxiliaries, verb = chain
    verbs = lexicon.verbs
    is_copular = verb.lemma in verbs.copulas
    for auxiliary in auxiliaries:
        auxiliary.pos = "AUX"
    verb.pos = "AUX" if is_copular else "VERB"
    is_participle = verb.form == "participle" or (verb.form == "past" and bool(auxiliaries))
    return Clause(
        verb,
        verb.lemma,
        chain[0].start,
        verb.end,
        tense=_tense(chain, lexicon),
        is_perfect=any(
            word.lemma in verbs.perfect_auxiliaries and following.form != "infinitive"
            for word, following in pairwise(chain)
        ),
        is_progressive=bool(auxiliaries) and verb.form == "gerund",
        is_passive=is_participle
        and not is_copular
        and (not auxiliaries or auxiliaries[-1].lemma in verbs.passive_auxiliaries),
        is_copular=is_copular,
        auxiliaries=tuple(auxiliaries),
        is_finite=chain[0].form in FINITE,
    )


def _tense(chain: list[Token], lexicon: Lexicon) -> Tense:
    first, verbs = chain[0], lexicon.verbs
    if first.form == "past":
        return "past"
    if any(word.lemma in union(verbs.future_modals, verbs.future_verbs) for word in chain[:-1]):
        return "future"
    return "present" if first.form in FINITE else "none"


def _take_infinitive_marker(group: VerbGroup, items: list[Item]) -> None:
    at = len(items) - 1
    while at > 0 and is_adverb(items[at]):
        at -= 1
    marker = items[at] if items else None
    if isinstance(marker, Token) and marker.pos == "PART" and marker.form == "infinitive":
        group.clause.adverbs += [item for item in items[at + 1 :] if isinstance(item, Token)]
        group.is_infinitive, group.start = True, marker.start
        group.clause.is_finite, group.clause.tense = False, "none"
        group.clause.connective = marker.norm
        del items[at:]
