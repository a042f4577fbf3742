"""The HUD pieces of versus and doubles."""
