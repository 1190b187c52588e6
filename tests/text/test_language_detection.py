import pytest

from ucwm.text.detect import detect_language
from ucwm.text.language import Language
from ucwm.text.reader import read_passages


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The crate is in the shed.", "en"),
        ("Müller met Köhler.", "en"),
        ("张伟 met Ida today.", "en"),
        ("Ursula von der Mühle", "en"),
        ("", "en"),
        ("Ida hatte 5 Äpfel.", "de"),
        ("Frag Thomas von der Arbeit", "de"),
        ("We invited Ben Roth, Ben Lind, Ben Sato, Ben Varga and Ben Vogt.", "en"),
        ("Milch kaufen", "de"),
        ("3 Paletten abgeschrieben", "de"),
        ("Fach 2 hat 9 Ordner", "de"),
        ("Ida war krank", "de"),
        ("Leo arbeitet in Berlin", "de"),
        ("Leo lost his hat again", "en"),
        ("Vietnam War", "en"),
        ("whens the demo", "en"),
        ("Le colis est dans la cuisine.", "fr"),
        ("La caja está en el coche.", "es"),
        ("箱子在厨房里。", "zh"),
        ("箱は台所にあります。", "ja"),
        ("Коробка на кухне.", "ru"),
        ("Sanduku liko jikoni karibu kabisa nyuma mlango", "und"),
    ],
)
def test_a_first_message(text, expected):
    assert detect_language(text, None) == expected


@pytest.mark.parametrize("text", ["ok", "thanks!", "42", "Ida Roth", "Die Kiste ist hier."])
def test_a_short_or_agreeing_message_keeps_the_language_and_its_region(text):
    assert detect_language(text, "de-CH") == "de-CH"


def test_a_clear_message_changes_the_language():
    assert detect_language("Leo left early.", "de-CH") == "en"
    assert detect_language("Sie gab Leo 2.", "en-GB") == "de"


MIXED = "The crate is here. Die Kiste ist nicht hier. Le colis est dans la cuisine. It is red."


def test_sentences_in_another_language_get_passages_of_their_own():
    passages = list(read_passages(MIXED, Language("en", "GB")))
    assert [passage.language.tag for passage in passages] == ["en-GB", "de", "fr", "en-GB"]
    assert passages[1].sentences[0].clauses[0].is_negated


def test_a_named_language_is_kept():
    passages = read_passages(MIXED, Language("en"), detect=False)
    assert [passage.language.tag for passage in passages] == ["en"]
