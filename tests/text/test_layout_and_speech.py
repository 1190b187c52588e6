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
        ('"I left," retorted Ida. "I did." "I stayed."', ["Ida", "Ida", None]),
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


@pytest.mark.parametrize(
    "history",
    [
        "> I have 9 crates.",
        "On Mon, 4 May 2026 at 10:15, Leo Lind <leo@example.org>\nwrote:\n\n> I have 9 crates.",
        "On 4 May 2026, at 10:15, Leo Lind wrote:\n\nI have 9 crates.",
        "Sent from my iPhone\n\n> On 4 May, Leo wrote:\n>\n> I have 9 crates.",
        "**From:** Leo\n**Sent:** Monday\n**To:** Ida\n\nI have 9 crates.",
        "Am 04.05.2026 um 10:15 schrieb Leo Lind <\nleo@example.org>:\n> Ich habe 9 Kisten.",
        "Von: Leo\nGesendet: Montag\nAn: Ida\n\nI have 9 crates.",
        "----- Forwarded message -----\nI have 9 crates.",
    ],
)
def test_history_is_known_without_headers_and_in_any_mail_programs_language(history):
    assert sentence_texts(f"I have 4 crates.\n\n{history}") == ["I have 4 crates."]


@pytest.mark.parametrize(
    "text",
    [
        "The label says:\n\n> Leo has 9 crates.",
        "# Stock\n\nAll is well.\n\n> Leo has 9 crates.",
        "Ida was worried.\n\nOn 3 May 1915 she wrote:\n\nLeo has 9 crates.",
    ],
)
def test_what_a_document_cites_is_read(text):
    assert "9" in [token.text for token in tokens(text)]


@pytest.mark.parametrize(
    "line",
    [
        "04/05/2026, 10:15 - Ida: I have it",
        "10:15 Ida: I have it",
        "Ida (10:15): I have it",
        "<Ida> I have it",
        "- Ida: I have it",
        "Ida:\nI have it",
        "Ida:I have it",
        "From: Ida\nTo: Leo\n\nI have it",
        "Ida said 'I have it'",
        'According to Ida, "I have it."',
    ],
)
def test_other_ways_to_name_a_speaker(line):
    assert speakers(line) == ["Ida"]


def test_a_sender_may_be_written_surname_first():
    assert speakers("From: Roth, Ida <ida@example.org>\n\nI have it") == ["Ida Roth"]


def test_a_journey_has_no_sender():
    assert speakers("From: Zug\nTo: Bern\n\nI have a seat") == [None]


def test_a_name_before_its_share_stays_in_the_list_item():
    assert sentence_texts("- Ida: 3 crates") == ["Ida: 3 crates"]


def test_struck_words_are_left_out():
    assert [token.text for token in tokens("Ida has ~~5~~ 4")] == ["Ida", "has", "4"]


def test_a_narrow_column_is_one_sentence_and_its_broken_words_are_whole():
    text = "Ida gave the keys\nto the driver who deliv-\nered the crates."
    assert sentence_texts(text) == [text]
    assert "delivered" in [token.norm for token in tokens(text)]
