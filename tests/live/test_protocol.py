"""The client's assumptions, held against a real server."""

from typing import Literal

import pytest
from pydantic import BaseModel

from tests.llm.asking import ask, call
from ucwm.world.errors import ModelSetupError


class ChoiceDraft(BaseModel):
    """So narrow that any model fits it, if the server enforces it."""

    name: Literal["Ida", "Rex"]


def test_the_schema_is_enforced_and_tokens_are_counted(live):
    session = live().session(fallback=False)
    (reply,) = session.ask([call(schema=ChoiceDraft)])
    assert [type(draft) for _, draft in reply.answers] == [ChoiceDraft]
    assert session.usage.requests == 1
    assert session.usage.prompt_tokens > session.usage.completion_tokens > 0


def test_the_token_limit_is_obeyed(live):
    session = live(max_reply_tokens=2).session()
    (reply,) = session.ask([call(schema=ChoiceDraft)])
    assert "cut off" in reply.failure
    assert session.usage.completion_tokens <= 2 * session.usage.requests


def test_a_real_recording_replays(live, tmp_path):
    cassette = tmp_path / "run.yaml"
    recorded = ask(live(cassette=cassette, record=True), schema=ChoiceDraft)
    replayed = ask(live(cassette=cassette, base_url=None, strict_cassette=True), schema=ChoiceDraft)
    assert replayed.answers[0][1] == recorded.answers[0][1]


def test_an_unknown_model_is_named(live):
    """Holds for Ollama. llama.cpp answers with its one model whatever the name."""
    with pytest.raises(ModelSetupError, match="no-such-model"):
        ask(live("no-such-model"), schema=ChoiceDraft)
