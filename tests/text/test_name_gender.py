import pytest

from ucwm.text.name_gender import given_name_gender, is_borne_by_both, is_common_given_name
from ucwm.text.names import is_major_place


@pytest.mark.parametrize(
    ("name", "gender"),
    [("Mary", "female"), ("zoë", "female"), ("Åke", "male"), ("Müller", None), ("", None)],
)
def test_a_given_name_suggests_a_gender(name, gender):
    assert given_name_gender(name) == gender


def test_some_names_are_borne_by_both():
    assert [is_borne_by_both(name) for name in ("Andrea", "Sam", "Alice")] == [True, True, False]


def test_a_name_may_be_better_known_as_a_place():
    assert is_major_place("Paris") and not is_common_given_name("Paris")
    assert is_common_given_name("Anna") and not is_major_place("Anna")
