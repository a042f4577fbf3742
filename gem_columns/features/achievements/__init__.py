"""Defines the achievements, lists them on a screen, and announces each when it is earned."""
