"""The ucwm command."""

from ucwm.cli.app import main

__all__ = ["main"]
