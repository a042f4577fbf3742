"""Provides versus and doubles for two players at one computer, and versus against the computer."""
