"""When two names are one entity's."""

import pytest

from tests.specialists.entity.reading import entities, entity_of, labels, last, meaning, read
from ucwm import WorldState
from ucwm.world.edits import add_entity


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("Müller", "Mueller"),
        ("José", "Jose"),
        ("Thomas Müller", "Thomas"),
        ("Thomas Müller", "Dr. Müller"),
        ("Thomas Müller", "T. Müller"),
        ("Thomas", "Thomas Müller"),
        ("Norvik Corporation", "Norvik"),
        ("International Monetary Fund", "IMF"),
        ("ECB", "European Central Bank"),
    ],
)
def test_a_name_again_is_merged_and_becomes_an_alias(first, later):
    world = read(f"We wrote to {first}.", f"We thanked {later}.")
    [merge] = world.merges
    kept, merged = world.objects[merge.kept_ref], world.objects[merge.merged_ref]
    assert (kept.canonical_label, kept.aliases) == (first, (later,))
    assert (merged.canonical_label, merged.status) == (later, "merged")
    assert world.constraints[merge.constraint_ref].strength == "hard"


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("Michael", "Michal"),
        ("Daniel Roth", "Daniela Roth"),
        ("Piotr Marek Wolny", "Piotr Adam Wolny"),
        ("Mr. Frei", "Mrs. Frei"),
        ("Anna Frei", "Mr. Frei"),
        ("New York", "York"),
        ("bay 2", "bay 7"),
        ("AB-1041", "AB-1047"),
    ],
)
def test_names_that_are_only_alike_stay_two(first, later):
    world = read(f"We looked for {first}.", f"We found {later}.")
    assert meaning(world, later) is None


def test_one_organisation_over_three_turns():
    world = read("The KVB approved the plan.", "KVB hired two clerks.", "Nadia wrote to the KVB.")
    assert labels(world).count("KVB") == 1
    assert len(list(world.mentions(entity_of(world, "KVB").object_id))) == 3


def test_a_name_that_two_bear_is_tied_to_neither():
    world = read("Thomas Müller met Thomas Keller.", "Thomas was late.", "Keller left.")
    assert meaning(world, "Thomas") is None
    assert meaning(world, "Keller") == "Thomas Keller"


def test_a_second_surname_makes_a_second_person():
    world = read("Thomas rang.", "Thomas Müller is late.", "Thomas Keller is early.")
    assert labels(world) == ["Thomas", "Thomas Keller"]


def test_a_name_reaches_back_for_ever():
    world = read("Nadia rang.", *["The bell rang."] * 40, "Nadia left.")
    assert meaning(world, "Nadia") == "Nadia"


def test_pronouns_and_descriptions_are_no_aliases():
    world = read("Norvik Ltd grew. The company hired a cook. It pays well.")
    assert entities(world)[0].aliases == ()
    assert not world.merges


@pytest.fixture
def stock():
    world = add_entity(WorldState(), "North Depot", entity_id="D1", aliases=["the big shed", "ND"])
    world = add_entity(world, "hex bolt M8", entity_id="P1", aliases=["HB-0800"])
    return add_entity(world, "forklift", entity_id="F1")


@pytest.mark.parametrize(
    ("text", "words", "entity_id"),
    [
        ("the van is at north depot", "north depot", "D1"),
        ("Ida drove to ND.", "ND", "D1"),
        ("Ida drove to the big shed.", "big shed", "D1"),
        ("We ordered hex bolt m8 again.", "hex bolt m8", "P1"),
        ("hb-0800 is sold out", "hb-0800", "P1"),
        ("A forklift broke.", "forklift", "F1"),
    ],
)
def test_a_users_own_entity_is_found_by_any_name(stock, text, words, entity_id):
    world = read(*["The bell rang."] * 15, text, world=stock)
    assert entity_of(world, words).object_id == entity_id
    assert world.objects[entity_id] == stock.objects[entity_id]


@pytest.mark.parametrize("words", ["HB-0801", "HB0800", "South Depot"])
def test_what_is_only_like_a_users_own_entity_is_not_it(stock, words):
    world = read(f"We checked {words}.", world=stock)
    assert world.root(last(world, words).object_id) not in stock.objects
