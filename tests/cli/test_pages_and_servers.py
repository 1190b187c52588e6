import json
import socket
import sys
from pathlib import Path

import pytest


def test_html_writes_a_page_beside_the_usual_output(ucwm):
    Path("page.html").write_text("an earlier page")
    ran = ucwm("read", "Zoë is in the kitchen 🎉.", "--html", "page.html", "--json")
    assert json.loads(ran.out)["source_id"] == "S1"
    page = Path("page.html").read_text("utf-8")
    assert page.startswith("<!doctype html>")
    assert "Zoë" in page


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["Hello.", "--html", "story.txt"], "would overwrite story.txt"),
        (["--file", "story.html", "--html", "story.html"], "would overwrite story.html"),
        (["Hello.", "--html", "missing/page.html"], "a folder that exists"),
        (["--file", "story.txt", "story.html", "--html", "page.html"], "--html"),
    ],
)
def test_html_never_overwrites_other_files_and_says_why_it_cannot_write(ucwm, arguments, cause):
    stories = [Path("story.txt"), Path("story.html")]
    for story in stories:
        story.write_text("Ann left.")
    ran = ucwm("read", *arguments)
    assert ran.status == 2
    assert cause in ran.err
    assert [story.read_text() for story in stories] == ["Ann left."] * 2


def test_a_busy_port_is_named(ucwm):
    pytest.importorskip("fastapi", reason="needs the extra 'serve'")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = ucwm("serve", "--port", str(port))
    assert ran.status == 2
    assert f"port {port}: address already in use; give another --port" in ran.err


@pytest.mark.parametrize(
    ("command", "own", "needed"),
    [("serve", "ucwm.web.server", "uvicorn"), ("mcp", "ucwm.mcp.server", "mcp.server.mcpserver")],
)
def test_a_missing_extra_gives_the_install_command(ucwm, monkeypatch, command, own, needed):
    monkeypatch.delitem(sys.modules, own, raising=False)
    monkeypatch.setitem(sys.modules, needed, None)
    ran = ucwm(command)
    assert (ran.status, ran.out) == (1, "")
    assert f"pip install 'ucwm[{command}]'" in ran.err
