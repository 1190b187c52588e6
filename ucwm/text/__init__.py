"""Sentences, tags and clauses, with exact offsets."""
