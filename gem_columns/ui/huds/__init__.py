"""Several kinds of game share these HUD pieces. `PlayView` is given a list of such pieces."""
