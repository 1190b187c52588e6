"""Questions about order and time."""
