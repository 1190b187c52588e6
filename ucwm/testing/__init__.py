"""Help for testing code that uses ucwm."""

from ucwm.testing.invariants import check_specialist
from ucwm.testing.scripted import ScriptedLLM

__all__ = ["ScriptedLLM", "check_specialist"]
