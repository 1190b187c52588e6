"""What the model writes: wrapped, malformed, cut off or refused."""

import json
import pickle

import pytest
from pydantic import BaseModel

from tests.llm.asking import IDA, NamesDraft, ask, call, echo, llm_at, names
from tests.support.scripted_server import Reply, error
from ucwm.world.errors import ModelOutputError, ModelSetupError

GOOD = json.dumps(IDA)
CUT_OFF = Reply('{"names": ["I', finish_reason="length")


def test_an_answer_is_the_plain_schema_class(serve):
    ((_, draft),) = ask(llm_at(serve(IDA))).answers
    assert type(draft) is NamesDraft
    assert pickle.loads(pickle.dumps(draft)) == NamesDraft(names=["Ida"])


@pytest.mark.parametrize("mode", ["json_schema", "tools", "json", "md_json"])
def test_every_mode_can_ask_and_correct(serve, mode):
    server = serve("nonsense", IDA)
    assert names(ask(llm_at(server, mode=mode))) == ["Ida"]
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    "words",
    [
        f"<think>Who is here?</think>{GOOD}",
        f'<think>Perhaps {{"names": ["Rex"]}}? No.</think>\n{GOOD}',
        f'Perhaps {{"names": ["Rex"]}}? No.\n</think>\n\n{GOOD}',
        f'<think>I will start with {{"names</think>{GOOD}',
        f"```json\n{GOOD}\n```",
        f"```\r\n{GOOD}\r\n```",
        f"Sure! Here it is: {GOOD} I hope that {{this}} helps.",
        f'{GOOD}\nI left out {{"verbs": 1}}.',
        f"{json.dumps(NamesDraft.model_json_schema())}\n{GOOD}",
        f"\ufeff{GOOD}",
    ],
)
def test_wrapped_json_is_read_in_one_request(serve, words):
    server = serve(words)
    assert names(ask(llm_at(server))) == ["Ida"]
    assert len(server.requests) == 1


def test_an_answer_may_quote_a_tag_or_a_fence(serve):
    quotes = ["</think>", "```", "}"]
    assert names(ask(llm_at(serve({"names": quotes})))) == quotes


@pytest.mark.parametrize(
    "message",
    [
        {"content": [{"type": "text", "text": GOOD}]},
        {"content": GOOD, "tool_calls": [], "reasoning": "Hm."},
        {"tool_calls": [{"function": {"arguments": IDA}}]},
    ],
)
def test_a_sparse_completion_without_usage_is_read(serve, message):
    server = serve(Reply(body={"choices": [{"message": message}]}))
    assert names(ask(llm_at(server))) == ["Ida"]


@pytest.mark.parametrize(
    ("words", "mistake"),
    [
        ("", "it is empty"),
        ("I found Ida.", "no complete JSON"),
        ('{"names": ["Ida",', "no complete JSON"),
        ('{"a": {"names": ["Rex"]}, oops}', "no complete JSON"),
        ('<think>{"names": ["Rex"]}</think>', "no complete JSON"),
        ('<think>{"names": ["Rex"]}', "no complete JSON"),
        pytest.param('{"a":' * 5000, "no complete JSON", id="deep"),
        ("{}", "names: Field required"),
        ('{"names": "Ida"}', "names: Input should be a valid"),
        (json.dumps(NamesDraft.model_json_schema()), "repeats the schema"),
    ],
)
def test_a_bad_reply_is_asked_for_again_with_the_error(serve, words, mistake):
    server = serve(words, IDA)
    assert names(ask(llm_at(server))) == ["Ida"]
    assert mistake in server.requests[1].body["messages"][-1]["content"]


def test_three_bad_replies_are_a_failure(serve):
    server = serve("nonsense")
    reply = ask(llm_at(server))
    assert not reply.answers
    assert "invalid" in reply.failure
    assert len(server.requests) == 3


def test_without_fallback_a_failure_raises(serve):
    with pytest.raises(ModelOutputError, match="invalid"):
        llm_at(serve("nonsense")).session(fallback=False).ask([call()])


def test_an_echoed_schema_does_not_pass_for_nothing_found(serve):
    class LaxDraft(BaseModel):
        names: list[str] = []

    server = serve(lambda request: json.dumps(request.schema))
    assert "repeats the schema" in ask(llm_at(server), schema=LaxDraft).failure


def test_a_schema_that_cannot_be_sent_is_named(serve):
    class OpenDraft(BaseModel):
        counts: dict[str, int]

    with pytest.raises(ModelSetupError, match="OpenDraft"):
        ask(llm_at(serve()), schema=OpenDraft)


@pytest.mark.parametrize(
    "too_long",
    [
        CUT_OFF,
        error(400, "Too much.", code="context_length_exceeded"),
        error(400, "The maximum context length is 512 tokens; lower max_tokens."),
        error(500, "the request exceeds the available context size"),
        Reply(status=413, body="<html>Entity too large</html>"),
    ],
)
def test_a_passage_that_is_too_long_is_asked_in_halves(serve, too_long):
    reply = ask(llm_at(serve(too_long, echo)), "a b c d")
    assert [part.text for part, _ in reply.answers] == names(reply) == ["a b", "c d"]
    assert reply.failure is None


def test_halves_stay_within_three_requests(serve):
    server = serve(CUT_OFF)
    assert "cut off" in ask(llm_at(server), "a b c d e f g h").failure
    assert [request.text for request in server.requests][1:] == ["a b c d", "e f g h"]


@pytest.mark.parametrize("first_half", [CUT_OFF, "nonsense", error(500)])
def test_a_half_that_fails_does_not_cost_the_other_its_request(serve, first_half):
    reply = ask(llm_at(serve(CUT_OFF, first_half, echo)), "a b c d")
    assert names(reply) == ["c d"]
    assert reply.failure


def test_the_last_request_goes_to_the_first_half(serve):
    reply = ask(llm_at(serve(error(500), CUT_OFF, echo)), "a b c d")
    assert names(reply) == ["a b"]
    assert "cut off" in reply.failure


def test_more_attempts_allow_smaller_parts_in_order(serve):
    server = serve(lambda request: CUT_OFF if " " in request.text else echo(request))
    assert names(ask(llm_at(server, attempts=7), "a b c d")) == ["a", "b", "c", "d"]


def test_a_passage_that_cannot_be_halved_fails_at_once(serve):
    server = serve(CUT_OFF)
    assert "max_reply_tokens" in ask(llm_at(server), "word").failure
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "refusal",
    [
        Reply("", refusal="I will not."),
        Reply("", finish_reason="content_filter"),
        error(400, "Filtered.", code="content_filter"),
        error(403, "Your input was flagged by moderation."),
    ],
)
def test_a_refusal_is_not_retried(serve, refusal):
    server = serve(refusal)
    assert "refused" in ask(llm_at(server)).failure
    assert len(server.requests) == 1
