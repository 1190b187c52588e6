"""What a passage's own amounts say, with those that are only supposed, for its questions.

A value here is a signed list of the amounts that it is made of, so that the solver, and not the
rule, does the arithmetic.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from ucwm.contract.scene import Scene
from ucwm.reason.stocks import is_kind_of, may_be_same
from ucwm.specialists.quantity.arithmetic import rate_marker
from ucwm.specialists.quantity.questions.descriptions import content_words, describe, name_of, stems
from ucwm.specialists.quantity.reading.amount import Amount
from ucwm.specialists.quantity.reading.reader import compared_at
from ucwm.specialists.quantity.statement import Statement
from ucwm.world.facets import Stock

Terms = list[tuple[int, Amount]]

SIGNS = {"has": 0, "counted": 0, "gets": 1, "loses": -1}


@dataclass(slots=True, eq=False)
class Fact:
    statement: Statement
    stock: Stock
    words: set[str]
    """The stems that tell it from other facts."""
    terms: Terms | None
    """None if it was stated without a number."""
    tallies: "list[Tally]" = field(default_factory=list)

    @property
    def verb(self) -> str | None:
        clause = self.statement.slot.clause
        return clause.verb.lemma if clause else None

    @property
    def is_named(self) -> bool:
        owner = self.statement.owner
        return owner is not None and owner.kind in ("name", "pronoun")

    @property
    def is_total(self) -> bool:
        return self.statement.amount.is_marked("totals")


@dataclass(slots=True, eq=False)
class Tally:
    """One holder's supply of one thing, through the passage."""

    holder: str | None
    stock: Stock
    steps: list[tuple[int, Fact]] = field(default_factory=list)
    """With 1 for a gain, -1 for a loss and 0 for a count."""

    @property
    def counts(self) -> list[int]:
        return [at for at, (sign, fact) in enumerate(self.steps) if not sign and fact.terms]

    def level(self, position: int) -> Terms | None:
        """How much there is before a step, from the nearest count that it follows from."""
        earlier = [at for at in self.counts if at < position]
        later = [at for at in self.counts if at >= position]
        for at in earlier[-1:] + later[:1]:
            between = self.steps[min(at, position) : max(at, position)]
            direction = 1 if at < position else -1
            if (changed := _net(between)) is not None:
                return (self.steps[at][1].terms or []) + signed(changed, direction)
        return None

    def size(self, fact: Fact) -> Terms | None:
        """Of a step that was stated without a number."""
        at, sign = next((at, sign) for at, (sign, one) in enumerate(self.steps) if one is fact)
        before, after = self.level(at), self.level(at + 1)
        if not sign:
            return before
        before = [] if at == 0 and sign == 1 and before is None else before
        return signed(after, sign) + signed(before, -sign) if before is not None and after else None

    def unexplained(self) -> Terms | None:
        """The gain between the only two counts that no stated change accounts for."""
        if len(self.counts) != 2:
            return None
        first, last = self.counts
        changed = _net(self.steps[first:last])
        start, end = (self.steps[at][1].terms or [] for at in (first, last))
        return None if changed is None else end + signed(start + changed, -1)


def signed(terms: Terms, sign: int) -> Terms:
    return [(sign * one, amount) for one, amount in terms]


def is_stray(tally: Tally) -> bool:
    """A change that is tied to no count and no named person may belong to another tally."""
    sign, fact = tally.steps[0]
    return bool(sign) and not (tally.counts or fact.statement.partner or fact.is_named)


def is_negative(terms: Terms) -> bool:
    return sum(sign * (amount.value or Fraction()) for sign, amount in terms) < 0


def _net(steps: Sequence[tuple[int, Fact]]) -> Terms | None:
    changes = [(sign, fact.terms) for sign, fact in steps if sign]
    if not all(terms for _, terms in changes):
        return None
    return [term for sign, terms in changes for term in signed(terms or [], sign)]


