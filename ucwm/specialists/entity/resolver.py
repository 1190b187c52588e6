"""Reads a passage's mentions in order, and settles which entity each stands for."""

from collections.abc import Sequence
from dataclasses import replace

from ucwm.contract.draft import Claim, Finding
from ucwm.contract.scene import Scene
from ucwm.specialists.entity.advice import Advice
from ucwm.specialists.entity.descriptions import link_description
from ucwm.specialists.entity.discourse import (
    ACTIVE_ABOVE,
    CLEAR,
    LIKELY,
    UNSURE,
    Link,
    Mention,
    Referent,
    Traits,
)
from ucwm.specialists.entity.emptiness import may_be_weather
from ucwm.specialists.entity.equations import Equation, find_equations
from ucwm.specialists.entity.memory import Memory
from ucwm.specialists.entity.names import link_name, link_own_name
from ucwm.specialists.entity.naming import same_label
from ucwm.specialists.entity.own_names import with_own_names
from ucwm.specialists.entity.participants import (
    link_addressee,
    link_speaker,
    link_speakers,
    speaker_of,
)
from ucwm.specialists.entity.pronouns import find_members, link_pronoun
from ucwm.specialists.entity.spotting import find_mentions
from ucwm.specialists.entity.traits import name_traits
from ucwm.specialists.entity.vocabulary import speaker_label, vocabulary_of

_NAMED, _DESCRIBED, _VAGUE = 0.95, 0.85, 0.7


class Resolution:
    """A passage's mentions with their referents. A model's findings, if any, go before rules."""

    def __init__(self, scene: Scene, advised: Sequence[Finding[Claim]] = ()) -> None:
        self.scene, self.vocabulary = scene, vocabulary_of(scene.language)
        self.memory = Memory(scene, self.vocabulary)
        self.advice = Advice(advised, self.memory)
        self._equations: list[Equation] = []
        self._begun: set[Mention] = set()
        found = [one for number in range(len(scene.sentences)) for one in self._read(number)]
        # An event is no entity, and neither is the "it" that stands for one.
        self.mentions = [m for m in found if m.referent and m.referent.first.form != "event"]

    def _read(self, number: int) -> list[Mention]:
        sentence = self.scene.sentences[number]
        mentions = find_mentions(self.scene, number, self.vocabulary)
        mentions = self.advice.amend(with_own_names(mentions, number, self.memory), number)
        self._equations = list(find_equations(sentence, mentions, self.vocabulary))
        # Names go first, since a pronoun may come before its name.
        for mention in sorted(mentions, key=lambda one: one.form not in ("name", "speaker")):
            self._resolve(mention)
        return mentions

    def _resolve(self, mention: Mention) -> None:
        if mention in self._begun:
            return
        self._begun.add(mention)
        if mention.possessor and mention.form != "name":
            self._resolve(mention.possessor)
        if mention.form == "speaker" and not mention.has_unknown_voice:
            mention.label = mention.voice or mention.label
        known = self.scene.world.object_at(mention.span, "entity")
        if known and self.scene.world.root(known.object_id) != known.object_id:
            self.memory.hear(mention, self.memory.referent_of(known))
            return
        link = self.advice.link(mention) or self._link(mention)
        members = self._members(mention, link)
        if link and not members:
            self._attach(mention, link)
        elif not self._is_weather(mention):
            referent = self.memory.referent_of(known) if known else self._introduce(mention)
            referent.first, referent.members = mention, members or referent.members
            referent.confidence = max(referent.confidence, _first_confidence(mention, members))
            self.memory.hear(mention, referent)

    def _link(self, mention: Mention) -> Link | None:
        memory, phrase = self.memory, mention.phrase
        if not mention.is_pronoun and (own := link_own_name(mention, memory)):
            mention.form = "name"
            return own
        if mention.form == "description" and (named := self._link_as_name(mention)):
            return named
        if equated := self._link_equated(mention):
            return equated
        match mention.form:
            case "name":
                return link_name(mention, memory) or self._link_newly_named(mention)
            case "description" if phrase:
                return link_description(mention, phrase, memory)
            case "pronoun" if mention.readings:
                return link_pronoun(mention, memory)
            case "speaker":
                return link_speaker(mention, memory)
            case "speakers":
                return link_speakers(mention, memory)
            case "addressee":
                return link_addressee(mention, memory)
            case "group":
                return self._link_group(mention)
        return None

    def _link_as_name(self, mention: Mention) -> Link | None:
        """A bare noun with a capital may be a known name that the tagger missed."""
        phrase = mention.phrase
        if phrase is None or phrase.tokens != (phrase.head,) or not mention.label.istitle():
            return None
        as_name = replace(mention, form="name", traits=Traits(number="singular"))
        link = link_name(as_name, self.memory)
        if link is None or link.referent.traits.entity_type in ("organisation", "place", "object"):
            return None
        mention.form, mention.traits = as_name.form, as_name.traits
        return link

    def _link_equated(self, mention: Mention) -> Link | None:
        for equation in self._equations:
            if equation.other is mention:
                self._resolve(equation.anchor)
                if referent := equation.anchor.referent:
                    named = link_name(mention, self.memory) if mention.form == "name" else None
                    return named or Link(referent, equation.rule, CLEAR, is_explicit=True)
        return None

    def _link_newly_named(self, name: Mention) -> Link | None:
        """ "My dentist is Dr. Frei", where the dentist was known without a name."""
        for equation in self._equations:
            other = equation.other
            if equation.anchor is name and other.form == "description" and other.phrase:
                if other.possessor:
                    self._resolve(other.possessor)
                link = link_description(other, other.phrase, self.memory)
                if link and link.is_explicit and not link.referent.names:
                    return replace(link, detail=equation.rule)
        return None

    def _link_group(self, group: Mention) -> Link | None:
        members = {one.referent for one in group.conjuncts}
        for earlier in self.memory.before(group):
            if earlier.referent and set(earlier.referent.members) == members:
                return Link(earlier.referent, "same_members", CLEAR, is_explicit=True)
        return None

    def _members(self, mention: Mention, link: Link | None) -> list[Referent]:
        if advised := self.advice.members(mention):
            return advised
        if mention.form == "pronoun" and not (link and link.method == "llm"):
            return find_members(mention, link, self.memory)
        if link:
            return []
        if mention.form == "speakers":
            return [speaker] if (speaker := speaker_of(mention, self.memory)) else []
        return list(dict.fromkeys(one.referent for one in mention.conjuncts if one.referent))

    def _is_weather(self, mention: Mention) -> bool:
        phrase, clause = mention.phrase, mention.clause
        if not (phrase and clause and mention.readings == ("neuter",)):
            return False
        return may_be_weather(
            phrase, clause, self.scene.sentences[mention.sentence], self.vocabulary
        )

    def _introduce(self, mention: Mention) -> Referent:
        referent = Referent(mention, mention.traits, 0)
        if mention.form == "name":
            referent.names = [mention.label]
        elif mention.form == "speaker" and mention.voice:
            referent.names = [mention.voice]
            referent.traits = mention.traits.filled_from(
                name_traits(mention.voice, self.vocabulary)
            )
        elif mention.form == "speaker":
            mention.label = speaker_label(self.scene.language)
        return referent

    def _attach(self, mention: Mention, link: Link) -> None:
        referent, mention.link = link.referent, link
        if mention.form == "name" and link.is_explicit and not referent.is_users_own:
            if not any(
                same_label(mention.label, name) and mention.label.lower() == name.lower()
                for name in referent.names
            ):
                referent.names.append(mention.label)
        if link.confidence >= LIKELY:
            referent.traits = _learned(referent, mention)
        is_anyones_guess = (
            referent.is_only_a_pronoun
            or referent.first.has_unknown_voice
            and referent.first.is_pronoun
        )
        if referent.confidence <= ACTIVE_ABOVE and not is_anyones_guess:
            referent.confidence = _DESCRIBED
        self.memory.hear(mention, referent)


