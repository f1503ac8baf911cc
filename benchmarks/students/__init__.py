"""Simulated students, to measure the checker. They share no code with it."""

from .measures import measure

__all__ = ["measure"]
