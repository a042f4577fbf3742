"""What the games played have earned: pure functions of the records. Internal."""
