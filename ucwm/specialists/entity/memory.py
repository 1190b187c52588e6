"""What has been mentioned, in this passage and before it. Every look into the world is bounded."""

import re
from bisect import bisect_right, insort
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby, islice
from typing import NamedTuple

from ucwm.contract.scene import Scene
from ucwm.specialists.entity.discourse import Mention, Referent
from ucwm.specialists.entity.recall import Recall
from ucwm.specialists.entity.vocabulary import Vocabulary
from ucwm.text.syntax import Phrase
from ucwm.world.keys import label_key
from ucwm.world.records import CanonicalObject, Span
from ucwm.world.state import has_users_entities

RECENT_TURNS = 12
# In mentions: how far a pronoun looks at first, and how far if nobody fits there.
NEAR, FAR = 16, 500
_MAX_NAMESAKES = 24
# A passage's objects may enter the world in any order, so this many are sorted at a time.
_SORTED_RUN = 150
_MAX_GAP_CHARS = 2000
_SENTENCE_END = re.compile(r"[.!?]\W{0,3}\s|\n")


class _Told(NamedTuple):
    """A mention in the world, and how many sentences back it lies."""

    ref: str
    sentence: int


def referents_of(mentions: Iterable[Mention]) -> list[Referent]:
    return list(dict.fromkeys(one.referent for one in mentions if one.referent))


