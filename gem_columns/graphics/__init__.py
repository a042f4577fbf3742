"""Canvas, lettering, textures and sprite lists. Knows no rule. Internal."""
