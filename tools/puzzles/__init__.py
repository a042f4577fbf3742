"""Generate the built-in puzzles from seeds: `python -m tools.puzzles`."""
