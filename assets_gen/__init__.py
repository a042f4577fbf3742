"""Pure makers of pictures and sounds. Internal to Gem Columns, and ignorant of the game."""
