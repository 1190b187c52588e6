"""Turns a tagged sentence into a flat row of phrases, prepositionals and the words between."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from ucwm.text.lexicon import Lexicon, Words, union
from ucwm.text.phrases import PhraseFinder
from ucwm.text.syntax import Phrase, Prepositional, Sentence, Token


@dataclass(slots=True, eq=False)
class Connective:
    """A word or words that open a dependent clause."""

    tokens: tuple[Token, ...]

    @property
    def text(self) -> str:
        return " ".join(token.norm for token in self.tokens)

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end

    @property
    def is_complementizer(self) -> bool:
        return self.tokens[0].form == "complementizer"

    def as_pronoun(self) -> Phrase:
        return Phrase(self.tokens, self.tokens, self.tokens[0], "pronoun")


Chunk = Token | Phrase | Prepositional | Connective
FINITE = ("present", "past", "base", "modal")


def is_verb(chunk: Chunk | None) -> bool:
    return isinstance(chunk, Token) and chunk.pos in ("VERB", "AUX")


def is_finite(chunk: Chunk | None) -> bool:
    return isinstance(chunk, Token) and is_verb(chunk) and chunk.form in FINITE


def is_adverb(chunk: object) -> bool:
    return isinstance(chunk, Token) and (
        (chunk.pos == "ADV" and chunk.form != "wh") or chunk.form == "negation"
    )


def is_mark(chunk: object, marks: str) -> bool:
    return isinstance(chunk, Token) and chunk.pos == "PUNCT" and chunk.norm[0] in marks


def is_conjunction(chunk: object) -> bool:
    return isinstance(chunk, Token) and chunk.pos == "CCONJ"


def end_of(chunk: Chunk) -> int:
    return chunk.phrase.end if isinstance(chunk, Prepositional) else chunk.end


def phrase_of(chunk: object) -> Phrase | None:
    """The phrase that a chunk is, or ends in."""
    if isinstance(chunk, Prepositional):
        return chunk.phrase
    return chunk if isinstance(chunk, Phrase) else None


def find_chunks(tokens: list[Token], lexicon: Lexicon) -> list[Chunk]:
    """Simple phrases and connectives. A preposition of several words is still a `Connective`."""
    finder, grammar = PhraseFinder(tokens, lexicon), lexicon.grammar
    compounds = _by_first_word(union(grammar.compound_prepositions, grammar.compound_conjunctions))
    chunks: list[Chunk] = []
    at = 0
    while at < len(tokens):
        token = tokens[at]
        if length := _compound_length(tokens, at, compounds):
            chunks.append(Connective(tuple(tokens[at : at + length])))
            at += length
        elif phrase := finder.phrase_at(at):
            chunks.append(phrase)
            at += len(phrase.tokens)
        elif token.pos == "SCONJ":
            chunks.append(Connective((token,)))
            at += 1
        else:
            if token.pos != "SYM" and token.norm not in "\"'":
                chunks.append(token)
            at += 1
    return chunks


@cache
def _by_first_word(compounds: Words) -> dict[str, list[list[str]]]:
    index: dict[str, list[list[str]]] = {}
    for compound in sorted(compounds, key=lambda words: (-len(words), words)):
        index.setdefault(compound.split()[0], []).append(compound.split())
    return index


def _compound_length(tokens: list[Token], at: int, compounds: dict[str, list[list[str]]]) -> int:
    for words in compounds.get(tokens[at].norm, ()):
        if [token.norm for token in tokens[at : at + len(words)]] == words:
            return len(words)
    return 0


def join_prepositions(chunks: list[Chunk], lexicon: Lexicon) -> list[Chunk]:
    """Makes a `Prepositional` of each preposition and the phrase after it."""
    fused: dict[str, list[str]] = lexicon.language.table("grammar").get("fused_prepositions", {})
    joined: list[Chunk] = []
    for chunk in chunks:
        if isinstance(chunk, Phrase) and (at := _preposition_before(joined, lexicon)) is not None:
            opener = joined[at]
            word = opener.norm if isinstance(opener, Token) else _text_of(opener)
            follows = phrase_of(joined[at - 1]) if at else None
            joined[at:] = [Prepositional(fused.get(word, [word])[0], opener.start, chunk, follows)]
        else:
            joined.append(chunk)
    return joined


def _text_of(chunk: Chunk) -> str:
    return chunk.text if isinstance(chunk, Connective) else ""


def _preposition_before(chunks: list[Chunk], lexicon: Lexicon) -> int | None:
    at = len(chunks) - 1
    last = chunks[at] if chunks else None
    if at > 0 and isinstance(last, Token) and last.norm in lexicon.grammar.approximators:
        before = chunks[at - 1]
        if isinstance(before, Token) and before.pos == "ADP":
            return at - 1
    if isinstance(last, Token):
        return at if last.pos == "ADP" else None
    return at if last and _text_of(last) in lexicon.grammar.compound_prepositions else None


def record_chunks(sentence: Sentence, chunks: list[Chunk]) -> None:
    """Lists the phrases and prepositionals on the sentence."""
    for chunk in chunks:
        if isinstance(chunk, Prepositional):
            sentence.prepositionals.append(chunk)
        if phrase := phrase_of(chunk):
            sentence.phrases.extend(_with_parts(phrase))


def _with_parts(phrase: Phrase) -> Iterator[Phrase]:
    if phrase.possessor:
        yield from _with_parts(phrase.possessor)
    yield phrase
    for conjunct in phrase.conjuncts:
        yield from _with_parts(conjunct)
