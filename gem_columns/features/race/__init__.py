"""Races against a recorded game."""
