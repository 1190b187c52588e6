from ucwm.specialists.temporal.specialist import TemporalSpecialist

__all__ = ["TemporalSpecialist"]
