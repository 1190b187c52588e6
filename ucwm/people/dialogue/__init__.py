"""One turn of a conversation: who is mentioned, what to ask, and what an answer settles."""
