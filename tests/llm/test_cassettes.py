"""Recording and replaying."""

import asyncio
import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2
import openai
import pytest
import vcr
import yaml

from tests.llm.asking import IDA, ask, call, echo, llm_at, names
from tests.support.scripted_server import Reply, error
from ucwm.llm import LLM
from ucwm.world.errors import CassetteError, ModelSetupError

KEY = "sk-test-0123456789"
SAMPLE = Path(__file__).with_name("samples") / "cassette-1.yaml"
TEXTS = [f"Zoë 🎉 {number}\r\n\x85\u2028: 'x'" for number in range(12)]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new" / "run.yaml"


@pytest.fixture
def recorder(serve, path):
    return lambda *steps, **options: llm_at(serve(*steps), cassette=path, record=True, **options)


@pytest.fixture
def new_prompts(tmp_path):
    (tmp_path / "names.md").write_text("A later release's prompt.")
    return tmp_path


def interactions(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))["interactions"]


def test_a_replay_needs_no_server_and_gives_the_same_answer_and_usage(recorder, path):
    recording = recorder("nonsense", IDA).session()
    (live,) = recording.ask([call()])
    replaying = LLM("m", cassette=path, strict_cassette=True).session()
    (replayed,) = replaying.ask([call()])
    assert (names(replayed), replayed.detail) == (["Ida"], live.detail)
    assert replaying.usage == recording.usage


def test_the_file_holds_no_key_cookie_or_account(serve, path):
    headers = {"Set-Cookie": "id=secret", "openai-organization": "org-secret"}
    server = serve(Reply(IDA, headers=headers), error(400, f"{KEY} is odd"))
    client = openai.OpenAI(
        base_url=server.url, api_key=KEY, project="secret", default_query={"key": "secret"}
    )
    llm = LLM("m", client=client, cassette=path, record=True)
    llm.session().ask([call("one"), call("two")])
    assert len(interactions(path)) == 2
    assert not any(word in path.read_text() for word in (KEY, "secret"))
    assert list(path.parent.iterdir()) == [path]


def test_the_file_says_how_it_was_made(recorder, path):
    ask(recorder(IDA), "one")
    ask(recorder(IDA, cassette_note="Scripted."), "two")
    assert yaml.safe_load(path.read_text())["metadata"]["made"] == ["Recorded from m.", "Scripted."]


def test_a_miss_shows_the_difference_and_neither_asks_nor_falls_back(recorder, serve, path):
    recorder(IDA).session().ask([call("Ida waved."), call("Nothing alike at all")])
    server = serve()
    with pytest.raises(CassetteError) as raised:
        ask(llm_at(server, cassette=path), "Ida wavered.")
    assert "\n-Ida waved.\n+Ida wavered." in str(raised.value)
    assert server.requests == []


def test_a_recording_survives_new_prompts_and_notes_with_a_warning(
    recorder, path, new_prompts, caplog
):
    live = ask(recorder("nonsense", IDA), preceding="Before.")
    llm = LLM("m", cassette=path, prompts=new_prompts, mode="tools")
    replayed = ask(llm, preceding="Before.", notes={"new": ["note"]})
    assert (names(replayed), replayed.detail) == (["Ida"], live.detail)
    assert [record.levelname for record in caplog.records] == ["WARNING"]
    assert "record it again" in caplog.text


def test_of_several_old_recordings_the_one_with_the_same_notes_serves(recorder, path, new_prompts):
    llm = recorder(IDA, {"names": ["Rex"]})
    ask(llm, notes={"known": ["Ida"]})
    ask(llm, notes={"known": ["Rex"]})
    later = LLM("m", cassette=path, prompts=new_prompts)
    assert names(ask(later, notes={"known": ["Ida"]})) == ["Ida"]


def test_strict_matching_refuses_a_new_prompt(recorder, path, new_prompts):
    ask(recorder(IDA))
    with pytest.raises(CassetteError, match=r"\+A later release's prompt"):
        ask(LLM("m", cassette=path, prompts=new_prompts, strict_cassette=True))


@pytest.mark.parametrize(
    ("model", "fields"), [("other", {}), ("m", {"name": "other"}), ("m", {"preceding": "Other."})]
)
def test_another_model_specialist_or_context_is_a_miss(recorder, path, model, fields):
    ask(recorder(IDA))
    with pytest.raises(CassetteError):
        ask(LLM(model, cassette=path, temperature=1), **fields)


