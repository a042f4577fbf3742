"""Holds the screens of versus."""
