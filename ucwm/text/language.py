"""A language and its word tables."""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import tomli

from ucwm.text.data import DATA
from ucwm.world.errors import InputError

Table = dict[str, Any]

_WITH_VERB_CLASSES = ("amounts", "fact_words", "spatial", "transfers", "verb_roles", "verbs")
_LANGUAGE_TAG = re.compile(r"([A-Za-z]{2,3})(?:[-_][A-Za-z]{4})?(?:[-_]([A-Za-z]{2}|[0-9]{3}))?")


class Language(NamedTuple):
    """Quick to hash, so that what is compiled from its tables can sit behind `functools.cache`."""

    code: str
    region: str | None = None
    extra_tables: Path | None = None
    """A user's folder, laid out like `fallbacks/`, whose words add to ours."""

    @classmethod
    def from_tag(cls, tag: str, extra_tables: Path | None = None) -> "Language":
        match = _LANGUAGE_TAG.fullmatch(tag.strip())
        if not match:
            raise InputError(f"lang must be a code such as 'en' or 'de-CH', not {tag!r}")
        return cls(match[1].lower(), match[2] and match[2].upper(), extra_tables)

    @property
    def tag(self) -> str:
        return f"{self.code}-{self.region}" if self.region else self.code

    @property
    def is_covered(self) -> bool:
        """Whether the rules can read it."""
        return self.code in covered_languages()

    @cache  # noqa: B019  there are few languages, and this is the commonest call of all
    def table(self, name: str) -> Table:
        """The file `fallbacks/<code>/<name>.toml`; empty if there is none. Shared: don't change."""
        return _table(self.code, self.extra_tables, name)

    @cache  # noqa: B019
    def words(self, table: str, key: str) -> frozenset[str]:
        """One list of a table, as a set. A dotted key reaches into sections."""
        entry: Any = self.table(table)
        for part in key.split("."):
            entry = entry.get(part, {})
        return frozenset(entry)


@cache
def covered_languages() -> frozenset[str]:
    return frozenset(path.name for path in (DATA / "fallbacks").iterdir() if path.is_dir())


@cache
def _table(code: str, extra_tables: Path | None, name: str) -> Table:
    table = _load(DATA / "fallbacks" / code / f"{name}.toml")
    if extra_tables is not None:
        path = extra_tables / code / f"{name}.toml"
        table = _joined(table, _load(path), path)
    if name not in _WITH_VERB_CLASSES:
        return table
    classes = _table(code, extra_tables, "verb_classes")
    lists = {f"<{key}>": verbs for key, verbs in classes.items() if isinstance(verbs, list)}
    return _expanded(table, lists)


def _expanded(table: Table, classes: Table) -> Table:
    """With the verbs of a class in the place of its name."""
    expanded = dict(table)
    for key, value in table.items():
        if isinstance(value, dict):
            expanded[key] = _expanded(value, classes)
        elif isinstance(value, list) and all(isinstance(entry, str) for entry in value):
            expanded[key] = [word for entry in value for word in classes.get(entry, [entry])]
    return expanded


def _load(path: Path) -> Table:
    if not path.is_file():
        return {}
    try:
        return tomli.loads(path.read_text(encoding="utf-8-sig"))
    except (tomli.TOMLDecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{path} is not valid TOML: {error}") from None


def _joined(ours: Table, theirs: Table, path: Path) -> Table:
    joined = dict(ours)
    for key, value in theirs.items():
        known = ours.get(key)
        if isinstance(known, list | dict) and type(value) is not type(known):
            shape = "a list" if isinstance(known, list) else "a section"
            raise InputError(f"{path}: {key!r} must be {shape}")
        if isinstance(known, dict):
            joined[key] = _joined(known, value, path)
        else:
            joined[key] = known + value if isinstance(known, list) else value
    return joined
