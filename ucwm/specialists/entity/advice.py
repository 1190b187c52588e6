"""A model's findings, put to use while a passage is resolved."""

from collections.abc import Sequence
from dataclasses import replace

from ucwm.contract.draft import Claim, Finding, Quote
from ucwm.specialists.entity.agreement import agreement
from ucwm.specialists.entity.binding import coarguments
from ucwm.specialists.entity.discourse import Link, Mention, Referent, Traits
from ucwm.specialists.entity.draft import Different, Role, Same, Thing
from ucwm.specialists.entity.memory import Memory
from ucwm.specialists.reconcile import Refusal
from ucwm.world.records import Span


def mention_quotes(claim: Claim) -> list[Quote]:
    return [claim.who] if isinstance(claim, Role) else list(claim.quotes())


def conflict(mention: Mention, referent: Referent, memory: Memory) -> str | None:
    """Why a mention cannot stand for a referent. None if it can."""
    ours, theirs = mention.traits, referent.traits
    if referent in coarguments(mention, memory):
        return "they are two participants of one verb"
    if mention.readings:
        fit = agreement(mention, referent, memory.vocabulary)
        return None if fit else "their gender, number or animacy differ"
    if ours.stated_gender and theirs.stated_gender and ours.gender != theirs.gender:
        return "their genders differ"
    is_collective = "organisation" in (ours.entity_type, theirs.entity_type)
    if ours.number and theirs.number and ours.number != theirs.number and not is_collective:
        return "their numbers differ"
    if None not in (ours.animate, theirs.animate) and ours.animate != theirs.animate:
        return "only one of them is alive"
    return None


class Advice:
    def __init__(self, findings: Sequence[Finding[Claim]], memory: Memory) -> None:
        self._findings, self._memory = findings, memory
        self._mentions: dict[Span | None, Mention] = {}
        self.refusals: list[Refusal] = []

    def amend(self, mentions: list[Mention], number: int) -> list[Mention]:
        """A sentence's mentions, with those that only the model saw and what it knows of them."""
        if not self._findings:
            return mentions
        sentence, scene = self._memory.scene.sentences[number], self._memory.scene
        self._mentions |= {one.span: one for one in mentions}
        for finding in self._findings:
            for quote in mention_quotes(finding.claim):
                if quote.span and scene.sentence_at(quote) is sentence:
                    if quote.span not in self._mentions:
                        mentions.append(self._new_mention(quote.span, number, finding))
                    if isinstance(finding.claim, Thing):
                        _describe(self._mentions[quote.span], finding.claim)
        return sorted(mentions, key=lambda one: one.span.end)

    def link(self, mention: Mention) -> Link | None:
        """What the model says the mention means, unless that cannot be."""
        said = self._said_of(mention)
        if len(said) > 1 and _may_be_group(mention):
            return None
        for finding, referent in said:
            reason = conflict(mention, referent, self._memory) or self._denial(mention, referent)
            if reason is None:
                return Link(referent, finding.detail, finding.confidence, method="llm")
            self.refusals.append(Refusal(finding.claim, reason))
        return None

    def members(self, mention: Mention) -> list[Referent]:
        referents = list(dict.fromkeys(referent for _, referent in self._said_of(mention)))
        return referents if len(referents) > 1 and _may_be_group(mention) else []

    def _said_of(self, mention: Mention) -> list[tuple[Finding[Claim], Referent]]:
        return [
            (finding, referent)
            for finding in self._findings
            if isinstance(finding.claim, Same) and finding.claim.mention.span == mention.span
            if (referent := self._referent(finding.claim.means))
        ]

    def _denial(self, mention: Mention, referent: Referent) -> str | None:
        for claim in (one.claim for one in self._findings if isinstance(one.claim, Different)):
            for this, that in ((claim.one, claim.other), (claim.other, claim.one)):
                if this.span == mention.span and self._referent(that) is referent:
                    return "they are also said to be different"
        return None

    def _referent(self, quote: Quote) -> Referent | None:
        if mention := self._mentions.get(quote.span):
            return mention.referent
        known = quote.span and self._memory.scene.world.object_at(quote.span, "entity")
        return self._memory.referent_of(known) if known else None

    def _new_mention(self, span: Span, number: int, finding: Finding[Claim]) -> Mention:
        label = " ".join(span.text.split())
        is_referring = any(
            isinstance(one.claim, Same) and one.claim.mention.span == span for one in self._findings
        )
        # In a language without tables, a capital may only mean that a pronoun opens a sentence.
        is_name = not label.islower() and not is_referring
        mention = self._mentions[span] = Mention(
            span,
            label,
            "name" if is_name else "description",
            sentence=number,
            detail=finding.detail,
            method="llm",
        )
        return mention


def _may_be_group(mention: Mention) -> bool:
    return mention.traits.number != "singular"


def _describe(mention: Mention, thing: Thing) -> None:
    """The model's word counts where the text states nothing."""
    if mention.is_pronoun or mention.form == "group":
        return
    known = mention.traits
    kind = None if thing.type == "other" else thing.type
    gender = None if thing.gender == "unknown" else thing.gender
    said = Traits(kind, gender, number=known.number or ("plural" if thing.plural else "singular"))
    if said.animate is False:
        said, known = replace(said, gender=None), replace(known, gender=known.stated_gender)
    mention.traits = said.filled_from(known)
