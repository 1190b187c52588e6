"""The parts of a chat completion that we use, read leniently: servers differ in the rest."""

import json
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from ucwm.llm.faults import BusyError, TooLongError, complaint_of, quoted
from ucwm.llm.usage import Cost
from ucwm.llm.wire import Response
from ucwm.world.errors import ModelOutputError


class _Function(BaseModel):
    arguments: str | dict[str, Any] = ""


class _ToolCall(BaseModel):
    function: _Function


class _Block(BaseModel):
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Block] | None = None
    refusal: str | None = None
    tool_calls: list[_ToolCall] | None = None

    @property
    def text(self) -> str:
        if self.tool_calls:
            arguments = self.tool_calls[0].function.arguments
            return arguments if isinstance(arguments, str) else json.dumps(arguments)
        if isinstance(self.content, list):
            return "".join(block.text for block in self.content)
        return self.content or ""


class _Choice(BaseModel):
    message: _Message = _Message()
    finish_reason: str | None = None


class _Tokens(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Tokens | None = None

    @classmethod
    def of(cls, response: Response) -> "Completion":
        try:
            return cls.model_validate_json(response.text)
        except ValidationError:
            said = quoted(complaint_of(response))
            raise BusyError(f"{response.url} sent no chat completion ({said}).") from None

    @property
    def cost(self) -> Cost:
        return Cost(**self.usage.model_dump(exclude_none=True)) if self.usage else Cost()

    def finished_text(self) -> str:
        """What the model wrote. Raises if it refused or was cut off."""
        choice = self.choices[0]
        if choice.message.refusal or choice.finish_reason == "content_filter":
            reason = quoted(choice.message.refusal or "content filter")
            raise ModelOutputError(f"The model refused the content ({reason}).")
        if choice.finish_reason == "length":
            raise TooLongError(
                "The reply was cut off at the token limit; max_reply_tokens may be too low."
            )
        return choice.message.text
