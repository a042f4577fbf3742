"""The five main views (title, mode select, play, pause, game over) and general menus."""
