"""The first lesson, which teaches the controls."""
