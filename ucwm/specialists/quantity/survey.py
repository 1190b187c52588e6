"""The amounts of a passage that are worth recording, each with what is said of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from ucwm.contract.draft import Quote
from ucwm.contract.scene import Scene
from ucwm.specialists.quantity.reading.amount import Amount
from ucwm.specialists.quantity.reading.finder import amounts_in
from ucwm.specialists.quantity.reading.foreign import foreign_amount
from ucwm.specialists.quantity.reading.line import Line
from ucwm.specialists.quantity.reading.reader import single_at
from ucwm.specialists.quantity.slots import overlaps
from ucwm.specialists.quantity.statements import Statement, statement_of
from ucwm.specialists.quantity.verbs import class_of
from ucwm.text.syntax import Passage, Sentence
from ucwm.world.records import Span
from ucwm.world.state import account_index


@dataclass(frozen=True, slots=True)
class _Read:
    line: Line
    amounts: list[Amount]
    """With the objects that may turn out to count: "an apple"."""


@dataclass(frozen=True, slots=True)
class _Context:
    held: set[str]
    """The things of which the passage says that somebody has, gets or loses a number."""
    asked: set[str]
    has_measure: bool


def survey(scene: Scene) -> list[Statement]:
    """In reading order."""
    found = [statement_of(one) for read in scene.once(_read).values() for one in read.amounts]
    numbered = [one for one in found if one.amount.wording == "number"]
    context = _Context(
        held={one.amount.stock.thing for one in numbered if one.role != "other"},
        asked={one.amount.stock.thing for one in found if one.amount.wording == "question"},
        has_measure=any(one.amount.measure for one in numbered),
    )
    return [
        replace(one, role="asked", rule="how_many", partner=None)
        if one.amount.wording == "question"
        else one
        for one in found
        if _is_worth_recording(one, context, scene)
    ]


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
        kind = class_of(clause, line.language, "active")
        is_change = kind not in (None, "active.having", "active.counting")
        if is_change and (single := single_at(line, line.position_of(thing.start))):
            yield single


def _is_worth_recording(statement: Statement, context: _Context, scene: Scene) -> bool:
    """Words without a number matter only where something is being counted."""
    amount, thing = statement.amount, statement.amount.stock.thing
    if amount.wording in ("number", "factor", "question"):
        return context.has_measure or not amount.line.cue(amount.first, "measure_questions")
    if statement.role == "other":
        return amount.wording == "vague" and bool(context.asked) and thing in {*context.asked, ""}
    is_in_account = any(account_index(scene.world).accounts(None, thing or None))
    if not thing:
        is_whole = amount.is_partitive or amount.line.pos(amount.stop) not in (
            "NOUN",
            "PRON",
            "DET",
            "ADJ",
        )
        return is_whole and (bool(context.held) or is_in_account)
    is_said_of_supply = amount.wording == "vague" or (amount.wording, statement.role) == (
        "nothing",
        "has",
    )
    is_new_supply = (
        is_said_of_supply and statement.owner is not None and (amount.is_plural or amount.is_money)
    )
    return thing in context.held or is_in_account or is_new_supply
