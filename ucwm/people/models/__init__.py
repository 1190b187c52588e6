"""The two small models that matching can use, and what it asks of them."""

from ucwm.llm.embeddings import EndpointEmbedder
from ucwm.people.models.interfaces import Embedder, Reranker
from ucwm.people.models.local import LocalEmbedder, LocalReranker

__all__ = ["Embedder", "EndpointEmbedder", "LocalEmbedder", "LocalReranker", "Reranker"]
