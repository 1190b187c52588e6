"""The sources, cut wherever a mention or a piece of evidence starts or ends.

The page's script lights pieces by their numbers. It never sees an offset, which it would count in
UTF-16 units where ours count code points.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from ucwm.report.summary import Summary
from ucwm.world.records import CanonicalObject, Source, Span


@dataclass(slots=True)
class Piece:
    text: str
    mention_id: str | None = None
    """The innermost mention of an entity that it is part of."""
    kind: str | None = None
    """`time` or `quantity`, if it is part of one."""


@dataclass(frozen=True, slots=True)
class Run:
    """Pieces that belong to one mention, or to none."""

    entity_id: str | None
    pieces: list[Piece]


class MarkedText:
    def __init__(self, summary: Summary, cited: Iterable[Span]) -> None:
        self.sources, self._world = summary.sources, summary.world
        marked = [
            obj
            for kind in ("entity", "time", "quantity")
            for obj in summary.objects(kind)
            if not obj.is_computed
        ]
        cuts: dict[str, set[int]] = defaultdict(set)
        for span in (*cited, *(obj.surface_span for obj in marked)):
            cuts[span.source_id] |= {span.start, span.end}
        self._pieces: list[Piece] = []
        self._numbers: dict[str, dict[int, int]] = {}
        """By source and offset: the piece that starts there."""
        for source in self.sources:
            self._cut(source, cuts[source.source_id])
        for obj in sorted(marked, key=lambda obj: -len(obj.surface_span.text)):
            self._mark(obj)

    def ranges(self, spans: Iterable[Span]) -> list[tuple[int, int]]:
        """The first piece of each span and the one after its last. Spans not shown are left out."""
        return [
            (numbers[span.start], numbers[span.end])
            for span in spans
            if span.end in (numbers := self._numbers.get(span.source_id, {}))
            and span.start < span.end
        ]

    def runs(self, source: Source) -> Iterator[Run]:
        numbers = self._numbers[source.source_id]
        pieces = self._pieces[numbers[0] : numbers[len(source.text)]]
        for mention_id, run in groupby(pieces, key=lambda piece: piece.mention_id):
            yield Run(mention_id and self._world.root(mention_id), list(run))

    def _cut(self, source: Source, cuts: set[int]) -> None:
        size = len(source.text)
        offsets = sorted({0, size, *(cut for cut in cuts if cut < size)})
        numbered = enumerate(offsets, len(self._pieces))
        self._numbers[source.source_id] = {offset: number for number, offset in numbered}
        self._pieces += [Piece(source.text[start:end]) for start, end in pairwise(offsets)]

    def _mark(self, obj: CanonicalObject) -> None:
        for first, end in self.ranges([obj.surface_span]):
            for piece in self._pieces[first:end]:
                if obj.kind == "entity":
                    piece.mention_id = obj.object_id
                else:
                    piece.kind = obj.kind
