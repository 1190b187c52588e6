"""Rules for who has, gets and loses an amount. The verb's class gives each phrase its part."""

from dataclasses import dataclass, replace
from functools import cache

from ucwm.specialists.quantity.amount import Amount
from ucwm.specialists.quantity.draft import Role
from ucwm.specialists.quantity.slots import Slot, overlaps, slot_of
from ucwm.text.language import Language
from ucwm.text.syntax import Clause, Phrase

# These measure a thing's state, so nobody has a supply of them.
_NOT_HELD = ("time", "temperature", "angle", "share", "power")


@dataclass(frozen=True, slots=True)
class Statement:
    amount: Amount
    role: Role
    rule: str
    owner: Phrase | None = None
    partner: Phrase | None = None

    @property
    def slot(self) -> Slot:
        return slot_of(self.amount)


@dataclass(frozen=True, slots=True)
class _Route:
    """Where the holder and the other side are looked for, the best place first."""

    role: Role
    owner: tuple[str, ...]
    partner: tuple[str, ...] = ()


_ROUTES = {
    "active.having": _Route("has", ("speakers_store", "actor", "place")),
    "active.counting": _Route("counted", ("place",)),
    "active.giving": _Route(
        "loses", ("store_left", "actor", "origin"), ("recipient", "destination")
    ),
    "active.selling": _Route(
        "loses", ("store_left", "actor", "origin"), ("recipient", "destination")
    ),
    "active.getting": _Route(
        "gets", ("shared_store", "actor", "destination", "place"), ("origin",)
    ),
    "active.buying": _Route("gets", ("recipient", "actor"), ("origin",)),
    "active.losing": _Route("loses", ("origin", "store", "actor", "place"), ("destination",)),
    "active.taking": _Route("gets", ("destination", "actor"), ("origin",)),
    "active.moving": _Route("gets", ("recipient", "destination", "place"), ("origin",)),
    "active.handing": _Route("gets", ("recipient", "destination", "place"), ("origin", "actor")),
    "active.putting": _Route("gets", ("destination", "place"), ("origin", "actor")),
    "active.adding": _Route("gets", ("destination", "place", "actor"), ("origin",)),
    "intransitive.being": _Route("has", ("place",)),
    "intransitive.arriving": _Route("gets", ("destination", "place", "object"), ("store_left",)),
    "intransitive.departing": _Route("loses", ("origin", "object", "place"), ("store_entered",)),
    "intransitive.moving": _Route("gets", ("store_entered",), ("store_left",)),
}
_PRICES = {
    "active.buying": _Route("loses", ("actor",), ("origin",)),
    "active.selling": _Route("gets", ("actor",), ("recipient", "destination")),
}
# With nobody on the receiving side, these still take from the other.
_ONE_SIDED = (
    "active.taking",
    "active.moving",
    "active.handing",
    "active.putting",
    "intransitive.moving",
)


def can_be_held(amount: Amount) -> bool:
    measure = amount.measure
    is_state = measure and (measure.dimension in _NOT_HELD or "/" in measure.dimension)
    return not is_state or amount.wording == "factor"


def statement_of(amount: Amount) -> Statement:
    slot = slot_of(amount)
    if not can_be_held(amount):
        return _mention(slot)
    if slot.clause is None:
        return _note(slot)
    if slot.clause.is_copular and amount.line.cue_before(amount.first, "levels"):
        return Statement(amount, "counted", "level_reached", slot.clause.subject)
    if slot.function == "oblique":
        return _oblique(slot, slot.clause) or _mention(slot)
    kind = verb_class(slot, slot.clause)
    if kind in _PRICES and amount.is_money:
        return replace(_routed(slot, kind, _PRICES[kind]), rule="price")
    return _routed(slot, kind, _ROUTES[kind]) if kind else _mention(slot)


