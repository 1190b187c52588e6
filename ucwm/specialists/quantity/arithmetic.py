"""Rules for arithmetic that a sentence spells out: operators, comparisons, rates and shares."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ucwm.contract.draft import Finding, Quote
from ucwm.contract.scene import Scene, Stretch
from ucwm.reason.stems import stem
from ucwm.specialists.quantity.draft import Operation, RelationClaim
from ucwm.specialists.quantity.reading.amount import Amount
from ucwm.specialists.quantity.reading.line import Line
from ucwm.specialists.quantity.reading.measures import noun_at, unit_at
from ucwm.specialists.quantity.reading.reader import compared_at
from ucwm.specialists.quantity.slots import overlaps
from ucwm.specialists.quantity.statement import Statement
from ucwm.specialists.quantity.verbs import class_of, is_verb_of
from ucwm.text.syntax import Clause, Phrase

Relation = Finding[RelationClaim]

_OPERATORS: dict[str, Operation] = {
    "plus": "sum",
    "minus": "difference",
    "times": "product",
    "divided": "ratio",
    "equal": "equal",
    "greater": "greater",
    "less": "less",
}
_COMPARISONS = ("equal", "greater", "less")
_MAX_TERMS = 12


def relation(
    rule: str,
    operation: Operation,
    result: Quote,
    left: Sequence[Quote],
    right: Sequence[Quote] = (),
) -> Iterator[Relation]:
    """Nothing if it has more terms than a claim can hold."""
    if max(len(left), len(right)) <= _MAX_TERMS:
        claim = RelationClaim(type=operation, result=result, left=list(left), right=list(right))
        yield Finding(claim, rule)


@dataclass(frozen=True, slots=True)
class _Operator:
    operation: Operation
    at: int


def calculations(amounts: Sequence[Amount], scene: Scene) -> Iterator[Relation]:
    """ "5 plus 3 is 8", "2 km + 300 m", "5 is more than 3", in one sentence's amounts."""
    numbers = [one for one in amounts if one.wording == "number"]
    asked = next((one for one in amounts if one.wording == "question"), None)
    run: list[tuple[_Operator, Amount]] = []
    first = numbers[0] if numbers else None
    for before, after in pairwise([*numbers, None]):
        operator = _operator_between(before, after, bool(run)) if before and after else None
        if operator and after and operator.operation not in _COMPARISONS:
            run.append((operator, after))
            continue
        stated = after if operator and operator.operation == "equal" else None
        if first and run:
            result = stated or asked or first.line.pieces[run[0][0].at]
            yield from _calculation(first, run, scene.quote(result), scene)
        elif before and after and operator:
            sides = scene.quote(before), [scene.quote(after)]
            yield from relation("compared_numbers", operator.operation, *sides)
        first, run = after, []


def _operator_between(before: Amount, after: Amount, is_in_sum: bool) -> _Operator | None:
    line = before.line
    at = before.stop + line.cue(before.stop, "copulas")
    if at == after.first > before.stop and is_in_sum:
        return _Operator("equal", before.stop)
    # A dash or a slash between numbers has too many other uses, unless a result follows.
    if line.word(at) in ("-", "/") and "=" not in line.words(at, len(line)):
        return None
    for key, operation in _OPERATORS.items():
        if at + line.cue(at, f"operators.{key}") == after.first > at:
            return _Operator(operation, at)
    return None


def _calculation(
    first: Amount, run: list[tuple[_Operator, Amount]], result: Quote, scene: Scene
) -> Iterator[Relation]:
    terms = {"sum": [scene.quote(first)], "difference": []}
    if len(run) == 1:
        operator, second = run[0]
        yield from relation(
            "calculation", operator.operation, result, terms["sum"], [scene.quote(second)]
        )
    elif all(operator.operation in terms for operator, _ in run):
        for operator, amount in run:
            terms[operator.operation].append(scene.quote(amount))
        operation: Operation = "difference" if terms["difference"] else "sum"
        yield from relation("calculation", operation, result, terms["sum"], terms["difference"])


def compared_holders(line: Line, amounts: Sequence[Amount], scene: Scene) -> Iterator[Relation]:
    """ "Tom has 3 more than Ann", "twice as many apples as Ann", "fewer apples than Ann"."""
    keys = "as_many", "more", "less"
    for at in range(len(line)) if any(map(line.has, keys)) else ():
        alike, more, less = (line.cue(at, key) for key in keys)
        if not (alike or more or less) or line.cue(at - 1, "as_many") > 1:
            continue
        amount = next((one for one in amounts if one.first <= at <= one.stop), None)
        stop = max(
            compared_at(line, at + (alike or more or less)).stop, amount.stop if amount else 0
        )
        holders = _holders(line, at, stop, "as" if alike else "than")
        if holders is None or (amount and amount.wording == "question"):
            continue
        subject, other = (scene.mention(holder) for holder in holders)
        operation: Operation
        if amount:
            operation = "product" if alike else "sum" if more else "difference"
        else:
            operation = "equal" if alike else "greater" if more else "less"
        right = [scene.quote(amount)] if amount else []
        yield from relation("compared_holders", operation, subject, [other], right)


