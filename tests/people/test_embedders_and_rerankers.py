import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from tests.people.reading_turns import asked, linked
from tests.support.scripted_server import closed_url
from ucwm.people import Contact, ContactBook, Conversation
from ucwm.people.models import EndpointEmbedder, LocalEmbedder, LocalReranker
from ucwm.world.errors import MissingExtraError, ModelSetupError

EMBEDDER, RERANKER = "sentence-transformers/all-MiniLM-L6-v2", "cross-encoder/ms-marco-MiniLM-L6-v2"


@pytest.fixture
def folder_of(monkeypatch):
    """Tests reach no other host, so the models come from Hugging Face's cache on this machine."""
    pytest.importorskip("sentence_transformers")
    from huggingface_hub import constants, try_to_load_from_cache

    def find(name):
        path = try_to_load_from_cache(name, "tokenizer_config.json")
        if not path:
            pytest.skip("fetch the models first, with .ci/local-models.sh")
        return Path(path).parent

    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    return find


@pytest.fixture
def embedder(folder_of):
    folder_of(EMBEDDER)
    return LocalEmbedder(EMBEDDER)


def book_with(embedder, role, **settings):
    book = ContactBook(embedder=embedder, **settings)
    book.add(Contact(contact_id="uma", name="Uma Okafor", roles=[role]))
    return book


def test_an_embedding_proposes_and_never_decides(embedder):
    book = book_with(embedder, "doctor")
    [match] = book.match("my medical practitioner")
    assert (match.method, match.confidence < 0.85) == ("semantic", True)
    assert asked(Conversation(book).say("Call my medical practitioner")) == ["which_person!"]
    assert book.match("my bicycle") == []


def test_the_role_table_overrules_the_embedding(embedder):
    assert book_with(embedder, "husband", semantic_threshold=0.1).match("my wife") == []


def test_an_embedder_loads_from_a_folder(embedder, folder_of):
    from_folder = LocalEmbedder(folder_of(EMBEDDER))
    assert from_folder.embed(["doctor"])[0] == pytest.approx(embedder.embed(["doctor"])[0])


def test_the_cross_encoder_picks_the_fact_that_bears_on_the_message(folder_of):
    folder_of(RERANKER)
    book = ContactBook()
    known = ["only eats vegan food", "drives a van", "was born in May", "collects stamps"]
    book.add(Contact(name="Uma Okafor", facts=known))
    turn = Conversation(book, reranker=LocalReranker()).say("What should I cook for Uma?")
    assert turn.resolved[0].relevant_facts[0] == "only eats vegan food"


def test_without_a_reranker_shared_words_rank_the_facts():
    book = ContactBook()
    book.add(Contact(name="Uma Okafor", facts=["collects stamps", "rows", "sings", "paints"]))
    turn = Conversation(book).say("Find a rare stamp for Uma")
    assert turn.resolved[0].relevant_facts[0] == "collects stamps"


def test_a_missing_extra_gives_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    with pytest.raises(MissingExtraError, match=r"ucwm\[local-models\]"):
        LocalEmbedder().embed(["doctor"])


class Embeddings(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        vectors = [[1, 0] if text in ("medic", "doctor") else [0, 1] for text in request["input"]]
        data = [{"index": i, "embedding": vector} for i, vector in enumerate(vectors)]
        self.send_response(200 if self.headers["Authorization"] == "Bearer right-key" else 401)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"data": data[::-1]}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def url():
    with HTTPServer(("127.0.0.1", 0), Embeddings) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


def test_embeddings_come_from_an_endpoint(url):
    book = book_with(EndpointEmbedder("m", base_url=url, api_key="right-key"), "doctor")
    assert [match.method for match in book.match("my medic")] == ["semantic"]
    assert book.match("my bicycle") == []


def test_a_wrong_key_is_an_error_that_does_not_show_it(url):
    with pytest.raises(ModelSetupError) as raised:
        EndpointEmbedder("m", base_url=url, api_key="wrong-key").embed(["doctor"])
    assert "wrong-key" not in str(raised.value)


def test_a_conversation_goes_on_when_the_endpoint_is_down():
    book = book_with(EndpointEmbedder("m", base_url=closed_url()), "doctor")
    turn = Conversation(book).say("Tell Uma about my bicycle")
    assert (linked(turn), len(turn.warnings)) == (["uma"], 1)
