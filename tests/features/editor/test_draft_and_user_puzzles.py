"""The editor's draft, its file, and My puzzles."""

import shutil
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from gem_columns.features.editor.draft import ERASER, MAGIC_BRUSH, PuzzleDraft
from gem_columns.features.editor.draft_file import DraftFile
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.puzzles.user_puzzles import UserPuzzles
from gem_columns.gems import BOARD_LETTERS, BOMB
from gem_columns.rules.board import MAGIC
from gem_columns.rules.setup import GoalKind, PuzzleGoal
from gem_columns.storage import disk, gamefile
from gem_columns.storage.data_folder import DataFolder
from gem_columns.storage.parsing.values import BadFileError

FROZEN = Path(__file__).parents[2] / "fixtures" / "workshop-1"
DRAFT = PuzzleDraft(("RS", "B", "", "", "", "ETAD"), ("RSE", MAGIC), PuzzleGoal(GoalKind.CHAIN, 3))


@contextmanager
def opened(kind, home):
    folder = DataFolder(home)
    try:
        store = kind(folder)
        folder.flush()
        yield store, folder
    finally:
        folder.close()


def notices(folder):
    return [(notice.key, notice.name) for notice in folder.notices]


def random_drafts(seed):
    chance, draft = Random(seed), PuzzleDraft()
    for _ in range(160):
        brush = chance.choice(3 * BOARD_LETTERS + MAGIC_BRUSH + 2 * ERASER)
        if (roll := chance.random()) < 0.8:
            draft = draft.painted((chance.randint(1, 6), chance.choice([1, 2, 5, 13, 13, 13, 13])), brush)
        elif roll < 0.87:
            draft = draft.piece_painted(chance.randrange(len(draft.pieces)), chance.randrange(3), brush)
        elif roll < 0.97:
            draft = draft.with_another_piece()
        else:
            draft = replace(
                draft, goal=chance.choice([PuzzleGoal(GoalKind.EMPTY), PuzzleGoal(GoalKind.BOMB)])
            )
        yield draft


def test_a_draft_has_a_flaw_exactly_when_the_reader_would_refuse_its_file():
    flaws = set()
    for draft in (draft for seed in range(3) for draft in random_drafts(seed)):
        flaws.add(draft.flaw)
        text = gamefile.dumps_puzzle(draft.setup).encode()
        if draft.flaw:
            with pytest.raises(BadFileError, match="bomb"):
                gamefile.loads(text)
        else:
            assert gamefile.loads(text).recording.setup == draft.setup
    assert len(flaws) == 4


def test_painting():
    assert DRAFT.painted((1, 9), "T").board[0] == "RST"
    assert DRAFT.painted((1, 1), "T").board[0] == "TS"
    assert DRAFT.painted((6, 2), ERASER).board[5] == "EAD"
    moved = DRAFT.painted((1, 2), BOMB)
    assert (moved.board[:2], moved.goal) == (("RB", ""), PuzzleGoal(GoalKind.BOMB))
    assert DRAFT.piece_painted(0, 2, "D").piece_painted(1, 0, "A").pieces == ("RSD", "AAA")
    assert DRAFT.piece_painted(0, 0, ERASER).piece_painted(0, 0, ERASER).pieces == (MAGIC,)


def test_a_stack_is_painted_up_to_the_top_but_the_way_in_stays_open():
    draft = PuzzleDraft()
    for column in [1, 3] * 15:
        draft = draft.painted((column, 13), "R")
    assert [len(stack) for stack in draft.board] == [13, 0, 12, 0, 0, 0]


def test_magic_takes_a_whole_piece_and_a_bomb_goes_in_none():
    assert DRAFT.piece_painted(0, 1, MAGIC_BRUSH).pieces == (MAGIC, MAGIC)
    assert DRAFT.piece_painted(0, 1, BOMB) == DRAFT.piece_painted(1, 1, BOMB) == DRAFT


def test_another_piece_is_a_copy_of_the_last_up_to_twelve():
    draft = DRAFT
    for _ in range(15):
        draft = draft.with_another_piece()
    assert draft.pieces == ("RSE", *[MAGIC] * 11)


def test_a_puzzle_opens_as_the_draft_that_it_was_made_from():
    assert [PuzzleDraft.of(draft.setup) for draft in (DRAFT, PuzzleDraft())] == [DRAFT, PuzzleDraft()]


def test_any_draft_is_there_after_a_restart(tmp_path):
    last = PuzzleDraft()
    for draft in [*list(random_drafts(1))[::20], DRAFT, DRAFT]:
        with opened(DraftFile, tmp_path) as (file, folder):
            assert (file.draft, notices(folder)) == (last, [])
            file.save(last := draft)


