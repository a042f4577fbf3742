"""`gem-columns review`, as a player calls it."""

import json
from collections import Counter
from pathlib import Path

import pytest

from gem_columns.cli import main
from gem_columns.storage import gamefile
from tests import missed_chain_game
from tests.helpers import document

TALL = ["ADSTRS", "SETARD", *["TADSET", "DSETAD", "ETADSE"] * 3]


@pytest.fixture(autouse=True)
def _games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("missed.json").write_text(gamefile.dumps(missed_chain_game.missed()))
    Path("taken.json").write_text(gamefile.dumps(missed_chain_game.taken()))
    Path("lost.json").write_text(json.dumps(document(TALL, ["ERT", "***"], moves=[[3, 0]])))


def test_json_gives_each_moment_and_a_puzzle_that_solve_accepts(capsys):
    assert main(["review", "--json", "missed.json", "taken.json", "lost.json"]) == 0
    missed, taken, lost = map(json.loads, capsys.readouterr().out.splitlines())
    forms = ["diagonal_upright", "upright_level", "level_upright"]
    best = {"piece": 1, "time": 0, "chain": 4, "forms": forms}
    assert taken == {"file": "taken.json", "moments": [], "best_chain": best, "forms": Counter(forms)}
    assert (missed["best_chain"], missed["forms"]) == (None, {})
    assert [(m["piece"], m["kind"], m["puzzle"]) for m in lost["moments"]] == [(1, "survival", None)]
    (moment,) = missed["moments"]
    assert (moment["piece"], moment["played"], moment["best"], moment["puzzle"]["goal"]) == (
        1,
        0,
        4,
        "chain:4",
    )
    assert (moment["kind"], moment["cause"], moment["ready"]) == ("chain", "unfired", 4)
    Path("puzzle.json").write_text(json.dumps(moment["puzzle"]))
    assert main(["solve", "--json", "puzzle.json"]) == 0
    assert json.loads(capsys.readouterr().out)["moves"] == moment["moves"] == [[3, 1]]


def test_prose_and_a_bad_file_among_good_ones(capsys):
    assert main(["review", "missed.json", "nothing.json", "taken.json"]) == 2
    out, errors = (text.splitlines() for text in capsys.readouterr())
    assert out[:3] + out[8:11] == [
        "missed.json: 1 moment",
        "  piece 1, at 0:00: This piece could have set off a chain of 4. You never fired it.",
        "    |.S....|",
        "    DRA, cycled to ADR, in column 3",
        "taken.json: nothing much was missed",
        "  piece 1, at 0:00: This piece set off your best chain: 4 steps. "
        "Its forms: Skewer, Elevator, Drawer.",
    ]
    assert out[-1] == "  forms: Skewer 1, Elevator 1, Drawer 1"
    assert len(errors) == 1 and "nothing.json" in errors[0]
