"""The game's music, one tune to a file. `arrangement.Part` explains the notation."""
