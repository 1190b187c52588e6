"""A reading as one self-contained page."""

from ucwm.report.html.page import notebook_frame, report

__all__ = ["notebook_frame", "report"]
