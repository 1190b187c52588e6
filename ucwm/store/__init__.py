"""Worlds, contacts and conversations in SQL."""
