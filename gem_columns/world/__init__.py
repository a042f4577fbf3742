"""Everything on screen, as entities with plain data that systems move. Internal."""
