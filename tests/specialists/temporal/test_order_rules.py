"""What the words say, or imply, about order."""

from datetime import timedelta

import pytest

from tests.support.times import NOW, read, said
from ucwm import Engine, SpecialistRequest, TemporalSpecialist


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("After eating, she left.", {"after(left, eating)"}),
        ("Ann sang and then Bob danced.", {"before(sang, danced)"}),
        ("Ann sang. After that Bob danced.", {"after(danced, sang)"}),
        ("Ann sang. Earlier she had eaten.", {"before(eaten, sang)"}),
        ("Ann sang. She had eaten a pear.", {"before(eaten, sang)?"}),
        ("Ann sang. Meanwhile Bob cooked.", {"overlaps(cooked, sang)"}),
        ("Bob was cooking when Ann called.", {"during(called, cooking)"}),
        ("Bob was cooking while Ann was reading.", {"overlaps(cooking, reading)"}),
        ("Bob came because it rained.", {"after(came, rained)?"}),
        ("The demo follows lunch.", {"after(demo, lunch)"}),
        ("We had lunch before the demo.", {"before(lunch, demo)"}),
        ("Ann said Bob left.", {"before(left, said)?"}),
        ("Ann said Bob would leave.", {"after(leave, said)?"}),
        ("They blamed him for the delay.", {"before(delay, blamed)?"}),
        ("I didn't call before the meeting.", {"not before(call, meeting)"}),
        ("First boil the water. Then add the rice.", {"before(boil, add)"}),
        ("1. Boil water.\n2. Add rice.\n3. Stir.", {"before(Boil, Add)", "before(Add, Stir)"}),
    ],
)
def test_english_orders(text, orders):
    assert said(read(text)) == orders


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("Nachdem er gegessen hatte, ging er.", {"after(ging, gegessen)"}),
        ("Er kam. Vorher hatte er gearbeitet.", {"before(gearbeitet, kam)"}),
        ("Zuerst den Ofen vorheizen, dann den Teig backen.", {"before(vorheizen, backen)"}),
        ("Der Anruf überschnitt sich mit dem Meeting.", {"overlaps(Anruf, Meeting)"}),
    ],
)
def test_german_orders(text, orders):
    assert said(read(text, lang="de")) == orders


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "Tom looked after the dog."),
        ("en", "Ann arrived after the doctor."),
        ("en", "He stood before the window."),
        ("en", "Ann entered. The room was dark."),
        ("en", "Ann likes tea. Bob likes coffee."),
        ("en", "Ann sang. Bob did not dance."),
        ("en", "If it rains, then we stay."),
        ("de", "Das Auto steht vor dem Haus."),
        ("de", "Ich fahre nach Berlin."),
    ],
)
def test_what_gives_no_order(lang, text):
    assert said(read(text, lang=lang)) == set()


def test_a_question_keeps_its_modality():
    world = read("Did Bob leave before lunch?")
    assert [one.modality for one in world.constraints_of_type("before")] == ["questioned"]


def test_a_story_goes_on_in_the_next_turn():
    world = read("Alice had 5 apples.", "She gave Bob 2.", "Then she left.")
    assert said(world) == {"before(had, gave)?", "before(gave, left)"}


@pytest.mark.parametrize("days", [-1, 3])
def test_a_note_of_another_day_does_not_continue_the_story(days):
    later = Engine().read("Bob left.", world=read("Ann sang."), now=NOW + timedelta(days=days))
    assert said(later.world) == set()


def test_targets_are_ordered_among_themselves():
    text = "Ann sang. Bob danced. Cy left."
    world = Engine(specialists=[]).read(text, now=NOW).world
    request = SpecialistRequest(text=text, world=world, target_refs=("EV1", "EV3"))
    result = TemporalSpecialist().run(request)
    assert [one.argument_refs for one in result.new_constraints] == [("EV1", "EV3")]