def _holders(line: Line, at: int, stop: int, link: str) -> tuple[Phrase, Phrase] | None:
    length = line.cue(stop, link)
    following = line.token(stop + length) if length else None
    clause = _clause_around(line, line.pieces[at])
    if following is None or clause is None or clause.subject is None:
        return None
    others = (one for one in line.sentence.phrases if one.start == following.start)
    other = max(others, key=lambda one: one.end, default=None)
    is_having = class_of(clause, line.language, "active") == "active.having"
    is_indefinite = line.cue(stop + length, "ones")
    is_holder = other and not is_indefinite and other.kind != "number" and not other.is_time
    if other and is_holder and is_having and (other.kind != "common" or other.tokens != other.core):
        return clause.subject, other
    return None


def _clause_around(line: Line, words: Stretch) -> Clause | None:
    before = [one for one in line.sentence.clauses if one.verb.start < words.start]
    return before[-1] if before else None


def rate_marker(statement: Statement) -> int | None:
    """Where the word is that makes an amount a rate: "$2 each", "6 per box", "each box holds 6"."""
    amount, clause = statement.amount, statement.slot.clause
    line = amount.line
    if not any(map(line.has, ("per", "each", "repeats"))):
        return None
    # "A" and "in der" mean "per" only before a unit: "$9 an hour", but "gave 3 boys a ball".
    per = line.cue(amount.stop, "per")
    is_per = line.cue(amount.stop, "per_words") or (per and unit_at(line, amount.stop + per))
    is_repeated = line.cue(amount.stop, "repeats") and not line.cue(amount.stop + 1, "as_many")
    if line.cue(amount.stop, "each") or is_per or is_repeated:
        return amount.stop
    if line.cue(amount.first - 1, "each"):
        return amount.first - 1
    parties = (clause.subject, statement.owner, statement.partner) if clause else (statement.owner,)
    starts = {one.start for one in parties if one and not overlaps(one, amount)}
    marks = (at for at, piece in enumerate(line.pieces) if piece.start in starts)
    return next((at for at in marks if line.cue(at, "each")), None)


def per_what(line: Line, marker: int) -> str | None:
    """The stem of the noun after "each" or "per"."""
    at = marker + (line.cue(marker, "each") or line.cue(marker, "per"))
    unit, noun = unit_at(line, at), noun_at(line, at)
    word = unit.label if unit else noun.words[-1] if noun else None
    return stem(word, line.language) if word else None


def rates(statements: Sequence[Statement], scene: Scene) -> Iterator[Relation]:
    """A rate times the number of what it is a rate of."""
    markers = {one.amount: rate_marker(one) for one in statements if one.amount.wording == "number"}
    counts = [amount for amount, marker in markers.items() if marker is None]
    for rate, marker in markers.items():
        line = rate.line
        if marker is None:
            # "3 boxes of 6 eggs"
            packs = (one for one in counts if one.line is line and one.stop + 1 == rate.first)
            count = next((one for one in packs if one.is_plural and not one.measure), None)
            marker = rate.first - 1
            count = (
                count
                if line.cue(marker, "partitives")
                and (rate.unit or line.cue(marker - 1, "containers"))
                and not rate.is_money
                else None
            )
        elif line.cue(marker + 1, "partitives"):
            # "To each of his 3 friends"
            count = next(
                (one for one in counts if one.line is line and 0 < one.first - marker <= 3), None
            )
        elif line.cue(marker, "repeats"):
            count = None
        elif noun := per_what(line, marker):
            named = [one for one in counts if one.unit and stem(one.unit, line.language) == noun]
            count = named[0] if len(named) == 1 else None
        else:
            before = [one for one in counts if one.line is line and one.stop <= rate.first]
            count = before[-1] if before else None
        if count:
            result = scene.quote(line.pieces[marker])
            yield from relation(
                "rate", "product", result, [scene.quote(count)], [scene.quote(rate)]
            )


def shares(statements: Sequence[Statement], scene: Scene) -> Iterator[Relation]:
    """ "20% of 50", "ate half of them", "gave Bob all her apples", "split 12 among 4"."""
    for statement, following in pairwise([*statements, None]):
        if statement is None:
            continue
        amount, line, clause = statement.amount, statement.amount.line, statement.slot.clause
        part = scene.quote(amount)
        whole = following.amount if following and following.amount.line is line else None
        giver = statement.owner if statement.role == "loses" else statement.partner
        if (
            amount.wording == "factor"
            and whole
            and 0 <= whole.first - amount.stop <= 2
            and not amount.item
        ):
            asked = (
                one.amount for one in statements if one.role == "asked" and one.amount.line is line
            )
            result = scene.quote(next(asked, line.pieces[amount.stop]))
            yield from relation("share_of_number", "product", result, [scene.quote(whole)], [part])
        elif amount.wording == "factor" and giver and clause and not amount.is_compared:
            result = scene.quote(clause.verb)
            yield from relation(
                "share_of_holding", "product", result, [scene.mention(giver)], [part]
            )
        elif amount.wording == "everything" and giver and not line.has("exceptions"):
            yield from relation("whole_holding", "equal", part, [scene.mention(giver)])
        elif whole and following and clause and _is_divided(following, clause):
            yield from relation(
                "division", "ratio", scene.quote(clause.verb), [part], [scene.quote(whole)]
            )


def _is_divided(parts: Statement, clause: Clause) -> bool:
    language = parts.amount.line.language
    return (
        parts.slot.clause is clause
        and is_verb_of(clause, language, "dividing")
        and parts.slot.preposition in language.words("amounts", "prepositions.among")
    )
