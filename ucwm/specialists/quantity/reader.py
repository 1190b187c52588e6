"""Reads the amount that starts at one place of a sentence."""

from fractions import Fraction
from typing import Literal

from ucwm.reason.units import MONEY, SUBUNIT, convert, unit_named
from ucwm.specialists.quantity.amount import Amount, Wording
from ucwm.specialists.quantity.line import Line
from ucwm.specialists.quantity.measures import currency_at, noun_at, unit_at
from ucwm.specialists.quantity.numerals import Numeral, numeral_at, scale_at

_UNSAID: dict[str, Wording] = {
    "questions": "question",
    "measure_questions": "question",
    "vague": "vague",
    "everything": "everything",
    "nothing": "nothing",
}
_MINUS_SIGNS = ("-", "−", "–")


def amount_at(line: Line, at: int) -> Amount | None:
    """Whatever could be one. Whether it is, its surroundings decide."""
    return (
        _numbered(line, at) or _one_measure(line, at) or _multiplier(line, at) or _unsaid(line, at)
    )


def single_at(line: Line, at: int) -> Amount | None:
    """ "An apple" is one, and "the apples" are an unknown number."""
    length = line.cue(at, "singles")
    amount = Amount(line, at, at + length, "single")
    if length:
        _read_tail(amount)
    amount.value = None if amount.is_plural else Fraction(1)
    return amount if amount.unit else None


def compared_at(line: Line, at: int) -> Amount:
    """What is compared after "more" or "as many": it has a unit, perhaps, but no value."""
    amount = Amount(line, at - 1, at, "vague")
    _read_tail(amount)
    return amount


def _numbered(line: Line, at: int) -> Amount | None:
    sign = _minus(line, at)
    currency = currency_at(line, at + sign)
    numeral = numeral_at(line, currency.stop if currency else at + sign)
    if numeral is None:
        return None
    amount = Amount(line, at, numeral.stop, value=numeral.value)
    if currency:
        amount.unit = currency.label
        _read_range(amount, numeral)
        _read_money_suffix(amount)
        _read_spelled_currency(amount)
    else:
        _read_range(amount, numeral)
        _read_tail(amount)
    _read_smaller_unit(amount)
    below = line.cue(amount.stop, "below_zero")
    if (sign or below) and amount.value:
        amount.stop += below
        amount.value = -amount.value
    if _is_factor(amount):
        amount.wording = "factor"
    return amount


def _minus(line: Line, at: int) -> int:
    """A dash after a number or a noun joins or subtracts; only elsewhere is it a sign."""
    if line.word(at) in _MINUS_SIGNS:
        unit = unit_at(line, at + 2) if at and line.pos(at - 1) != "NOUN" else None
        is_cold = unit is not None and unit.unit.dimension == "temperature"
        is_close = (line.touches(at + 1) or is_cold) and not line.touches(at)
        return int(is_close and line.pos(at - 1) != "NUM")
    length = line.cue(at, "minus", "numerals")
    return 0 if line.pos(at - 1) in ("NUM", "NOUN") else length


def _one_measure(line: Line, at: int) -> Amount | None:
    """ "A cup of milk", "a mile and a half". In "$2 a pound" the article means "per"."""
    found = unit_at(line, at + 1) if line.cue(at, "ones", "numerals") else None
    if (
        found is None
        or line.pos(at - 1) == "NUM"
        or unit_at(line, at - 1)
        or line.word(at + 1).isdigit()
    ):
        return None
    amount = Amount(line, at, at + 1, value=Fraction(1))
    _read_tail(amount)
    _read_smaller_unit(amount)
    is_of_something = amount.item is not None and found.unit.dimension in ("mass", "volume")
    is_sum = (
        found.unit.dimension == MONEY
        and line.written(at + 1, found.stop).isalpha()
        and not noun_at(line, found.stop)
    )
    return (
        amount
        if is_of_something or is_sum or line.cue(found.stop, "ages") or amount.value != 1
        else None
    )


