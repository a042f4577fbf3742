"""Provides the built-in puzzles and the player's own."""
