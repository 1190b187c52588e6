"""What has been mentioned, in this passage and before it. Every look into the world is bounded."""

import re
from collections.abc import Iterator
from dataclasses import fields, replace
from functools import cached_property
from itertools import groupby, islice

from ucwm.contract.scene import Scene
from ucwm.specialists.entity.discourse import Form, Mention, Referent, Traits
from ucwm.specialists.entity.traits import name_traits, pronoun_traits
from ucwm.specialists.entity.vocabulary import Vocabulary, speaker_labels
from ucwm.text.folding import same_name
from ucwm.text.syntax import Phrase
from ucwm.world.edits import USER
from ucwm.world.facets import SemanticFacet, SyntacticFacet
from ucwm.world.keys import label_key
from ucwm.world.records import CanonicalObject, Span

RECENT_TURNS = 12
# In mentions: how far a pronoun looks at first, and how far if nobody fits there.
NEAR, FAR = 30, 400
_MAX_NAMESAKES = 24
# A passage's objects may enter the world in any order, so this many are sorted at a time.
_SORTED_RUN = 150
_MAX_GAP_CHARS = 2000
_SENTENCE_END = re.compile(r"[.!?]\W*\s|\n")


class Memory:
    def __init__(self, scene: Scene, vocabulary: Vocabulary) -> None:
        self.scene, self.vocabulary, self._world = scene, vocabulary, scene.world
        self._heard: list[Mention] = []
        self._by_word: dict[str, list[Mention]] = {}
        self._by_phrase: dict[Phrase | None, Mention] = {}
        self._referents_heard: set[Referent] = set()
        self._recalled: dict[str, Mention] = {}
        self._referents: dict[str, Referent] = {}
        self._earlier: list[Mention] = []
        self._further_back = self._recall_in_order()

    def hear(self, mention: Mention, referent: Referent) -> None:
        """Take in a mention of this passage, now that it is resolved."""
        mention.referent = referent
        self._referents_heard.add(referent)
        self._by_phrase[mention.phrase] = mention
        self._heard.append(mention)
        at = len(self._heard) - 1
        while at and self._heard[at - 1].span.end > mention.span.end:
            self._heard[at - 1 : at + 1] = mention, self._heard[at - 1]
            at -= 1
        for word in dict.fromkeys(label_key(mention.label).split()):
            self._by_word.setdefault(word, []).append(mention)

    def mention_at(self, phrase: Phrase) -> Mention | None:
        """None until it is resolved."""
        return self._by_phrase.get(phrase)

    def referent_at(self, phrase: Phrase) -> Referent | None:
        mention = self.mention_at(phrase)
        return mention.referent if mention else None

    def before(self, mention: Mention, limit: int = NEAR) -> list[Mention]:
        """The mentions that lead up to this one, nearest first."""
        here = (one for one in reversed(self._heard) if one.span.end <= mention.span.start)
        found = list(islice(here, limit))
        wanted = limit - len(found)
        self._earlier += islice(self._further_back, max(0, wanted - len(self._earlier)))
        return found + self._earlier[:wanted]

    def with_word(self, word: str) -> list[Mention]:
        """Mentions that have about this word in their label, the newest first."""
        key = label_key(word).rpartition(" ")[2]
        here = self._by_word.get(key, [])[: -_MAX_NAMESAKES - 1 : -1]
        return here + self._recall_some(self._world.entities_with_word(key))

    def labelled(self, label: str) -> list[Mention]:
        """Mentions in the world that have about this label or alias."""
        return self._recall_some(self._world.objects_labelled(label))

    def owned_by(self, owner: Referent) -> list[Mention]:
        """What the world has as this one's, however many others have the like."""
        if owner.known is None:
            return []
        facets = self._world.facets_naming(owner.known.object_id, "semantic", "possessor_ref")
        return self._recall_some(self._world.objects[facet.object_ref] for facet in facets)

    def is_recent(self, referent: Referent) -> bool:
        """Whether it was mentioned in this text or in the last few turns."""
        source_id = self._last_source(referent)
        return source_id in self._recent_sources or source_id not in self._world.sources

    def is_in_this_text(self, referent: Referent) -> bool:
        return self._last_source(referent) == self.scene.source.source_id

    def referent_of(self, obj: CanonicalObject) -> Referent:
        root = self._world.objects[self._world.root(obj.object_id)]
        return self._referents.get(root.object_id) or self._recall_referent(root)

    def _last_source(self, referent: Referent) -> str:
        if referent.known is None or referent in self._referents_heard:
            return self.scene.source.source_id
        return next(self._world.mentions(referent.known.object_id)).surface_span.source_id

    @cached_property
    def _recent_sources(self) -> list[str]:
        earlier = islice(self._world.recent_sources(), RECENT_TURNS + 1)
        own = self.scene.source.source_id
        return [own, *(one.source_id for one in earlier if one.source_id != own)]

    def _is_ahead(self, obj: CanonicalObject) -> bool:
        """Whether it stands in the text that is still to be read, as when that is read again."""
        span, source = obj.surface_span, self.scene.source
        return (
            span.source_id == source.source_id
            and span.start >= self.scene.passage.start
            and source.text[span.start : span.end] == span.text
        )

    def _recall_some(self, objects: Iterator[CanonicalObject]) -> list[Mention]:
        some = islice(objects, _MAX_NAMESAKES)
        return [self._recall(o) for o in some if o.kind == "entity" and not self._is_ahead(o)]

    def _recall_in_order(self) -> Iterator[Mention]:
        later, sentence = (
            self.scene.source.span(self.scene.passage.start, self.scene.passage.start),
            0,
        )
        targets = (self._world.objects.get(ref) for ref in self.scene.target_refs)
        wanted = [obj for obj in targets if obj and obj.kind == "entity"]
        recent = (o for o in islice(self._world.objects_of_kind("entity"), FAR) if o not in wanted)
        for objects in (iter(wanted), recent):
            for _, run in groupby(objects, key=lambda obj: obj.surface_span.source_id):
                while part := list(islice(run, _SORTED_RUN)):
                    for obj in sorted(part, key=lambda obj: -obj.surface_span.end):
                        if self._is_ahead(obj):
                            continue
                        sentence = min(
                            -1, sentence - self._sentences_between(obj.surface_span, later)
                        )
                        mention, later = self._recall(obj), obj.surface_span
                        mention.sentence = sentence
                        yield mention

    def _sentences_between(self, earlier: Span, later: Span) -> int:
        if earlier.source_id != later.source_id:
            ranks = self._recent_sources
            if earlier.source_id in ranks and later.source_id in ranks:
                return max(1, ranks.index(earlier.source_id) - ranks.index(later.source_id))
            return 1
        source = self._world.sources.get(earlier.source_id)
        end = min(later.start, earlier.end + _MAX_GAP_CHARS)
        return len(_SENTENCE_END.findall(source.text[earlier.end : end])) if source else 0

    def _recall(self, obj: CanonicalObject) -> Mention:
        if obj.object_id not in self._recalled:
            referent = self.referent_of(obj)
            if obj.object_id not in self._recalled:
                self._as_mention(obj, self._world.facet(obj.object_id, SemanticFacet), referent)
        return self._recalled[obj.object_id]

    def _recall_referent(self, root: CanonicalObject) -> Referent:
        facet = self._world.facet(root.object_id, SemanticFacet)
        first = Mention(root.surface_span, root.canonical_label, "name")
        referent = self._referents[root.object_id] = Referent(
            first, Traits(), root.confidence, known=root, is_users_own=self._is_users_own(root)
        )
        first = referent.first = self._as_mention(root, facet, referent)
        is_named = first.form == "name" or (facet is not None and facet.is_named)
        referent.names = [root.canonical_label] * bool(is_named) + list(root.aliases)
        referent.traits = self._traits(first, facet)
        members = (self._world.objects[ref] for ref in root.member_refs)
        referent.members = [self.referent_of(member) for member in members]
        return referent

    def _as_mention(
        self, obj: CanonicalObject, facet: SemanticFacet | None, referent: Referent
    ) -> Mention:
        syntax = self._world.facet(obj.object_id, SyntacticFacet)
        source = self._world.sources.get(obj.surface_span.source_id)
        mention = self._recalled[obj.object_id] = Mention(
            obj.surface_span,
            obj.canonical_label,
            self._form(obj, facet, referent),
            role=syntax.grammatical_role if syntax else "other",
            voice=source.speaker if source else None,
            is_quoted=obj.status == "proposed",
            referent=referent,
        )
        if facet and facet.possessor_ref in self._world.objects:
            mention.possessor = self._recall(self._world.objects[facet.possessor_ref])
        return mention

    def _form(self, obj: CanonicalObject, facet: SemanticFacet | None, referent: Referent) -> Form:
        label = obj.canonical_label
        if obj.status == "merged" or (referent.is_users_own and obj is referent.known):
            return "name"
        if label in speaker_labels():
            return "speaker"
        if form := self.vocabulary.pronoun_forms.get(obj.surface_span.text.lower()):
            return form
        if obj.member_refs:
            return "group"
        if facet and facet.is_named is not None:
            return "name" if facet.is_named else "description"
        if any(same_name(label, name) for name in referent.names):
            return "name"
        is_noun = label.islower() or self.vocabulary.noun(label.lower())
        return "description" if is_noun else "name"

    def _traits(self, first: Mention, facet: SemanticFacet | None) -> Traits:
        """What the facet doesn't say is judged by the label, as in a world built by hand."""
        if facet and facet.is_named is not None:
            return Traits(*(getattr(facet, one.name) for one in fields(Traits)))
        label, words = first.label.lower(), self.vocabulary
        if first.form == "name":
            guessed = name_traits(first.label, words)
        elif first.form == "pronoun":
            guessed = pronoun_traits(words.readings.get(label, ()), words)
        elif first.form == "group":
            guessed = Traits("group", number="plural")
        else:
            guessed = words.noun(label.rpartition(" ")[2]) or Traits()
        if facet is None:
            return guessed
        kind = facet.entity_type or {True: "person", False: "object", None: None}[facet.animate]
        given = Traits(
            kind, facet.gender, bool(facet.gender), facet.grammatical_gender, facet.number
        )
        return given.filled_from(
            replace(guessed, gender=None) if given.animate is False else guessed
        )

    def _is_users_own(self, obj: CanonicalObject) -> bool:
        return obj.surface_span.source_id.startswith(f"{USER}:")
