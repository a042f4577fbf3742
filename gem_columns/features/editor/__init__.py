"""Provides the puzzle editor."""
