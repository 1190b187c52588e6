"""What the words of a "how many" question ask for."""

from dataclasses import dataclass

from ucwm.reason.stocks import may_be_same
from ucwm.specialists.quantity.amount import Amount
from ucwm.specialists.quantity.reader import compared_at
from ucwm.specialists.quantity.statements import role_of_verb
from ucwm.world.facets import Stock


@dataclass(frozen=True, slots=True)
class Question:
    """Read from its words and not from its clauses, since "than" often hides their subject."""

    amount: Amount
    stop: int
    """Where it ends, or a condition begins."""

    @classmethod
    def at(cls, amount: Amount) -> "Question":
        line = amount.line
        conditions = (at for at in range(amount.stop, len(line)) if line.cue(at, "conditions"))
        return cls(amount, next(conditions, len(line)))

    def find(self, key: str) -> int | None:
        return self.amount.line.find(key, self.amount.first, self.stop)

    def has(self, *keys: str) -> bool:
        return any(self.find(key) is not None for key in keys)

    @property
    def is_about_start(self) -> bool:
        return self.has("at_first", "before")

    @property
    def is_about_state(self) -> bool:
        """Whether it asks what there is or what somebody has."""
        line = self.amount.line
        tokens = filter(None, map(line.token, range(self.amount.stop, self.stop)))
        roles = [
            role_of_verb(one.lemma, line.language) for one in tokens if one.pos in ("VERB", "AUX")
        ]
        return self.verb() is None and ("has" in roles or not roles)

    def verb(self, start: int | None = None, stop: int | None = None) -> str | None:
        """The first that says more than "be" or "have". None where it asks how things stand."""
        line = self.amount.line
        for at in range(start or self.amount.stop, stop or self.stop):
            token = line.token(at)
            if line.cue(at, "before"):
                break
            if token and token.pos == "VERB" and not line.cue(at, "outcomes"):
                is_light = token.lemma in line.language.words("amounts", "light_words")
                is_before_noun = line.pos(at - 1) == "SCONJ" and line.pos(at + 1) == "NOUN"
                if not (
                    is_light or is_before_noun or role_of_verb(token.lemma, line.language) == "has"
                ):
                    return token.lemma
        return None

    @property
    def stocks(self) -> list[Stock]:
        """Two in "how many birds and storks"; none in a bare "how much"."""
        amount, line = self.amount, self.amount.line
        joined = line.cue(amount.stop, "joiners", "numerals")
        second = compared_at(line, amount.stop + joined) if joined else None
        return [one.stock for one in (amount, second) if one and one.unit]

    def fits(self, stock: Stock) -> bool:
        return not self.stocks or any(may_be_same(stock, one) for one in self.stocks)