def _multiplier(line: Line, at: int) -> Amount | None:
    factor = line.language.table("amounts").get("multipliers", {}).get(line.word(at))
    if factor and line.cue(at + 1, "as_many"):
        return Amount(line, at, at + 1, "factor", Fraction(factor))
    return None


def _unsaid(line: Line, at: int) -> Amount | None:
    for key, wording in _UNSAID.items():
        length = line.cue(at, key)
        # "Some 20 people" and "all 5" are numbers.
        if length and (wording == "question" or not numeral_at(line, at + length)):
            amount = Amount(line, at, at + length, wording)
            amount.value = Fraction() if wording == "nothing" else None
            _read_tail(amount)
            return amount
    return None


def _read_range(amount: Amount, low: Numeral) -> None:
    """ "5-7 apples" is roughly its upper end."""
    line = amount.line
    link = line.cue(low.stop, "ranges")
    high = numeral_at(line, low.stop + link) if link else None
    if high is None or not low.value < high.value <= 10 * max(low.value, Fraction(1)) * high.scale:
        return
    is_moved = line.word(low.stop).isalpha() and line.cue(amount.first - 1, "prepositions.origin")
    is_name = line.cue_before(amount.first, "labels")
    if not (is_moved or is_name) and (
        amount.unit or unit_at(line, high.stop) or noun_at(line, high.stop)
    ):
        amount.value, amount.stop, amount.is_exact = high.value, high.stop, False


def _read_money_suffix(amount: Amount) -> None:
    """After a currency sign, "m" is a million and no metre."""
    line = amount.line
    scale = line.language.table("numerals").get("money_suffixes", {}).get(line.word(amount.stop))
    if scale and amount.value and line.touches(amount.stop):
        amount.value, amount.stop = amount.value * scale, amount.stop + 1


def _read_spelled_currency(amount: Amount) -> None:
    """In "$5 dollars" or "$5 CAD" the word after the number says more than the sign."""
    spelled = unit_at(amount.line, amount.stop)
    if spelled and spelled.unit.dimension == MONEY and amount.line.word(amount.stop).isalpha():
        amount.unit, amount.stop = spelled.label, spelled.stop


def _read_tail(amount: Amount) -> None:
    """All that may follow a number, as in "3 more kg of the red apples"."""
    line = amount.line
    _read_comparison(amount)
    if (times := line.cue(amount.stop, "times_words")) and amount.value is not None:
        if line.cue(amount.stop + times, "as_many"):
            amount.stop += times
        return
    if line.cue(amount.stop, "count_marks") and noun_at(line, amount.stop + 1):
        amount.stop += 1
    _read_unit(amount)
    if not amount.unit and line.token(amount.stop) is line.token(amount.stop - 1):
        return
    at, is_partitive = _after_partitive(amount)
    noun = noun_at(line, at)
    if amount.measure and amount.measure.dimension in (MONEY, "time", "temperature", "angle"):
        noun = None
    elif is_partitive and not amount.unit:
        amount.is_partitive = True
    if noun and line.cue(noun.stop - 1, "stand_ins"):
        amount.stop = noun.stop
        noun = noun_at(line, noun.stop)
    if noun and amount.unit:
        amount.item, amount.stop = " ".join(noun.words), noun.stop
    elif noun:
        amount.unit, amount.stop, amount.is_plural = noun.words[-1], noun.stop, noun.is_plural
        amount.item = " ".join(noun.words) if len(noun.words) > 1 else None
        _read_contents(amount)
    _read_comparison(amount)


def _read_comparison(amount: Amount) -> None:
    line = amount.line
    if line.cue(amount.stop, "trailing_hedges"):
        return
    is_before_than = amount.wording == "question" or line.cue(amount.stop + 1, "than")
    directions: tuple[Literal["more", "less"], ...] = ("more", "less")
    for direction in directions:
        adjective = line.cue(amount.stop, f"{direction}_of") if is_before_than else 0
        if length := line.cue(amount.stop, direction) or adjective:
            amount.comparison, amount.stop = direction, amount.stop + length
            return


