"""Provides the replay viewer."""
