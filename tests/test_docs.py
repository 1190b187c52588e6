"""The examples in the README and the manual run, and print what they say."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(
    r"(?P<excuse><!-- not run: [^\n]+ -->\n+)?```python\n(?P<code>.*?)```\n"
    r"(?:\n```text\n(?P<output>.*?)```)?",
    re.DOTALL,
)
COMMANDS = re.compile(
    r"(?P<excuse><!-- not run: [^\n]+ -->\n+)?```sh\n(?P<code>.*?)```\n"
    r"(?:\n```text\n(?P<output>.*?)```)?",
    re.DOTALL,
)
LINK = re.compile(r"\]\((?!https?:)([^)#]+)")


def pages_with(pattern):
    pages = [page for page in PAGES if pattern.search(page.read_text("utf-8"))]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    for folder in ("cassettes", "examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)


@pages_with(COMMANDS)
def test_command_examples(page):
    prelude = f'ucwm() {{ PYTHONPATH="{ROOT}" "{sys.executable}" -m ucwm "$@"; }}\n'
    for example in COMMANDS.finditer(page.read_text("utf-8")):
        if not example["excuse"]:
            command = ["bash", "-ec", prelude + example["code"]]
            ran = subprocess.run(command, capture_output=True, encoding="utf-8", input="")
            assert ran.returncode == 0, ran.stderr
            assert example["output"] in (None, ran.stdout), ran.stdout


@pages_with(EXAMPLE)
def test_python_examples(page, capsys):
    namespace = {"__name__": "__main__"}
    for example in EXAMPLE.finditer(page.read_text("utf-8")):
        code = compile(example["code"], str(page), "exec")
        if not example["excuse"]:
            exec(code, namespace)
            printed = capsys.readouterr().out
            assert example["output"] in (None, printed), printed


@pages_with(LINK)
def test_links_lead_somewhere(page):
    targets = LINK.findall(page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
