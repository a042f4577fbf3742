"""Share codes: a game file as one word that fits a chat message."""
