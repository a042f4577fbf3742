"""Versus over a network."""
