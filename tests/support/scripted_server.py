"""An OpenAI-compatible server on 127.0.0.1 that says what a test tells it to.

    with ScriptedServer({"entity": {"mentions": [...]}}) as server:
        Engine(llm=LLM("m", base_url=server.url)).read(...)

The script maps a specialist's id, or "*" for all others, to one of:

- a dict: the draft, in which lists that are left out are empty;
- a str: the model's words exactly;
- a Reply, for anything else that a server can do;
- a function from the Received request to one of those;
- a list of those, used in turn. The last one repeats.

A specialist that is not in the script gets an empty draft.
"""

import json
import re
import socket
import threading
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from pydantic import BaseModel

from ucwm.testing.scripted import empty_draft

PROMPT_TOKENS, COMPLETION_TOKENS = 100, 10


@dataclass
class Reply:
    content: object = None
    """A draft or the model's words. None is the empty draft."""
    status: int = 200
    body: object = None
    """The whole body, as text or JSON, in place of a chat completion."""
    headers: dict = field(default_factory=dict)
    finish_reason: str = "stop"
    refusal: str | None = None
    hang: bool = False
    """Never answer."""
    hang_up: bool = False
    """Close the connection without answering."""


def error(status, message="error", *, code=None, param=None, headers=None):
    body = {"error": {"message": message, "code": code, "param": param}}
    return Reply(status=status, body=body, headers=headers or {})


def closed_url():
    """The address of a port on which nothing listens."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        return f"http://127.0.0.1:{free.getsockname()[1]}/v1"


@dataclass
class Received:
    path: str
    headers: dict
    body: dict

    @property
    def schema(self):
        if "tools" in self.body:
            function = self.body["tools"][0]["function"]
            return {**function["parameters"], "title": function["name"]}
        if named := self.body.get("response_format", {}).get("json_schema"):
            return {**named["schema"], "title": named["name"]}
        described = self.system.rpartition("json_schema:")[2]
        return json.JSONDecoder().raw_decode(described, described.index("{"))[0]

    @property
    def specialist(self):
        return self.schema["title"].removesuffix("Draft").lower()

    @property
    def system(self):
        return self.body["messages"][0]["content"]

    @property
    def user(self):
        return self.body["messages"][1]["content"]

    @property
    def text(self):
        """The passage that is asked about."""
        suffix = re.match(r"<\w+([-\w]*)>", self.user)[1]
        return self.user.partition(f"<text{suffix}>\n")[2].partition(f"\n</text{suffix}>")[0]


class ScriptedServer:
    def __init__(self, script=None):
        self.script = dict(script or {})
        self.requests = []
        self._turns = Counter()
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.scripted = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()

    def requests_of(self, specialist):
        return [request for request in self.requests if request.specialist == specialist]

    def reply_to(self, request):
        name = request.specialist
        with self._lock:
            self.requests.append(request)
            self._turns[name] += 1
            step = self.script.get(name, self.script.get("*"))
            if isinstance(step, list):
                step = step[min(self._turns[name], len(step)) - 1]
        answer = step(request) if callable(step) else step
        reply = answer if isinstance(answer, Reply) else Reply(answer)
        if reply.hang:
            self._closing.wait()
        return reply


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        sent = self.rfile.read(int(self.headers["content-length"]))
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Received(self.path, headers, json.loads(sent))
        reply = self.server.scripted.reply_to(request)
        if not (reply.hang or reply.hang_up):
            with suppress(ConnectionError):
                self._send(reply, _completion(request, reply) if reply.body is None else reply.body)

    def _send(self, reply, body):
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(reply.status)
        headers = {"content-type": "application/json", "content-length": len(data), **reply.headers}
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


def _completion(request, reply):
    content = reply.content
    if isinstance(content, BaseModel):
        content = content.model_dump(mode="json")
    if not isinstance(content, str):
        content = json.dumps({**empty_draft(request.schema), **(content or {})})
    message = {"role": "assistant", "content": content, "refusal": reply.refusal}
    if "tools" in request.body:
        function = {"name": request.schema["title"], "arguments": content}
        call = {"id": "call", "type": "function", "function": function}
        message |= {"content": None, "tool_calls": [call]}
    return {
        "id": "scripted",
        "object": "chat.completion",
        "created": 0,
        "model": request.body["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": reply.finish_reason}],
        "usage": {
            "prompt_tokens": PROMPT_TOKENS,
            "completion_tokens": COMPLETION_TOKENS,
            "total_tokens": PROMPT_TOKENS + COMPLETION_TOKENS,
        },
    }
