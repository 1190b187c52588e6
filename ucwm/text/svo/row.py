"""A sentence as a row of items, with ways to look around in it."""

from dataclasses import dataclass, field

from ucwm.text.chunks import Connective, is_adverb, is_conjunction, is_mark, phrase_of
from ucwm.text.lexicon import Lexicon, union
from ucwm.text.svo.verbs import Item, VerbGroup
from ucwm.text.syntax import Clause, Link, Phrase

BREAKS = ";:-–—.!?"


@dataclass(slots=True, eq=False)
class Frame:
    """A clause's place among the items of its sentence."""

    group: VerbGroup
    verb_at: int
    start: int
    """Its first item. Other clauses may lie between this and the verb."""
    gap: Phrase | None = None
    """A phrase before the subject that has a role after the verb: "the box that I packed"."""
    governor: Clause | None = None
    """For a clause without a subject, the clause to take one from."""

    @property
    def clause(self) -> Clause:
        return self.group.clause


@dataclass(slots=True)
class Row:
    """The items of a sentence, and the clauses found in them so far."""

    items: list[Item]
    lexicon: Lexicon
    frames: list[Frame] = field(default_factory=list)
    taken: set[Phrase] = field(default_factory=set)
    """Row and relative pronouns: phrases that are nobody's object."""
    waiting: list[int] = field(default_factory=list)
    """Where subjects stand that another clause has parted from their verb."""

    def item(self, at: int) -> Item | None:
        return self.items[at] if 0 <= at < len(self.items) else None

    def before(self, at: int) -> int:
        """The item before, past adverbs and the like."""
        at -= 1
        while is_adverb(item := self.item(at)) or self._is_floating(item, at):
            at -= 1
        return at

    def after(self, at: int) -> int:
        at += 1
        while is_adverb(self.item(at)):
            at += 1
        return at

    def _is_floating(self, item: Item | None, at: int) -> bool:
        if not isinstance(item, Phrase) or not phrase_of(self.item(at - 1)):
            return False
        grammar = self.lexicon.grammar
        return item.is_time or item.head.norm in union(
            grammar.floating_quantifiers, grammar.reflexives
        )

    @property
    def floor(self) -> int:
        return self.frames[-1].verb_at + 1 if self.frames else 0

    @property
    def previous(self) -> Clause | None:
        return self.frames[-1].clause if self.frames else None

    def head_of_run(self, at: int) -> int | None:
        """The phrase that the prepositionals, asides and appositions up to here describe."""
        while at >= self.floor:
            item = self.items[at]
            if (
                isinstance(item, Phrase)
                and not item.apposition_of
                and not self._is_floating(item, at)
            ):
                return at
            if is_mark(item, ")"):
                at = self._opening_bracket(at)
            elif is_mark(item, ","):
                following = self.item(at + 1)
                is_closing = isinstance(following, VerbGroup) or is_adverb(following)
                if not is_closing and not self._is_aside(at + 1):
                    return None
            elif not (phrase_of(item) or is_adverb(item) or is_mark(item, "(")):
                return None
            at -= 1
        return None

    def _is_aside(self, at: int) -> bool:
        """Whether what begins here is closed by a comma right before the verb."""
        while phrase_of(self.item(at)) or is_adverb(self.item(at)):
            at += 1
        return is_mark(self.item(at), ",") and isinstance(self.item(self.after(at)), VerbGroup)

    def _opening_bracket(self, at: int) -> int:
        openings = (
            back for back in range(at, self.floor - 1, -1) if is_mark(self.items[back], "(")
        )
        return next(openings, self.floor)

    def follows_verb(self, at: int) -> bool:
        """Whether nothing parts this item from the last verb."""
        between = self.items[self.floor : at]
        return not any(
            isinstance(item, Connective) or is_conjunction(item) or is_mark(item, "," + BREAKS)
            for item in between
        )

    def takes_clause(self) -> bool:
        previous = self.previous
        return previous is not None and previous.lemma in self.lexicon.verbs.clause_taking

    def is_addressed(self, at: int) -> bool:
        """Whether this follows "told Bob", so that a clause here is what was told."""
        previous = self.previous
        is_told = previous is not None and previous.lemma in self.lexicon.verbs.addressing
        return is_told and at == self.floor + 1

    def suspend(self, noun_at: int) -> None:
        """Remembers the phrase that ends here if it still waits for its verb."""
        at = self.head_of_run(noun_at)
        if at is None:
            return
        is_listed = (
            is_mark(self.item(at - 1), ",") and self.previous and self.previous.link == "main"
        )
        if not self.frames or not (self.follows_verb(at) or is_listed) or self.takes_clause():
            self.waiting.append(at)

    def depend(self, frame: Frame, link: Link, start: int) -> None:
        frame.clause.link, frame.clause.parent, frame.start = link, self.previous, start
