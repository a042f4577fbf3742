"""Provides the exam, a short game of chain building, and the grades that it earns."""
