"""One thing that a sentence offers as an answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ucwm.memory.asking.inquiry import Telling
from ucwm.query.answer import Answer
from ucwm.text.syntax import Token


@dataclass(frozen=True, eq=False)
class Candidate:
    kind: str
    answer: Answer[Any]
    tokens: Sequence[Token] = ()
    """The words that give it. Empty for an answer that is the whole sentence's."""
    marks: tuple[str, ...] = ()


def tokens_between(telling: Telling, start: int, end: int) -> list[Token]:
    return [token for token in telling.sentence.tokens if token.end > start and token.start < end]


def has_figures(token: Token) -> bool:
    return any(map(str.isdigit, token.text))
