"""Rules that tie "how many" to the amounts that answer it.

A question asks for what somebody has, for the size of something that happened, or for the gap
between two such. It is left open unless its words pick out one reading.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import permutations

from ucwm.contract.draft import Quote
from ucwm.contract.scene import Scene
from ucwm.reason.stems import stem
from ucwm.reason.stocks import may_be_same
from ucwm.specialists.quantity.amount import Amount
from ucwm.specialists.quantity.arithmetic import Relation, relation
from ucwm.specialists.quantity.draft import Operation
from ucwm.specialists.quantity.statements import Statement, statement_of
from ucwm.specialists.quantity.story import Fact, Story, Tally, Terms, signed
from ucwm.text.syntax import Phrase
from ucwm.world.facets import Stock

# Pairs of candidates are compared, so their number is bounded.
_MAX_FACTS = 24


@dataclass(frozen=True, slots=True)
class _Candidate:
    words: frozenset[str]
    terms: Terms | None


def answers(question: Statement, told: Sequence[Statement], scene: Scene) -> Iterator[Relation]:
    asked = _Question(question, Story(told[-_MAX_FACTS:], scene))
    result = scene.quote(question.amount)
    if asked.is_about_needs:
        return
    if holders := asked.holders():
        operation: Operation = "sum" if len(holders) > 1 else "equal"
        yield from relation(
            "asked_holding", operation, result, [scene.mention(one) for one in holders]
        )
    elif (terms := asked.terms()) and sum(
        sign * (one.value or Fraction()) for sign, one in terms
    ) >= 0:
        left, right = (_side(terms, sign, scene) for sign in (1, -1))
        operation = "difference" if right else "sum" if len(left) > 1 else "equal"
        if left:
            for found in relation("asked_amount", operation, result, left, right):
                yield replace(found, confidence=0.8, is_explicit=False)


def asks_for_start(question: Amount, stop: int | None = None) -> bool:
    return any(question.line.has(key, question.first, stop) for key in ("at_first", "before"))


def _side(terms: Terms, sign: int, scene: Scene) -> list[Quote]:
    """An amount that is both added and taken away drops out."""
    net = {amount: sum(one for one, other in terms if other is amount) for _, amount in terms}
    return [scene.quote(amount) for amount, count in net.items() for _ in range(count * sign)]


class _Question:
    def __init__(self, question: Statement, story: Story) -> None:
        self._story, self._amount = story, question.amount
        self._line = line = question.amount.line
        first = question.amount.first
        later = (fact.amount.first for fact in story.facts if fact.amount.line is line)
        self._stop = stop = min((at for at in later if at > first), default=len(line))
        self._plain = statement_of(question.amount)
        self._than = line.find("than", first, stop)
        self._words = story.words(line, range(first, stop))
        verbs = [
            one
            for one in line.sentence.clauses
            if line.pieces[first].start < one.verb.start < line.pieces[stop - 1].end
        ]
        self._verbs = {
            word
            for one in verbs
            for word in story.words(
                line, [at for at in range(first, stop) if line.token(at) is one.verb]
            )
        }
        self._is_state = (
            not self._verbs or self._plain.role == "has" or line.has("outcomes", first, stop)
        )
        self._is_at_first = asks_for_start(question.amount, stop)
        self.is_about_needs = line.has("needs", first, stop)

    def holders(self) -> Sequence[Phrase]:
        """Those whose accounts answer it, earlier turns included."""
        owner = self._plain.owner
        if not self._is_state or self._than is not None or owner is None:
            return ()
        names = [self._story.holder(one) for one in owner.members]
        facts = self._facts()
        own = [one for one in self._story.tallies if one.holder in names and self._fits(one.stock)]
        is_plain = not any(one.is_supposed or one.statement.role == "other" for one in facts)
        is_elsewhere = any(
            one.holder not in names and one.steps[0][0]
            for one in self._story.tallies
            if self._fits(one.stock) and not one.steps[0][1].statement.partner
        )
        return owner.members if is_plain and not is_elsewhere and (own or not facts) else ()

    def terms(self) -> Terms | None:
        if any(self._fits(one.amount.stock) or not one.amount.unit for one in self._story.untold):
            return None
        if self._than is not None:
            return self._gap(self._than)
        return self._level() if self._is_state else self._size()

    def _fits(self, stock: Stock) -> bool:
        return not self._amount.unit or may_be_same(stock, self._amount.stock)

    def _facts(self) -> list[Fact]:
        return [one for one in self._story.facts if self._fits(one.stock)]

    def _level(self) -> Terms | None:
        facts = self._facts()
        if any(one.statement.role == "other" for one in facts):
            return None
        tallies = [one for one in self._story.tallies if self._fits(one.stock)]
        best = _best([self._held(one) for one in tallies], self._words, self._is_total())
        stray = [
            one
            for one in tallies
            if one.steps[0][0] and not one.steps[0][1].statement.partner and not one.level(0)
        ]
        return None if stray else _added(best)

    def _held(self, tally: Tally) -> _Candidate:
        counts = [fact.words for sign, fact in tally.steps if not sign]
        holder = {stem(word, self._line.language) for word in (tally.holder or "").split()}
        stock = tally.stock
        words = frozenset({*holder, stock.thing, *stock.variety.split()}).union(*counts)
        return _Candidate(words, tally.level(0 if self._is_at_first else len(tally.steps)))

    def _is_total(self) -> bool:
        return self._line.has("totals", self._amount.first, self._stop)

    def _size(self) -> Terms | None:
        done = [one for one in self._facts() if self._verbs & one.words]
        if done:
            parts = [
                one
                for one in done
                if not one.amount.line.has("totals", one.amount.first - 4, one.amount.stop + 1)
            ]
            best = _best(
                [self._happened(one, done, parts) for one in parts], self._words, self._is_total()
            )
            return _added(best)
        direction = {"gets": 1, "loses": -1}.get(self._plain.role)
        tallies = [one for one in self._story.tallies if self._fits(one.stock)]
        gaps = _best(
            [replace(self._held(one), terms=one.unexplained()) for one in tallies], self._words
        )
        is_clear = len(gaps) == 1 and not any(
            one.statement.role == "other" for one in self._facts()
        )
        return (
            signed(gaps[0].terms, direction) if direction and is_clear and gaps[0].terms else None
        )

    def _happened(self, fact: Fact, done: list[Fact], parts: list[Fact]) -> _Candidate:
        """A part that has no number is what the others leave of their total."""
        terms = self._story.value_of(fact)
        totals = [one for one in done if one not in parts]
        others = [one.amount for one in parts if one is not fact]
        if terms is None and len(totals) == 1 and all(one.value is not None for one in others):
            terms = [(1, totals[0].amount), *((-1, one) for one in others)]
        return _Candidate(fact.words, terms)

    def _gap(self, than: int) -> Terms | None:
        """The two sides differ in the words after "than", and share the rest."""
        line, story = self._line, self._story
        stop = self._stop
        if than == self._amount.stop:
            # "More girls than boys are there": the second side is only its noun.
            verbs = (
                at
                for at in range(than + 2, stop)
                if (line.pos(at) in ("VERB", "AUX") and line.pos(at + 1) != "NOUN")
                or line.pos(at) == "AUX"
            )
            stop = next(verbs, stop)
        one_side = story.words(line, range(self._amount.first, than))
        other_side = story.words(line, range(than, stop))
        shared = story.words(line, range(stop, self._stop))
        candidates = self._compared()
        scored = sorted(
            (
                (
                    2 * len(one_side & one.words)
                    + len(shared & one.words)
                    + 3 * len(other_side & other.words)
                    + len((one_side | shared) & other.words),
                    at,
                    one,
                    other,
                )
                for at, (one, other) in enumerate(permutations(candidates, 2))
                if (other_side & other.words) - one.words
                or (other_side & other.words and (one_side & one.words) - other.words)
            ),
            key=lambda pair: pair[:2],
        )
        if not scored or (len(scored) > 1 and scored[-1][0] == scored[-2][0]):
            return None
        _, _, one, other = scored[-1]
        wanted = (one_side | other_side | shared) & frozenset().union(
            *(each.words for each in candidates)
        )
        if not (one.terms and other.terms) or not self._verbs & wanted <= one.words | other.words:
            return None
        sign = -1 if self._amount.comparison == "less" else 1
        return signed(one.terms, sign) + signed(other.terms, -sign)

    def _compared(self) -> list[_Candidate]:
        story = self._story
        facts = [
            _Candidate(one.words, story.value_of(one))
            for one in story.facts
            if not self._is_state or not one.tallies
        ]
        is_told = all(any(verb in one.words for one in facts) for verb in self._verbs)
        if not self._is_state:
            return facts if is_told else []
        is_changed = story.tallies and facts
        return [self._held(one) for one in story.tallies] if is_changed or not facts else facts


def _best(
    candidates: list[_Candidate], wanted: set[str], is_total: bool = False
) -> list[_Candidate]:
    """Those that share the most words with the question. A total takes in all that it names."""
    most = max((len(wanted & one.words) for one in candidates), default=0)
    best = [one for one in candidates if len(wanted & one.words) == most]
    covered = frozenset[str]().union(*(one.words for one in best))
    named = [one for one in candidates if (wanted & one.words) - covered]
    if named:
        return best + named if is_total else []
    return best


def _added(candidates: list[_Candidate]) -> Terms | None:
    if not all(one.terms for one in candidates):
        return None
    return [term for one in candidates for term in one.terms or ()]
