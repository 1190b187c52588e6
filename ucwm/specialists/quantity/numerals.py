"""Reads a number of several words: "3 million", "two and one-half", "1 4/5"."""

from dataclasses import dataclass
from fractions import Fraction

from ucwm.reason.solver import is_absurd
from ucwm.reason.stems import stem
from ucwm.specialists.quantity.figures import denominators, digits_value, fraction_value, word_value
from ucwm.specialists.quantity.line import Line

_MAX_WORDS = 24
# Other figures around a slash are dates, scores and sayings: "9/11", "24/7".
_DENOMINATORS = (*range(2, 11), 12, 15, 16, 20, 25, 32, 50, 64, 100, 1000)
_DASHES = ("-", "–", "--")


@dataclass(frozen=True, slots=True)
class Numeral:
    value: Fraction
    stop: int
    """The position after its last piece."""
    scale: int = 1
    """What its last word multiplies by, as "million" does."""


def numeral_at(line: Line, at: int) -> Numeral | None:
    if fraction := _fraction(line, at):
        return _scaled(line, fraction)
    whole = _whole(line, at)
    if whole is None:
        return None
    joiner = _cue(line, whole.stop, "joiners")
    is_figure = not line.word(whole.stop).isalpha()
    if (joiner or is_figure) and (part := _fraction(line, whole.stop + joiner)) and part.value < 1:
        return _mixed(line, whole, part)
    if over := _cue(line, whole.stop, "over"):
        below = _whole(line, whole.stop + over)
        if below and below.value > whole.value >= 0:
            return Numeral(whole.value / below.value, below.stop)
    return _raised(line, whole)


def _raised(line: Line, base: Numeral) -> Numeral:
    """A power, "2^10", or the signed exponent that makes a token of its own in "1.5e+3"."""
    mark, sign = line.word(base.stop), line.word(base.stop + 1)
    at = base.stop + 1 + (sign in ("+", "-"))
    digits = line.word(at)
    is_exponent = digits.isdecimal() and len(digits) <= 2 and line.touches(base.stop)
    if mark not in ("^", "e") or not is_exponent or not base.value:
        return base
    power = -int(digits) if sign == "-" else int(digits)
    value = base.value**power if mark == "^" else base.value * Fraction(10) ** power
    return Numeral(value, at + 1) if not is_absurd(value) else base


def scale_at(line: Line, at: int) -> int | None:
    table = line.language.table("numerals")
    scale: int | None = table.get("scales", {}).get(line.word(at))
    if line.touches(at) and line.word(at - 1)[-1].isdigit():
        return scale or table.get("suffixes", {}).get(line.pieces[at].written)
    return scale


def _cue(line: Line, at: int, key: str) -> int:
    return line.cue(at, key, "numerals")


def _mixed(line: Line, whole: Numeral, part: Numeral) -> Numeral:
    scaled = _scaled(line, part)
    if scaled.scale == 1:
        # "A million and a half" is half a million more, "two hundred and a half" is not.
        share = part.value * (whole.scale if whole.scale > 1000 or whole.scale < 100 else 1)
        return Numeral(whole.value + share, part.stop)
    before = whole.value if whole.scale > scaled.scale else whole.value * scaled.scale
    return Numeral(before + scaled.value, scaled.stop, scaled.scale)


def _scaled(line: Line, fraction: Numeral) -> Numeral:
    at = fraction.stop + _cue(line, fraction.stop, "fraction_links")
    scale = scale_at(line, at)
    return Numeral(fraction.value * scale, at + 1, scale) if scale else fraction


def _fraction(line: Line, at: int) -> Numeral | None:
    word = line.word(at)
    if value := fraction_value(word, line.language):
        return Numeral(value, at + 1)
    if line.word(at + 1) == "/" and line.touches(at + 1):
        return _slashed(line, at)
    below = denominators(line.language)
    if _cue(line, at, "plain_fractions"):
        return Numeral(Fraction(1, below[word]), at + 1)
    if _cue(line, at, "ones") and line.word(at + 1) in below:
        # "A third car" is an ordinal.
        is_ordinal = line.pos(at + 2) in ("NOUN", "ADJ", "PROPN") and not scale_at(line, at + 2)
        if is_ordinal and not _cue(line, at + 1, "plain_fractions"):
            return None
        return Numeral(Fraction(1, below[line.word(at + 1)]), at + 2)
    above = _whole(line, at)
    under = _denominator(line, above.stop) if above else None
    if above is None or under is None:
        return None
    # "Twenty third" is an ordinal too; its fraction would be a plural.
    last = line.word(under.stop - 1)
    is_ordinal = above.value >= 20 and line.word(above.stop - 1).isalpha()
    if is_ordinal and stem(last, line.language) == last:
        return None
    return Numeral(above.value / under.value, under.stop)


