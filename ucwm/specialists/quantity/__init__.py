from ucwm.specialists.quantity.specialist import QuantitySpecialist

__all__ = ["QuantitySpecialist"]
