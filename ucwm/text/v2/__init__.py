"""Clauses of a language with cases, whose verb stands second or last, as German."""
