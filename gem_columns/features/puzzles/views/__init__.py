"""The screens that list puzzles."""
