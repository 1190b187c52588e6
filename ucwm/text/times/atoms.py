"""Cuts tokens into the smallest pieces that time rules speak of: "9:30am" is 9, :, 30 and am."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from text_to_num import alpha2digit

from ucwm.text.syntax import Token
from ucwm.text.times.grammar import Fields, Grammar, plain

_PIECE = re.compile(r"[0-9]+|[^\W\d_]+|\S")
_ABBREVIATING = re.compile(r"(?<=[^\W\d])[.']|^'(?=[^\W\d])")
_IN_FIGURES = re.compile(r"([0-9]+)(\S{0,3})")
_DECIMAL = re.compile(r"([0-9]{1,4})[.,]([0-9]{1,3})")
_MAX_TOKEN = 45
_MAX_DIGITS = 6
_MAX_NUMBER_WORDS = 6
_JOINED_DATE = re.compile(r"((?:19|20)[0-9]{2})([0-9]{2})([0-9]{2})")
_MIN_COMPOUND_PART = 3


class Atom(NamedTuple):
    text: str
    token: Token
    opens_token: bool
    closes_token: bool


class Number(NamedTuple):
    """A number that begins at some atom."""

    symbol: str
    fields: Fields
    size: int = 1
    """How many atoms it takes up."""


def atoms_of(tokens: Sequence[Token], grammar: Grammar) -> list[Atom]:
    atoms = []
    for token in tokens:
        pieces = _pieces(token.norm[:_MAX_TOKEN], grammar)
        last = len(pieces) - 1
        atoms += [Atom(piece, token, at == 0, at == last) for at, piece in enumerate(pieces)]
    return atoms


def may_name_a_time(tokens: Sequence[Token], grammar: Grammar) -> bool:
    """A quick look, which spares most sentences the rules."""
    return any(
        _has_cue(token.norm[:_MAX_TOKEN], grammar) and not _is_a_count(token, following)
        for token, following in zip_longest(tokens, tokens[1:])
    )


def _is_a_count(token: Token, following: Token | None) -> bool:
    """As in "5 apples". In "5 days" the noun is a cue itself."""
    is_small = token.norm.isalpha() or (token.norm.isdigit() and len(token.norm) < 4)
    return token.pos == "NUM" and is_small and following is not None and following.is_plural


@lru_cache(maxsize=16384)
def _has_cue(norm: str, grammar: Grammar) -> bool:
    return any(
        piece.isdigit() or plain(piece) in grammar.cues or _is_number_word(piece, grammar)
        for piece in _pieces(norm, grammar)
    )


def _is_number_word(word: str, grammar: Grammar) -> bool:
    return grammar.language.is_covered and _spelled(word, grammar.language.code) is not None


def symbols_at(atoms: Sequence[Atom], at: int) -> list[str]:
    """The names by which a pattern can ask for this atom."""
    atom = atoms[at]
    symbols = [plain(atom.text), f"<{atom.token.pos}>"]
    if not atom.text.isalnum() and _is_joined(atoms, at) and _is_joined(atoms, at + 1):
        symbols.append(f"~{symbols[0]}")
    return symbols


def numbers_at(atoms: Sequence[Atom], at: int, grammar: Grammar) -> Iterator[Number]:
    text = atoms[at].text
    if text.isascii() and text.isdigit():
        yield from _figures(atoms, at)
    elif _is_number_word(text, grammar):
        # Only the longest: "twenty five" has no twenty in it.
        for size in range(min(_MAX_NUMBER_WORDS, len(atoms) - at), 0, -1):
            words = " ".join(atom.text for atom in atoms[at : at + size]).replace(" - ", " ")
            is_whole = size == 1 or _is_number_word(atoms[at + size - 1].text, grammar)
            if is_whole and (number := _spelled(words, grammar.language.code)):
                yield number._replace(size=size)
                hour, minute = divmod(number.fields["value"], 100)
                if hour and not minute and number.symbol == "<spelled>":
                    yield Number("<spelled_clock>", {"hour": hour, "minute": 0}, size)
                return


def _figures(atoms: Sequence[Atom], at: int) -> Iterator[Number]:
    text = atoms[at].text
    if joined := _JOINED_DATE.fullmatch(text):
        year, month, day = map(int, joined.groups())
        yield Number("<joined_date>", {"year": year, "month": month, "day": day})
    if len(text) > _MAX_DIGITS:
        return
    shapes = {
        "<digits>": True,
        "<short>": len(text) <= 2,
        "<two_digits>": len(text) == 2,
        "<padded>": len(text) == 2 and text.startswith("0"),
        "<five_minute_mark>": len(text) == 2 and text[0] <= "5" and text[1] in "05",
        "<four_digits>": len(text) == 4,
        "<round_year>": len(text) == 4 and text.endswith("0"),
    }
    yield from (Number(symbol, {"value": int(text)}) for symbol, fits in shapes.items() if fits)
    if len(text) in (3, 4):
        hour, minute = divmod(int(text), 100)
        yield Number("<joined_clock>", {"hour": hour, "minute": minute})
        if len(text) == 4 and minute % 15 == 0:
            yield Number("<joined_offset>", {"zone_hours": hour, "zone_minutes": minute})
        if text.startswith("0") and len(text) == 4:
            yield Number("<padded_clock>", {"hour": hour, "minute": minute})
    if atoms[at].opens_token and (decimal := _DECIMAL.match(atoms[at].token.norm)):
        whole, rest = decimal.groups()
        # Three figures after the mark are thousands, in every language's spelling.
        value = Fraction(f"{whole}{'' if len(rest) == 3 else '.'}{rest}")
        yield Number("<decimal>", {"value": value}, 3)


@lru_cache(maxsize=16384)
def _spelled(words: str, code: str) -> Number | None:
    written = _IN_FIGURES.fullmatch(alpha2digit(words, code, threshold=0))
    if written is None or len(written[1]) > _MAX_DIGITS:
        return None
    return Number("<spelled_ordinal>" if written[2] else "<spelled>", {"value": int(written[1])})


def _is_joined(atoms: Sequence[Atom], at: int) -> bool:
    """Whether no space stands between this atom and the one before."""
    if not 0 < at < len(atoms):
        return False
    return not atoms[at].opens_token or atoms[at - 1].token.end == atoms[at].token.start


@lru_cache(maxsize=16384)
def _pieces(norm: str, grammar: Grammar) -> tuple[str, ...]:
    pieces = _PIECE.findall(_ABBREVIATING.sub("", norm))
    if not grammar.language.table("time_context").get("joins_words"):
        return tuple(pieces)
    return tuple(part for piece in pieces for part in _compound(piece, grammar) or [piece])


def _compound(word: str, grammar: Grammar) -> list[str] | None:
    """The words of the grammar that were written as this one word."""
    if _is_known(word, grammar):
        return [word]
    for cut in range(len(word) - _MIN_COMPOUND_PART, _MIN_COMPOUND_PART - 1, -1):
        if _is_known(word[:cut], grammar) and (rest := _compound(word[cut:], grammar)):
            return [word[:cut], *rest]
    return None


def _is_known(word: str, grammar: Grammar) -> bool:
    return plain(word) in grammar.vocabulary or _is_number_word(word, grammar)
