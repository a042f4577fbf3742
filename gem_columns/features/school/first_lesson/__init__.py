"""Provides the first lesson, which teaches the controls."""
