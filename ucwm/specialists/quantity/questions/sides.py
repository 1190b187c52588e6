"""A thing that a question may mean, and the two such that a comparison sets against each other."""

from collections.abc import Sequence
from dataclasses import dataclass

from ucwm.specialists.quantity.questions.tallies import Terms, signed


@dataclass(frozen=True, slots=True, eq=False)
class Choice:
    words: set[str]
    terms: Terms | None
    is_named: bool = False
    """Whether it is some named person's."""


@dataclass(frozen=True, slots=True)
class Sides:
    """The words before "than", after it, and for both."""

    one: set[str]
    other: set[str]
    shared: set[str]
    is_then_and_now: bool

    def gap(self, firsts: Sequence[Choice], seconds: Sequence[Choice]) -> Terms | None:
        differs, common = self.other - self.one, self.one | self.shared
        left = added(_ranked(firsts, self.one - self.other, common, differs))
        right = added(_ranked(seconds, differs or self.other, common, set()))
        is_named = (
            self.is_then_and_now or not differs or any(differs & one.words for one in seconds)
        )
        return left + signed(right, -1) if left and right and left != right and is_named else None


def _ranked(
    choices: Sequence[Choice], own: set[str], shared: set[str], foreign: set[str]
) -> list[Choice]:
    """The best by a side's own words, then by not having the other side's, then by the rest."""

    def score(choice: Choice) -> tuple[int, int]:
        words = choice.words
        return len(own & words) - len(foreign & words), len(shared & words)

    best = max(map(score, choices), default=None)
    return [one for one in choices if score(one) == best]


def added(choices: Sequence[Choice]) -> Terms | None:
    if not all(one.terms for one in choices):
        return None
    return [term for one in choices for term in one.terms or ()]
