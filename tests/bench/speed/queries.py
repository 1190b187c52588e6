"""How much more a question costs on a large world than on a small one.

`python -m tests.bench.speed.queries` prints the ratios.
"""

from itertools import cycle, islice
from timeit import repeat

from tests.support.places import told, world_of
from ucwm import Query

SMALL, LARGE = 1_000, 100_000

PEOPLE = ["Ada", "Ben", "Cleo"]
ROOMS = ["kitchen", "garden", "cellar", "attic", "garage"]


def moves():
    for person, room in zip(cycle(PEOPLE), cycle(ROOMS)):
        yield told("at_location", person, room, aspect="arrival")


def plain_statements():
    for person, room in zip(cycle(PEOPLE), cycle(ROOMS)):
        yield told("inside", person, room)


def carried_all_along():
    yield told("adjacent", "key", "Ada", aspect="arrival", contact="carried")
    yield from moves()


def handed_round():
    for move, person in zip(moves(), cycle(PEOPLE)):
        yield move
        yield told("adjacent", "key", person, aspect="arrival", contact="carried")


def placed_once_among_plans_and_bearings():
    yield told("inside", "Ada", "kitchen")
    for room in cycle(ROOMS):
        yield told("near", "Ada", room, strength="soft")
        yield told("inside", "Ada", room, modality="planned")


def many_things():
    yield told("inside", "first crate", "cellar")
    for number, room in enumerate(cycle(ROOMS)):
        yield told("inside", f"no. {number} crate", room)


WHERE_CASES = {
    moves: "Ada",
    plain_statements: "Ada",
    carried_all_along: "key",
    handed_round: "key",
    placed_once_among_plans_and_bearings: "Ada",
    many_things: "first crate",
}


def where_ratio(story=moves):
    """`where` with a fresh `Query`: on 100,000 constraints, over the same on 1,000."""

    def cost(size):
        world = world_of(islice(story(), size))
        assert Query(world).where(WHERE_CASES[story]).value in ROOMS
        return min(repeat(lambda: Query(world).where(WHERE_CASES[story]), number=50, repeat=7))

    return cost(LARGE) / cost(SMALL)


if __name__ == "__main__":
    for case in WHERE_CASES:
        print(f"where, {case.__name__.replace('_', ' ')}: {where_ratio(case):.2f}", flush=True)
