from collections import Counter
from itertools import pairwise, product

from hypothesis import example, given, settings
from hypothesis import strategies as st

from gem_columns.features.replay.timeline import ReplayTimeline
from gem_columns.rules import board as boards
from gem_columns.rules import events as ev
from gem_columns.rules import seeded_generation
from gem_columns.rules.playback import Playback, final_state
from gem_columns.rules.resolver import resolve
from gem_columns.rules.setup import MAX_SEED, ModeName, Setup
from tests.helpers import recordings, state

stacks = st.tuples(*[st.text("RSE", max_size=12)] * 6)
pieces = st.text("RSE", min_size=3, max_size=3) | st.just("***")


def lined_up(board):
    """The cells in lines, found the slow and obvious way."""
    gems, found = dict(boards.cells(board)), set()
    for (x, y), (dx, dy) in product(gems, [(1, 0), (0, 1), (1, 1), (1, -1)]):
        line = [(x + n * dx, y + n * dy) for n in range(3)]
        if all(gems.get(cell) == gems[x, y] for cell in line):
            found.update(line)
    return found


@given(stacks, pieces, st.integers(1, 6))
def test_each_step_takes_exactly_the_lines_and_none_is_left(board, piece, column):
    move = resolve(board, piece, column)
    assert all(set(step.cells) == lined_up(step.before) for step in move.steps if step.triples)
    assert not lined_up(move.settled)


@given(stacks, pieces, st.integers(1, 6))
def test_no_gem_floats_or_changes_place(board, piece, column):
    for step in resolve(board, piece, column).steps:
        rows = boards.to_rows(step.after)
        assert all(
            below != "."
            for pair in pairwise(rows)
            for above, below in zip(*pair, strict=True)
            if above != "."
        )
        for x, stack in enumerate(step.before, 1):
            assert step.after[x - 1] == "".join(g for y, g in enumerate(stack, 1) if (x, y) not in step.cells)


@given(recordings(modes=[ModeName.ENDLESS, ModeName.TIMED]))
def test_gems_are_conserved(recording):
    playback, gems = Playback(recording), Counter()
    for _, event in playback.advance(recording.duration):
        if isinstance(event, ev.PieceLocked) and event.piece != "***":
            gems.update(event.piece)
        elif isinstance(event, ev.GemsCleared):
            gems.subtract(boards.gem_at(event.step.before, cell) for cell in event.step.cells)
    assert gems == Counter("".join(playback.match.games[0].board))


@given(recordings(), st.lists(st.integers(1, 700), min_size=1, max_size=8))
def test_the_slicing_of_time_changes_nothing(recording, frames):
    playback, time = Playback(recording), 0
    while not playback.finished:
        for frame in [*frames, 97]:
            playback.advance(time := time + frame)
    assert state(playback.match) == state(final_state(recording))


@settings(max_examples=30)
@given(recordings(), st.lists(st.floats(0, 0.99), min_size=3, max_size=3))
def test_a_seek_lands_where_playing_would(recording, places):
    timeline, length = ReplayTimeline(recording), final_state(recording).time
    for place in places:
        time = int(place * length)
        assert state(timeline.at(time).match) == state(final_state(recording.before(time)))


@given(st.integers(0, MAX_SEED), st.integers(1, 25) | st.just(1_000_000), st.integers(4, 6))
@example(65, 16, 4)  # its first try meets a cell that no kind can fill
def test_every_pile_is_within_its_rules(seed, stage, kinds):
    pile, under = seeded_generation.generate_pile(seed, stage, kinds), min(6, 1 + (stage - 1) // 3)
    assert set("".join(pile)) <= set("RSETAD"[:kinds] + "B")
    assert "".join(pile).count("B") == 1
    assert boards.under_bomb(pile) == under
    assert all(abs(len(stack) - (under + 2)) <= 1 and not stack.endswith("B") for stack in pile)
    assert len(pile[2]) <= 8
    assert not lined_up(pile)


def test_gems_are_dealt_evenly():
    deck = seeded_generation.PieceSequence(Setup(ModeName.ENDLESS, seed=1))
    counts = Counter("".join(deck[n] for n in range(6000)))
    assert set(counts) == set("RSETAD")
    assert all(2800 < count < 3200 for count in counts.values())


def test_set_pieces_do_not_use_up_the_seeds_own():
    plain, led = (
        seeded_generation.PieceSequence(Setup(ModeName.ENDLESS, 7, pieces=pieces))
        for pieces in ((), ("RRR",))
    )
    assert [led[n + 1] for n in range(9)] == [plain[n] for n in range(9)]
