"""The specialists and their base class."""
