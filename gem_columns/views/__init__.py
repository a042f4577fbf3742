"""This package holds the five main views (title, mode select, play, pause, game over) and general menus."""
