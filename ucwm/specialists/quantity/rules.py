"""Runs all the rules on a passage."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ucwm.contract.draft import Claim, Finding, Quote
from ucwm.contract.scene import Scene
from ucwm.specialists.quantity import arithmetic
from ucwm.specialists.quantity.booking.finish import happening_order
from ucwm.specialists.quantity.corrections import corrections
from ucwm.specialists.quantity.draft import AmountClaim
from ucwm.specialists.quantity.questions.answers import answers
from ucwm.specialists.quantity.statement import Statement
from ucwm.specialists.quantity.survey import line_of, survey
from ucwm.specialists.quantity.totals import total
from ucwm.specialists.quantity.worth import is_incidental

# How many amounts before a total may be its parts.
_MAX_PARTS = 12


def find_claims(scene: Scene) -> Iterator[Finding[Claim]]:
    statements = [one for one in survey(scene) if not one.amount.is_tacit]
    for tacit in (one for one in survey(scene) if one.amount.is_tacit):
        yield _finding(tacit, scene.quote(tacit.amount), scene)
    relations = [*arithmetic.rates(statements, scene), *arithmetic.shares(statements, scene)]
    for sentence in scene.sentences:
        line = line_of(sentence, scene)
        amounts = [one.amount for one in statements if one.amount.line is line]
        relations += arithmetic.calculations(amounts, scene)
        relations += arithmetic.compared_holders(line, amounts, scene)
        yield from corrections(amounts, scene)
    yield from relations
    related = {quote for one in relations for quote in (one.claim.result, *one.claim.right)}
    calculated = {
        quote for one in relations if one.detail == "calculation" for quote in one.claim.quotes()
    }
    added = {quote for one in relations if one.claim.type == "sum" for quote in one.claim.quotes()}
    for at, statement in enumerate(statements):
        words = scene.quote(statement.amount)
        if statement.role == "asked" and words not in related:
            yield from answers(statement, _told_with(statement, statements, scene), scene)
        totals = list(total(statement, statements[max(at - _MAX_PARTS, 0) : at], scene))
        yield from totals
        # A rate passes its role on to its product, but what each box has is no box's supply.
        is_rate = arithmetic.rate_marker(statement) is not None
        is_count = statement.role in ("has", "counted")
        is_idle_rate = is_rate and ((is_count and words not in related) or _is_of_each(statement))
        # "Spent $30 plus $5" spends both.
        is_added = words in added and statement.role in ("gets", "loses")
        is_term = totals or (words in calculated and not is_added) or statement.amount.is_compared
        if is_term or is_idle_rate or is_incidental(statement, statements, scene):
            statement = _unbooked(statement)
        yield _finding(statement, words, scene)


def _is_of_each(statement: Statement) -> bool:
    each = statement.amount.line.language.words("amounts", "each")
    return statement.owner is not None and statement.owner.tokens[0].norm in each


def _unbooked(statement: Statement) -> Statement:
    """A total, a gap or a rate is not one more thing that its holder has or gets."""
    return (
        statement if statement.role == "asked" else replace(statement, role="other", partner=None)
    )


def _told_with(
    question: Statement, statements: Sequence[Statement], scene: Scene
) -> list[Statement]:
    end = question.amount.line.sentence.end
    told = [one for one in statements if one.role != "asked" and one.amount.start < end]
    return sorted(told, key=lambda one: happening_order(scene.quote(one.amount), scene))


def _finding(statement: Statement, words: Quote, scene: Scene) -> Finding[Claim]:
    owner, partner = (
        scene.mention(one) if one else Quote() for one in (statement.owner, statement.partner)
    )
    claim = AmountClaim(amount=words, role=statement.role, owner=owner, partner=partner)
    # A verb that is in no table, or a holder who is not named, leaves room for a model.
    is_explicit = statement.role == "asked" or (statement.role != "other" and bool(owner))
    is_settled = statement.amount.is_compared or statement.amount.line.has("totals")
    return Finding(
        claim, statement.rule, 0.9, is_explicit or (statement.role == "other" and is_settled)
    )
