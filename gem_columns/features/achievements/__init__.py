"""Achievements: what earns each, their screen, and the notice when one is earned."""
