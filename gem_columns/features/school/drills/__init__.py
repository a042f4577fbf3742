"""Provides drills: puzzles made from the chains that the player missed, repeated until they are learned."""
