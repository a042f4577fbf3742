"""Encodes a game file as a share code: one word that fits a chat message."""
