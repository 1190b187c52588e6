from fractions import Fraction

import pytest

from tests.support.amounts import read, stated


@pytest.mark.parametrize(
    ("lang", "text", "value", "unit"),
    [
        ("en", "We walked two and one-half miles.", "2.5", "miles"),
        ("en", "It weighs 3.5kg", "3.5", "kg"),
        ("en", "a hundred and six chairs", "106", "chairs"),
        ("en", "nineteen thousand four hundred and twelve", "19412", None),
        ("en", "twenty-seven", "27", None),
        ("en", "a million and a half people", "1500000", "people"),
        ("en", "half a dozen eggs", "6", "eggs"),
        ("en", "two dozen eggs", "24", "eggs"),
        ("en", "Add 1 1/2 cups of milk.", "1.5", "cups"),
        ("en", "Add ¾ tsp salt.", "3/4", "tsp"),
        ("en", "half a mile", "0.5", "mile"),
        ("en", "a mile and a half", "1.5", "mile"),
        ("en", "five sixty-fourths", "5/64", None),
        ("en", "two point seven five", "2.75", None),
        ("en", "point five", "0.5", None),
        ("en", "Preheat the oven to 180°C.", "180", "°C"),
        ("en", "2x milk", "2", "milk"),
        ("en", "2^10", "1024", None),
        ("en", "1.5e-3", "0.0015", None),
        ("en", "It fell to -4°C.", "-4", "°C"),
        ("en", "It is 7 degrees below zero.", "-7", "degrees"),
        ("en", "It cost $1,280.50.", "1280.5", "dollars"),
        ("en", "They raised €2.5m.", "2500000", "euros"),
        ("en", "They raised $40k.", "40000", "dollars"),
        ("en", "I paid 20 pounds.", "20", "GBP"),
        ("en", "I paid 4 euros and 20 cents.", "4.2", "euros"),
        ("en", "She is 6 ft 3 in tall.", "6.25", "ft"),
        ("en", "my 9-year-old son", "9", "year"),
        ("en", "It drove at 50 miles an hour.", "50", "miles per hour"),
        ("en", "The flat has 80 square metres.", "80", "square metres"),
        ("en", "Prices rose 12%.", "12", "%"),
        ("en", "Order 5 boxes.", "5", "boxes"),
        ("en", "We sold 2000 tickets.", "2000", "tickets"),
        ("de", "Das sind 3,5 kg.", "3.5", "kg"),
        ("de", "Es kamen 1.000 Gäste.", "1000", "Gäste"),
        ("de", "1.234,56 €", "1234.56", "Euro"),
        ("de-CH", "Es kostet CHF 1'280.50", "1280.5", "CHF"),
        ("de-CH", "Es kostet Fr. 20.–", "20", "Franken"),
        ("de", "Es kostet 20,- Euro.", "20", "Euro"),
        ("de", "zweieinhalb Liter Milch", "2.5", "Liter"),
        ("de", "ein halbes Kilo Mehl", "0.5", "Kilo"),
        ("de", "Wir brauchen einen Liter Milch.", "1", "Liter"),
        ("de", "zwei Millionen dreihunderttausend", "2300000", None),
        ("de", "Der Umsatz war 3 Mio. Euro.", "3000000", "Euro"),
        ("de", "drei Komma eins vier", "3.14", None),
        ("de", "Es sind minus 5 Grad.", "-5", "Grad"),
    ],
)
def test_an_amount_has_its_exact_value_and_unit(lang, text, value, unit):
    assert [(one.value, one.unit) for one in stated(text, lang=lang)] == [(Fraction(value), unit)]


@pytest.mark.parametrize(
    ("lang", "text", "is_exact"),
    [
        ("en", "We had about 20 guests.", False),
        ("en", "We had 20 guests or so.", False),
        ("en", "We had 15-20 guests.", False),
        ("en", "We had 20 guests.", True),
        ("de", "Wir hatten ca. 20 Gäste.", False),
    ],
)
def test_a_hedge_makes_it_rough(lang, text, is_exact):
    assert [(one.value, one.is_exact) for one in stated(text, lang=lang)] == [(20, is_exact)]


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "It was a mix of both."),
        ("en", "Call me on 555-0142."),
        ("en", "My number is +44 20 7946 0958"),
        ("en", "Ring (212) 555 0199 after lunch."),
        ("en", "We are in room 12."),
        ("en", "Order 3041127 shipped."),
        ("en", "See ticket #88."),
        ("en", "My PIN is 4821."),
        ("en", "We met on 3 May 2021 at 4.30pm."),
        ("en", "Lunch is at 1."),
        ("en", "The standup has been moved to 10."),
        ("en", "It was built in 1987."),
        ("en", "She left 3 days ago."),
        ("en", "Which one is the second draft?"),
        ("en", "No one saw a third car."),
        ("en", "It is a one-way street."),
        ("en", "We won the second half."),
        ("en", "Upgrade to 3.11.4 on 10.0.0.12."),
        ("en", "Hundreds came, with no trouble at all."),
        ("de", "Wir sind in Zimmer 12."),
        ("de", "Meine Nummer ist 079 123 45 67."),
        ("de", "Wir treffen uns am 24.12. um halb drei."),
        ("de", "Sie hat einen Hund."),
    ],
)
def test_what_is_no_amount(lang, text):
    assert stated(text, lang=lang) == []


@pytest.mark.parametrize(
    "text",
    [
        "I have " + "9" * 6000 + " apples.",
        "1," * 3000,
        "1 000 " * 400,
        "9e99 times 9e99 is 1/0.",
        "99^99 " * 50,
        "hundred " * 300,
        "1.2.3,4'5 kg and ٣ apples and ² and ⅟",
    ],
)
def test_absurd_digits_give_a_world_that_can_be_saved(text):
    world = read(text, lang="en")
    assert type(world).from_json(world.to_json()) == world
