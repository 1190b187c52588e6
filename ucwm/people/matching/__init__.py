"""Which contacts a name may mean."""

from ucwm.people.matching.ranking import is_same_person

__all__ = ["is_same_person"]
