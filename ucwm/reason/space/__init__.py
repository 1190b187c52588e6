"""Where things are, and what follows from it."""
