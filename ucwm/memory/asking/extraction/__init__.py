"""Answers in a message's own words: candidates from the sentences that match, and their ranking."""
