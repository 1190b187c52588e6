import pytest

from tests.text.reading import sentence_texts, sentences, tokens


def speakers(text, lang="en"):
    """Of each "I"."""
    return [token.speaker for token in tokens(text, lang) if token.norm in ("i", "ich")]


def test_short_lines_are_sentences():
    assert sentence_texts("ida has 3\nleo has 4") == ["ida has 3", "leo has 4"]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_wrapped_line_goes_on(newline):
    text = f"After the long drive from the coast, the driver finally met{newline}Ida at the depot."
    assert sentence_texts(text) == [text]


def test_markdown_marks_are_left_out():
    text = "# Today\n- [ ] buy milk\n* call Leo\n\n```\nx = 1\n```\nDone."
    assert sentence_texts(text) == ["Today", "buy milk", "call Leo", "Done."]
    assert [found.is_list_item for found in sentences(text)] == [False, True, True, False]


def test_a_german_date_opens_no_list():
    assert sentence_texts("3. März ist gut", "de") == ["3. März ist gut"]


def test_a_prefix_names_the_speaker():
    assert speakers("Ida: I have it\n[10:03] leo: i know\ni saw it") == ["Ida", "leo", "leo"]


@pytest.mark.parametrize("label", ["Note", "TODO", "Monday", "Room 4", "Team meeting"])
def test_a_label_names_no_speaker(label):
    assert speakers(f"{label}: I have it") == [None]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('Ida said, "I left." I stayed.', ["Ida", None]),
        ("“I left,” said Ida. “I was tired.”", ["Ida", "Ida"]),
        ("'I left,' Ida said.", ["Ida"]),
        ('"Am I late?" Ida asked.', ["Ida"]),
        ('"I left," I said.', [None, None]),
        ('Ida said the 5" nail is one I bent.', [None]),
    ],
)
def test_quoted_speech_belongs_to_whoever_says_it(text, expected):
    assert speakers(text) == expected


def test_quoted_speech_in_german():
    assert speakers("„Ich komme“, sagte Ida.", "de") == ["Ida"]


@pytest.mark.parametrize(
    "history",
    [
        "On Monday, Leo <leo@example.org> wrote:\n> I have 9 crates.",
        "On Monday, Leo <leo@example.org> wrote:\nI have 9 crates.",
        "-----Original Message-----\nI have 9 crates.",
        "From: Leo\nSent: Monday\nTo: Ida\n\nI have 9 crates.",
    ],
)
def test_an_emails_history_is_not_read_again(history):
    text = f"From: Ida Roth <ida@example.org>\nSubject: Stock\n\nI have 4 crates.\n\n{history}"
    assert sentence_texts(text)[1:] == ["Stock", "I have 4 crates."]
    assert speakers(text) == ["Ida Roth"]


def test_a_markdown_quotation_is_read():
    assert "9" in [token.text for token in tokens("> Leo has 9 crates.")]
