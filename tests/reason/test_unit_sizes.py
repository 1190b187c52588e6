import subprocess
import sys
from fractions import Fraction
from itertools import permutations

import pint
import pytest

from ucwm.reason.unit_sizes import EVERYDAY, PREFIXES, TEMPERATURES, size_of, temperature_in
from ucwm.reason.units import MONEY, convert
from ucwm.text.language import Language, covered_languages


@pytest.fixture(scope="module")
def registry():
    return pint.UnitRegistry(non_int_type=Fraction)


def test_every_size_is_the_one_that_pint_gives(registry):
    in_tables = [
        name
        for code in sorted(covered_languages())
        for dimension, units in Language(code).table("units").items()
        for name in units
        if dimension not in (MONEY, "temperature")
    ]
    for name in [*EVERYDAY, *(f"{prefix}meter" for prefix in PREFIXES), *in_tables]:
        assert size_of(name) == (Fraction(1) * registry(name)).to_base_units().magnitude, name


def test_every_temperature_is_the_one_that_pint_gives(registry):
    for source, target in permutations([*TEMPERATURES, "degree_Rankine"], 2):
        for value in (Fraction(-40), Fraction("98.6")):
            expected = registry.Quantity(value, source).to(target).magnitude
            assert temperature_in(value, source, target) == expected


def test_a_rate_divides_by_the_whole_of_a_multiple():
    assert convert(Fraction(10), "km per decade", "km per year") == 1


def test_an_everyday_conversion_does_not_import_pint():
    code = (
        "import sys, ucwm\n"
        "world = ucwm.Engine().read('Ida had 2 kg of flour. She used 3 oz.').world\n"
        "print(ucwm.Query(world).how_many('Ida', 'g of flour').value, 'pint' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    grams, is_imported = done.stdout.split()
    assert (Fraction(grams), is_imported) == (2000 - 3 * Fraction("28.349523125"), "False")
