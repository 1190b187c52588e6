"""Puts the events in one line that contradicts nothing."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ucwm.reason.order.chronology import Chronology
from ucwm.reason.order.graph import Edge, Point, PointGraph
from ucwm.reason.order.links import start


@dataclass(frozen=True, slots=True)
class Place:
    event_id: str
    follows_previous: bool
    """Whether it is known to start no earlier than the event before it in the line."""


def sequence(chronology: Chronology) -> list[Place]:
    """By their starts. Where nothing decides, in the order in which they were told."""
    graph = chronology.graph
    told = {event_id: number for number, event_id in enumerate(chronology.schedules)}
    groups = list(_in_order(graph, told))
    ranks = {point: rank for rank, group in enumerate(groups) for point in group}
    line = sorted(told, key=lambda event_id: ranks[start(event_id)])
    return [
        Place(event_id, at > 0 and _leads(graph, start(line[at - 1]), start(event_id), ranks))
        for at, event_id in enumerate(line)
    ]


def _in_order(graph: PointGraph, told: dict[str, int]) -> Iterator[list[Point]]:
    """A topological order of the groups of points that coincide."""
    numbers = graph.components()
    groups: dict[int, list[Point]] = defaultdict(list)
    for point, number in numbers.items():
        groups[number].append(point)
    crossing = [one for one in graph.links if numbers[one.earlier] != numbers[one.later]]
    awaited = Counter(numbers[link.later] for link in crossing)

    def turn(number: int) -> tuple[int, int]:
        # Ends and instants go as soon as they can, so that they hold up no start.
        starts = (p for p in groups[number] if isinstance(p, Edge) and p.side == "start")
        return min((told[point.event_id] for point in starts), default=-1), number

    ready = sorted(turn(number) for number in groups if not awaited[number])
    while ready:
        _, number = heapq.heappop(ready)
        yield groups[number]
        for link in (link for point in groups[number] for link in graph.leaving(point)):
            if (later := numbers[link.later]) != number:
                awaited[later] -= 1
                if not awaited[later]:
                    heapq.heappush(ready, turn(later))


def _leads(graph: PointGraph, source: Point, target: Point, ranks: dict[Point, int]) -> bool:
    """A path keeps to the ranks between its ends, so all these searches together are linear."""
    if ranks[source] == ranks[target]:
        return True
    seen, waiting = {source}, [source]
    while waiting and target not in seen:
        for link in graph.leaving(waiting.pop()):
            if link.later not in seen and ranks[link.later] <= ranks[target]:
                seen.add(link.later)
                waiting.append(link.later)
    return target in seen
