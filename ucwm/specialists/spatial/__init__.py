from ucwm.specialists.spatial.specialist import SpatialSpecialist

__all__ = ["SpatialSpecialist"]
