"""What the ranker is told of a question, of a sentence, and of a candidate in it.

A change here needs new weights: `python -m training.answers`.
"""

from collections.abc import Iterable, Sequence
from math import log1p

import numpy as np

from ucwm.memory.asking.extraction.candidate import Candidate
from ucwm.memory.asking.extraction.matching import Match, Matching, Message
from ucwm.memory.asking.extraction.question import Floats, word_vectors
from ucwm.memory.asking.parties import ME
from ucwm.memory.asking.words import (
    has_cue,
    is_attribute,
    is_denied_in,
    is_of_another_kind,
    is_of_kind,
    stems_in,
)
from ucwm.memory.tables import pattern_of, patterns_of
from ucwm.reason.calendar.periods import period_of
from ucwm.reason.speakers import ASSISTANT, is_first_person
from ucwm.reason.units import MONEY, unit_named
from ucwm.text.language import Language
from ucwm.text.lexicon import lexicon_of
from ucwm.text.nouns import is_person_noun
from ucwm.text.syntax import Clause, Sentence, Token

Features = dict[str, float]

_CUES_OF_A_QUESTION = (
    "lasting",
    "still_open",
    "clock",
    "counting",
    "new",
    "undoing",
    "or",
    "whose",
)
_CUES_OF_A_SENTENCE = (
    "moving", "calling_off", "corrections", "changing", "undoing", "totalling", "repaying",
    "debts", "pricing", "recapping", "naming", "denying", "finishing",
)  # fmt: skip
_CUES_BEFORE = ("denying", "copulas", "naming", "changing_to", "totalling", "the_old", "of")
# These tell the sort of an answer, so each has a weight for each sort of question.
_SHAPES = (
    "is amount", "is money", "has a unit", "is someone", "is a person noun", "is a time",
    "has figures", "has many figures", "has a capital", "names person", "names place",
    "names organisation", "head is PROPN", "head is NOUN", "head is ADJ", "head is nsubj",
    "head is obj", "preposition places", "is an attribute",
)  # fmt: skip
_SUMS = ("owes", "spent")
_HALF = 0.5
_KINDS = ("name", "noun", "verb")
# The words over which a term's pull falls to about a third.
_REACHES = (2, 6)


def of_question(matching: Matching) -> Features:
    question, messages = matching.question, matching.messages
    inquiry, nothing = question.inquiry, np.zeros_like(matching.weights)
    found = {
        f"asks {question.expects}": 1.0,
        "asks of the past": inquiry.is_past,
        "asks of the former": question.is_former,
        "asks of a period": question.period is not None,
        "asks of another": any(person != ME for person in question.people),
        "asks for a kind": question.focus is not None,
        "terms": log1p(len(question.terms)),
        "best listed": max((matching.coverage(m.listed) for m in messages), default=0),
        "best near": max((matching.coverage(m.near) for m in messages), default=0),
    }
    found |= {f"asks with {cue}": has_cue(cue, question.text) for cue in _CUES_OF_A_QUESTION}
    lookups = patterns_of("asking", "lookups")
    found |= {f"asks of {key}": bool(lookups[key].search(question.text)) for key in _SUMS}
    anywhere = np.max([nothing, *(message.near for message in messages)], 0)
    return found | _covered(matching, "anywhere", anywhere)


