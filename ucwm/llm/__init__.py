"""Asking a language model. Cheap to import: the client libraries load on first use."""

from ucwm.llm.model import LLM
from ucwm.llm.session import ModelSession
from ucwm.llm.usage import Usage

__all__ = ["LLM", "ModelSession", "Usage"]
