"""The model client: the only place that talks to an endpoint."""
