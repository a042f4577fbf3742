"""Puzzles: those that come with the game, and the player's own."""
