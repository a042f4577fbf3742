"""One Arcade View for each screen. They navigate through the window, never each other. Internal."""
