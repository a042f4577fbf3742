"""Provides the review of a finished game's missed chances."""
