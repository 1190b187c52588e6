"""The local playground."""
