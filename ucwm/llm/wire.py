"""A request and its response, as both a server and a cassette understand them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol


@dataclass(frozen=True, slots=True)
class Request:
    body: Mapping[str, Any]
    specialist: str
    passage: str
    """A hash of the passage and the text before it."""
    prompt_version: str


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    text: str
    url: str
    request: Request
    """What was answered. From a cassette, it can differ from what was asked."""
    headers: Mapping[str, str] = field(default_factory=dict)


class Channel(Protocol):
    async def send(self, request: Request) -> Response:
        """Make one request. Raises a fault when no response comes."""
