"""Joins noun phrases such as "Ann, Bob and Cy" into one."""

from ucwm.text.chunks import (
    Chunk,
    Connective,
    is_adverb,
    is_conjunction,
    is_finite,
    is_mark,
    is_verb,
)
from ucwm.text.lexicon import Lexicon
from ucwm.text.syntax import Phrase, Token


def join_coordinations(chunks: list[Chunk], tokens: list[Token], lexicon: Lexicon) -> list[Chunk]:
    if lexicon.grammar.phrase_conjunctions.isdisjoint([token.norm for token in tokens]):
        return chunks
    joined: list[Chunk] = []
    at = 0
    while at < len(chunks):
        members, end = _members(chunks, at, lexicon)
        if len(members) > 1 and not _joins_clauses(joined, members, chunks[end:], lexicon):
            whole = tuple(tokens[members[0].tokens[0].index : members[-1].tokens[-1].index + 1])
            joined.append(
                Phrase(
                    whole,
                    whole,
                    members[0].head,
                    "coordination",
                    conjuncts=tuple(members),
                    is_plural=True,
                    is_time=members[0].is_time,
                )
            )
            at = end
        else:
            joined.append(chunks[at])
            at += 1
    return joined


def _members(chunks: list[Chunk], start: int, lexicon: Lexicon) -> tuple[list[Phrase], int]:
    """The list of phrases that begins here and has a conjunction, and where it ends."""
    first = chunks[start]
    if not isinstance(first, Phrase):
        return [], start
    members, closed, end = [first], 0, start
    at = start + 1
    while at < len(chunks):
        after = at + is_mark(chunks[at], ",")
        word = chunks[after] if after < len(chunks) else None
        has_conjunction = (
            isinstance(word, Token) and word.norm in lexicon.grammar.phrase_conjunctions
        )
        member_at = after + has_conjunction
        member = chunks[member_at] if at < member_at < len(chunks) else None
        if not isinstance(member, Phrase) or member.is_time != first.is_time:
            break
        if (closed and not has_conjunction) or member.head.form in ("wh", "relative"):
            break
        if has_conjunction and after > at and len(members) == 1:
            break
        members.append(member)
        at = member_at + 1
        if has_conjunction:
            closed, end = len(members), at
    return members[:closed], end


def _joins_clauses(
    before: list[Chunk], members: list[Phrase], after: list[Chunk], lexicon: Lexicon
) -> bool:
    """Whether the last member rather begins a clause: "Ann has 5 apples and Bob has 3"."""
    following = next((chunk for chunk in after if not is_adverb(chunk)), None)
    verb = _verb_before(before)
    if lexicon.is_verb_second and verb and not is_finite(verb):
        return is_finite(following)
    if verb is None:
        is_fronted = bool(before) and _is_preposition(before[-1])
        return (
            is_fronted and len(members) > 2 and is_finite(following) and not lexicon.is_verb_second
        )
    if members[-1].head.norm in lexicon.grammar.subject_pronouns and is_verb(following):
        return verb is not before[-1] or verb.lemma not in lexicon.verbs.clause_taking
    if verb is before[-1] and verb.lemma in lexicon.verbs.clause_taking:
        return False
    return (
        is_finite(following)
        or _is_described_subject(before, verb, after, lexicon)
        or _is_gapped(before, members, after)
        or _is_placed_apart(before, members, after, lexicon)
    )


def _is_described_subject(
    before: list[Chunk], verb: Token, after: list[Chunk], lexicon: Lexicon
) -> bool:
    """As the bus in "The train leaves at 9 and the bus to Bern leaves at 10"."""
    match after:
        case [Token(pos="ADP"), Phrase(), following, *_] if is_finite(following):
            is_only_clause = sum(map(is_finite, before)) == 1 and not any(
                map(_subordinates, before)
            )
            return is_only_clause and verb.lemma not in lexicon.verbs.clause_taking
    return False


def _subordinates(chunk: Chunk) -> bool:
    word = chunk.head if isinstance(chunk, Phrase) else chunk
    return not isinstance(word, Token) or word.form in ("wh", "relative")


def _is_placed_apart(
    before: list[Chunk], members: list[Phrase], after: list[Chunk], lexicon: Lexicon
) -> bool:
    """As in "The bike is behind the car and the bag on the seat"."""
    locating = lexicon.grammar.locating_prepositions
    match [*before[-2:], *after[:2]]:
        case [placed, Token(pos="ADP") as one, Token(pos="ADP") as other, Phrase(is_time=False)]:
            standing = lexicon.verbs.states
            is_placed = isinstance(placed, Phrase) or getattr(placed, "lemma", "") in standing
            is_thing = len(members) == 2 and members[1].kind == "common"
            return is_placed and is_thing and {one.norm, other.norm} <= locating
    return False


def _is_gapped(before: list[Chunk], members: list[Phrase], after: list[Chunk]) -> bool:
    """As in "gave Bob 2 apples and Carol 3" and "put 3 on the shelf and 2 in the box"."""
    following = after[0] if after else None
    if isinstance(following, Phrase):
        is_owner = members[-1].kind == "name" and members[-2].kind != "name"
        return is_owner and _is_counted(following) and not following.is_time
    is_between = _is_preposition(before[-1]) and _is_preposition(following)
    return is_between and _is_counted(members[-1]) and not _is_counted(members[0])


def _is_counted(phrase: Phrase) -> bool:
    return phrase.tokens[0].pos in ("NUM", "SYM")


def _is_preposition(chunk: Chunk | None) -> bool:
    return isinstance(chunk, Token) and chunk.pos == "ADP"


def _verb_before(chunks: list[Chunk]) -> Token | None:
    """The last verb of the clause that these chunks end in."""
    if chunks and (is_mark(chunks[-1], ",") or is_conjunction(chunks[-1])):
        return None
    for chunk in reversed(chunks):
        if isinstance(chunk, Connective) or is_mark(chunk, ";:"):
            return None
        if isinstance(chunk, Token) and is_verb(chunk):
            return chunk
    return None
