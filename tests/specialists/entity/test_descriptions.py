"""When a common noun means something already mentioned, and who "I" is."""

import pytest

from tests.specialists.entity.reading import entity_of, labels, meaning, members, read, semantics


@pytest.mark.parametrize(
    ("lang", "text", "words", "meant"),
    [
        ("en", "Ida found a red box. She opened the box.", "box", "red box"),
        ("en", "Norvik Ltd hired Priya. The company is growing.", "company", "Norvik Ltd"),
        ("en", "Ida moved to Lisbon. She likes the city.", "city", "Lisbon"),
        ("en", "My dentist, Dr. Frei, called.", "dentist", "Dr. Frei"),
        ("en", "My sister Lena rang. I miss my sister.", "sister", "Lena"),
        ("en", "Anna is my boss.", "boss", "Anna"),
        ("en", "Peter is the new CEO. The CEO is young.", "CEO", "Peter"),
        ("en", "I saw my dentist. My dentist is Dr. Frei.", "Dr. Frei", "dentist"),
        ("de", "Der Kunde kam. Ida half dem Kunden.", "Kunden", "Kunde"),
        ("de", "Ida zog nach Basel. Sie mag die Stadt.", "Stadt", "Basel"),
    ],
)
def test_a_description_finds_its_entity(lang, text, words, meant):
    assert meaning(read(text, lang=lang), words) == meant


@pytest.mark.parametrize(
    ("lang", "text", "words"),
    [
        ("en", "Ida found a box. Omar found another box.", "box"),
        ("en", "Ida found a box. Omar found a box.", "box"),
        ("en", "Ida found a box. Omar found the other box.", "other box"),
        ("en", "The red box is full. The blue box is empty.", "blue box"),
        ("en", "Ida's bike is new. Omar's bike is old.", "bike"),
        ("en", "The door of the shed is open. The door of the van is shut.", "door"),
        ("en", "Tom Baker rang. The baker was late.", "baker"),
        ("en", "Anna is not my boss.", "boss"),
        ("de", "Ida fand eine Kiste. Omar fand eine Kiste.", "Kiste"),
    ],
)
def test_a_new_thing_stays_new(lang, text, words):
    assert meaning(read(text, lang=lang), words) is None


def test_a_common_noun_reaches_over_recent_turns_only():
    world = read("The pallet arrived.", *["Ida waved."] * 3)
    assert meaning(read("The pallet is wet.", world=world), "pallet") == "pallet"
    world = read(*["Ida waved."] * 20, world=world)
    assert meaning(read("The pallet is wet.", world=world), "pallet") is None


def test_a_long_story_has_one_kitchen():
    middle = "Omar went to the garden. Ida took the football. " * 100
    world = read(f"Ida went to the kitchen. {middle}Omar went to the kitchen.")
    assert labels(world) == ["Ida", "kitchen", "Omar", "garden", "football"]


def test_my_truck_is_its_speakers():
    world = read(
        ("Lena", "My truck is full."), ("Omar", "My truck is empty."), *["Ida waved."] * 20
    )
    world = read(("Lena", "I washed my truck."), world=world)
    assert labels(world).count("truck") == 2
    assert world.objects[semantics(world, "truck").possessor_ref].canonical_label == "Lena"


def test_the_speaker_is_one_entity_across_turns_and_languages():
    world = read("Call me.", *["Ida waved."] * 30, "I am back.")
    world = read("Ich bin müde.", world=world, lang="de")
    assert meaning(world, "I") == meaning(world, "Ich") == "I"


def test_a_named_speaker_is_one_with_their_name():
    world = read(("Omar", "Lena has the key."), ("Lena", "I lost it."), ("Omar", "I found it."))
    assert entity_of(world, "Lena").aliases == ()
    assert labels(world) == ["Lena", "key", "Omar"]


def test_the_speaker_may_give_their_name():
    world = read("My name is Lena.")
    assert (labels(world), entity_of(world, "Lena").aliases) == (["I"], ("Lena",))


@pytest.mark.parametrize(
    "text",
    ['Omar said, "I am late."', "Ida: Hello\nOmar: I am late.", 'Omar came. "I am late," he said.'],
)
def test_i_is_whoever_is_speaking(text):
    assert entity_of(read(("Lena", text)), "I").canonical_label == "Omar"


def test_we_is_a_group_with_the_speaker_in_it():
    world = read(("Lena", "Omar and I ate. We paid."))
    assert members(world, "We") == ["Omar", "Lena"]
