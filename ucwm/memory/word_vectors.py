"""How near in meaning two English words are. `training/README.md` says how the table is made."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

VECTORS = Path(__file__).with_name("data") / "word-vectors.npz"


def vectors_of(stems: list[str]) -> NDArray[np.float32]:
    """A row of length 1 for each, or of zeros for a stem that is not listed."""
    rows, steps, lengths = _table()
    chosen = [rows.get(stem, -1) for stem in stems]
    return steps[chosen].astype(np.float32) / lengths[chosen, None]


@lru_cache(maxsize=5000)
def nearest_to(stem: str, count: int) -> dict[str, float]:
    """Other stems with their cosines, the nearest first."""
    rows, steps, lengths = _table()
    if stem not in rows:
        return {}
    # `einsum` converts the bytes as it goes, where `@` would copy the whole table.
    cosines = np.einsum("ij,j->i", steps, vectors_of([stem])[0]) / lengths
    nearest = np.argpartition(-cosines, count + 1)[: count + 1]
    stems = list(rows)
    ranked = sorted(nearest, key=lambda row: -cosines[row])
    return {stems[row]: float(cosines[row]) for row in ranked if row != rows[stem]}


@cache
def _table() -> tuple[dict[str, int], NDArray[np.int8], NDArray[np.float32]]:
    with np.load(VECTORS) as stored:
        stems = stored["stems"].tobytes().decode().split()
        return {stem: row for row, stem in enumerate(stems)}, stored["steps"], stored["lengths"]
