"""The tabs of the records screen, and what they share."""
