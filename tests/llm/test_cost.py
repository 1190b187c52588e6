"""Usage, and the limits on it."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.llm.asking import IDA, ask, call, echo, llm_at, names
from tests.support.scripted_server import error
from ucwm.llm import Usage
from ucwm.world.errors import LimitReachedError

CALLS = [call(str(number)) for number in range(8)]


def test_usage_counts_every_request_by_specialist(serve):
    session = llm_at(serve("nonsense", error(500), IDA)).session()
    session.ask([call(name="entity")])
    session.ask([call(name="spatial")])
    assert session.usage.model_dump() == {
        "requests": 4,
        "prompt_tokens": 300,
        "completion_tokens": 30,
        "by_specialist": {
            "entity": {"requests": 3, "prompt_tokens": 200, "completion_tokens": 20},
            "spatial": {"requests": 1, "prompt_tokens": 100, "completion_tokens": 10},
        },
    }


def test_usages_add():
    one = Usage(requests=1, prompt_tokens=5, by_specialist={"entity": {"requests": 1}})
    assert one + Usage() == one
    assert (one + one).prompt_tokens == 10
    assert (one + one).by_specialist["entity"].requests == 2


def test_the_request_limit_is_exact_and_per_reading(serve):
    server = serve(echo)
    llm = llm_at(server, max_requests=3)
    replies = llm.session().ask(CALLS)
    assert [names(reply) for reply in replies[:3]] == [["0"], ["1"], ["2"]]
    assert all("max_requests=3" in reply.failure for reply in replies[3:])
    assert len(server.requests) == 3
    assert ask(llm).failure is None


def test_retries_count_against_the_limit(serve):
    server = serve(error(500))
    assert ask(llm_at(server, max_requests=2)).failure
    assert len(server.requests) == 2


def test_no_request_starts_past_the_token_limit(serve):
    server = serve()
    replies = llm_at(server, max_tokens=200, max_concurrency=1).session().ask(CALLS)
    assert len(server.requests) == 2
    assert "max_tokens=200" in replies[-1].failure


def test_without_fallback_a_limit_raises(serve):
    with pytest.raises(LimitReachedError):
        llm_at(serve(), max_requests=0).session(fallback=False).ask(CALLS)


def test_readings_in_several_threads_fill_the_concurrency_limit_and_keep_to_it(serve):
    pair, slots, overflows = threading.Barrier(2), threading.Semaphore(2), []

    def in_pairs(request):
        if not slots.acquire(blocking=False):
            overflows.append(request)
        pair.wait(timeout=20)
        slots.release()

    llm = llm_at(serve(in_pairs), max_concurrency=2, attempts=1)
    with ThreadPoolExecutor(4) as threads:
        readings = list(threads.map(lambda _: llm.session().ask(CALLS), range(4)))
    assert not any(reply.failure for replies in readings for reply in replies)
    assert overflows == []
