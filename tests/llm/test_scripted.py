"""The public scripted model."""

import asyncio
import pickle

import pytest

from tests.llm.asking import IDA, NamesDraft, ask, call, names
from ucwm.testing import ScriptedLLM
from ucwm.world.errors import InputError, ModelSetupError, ModelUnavailableError


@pytest.mark.parametrize(
    "answer", [IDA, NamesDraft(**IDA), lambda asked: {"names": asked.text.split()[:1]}]
)
def test_it_answers_with_a_dict_a_draft_or_a_function(answer):
    assert names(ask(ScriptedLLM({"names": answer}), "Ida waved.")) == ["Ida"]


@pytest.mark.parametrize("script", [None, {"other": IDA}, {"names": {}}])
def test_it_finds_nothing_by_default(script):
    ((_, draft),) = ask(ScriptedLLM(script)).answers
    assert draft == NamesDraft(names=[])


def test_a_list_is_used_in_turn_and_calls_are_kept():
    llm = ScriptedLLM({"names": [ModelUnavailableError("Down."), IDA]})
    session = llm.session()
    replies = asyncio.run(session.aask([call("a"), call("b"), call("c")]))
    assert [reply.failure or names(reply) for reply in replies] == ["Down.", ["Ida"], ["Ida"]]
    assert [asked.text for asked in llm.calls] == ["a", "b", "c"]
    assert session.usage.by_specialist["names"].requests == 3


@pytest.mark.parametrize("fault", [ModelSetupError("Key."), ZeroDivisionError()])
def test_what_is_no_failed_call_is_raised(fault):
    with pytest.raises(type(fault)):
        ask(ScriptedLLM({"names": fault}))


@pytest.mark.parametrize("answer", [{"names": 3}, {"nmaes": ["Ida"]}, "Ida"])
def test_a_mistake_in_the_script_is_an_error_not_a_fallback(answer):
    with pytest.raises(InputError, match="NamesDraft"):
        ask(ScriptedLLM({"names": answer}))


def test_it_keeps_to_a_limit():
    assert "max_requests" in ask(ScriptedLLM(max_requests=0)).failure


def test_it_can_be_pickled_after_use():
    llm = ScriptedLLM({"names": IDA})
    ask(llm)
    assert names(ask(pickle.loads(pickle.dumps(llm)))) == ["Ida"]
