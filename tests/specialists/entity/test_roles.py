"""Who plays which part, and who differs from whom."""

import pytest

from tests.specialists.entity.reading import differing, last, read, roles

GIFT = {"Ida": "giver", "Omar": "receiver", "key": "theme"}
SALE = {"Ida": "seller", "Omar": "buyer", "bike": "theme"}


@pytest.mark.parametrize(
    ("lang", "text", "parts"),
    [
        ("en", "Ida gave Omar the key.", GIFT),
        ("en", "Ida handed the key to Omar.", GIFT),
        ("en", "The key was given to Omar by Ida.", GIFT),
        ("en", "Omar was given the key by Ida.", GIFT),
        ("en", "Omar got the key from Ida.", GIFT),
        ("en", "Ida sold Omar a bike.", SALE),
        ("en", "Omar bought a bike from Ida.", SALE),
        ("en", "Ida paid Omar.", {"Ida": "payer", "Omar": "receiver"}),
        ("en", "Ida took the bus.", {"Ida": "agent", "bus": "theme"}),
        ("en", "Ida and Omar sang.", {"Ida": "agent", "Omar": "agent"}),
        ("en", "Send the key to Lisbon.", {"key": "theme", "Lisbon": "destination"}),
        ("en", "Ida is tall.", {}),
        ("en", "Ida returned to Lisbon.", {"Ida": "agent", "Lisbon": "destination"}),
        ("en", "Ida ran for president.", {"Ida": "agent"}),
        ("en", "The envoy for refugees resigned.", {"envoy": "agent"}),
        ("en", "Ida cooked for Omar.", {"Ida": "agent", "Omar": "beneficiary"}),
        ("de", "Ida gab Omar den Ball.", {"Ida": "giver", "Omar": "receiver", "Ball": "theme"}),
        ("de", "Omar kaufte das Rad von Ida.", {"Omar": "buyer", "Ida": "seller", "Rad": "theme"}),
    ],
)
def test_roles(lang, text, parts):
    assert roles(read(text, lang=lang)) == parts


def test_a_role_names_the_entity_and_remembers_the_pronoun():
    world = read("Ida arrived. She paid.")
    role = next(world.constraints_of_type("has_role"))
    assert (role.expression, role.strength) == ("has_role(Ida, payer, paid)", "soft")
    assert role.mention_refs == (last(world, "She").object_id,)
    assert role.event_ref == role.argument_refs[1]


@pytest.mark.parametrize(
    ("text", "modality", "polarity"),
    [("Ida will pay.", "planned", "positive"), ("Ida did not pay.", "denied", "negative")],
)
def test_a_role_has_its_clauses_modality(text, modality, polarity):
    [role] = read(text).constraints_of_type("has_role")
    assert (role.modality, role.polarity) == (modality, polarity)


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("Ida gave Omar the key.", [{"Ida", "Omar"}]),
        ("The nurse called the doctor.", [{"nurse", "doctor"}]),
        ("Ida met Omar. Omar thanked her.", [{"Ida", "Omar"}]),
        ("Ida is not Nora.", [{"Ida", "Nora"}]),
        ("Ida sang. Omar danced.", []),
        ("Ida hurt herself.", []),
    ],
)
def test_only_those_who_could_be_confused_are_said_to_differ(text, pairs):
    assert differing(read(text)) == pairs
