"""What a passage's own amounts say, with those that are only supposed, for its questions.

A value here is a signed list of the amounts that it is made of, so that the solver, and not the
rule, does the arithmetic.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from ucwm.contract.scene import Scene
from ucwm.reason.stems import stem
from ucwm.reason.stocks import may_be_same
from ucwm.specialists.quantity.amount import Amount
from ucwm.specialists.quantity.arithmetic import is_compared, rate_marker
from ucwm.specialists.quantity.draft import Role
from ucwm.specialists.quantity.line import Line
from ucwm.specialists.quantity.statements import Statement
from ucwm.text.syntax import Phrase
from ucwm.world.facets import Stock

Terms = list[tuple[int, Amount]]

_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "X")
_SEPARATORS = ("CCONJ", "SCONJ")


@dataclass(slots=True, eq=False)
class Fact:
    statement: Statement
    stock: Stock
    words: frozenset[str]
    """The stems that tell it from other facts."""
    is_supposed: bool
    tallies: "list[Tally]" = field(default_factory=list)

    @property
    def amount(self) -> Amount:
        return self.statement.amount


@dataclass(slots=True, eq=False)
class Tally:
    """One holder's supply of one thing, through the passage."""

    holder: str | None
    stock: Stock
    steps: list[tuple[int, Fact]] = field(default_factory=list)
    """With 1 for a gain, -1 for a loss and 0 for a count."""

    def level(self, position: int, without: Fact | None = None) -> Terms | None:
        """How much there is before a step, from the nearest count that it follows from."""
        counts = [
            at
            for at, (sign, fact) in enumerate(self.steps)
            if not sign and fact.amount.value is not None
        ]
        for at in [at for at in counts if at < position][-1:] + [
            at for at in counts if at >= position
        ][:1]:
            direction = 1 if at < position else -1
            changes = [
                step for step in self.steps[min(at, position) : max(at, position)] if step[0]
            ]
            if all(fact.amount.value is not None and fact is not without for _, fact in changes):
                return [
                    (1, self.steps[at][1].amount),
                    *((direction * sign, fact.amount) for sign, fact in changes),
                ]
        return None

    def size(self, fact: Fact) -> Terms | None:
        """Of a step that was stated without a number."""
        at, sign = next((at, sign) for at, (sign, one) in enumerate(self.steps) if one is fact)
        before, after = self.level(at, fact), self.level(at + 1, fact)
        if not sign:
            return before
        return signed(after, sign) + signed(before, -sign) if before and after else None

    def unexplained(self) -> Terms | None:
        """The gain between the only two counts that no stated change accounts for."""
        counts = [at for at, (sign, _) in enumerate(self.steps) if not sign]
        if len(counts) != 2 or any(fact.amount.value is None for _, fact in self.steps):
            return None
        expected = self.level(counts[1])
        return [(1, self.steps[counts[1]][1].amount), *signed(expected, -1)] if expected else None


def signed(terms: Terms, sign: int) -> Terms:
    return [(sign * one, amount) for one, amount in terms]


