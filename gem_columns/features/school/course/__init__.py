"""Provides the course of lessons that teaches how to build a chain."""
