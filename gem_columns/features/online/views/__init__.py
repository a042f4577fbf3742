"""Holds the screens of online play."""
