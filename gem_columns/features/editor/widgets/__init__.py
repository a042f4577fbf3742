"""Holds the widgets of the editor's screen."""
