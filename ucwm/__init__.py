"""Turn text into a typed world state: who and what, when, where, how many."""
