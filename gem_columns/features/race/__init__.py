"""Provides races against a recorded game."""
