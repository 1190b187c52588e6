"""The one way by which a record reaches a world."""
