from contextlib import ExitStack

import pytest

from tests.support.scripted_server import ScriptedServer


@pytest.fixture
def serve():
    """Start a server that gives every specialist these answers in turn."""
    with ExitStack() as servers:
        yield lambda *steps: servers.enter_context(ScriptedServer({"*": list(steps or [None])}))


@pytest.fixture
def waits(monkeypatch):
    """The pauses between requests, noted instead of waited."""
    noted = []

    async def note(seconds):
        noted.append(seconds)

    monkeypatch.setattr("ucwm.llm.dialogue.sleep", note)
    return noted
