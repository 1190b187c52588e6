"""Help for testing code that uses ucwm."""

from ucwm.testing.scripted import ScriptedLLM

__all__ = ["ScriptedLLM"]
