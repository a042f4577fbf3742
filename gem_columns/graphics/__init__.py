"""Layout, text rendering, textures and sprite drawing. This package knows no rule of the game. Internal."""
