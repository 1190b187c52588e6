"""Recording model traffic in vcrpy's format, and replaying it. Nothing is patched."""

from ucwm.llm.cassette.player import Player
from ucwm.llm.cassette.recorder import Recorder

__all__ = ["Player", "Recorder"]