def test_halves_and_refusals_replay_as_they_happened(recorder, path):
    too_long = error(400, code="context_length_exceeded")
    ask(recorder(too_long, echo, Reply("", refusal="No.")), "a b c d")
    replayed = ask(LLM("m", cassette=path, strict_cassette=True), "a b c d")
    assert names(replayed) == ["a b"]
    assert "refused" in replayed.failure


def test_a_dialect_learnt_on_one_passage_replays_for_another(recorder, path):
    llm = recorder(error(400, "json_schema is not supported"), echo)
    ask(llm, "first")
    ask(llm, "second")
    assert names(ask(LLM("m", cassette=path, strict_cassette=True), "second")) == ["second"]


def test_an_outage_is_not_recorded_and_what_came_before_it_is_kept(recorder, path):
    llm = recorder(error(429), IDA, error(401), max_concurrency=1)
    with pytest.raises(ModelSetupError):
        llm.session().ask([call("one"), call("two")])
    assert [each["response"]["status"]["code"] for each in interactions(path)] == [200]


def test_recording_again_replaces_the_same_request_and_keeps_the_rest(recorder, path):
    recorder(echo).session().ask([call("one"), call("two")])
    ask(recorder(IDA), "one")
    replies = LLM("m", cassette=path).session().ask([call("one"), call("two")])
    assert [names(reply) for reply in replies] == [["Ida"], ["two"]]
    assert len(interactions(path)) == 2


def test_two_recorders_in_threads_share_a_file_that_replays_under_asyncio(recorder, path):
    recorders = [recorder(echo), recorder(echo)]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(ask, recorders * 6, TEXTS))
    llm = LLM("m", cassette=path, strict_cassette=True)

    async def replay():
        return await asyncio.gather(*(llm.session().aask([call(text)]) for text in TEXTS))

    assert [names(reply)[0] for (reply,) in asyncio.run(replay())] == TEXTS


def test_stock_vcrpy_plays_the_file(serve, path):
    server = serve(IDA)
    ask(llm_at(server, cassette=path, record=True))
    with vcr.use_cassette(str(path), record_mode="none", match_on=["method", "path", "body"]):
        played = httpx2.post(f"{server.url}/chat/completions", json=server.requests[0].body)
    assert json.loads(played.json()["choices"][0]["message"]["content"]) == IDA
    assert len(server.requests) == 1


def test_a_compressed_recording_without_our_labels_replays(recorder, path):
    ask(recorder(IDA))
    (only,) = interactions(path)
    only["request"]["headers"] = {}
    only["response"]["headers"]["content-encoding"] = ["gzip"]
    only["response"]["body"]["string"] = gzip.compress(only["response"]["body"]["string"].encode())
    path.write_text(yaml.safe_dump({"version": 1, "interactions": [only]}))
    assert names(ask(LLM("m", cassette=path))) == ["Ida"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_first_format_replays_however_an_editor_saved_it(tmp_path, encoding, newline):
    saved = tmp_path / "saved.yaml"
    saved.write_text(SAMPLE.read_text(encoding="utf-8"), encoding=encoding, newline=newline)
    llm = LLM("m", cassette=saved, temperature=1)
    assert names(ask(llm, "Zoë waved.", preceding="Åke came.")) == ["Zoë"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "does not exist"),
        (b"", "empty"),
        (b"{[", "damaged"),
        (b"just words", "damaged"),
        (b"\x89PNG\0", "damaged"),
        (b"interactions:\n- request: {}", "damaged"),
    ],
)
def test_an_unusable_cassette_is_named(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "x.yaml").write_bytes(content)
    with pytest.raises(CassetteError, match=cause):
        ask(LLM("m", cassette=tmp_path / "x.yaml"))


def test_recording_never_overwrites_a_file_that_is_no_cassette(serve, tmp_path):
    server, notes = serve(), tmp_path / "notes.txt"
    notes.write_text("My notes")
    with pytest.raises(CassetteError):
        ask(llm_at(server, cassette=notes, record=True))
    assert (notes.read_text(), server.requests) == ("My notes", [])
