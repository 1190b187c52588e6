from ucwm.specialists.entity.specialist import EntitySpecialist

__all__ = ["EntitySpecialist"]
