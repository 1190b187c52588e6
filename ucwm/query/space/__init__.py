"""Questions about space."""

from ucwm.query.space.clashes import conflicts
from ucwm.query.space.contents import carried_by, contents
from ucwm.query.space.relations import SPATIAL_TYPES, holds
from ucwm.query.space.whereabouts import Bearing, Whereabouts, where

__all__ = [
    "SPATIAL_TYPES",
    "Bearing",
    "Whereabouts",
    "carried_by",
    "conflicts",
    "contents",
    "holds",
    "where",
]
