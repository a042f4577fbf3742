"""Placement search: the computer player, hints, review and the puzzle solver. Internal."""
