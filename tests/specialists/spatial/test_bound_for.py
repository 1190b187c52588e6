import pytest

from ucwm import Engine


@pytest.mark.parametrize("text", ["The bus to Bern leaves at 10.", "Der Bus nach Bern fuhr ab."])
def test_what_is_bound_for_a_place_is_not_there(text):
    assert not list(Engine().read(text).world.constraints_of_type("at_location"))
