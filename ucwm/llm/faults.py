"""Everything that can go wrong with one request, sorted by what to do about it."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

from ucwm.llm.wire import Response
from ucwm.world.errors import (
    ModelError,
    ModelOutputError,
    ModelSetupError,
    ModelUnavailableError,
)


class BusyError(ModelUnavailableError):
    """Wait, then send the same request again."""

    retry_after: float = 0


class SilenceError(BusyError):
    """The request went out and no response came."""


class UnreachableError(BusyError):
    """No connection could be made."""


class MalformedError(ModelOutputError):
    """Ask again, showing the model its mistake."""


class TooLongError(ModelOutputError):
    """Ask about less text."""


class RejectedError(ModelError):
    """Send the request again without what the server objects to."""


# Servers agree on no error codes, so these are the phrases of OpenAI, Azure, vLLM, llama.cpp,
# Ollama and the proxies in front of them.
_NO_QUOTA = re.compile(r"insufficient.quota|exceeded your current quota|billing.hard.limit", re.I)
_NO_MODEL = re.compile(
    r"model.not.found|(invalid|unknown|no such) model|model \S+ (not found|does not exist)", re.I
)
_TOO_LONG = re.compile(
    r"context.(length|size|window)|maximum model length|too.long|too many tokens|request too large",
    re.I,
)
_REFUSED = re.compile(r"content.(filter|policy|management)|invalid_prompt|flagged", re.I)
_QUOTED_LENGTH = 300


def fault_of(response: Response) -> ModelError:
    """The fault that a response with an error status stands for."""
    status, complaint = response.status, complaint_of(response)
    said = f"HTTP {status}: {quoted(complaint)}" if complaint else f"HTTP {status}"
    if status in (400, 403, 422, 451) and _REFUSED.search(complaint):
        return ModelOutputError(f"The server refused the content ({said}).")
    if setup := _setup_fault(response, complaint, said):
        return setup
    if status == 413 or (status != 429 and _TOO_LONG.search(complaint)):
        return TooLongError(f"The prompt is too long for the model ({said}).")
    if status in (408, 409, 429) or status >= 500:
        state = "is limiting the rate of requests" if status == 429 else "failed"
        busy = BusyError(f"The server {state} ({said}).")
        busy.retry_after = max(0, _retry_after(response.headers))
        return busy
    return ModelError(f"The server rejected the request ({said}).")


def _setup_fault(response: Response, complaint: str, said: str) -> ModelSetupError | None:
    status, model = response.status, response.request.body["model"]
    if status == 401:
        # The server's own words are left out: they often repeat part of the key.
        return ModelSetupError(
            f"{response.url} did not accept the API key (HTTP 401). Pass a valid api_key; "
            "OPENAI_API_KEY is sent only to OpenAI, or to OPENAI_BASE_URL if that is set."
        )
    if status == 402 or _NO_QUOTA.search(complaint):
        return ModelSetupError(f"The account has no quota left ({said}). Check its billing.")
    if status == 403:
        return ModelSetupError(
            f"Access to {model!r} is forbidden ({said}). Check the API key and its permissions."
        )
    if status in (404, 405) or _NO_MODEL.search(complaint):
        return ModelSetupError(
            f"{response.url} has no model {model!r} ({said}). Check the model's name, "
            "and base_url, which usually ends in /v1."
        )
    return None


def complaint_of(response: Response) -> str:
    """What an error response says: its message and codes, or else its whole body."""
    try:
        body: Any = json.loads(response.text)
    except ValueError:
        return response.text
    error = body.get("error", body) if isinstance(body, dict) else body
    if not isinstance(error, dict):
        return str(error)
    if "message" not in error:
        return response.text
    labels = dict.fromkeys(error.get(key) for key in ("param", "code", "type"))
    codes = [f"[{label}]" for label in labels if label and isinstance(label, str)]
    return " ".join([str(error["message"]), *codes])


def quoted(text: str) -> str:
    """A server's words, made safe for one line of a terminal or a log."""
    printable = "".join(char if char.isprintable() else " " for char in text[:_QUOTED_LENGTH])
    return " ".join(printable.split())


def _retry_after(headers: Mapping[str, str]) -> float:
    with suppress(ValueError):
        return float(headers.get("retry-after-ms", "")) / 1000
    value = headers.get("retry-after", "")
    with suppress(ValueError):
        return float(value)
    with suppress(ValueError, TypeError):
        return (parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds()
    return 0
