"""Chooses, among all that the rules can read in a sentence, the words that do name a time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ucwm.reason.calendar.parts import TimeKind, TimeParts
from ucwm.reason.times.atoms import Atom, atoms_of
from ucwm.reason.times.chart import Item, parts_of, readings
from ucwm.reason.times.grammar import grammar_of
from ucwm.text.language import Language
from ucwm.text.syntax import Sentence, Token

_SURE, _LIKELY, _POSSIBLE = "<time>", "<likely_time>", "<possible_time>"
_PRESENT, _IF_QUOTED = "<present_time>", "<quoted_time>"
_NO_TIME, _NO_DURATION = "<not_time>", "<not_duration>"
_BLOCKING = (_NO_TIME, _NO_DURATION)


@dataclass(frozen=True, slots=True)
class TimeStretch:
    """Words that name a time, without a preposition that only leads to them."""

    start: int
    end: int
    parts: TimeParts
    rule: str
    other_parts: TimeParts | None = None
    """How another region would read the same figures. None if all read them alike."""

    @property
    def kind(self) -> TimeKind:
        return self.parts.kind


def time_stretches(sentence: Sentence, language: Language) -> tuple[TimeStretch, ...]:
    """In reading order, and never overlapping."""
    return sentence.once(_find_stretches, sentence, language)


def _find_stretches(sentence: Sentence, language: Language) -> tuple[TimeStretch, ...]:
    atoms = atoms_of(sentence.tokens, grammar_of(language))
    found = _whole_words(atoms, language, (_SURE, _LIKELY, _POSSIBLE, _PRESENT, *_BLOCKING))
    blockers = defaultdict(list)
    for item in found:
        for at in range(item.start, item.end) if item.symbol in _BLOCKING else ():
            blockers[at].append(item)
    setting = _Setting.of(sentence, language) if found else None
    fitting = [
        item
        for item in found
        if item.symbol not in _BLOCKING and not _is_blocked(item, blockers)
        if setting and setting.allows(item, atoms)
    ]
    named = [item for item in fitting if item.symbol != _PRESENT]
    return tuple(_chosen(named or fitting, atoms, language))


def quoted_time(tokens: Sequence[Token], language: Language) -> TimeStretch | None:
    """The time in words that somebody has pointed out as one: here a bare "May" or "5" counts."""
    atoms = atoms_of(tokens, grammar_of(language))
    found = _whole_words(atoms, language, (_SURE, _LIKELY, _POSSIBLE, _PRESENT, _IF_QUOTED))
    # "5" is a time, but the 5 of "5 apples" is not.
    fitting = [
        item
        for item in found
        if item.symbol == _SURE or not any(atom.text.isalnum() for atom in atoms[item.end :])
    ]
    return max(_chosen(fitting, atoms, language), key=lambda one: one.end - one.start, default=None)


def _whole_words(atoms: list[Atom], language: Language, symbols: tuple[str, ...]) -> list[Item]:
    return [
        item
        for item in readings(atoms, grammar_of(language))
        if item.symbol in symbols
        if atoms[item.start].opens_token and atoms[item.end - 1].closes_token
    ]


def _is_blocked(item: Item, blockers: dict[int, list[Item]]) -> bool:
    """Words that only look like a time block it, unless they are a part of a longer one."""
    return any(
        not item.start <= blocker.start < blocker.end <= item.end or blocker[:2] == item[:2]
        for at in range(item.start, item.end)
        for blocker in blockers.get(at, ())
        if blocker.symbol == _NO_TIME or parts_of(item).kind == "duration"
    )


@dataclass(frozen=True, slots=True)
class _Setting:
    """What a sentence is about, as far as that tells an hour from an amount."""

    language: Language
    is_measuring: bool
    is_scheduling: bool
    is_acting: bool
    """Whether it tells only of deeds that are under way or still to be done."""

    @classmethod
    def of(cls, sentence: Sentence, language: Language) -> "_Setting":
        words = {word for token in sentence.tokens for word in (token.norm, token.lemma)}
        is_scheduling = any(found.phrase for found in sentence.happenings) or bool(
            words & language.words("time_context", "scheduling")
        )
        is_measuring = bool(words & language.words("time_context", "measuring"))
        is_acting = any(found.kind == "event" for found in sentence.happenings) and not any(
            clause.tense == "past" or clause.is_perfect or clause.is_copular
            for clause in sentence.clauses
        )
        return cls(language, is_measuring and not is_scheduling, is_scheduling, is_acting)

    def allows(self, item: Item, atoms: list[Atom]) -> bool:
        if item.symbol == _PRESENT:
            # At the start of a sentence, "now" only leads on.
            return self.is_scheduling and self.is_acting and item.start > 0
        if item.symbol == _POSSIBLE and not self.is_scheduling:
            return False
        is_year = "year" in item.fields or _ends_with(item, "year")
        if item.symbol != _SURE and self.is_measuring and not is_year:
            return False
        is_bare = "is_bare" in item.fields or _ends_with(item, "is_bare")
        may_count = item.symbol != _SURE or (is_bare and atoms[item.end - 1].token.pos == "NUM")
        # In "In 2019 sales rose" the noun begins the clause.
        return not may_count or (is_year and item.start == 0) or not self._counts(item, atoms)

    def _counts(self, item: Item, atoms: list[Atom]) -> bool:
        """Whether its last word is a number that counts what follows: "at 5 shops"."""
        if item.end == len(atoms):
            return False
        following = atoms[item.end].token
        if following.norm in self.language.words("time_context", "uncounted"):
            return False
        return following.pos in ("NOUN", "ADJ", "NUM") or (
            following.norm in self.language.words("time_context", "counted")
        )


def _ends_with(item: Item, part: str) -> bool:
    return bool(getattr(item.fields.get("end"), part, None))


def _chosen(items: list[Item], atoms: list[Atom], language: Language) -> Iterator[TimeStretch]:
    """The readings that together cover the most words, in the fewest pieces."""
    foreign = "day_first" if _puts_month_first(language) else "month_first"
    rivals: dict[int, dict[int, list[Item]]] = defaultdict(dict)
    for item in items:
        rivals[item.start].setdefault(item.end, []).append(item)
    # From each atom on: the atoms covered, less the pieces, and where the first piece ends.
    best = {len(atoms): (0, 0, 0)}
    for at in reversed(range(len(atoms))):
        taking = ((best[end][0] + end - at, best[end][1] - 1, end) for end in rivals.get(at, ()))
        best[at] = max([(*best[at + 1][:2], 0), *taking])
    at = 0
    while at < len(atoms):
        if end := best[at][2]:
            ranked = sorted(
                rivals[at][end], key=lambda one: (_orders(one).count(foreign), one.cost)
            )
            yield _stretch(ranked, atoms, language)
        at = end or at + 1


def _puts_month_first(language: Language) -> bool:
    return (language.region or "") in language.words("time_context", "month_first_regions")


def _orders(item: Item) -> list[str]:
    inner = (item.fields.get(name) for name in ("start", "end", "base"))
    orders = [item.fields.get("order"), *(parts.order for parts in inner if parts)]
    return [order for order in orders if order]


def _stretch(ranked: list[Item], atoms: list[Atom], language: Language) -> TimeStretch:
    best = ranked[0]
    parts, own = parts_of(best), set(_orders(best))
    others = (item for item in ranked if own and _orders(item) and own.isdisjoint(_orders(item)))
    leaders = language.words("time_context", "leaders")
    if parts.direction is not None:
        leaders -= language.words("time_context", "offset_leaders")
    tokens = [atom.token for atom in atoms[best.start : best.end]]
    first = next((token for token in tokens if token.norm not in leaders), tokens[0])
    last = tokens[-2] if tokens[-1].text in ".," else tokens[-1]
    return TimeStretch(first.start, last.end, parts, best.rule, next(map(parts_of, others), None))
