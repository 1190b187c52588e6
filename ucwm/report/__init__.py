"""A reading, laid out for people."""
