import subprocess
import sys

import pytest

from ucwm import Engine
from ucwm.report.html.timeline import readable_time
from ucwm.report.html.view import MAX_SOURCES


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        ("2026-03-03T09:00+01:00", "Tue 3 Mar 2026, 09:00"),
        ("2026-03-03/2026-03-05", "Tue 3 Mar 2026 – Thu 5 Mar 2026"),
        ("2026-03", "2026-03"),
        ("2026-W10", "2026-W10"),
        ("PT20M", "PT20M"),
    ],
)
def test_a_time_is_shown_no_finer_than_it_was_said(label, shown):
    assert readable_time(label) == shown


@pytest.mark.parametrize(("text", "said"), [("", "There is no text"), ("ok", "Nothing found")])
def test_a_page_without_facts_says_so(text, said):
    assert said in Engine().read(text).to_html()


def test_the_timeline_marks_the_right_one_of_two_equal_words():
    page = Engine().read("Ann left after Bob left.").to_html()
    assert "Ann <b>left</b> after Bob left." in page
    assert "Ann left after Bob <b>left</b>." in page


def test_a_continued_world_shows_its_latest_texts():
    reading = Engine().read("Zelda is in the attic.")
    reading = Engine().read("Bob is in the cellar.", reading.world)
    assert "Zelda" in reading.to_html()
    for _ in range(MAX_SOURCES - 1):
        reading = Engine().read("ok", reading.world)
    page = reading.to_html()
    assert "Earlier texts are not shown" in page
    assert "cellar" in page
    assert "Zelda" not in page


def test_the_command_starts_without_the_pages_or_the_servers():
    code = "import sys, ucwm.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"jinja2", "fastapi", "uvicorn", "mcp"}.isdisjoint(loaded)
