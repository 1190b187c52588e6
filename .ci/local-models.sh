#!/usr/bin/env bash
# Fetches the default embedder and reranker by name, as a user's first call does.
# The tests then load them from the cache. Needs the local-models extra.
set -euo pipefail
python -c '
from ucwm.people.models import LocalEmbedder, LocalReranker
LocalEmbedder().embed(["doctor"])
LocalReranker().score("doctor", ["physician"])'
