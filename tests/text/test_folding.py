import unicodedata
from itertools import permutations

import pytest

from ucwm.text.folding import fold, name_keys, same_name


@pytest.mark.parametrize(
    "spellings",
    [
        ("Müller", "Mueller", "Muller", "MÜLLER", unicodedata.normalize("NFD", "Müller")),
        ("Jürgen Köhler", "Juergen Koehler", "jurgen kohler", "Juergen Kohler"),
        ("José Muñoz", "jose munoz"),
        ("Strauß", "Strauss", "STRAUSS", "STRAUẞ"),
        ("İlker", "ilker"),
        ("O’Brien", "O'Brien", "OBrien"),
        ("Anne-Marie", "Anne Marie"),
        ("Mia ❤️", "Mia"),
    ],
)
def test_spellings_of_one_name_are_the_same_in_any_order(spellings):
    assert all(same_name(a, b) for a, b in permutations(spellings, 2))


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Samuel", "Samul"),
        ("Noel", "Nol"),
        ("Michael", "Michal"),
        ("Sue", "Su"),
        ("张伟", "章伟"),
        ("🎉", "🎂"),
        ("", ""),
        ("C++", "C#"),
        ("bay 1.5", "bay 15"),
    ],
)
def test_different_names_stay_apart(a, b):
    assert not same_name(a, b)


def test_ue_is_u_only_where_the_umlaut_spelling_is_known():
    assert not same_name("Zuercher", "Zurcher")
    assert same_name("Zuercher", "Zurcher", known=["Eva Zürcher"])


def test_an_umlaut_gives_both_keys():
    assert name_keys("Zürcher") == {"zurcher", "zuercher"}


def test_emoji_fold_to_nothing_and_have_no_key():
    assert fold("🎉") == ""
    assert name_keys("🎉") == frozenset()
