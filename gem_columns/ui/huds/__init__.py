"""The HUD pieces that several kinds of game share. `PlayView` is given a list of such pieces."""
