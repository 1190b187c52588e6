"""Questions to a world."""
