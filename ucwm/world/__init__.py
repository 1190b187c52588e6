"""The records, and the immutable world that holds them."""
