"""The amounts of a passage that are worth recording, each with what is said of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from ucwm.contract.draft import Quote
from ucwm.contract.scene import Scene
from ucwm.specialists.quantity.amount import Amount
from ucwm.specialists.quantity.finder import amounts_in
from ucwm.specialists.quantity.foreign import foreign_amount
from ucwm.specialists.quantity.line import Line
from ucwm.specialists.quantity.reader import single_at
from ucwm.specialists.quantity.slots import overlaps, slot_of
from ucwm.specialists.quantity.statements import Statement, class_of, statement_of
from ucwm.text.syntax import Passage, Sentence
from ucwm.world.records import Span
from ucwm.world.state import account_index


@dataclass(frozen=True, slots=True)
class _Read:
    line: Line
    amounts: list[Amount]
    """With the objects that may turn out to count: "an apple"."""


def survey(scene: Scene) -> list[Statement]:
    """In reading order."""
    statements: list[Statement] = []
    amounts = [amount for read in scene.once(_read).values() for amount in read.amounts]
    things = {amount.stock.thing for amount in amounts if amount.wording == "number"}
    for statement in map(statement_of, amounts):
        line, first = statement.amount.line, statement.amount.first
        if line.cue(first, "measure_questions") and not any(one.measure for one in amounts):
            continue
        if statement.amount.wording == "question":
            statements.append(replace(statement, role="asked", rule="how_many", partner=None))
        elif _is_worth_recording(statement, scene, things):
            statements.append(statement)
    return statements


def line_of(sentence: Sentence, scene: Scene) -> Line:
    return scene.once(_read)[sentence].line


def _read(scene: Scene) -> dict[Sentence, _Read]:
    return _read_passage(scene.passage)


# The gate and the rules see one passage in two scenes.
@lru_cache(maxsize=16)
def _read_passage(passage: Passage) -> dict[Sentence, _Read]:
    read = {}
    for sentence in passage.sentences:
        line = Line(sentence, passage.language)
        amounts = tuple(amounts_in(line)) if passage.language.is_covered else ()
        read[sentence] = _Read(
            line, sorted([*amounts, *_singles(line, amounts)], key=lambda one: one.first)
        )
    return read


def amount_quoted(quote: Quote, scene: Scene) -> Amount | None:
    """The amount whose number, or whose word in a number's place, is among the quoted words."""
    sentence, span = scene.sentence_at(quote), quote.span
    if sentence is None or span is None:
        return None
    if not scene.language.is_covered:
        return _foreign(scene.once(_read)[sentence], span, scene)
    around = [
        one
        for one in scene.once(_read)[sentence].amounts
        if one.start < span.end and span.start < one.end
    ]
    numbered = (one for one in around if one.wording != "single" or one.start == span.start)
    return next((one for one in numbered if span.start <= one.line.pieces[_core(one)].start), None)


def _foreign(read: _Read, span: Span, scene: Scene) -> Amount | None:
    """Only a model can say where an amount ends, so the first quote of one stands for all."""
    known = scene.once(_foreign_amounts)
    if scene.world.object_at(span, "entity"):
        return None
    same = (one for one in known if one.start < span.end and span.start < one.end)
    amount = next(same, None) or foreign_amount(read.line, span)
    if amount and amount not in known:
        known.append(amount)
    return amount


def _foreign_amounts(_scene: Scene) -> list[Amount]:
    return []


def _core(amount: Amount) -> int:
    """Past a currency sign, which a model may leave out."""
    digits = (at for at in range(amount.first, amount.stop) if amount.line.word(at)[0].isdigit())
    return next(digits, amount.first)


def _singles(line: Line, amounts: tuple[Amount, ...]) -> Iterator[Amount]:
    for clause in line.sentence.clauses:
        thing = clause.object
        if thing is None or thing.kind != "common" or any(overlaps(thing, one) for one in amounts):
            continue
        if class_of(clause, line.language, "active") not in (
            None,
            "active.having",
            "active.counting",
        ):
            at = next(at for at, piece in enumerate(line.pieces) if piece.end > thing.start)
            if single := single_at(line, at):
                yield single


def _is_worth_recording(statement: Statement, scene: Scene, things: set[str]) -> bool:
    """Words without a number matter only where something is being counted."""
    amount = statement.amount
    if amount.wording in ("number", "factor"):
        return True
    index, thing = account_index(scene.world), amount.stock.thing
    is_counted = thing in things or any(index.accounts(None, thing or None))
    if amount.wording == "vague" and statement.role == "other":
        return thing in things or (not thing and bool(things))
    if statement.role == "other":
        return False
    if amount.wording == "vague" and (amount.is_plural or amount.is_money):
        return is_counted or statement.owner is not None
    if not thing:
        is_object = slot_of(amount).function == "object"
        return (bool(things) or is_counted) and (amount.is_partitive or is_object)
    return is_counted or (
        amount.wording == "nothing" and amount.is_plural and statement.role == "has"
    )
