import pytest

from ucwm import Engine


@pytest.mark.parametrize(
    ("text", "unit"),
    [("book a table for 4 fri 7pm", None), ("Ida bought 4 stamps friday", "stamps")],
)
def test_a_day_after_a_number_is_not_its_unit(text, unit):
    facets = Engine().read(text).world.facets.values()
    assert [one.unit for one in facets if getattr(one, "value", None) == 4] == [unit]
