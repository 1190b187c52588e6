"""One clause as the spatial rules see it: what it has, and how firmly it says it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ucwm.contract.draft import Finding, Quote
from ucwm.contract.scene import Scene
from ucwm.specialists.spatial.draft import SITING, Placement
from ucwm.specialists.spatial.rules.landmarks import Landmark
from ucwm.specialists.spatial.rules.noun_classes import Nature, nature_of
from ucwm.specialists.spatial.vocabulary import Vocabulary, vocabulary_of
from ucwm.text.syntax import Clause, Phrase, Sentence, Token
from ucwm.world.records import Aspect, Modality

Change = Aspect | Literal["none"]

_OF_PEOPLE = ("motion_verb", "bringing_verb", "participant_at_event")
_STATED = 0.92
_UNSURE = 0.75
# How far into a sentence "actually" takes back what was said before.
_OPENING_WORDS = 4


@dataclass(frozen=True, slots=True)
class SpatialClause:
    scene: Scene
    sentence: Sentence
    clause: Clause | None
    """None for a note without a verb, and for a phrase that only describes a noun."""
    landmarks: Sequence[Landmark]

    @property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.scene.language)

    @property
    def state_verbs(self) -> frozenset[str]:
        return self.scene.language.words("verbs", "states")

    @property
    def actor(self) -> Phrase | None:
        if self.clause is None:
            return None
        return self.clause.agent if self.clause.is_passive else self.clause.subject

    @property
    def acted_on(self) -> Phrase | None:
        if self.clause is None:
            return None
        found = self.clause.subject if self.clause.is_passive else self.clause.object
        if found is None or found.is_time or found.head.form == "reflexive":
            return None
        # In "got off the bus", what looks like a particle and an object is a landmark.
        is_place = any(
            landmark.phrase is found and not landmark.nature.is_small for landmark in self.landmarks
        )
        return None if is_place and self.has_verb("going") else found

    def has_verb(self, *classes: str) -> bool:
        return self.clause is not None and self.vocabulary.is_verb(self.clause, *classes)

    def things(self, phrase: Phrase | None) -> list[Quote]:
        """Those of the phrase's members that can be somewhere. A noun for an event gives that."""
        events = {found.phrase: found.head for found in self.sentence.happenings if found.phrase}
        return [
            self.scene.quote(events[member]) if member in events else self.scene.mention(member)
            for member in (phrase.members if phrase else ())
            if member in events or nature_of(member, self.scene).sort != "abstract"
        ]

    def writer(self) -> list[Quote]:
        """An earlier "I", for a note that leaves it out: "just got home"."""
        clause, source = self.clause, self.scene.source
        if clause is None or clause.subject or clause.link != "main" or clause.is_imperative:
            return []
        if clause.verb.is_quoted or self.has_verb("putting", "sending"):
            return []
        name = clause.verb.speaker or source.speaker
        labels = [name] if name else self.scene.language.words("grammar", "first_persons")
        known = (obj for label in labels for obj in self.scene.world.objects_labelled(label))
        speaker = next((obj for obj in known if obj.kind == "entity"), None)
        return [Quote.of(speaker.surface_span)] if speaker else []

    def place(
        self,
        rule: str,
        things: Sequence[Quote],
        landmark: Landmark,
        change: Change = "none",
        *,
        is_likely: bool = False,
    ) -> Iterator[Finding[Placement]]:
        """A finding for each thing at the landmark."""
        is_sure = not is_likely and landmark.nature.sort not in ("unknown", "name")
        places = [(place, Quote()) for place in landmark.places or (Quote(),)]
        if landmark.cue.relation == "between":
            places = [(landmark.places[0], other) for other in landmark.places[1:2]]
        is_history = self.clause is not None and self.clause.is_former
        # Whoever "goes to the gym on Mondays" is not there for that. What is kept somewhere is.
        if self.clause and self.clause.is_habitual and change != "none" and rule in _OF_PEOPLE:
            return
        if self._tells_of_no_moment(change):
            return
        if (is_likely and self._is_negated(landmark.first)) or (
            is_history and (is_likely or change in ("arrival", "departure"))
        ):
            return
        for thing in things:
            if self._is_figurative(thing, landmark) or (
                change == "departure" and self._is_some_of_many(thing)
            ):
                continue
            for relation in landmark.cue.relations:
                for place, other in places:
                    claim = Placement(
                        thing=thing,
                        relation=relation,
                        place=place,
                        other=other,
                        change=change,
                        viewpoint=landmark.viewpoint,
                        is_likely=is_likely,
                    )
                    claim = self.qualified(claim, landmark.first)
                    yield Finding(claim, rule, _STATED if is_sure else _UNSURE, is_sure)

    def qualified(self, claim: Placement, at: Token) -> Placement:
        """The claim as the clause means it: denied, planned, over, or put right."""
        # That she "used to live in Leeds" places her nowhere.
        has_ended = self.clause is not None and (self.clause.has_ended or self.clause.is_former)
        is_negated = has_ended or self._is_negated(at)
        happening = self.clause and self.sentence.happening_of(self.clause)
        fields = {
            "verb": self.scene.quote(happening.head) if happening else Quote(),
            "is_negated": is_negated,
            "modality": self._modality(is_negated),
            "change": self._change(claim.change, is_negated, has_ended),
            "viewpoint": claim.viewpoint or self._viewpoint(),
        }
        return claim.model_copy(update=fields)

    def _tells_of_no_moment(self, change: Change) -> bool:
        """Neither "can't drive home" nor "is not in on Fridays" says where someone is not."""
        clause = self.clause
        if clause is None or not clause.is_negated or clause.has_ended:
            return False
        modals = self.scene.language.words("verbs", "ability_modals")
        is_unable = any(word.lemma in modals for word in clause.auxiliaries)
        return clause.is_habitual or (is_unable and change == "arrival")

    def _is_figurative(self, thing: Quote, landmark: Landmark) -> bool:
        """With an unfamiliar noun, "in the gazebo" is a place, and "in a daze" is not."""
        ground, sort = landmark.phrase, landmark.nature.sort
        if ground is None or sort not in ("unknown", "portable") or ground.kind != "common":
            return False
        if landmark.cue.relation not in SITING or ground.tokens[-1].pos == "NUM":
            return False
        figure = self.scene.phrase_at(thing)
        nature = nature_of(figure, self.scene) if figure else Nature("unknown")
        if sort == "portable":
            # Nobody is on top of a phone.
            return nature.sort == "person" and ground.head.lemma in self._media()
        if nature.is_portable:
            return False
        if landmark.has_fused_article:
            return True
        if ground.possessor:
            return nature.sort == "person"
        words, after = self.vocabulary.words, self.sentence.tokens[landmark.last.index + 1 :][:1]
        is_indefinite = ground.determiner is not None and ground.determiner.norm in words(
            "indefinite"
        )
        of = self.scene.language.words("grammar", "noun_prepositions")
        return is_indefinite or any(token.norm in of for token in after)

    def _is_some_of_many(self, thing: Quote) -> bool:
        """Taking 3 eggs out of the fridge does not leave it without eggs."""
        phrase = self.scene.phrase_at(thing)
        if phrase is None or phrase.kind != "common" or not phrase.is_plural or phrase.possessor:
            return False
        return phrase.tokens[0].norm not in self.vocabulary.words("definite")

    def _media(self) -> frozenset[str]:
        return self.scene.language.words("places", "media")

    def _tokens(self) -> list[Token]:
        clause, tokens = self.clause, self.sentence.tokens
        if clause is None:
            return [] if self.sentence.clauses else tokens
        if len(self.sentence.clauses) == 1:
            return tokens
        return [token for token in tokens if clause.start <= token.start < clause.end]

    def _is_negated(self, at: Token) -> bool:
        if self.clause:
            return self.clause.is_negated
        # A note may deny one of its places: "keys in the car, not in the van".
        before = self.sentence.tokens[max(0, at.index - 2) : at.index]
        is_note = not self.sentence.clauses
        is_beside_not = any(word.form == "negation" for word in before[-1 - is_note :])
        return is_beside_not or (is_note and self.sentence.modality == "denied")

    def _is_contrasted(self) -> bool:
        """As in "in the shed, not in the van"."""
        clause = self.clause
        return clause is not None and any(
            other.verb is clause.verb and other.is_negated != clause.is_negated
            for other in self.sentence.clauses
        )

    def _modality(self, is_negated: bool) -> Modality:
        """A place that is only negated is still planned or asked for: "won't be in the van"."""
        clause = self.clause
        found = clause.mood if clause else self.sentence.modality
        is_denied = is_negated or (clause is not None and clause.modality == "denied")
        return "denied" if is_denied and found == "asserted" else found

    def _change(self, change: Change, is_negated: bool, has_ended: bool) -> Change:
        if has_ended:
            return "ended"
        occurs, tokens = self.vocabulary.occurs, self._tokens()
        opening = self.sentence.tokens[:_OPENING_WORDS]
        is_correction = self._is_contrasted() or occurs("corrections", opening)
        if change == "arrival" and is_correction and not is_negated:
            return "correction"
        if change != "none" or self.clause is None:
            return change
        if is_correction or occurs("corrections", tokens):
            return "correction"
        if self.clause.tense == "past":
            return "past"
        if occurs("changes", tokens):
            return "ended" if is_negated else "arrival"
        return change

    def _viewpoint(self) -> Quote:
        """The viewer's own words in "from where I stand", or the door in "seen from the door"."""
        tokens, occurs = self.sentence.tokens, self.vocabulary.occurs
        if occurs("seen_from", tokens):
            for phrase in self.sentence.phrases:
                if occurs("seen_from", tokens[: phrase.tokens[0].index][-2:]):
                    return self.scene.mention(phrase)
        return self.scene.quote(tokens[0]) if occurs("viewpoints", tokens) else Quote()