def of_message(matching: Matching, message: Message) -> Features:
    at, covers = matching.messages.index(message), matching.coverage
    earlier, later = matching.messages[:at], matching.messages[at + 1 :]
    said, own = message.source.now, covers(message.near)
    news = [m for m in later if has_cue("news", m.source.text) and m.source.speaker != ASSISTANT]

    def together(other: Message) -> float:
        return covers(np.maximum(message.near, other.near))

    return {
        "search rank": 1 / (1 + message.search_rank),
        "age": log1p(abs((matching.question.inquiry.now - said).days)) / 3 if said else 0,
        "by the assistant": message.source.speaker == ASSISTANT,
        "is news": has_cue("news", message.source.text),
        "is a correction": _corrects(message),
        "message listed": covers(message.listed),
        "lead": own - _most(covers(other.near) for other in earlier + later),
        "best earlier": _most(covers(other.near) for other in earlier),
        "best later": _most(covers(other.near) for other in later),
        "best later news": _most(covers(other.near) for other in news),
        "overtaken": any(covers(m.listed) >= max(_HALF, covers(message.listed)) for m in news),
        "overtakes": has_cue("news", message.source.text)
        * _most(
            min(1, covers(message.listed) - covers(m.listed) + 1) * covers(m.listed)
            for m in earlier
        ),
        "message lacks a listed noun": _most(
            1 - float(found)
            for term, found in zip(matching.question.terms, message.listed, strict=True)
            if term.kind == "noun"
        ),
        "linked earlier": _most(message.links[m] * covers(m.near) for m in earlier),
        "together with linked": _most(message.links[m] * together(m) for m in earlier),
        "together with previous": covers(np.maximum(message.near, message.prompt)) - own,
        "linked later": _most(message.links[m] * covers(m.near) for m in later),
        "linked later news": _most(message.links[other] for other in news),
        "corrected at once": any(m.follows_at_once(message) and _corrects(m) for m in later),
        "corrects at once": _most(covers(m.near) for m in earlier if message.follows_at_once(m))
        * _corrects(message),
        "linked later figures": _most(message.links[m] for m in later if _has_figures(m)),
        "has figures in it": _has_figures(message),
    } | _covered(matching, "message", message.near)


def of_sentence(matching: Matching, message: Message, match: Match) -> Features:
    question, telling, covers = matching.question, match.telling, matching.coverage
    at, near, sentence = message.matches.index(match), match.near.max(1), telling.sentence
    previous = message.matches[at - 1].near.max(1) if at else near
    pull = matching.weights @ match.near
    clause = sentence.clause_at(sentence.tokens[int(pull.argmax())].start)
    found = {
        "sentence listed": covers(match.listed.max(1)),
        "sentence and previous": covers(np.maximum(near, previous)),
        "sentence so far": covers(np.max([m.near.max(1) for m in message.matches[: at + 1]], 0)),
        "is first sentence": at == 0,
        "length": log1p(len(sentence.tokens)) / 3,
        "in the period": question.period is not None and telling.is_in(question.period),
        "is of another": _is_of_another(matching, match),
        "is of another sort": _is_of_another_sort(matching, message, match),
    }
    found |= {f"says {cue}": has_cue(cue, telling.span.text) for cue in _CUES_OF_A_SENTENCE}
    found |= _of_clause(matching, match, clause, "matched clause")
    return found | _covered(matching, "sentence", near)


def of_candidate(
    matching: Matching, message: Message, match: Match, candidate: Candidate, all_: list[Candidate]
) -> Features:
    rivals = [other for other in all_ if other.kind == candidate.kind]
    places = sorted({other.tokens[0].index for other in rivals if other.tokens})
    found: Features = {f"is {mark}": 1 for mark in (candidate.kind, *candidate.marks)}
    found |= {"rivals": log1p(len(places))} | _of_value(matching, message, candidate)
    if tokens := candidate.tokens:
        sentence = match.telling.sentence
        found |= {
            "is first": tokens[0].index == places[0],
            "is last": tokens[0].index == places[-1],
        }
        found |= _of_words(matching, message, match, tokens) | _of_nearness(matching, match, tokens)
        found |= _of_clause(matching, match, sentence.clause_at(tokens[0].start), "clause")
    expects = matching.question.expects
    return found | {f"{name} for {expects}": found[name] for name in _SHAPES if name in found}


def _of_value(matching: Matching, message: Message, candidate: Candidate) -> Features:
    question, value = matching.question, candidate.answer.value
    inquiry, said = question.inquiry, message.source.now
    later = matching.messages[matching.messages.index(message) :]
    words = " ".join(token.text for token in candidate.tokens)
    found: Features = {
        "denied": bool(words) and any(is_denied_in(m.source.text, words) for m in later)
    }
    if unit := getattr(candidate.answer, "unit", None):
        named = unit_named(unit)
        found["is money"] = named is not None and named.dimension == MONEY
        found["unit is asked"] = bool(stems_in(unit) & question.stems)
        found["has a unit"] = 1
    if candidate.kind in ("time", "day said") and isinstance(value, str):
        period = period_of(value, inquiry.now.tzinfo)
        found |= {"has an hour": "T" in value or "BYHOUR" in value, "recurs": "FREQ" in value}
        if period:
            found["is to come"] = period.end > inquiry.now
            found["was to come"] = said is not None and period.end > said
            found["is long"] = (period.end - period.start).days > 1
            found["is far"] = log1p(abs((period.start - (said or inquiry.now)).days)) / 5
            found["meets the period"] = bool(question.period and period.meets(question.period))
    return found


