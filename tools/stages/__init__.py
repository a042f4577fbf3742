"""Proves the Journey's stars, and measures how hard its stages are."""
