"""Provides versus matches over a network."""