def _first_confidence(mention: Mention, members: list[Referent]) -> float:
    if mention.is_pronoun:
        if mention.has_unknown_voice or (mention.form == "pronoun" and not members):
            return UNSURE
        return _NAMED if mention.form == "speaker" else LIKELY
    if mention.form in ("name", "group"):
        return _NAMED
    is_bare = mention.phrase is not None and mention.phrase.tokens == mention.phrase.core
    is_vague = (
        is_bare and not mention.traits.entity_type and mention.role not in ("subject", "object")
    )
    return _VAGUE if is_vague else _DESCRIBED


def _learned(referent: Referent, mention: Mention) -> Traits:
    """The referent's traits, with what a later mention adds."""
    said, known = mention.traits, referent.traits
    if mention.form == "pronoun" and known.entity_type == "person" and not known.gender:
        if said.grammatical_gender and referent.names:
            said = Traits("person", said.grammatical_gender, gender_is_stated=True)
    if mention.form == "pronoun":
        said = replace(said, grammatical_gender=None)
    # A name's type is a guess, which a noun or "he" outweighs.
    is_outweighed = (
        referent.first.form == "name" and not known.gender_is_stated and not referent.is_users_own
    )
    if (
        is_outweighed
        and said.entity_type
        and mention.form in ("description", "pronoun")
        and not (mention.form == "pronoun" and known.entity_type == "animal")
    ):
        known = replace(
            known, entity_type=said.entity_type, gender=known.gender if said.animate else None
        )
    return known.filled_from(said)
