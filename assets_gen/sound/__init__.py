"""Sound made from notes. pyglet synthesizes each timbre once, and numpy transposes and mixes them."""
