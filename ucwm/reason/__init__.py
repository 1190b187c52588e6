"""Pure reasoners, shared by the specialists and by queries."""
