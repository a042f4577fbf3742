"""One tune to a file. `score.Part` explains the notation."""
