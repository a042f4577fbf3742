"""Provides the review of a game: its best chain, its forms, and the moves that cost the most."""
