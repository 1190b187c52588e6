"""How large a unit is. Names are pint's, and so are the values: a test holds each against it.

Loading pint takes longer than reading a long text, so the everyday units are listed here and only
the others wait for it.
"""

from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

# In metres, kilograms, seconds and bits.
EVERYDAY = {
    "kilogram": "1",
    "gram": "0.001",
    "metric_ton": "1000",
    "short_ton": "907.18474",
    "pound": "0.45359237",
    "ounce": "0.028349523125",
    "stone": "6.35029318",
    "meter": "1",
    "inch": "0.0254",
    "foot": "0.3048",
    "yard": "0.9144",
    "mile": "1609.344",
    "hectare": "10000",
    "liter": "0.001",
    "teaspoon": "0.00000492892159375",
    "tablespoon": "0.00001478676478125",
    "fluid_ounce": "0.0000295735295625",
    "cup": "0.0002365882365",
    "pint": "0.000473176473",
    "quart": "0.000946352946",
    "gallon": "0.003785411784",
    "second": "1",
    "minute": "60",
    "hour": "3600",
    "day": "86400",
    "week": "604800",
    "month": "2629800",
    "year": "31557600",
    "bit": "1",
    "byte": "8",
    "joule": "1",
    "calorie": "4.184",
    "watt": "1",
    "watt_hour": "3600",
}
PREFIXES = {
    "": 0,
    "micro": -6,
    "milli": -3,
    "centi": -2,
    "deci": -1,
    "hecto": 2,
    "kilo": 3,
    "mega": 6,
    "giga": 9,
    "tera": 12,
}
# In kelvins: where a scale's zero lies, and the size of its degree.
TEMPERATURES = {
    "kelvin": (Fraction(0), Fraction(1)),
    "degree_Celsius": (Fraction("273.15"), Fraction(1)),
    "degree_Fahrenheit": (Fraction("459.67") * 5 / 9, Fraction(5, 9)),
}


@lru_cache(maxsize=256)
def size_of(name: str) -> Fraction:
    """Of "kilogram", "500*gram", "meter**2" or "mile/hour"."""
    above, per, below = name.rpartition("/")
    if per:
        return size_of(above) / size_of(below)
    base, raised, power = name.rpartition("**")
    if raised:
        return size_of(base) ** int(power)
    count, times, unit = name.partition("*")
    if times and count.isdecimal():
        return int(count) * size_of(unit)
    for prefix, exponent in PREFIXES.items():
        if name.startswith(prefix) and (size := EVERYDAY.get(name.removeprefix(prefix))):
            return Fraction(size) * Fraction(10) ** exponent
    return _exact(_registry().Quantity(Fraction(1), name).to_base_units())


def temperature_in(value: Fraction, source: str, target: str) -> Fraction:
    if source not in TEMPERATURES or target not in TEMPERATURES:
        return _exact(_registry().Quantity(value, source).to(target))
    (source_zero, source_step), (zero, step) = TEMPERATURES[source], TEMPERATURES[target]
    return (source_zero + value * source_step - zero) / step


def _exact(quantity: Any) -> Fraction:
    return Fraction(str(quantity.magnitude))


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry(non_int_type=Fraction)
