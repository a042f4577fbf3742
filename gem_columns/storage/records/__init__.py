"""The history of finished games: their replays, and the SQLite index of them."""
