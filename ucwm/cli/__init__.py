"""The ucwm command."""
