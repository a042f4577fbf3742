"""Provides the daily challenge and its calendar."""
