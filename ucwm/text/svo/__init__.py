"""Clauses of a language that puts the subject before the verb and the object after, as English."""
