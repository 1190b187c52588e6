"""Records stated amounts, and enters those that are asserted in their holders' accounts."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from ucwm.contract.draft import Claim, Finding
from ucwm.contract.proposal import Basis
from ucwm.contract.proposer import Proposer, Why
from ucwm.contract.scene import Scene
from ucwm.reason.accounts import fields_of, measure_of, unbooked_holdings
from ucwm.specialists.quantity.amount import Amount
from ucwm.specialists.quantity.books import Books
from ucwm.specialists.quantity.corrections import candidates
from ucwm.specialists.quantity.draft import AmountClaim, CorrectionClaim, RelationClaim
from ucwm.specialists.quantity.holders import Goods, Holders, implied_holder
from ucwm.specialists.quantity.slots import slot_of
from ucwm.specialists.quantity.survey import amount_quoted
from ucwm.specialists.quantity.workings import Workings
from ucwm.world.accounts import Account
from ucwm.world.facets import QuantityFacet, QuantityRole, SemanticFacet
from ucwm.world.records import HAPPENINGS, Span
from ucwm.world.state import account_index

# How many of an account's latest statements are searched for a count.
_RECENT = 48


class Entries:
    def __init__(
        self,
        scene: Scene,
        propose: Proposer,
        workings: Workings,
        findings: Sequence[Finding[Claim]],
    ) -> None:
        self._scene, self._propose, self._workings = scene, propose, workings
        self.books = Books(scene, propose, workings)
        self.holders = Holders(scene, propose)
        self._made: dict[Amount, QuantityFacet | None] = {}
        self._factors = {
            amount_quoted(quote, scene)
            for one in findings
            if isinstance(one.claim, RelationClaim) and one.claim.type == "product"
            for quote in one.claim.right
        }
        self._claims = {
            amount_quoted(one.claim.amount, scene): (one.claim, one)
            for one in findings
            if isinstance(one.claim, AmountClaim)
        }

    def add(self, amount: Amount, why: Why | None = None) -> QuantityFacet | None:
        """Once for each amount. `why` serves one that is only a term in a relation."""
        if amount in self._made:
            return self._made[amount]
        claim, why = self._claims.get(amount, (None, why))
        if why is None:
            return None
        obj = self._propose.object(
            "quantity",
            self._span(amount),
            why,
            canonical_label=" ".join(self._span(amount).text.split()),
        )
        # Read again, as with `target_refs`, an amount is not entered a second time.
        facet = self._workings.facet(obj.object_id)
        if facet is None:
            is_factor = amount in self._factors or amount.wording == "factor"
            fields = self._fields(amount, claim, why, is_booked=not is_factor)
            facet = self._workings.describe(obj, why, value=amount.value, **fields)
            self.books.post(facet)
        self._made[amount] = facet
        return facet

    def add_product(self, factor: Amount, span: Span, why: Why) -> QuantityFacet | None:
        """What changes hands when only a factor of it is said: "$2 each", "half of them"."""
        claim, _ = self._claims.get(factor, (None, why))
        if claim is None or claim.role not in ("has", "gets", "loses"):
            return None
        fields = self._fields(factor, claim, why, is_booked=True)
        facet = self._workings.unknown(span, why, **fields)
        self.books.post(facet)
        return facet

    def correct(self, claim: CorrectionClaim, why: Finding[Claim]) -> None:
        """With nothing to correct, the new amount is a statement like any other."""
        new, old = (amount_quoted(quote, self._scene) for quote in (claim.new, claim.old))
        if new is None or new.value is None or new in self._made:
            return
        if old:
            self._made[old] = None
        said, _ = self._claims.get(new, (None, why))
        fitting = (
            one
            for one in candidates(self._propose.world, new, old)
            if self._fits(one, new, said, why, old)
        )
        if (target := next(fitting, None)) is None:
            self.add(new, why)
            return
        stated = {"value": new.value, "unit": new.unit or target.unit, "is_exact": new.is_exact}
        obj = self._propose.object("quantity", self._span(new), why)
        self._made[new] = self._workings.describe(
            obj, why, role="other", statement_ref=target.object_ref, **stated
        )
        basis = Basis(why.method, why.detail, self._span(new), (obj.object_id,), why.confidence)
        self._workings.restate(target, basis, checksum=None, **stated)

    def _fits(
        self,
        target: QuantityFacet,
        new: Amount,
        said: AmountClaim | None,
        why: Why,
        old: Amount | None,
    ) -> bool:
        """A correction that says who did what corrects only such a statement."""
        clause = slot_of(new).clause
        if said is None or said.role == "other" or not (said.owner or said.partner):
            is_bare = (
                clause is None
                or clause.is_copular
                or new.line.has("corrections", new.first - 2, new.first)
            )
            return is_bare or old is not None
        if said.role in ("has", "counted"):
            is_restated = (
                old is not None
                or (clause is not None and clause.tense == "past")
                or self._is_latest(target)
            )
            pairs = [(said.owner, target.owner_ref)]
            if target.role == "change" or not is_restated:
                return False
        else:
            pairs = [(said.giver, target.giver_ref), (said.receiver, target.receiver_ref)]
        named = ((self.holders.named(quote, why), ref) for quote, ref in pairs)
        return all(self.holders.root(mention) == ref for mention, ref in named if mention)

    def _is_latest(self, target: QuantityFacet) -> bool:
        if target.owner_ref is None or target.stock is None:
            return False
        statements = account_index(self._propose.world).statements(
            Account(target.owner_ref, target.stock)
        )
        return next(statements, None) == target

    def _span(self, amount: Amount) -> Span:
        return self._scene.source.span(amount.start, amount.end)

    def _fields(
        self, amount: Amount, claim: AmountClaim | None, why: Why, *, is_booked: bool
    ) -> dict[str, Any]:
        slot, role = slot_of(amount), claim.role if claim else "other"
        is_asked = role == "asked" or amount.wording == "question"
        owner = self.holders.named(claim.owner, why) if claim else None
        fields: dict[str, Any] = {
            "unit": amount.unit,
            "item": amount.item,
            "is_exact": amount.is_exact,
            "owner_ref": owner,
            "event_ref": self._event(amount),
            "asked": is_asked,
            "modality": slot.modality,
            "role": "other",
        }
        if claim is None or is_asked or role == "other" or not is_booked:
            if is_asked and amount.is_money and not amount.measure:
                fields["unit"] = None
            return fields
        partner = self.holders.named(claim.partner, why) if role in ("gets", "loses") else None
        sides = [partner, owner] if role == "gets" else [owner, partner]
        known = [self.holders.root(side) for side in sides if side]
        goods = self.holders.goods_of(amount, known, is_count=role in ("has", "counted"))
        # "Tom drank two of them" takes from whoever had them, if Tom had none.
        is_part = role == "loses" and not partner and (amount.is_partitive or not amount.unit)
        if (
            is_part
            and known
            and not account_index(self._propose.world).checksum(Account(known[0], goods.stock))
        ):
            owner = implied_holder(self._propose.world, self._scene, amount, goods.stock) or owner
        if owner is None and (
            role != "has" or amount.line.has("outcomes") or amount.line.has("now")
        ):
            owner = implied_holder(self._propose.world, self._scene, amount, goods.stock)
            owner = None if partner and owner == self.holders.root(partner) else owner
            goods = self.holders.goods_of(amount, [owner]) if owner else goods
        fields |= {"unit": goods.unit, "item": goods.item, "owner_ref": owner or partner}
        if role in ("gets", "loses"):
            giver, receiver = (partner, owner) if role == "gets" else (owner, partner)
            fields |= {"role": "change", "giver_ref": giver, "receiver_ref": receiver}
        elif owner:
            fields["role"] = self._count_role(
                amount, claim, Account(self.holders.root(owner), goods.stock)
            )
        holders = [self.holders.root(side) for side in (owner, partner) if side]
        is_to_self = len(set(holders)) < len(holders)
        if holders and slot.modality == "asserted" and not is_to_self and (amount.value or 0) >= 0:
            fields["stock"] = goods.stock
            for holder in holders:
                self.open(holder, goods)
        return fields

    def open(self, holder: str, goods: Goods) -> None:
        """A holding that was put into the world by hand starts the account."""
        world = self._propose.world
        if account_index(world).checksum(Account(holder, goods.stock)):
            return
        if given := unbooked_holdings(world, holder).get(goods.stock):
            why = Basis("derived", "given_holding", None, (given.facet_id,))
            fields = fields_of(measure_of(given)) | {
                "role": "opening",
                "owner_ref": holder,
                "stock": goods.stock,
            }
            self.books.post(self._workings.describe(world.objects[given.object_ref], why, **fields))

    def _event(self, amount: Amount) -> str | None:
        clause = slot_of(amount).clause
        happening = amount.line.sentence.happening_of(clause) if clause else None
        span = self._scene.quote(happening.head).span if happening else None
        event = self._propose.object_at(span, *HAPPENINGS) if span else None
        return event.object_id if event else None

    def _count_role(self, amount: Amount, claim: AmountClaim, account: Account) -> QuantityRole:
        """A fresh look at a place resets its stock. A story's outcome has to add up."""
        world, line = self._propose.world, amount.line
        recent = list(islice(account_index(world).statements(account), _RECENT))
        if claim.role == "counted" or not recent:
            return "holding"
        if amount.is_marked("at_first") and all(
            one.role == "change" or one.value is None or one.role == "total" for one in recent
        ):
            return "opening"
        if recent[0].role != "change":
            return "holding"
        traits = world.facet(account.holder_ref, SemanticFacet)
        is_outcome = (
            line.has("outcomes")
            or line.has("totals")
            or (line.has("now") and traits and traits.animate)
        )
        return (
            "total"
            if is_outcome or recent[0].source_id == self._scene.source.source_id
            else "holding"
        )