class Story:
    def __init__(self, statements: Sequence[Statement], scene: Scene) -> None:
        """The statements come in the order in which they happened."""
        self._scene = scene
        self.facts: list[Fact] = []
        self.tallies: list[Tally] = []
        self.untold: list[Statement] = []
        """Gaps, factors and rates: amounts that change what the facts mean."""
        words = self._descriptions(sorted(statements, key=lambda one: one.amount.start))
        for statement in statements:
            amount = statement.amount
            if (
                is_compared(amount)
                or amount.wording == "factor"
                or rate_marker(statement) is not None
            ):
                self.untold.append(statement)
                continue
            stock = amount.stock if amount.unit or not self.facts else self.facts[-1].stock
            own = {stock.thing, stock.measure, *stock.variety.split()} - {""}
            is_supposed = statement.slot.modality != "asserted"
            self.facts.append(Fact(statement, stock, frozenset(words[amount] | own), is_supposed))
            if statement.slot.modality in ("asserted", "hypothetical", "questioned"):
                self._enter(self.facts[-1])

    def value_of(self, fact: Fact) -> Terms | None:
        if fact.amount.value is not None:
            return [(1, fact.amount)]
        return next(filter(None, (tally.size(fact) for tally in fact.tallies)), None)

    def holder(self, phrase: Phrase | None) -> str | None:
        """A word that is the same for all of an entity's mentions."""
        span = self._scene.mention(phrase).span if phrase else None
        if span is None:
            return None
        world = self._scene.world
        mention = world.object_at(span, "entity")
        return (
            world.objects[world.root(mention.object_id)].canonical_label if mention else span.text
        ).lower()

    def words(self, line: Line, positions: Iterable[int]) -> set[str]:
        """Content words, with a pronoun's entity in its place."""
        light, found = line.language.words("amounts", "light_words"), set()
        pronouns = {one.head: one for one in line.sentence.phrases if one.kind == "pronoun"}
        for token in filter(None, map(line.token, positions)):
            if token in pronouns:
                found |= set((self.holder(pronouns[token]) or "").split()) - {token.norm}
            elif token.pos in _CONTENT and token.lemma not in light and token.norm not in light:
                found.add(token.lemma)
        return {stem(word, line.language) for word in found}

    def _enter(self, fact: Fact) -> None:
        statement = fact.statement
        signs: dict[Role, int] = {"has": 0, "counted": 0, "gets": 1, "loses": -1}
        if statement.role not in signs:
            return
        sign = signs[statement.role]
        for holder, direction in (
            (self.holder(statement.owner), sign),
            (self.holder(statement.partner), -sign),
        ):
            if holder is None and fact.tallies:
                continue
            tally = self._tally(holder, fact.stock)
            is_opening = not sign and fact.amount.line.has("at_first")
            tally.steps.insert(0 if is_opening else len(tally.steps), (direction, fact))
            fact.tallies.append(tally)

    def _tally(self, holder: str | None, stock: Stock) -> Tally:
        own = [one for one in self.tallies if holder is None or one.holder in (holder, None)]
        fitting = [one for one in own if one.stock == stock] or [
            one for one in own if may_be_same(one.stock, stock)
        ]
        if len(fitting) != 1:
            self.tallies.append(Tally(holder, stock))
            return self.tallies[-1]
        return fitting[0]

    def _descriptions(self, statements: Sequence[Statement]) -> dict[Amount, set[str]]:
        """Each amount's part of its sentence. Items of a list share what they leave out."""
        described: dict[Amount, set[str]] = {}
        for line in dict.fromkeys(one.amount.line for one in statements):
            own = [one for one in statements if one.amount.line is line]
            parts = list(_parts([one.amount for one in own]))
            lead: set[str] = set()
            tails = [self.words(line, after) for _, after in parts]
            for at, (statement, (before, _)) in enumerate(zip(own, parts, strict=True)):
                has_verb = any(line.pos(one) in ("VERB", "AUX") for one in before)
                is_new = has_verb or statement.slot.function == "subject"
                lead = self.words(line, before) | (set() if is_new else lead)
                is_listed = at + 1 < len(own) and not self.words(line, parts[at + 1][0])
                tail = tails[at] or (next(filter(None, tails[at:]), set()) if is_listed else set())
                owner = (self.holder(statement.owner) or "").split()
                described[statement.amount] = (
                    lead | tail | {stem(word, line.language) for word in owner}
                )
        return described


def _parts(amounts: list[Amount]) -> Iterator[tuple[range, range]]:
    """The words before and after each amount, cut where one statement ends and the next begins."""
    line, start = amounts[0].line, 0
    question = line.find("questions", amounts[-1].stop)
    for amount, following in zip(amounts, [*amounts[1:], None], strict=True):
        stop = following.first if following else question or len(line)
        cuts = [
            at
            for at in range(amount.stop, stop)
            if line.pos(at) in _SEPARATORS or line.word(at) == ","
        ]
        verbs = [at for at in range(amount.stop, stop) if line.pos(at) == "VERB"]
        cut = (
            (cuts[-1] if cuts else stop if not verbs or line.pos(stop - 1) != "VERB" else stop - 1)
            if following
            else stop
        )
        yield range(start, amount.first), range(amount.stop, cut)
        start = cut
