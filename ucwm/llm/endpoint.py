"""Our own openai client, which sends a key only to the server that it was given for."""

import os
import weakref
from urllib.parse import urlsplit

import httpx2
from openai import AsyncOpenAI, DefaultAsyncHttpxClient

from ucwm.llm.loop import submit
from ucwm.llm.settings import Settings, public_url
from ucwm.world.errors import ModelSetupError

_OPENAI = "https://api.openai.com/v1"
_NO_KEY = "none"  # The client insists on a key; a local server ignores it.
_NEEDED_HEADERS = {
    "accept",
    "accept-encoding",
    "authorization",
    "content-length",
    "content-type",
    "host",
    "user-agent",
    "x-stainless-raw-response",  # The client's note to itself to hand back the whole response.
}


def server_url(settings: Settings) -> str:
    if settings.client is not None:
        return str(settings.client.base_url)
    return settings.base_url or _environments_url()


def is_hosted_by_openai(url: str) -> bool:
    return (urlsplit(url).hostname or "").endswith((".openai.com", ".openai.azure.com"))


def open_client(settings: Settings) -> AsyncOpenAI:
    url = server_url(settings)
    # The environment's key, organisation, project and headers are for its own server only.
    trusted = public_url(url) == public_url(_environments_url())
    key = _checked_key(settings.api_key or (os.environ.get("OPENAI_API_KEY") if trusted else None))
    if key is None and is_hosted_by_openai(url):
        raise ModelSetupError(
            "There is no API key. Set OPENAI_API_KEY or pass api_key; "
            "for a local server, give its base_url."
        )
    http = DefaultAsyncHttpxClient(event_hooks={"request": [] if trusted else [_drop_account]})
    client = AsyncOpenAI(
        base_url=url,
        api_key=key or _NO_KEY,
        default_headers={"Authorization": f"Bearer {key or _NO_KEY}"},
        max_retries=0,
        http_client=http,
    )
    weakref.finalize(client, _close, http, os.getpid()).atexit = False
    return client


def _environments_url() -> str:
    return os.environ.get("OPENAI_BASE_URL") or _OPENAI


def _checked_key(key: str | None) -> str | None:
    key = (key or "").strip()
    if not (key.isascii() and key.isprintable()):
        # Caught here because the HTTP library's own error would print the key.
        raise ModelSetupError("The API key holds a line break or a character that no key has.")
    return key or None


async def _drop_account(request: httpx2.Request) -> None:
    for name in set(request.headers) - _NEEDED_HEADERS:
        del request.headers[name]


def _close(http: httpx2.AsyncClient, owner: int) -> None:
    if os.getpid() == owner:
        submit(http.aclose())