def verb_class(slot: Slot, clause: Clause) -> str | None:
    language, line = slot.amount.line.language, slot.amount.line
    is_own_subject = slot.function == "subject" and not clause.is_passive
    if line.cue(_position(slot, clause), "outcomes") and (clause.is_perfect or clause.is_passive):
        # "She has 3 left" and "3 were left" are not about leaving.
        return "intransitive.being" if slot.function == "subject" else "active.having"
    if clause.is_existential:
        return "intransitive.being"
    return class_of(clause, language, "intransitive" if is_own_subject else "active")


def class_of(clause: Clause, language: Language, voice: str) -> str | None:
    classes = _classes(language, voice)
    joined = (f"{clause.lemma} {one.preposition}" for one in clause.prepositionals)
    particles = (f"{clause.lemma} {one.norm}" for one in clause.adverbs)
    return next(filter(None, map(classes.get, (*joined, *particles, clause.lemma))), None)


def role_of_verb(lemma: str, language: Language) -> Role | None:
    """What a verb alone says of its own subject's, or its place's, supply."""
    kind = _classes(language, "active").get(lemma) or _classes(language, "intransitive").get(lemma)
    return _ROUTES[kind].role if kind and kind not in _ONE_SIDED else None


@cache
def _classes(language: Language, voice: str) -> dict[str, str]:
    classes = language.table("transfers").get(voice, {})
    return {lemma: f"{voice}.{name}" for name, lemmas in classes.items() for lemma in lemmas}


def _position(slot: Slot, clause: Clause) -> int:
    pieces = slot.amount.line.pieces
    return next(
        at
        for at, piece in enumerate(pieces)
        if piece.end > clause.verb.start or at + 1 == len(pieces)
    )


def _mention(slot: Slot) -> Statement:
    """An amount that is nobody's supply may still be somebody's: an age, a weight, a price."""
    is_predicate = slot.clause is not None and slot.function == "object"
    owner = _actor(slot) if is_predicate else None
    is_amount = owner is not None and owner.tokens[0].pos in ("NUM", "SYM")
    return Statement(slot.amount, "other", "amount", None if is_amount else owner)


def _routed(slot: Slot, kind: str, route: _Route) -> Statement:
    owner, partner = (_first(slot, places) for places in (route.owner, route.partner))
    found = Statement(slot.amount, route.role, f"{kind.partition('.')[2]}_verb", owner, partner)
    if owner is partner:
        found = replace(found, partner=None)
    if owner is None and kind in _ONE_SIDED:
        is_taken = partner is not None or kind == "active.taking"
        return (
            replace(found, role="loses", owner=partner, partner=None)
            if is_taken
            else _mention(slot)
        )
    if _says_nothing_of_supply(slot, kind, owner):
        return _mention(slot)
    if route.role == "has" and slot.amount.line.has("recounts"):
        return replace(found, role="counted")
    return found


def _says_nothing_of_supply(slot: Slot, kind: str, owner: Phrase | None) -> bool:
    """ "7 are brown" describes some, and "picked 7 of them" adds none."""
    amount, clause = slot.amount, slot.clause
    if clause is None:
        return False
    if kind == "intransitive.being":
        return not (owner or clause.is_existential or amount.is_marked("outcomes"))
    return amount.is_partitive and clause.lemma in amount.line.language.words(
        "transfers", "other.making"
    )


def _oblique(slot: Slot, clause: Clause) -> Statement | None:
    language = slot.amount.line.language
    active = _classes(language, "active")
    price = _PRICES.get(active.get(clause.lemma, ""))
    if (
        price
        and slot.amount.is_money
        and slot.preposition in language.words("amounts", "prepositions.price")
    ):
        return replace(_routed(slot, "", price), rule="price")
    if active.get(f"{clause.lemma} {slot.preposition}") == "active.having":
        return Statement(slot.amount, "has", "having_verb", clause.object or clause.subject)
    return None


