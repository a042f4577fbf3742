"""The Journey's screens. Internal."""
