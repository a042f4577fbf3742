"""The layout of a screen that has a live well: wells as large as fit, and columns of blocks round them."""
