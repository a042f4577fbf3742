"""Holds the HUD pieces of versus and doubles."""
