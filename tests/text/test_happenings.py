import pytest

from tests.text.reading import happenings


def listed(text, lang="en"):
    return [(found.label, found.kind) for found in happenings(text, lang)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ida has left.", [("left", "event")]),
        ("Ida has a van.", [("has", "state")]),
        ("Ida is in Bern.", [("is", "state")]),
        ("The meeting started.", [("meeting", "event")]),
        ("The meeting is at 9.", [("meeting", "event")]),
        ("The concert took place in May.", [("concert", "event")]),
        ("The meeting was boring.", [("meeting", "event")]),
        ("Lunch was before the demo.", [("Lunch", "event"), ("demo", "event")]),
        ("Ida cancelled the party.", [("cancelled", "event"), ("party", "event")]),
        ("Ida left after the evacuation.", [("left", "event"), ("evacuation", "event")]),
        ("dentist tmrw at 3", [("dentist", "event")]),
        ("lunch at 12 then dentist at 2", [("lunch", "event"), ("dentist", "event")]),
    ],
)
def test_events_and_states(text, expected):
    assert listed(text) == expected


@pytest.mark.parametrize("text", ["The station.", "the meeting room", "my dentist", "Thanks!"])
def test_nouns_that_are_no_events(text):
    assert listed(text) == []


def test_a_german_meal_is_an_event():
    assert listed("Das Mittagessen war um 12.", "de") == [("Mittagessen", "event")]


def test_a_german_compound_is_an_event_by_its_last_part():
    assert listed("Die Teamsitzung findet morgen statt.", "de") == [("Teamsitzung", "event")]


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("1. Rinse the rice\n2. Boil it", "en"),
        ("Step 1: Rinse the rice\nStep 2: Boil it", "en"),
        ("First rinse the rice. Then boil it.", "en"),
        ("Zuerst den Reis waschen. Dann den Reis kochen.", "de"),
    ],
)
def test_commands_in_a_sequence_are_steps(text, lang):
    assert [kind for _, kind in listed(text, lang)] == ["procedure_step"] * 2


@pytest.mark.parametrize("text", ["Rinse the rice.", "First Ida rinsed it. Then she boiled it."])
def test_a_lone_command_or_a_story_has_no_steps(text):
    assert {kind for _, kind in listed(text)} == {"event"}


def test_a_note_about_tomorrow_is_planned():
    assert [found.modality for found in happenings("lunch w/ omar tmrw at 1")] == ["planned"]


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("Rinse the rice. Boil it.", "en"),
        ("- Open the lid\n- Remove the filter", "en"),
        ("a) Call the office\nb) Book a room", "en"),
        ("Step 1 - Call the office\nStep 2 - Book a room", "en"),
        ("unplug it then wait", "en"),
        ("First you open the lid, then you remove the filter.", "en"),
        ("Den Reis waschen. Das Wasser aufkochen.", "de"),
    ],
)
def test_other_forms_of_instruction(text, lang):
    assert [kind for _, kind in listed(text, lang)] == ["procedure_step"] * 2


@pytest.mark.parametrize("text", ["- call Leo\n- buy milk", "fetch the kids at 3 then groceries"])
def test_errands_are_no_steps(text):
    assert {kind for _, kind in listed(text)} == {"event"}
