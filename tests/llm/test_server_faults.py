"""What the server does: busy, down, set up wrongly, or of another dialect."""

from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from tests.llm.asking import IDA, ask, call, echo, llm_at, names
from tests.support.scripted_server import Reply, closed_url, error
from ucwm.llm import LLM
from ucwm.world.errors import ModelSetupError, ModelUnavailableError

PASSAGES = [call(f"passage {number}") for number in range(20)]


@pytest.mark.parametrize(
    "fault",
    [
        error(429),
        error(500),
        Reply(status=503, body="<html>Back soon</html>"),
        Reply(body="<html>A login page</html>"),
        Reply(body={"choices": []}),
        Reply(hang_up=True),
    ],
)
def test_a_busy_server_is_asked_again_after_growing_pauses(serve, waits, fault):
    assert names(ask(llm_at(serve(fault, fault, IDA), backoff=1))) == ["Ida"]
    assert 1 <= waits[0] < 2 <= waits[1]


@pytest.mark.parametrize(
    "headers",
    [
        lambda: {"Retry-After": "30"},
        lambda: {"retry-after-ms": "30000", "Retry-After": "1"},
        lambda: {"Retry-After": format_datetime(datetime.now(UTC) + timedelta(seconds=30), True)},
    ],
)
def test_retry_after_is_honoured(serve, waits, headers):
    ask(llm_at(serve(lambda _: error(429, headers=headers()), IDA)))
    assert waits == [pytest.approx(30, abs=5)]


@pytest.mark.parametrize("value", ["soon", "nan", "-5", ""])
def test_a_senseless_retry_after_is_ignored(serve, waits, value):
    assert names(ask(llm_at(serve(error(429, headers={"Retry-After": value}), IDA)))) == ["Ida"]
    assert waits == [0]


def test_an_hour_is_not_waited_for(serve, waits):
    assert "429" in ask(llm_at(serve(error(429, headers={"Retry-After": "3600"})))).failure
    assert waits == []


@pytest.mark.parametrize(
    ("fault", "reason"), [(error(500), "500"), (Reply(hang=True), "timed out")]
)
def test_only_the_passage_that_fails_is_lost(serve, fault, reason):
    server = serve(lambda request: fault if request.text == "bad" else echo(request))
    session = llm_at(server, timeout=0.5, attempts=2, max_concurrency=1).session()
    first, bad, last = session.ask([call("first"), call("bad"), call("last")])
    assert (names(first), names(last)) == (["first"], ["last"])
    assert reason in bad.failure


def test_mixed_faults_share_the_three_requests(serve):
    server = serve(error(500), "nonsense", error(429), IDA)
    assert ask(llm_at(server)).failure
    assert len(server.requests) == 3


def test_a_server_that_is_down_is_not_waited_for_again(waits):
    llm = LLM("m", base_url=closed_url(), max_concurrency=1)
    session = llm.session()
    replies = session.ask(PASSAGES) + session.ask(PASSAGES)
    assert all("Cannot connect" in reply.failure for reply in replies)
    assert session.usage.requests == 3

    next_reading = llm.session()
    next_reading.ask(PASSAGES)
    assert next_reading.usage.requests == 1
    assert len(waits) == 2


def test_a_server_that_never_answers_counts_as_down_for_this_reading(serve):
    server = serve(*[Reply(hang_up=True)] * 9, IDA)
    llm = llm_at(server, max_concurrency=1)
    assert all(reply.failure for reply in llm.session().ask(PASSAGES))
    assert len(server.requests) == 9
    assert names(ask(llm)) == ["Ida"]


def test_without_fallback_an_outage_raises():
    with pytest.raises(ModelUnavailableError, match=r"127\.0\.0\.1"):
        LLM("m", base_url=closed_url(), backoff=0).session(fallback=False).ask([call()])


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        (error(401), "API key"),
        (error(403), "permissions"),
        (error(404, "model 'm' not found"), "model's name"),
        (Reply(status=404, body="404 page not found"), "/v1"),
        (error(400, "Invalid model name passed in model=m"), "model's name"),
        (error(400, "The model `m` does not exist."), "model's name"),
        (error(429, "Pay up.", code="insufficient_quota"), "quota"),
        (error(402), "billing"),
    ],
)
def test_a_wrong_setup_raises_at_once_and_says_what_to_fix(serve, fault, advice):
    server = serve(fault)
    with pytest.raises(ModelSetupError, match=advice):
        llm_at(server, max_concurrency=1).session().ask(PASSAGES)
    assert len(server.requests) == 1


def test_another_bad_request_is_reported_and_not_repeated(serve):
    server = serve(error(400, "No.\x1b[2J\nJust no."))
    assert "No. [2J Just no." in ask(llm_at(server)).failure
    assert len(server.requests) == 1


def rejecting(*words):
    """A server that objects to the first of these words that is in the request's options."""

    def reply(request):
        options = str({**request.body, "messages": None})
        found = [word for word in words if word in options]
        return error(400, f"'{found[0]}' is not supported.") if found else IDA

    return reply


@pytest.mark.parametrize(
    ("rejected", "instead"),
    [
        (["json_schema"], {"response_format": {"type": "json_object"}}),
        (["response_format"], {"response_format": None}),
        (["max_tokens"], {"max_completion_tokens": 2048}),
        (["temperature"], {"temperature": None}),
        (["max_tokens", "temperature"], {"max_completion_tokens": 2048, "temperature": None}),
    ],
)
def test_what_the_server_rejects_is_replaced_and_remembered(serve, rejected, instead):
    server = serve(rejecting(*rejected))
    llm = llm_at(server)
    assert names(ask(llm)) == ["Ida"]
    assert {key: server.requests[-1].body.get(key) for key in instead} == instead

    later = llm.session()
    later.ask([call()])
    assert later.usage.requests == 1


def test_with_no_request_left_the_setting_is_named(serve):
    assert "mode='json'" in ask(llm_at(serve(rejecting("json_schema")), attempts=1)).failure


def test_a_token_limit_rejected_under_both_names_names_the_setting(serve):
    server = serve(rejecting("max_tokens", "max_completion_tokens"))
    with pytest.raises(ModelSetupError, match="max_reply_tokens"):
        ask(llm_at(server))
    assert names(ask(llm_at(server, max_reply_tokens=None))) == ["Ida"]
