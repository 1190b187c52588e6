"""The two small models that matching can use, and what it asks of them."""

from ucwm.people.models.interfaces import Embedder, Reranker

__all__ = ["Embedder", "Reranker"]
