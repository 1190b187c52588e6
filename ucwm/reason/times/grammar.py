"""Compiles a language's time rules into one tree of patterns."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from fractions import Fraction
from functools import cache
from typing import Any

from ucwm.reason.calendar.parts import TimeParts
from ucwm.text.data import DATA
from ucwm.text.language import Language, Table
from ucwm.world.errors import InputError

Fields = dict[str, Any]

_TABLES = ("time_words", "time_phrases", "holidays")
_SLOT = re.compile(r"(<\w+)(?:([=:+-])(\w*))?>")
_FIELD_NAMES = frozenset(one.name for one in fields(TimeParts)) | {"value"}
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "–": "-", "—": "-"})


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    category: str
    constants: Fields
    cost: int
    """Of two readings of the same words, the cheaper is taken."""
    at_least: float
    at_most: float


@dataclass(frozen=True, slots=True)
class Step:
    """One element of a pattern: a word or a `<category>`, and where its meaning goes."""

    symbol: str
    operator: str | None = None
    target: str = ""


@dataclass(slots=True)
class Node:
    """Patterns that begin alike share their nodes."""

    branches: "dict[str, dict[Step, Node]]" = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)

    def after(self, step: Step) -> "Node":
        branch = self.branches.setdefault(step.symbol, {})
        return branch.get(step) or branch.setdefault(step, Node())


@dataclass(frozen=True, slots=True, eq=False)
class Grammar:
    language: Language
    root: Node
    vocabulary: frozenset[str]


def plain(word: str) -> str:
    """One spelling for those who type umlauts and dashes, and those who don't."""
    return word if word.isascii() else word.translate(_SPELLED_OUT)


@cache
def grammar_of(language: Language) -> Grammar:
    shared = tomllib.loads((DATA / "fallbacks" / "time_rules.toml").read_text(encoding="utf-8"))
    endings = language.table("time_context").get("endings", [])
    root, vocabulary = Node(), set[str]()
    for table in (shared, *map(language.table, _TABLES)):
        for rule, pattern in _rules(table):
            nodes = [root]
            for element in pattern.split():
                steps = list(_steps(element.removesuffix("?"), endings))
                vocabulary.update(step.symbol for step in steps)
                skipping = nodes if element.endswith("?") else []
                nodes = [node.after(step) for node in nodes for step in steps] + skipping
            for node in nodes:
                node.rules.append(rule)
    return Grammar(language, root, frozenset(vocabulary))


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


def _steps(element: str, endings: list[str]) -> Iterator[Step]:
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
