"""What follows about the order of events.

Each event is two points, its start and its end, and each statement says that one point is no
later than another. What follows is then what a path of such links leads to.
"""
