"""Saves a chain as an animated GIF, called a clip."""