def test_the_first_release_s_draft_and_puzzles_open_whole(tmp_path):
    home = shutil.copytree(FROZEN, tmp_path / "home")
    with opened(DraftFile, home) as (file, folder):
        assert (file.draft, notices(folder)) == (DRAFT, [])
    with opened(UserPuzzles, home) as (user_puzzles, _):
        assert [puzzle[1:] for puzzle in user_puzzles.puzzles] == [
            (DRAFT.painted((1, 2), BOMB).setup, "보석")
        ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'"***"', b"\0\xff"),
        (b"***", b"*R*"),
        (b"chain:3", b"chain:-3"),
        (b"RB", b"R"),
        (b'"board"', b'"bored"'),
    ],
)
def test_a_damaged_draft_is_set_aside(tmp_path, old, new):
    (tmp_path / "draft.json").write_bytes(spoiled := (FROZEN / "draft.json").read_bytes().replace(old, new))
    for expected in ([("damaged", "draft.json.damaged-1")], []):
        with opened(DraftFile, tmp_path) as (file, folder):
            assert (file.draft, notices(folder)) == (PuzzleDraft(), expected)
    assert (tmp_path / "draft.json.damaged-1").read_bytes() == spoiled


@pytest.mark.parametrize("at_launch", [True, False], ids=["at launch", "while the editor is open"])
def test_a_newer_draft_is_left_alone(tmp_path, at_launch):
    path, newer = tmp_path / "draft.json", '{"format": 3, "layers": []}'
    if at_launch:
        path.write_text(newer)
    with opened(DraftFile, tmp_path) as (file, folder):
        if not at_launch:
            path.write_text(newer)
        file.save(DRAFT)
    assert (path.read_text(), notices(folder)) == (newer, [("newer", "draft.json")])


def test_a_draft_that_was_repaired_is_saved_again_and_so_is_a_return_to_it(tmp_path):
    (tmp_path / "draft.json").write_text("{")
    with opened(DraftFile, tmp_path) as (file, folder):
        assert file.draft == PuzzleDraft()
        file.save(DRAFT)
    with opened(DraftFile, tmp_path) as (file, folder):
        assert file.draft == DRAFT
        file.save(PuzzleDraft())
        folder.flush()
        file.save(DRAFT)
    with opened(DraftFile, tmp_path) as (file, _):
        assert file.draft == DRAFT


def test_a_draft_that_could_not_be_read_is_reported_and_never_written_over(tmp_path):
    (path := tmp_path / "draft.json").mkdir()
    with opened(DraftFile, tmp_path) as (file, folder):
        path.rmdir()
        path.write_bytes(frozen := (FROZEN / "draft.json").read_bytes())
        file.save(PuzzleDraft().with_another_piece())
    assert (path.read_bytes(), notices(folder)) == (frozen, [("cannot_read", "draft.json")])


def test_a_newer_draft_is_reported_before_anything_is_painted(tmp_path):
    (tmp_path / "draft.json").write_text('{"format": 3}')
    with opened(DraftFile, tmp_path) as (file, folder):
        assert (file.draft, notices(folder)) == (PuzzleDraft(), [("newer", "draft.json")])


def test_a_newer_puzzle_is_left_alone(tmp_path):
    (tmp_path / "puzzles").mkdir()
    (path := tmp_path / "puzzles" / "001.json").write_text(newer := '{"format": 3, "mode": "puzzle"}')
    with opened(UserPuzzles, tmp_path) as (user_puzzles, folder):
        user_puzzles.save(PuzzleDraft().setup)
    assert (path.read_text(), len(user_puzzles.puzzles)) == (newer, 1)
    assert "newer version" in str(folder.notices[0].error)


def test_what_a_full_disk_refused_is_saved_once_there_is_room(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    with opened(DraftFile, tmp_path) as (file, folder):
        user_puzzles = UserPuzzles(folder)
        with monkeypatch.context() as patch:
            patch.setattr(disk, "write_atomically", full)
            file.save(DRAFT)
            user_puzzles.save(PuzzleDraft().setup)
            folder.flush()
        assert (user_puzzles.puzzles, folder.notices[0].key) == ((), "cannot_save")
    with opened(DraftFile, tmp_path) as (file, _), opened(UserPuzzles, tmp_path) as (user_puzzles, _):
        assert (file.draft, user_puzzles.contains(PuzzleDraft().setup)) == (DRAFT, True)


def test_a_puzzle_is_saved_once_and_removing_it_touches_nothing_else(tmp_path):
    first, second = (puzzle.setup() for puzzle in builtin_puzzles.all_puzzles()[:2])
    (tmp_path / "puzzles").mkdir()
    (typo := tmp_path / "puzzles" / "001.json").write_text('{"format": 1, "mode": "puzzle"')
    with opened(UserPuzzles, tmp_path) as (user_puzzles, folder):
        for setup in (first, second, first):
            user_puzzles.save(setup)
        folder.flush()
        assert [(puzzle.path.name, puzzle.setup) for puzzle in user_puzzles.puzzles] == [
            ("003.json", second),
            ("002.json", first),
        ]
        user_puzzles.remove(user_puzzles.puzzles[1])
    assert sorted(path.name for path in typo.parent.iterdir()) == ["001.json", "003.json"]
    assert (notices(folder), typo.read_text()) == (
        [("bad_file", "001.json")],
        '{"format": 1, "mode": "puzzle"',
    )
