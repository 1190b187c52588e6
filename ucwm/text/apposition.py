"""Ties a name to the description beside it: "my dentist, Dr. Frei"."""

from ucwm.text.chunks import Chunk, is_mark, phrase_of
from ucwm.text.lexicon import Lexicon
from ucwm.text.nouns import is_person_noun
from ucwm.text.syntax import Phrase, Prepositional


def mark_appositions(chunks: list[Chunk], lexicon: Lexicon) -> None:
    """A name and a description side by side, the second set off by commas or brackets."""
    for at, second in enumerate(chunks):
        if not isinstance(second, Phrase) or at == 0:
            continue
        if (name := phrase_of(chunks[at - 1])) and _is_address_of(second, name):
            second.apposition_of = name
        if at < 2 or not is_mark(chunks[at - 1], ",("):
            continue
        first = phrase_of(chunks[at - 2])
        if first is None or not _may_be_one(first, second):
            continue
        rest = chunks[at + 1 :]
        description = first if second.kind == "name" else second
        is_office = description is second and _is_office(second, rest, lexicon)
        if description.determiner or description.possessor or is_office:
            closer = next((one for one in rest if not isinstance(one, Prepositional)), None)
            if closer is None or is_mark(closer, ",).;!?"):
                second.apposition_of = first


def _is_address_of(address: Phrase, name: Phrase) -> bool:
    """As in "Ida Roth <ida@example.org>", whose bracket is no chunk."""
    is_bracketed = address.tokens[0].index - name.tokens[-1].index == 2
    return name.kind == "name" and is_bracketed and "@" in address.head.text


def _may_be_one(first: Phrase, second: Phrase) -> bool:
    if first.is_time or second.is_time or first.head.is_quoted != second.head.is_quoted:
        return False
    return {first.kind, second.kind} == {"name", "common"}


def _is_office(noun: Phrase, rest: list[Chunk], lexicon: Lexicon) -> bool:
    """It needs no article: "Ida Roth, director of the museum"."""
    is_placed = bool(rest) and isinstance(rest[0], Prepositional)
    return is_placed and not noun.is_plural and is_person_noun(noun.head, lexicon)
