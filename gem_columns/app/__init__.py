"""The window, its frame loop, and the ways between its views. Internal."""