def _denominator(line: Line, at: int) -> Numeral | None:
    """Of one word, or of tens and ones: "sixty-fourths"."""
    below = denominators(line.language)
    at += line.word(at) == "-"
    if line.word(at) in below:
        return Numeral(Fraction(below[line.word(at)]), at + 1)
    tens, last = word_value(line.word(at), line.language), line.word(at + 1)
    ones = line.language.table("numerals").get("last_denominators", {}).get(last, below.get(last))
    is_one_word = line.token(at) is line.token(at + 1)
    if tens in range(20, 100, 10) and tens and ones and ones < 10 and is_one_word:
        return Numeral(Fraction(tens + ones), at + 2)
    return None


def _slashed(line: Line, at: int) -> Numeral | None:
    above, below = (digits_value(line.word(at + step), line.language) for step in (0, 2))
    if above and below and below in _DENOMINATORS and (above < below or below < above < 20):
        return Numeral(above / below, at + 3)
    return None


def _whole(line: Line, at: int) -> Numeral | None:
    """Groups below a hundred, each perhaps multiplied by the scales after it."""
    is_one = _cue(line, at, "ones") and scale_at(line, at + 1)
    first = Numeral(Fraction(1), at + 1) if is_one else _group(line, at)
    if first is None:
        decimal = _with_decimals(line, Numeral(Fraction(), at))
        is_noun = line.pos(at - 1) in ("DET", "ADJ", "ADP") or not line.word(at + 1).isalpha()
        return decimal if decimal.stop > at and not is_noun else None
    parts, stop, last_scale = [first.value], first.stop, 1
    while (scale := scale_at(line, stop)) and stop - at < _MAX_WORDS:
        multiplied = parts.pop()
        while parts and parts[-1] < scale:
            multiplied += parts.pop()
        parts.append(multiplied * scale)
        stop, last_scale = stop + 1, scale
        if rest := _rest(line, stop, scale):
            parts.append(rest.value)
            stop, last_scale = rest.stop, 1
    return _with_decimals(line, Numeral(sum(parts, Fraction()), stop, last_scale))


def _rest(line: Line, at: int, scale: int) -> Numeral | None:
    """The "five" of "two hundred and five"."""
    joiner = _cue(line, at, "joiners")
    if (
        scale < 100
        or scale_at(line, at)
        or _denominator(line, at)
        or not (joiner or line.word(at).isalpha())
    ):
        return None
    rest = _group(line, at + joiner)
    if rest is None or not 0 < rest.value < scale:
        return None
    # What is a proper fraction by itself is none of the whole number's.
    under = _denominator(line, rest.stop) if joiner else None
    return None if under and rest.value < under.value else rest


def _group(line: Line, at: int) -> Numeral | None:
    word = line.word(at)
    if word[:1].isdecimal():
        return _spaced_digits(line, at)
    value = word_value(word, line.language)
    if value is None:
        return None
    if value >= 100 and word in line.language.table("numerals").get("scales", {}):
        return Numeral(Fraction(1), at)
    ones = word_value(line.word(at + 1), line.language) if 20 <= value < 100 else None
    if ones and ones < 10 and value % 10 == 0:
        return Numeral(Fraction(value + ones), at + 2)
    return Numeral(Fraction(value), at + 1)


def _spaced_digits(line: Line, at: int) -> Numeral | None:
    """Thousands may be set apart by spaces: "1 234 567"."""
    stop = at + 1
    while stop - at < _MAX_WORDS and _is_thousands(line, stop):
        stop += 1
    value = digits_value("'".join(line.words(at, stop)), line.language)
    # "20,-" is twenty and no cents.
    is_dashed = line.word(stop) == "," and line.touches(stop + 1) and line.word(stop + 1) in _DASHES
    return None if value is None else Numeral(value, stop + 2 * is_dashed)


def _is_thousands(line: Line, at: int) -> bool:
    before, word = line.word(at - 1), line.word(at)
    has_three = len(word) >= 3 and word[:3].isdecimal() and not word[3:4].isdecimal()
    return has_three and before.isdecimal() and len(before) <= 3


def _with_decimals(line: Line, whole: Numeral) -> Numeral:
    """ "Nine point zero four", "two point five million"."""
    if not _cue(line, whole.stop, "points"):
        return whole
    digits, stop = "", whole.stop + 1
    while len(digits) < _MAX_WORDS and (group := _group(line, stop)) and group.stop > stop:
        digits, stop = digits + str(int(group.value)), group.stop
    if not digits:
        return whole
    return _scaled(line, Numeral(whole.value + Fraction(int(digits), 10 ** len(digits)), stop))
