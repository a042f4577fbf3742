"""A game being played, with no window: its match, its seats and its observers. Internal."""
