"""With one switch, a highlight steps through all that can be chosen. Start at `scanner.py`."""
