from ucwm.text.names import is_given_name, is_known_place, is_region


def test_given_names_are_known_in_any_case():
    assert all(map(is_given_name, ["thomas", "Ursula", "NADIA"]))
    assert not any(map(is_given_name, ["pallet", "Kitchen", ""]))


def test_towns_and_regions_are_places():
    assert all(map(is_known_place, ["Lisbon", "zürich", "Portugal", "Texas"]))
    assert not is_known_place("Warehouse")


def test_a_town_is_no_region():
    assert is_region("Portugal")
    assert not is_region("Lisbon")
