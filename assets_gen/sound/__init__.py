"""Sound made from notes: effects as pyglet synthesis sources, music as an endless stream."""
