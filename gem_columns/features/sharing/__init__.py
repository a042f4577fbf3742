"""Shares games and puzzles as codes and files."""
