import pytest

from tests.support.worlds import read_turns
from ucwm import AmbiguousNameError, Engine, InputError, Query, WorldState
from ucwm.world.edits import tie

engine = Engine()


def whole(world):
    """Loading checks every ref."""
    assert WorldState.from_json(world.to_json()) == world
    return Query(world)


def test_a_users_own_thing_is_reached_by_its_aliases():
    world = WorldState().add_entity("North Depot", entity_id="d-7", aliases=["the yard", "ND"])
    query = whole(engine.read("The crane is at ND.", world=world).world)
    assert query.where("crane").value == "North Depot"
    assert query.entity("nd").value.object_id == "d-7"


def test_codes_match_exactly_or_not_at_all():
    world = WorldState().add_entity("AB-1234", entity_id="part")
    query = whole(engine.read("AB-1243 is in the van. AB-1234 is in the shed.", world=world).world)
    assert query.where("part").value == "shed"
    assert query.entity("AB-123").value is None


def test_undoing_a_merge_takes_the_mentions_facts_with_it():
    world = read_turns(engine, "Thomas Keller is in the office.", "Thomas is in the park.")
    assert Query(world).where("Thomas Keller").value == "park"
    query = whole(world.undo_merge(world.merges[0]))
    assert query.where("Thomas Keller").value == "office"
    assert query.where("Thomas").value == "park"


def test_tying_a_mention_moves_its_facts():
    world = engine.read("Thomas is in the park.").world
    world = world.add_entity("Thomas Brandt", entity_id="brandt")
    world = tie(world.add_entity("Thomas Keller", entity_id="keller"), "E1", "keller")
    assert whole(world).where("keller").value == "park"
    query = whole(tie(world, "E1", "brandt"))
    assert (query.where("keller").value, query.where("brandt").value) == (None, "park")


def test_a_name_that_fits_two_entities_lists_both():
    world = engine.read("Thomas Keller met Thomas Brandt.").world
    with pytest.raises(AmbiguousNameError, match=r"Brandt \(E2\), Thomas Keller \(E1\)"):
        Query(world).where("Thomas")


def test_forgetting_a_source_leaves_no_word_of_it_and_keeps_the_rest():
    turns = ("Omar Haddad hid the key in the attic.", "Omar is in the garden.", "He had 3 pears.")
    world = read_turns(engine, *turns).forget("S1")
    query = whole(world)
    assert not [word for word in ("Haddad", "attic", "hid") if word in world.to_json()]
    assert query.where("Omar").value == "garden"
    assert query.how_many("Omar", "pears").value == 3


def test_a_source_is_edited_by_forgetting_it_and_reading_it_again():
    world = read_turns(engine, "Alice had 5 apples.", "Alice ate 2 apples.", "Alice ate 1 apple.")
    world = world.forget("S2")
    assert whole(world).how_many("Alice", "apples").value == 4
    world = engine.read("Alice ate 3 apples.", world=world, source_id="S2").world
    assert whole(world).how_many("Alice", "apples").value == 1


def test_forgetting_a_correction_restores_what_it_replaced():
    world = read_turns(engine, "Alice had 5 apples. She gave Bob 2.", "Actually it was 6, not 5.")
    assert Query(world).how_many("Alice", "apples").value == 4
    assert whole(world.forget("S2")).how_many("Alice", "apples").value == 3


def test_an_unknown_source_or_merge_is_named():
    with pytest.raises(InputError, match="S9"):
        WorldState().forget("S9")
    with pytest.raises(InputError, match="EM9"):
        WorldState().undo_merge("EM9")
