"""Passages, gates and the order of work."""
