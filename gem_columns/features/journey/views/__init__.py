"""The Journey's screens."""
