"""Tests against a real model server. `.ci/ollama.sh` starts one and sets the variables."""

import os

import pytest

from ucwm.llm import LLM


@pytest.fixture
def live():
    """Make an LLM for the server. Short replies keep a rambling model quick."""
    url = os.environ.get("UCWM_LIVE_URL")
    if not url:
        pytest.skip("no model server: set UCWM_LIVE_URL, or source .ci/ollama.sh")
    served = os.environ.get("UCWM_LIVE_MODEL", "smollm2-135m-instruct")

    def make(model=served, **options):
        return LLM(model, **{"base_url": url, "max_reply_tokens": 300, "timeout": 300, **options})

    return make
