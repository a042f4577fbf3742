"""What stands round the wells. `PlayView` is given a list of these."""
