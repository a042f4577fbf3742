"""The five main views (title, mode select, play, pause and game over), and the general menus."""