def _of_words(
    matching: Matching, message: Message, match: Match, tokens: Sequence[Token]
) -> Features:
    question, telling = matching.question, match.telling
    sentence, inquiry = telling.sentence, question.inquiry
    head = _head_of(tokens)
    content = [t for t in tokens if t.pos in ("NOUN", "PROPN", "NUM", "ADJ", "X")] or [head]
    asked = match.listed[:, [token.index for token in content]].max(0)
    entities = [
        inquiry.world.objects[inquiry.world.root(obj.object_id)]
        for obj in telling.objects
        if obj.kind == "entity" and obj.surface_span.start <= head.start < obj.surface_span.end
    ]
    text = telling.source.text[tokens[0].start : tokens[-1].end]
    before = sentence.tokens[max(0, tokens[0].index - 1) : tokens[0].index]
    after = sentence.tokens[tokens[-1].index + 1 : tokens[-1].index + 2]
    cases = [token.norm for token in sentence.children(head, "case")]
    found: Features = {
        f"head is {head.pos}": 1,
        f"head is {head.dep}": 1,
        f"names {head.name_type}": 1,
        "opens a part": all(token.pos == "PUNCT" for token in before),
        "ends a part": all(token.pos == "PUNCT" for token in after),
        "after a colon": any(token.text in ":=-–" for token in before),
        "is someone": any(map(inquiry.parties.is_someone, entities)),
        "is a time": any(p.is_time and head in p.tokens for p in sentence.phrases),
        "is a person noun": is_person_noun(
            head, lexicon_of(Language.from_tag(telling.source.lang))
        ),
        "is an attribute": is_attribute(question.expects, text),
        "is a list": any(token.pos == "CCONJ" for token in tokens),
        "is quoted": head.is_quoted,
        "has a capital": any(token.index and token.text[0].isupper() for token in tokens),
        "has figures": any(map(str.isdigit, text)),
        "has many figures": sum(map(str.isdigit, text)) > 3,
        "words": log1p(len(tokens)) / 2,
        "share asked": float(asked.mean()),
        "all is asked": float(asked.min()),
        "head is asked": float(match.listed[:, head.index].max()),
        "preposition is asked": not set(cases).isdisjoint(question.text.split()),
        "preposition places": any(has_cue("places", case) for case in cases),
    }
    leading = " ".join(t.norm for t in sentence.tokens[: tokens[0].index][-2:] if t.pos != "DET")
    found |= {f"after {cue}": has_cue(cue, leading) for cue in _CUES_BEFORE}
    if (focus := question.focus) is not None:
        noun, near = question.terms[focus].word, match.near[focus]
        cosines = word_vectors([token.norm for token in content]) @ question.vectors[focus]
        found |= {
            "like the kind": float(np.where(asked < 1, cosines, 0).max()) * 2,
            "of the kind": is_of_kind(noun, text) or is_attribute(noun, text),
            "of another kind": is_of_another_kind(noun, text),
            "has the kind": float(near[[token.index for token in tokens]].max()),
            "after the kind": float(near[: tokens[0].index][-3:].max(initial=0)),
            "before the kind": float(near[tokens[-1].index + 1 :][:3].max(initial=0)),
            "kind in the sentence": float(near.max()),
            "kind in the message": float(message.near[focus]),
        }
    return found


