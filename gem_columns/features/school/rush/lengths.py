"""The lengths of chain that Chain Rush asks for, and how a run moves between them."""

SHORTEST, LONGEST = 2, 12
LENGTHS = range(SHORTEST, LONGEST + 1)


def next_length(length: int, solved: bool) -> int:
    """Return the length to deal after a board: a step longer if it was solved, and else a step shorter."""
    return min(LONGEST, length + 1) if solved else max(SHORTEST, length - 1)
