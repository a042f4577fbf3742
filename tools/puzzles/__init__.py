"""The seeded generator of the shipped puzzles: `python -m tools.puzzles`."""
