"""The window, its frame loop, its input handling and the routes to its views.

It is internal.
"""
