from datetime import timedelta

import pytest

from tests.query.test_where import ask
from tests.support.places import told, world_of
from ucwm import Constraint, InputError, Query
from ucwm.world.state import extended

STACK = "The cup is on the tray. The tray is on the table. The table is in the kitchen."
TOWNS = "Basel is north of Bern. Sion is south of Bern. Lena is in Basel."
YARD = "The ball is behind the car. The car is behind the house."


@pytest.mark.parametrize(
    ("text", "question", "expected"),
    [
        (STACK, "above cup table", True),
        (STACK, "below table cup", True),
        (STACK, "above table cup", False),
        (STACK, "inside cup kitchen", True),
        (STACK, "inside kitchen cup", False),
        (STACK, "outside cup kitchen", False),
        (STACK, "left_of cup tray", None),
        (TOWNS, "north_of Basel Sion", True),
        (TOWNS, "north_of Sion Basel", False),
        (TOWNS, "south_of Sion Lena", True),
        (TOWNS, "east_of Basel Sion", None),
        (YARD, "in_front_of car ball", True),
        (YARD, "behind ball house", None),
        ("The lamp is on my left. The desk is to the left of the lamp.", "left_of desk I", None),
        ("The bank is between the school and the park.", "between bank park school", True),
        ("The bank is between the school and the park.", "between school bank park", None),
        ("The shed is next to the barn.", "adjacent barn shed", True),
        ("The shed is next to the barn.", "far barn shed", False),
        ("The shed is near the barn. The barn is near the mill.", "near shed mill", None),
        ("The cafe is on the way to the station.", "on_path cafe station", True),
        ("Tom is not in the house. The attic is in the house.", "inside Tom attic", False),
        ("Tom is not near the lake.", "near Tom lake", False),
        ("Tom is near the lake. Tom went to the hotel.", "near Tom lake", None),
        ("Tom is in the garden. Ann is in the attic.", "inside Tom attic", None),
        ("Tom will be in the garden.", "inside Tom garden", None),
        ("The box is on the shelf. The box is on the table.", "above box shelf", False),
    ],
)
def test_what_follows(text, question, expected):
    assert ask(text).holds(*question.split()).value is expected


@pytest.mark.parametrize(
    ("first", "second", "kind"),
    [
        ("The box is in the bag", "The bag is in the box", "containment_cycle"),
        ("Basel is north of Bern", "Bern is north of Basel", "direction_cycle"),
        ("The pen is above the map", "The pen is below the map", "direction_cycle"),
        ("The parcel is in the van", "The parcel is not in the van", "contradiction"),
        ("Basel is north of Bern", "Bern is not south of Basel", "contradiction"),
    ],
)
def test_a_conflict_cites_just_the_two_that_clash(first, second, kind):
    query = ask(f"{first}.", "Tom is in the garden. Olten is north of Thun.", f"{second}.")
    [conflict] = query.conflicts()
    assert conflict.kind == kind
    assert [span.source_id for span in conflict.evidence if " is " in span.text] == ["S1", "S3"]
    assert query.where("Tom").value == "garden"


@pytest.mark.parametrize(
    "turns",
    [
        ("The box is in the bag.", "Ann put the bag in the box."),
        ("The parcel is not in the van.", "Omar put the parcel in the van."),
        ("The parcel is in the van.", "Omar took it to the shed.", "It is not in the van."),
        ("The parcel was in the van.", "It is not in the van."),
        ("Ann is in the house.", "Ann is outside the house."),
        ("Basel is south of Bern.", "Actually Basel is north of Bern."),
        ("The pen is left of the map.", "Ann put the pen to the right of the map."),
        ("The lamp is on my left.", "The lamp is to the right of the door."),
    ],
)
def test_change_is_not_conflict(turns):
    assert ask(*turns).conflicts() == []


@pytest.mark.parametrize(
    "turns",
    [
        ("The parcel is in the van.", "The parcel is not in the van."),
        ("The pen is left of the map.", "The pen is right of the map."),
    ],
)
def test_the_opposite_a_day_later_is_news(turns):
    assert ask(*turns, apart=timedelta(days=1)).conflicts() == []


def test_a_constraint_on_a_later_mention_counts_for_its_entity():
    world = world_of([told("inside", "Ada", "hall"), told("inside", "she", "garden")])
    link = Constraint(
        constraint_id="L",
        constraint_type="same_entity",
        argument_refs=("#Ada", "#she"),
        source_module="test",
    )
    assert Query(extended(world, [link])).where("Ada").value == "garden"


def test_the_wrong_number_of_names_is_an_error():
    with pytest.raises(InputError, match="between relates 3 things, not 2"):
        ask(STACK).holds("between", "cup", "tray")
