import json
import os
import stat
import subprocess
import sys

import pytest
from PIL import Image

from gem_columns.brain.recorded_turns import read_turns
from gem_columns.cli import main
from gem_columns.features.clips.rendering import Clip
from gem_columns.features.journey.stages import all_stages
from gem_columns.graphics import fonts
from gem_columns.storage import gamefile
from tests.features.clips.games import MIXED
from tests.helpers import document, finish
from tools.stages.proofs import proofs_of


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs the command in an empty folder. To be quick, its GIF only says what it would have shown."""

    def describe(turn, tr, name):
        yield 0
        facts = turn.game.seat, turn.game.round_index, turn.game.placed + 1, turn.chain, name, tr.language
        return Clip(json.dumps(facts).encode(), turn.chain, b"")

    def run(game, *arguments, status=0, out="out.gif"):
        (tmp_path / "game.json").write_text(game if isinstance(game, str) else json.dumps(game))
        before = {path: path.is_file() and path.read_bytes() for path in tmp_path.iterdir()}
        assert main(["clip", "game.json", "--out", out, *map(str, arguments)]) == status
        said = capsys.readouterr()
        if not status:
            return tuple(json.loads((tmp_path / out).read_bytes()))
        assert {path: path.is_file() and path.read_bytes() for path in tmp_path.iterdir()} == before
        (line,) = said.err.splitlines()
        return line

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(fonts, "has_korean", lambda: True)
    monkeypatch.setattr("gem_columns.cli.clip.render_clip", describe)
    return run


def test_the_real_command_writes_a_gif_with_no_window_library_and_no_name(tmp_path):
    (game := tmp_path / "게임.json").write_text(json.dumps(MIXED | {"meta": {"name": "Zigzag"}}))
    script = "import sys; from gem_columns.cli import main; assert main(sys.argv[1:]) == 0\n"
    script += "assert not {'arcade', 'pyglet'} & sys.modules.keys()"
    command = [sys.executable, "-c", script, "clip", game, "--out", out := tmp_path / "a.gif"]
    said = subprocess.run(command, capture_output=True, check=True).stdout
    assert b"chain 2, piece 3" in said and b"Zigzag" not in out.read_bytes()
    with Image.open(out) as gif:
        assert gif.n_frames > 30


def test_the_default_is_the_longest_chain_and_only_a_name_that_is_given_is_shown(run):
    signed = MIXED | {"meta": {"name": "Zigzag"}}
    assert run(signed) == (0, 0, 3, 2, "", "en")
    assert run(signed, "--piece", 2, "--name", " 루비\n", "--lang", "ko") == (0, 0, 2, 1, "루비", "ko")


@pytest.mark.parametrize("option", [("--lang", "ko"), ("--name", "루비")])
def test_korean_is_refused_if_no_font_can_draw_it(run, monkeypatch, option):
    monkeypatch.setattr(fonts, "has_korean", lambda: False)
    assert "needs a Korean font" in run(MIXED, *option, status=1)
    assert run(MIXED, "--name", "Élan")[4] == "Élan"


def test_in_versus_pieces_count_as_in_a_review_and_either_player_and_round_can_be_chosen(run, capsys):
    match, *_ = proofs_of(next(stage for stage in all_stages() if stage.rival)).values()
    for seat in (0, 1):
        text = gamefile.dumps(match, {"player": seat + 1})
        chosen = run(text)
        main(["review", "--json", "game.json"])
        best = json.loads(capsys.readouterr().out)["best_chain"]
        assert (chosen[0], *chosen[2:4]) == (seat, best["piece"], best["chain"])
        assert run(text, "--piece", best["piece"]) == chosen
    turn = next(turn for turn in finish(read_turns(match, 0)) if turn.game.round_index and turn.chain)
    number = turn.game.placed + 1
    assert run(text, "--player", 1, "--round", 2, "--piece", number)[:4] == (0, 1, number, turn.chain)


@pytest.mark.parametrize(
    ("game", "arguments", "complaint"),
    [
        (document(), [], "no piece was placed"),
        (document(moves=[[1, 0]]), [], "nothing was cleared"),
        (MIXED, ["--piece", 1], "piece 1 clears nothing; the longest chain is at piece 3"),
        (MIXED, ["--piece", 4], "there is no piece 4: the last one placed is 3"),
        (MIXED, ["--round", 1], "are for versus"),
        ("{", [], "game.json: line 1"),
    ],
)
def test_a_chain_that_is_not_there_is_a_wrong_call(run, game, arguments, complaint):
    assert complaint in run(game, *arguments, status=2)


@pytest.mark.parametrize(
    ("out", "status", "complaint"),
    [
        ("./game.json", 2, "the game file itself"),
        ("missing/out.gif", 1, "no such folder"),
        ("missing/", 1, "no such folder"),
        (".", 1, "it is a folder"),
        ("game.json/out.gif", 1, "cannot write"),
    ],
)
def test_a_path_that_cannot_take_the_clip_changes_nothing(run, out, status, complaint):
    assert complaint in run(MIXED, out=out, status=status)


def test_a_disk_that_fills_up_leaves_the_earlier_file_whole(run, tmp_path, monkeypatch):
    def fill_up(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    (tmp_path / "out.gif").write_text("earlier")
    monkeypatch.setattr("pathlib.Path.write_bytes", fill_up)
    assert run(MIXED, status=1).endswith("cannot write out.gif: No space left on device")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such modes or pipes")
def test_a_new_file_has_the_usual_permissions_and_a_pipe_stays_a_pipe(run, tmp_path):
    run(MIXED)
    assert (tmp_path / "out.gif").stat().st_mode == (tmp_path / "game.json").stat().st_mode
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        assert main(["clip", "game.json", "--out", "pipe"]) == 0
        assert (reader.read(), stat.S_ISFIFO(pipe.stat().st_mode)) == (
            (tmp_path / "out.gif").read_bytes(),
            True,
        )