def _of_nearness(matching: Matching, match: Match, tokens: Sequence[Token]) -> Features:
    sentence, covers = match.telling.sentence, matching.coverage
    places = np.arange(len(sentence.tokens))
    first, last, head = tokens[0].index, tokens[-1].index, _head_of(tokens)
    apart = np.maximum(0, np.maximum(first - places, places - last) - 1)
    stops = np.cumsum([token.text in ",;(" or token.pos == "CCONJ" for token in sentence.tokens])
    steps = np.array(_steps_from(sentence, head))

    def pull(share: Floats) -> float:
        return covers((match.near * share).max(1))

    found = {f"pull {reach}": pull(np.exp(-apart / reach)) for reach in _REACHES}
    return found | {
        "pull from before": pull(np.exp(-apart / 4) * (places < first)),
        "pull from after": pull(np.exp(-apart / 4) * (places > last)),
        "pull in the tree": pull(np.exp(-np.maximum(0, steps - 1) / 2)),
        "pull between stops": pull(stops == stops[first]),
        "pull of a name": _most(
            float((match.listed[at] * np.exp(-apart / 3)).max())
            for at, term in enumerate(matching.question.terms)
            if term.kind == "name"
        ),
        "pull of its head": pull(places == head.head),
    }


def _of_clause(matching: Matching, match: Match, clause: Clause | None, name: str) -> Features:
    sentence = match.telling.sentence
    if clause is None:
        return {f"{name} is none": 1, f"{name} is {sentence.modality}": 1}
    inside = np.array([owner is clause for owner in sentence.owners])
    return {
        f"{name} is {clause.mood}": 1,
        f"{name} is {clause.tense} in tense": 1,
        f"{name} is negated": clause.is_negated,
        f"{name} is former": clause.is_former,
        f"{name} has no subject": clause.subject is None,
        f"{name} covers": matching.coverage((match.near * inside).max(1)),
        f"{name} has the verb": float(match.near[:, clause.verb.index].max()),
    }


def _covered(matching: Matching, name: str, likeness: Floats) -> Features:
    """For each kind of term, how much the one that is worst covered lacks."""
    pairs = list(zip(matching.question.terms, likeness.tolist(), strict=True))
    lacks = {
        f"{name} lacks a {kind}": _most(1 - value for term, value in pairs if term.kind == kind)
        for kind in _KINDS
    }
    return lacks | {f"{name} near": matching.coverage(likeness)}


def _is_of_another(matching: Matching, match: Match) -> bool:
    """ "Tom's number" is not "my number", nor the other way round."""
    people, asked = matching.question.people, match.listed.max(0)
    is_of_others = any(person != ME for person in people)
    return any(
        is_first_person(owner.head.norm) == is_of_others
        for phrase in match.telling.sentence.phrases
        if (owner := phrase.possessor) and not owner.is_time
        if asked[phrase.head.index] == 1 > asked[owner.head.index]
    )


def _is_of_another_sort(matching: Matching, message: Message, match: Match) -> float:
    """How much of the question is missing where it says "home insurance" for "car insurance"."""
    sentence, asked = match.telling.sentence, match.listed.max(0)
    has_other = any(
        asked[token.head] == 1 and not asked[token.index] and token.pos in ("NOUN", "PROPN")
        for token in sentence.tokens
        if token.head is not None and token.dep in ("compound", "nmod:poss")
    )
    terms = zip(matching.question.terms, message.listed.tolist(), strict=True)
    return has_other * _most(1 - found for term, found in terms if term.kind in ("name", "noun"))


def _corrects(message: Message) -> bool:
    return bool(pattern_of("asking", "corrections").match(message.source.text))


def _has_figures(message: Message) -> bool:
    return any(map(str.isdigit, message.source.text))


def _head_of(tokens: Sequence[Token]) -> Token:
    inside = range(tokens[0].index, tokens[-1].index + 1)
    return next((token for token in tokens if token.head not in inside), tokens[0])


def _steps_from(sentence: Sentence, start: Token) -> list[int]:
    steps, reached = {start: 0}, [start]
    for token in reached:
        for other in (sentence.head_of(token), *sentence.children(token)):
            if other and other not in steps:
                steps[other] = steps[token] + 1
                reached.append(other)
    return [steps.get(token, len(sentence.tokens)) for token in sentence.tokens]


def _most(values: Iterable[float]) -> float:
    return max(values, default=0.0)
