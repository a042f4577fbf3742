"""Holds the Journey's screens."""
