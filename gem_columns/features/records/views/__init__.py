"""The records screen, and the card of one game."""
