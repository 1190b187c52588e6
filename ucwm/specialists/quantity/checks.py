"""Brings a model's claims into the rules' terms, and vetoes those that cannot be."""

from ucwm.contract.draft import Claim, Quote
from ucwm.contract.scene import Scene
from ucwm.guard.grounding import as_named_in
from ucwm.specialists.quantity.draft import AmountClaim, CorrectionClaim, RelationClaim
from ucwm.specialists.quantity.reading.amount import Amount
from ucwm.specialists.quantity.routes import can_be_held
from ucwm.specialists.quantity.slots import slot_of
from ucwm.specialists.quantity.survey import amount_quoted, line_of

_OPERATORS = ("plus", "minus", "times", "divided", "equal", "greater", "less")
_CUES = (
    *("relating", "more", "less", "than", "as_many", "totals", "each", "per_words", "questions"),
    *(f"operators.{name}" for name in _OPERATORS),
)


def tidied(claim: Claim, scene: Scene) -> Claim:
    def term(quote: Quote) -> Quote:
        amount = amount_quoted(quote, scene)
        return scene.quote(amount) if amount else holder(quote)

    def holder(quote: Quote) -> Quote:
        phrase = scene.phrase_at(quote)
        return scene.mention(phrase) if phrase else quote

    if isinstance(claim, AmountClaim):
        amount = amount_quoted(claim.amount, scene)
        clause = slot_of(amount).clause if amount else None
        partner = claim.partner if claim.role in ("gets", "loses") else Quote()
        return AmountClaim(
            amount=term(claim.amount),
            role=claim.role,
            owner=as_named_in(clause, holder(claim.owner), scene),
            partner=as_named_in(clause, holder(partner), scene),
        )
    if isinstance(claim, RelationClaim):
        sides = {"left": list(map(term, claim.left)), "right": list(map(term, claim.right))}
        return claim.model_copy(update={"result": term(claim.result), **sides})
    if isinstance(claim, CorrectionClaim):
        return CorrectionClaim(new=term(claim.new), old=term(claim.old))
    return claim


def objection_to(claim: Claim, scene: Scene) -> str | None:
    if isinstance(claim, AmountClaim):
        return _amount_fault(claim, scene)
    if isinstance(claim, RelationClaim):
        return _relation_fault(claim, scene)
    if isinstance(claim, CorrectionClaim):
        return _correction_fault(claim, scene)
    return None


def _amount_fault(claim: AmountClaim, scene: Scene) -> str | None:
    amount = amount_quoted(claim.amount, scene)
    if amount is None:
        return f"{claim.amount.text!r} is not an amount"
    if (claim.role == "asked") != (amount.wording == "question"):
        return "only a question word asks for an amount"
    if claim.role not in ("asked", "other") and not can_be_held(amount):
        return f"nobody has a supply of {amount.unit}"
    if claim.role in ("has", "counted") and _is_second_object(amount):
        return "its verb passes it from one to another"
    if claim.owner and claim.owner == claim.partner:
        return "the giver is the receiver"
    for party in filter(None, (claim.owner, claim.partner)):
        if not _is_holder(party, scene) or _lies_in(party, amount):
            return f"{party.text!r} cannot hold anything"
    return None


def _relation_fault(claim: RelationClaim, scene: Scene) -> str | None:
    terms = [*claim.left, *claim.right]
    if not claim.result or not scene.contains(claim.result.span):
        return "its result is not in this text"
    sentence = scene.sentence_at(claim.result)
    if sentence and scene.language.is_covered and not any(map(line_of(sentence, scene).has, _CUES)):
        return "no word in its sentence relates amounts"
    if claim.type in ("difference", "product", "ratio") and not (claim.left and claim.right):
        return f"a {claim.type} needs two sides"
    if len(terms) < (2 if claim.type == "sum" else 1) or len({claim.result, *terms}) <= len(terms):
        return "it needs different amounts on its sides"
    if wrong := [
        one for one in terms if not amount_quoted(one, scene) and not _is_holder(one, scene)
    ]:
        return f"{wrong[0].text!r} is neither an amount nor a holder"
    return None


def _correction_fault(claim: CorrectionClaim, scene: Scene) -> str | None:
    new, old = (amount_quoted(quote, scene) for quote in (claim.new, claim.old))
    if new is None or new.value is None or new is old:
        return "it gives no new number"
    if scene.language.is_covered:
        cues = any(new.line.has(key) for key in ("corrections", "negations", "replacements"))
        clause = slot_of(new).clause
        if not cues and clause and not clause.is_copular and clause.modality == "asserted":
            return "nothing marks it as a correction"
    return None


def _is_second_object(amount: Amount) -> bool:
    """As in "slipped Tom 5 coins", where the parser may take Tom for the only object."""
    slot = slot_of(amount)
    if slot.clause is None or slot.function != "object":
        return False
    first = slot.clause.indirect_object or slot.clause.object
    if first is None or first.is_time or first.kind == "number":
        return False
    return first.tokens[-1].index + 1 == amount.first


def _is_holder(quote: Quote, scene: Scene) -> bool:
    if quote.span and scene.world.object_at(quote.span, "entity"):
        return True
    if not scene.language.is_covered:
        return scene.contains(quote.span) and amount_quoted(quote, scene) is None
    phrase = scene.phrase_at(quote)
    return phrase is not None and phrase.kind != "number" and not phrase.is_time


def _lies_in(quote: Quote, amount: Amount) -> bool:
    span = quote.span
    return (
        span is not None
        and amount.start <= span.start < amount.end
        and span.text in amount.line.written(amount.first, amount.stop)
    )
