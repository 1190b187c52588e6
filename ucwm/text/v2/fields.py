"""Cuts a sentence into the stretches that belong to one finite verb or one infinitive."""

from dataclasses import dataclass, field

from ucwm.text.chunks import (
    Chunk,
    Connective,
    is_adverb,
    is_conjunction,
    is_finite,
    is_mark,
    is_verb,
    phrase_of,
)
from ucwm.text.syntax import Phrase, Token

_SEPARATORS = ",;:()-–—.!?…"


@dataclass(slots=True, eq=False)
class Field:
    chunks: list[Chunk] = field(default_factory=list)
    conjunction: Token | None = None
    """The "und" or "aber" before it."""
    antecedent: Phrase | None = None
    """The last phrase before it, which a relative clause describes."""
    asides: list[Chunk] = field(default_factory=list)
    """What was joined to it from beyond a comma, and so is neither its subject nor an object."""

    @property
    def verbs(self) -> list[Token]:
        return [chunk for chunk in self.chunks if isinstance(chunk, Token) and is_verb(chunk)]

    @property
    def finite(self) -> Token | None:
        return next(filter(is_finite, self.verbs), None)

    @property
    def relativizer(self) -> Phrase | None:
        phrase = phrase_of(self.chunks[0])
        return phrase if phrase and phrase.tokens[0].form == "relative" else None

    @property
    def is_dependent(self) -> bool:
        """Whether it opens as a clause that has its verb last."""
        return isinstance(self.chunks[0], Connective) or self.relativizer is not None

    @property
    def is_infinitive(self) -> bool:
        """Whether it has an infinitive with "zu"."""
        return any(map(is_infinitive_marker, self.chunks))

    @property
    def lacks_full_verb(self) -> bool:
        return all(verb.pos == "AUX" for verb in self.verbs)


def is_infinitive_marker(chunk: Chunk) -> bool:
    """ "Zu", or a verb that has it inside: "anzurufen"."""
    if not isinstance(chunk, Token):
        return False
    return (chunk.pos, chunk.form) in (("PART", "infinitive"), ("VERB", "gerund"))


def find_fields(chunks: list[Chunk]) -> list[Field]:
    """Those that have a verb, each joined again where another clause had parted it."""
    fields: list[Field] = []
    for piece in _pieces(chunks):
        if not _rejoin(piece, fields):
            fields.append(piece)
    return [part for found in fields if found.verbs for part in _without_infinitive(found)]


def _pieces(chunks: list[Chunk]) -> list[Field]:
    pieces = [Field()]
    last_phrase: Phrase | None = None
    for chunk in chunks:
        piece = pieces[-1]
        if is_mark(chunk, _SEPARATORS):
            pieces.append(Field(antecedent=last_phrase))
        elif isinstance(chunk, Token) and is_conjunction(chunk):
            pieces.append(Field(conjunction=chunk))
        elif piece.chunks and Field([chunk]).is_dependent:
            pieces.append(Field([chunk], antecedent=last_phrase))
        elif is_finite(chunk) and piece.finite:
            # A comma is missing. After a clause with its verb last, the next begins with its verb.
            takes_front = not piece.is_dependent and not is_verb(piece.chunks[-1])
            pieces.append(Field([piece.chunks.pop(), chunk] if takes_front else [chunk]))
        else:
            piece.chunks.append(chunk)
        last_phrase = phrase_of(chunk) or last_phrase
    return [piece for piece in pieces if piece.chunks]


def _rejoin(piece: Field, fields: list[Field]) -> bool:
    """Adds the piece to an earlier field that it completes, if there is one."""
    if piece.is_dependent or not fields:
        return False
    host = _finite_host(piece, fields) if piece.finite else _non_finite_host(piece, fields)
    if host is None:
        return False
    is_aside = not piece.verbs and (piece.conjunction is None or bool(host.verbs))
    if is_aside and not (host.is_dependent and not host.verbs and host is not fields[-1]):
        host.asides += piece.chunks
    host.chunks += piece.chunks
    return True


def _finite_host(piece: Field, fields: list[Field]) -> Field | None:
    waiting = next((found for found in reversed(fields[-4:]) if not found.verbs), None)
    if waiting is None:
        return None
    if waiting.is_dependent:
        return waiting if is_verb(piece.chunks[-1]) else None
    return waiting if is_finite(piece.chunks[0]) and not piece.conjunction else None


def _non_finite_host(piece: Field, fields: list[Field]) -> Field | None:
    last = fields[-1]
    if piece.is_infinitive:
        return last if not last.verbs and last.is_dependent else None
    if not piece.verbs:
        if piece.conjunction and last.verbs and not last.lacks_full_verb:
            return None
        main = (
            found for found in reversed(fields[-3:]) if not (found.is_dependent and found.verbs)
        )
        return next(main, last) if last.relativizer else last
    for found in reversed(fields[-4:]):
        if found.lacks_full_verb and not (found.is_dependent and found.finite):
            return found
        if not found.is_dependent:
            break
    return None


def _without_infinitive(whole: Field) -> list[Field]:
    """Parts an infinitive that no comma sets off: "Er versucht den Wagen zu starten"."""
    finite = whole.finite
    if finite is None or not whole.is_infinitive:
        return [whole]
    chunks = whole.chunks
    marker = next(at for at, chunk in enumerate(chunks) if is_infinitive_marker(chunk))
    end = marker + 1
    while end < len(chunks) and is_verb(chunks[end]) and not is_finite(chunks[end]):
        end += 1
    verbs_before = [at for at in range(marker) if is_verb(chunks[at])]
    floor = verbs_before[-1] + 1 if verbs_before else 1
    phrases = [at for at in range(floor, marker) if isinstance(chunks[at], Phrase)]
    has_subject = any(isinstance(chunk, Phrase) for chunk in chunks[:floor])
    own = phrases[not has_subject :] if whole.conjunction is None else phrases
    start = own[0] if own else marker
    while start == marker and start > floor and is_adverb(chunks[start - 1]):
        start -= 1
    whole.chunks = chunks[:start] + chunks[end:]
    return [whole, Field(chunks[start:end])] if whole.verbs else [Field(chunks)]
