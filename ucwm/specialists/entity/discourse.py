"""The working picture of a passage: mentions, and the referents that they stand for."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ucwm.text.syntax import Clause, Phrase
from ucwm.world.facets import GrammaticalRole, Number
from ucwm.world.records import CanonicalObject, Method, Span

# "speaker" is I, "speakers" we and "addressee" you; "pronoun" is the third person.
Form = Literal[
    "name", "description", "event", "group", "pronoun", "speaker", "speakers", "addressee"
]
PRONOUN_FORMS: tuple[Form, ...] = ("pronoun", "speaker", "speakers", "addressee")

ACTIVE_ABOVE = 0.75
CLEAR = 0.9
LIKELY = 0.8
LONG_AGO = -1000

_ANIMATE = {
    "person": True, "animal": True, "organisation": False, "place": False, "object": False,
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Traits:
    """The fields of a semantic facet. None means unknown."""

    entity_type: str | None = None
    gender: str | None = None
    gender_is_stated: bool = False
    grammatical_gender: str | None = None
    number: Number | None = None

    @property
    def animate(self) -> bool | None:
        return _ANIMATE.get(self.entity_type or "")

    @property
    def stated_gender(self) -> str | None:
        return self.gender if self.gender_is_stated else None

    def by_name(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__slots__}

    def filled_from(self, other: "Traits") -> "Traits":
        """What is known stays, except that a stated gender replaces a guessed one."""
        return Traits(
            self.entity_type or other.entity_type,
            self.stated_gender or other.stated_gender or self.gender or other.gender,
            self.gender_is_stated or other.gender_is_stated,
            self.grammatical_gender or other.grammatical_gender,
            self.number or other.number,
        )


@dataclass(frozen=True, slots=True)
class Link:
    """Why a mention stands for a referent that has another mention."""

    referent: "Referent"
    detail: str
    confidence: float
    is_explicit: bool = False
    """The evidence is clear: the link is hard, and a model does not overrule it."""
    method: Method = "rule"


@dataclass(slots=True, eq=False)
class Mention:
    span: Span
    label: str
    form: Form
    traits: Traits = Traits()
    role: GrammaticalRole = "other"
    sentence: int = LONG_AGO
    """Counted from the passage's first sentence, so negative for what was said before."""
    detail: str = ""
    """The rule, or the model, that found it."""
    method: Method = "rule"
    phrase: Phrase | None = None
    """None for a mention that is recalled from the world, or that the parser did not see."""
    clause: Clause | None = None
    preposition: str | None = None
    possessor: "Mention | None" = None
    is_possessor: bool = False
    is_conjunct: bool = False
    is_attribute: bool = False
    """Whether its preposition ties it to a noun: "a friend of Ida"."""
    conjuncts: "list[Mention]" = field(default_factory=list)
    differs_from: "list[Mention]" = field(default_factory=list)
    """Those that a model says it is not."""
    voice: str | None = None
    """Who says it. None is the unnamed user, or in quotation marks someone unknown."""
    is_quoted: bool = False
    said_by: Phrase | None = None
    """In a quotation, the subject of "said"."""
    is_addressed: bool = False
    """Whether it calls on someone: "Ida, come here"."""
    readings: tuple[str, ...] = ()
    """What a pronoun may stand for: `female`, `male`, `neuter`, `plural`."""
    referent: "Referent | None" = None
    """None until it is resolved."""
    link: Link | None = None

    @property
    def is_pronoun(self) -> bool:
        return self.form in PRONOUN_FORMS

    @property
    def is_bare(self) -> bool:
        """Whether it has no article, count or possessor."""
        return self.phrase is not None and self.phrase.tokens == self.phrase.core

    @property
    def is_merged(self) -> bool:
        return self.form == "name" and self.link is not None and self.link.is_explicit

    @property
    def owner(self) -> "Referent | None":
        return self.possessor.referent if self.possessor else None

    @property
    def has_unknown_voice(self) -> bool:
        return self.is_quoted and self.voice is None


@dataclass(slots=True, eq=False)
class Referent:
    """One entity, with all that is known of it so far."""

    first: Mention
    traits: Traits
    confidence: float
    names: list[str] = field(default_factory=list)
    members: "list[Referent]" = field(default_factory=list)
    known: CanonicalObject | None = None
    """Its first mention in the world. None if it is new."""
    is_users_own: bool = False
    """Whether a user put it into the world, so that its label stands for it for ever."""

    @property
    def is_plural(self) -> bool:
        return self.traits.number == "plural"

    @property
    def is_event(self) -> bool:
        return self.first.form == "event"

    @property
    def is_only_a_pronoun(self) -> bool:
        return self.first.form == "pronoun" and not self.members and not self.names
