"""A View for each screen. Each is given what it needs, and none knows the window or another. Internal."""
