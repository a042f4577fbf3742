"""The rules: a game is a pure function of its setup and its timed commands. Internal.

Nothing here uses a clock, file, window or sound, or anything beyond the standard library.
"""
