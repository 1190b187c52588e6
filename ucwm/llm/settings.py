"""An LLM's options, checked once. `LLM` documents them."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args
from urllib.parse import urlsplit

from ucwm.world.errors import InputError

if TYPE_CHECKING:
    from openai import AsyncOpenAI, OpenAI

Mode = Literal["json_schema", "tools", "json", "md_json"]
TokenParameter = Literal["max_tokens", "max_completion_tokens"]

_MINIMUM = {
    "attempts": 1,
    "max_concurrency": 1,
    "max_reply_tokens": 1,
    "max_requests": 0,
    "max_tokens": 0,
    "temperature": 0,
    "backoff": 0,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    model: str
    base_url: str | None = field(repr=False)
    api_key: str | None = field(repr=False)
    client: "OpenAI | AsyncOpenAI | None" = field(repr=False)
    cassette: Path | None
    record: bool
    strict_cassette: bool
    cassette_note: str | None
    prompts: Path | None
    mode: str
    timeout: float | None
    temperature: float | None
    max_reply_tokens: int | None
    token_parameter: TokenParameter | None
    attempts: int
    backoff: float
    max_concurrency: int
    max_requests: int | None
    max_tokens: int | None

    def __post_init__(self) -> None:
        if not isinstance(self.model, str) or not self.model.strip():
            raise InputError("LLM needs the name of a model.")
        if self.record and self.cassette is None:
            raise InputError("Recording needs a cassette to write to.")
        if self.prompts is not None and not self.prompts.is_dir():
            raise InputError(f"The prompts folder {self.prompts} does not exist.")
        _check_choice("mode", self.mode, get_args(Mode))
        _check_choice("token_parameter", self.token_parameter, (None, *get_args(TokenParameter)))
        self._check_numbers()
        self._check_endpoint()

    def _check_numbers(self) -> None:
        for name, minimum in _MINIMUM.items():
            value = getattr(self, name)
            if value is not None and not (isinstance(value, int | float) and value >= minimum):
                raise InputError(f"{name} must be a number, {minimum} or more, not {value!r}.")
        if self.timeout is not None and not self.timeout > 0:
            raise InputError(f"timeout must be more than 0 seconds, not {self.timeout!r}.")

    def _check_endpoint(self) -> None:
        if self.client is not None and (self.base_url or self.api_key):
            raise InputError("Give either a client, or base_url and api_key; not both.")
        if self.client is not None and not hasattr(self.client, "with_options"):
            raise InputError("client must be an openai client, such as OpenAI or AsyncOpenAI.")
        if self.base_url is not None and not _is_web_address(self.base_url):
            raise InputError("base_url must be a web address, such as http://localhost:11434/v1.")


def public_url(url: str) -> str:
    """The address without the parts that can hold a secret."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}".rstrip("/")


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _check_choice(name: str, value: object, choices: tuple[object, ...]) -> None:
    if value not in choices:
        raise InputError(f"{name} must be one of {', '.join(map(repr, choices))}; not {value!r}.")
