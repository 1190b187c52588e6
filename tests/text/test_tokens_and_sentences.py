import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.text.reading import outline, phrases, sentence_texts, sentences, tokens
from ucwm.text.language import Language
from ucwm.text.reader import read_passages
from ucwm.text.sentences import MAX_CHARS, MAX_TOKENS


@pytest.mark.parametrize(
    "word",
    [
        "src/app/main.py", "/var/log/syslog", r"C:\temp\a.txt", "notes.md", "ida@example.org",
        "https://example.org/a?b=1", "AB-1234", "9am", "4.30pm", "10:15", "2026-03-03", "w/",
        "O'Brien", "twenty-five", "max_retries", "v2.1", "tests/llm/",
    ],
)  # fmt: skip
def test_stays_one_token(word):
    assert [token.text for token in tokens(f"see {word}, then go")][1] == word


@pytest.mark.parametrize("word", ["3,5", "1'280.50", "24.12.", "20.–", "z.B.", "1.000"])
def test_stays_one_token_in_german(word):
    assert [token.text for token in tokens(f"etwa {word} oder so", "de")][1] == word


@pytest.mark.parametrize(
    ("text", "norms"),
    [
        ("can’t", ["can", "not"]),
        ("dont", ["do", "not"]),
        ("let's", ["let", "us"]),
        ("5kg", ["5", "kg"]),
        ("w/ ida tmrw", ["with", "ida", "tomorrow"]),
        ("**bold** `code` [link](https://example.org)", ["bold", "code", "link"]),
    ],
)
def test_words_are_cut_and_written_out(text, norms):
    assert [token.norm for token in tokens(text)] == norms


@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        ("en", ["Dr. Frei came at 9 a.m. on Monday.", "she left."]),
        ("en", ["We met at 9 a.m.", "Then we ate."]),
        ("en", ["Ida gave Rex 2.", "Rex ate them."]),
        ("en", ["J. R. Hale wrote it, e.g. the end."]),
        ("en", ["We chose plan B.", "It worked!"]),
        ("en", ['"Is it here?" she asked.', '"No.', 'It is gone."']),
        ("de", ["Am 3. März zahlte Dr. Frei Fr. 20.– dafür.", "Er hat 5.", "Sie hat 2."]),
        ("de", ["Wir feiern am 24.12. um 18 Uhr."]),
    ],
)
def test_sentences_end_where_they_should(lang, expected):
    assert sentence_texts(" ".join(expected), lang) == expected


def test_an_emoji_is_no_name():
    assert list(phrases("🎉 Zoë met Åke 👩‍💻")) == ["Zoë", "Åke"]


def test_offsets_are_those_of_the_text_as_given():
    text = "\ufeff" + unicodedata.normalize("NFD", "Zoë’s dog\r\nbarked.")
    found = tokens(text)
    assert [token.norm for token in found] == ["zoë", "'s", "dog", "barked", "."]
    assert all(text[token.start : token.end] == token.text for token in found)


@pytest.mark.parametrize("text", ["", " \n\t", "\ufeff", "---"])
def test_blank_text_has_no_passage(text):
    assert list(read_passages(text, Language("en"))) == []


def test_passages_are_packed_full():
    text = ("The clerk who had opened the depot counted every crate again. " * 200)[:10_000]
    passages = list(read_passages(text, Language("en")))
    assert len(passages) <= 11
    assert all(passage.end - passage.start <= 1200 for passage in passages)


def test_text_without_punctuation_is_cut_and_loses_nothing():
    found = sentences("the dog saw a cat " * 200)
    assert max(len(sentence.tokens) for sentence in found) <= MAX_TOKENS
    assert sum(len(sentence.tokens) for sentence in found) == 1000


def test_text_without_spaces_is_cut_too():
    assert max(map(len, sentence_texts("字" * 20_000, "zh"))) <= MAX_CHARS


def test_a_very_long_word_leaves_the_sentence_readable():
    assert outline(f"Ida sent the file to {'x' * 2000}.") == "send(subject=Ida, object=the file)"


def test_a_language_without_tables_has_plain_tokens():
    (sentence,) = sentences("Marie a trois pommes.", "fr")
    assert [token.text for token in sentence.tokens] == ["Marie", "a", "trois", "pommes", "."]
    assert sentence.phrases == sentence.clauses == []


WORDS = st.sampled_from(
    [
        "Ida",
        "the",
        "box",
        "that",
        "who",
        "gave",
        "is",
        "has",
        "not",
        "to",
        "and",
        ",",
        ".",
        "?",
        '"',
        "'",
        "(",
        ")",
        "'s",
        "2",
        "in",
        "before",
        "will",
        "said",
        "der",
        "die",
        "den",
        "hat",
        "ist",
        "gab",
        "dass",
        "zu",
        "an",
        "und",
        "nicht",
        "Kiste",
        "Annas",
        "3.",
        "\n",
        "-",
        ":",
        "🎉",
    ]
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(WORDS | st.text(max_size=4), max_size=14).map(" ".join), st.sampled_from(["en", "de"])
)
def test_any_text_gives_exact_tokens_and_clauses_made_of_its_phrases(text, lang):
    for sentence in sentences(text, lang):
        for index, token in enumerate(sentence.tokens):
            assert (token.index, token.text) == (index, text[token.start : token.end])
        for clause in sentence.clauses:
            assert sentence.happening_of(clause).head in sentence.tokens
            assert {clause.subject, clause.object} <= {None, *sentence.phrases}


@pytest.mark.parametrize(
    ("text", "lang", "token"),
    [
        ("It is .5 mm wide", "en", ".5"),
        ("It costs １，２００", "en", "１，２００"),
        ("- 7", "en", "-"),
        ("Due on 22. April 2027", "en", "22"),
        ("zwischen 4. und 22. April", "de", "4."),
    ],
)
def test_a_number_keeps_its_marks_and_its_sentence(text, lang, token):
    assert sentence_texts(text, lang) == [text]
    assert token in [found.text for found in tokens(text, lang)]
