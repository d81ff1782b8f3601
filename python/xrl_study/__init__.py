"""Writes an agent's play in a Gymnasium environment to one file of plain data, for xrl-study to explain."""

from ._record import record
from ._tabulate import tabulate

__all__ = ["record", "tabulate"]
