"""Brings a model's claims into the rules' shape, and vetoes those that cannot be."""

from ucwm.contract.draft import Claim, Quote
from ucwm.specialists.entity.advice import conflict, mention_quotes
from ucwm.specialists.entity.discourse import Mention
from ucwm.specialists.entity.draft import Different, Role, Same, Thing
from ucwm.specialists.entity.naming import is_code, parse_name
from ucwm.specialists.entity.resolver import Resolution
from ucwm.specialists.entity.spotting import form_of

_MAX_WORDS = 8
_DOERS = ("agent", "giver", "seller", "sender", "payer", "lender", "speaker")
_PEOPLES_ROLES = (*_DOERS[1:], "buyer", "borrower", "listener")


class Checker:
    """Judges claims by what the rules made of the passage."""

    def __init__(self, baseline: Resolution) -> None:
        self._baseline, self._scene = baseline, baseline.scene
        self._mentions = {one.span: one for one in baseline.mentions}

    def tidy(self, claim: Claim) -> Claim:
        if isinstance(claim, Role):
            happening = self._scene.happening_at(claim.verb)
            verb = self._scene.quote(happening.head) if happening else claim.verb
            return Role(who=self._snap(claim.who), role=claim.role, verb=verb)
        snapped = {name: self._snap(value) for name, value in claim if isinstance(value, Quote)}
        claim = claim.model_copy(update=snapped)
        return self._tidy_link(claim) if isinstance(claim, Same) else claim

    def objection(self, claim: Claim) -> str | None:
        if not all(value for _, value in claim if isinstance(value, Quote)):
            return "a part of it is missing"
        for quote in mention_quotes(claim):
            if reason := self._why_no_thing(quote):
                return f"{quote.text!r} {reason}"
        if isinstance(claim, Thing):
            return self._thing_objection(claim)
        if isinstance(claim, Same):
            return self._link_objection(claim)
        if isinstance(claim, Different):
            return self._difference_objection(claim)
        return self._role_objection(claim) if isinstance(claim, Role) else None

    def _at(self, quote: Quote) -> Mention | None:
        return self._mentions.get(quote.span) if quote.span else None

    def _snap(self, quote: Quote) -> Quote:
        """From "the kitchen" or "Müller" to the mention that those words are, or are in."""
        if self._at(quote) or not (phrase := self._scene.phrase_at(quote)):
            return quote
        mention = self._baseline.memory.mention_at(phrase)
        return Quote.of(mention.span) if mention else self._scene.mention(phrase)

    def _tidy_link(self, claim: Same) -> Same:
        """The mention is the later of the two, and what it means is its entity's first mention."""
        later, earlier = claim.mention, claim.means
        if self._lateness(earlier) > self._lateness(later):
            later, earlier = earlier, later
        meant = self._at(earlier)
        if meant and meant.link and meant.link.is_explicit:
            earlier = Quote.of(meant.link.referent.first.span)
        return Same(mention=later, means=earlier)

    def _lateness(self, quote: Quote) -> tuple[bool, bool, bool, int]:
        mention, is_here = self._at(quote), self._scene.contains(quote.span)
        is_pronoun = mention is not None and mention.is_pronoun
        is_equated = bool(
            mention
            and mention.link
            and mention.link.referent.first.span.start > mention.span.start
            and is_here
            and self._scene.contains(mention.link.referent.first.span)
        )
        return is_here, is_pronoun, is_equated, quote.span.start if quote.span else 0

    def _why_no_thing(self, quote: Quote) -> str | None:
        scene = self._scene
        sentence, tokens = scene.sentence_at(quote), scene.tokens_at(quote)
        if self._at(quote) or (quote.span and scene.world.object_at(quote.span, "entity")):
            return None
        if sentence is None:
            return "is not an entity"
        if len(tokens) > _MAX_WORDS or not any(character.isalpha() for character in quote.text):
            return "is not the name of a thing"
        if not scene.language.is_covered:
            return None
        # A capital inside a sentence outweighs the parse, as in a title such as "Let It Be".
        if all(token.text[0].isupper() for token in tokens) and tokens[-1].index:
            return "is a time" if (p := scene.phrase_at(quote)) and p.is_time else None
        if any(happening.head in tokens for happening in sentence.happenings):
            return "is or contains an event"
        phrase = scene.phrase_at(quote)
        if phrase and form_of(phrase, sentence, self._baseline.vocabulary) is None:
            return "names no thing here"
        span = quote.span
        if span and any(one.start < span.end and span.start < one.end for one in self._mentions):
            return "is not one whole mention"
        is_nominal = any(token.pos in ("NOUN", "PROPN", "ADJ", "X") for token in tokens)
        return None if is_nominal else "is not the name of a thing"

    def _thing_objection(self, thing: Thing) -> str | None:
        mention = self._at(thing.name)
        if mention is None or mention.form != "name":
            return None
        is_marked = parse_name(mention.label, self._baseline.vocabulary)
        if is_marked.has_legal_form and thing.type != "organisation":
            return "its legal form shows an organisation"
        return None

    def _link_objection(self, claim: Same) -> str | None:
        mention, meant, memory = (
            self._at(claim.mention),
            self._at(claim.means),
            self._baseline.memory,
        )
        if claim.mention.span == claim.means.span:
            return "it ties a mention to itself"
        known = claim.means.span and self._scene.world.object_at(claim.means.span, "entity")
        referent = meant.referent if meant else known and memory.referent_of(known)
        if mention is None or not referent or mention.referent is referent:
            return None
        if meant and meant.form == "pronoun":
            # What the pronoun means is open until the model's other links are in.
            return None
        if mention.form in ("speaker", "addressee") and not mention.is_quoted:
            return "it is the speaker or the one spoken to"
        if mention.traits.number != "singular" and mention.is_pronoun and referent.traits.animate:
            return None
        if mention.form == "name" and referent.names:
            return self._name_objection(mention, referent.names[0], referent.traits.entity_type)
        if (
            mention.form == "description"
            and not referent.names
            and referent.first.form == "description"
        ):
            kinds = {mention.traits.entity_type, referent.traits.entity_type}
            if len(kinds - {None}) > 1:
                return "they are things of different kinds"
        return conflict(mention, referent, memory)

    def _name_objection(self, mention: Mention, other: str, other_type: str | None) -> str | None:
        """Two names are one entity's only as nicknames are: "Bob" and "Robert", not "Priya" and "Acme"."""
        if is_code(mention.label + other):
            return "codes match exactly or not at all"
        sentence = self._scene.sentences[mention.sentence]
        if (
            other in self._scene.source.text[sentence.start : mention.span.start]
            and not mention.is_bracketed
        ):
            return "two names in one sentence are two entities"
        kinds = {mention.traits.entity_type, other_type} - {None}
        return "they are things of different kinds" if len(kinds) > 1 else None

    def _difference_objection(self, claim: Different) -> str | None:
        one, other = self._at(claim.one), self._at(claim.other)
        if claim.one.span == claim.other.span:
            return "it sets a mention against itself"
        if one and other and one.referent is other.referent:
            if all(each.link is None or each.link.is_explicit for each in (one, other)):
                return "the text shows them to be one"
        return None

    def _role_objection(self, claim: Role) -> str | None:
        scene = self._scene
        happening, mention = scene.happening_at(claim.verb), self._at(claim.who)
        if not scene.language.is_covered:
            return None
        if happening is None:
            return f"{claim.verb.text!r} is not an event"
        if mention is None or mention.referent is None:
            return None
        if claim.role in _PEOPLES_ROLES and mention.referent.traits.entity_type in (
            "object",
            "place",
        ):
            return f"a thing cannot be a {claim.role}"
        clause = happening.clause
        if clause is None or mention.phrase is None:
            return None
        if clause.is_copular:
            return "nobody plays a part in what only is"
        is_acted_on = mention.phrase in (clause.object, clause.indirect_object)
        if claim.role in _DOERS and (
            is_acted_on or (clause.is_passive and mention.phrase is clause.subject)
        ):
            return "it is not the one who acts"
        if claim.role == "theme" and mention.phrase is clause.subject and clause.object:
            return "it is the one who acts"
        is_elsewhere = scene.sentence_at(claim.who) is not scene.sentence_at(claim.verb)
        if is_elsewhere and clause.subject and not clause.is_passive:
            return "it stands in another sentence"
        return None
