"""Options, keys and the user's own client."""

import asyncio
import subprocess
import sys
import traceback

import instructor
import openai
import pytest

from tests.llm.asking import IDA, ask, call, llm_at, names
from tests.support.scripted_server import Reply, error
from ucwm.llm import LLM
from ucwm.world.errors import InputError, ModelSetupError

KEY = "sk-test-0123456789"


@pytest.fixture
def account(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_ORG_ID", "org-secret")
    monkeypatch.setenv("OPENAI_PROJECT_ID", "project-secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: team-secret")
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)


def test_making_an_llm_loads_no_client_library():
    program = (
        "import sys, ucwm.llm, ucwm.testing; ucwm.llm.LLM('m').session();"
        "print([m for m in ('openai', 'instructor', 'tenacity', 'vcr') if m in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"model": " "}, "name of a model"),
        ({"base_url": "localhost:11434"}, "base_url"),
        ({"base_url": "http://localhost:port"}, "base_url"),
        ({"record": True}, "cassette"),
        ({"prompts": "no/such/folder"}, "prompts folder"),
        ({"mode": "yaml"}, "json_schema"),
        ({"token_parameter": "tokens"}, "max_completion_tokens"),
        ({"attempts": 0}, "attempts"),
        ({"attempts": None}, "attempts"),
        ({"max_concurrency": 1.5}, "max_concurrency"),
        ({"max_requests": -1}, "max_requests"),
        ({"max_tokens": "9"}, "max_tokens"),
        ({"timeout": 0}, "timeout"),
        ({"timeout": "5"}, "timeout"),
        ({"client": object()}, "openai client"),
        ({"client": object(), "api_key": KEY}, "not both"),
    ],
)
def test_a_wrong_option_is_named(options, cause):
    with pytest.raises(InputError, match=cause):
        LLM(**{"model": "m", **options})


def test_options_reach_the_request(serve):
    server = serve()
    options = {"token_parameter": "max_completion_tokens", "max_reply_tokens": 99}
    ask(llm_at(server, temperature=None, mode=instructor.Mode.MD_JSON, **options))
    assert {**server.requests[0].body, "messages": []} == {
        "model": "m",
        "messages": [],
        "max_completion_tokens": 99,
    }


def test_the_environments_account_is_not_sent_to_another_server(serve, account):
    server = serve()
    ask(llm_at(server))
    ask(llm_at(server, api_key="given\n"))
    without, given = (request.headers for request in server.requests)
    assert KEY not in str(without)
    assert "secret" not in str((without, given))
    assert given["authorization"] == "Bearer given"


def test_the_environments_account_is_sent_to_the_environments_server(serve, account, monkeypatch):
    server = serve()
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    ask(LLM("m"))
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert server.requests[0].headers["openai-organization"] == "org-secret"


def test_a_missing_key_is_named_before_any_request(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    with pytest.raises(ModelSetupError, match="OPENAI_API_KEY"):
        ask(LLM("m", max_requests=0))


def test_repr_shows_no_secret():
    llm = LLM("m", base_url="http://me:hidden@127.0.0.1:1/v1?key=hidden", api_key=KEY)
    assert repr(llm) == "LLM('m', base_url='http://127.0.0.1:1/v1')"


@pytest.mark.parametrize("status", [200, 400, 401, 403, 500])
def test_a_key_that_the_server_repeats_is_not_shown(serve, caplog, status):
    caplog.set_level("DEBUG", "ucwm")
    llm = llm_at(serve(error(status, f"What is {KEY}?")), api_key=KEY)
    with pytest.raises(Exception, match=r"HTTP|no chat completion") as raised:
        llm.session(fallback=False).ask([call()])
    assert KEY not in "".join(traceback.format_exception(raised.value)) + caplog.text


def test_a_key_that_cannot_be_a_header_is_not_shown(serve):
    with pytest.raises(ModelSetupError, match="line break") as raised:
        ask(llm_at(serve(), api_key=f"{KEY}\nmore"))
    assert KEY not in str(raised.value)


@pytest.mark.parametrize("kind", [openai.OpenAI, openai.AsyncOpenAI])
def test_a_users_client_serves_blocking_and_async_calls(serve, kind):
    server = serve(IDA)
    client = kind(base_url=server.url, api_key=KEY, default_headers={"X-Team": "ours"})
    llm = LLM("m", client=client)
    replies = [ask(llm), *(asyncio.run(llm.session().aask([call()]))[0] for _ in range(2))]
    assert [names(reply) for reply in replies] == [["Ida"]] * 3
    assert server.requests[0].headers["x-team"] == "ours"


@pytest.mark.parametrize("kind", [openai.OpenAI, openai.AsyncOpenAI])
def test_a_users_client_adds_no_retries_and_is_left_as_it_was(serve, kind):
    server = serve(error(500))
    client = kind(base_url=server.url, api_key=KEY, max_retries=5)
    assert ask(LLM("m", client=client, backoff=0)).failure
    assert (len(server.requests), client.max_retries) == (3, 5)


def test_a_users_client_keeps_its_timeout(serve):
    client = openai.OpenAI(base_url=serve(Reply(hang=True)).url, api_key=KEY, timeout=0.1)
    assert "timed out" in ask(LLM("m", client=client, attempts=1)).failure


def test_an_azure_client_reaches_its_deployment(serve):
    server = serve(IDA)
    client = openai.AzureOpenAI(azure_endpoint=server.url, api_key=KEY, api_version="2024-10-21")
    assert names(ask(LLM("mine", client=client))) == ["Ida"]
    assert "/deployments/mine/chat/completions" in server.requests[0].path