class Memory:
    def __init__(self, scene: Scene, vocabulary: Vocabulary) -> None:
        self.scene, self.vocabulary, self._world = scene, vocabulary, scene.world
        self._recall = Recall(scene.world, vocabulary)
        self.has_users_entities = has_users_entities(scene.world)
        self._heard: list[Mention] = []
        self._referents_heard: set[Referent] = set()
        self._by_word: dict[str, list[Mention]] = {}
        self._by_label: dict[str, list[Mention]] = {}
        self._by_phrase: dict[Phrase | None, Mention] = {}
        self._earlier: list[Mention] = []
        self._told: list[_Told] = []
        self._further_back = self._told_backwards()

    def hear(self, mention: Mention, referent: Referent) -> None:
        """Take in a mention of this passage, now that it is resolved."""
        mention.referent = referent
        self._referents_heard.add(referent)
        self._by_phrase[mention.phrase] = mention
        insort(self._heard, mention, key=_end)
        key = label_key(mention.label)
        self._by_label.setdefault(key, []).append(mention)
        for word in dict.fromkeys(key.split()):
            self._by_word.setdefault(word, []).append(mention)

    def mention_at(self, phrase: Phrase) -> Mention | None:
        """None until it is resolved."""
        return self._by_phrase.get(phrase)

    def referent_at(self, phrase: Phrase) -> Referent | None:
        mention = self.mention_at(phrase)
        return mention.referent if mention else None

    def recalled_at(self, span: Span | None) -> Mention | None:
        known = self._world.object_at(span, "entity") if span else None
        return self._recall.mention(known.object_id) if known else None

    def referent_of(self, obj: CanonicalObject) -> Referent:
        return self._recall.referent(obj.object_id)

    def before(self, mention: Mention, limit: int = NEAR) -> list[Mention]:
        """The mentions that lead up to this one, nearest first."""
        here = self._heard_before(mention, limit)
        return here + self.before_passage(limit - len(here))

    def beings_before(self, mention: Mention, limit: int) -> list[Mention]:
        """As `before`, less most of the plain things, which are then never recalled."""
        here = self._heard_before(mention, limit)
        told = self._last_told(limit - len(here))
        return here + [
            self._placed(one) for one in told if not self._recall.is_plain_thing(one.ref)
        ]

    def before_passage(self, limit: int = NEAR) -> list[Mention]:
        self._earlier += map(self._placed, self._last_told(limit)[len(self._earlier) :])
        return self._earlier[:limit]

    def with_word(self, word: str, *, recent_only: bool = False) -> list[Mention]:
        """Mentions that have about this word in their label, the newest first."""
        key = label_key(word).rpartition(" ")[2]
        here = self._by_word.get(key, [])[: -_MAX_NAMESAKES - 1 : -1]
        known: Iterable[CanonicalObject] = self._world.entities_with_word(key)
        if recent_only:
            known = filter(self._may_be_recent, islice(known, _MAX_NAMESAKES))
        return here + self._recall_some(known)

    def labelled(self, label: str) -> list[Mention]:
        """Mentions that have about this label or alias, the newest first."""
        here = self._by_label.get(label_key(label), [])[: -_MAX_NAMESAKES - 1 : -1]
        return here + self._recall_some(self._world.objects_labelled(label))

    def owned_by(self, owner: Referent) -> list[Mention]:
        """What the world has as this one's, however many others have the like."""
        if owner.known is None:
            return []
        facets = self._world.facets_naming(owner.known.object_id, "semantic", "possessor_ref")
        return self._recall_some(self._world.objects[facet.object_ref] for facet in facets)

    def is_recent(self, referent: Referent) -> bool:
        """Whether it was mentioned in this text or in the last few turns."""
        return self._is_recent_source(self._last_source(referent))

    def is_in_this_text(self, referent: Referent) -> bool:
        return self._last_source(referent) == self.scene.source.source_id

    def _last_source(self, referent: Referent) -> str:
        if referent.known is None or referent in self._referents_heard:
            return self.scene.source.source_id
        return self._last_source_in_world(referent.known)

    def _last_source_in_world(self, obj: CanonicalObject) -> str:
        return next(self._world.mentions(obj.object_id)).surface_span.source_id

    def _may_be_recent(self, obj: CanonicalObject) -> bool:
        """Without recalling it."""
        return self._recall.has(obj.object_id) or self._is_recent_source(
            self._last_source_in_world(obj)
        )

    def _is_recent_source(self, source_id: str) -> bool:
        return source_id in self._recent_sources or source_id not in self._world.sources

    @cached_property
    def _recent_sources(self) -> list[str]:
        earlier = islice(self._world.recent_sources(), RECENT_TURNS + 1)
        own = self.scene.source.source_id
        return [own, *(one.source_id for one in earlier if one.source_id != own)]

    def _is_behind(self, obj: CanonicalObject) -> bool:
        """False for one that stands in the text still to be read, as when that is read again."""
        span, source = obj.surface_span, self.scene.source
        return obj.kind == "entity" and not (
            span.source_id == source.source_id
            and span.start >= self.scene.passage.start
            and source.text[span.start : span.end] == span.text
        )

    def _recall_some(self, objects: Iterable[CanonicalObject]) -> list[Mention]:
        some = filter(self._is_behind, islice(objects, _MAX_NAMESAKES))
        return [self._recall.mention(obj.object_id) for obj in some]

    def _heard_before(self, mention: Mention, limit: int) -> list[Mention]:
        end = bisect_right(self._heard, mention.span.start, key=_end)
        return self._heard[max(0, end - limit) : end][::-1]

    def _last_told(self, limit: int) -> list[_Told]:
        self._told += islice(self._further_back, max(0, limit - len(self._told)))
        return self._told[:limit]

    def _placed(self, told: _Told) -> Mention:
        mention = self._recall.mention(told.ref)
        mention.sentence = told.sentence
        return mention

    def _told_backwards(self) -> Iterator[_Told]:
        start = self.scene.passage.start
        later, sentence = self.scene.source.span(start, start), 0
        for obj in filter(self._is_behind, self._objects_backwards()):
            sentence = min(-1, sentence - self._sentences_between(obj.surface_span, later))
            later = obj.surface_span
            yield _Told(obj.object_id, sentence)

    def _objects_backwards(self) -> Iterator[CanonicalObject]:
        """The request's targets, then the rest."""
        targets = self.scene.target_refs
        yield from filter(None, map(self._world.objects.get, reversed(targets)))
        recent = islice(self._world.objects_of_kind("entity"), FAR)
        others = (obj for obj in recent if obj.object_id not in targets)
        for _, run in groupby(others, key=lambda obj: obj.surface_span.source_id):
            yield from _sorted_in_parts(run)

    def _sentences_between(self, earlier: Span, later: Span) -> int:
        turns = self._recent_sources
        if earlier.source_id == later.source_id:
            source = self._world.sources.get(earlier.source_id)
            end = min(later.start, earlier.end + _MAX_GAP_CHARS)
            return len(_SENTENCE_END.findall(source.text[earlier.end : end])) if source else 0
        if earlier.source_id in turns and later.source_id in turns:
            return max(1, turns.index(earlier.source_id) - turns.index(later.source_id))
        is_long_ago = earlier.source_id in self._world.sources and later.source_id in turns
        return len(turns) - turns.index(later.source_id) if is_long_ago else 1


def _end(mention: Mention) -> int:
    return mention.span.end


def _sorted_in_parts(objects: Iterator[CanonicalObject]) -> Iterator[CanonicalObject]:
    while part := list(islice(objects, _SORTED_RUN)):
        yield from sorted(part, key=lambda obj: -obj.surface_span.end)