class Story:
    def __init__(
        self, statements: Sequence[Statement], scene: Scene, *, with_rates: bool = False
    ) -> None:
        """The statements come in the order in which they happened."""
        self._scene = scene
        self.facts: list[Fact] = []
        self.tallies: list[Tally] = []
        self.unused: list[Statement] = []
        """Gaps, factors and rates that no fact accounts for, and that may change what one means."""
        words = describe(statements, scene)
        for statement in statements:
            amount = statement.amount
            is_rate = not with_rates and rate_marker(statement) is not None
            if amount.is_compared or amount.wording == "factor" or is_rate:
                self.unused.append(statement)
            elif statement.slot.modality != "denied":
                terms = None if amount.value is None else [(1, amount)]
                self._add(statement, self._stock_of(amount), words[amount], terms)
        self.unused = [one for one in self.unused if not self._compare(one, words[one.amount])]

    def value_of(self, fact: Fact) -> Terms | None:
        sizes = (tally.size(fact) for tally in fact.tallies)
        return fact.terms or next(filter(None, sizes), None)

    def kinds_of(self, tally: Tally) -> list[Tally]:
        """The same holder's red and green apples, for their apples."""
        own = (one for one in self.tallies if one is not tally and one.holder == tally.holder)
        return [one for one in own if is_kind_of(one.stock, tally.stock)]

    def rest_for(self, kind: Tally) -> Terms | None:
        """What a count of all kinds together leaves for the one that has no number."""
        for whole in self.tallies:
            kinds = self.kinds_of(whole)
            levels = [one.level(len(one.steps)) for one in (whole, *kinds) if one is not kind]
            if kind in kinds and len(levels) > 1 and all(levels):
                total, *parts = filter(None, levels)
                return total + [term for part in parts for term in signed(part, -1)]
        return None

    def _stock_of(self, amount: Amount) -> Stock:
        if amount.unit:
            return amount.stock
        last = self.facts[-1] if self.facts else None
        return (last.tallies[0] if last.tallies else last).stock if last else Stock()

    def _add(
        self, statement: Statement, stock: Stock, words: set[str], terms: Terms | None
    ) -> Fact:
        own = {stock.thing, stock.measure, *stock.variety.split()} - {""}
        fact = Fact(statement, stock, words | own, terms)
        self.facts.append(fact)
        sign = SIGNS.get(statement.role)
        if sign is None or statement.slot.modality in ("planned", "requested"):
            return fact
        sides = [(statement.owner, sign)] + [(statement.partner, -sign)] * bool(statement.partner)
        for party, direction in sides:
            tally = self._tally(name_of(party, self._scene), fact, direction)
            # What somebody has made, with nothing said before, is all of it that there is.
            is_made = not tally.steps and fact.verb in self._scene.language.words(
                "transfers", "other.making"
            )
            is_opening = not sign and statement.amount.is_marked("at_first")
            tally.steps.insert(
                0 if is_opening else len(tally.steps), (0 if is_made else direction, fact)
            )
            fact.tallies.append(tally)
        return fact

    def _tally(self, holder: str | None, fact: Fact, sign: int) -> Tally:
        own = [one for one in self.tallies if holder is None or one.holder in (holder, None)]
        fits = may_be_same if sign else is_kind_of
        fitting = [one for one in own if one.stock == fact.stock]
        fitting = fitting or [one for one in own if fits(one.stock, fact.stock)]
        fitting = [one for one in fitting if one.counts and not holder] or fitting
        # "Ben has 5 on the shelf", and then something is put on the shelf.
        place = stems(holder, self._scene)
        placed = (one for one in self.tallies if one.stock == fact.stock and one.counts)
        if sign and not fitting and not fact.is_named:
            fitting = [one for one in placed if place and place <= one.steps[0][1].words]
        if len(fitting) == 1:
            return fitting[0]
        self.tallies.append(Tally(holder, fact.stock))
        return self.tallies[-1]

    def _compare(self, statement: Statement, words: set[str]) -> bool:
        """ "8 more on Monday than on Tuesday" gives either day's amount from the other's."""
        amount, line = statement.amount, statement.amount.line
        than = line.find("than", amount.stop)
        if than is None or not amount.comparison:
            return False
        stop = line.find("questions", than) or len(line)
        other = content_words(line, range(than, stop), self._scene)
        one = (words - other) | stems(amount.item or amount.unit, self._scene)
        own_words = content_words(line, range(amount.stop, than), self._scene)
        one |= own_words
        known = [fact for fact in self.facts if fact.terms and not fact.is_total]
        is_other = [fact for fact in known if (other - one) and (other - one) <= fact.words]
        is_one = [fact for fact in known if one <= fact.words]
        if len(is_other + is_one) != 1:
            return False
        base, sign = (is_other + is_one)[0], 1 if amount.comparison == "more" else -1
        terms = [*(base.terms or []), (sign if is_other else -sign, amount)]
        # The second side may name another thing: "3 more girls than boys".
        named = compared_at(line, than + line.cue(than, "than"))
        is_renamed = is_one and named.is_plural and named.stop >= stop - 1
        stock = named.stock if is_renamed else amount.stock if amount.unit else base.stock
        if base.statement.role == "has" and not base.is_named:
            setting = base.words - {base.stock.thing, *base.stock.variety.split()}
            one, words = one | setting, words | setting
        side = Statement(amount, "other", statement.rule)
        self._add(
            side,
            stock,
            one if is_other else other | (words - own_words - {amount.stock.thing}),
            terms,
        )
        return True