def _note(slot: Slot) -> Statement:
    """Without a verb: "9 pallets in bay 2", "Bay 2: 9 pallets", "4 from bay 2 to bay 7"."""
    amount, line = slot.amount, slot.amount.line
    origin, destination = _phrase(slot, "store_left"), _phrase(slot, "store_entered")
    if slot.function == "oblique" or amount.wording != "number":
        return _mention(slot)
    if origin and destination:
        return Statement(amount, "gets", "moving_note", destination, origin)
    holder = _phrase(slot, "place") or _heading(slot)
    if line.has("recounts"):
        return Statement(amount, "counted", "recount_note", holder)
    if (holder and (amount.is_plural or amount.item or _is_store(holder, slot))) or line.has(
        "outcomes"
    ):
        return Statement(amount, "has", "stock_note", holder)
    return _mention(slot)


def _heading(slot: Slot) -> Phrase | None:
    line = slot.amount.line
    before = (one for one in line.sentence.phrases if one.end <= slot.amount.start)
    stores = [one for one in before if _is_store(one, slot)]
    return stores[-1] if stores else None


def _first(slot: Slot, places: tuple[str, ...]) -> Phrase | None:
    return next(filter(None, (_phrase(slot, place) for place in places)), None)


def _phrase(slot: Slot, place: str) -> Phrase | None:
    clause = slot.clause
    match place:
        case "actor":
            return _actor(slot)
        case "recipient":
            return _recipient(slot)
        case "object":
            is_place = clause and clause.object and clause.object.kind != "pronoun"
            return clause.object if clause and is_place else slot.phrase_after("origin")
        case "shared_store" | "speakers_store":
            return _store_spoken_for(slot, is_anyones=place == "shared_store")
        case "store" | "store_left" | "store_entered":
            kind = {"store": "place", "store_left": "origin"}.get(place, "destination")
            found = slot.phrase_after(kind)
            return found if found and _is_store(found, slot) else None
    return _holder(slot.phrase_after(place), slot)


def _store_spoken_for(slot: Slot, *, is_anyones: bool) -> Phrase | None:
    """ "We have 10 in bay 2" is about the bay. "Ida has 10 in bay 2" is about Ida."""
    actor, place, words = _actor(slot), _phrase(slot, "place"), slot.amount.line.language.words
    if actor is None or actor.head.norm in words("amounts", "collective_subjects"):
        return place
    may_speak = is_anyones or actor.head.norm in words("amounts", "speakers")
    return place if place and may_speak and _is_store(place, slot) else None


def _actor(slot: Slot) -> Phrase | None:
    clause = slot.clause
    if clause is None:
        return None
    if clause.is_passive:
        return clause.agent
    actor = clause.subject or (
        None if clause.is_finite or not clause.parent else clause.parent.subject
    )
    return None if overlaps(actor, slot.amount) else _holder(actor, slot)


def _recipient(slot: Slot) -> Phrase | None:
    clause = slot.clause
    if clause is None:
        return None
    if clause.is_passive and slot.function == "object":
        return clause.subject
    other = None if overlaps(clause.object, slot.amount) else clause.object
    is_named = other and other.end <= slot.amount.start and other.kind in ("name", "pronoun")
    return clause.indirect_object or (other if is_named else None)


def _holder(phrase: Phrase | None, slot: Slot) -> Phrase | None:
    """What is in Ann's wallet is Ann's."""
    personal = slot.amount.line.language.words("amounts", "personal_stores")
    if phrase and phrase.possessor and phrase.head.lemma in personal:
        return phrase.possessor
    return phrase


def _is_store(phrase: Phrase, slot: Slot) -> bool:
    """A place with a number or a letter of its own, or one made for keeping things."""
    language = slot.amount.line.language
    if len(phrase.core) > 1 and phrase.core[0].norm in language.words("amounts", "labels"):
        last = phrase.core[-1].text
        return len(last) == 1 or any(map(str.isdigit, last))
    return phrase.head.lemma in language.words("amounts", "stores")
