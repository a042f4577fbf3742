"""Keys, pads and the pointer become actions, and actions become commands. Needs no window. Internal."""
