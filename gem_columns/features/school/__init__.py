"""Provides the School, which teaches how to build chains."""
