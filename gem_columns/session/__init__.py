"""Runs a game in progress without a window. It is internal. Start at `session.py`."""
