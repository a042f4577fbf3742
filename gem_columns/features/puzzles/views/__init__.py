"""Holds the screens that list puzzles."""
