from hypothesis import example, given, settings
from hypothesis import strategies as st

from gem_columns.brain import bitboard
from gem_columns.gems import BOMB, GEMS
from gem_columns.rules.board import COLUMNS, MAGIC, ROWS
from gem_columns.rules.modes import attack
from gem_columns.rules.resolver import resolve, topped_out

COLUMN = st.integers(1, COLUMNS)


@st.composite
def positions(draw):
    """A board and a piece. Fewer kinds of gem make for longer lines and chains."""
    kinds = GEMS[-draw(st.integers(2, len(GEMS))) :]
    rng = draw(st.randoms(use_true_random=True))
    stacks = ["".join(rng.choices(kinds, k=rng.randint(0, ROWS))) for _ in range(COLUMNS)]
    index = draw(COLUMN) - 1
    if draw(st.booleans()) and len(stacks[index]) > 1:
        row = rng.randrange(1, len(stacks[index]))
        stacks[index] = stacks[index][:row] + BOMB + stacks[index][row + 1 :]
    return tuple(stacks), draw(st.sampled_from(["".join(rng.choices(kinds, k=3)), MAGIC]))


@settings(max_examples=200)
@given(positions(), st.integers(0, ROWS))
@example((("RB", "", "", "", "", ""), MAGIC), ROWS)
@example((("R", "", "", "", "R", "R"), "RSE"), ROWS)
def test_every_placement_resolves_as_in_the_rules(position, rows):
    board, piece = position
    for column in bitboard.ALL_COLUMNS:
        move = resolve(board, piece, column)
        settled, *totals = bitboard.place(bitboard.pack(board), bitboard.pack_piece(piece), column)
        assert settled == bitboard.pack(move.settled)
        assert totals == [move.chain, sum(step.points for step in move.steps), attack(move.steps), move.burst]
        assert bitboard.topped_out(settled, rows) == bool(topped_out(move.settled, rows))
        assert bitboard.heights(settled) == [len(stack) for stack in move.settled]
