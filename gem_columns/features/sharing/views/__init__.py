"""Holds the screens that follow copying and pasting a code."""
