"""Compiles a language's time rules into one tree of patterns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, fields
from fractions import Fraction
from functools import cache, cached_property
from typing import Any, NamedTuple

import tomli

from ucwm.text.data import DATA
from ucwm.text.language import Language, Table
from ucwm.text.times.parts import TimeParts
from ucwm.world.errors import InputError

Fields = dict[str, Any]

_TABLES = ("time_words", "time_phrases", "holidays")
_SLOT = re.compile(r"(<\w+)(?:([=:+-])(\w*))?>")
_FIELD_NAMES = frozenset(field.name for field in fields(TimeParts)) | {"value"}
_SPELLED_OUT = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "–": "-", "—": "-", "：": ":", "／": "/"}
)


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    category: str
    constants: Fields
    cost: int
    """Of two readings of the same words, the cheaper is taken."""
    at_least: float
    at_most: float


class Step(NamedTuple):
    """One element of a pattern: a word or a `<category>`, and where its meaning goes."""

    symbol: str
    operator: str | None = None
    target: str = ""


class Element(NamedTuple):
    choices: tuple[Step, ...]
    is_optional: bool


class Rest(NamedTuple):
    """What is still to be matched of one of a rule's patterns."""

    rule: Rule
    elements: tuple[Element, ...]


class Node:
    """Patterns that begin alike share their nodes. A node is built when a text first reaches it."""

    def __init__(self, rests: list[Rest]) -> None:
        self._rests = rests

    @cached_property
    def rules(self) -> list[Rule]:
        """Those of the patterns that may end here."""
        return [rule for rule, rest in self._rests if all(element.is_optional for element in rest)]

    @cached_property
    def branches(self) -> "dict[str, list[tuple[Step, Node]]]":
        """By the symbol that comes next."""
        onward: dict[Step, list[Rest]] = {}
        for rule, elements in self._rests:
            for at, element in enumerate(elements, 1):
                rest = Rest(rule, elements[at:])
                for step in element.choices:
                    onward.setdefault(step, []).append(rest)
                if not element.is_optional:
                    break
        branches: dict[str, list[tuple[Step, Node]]] = {}
        for step, rests in onward.items():
            branches.setdefault(step.symbol, []).append((step, Node(rests)))
        return branches


@dataclass(frozen=True, slots=True, eq=False)
class Grammar:
    language: Language
    root: Node
    vocabulary: frozenset[str]
    cues: frozenset[str]
    """Its words, less those that only join others. Every time has one of them, or a number."""


def plain(word: str) -> str:
    """One spelling for those who type umlauts and dashes, and those who don't."""
    return word if word.isascii() else word.translate(_SPELLED_OUT)


@cache
def grammar_of(language: Language) -> Grammar:
    shared = tomli.loads((DATA / "fallbacks" / "time_rules.toml").read_text(encoding="utf-8"))
    endings = tuple(language.table("time_context").get("endings", ()))
    patterns = [
        Rest(rule, tuple(_element(written, endings) for written in pattern.split()))
        for table in (shared, *map(language.table, _TABLES))
        for rule, pattern in _rules(table)
    ]
    elements = {element for pattern in patterns for element in pattern.elements}
    vocabulary = frozenset(step.symbol for element in elements for step in element.choices)
    joining = set(map(plain, language.words("time_context", "joining")))
    cues = frozenset(word for word in vocabulary - joining if word.isalpha())
    return Grammar(language, Node(patterns), vocabulary, cues)


def _rules(table: Table) -> Iterator[tuple[Rule, str]]:
    for category, entries in table.items():
        for name, entry in entries.items():
            settings = dict(entry) if isinstance(entry, dict) else {"match": entry}
            patterns, cost = settings.pop("match", []), settings.pop("cost", 0)
            limits = settings.pop("at_least", 0), settings.pop("at_most", float("inf"))
            constants = {
                _known(key): Fraction(str(value)) if isinstance(value, float) else value
                for key, value in settings.items()
            }
            rule = Rule(name, f"<{category}>", constants, cost, *limits)
            yield from ((rule, pattern) for pattern in patterns)


@cache
def _element(written: str, endings: tuple[str, ...]) -> Element:
    return Element(tuple(_steps(written.removesuffix("?"), endings)), written.endswith("?"))


def _steps(element: str, endings: tuple[str, ...]) -> Iterator[Step]:
    for choice in element.split("|"):
        if slot := _SLOT.fullmatch(choice):
            yield Step(f"{slot[1]}>", slot[2], _known(slot[3]) if slot[3] else "")
        elif choice.endswith("*"):
            yield from (Step(plain(choice[:-1] + ending)) for ending in endings)
        else:
            yield Step(plain(choice))


def _known(name: str) -> str:
    if name not in _FIELD_NAMES:
        raise InputError(f"a time rule sets {name!r}, which is not a part of a time")
    return name
