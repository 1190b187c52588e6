"""Quoted speech: which words are in quotation marks, and who says them."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from ucwm.text.lexicon import Lexicon
from ucwm.text.syntax import Clause, Phrase, Sentence, Token

_BEFORE_OPENING = "([:—–-*_\ufeff"
_AFTER_CLOSING = ",.;:!?)]—–-*_"
# A single mark opens a quotation only if one that could close it is this near.
_SINGLE_REACH = 600
_SINGLE_CLOSER = re.compile(r"[.,!?]['’‘›‹]|\w['’](?:$|[\r\n.,])")


def mark_quoted(tokens: Iterable[Token], text: str) -> Iterator[Token]:
    """Sets `is_quoted` on the tokens of one block, between the marks."""
    opener: str | None = None
    for token in tokens:
        is_mark = token.pos == "PUNCT" and token.norm in "\"'"
        if is_mark and token.norm == opener and _can_close(token, text):
            opener = None
        token.is_quoted = opener is not None
        if is_mark and opener is None and _can_open(token, text):
            opener = token.norm
        yield token


def _can_open(mark: Token, text: str) -> bool:
    before, after = text[mark.start - 1 : mark.start], text[mark.end : mark.end + 1]
    if (before.strip() and before not in _BEFORE_OPENING) or not after.strip():
        return False
    return mark.norm == '"' or bool(_SINGLE_CLOSER.search(text, mark.end, mark.end + _SINGLE_REACH))


def _can_close(mark: Token, text: str) -> bool:
    before, after = text[mark.start - 1], text[mark.end : mark.end + 1]
    is_possessive = mark.norm == "'" and before == "s" and after == " "
    return not is_possessive and (
        not after.strip() or after in _AFTER_CLOSING or not before.isspace()
    )


def attribute_speech(sentences: list[Sentence], text: str, lexicon: Lexicon) -> None:
    """Gives each quotation the subject of the verb of saying beside it."""
    placed = ((number, token) for number, found in enumerate(sentences) for token in found.tokens)
    speaker: Phrase | None = None
    previous_end = 0
    for is_quoted, group in groupby(placed, key=lambda pair: pair[1].is_quoted):
        if not is_quoted:
            continue
        run = list(group)
        (first, opening), (last, closing) = run[0], run[-1]
        between = text[previous_end : opening.start]
        # A new line, or one quotation right after another, is someone else's turn.
        if "\n" in between[-4:] or not any(map(str.isalnum, between)):
            speaker = None
        speaker = _sayer(sentences, first, last, lexicon) or speaker
        previous_end = closing.end
        if speaker and speaker.head.norm not in lexicon.grammar.first_persons:
            name = text[speaker.core[0].start : speaker.core[-1].end]
            for _, token in run:
                token.speaker, token.said_by = name, speaker


def _sayer(sentences: list[Sentence], first: int, last: int, lexicon: Lexicon) -> Phrase | None:
    nearby = [sentences[first], sentences[last]]
    # '"Is it?" Ann asked.' is two sentences.
    nearby += [after for after in sentences[last + 1 : last + 2] if _is_only_saying(after)]
    for sentence in nearby:
        for clause in sentence.clauses:
            if not clause.verb.is_quoted and _is_saying(clause, lexicon):
                return clause.subject
    sources = (
        one.phrase
        for one in sentences[first].prepositionals
        if one.preposition in lexicon.grammar.quoting_prepositions and not one.phrase.head.is_quoted
    )
    return next(sources, None)


def _is_saying(clause: Clause, lexicon: Lexicon) -> bool:
    has_object = clause.object is not None and not clause.object.head.is_quoted
    is_voiced = clause.lemma in lexicon.verbs.voicing and not has_object
    return is_voiced or clause.verb.lemma in lexicon.verbs.speech


def _is_only_saying(sentence: Sentence) -> bool:
    is_bare = len(sentence.clauses) == 1 and sentence.clauses[0].object is None
    return is_bare and not any(token.is_quoted for token in sentence.tokens)