def _read_unit(amount: Amount) -> None:
    line = amount.line
    is_fraction = amount.value is not None and 0 < amount.value < 1
    link = line.cue(amount.stop, "fraction_links", "numerals") if is_fraction else 0
    if found := unit_at(line, amount.stop + link):
        amount.unit, amount.stop = found.label, found.stop
        scale = scale_at(line, found.stop) if found.unit.dimension == MONEY else None
        if scale and amount.value:
            amount.value, amount.stop = amount.value * scale, found.stop + 1
    elif amount.value and line.token(amount.stop):
        # "120 MEUR"
        written = line.pieces[amount.stop].written
        scale = line.language.table("numerals").get("code_prefixes", {}).get(written[0])
        currency = unit_named(written[1:], line.language) if written[1:].isupper() else None
        if scale and currency and currency.dimension == MONEY:
            amount.value, amount.unit, amount.stop = (
                amount.value * scale,
                written[1:],
                amount.stop + 1,
            )


def _after_partitive(amount: Amount) -> tuple[int, bool]:
    """Past "of the", "of her", or the bare "her" of "half her apples"."""
    line, at = amount.line, amount.stop
    at += _partitive(amount)
    takes_article = (
        at > amount.stop or amount.wording == "everything" or 0 < (amount.value or 0) < 1
    )
    token = line.token(at)
    if takes_article and token and (token.pos == "DET" or token.form == "possessive"):
        at += 1
    return at, at > amount.stop


def _partitive(amount: Amount) -> int:
    """A word for both "of" and "from" means "of" only between a number and an article."""
    line, at = amount.line, amount.stop
    is_origin = line.cue(at, "prepositions.origin") and (
        amount.unit or line.pos(at + 1) not in ("DET", "PRON", "NUM")
    )
    return 0 if is_origin else line.cue(at, "partitives")


def _read_contents(amount: Amount) -> None:
    """ "Boxes of nails", "Kisten Nägel"."""
    line = amount.line
    link = _partitive(amount)
    if link and line.pos(amount.stop) == "DET":
        return
    may_follow = link or line.cue(amount.stop - 1, "containers")
    if may_follow and (contents := noun_at(line, amount.stop + link)):
        amount.item, amount.stop = " ".join(contents.words), contents.stop


def _read_smaller_unit(amount: Amount) -> None:
    """ "5 ft 2 in", "3 dollars and 50 cents", "15 euros 50"."""
    line, large = amount.line, amount.measure
    if large is None or amount.value is None or amount.item or amount.value.denominator != 1:
        return
    joiner = line.cue(amount.stop, "joiners", "numerals")
    rest = numeral_at(line, amount.stop + joiner)
    if rest is None:
        return
    small, part, stop = unit_at(line, rest.stop, is_expected=True), None, rest.stop
    if joiner and not small and 0 < rest.value < 1 and not noun_at(line, rest.stop):
        part = rest.value
    elif small and small.unit != large and small.unit.dimension == large.dimension:
        # "2 km and 300 m" may be two amounts.
        if not joiner or small.unit.name in (SUBUNIT, "inch", "ounce", "minute", "second"):
            part, stop = convert(rest.value, small.label, amount.unit), small.stop
    elif large.dimension == MONEY and line.word(amount.stop - 1).isalpha() and not joiner:
        is_last = line.pos(rest.stop) in ("", "PUNCT", "ADP", "CCONJ")
        part = rest.value / 100 if is_last and not small and rest.value.denominator == 1 else None
    if part and part < 1:
        amount.value, amount.stop = amount.value + part, stop


def _is_factor(amount: Amount) -> bool:
    line, measure = amount.line, amount.measure
    if line.cue(amount.stop, "as_many"):
        return True
    if measure:
        return measure.dimension == "share" and bool(
            amount.item or line.cue(amount.stop, "partitives")
        )
    is_fraction = 0 < (amount.value or 0) < 1 and line.word(amount.first).isalpha()
    is_whole_named = amount.is_partitive and (
        amount.is_plural or not amount.unit or amount.is_money
    )
    return 0 < (amount.value or 0) < 1 and (is_whole_named or (is_fraction and not amount.unit))
