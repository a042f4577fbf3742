"""`gem-columns check` plays game files through the rules, and prints the state in which each ends."""

import json
from typing import Any

from gem_columns.cli.files import expand, for_each, label
from gem_columns.rules import board as boards
from gem_columns.rules.game import Game
from gem_columns.rules.playback import final_state
from gem_columns.rules.recording import Recording
from gem_columns.rules.rush_mode import RushMode
from gem_columns.rules.setup import ModeName, VersusRules
from gem_columns.rules.tally import Statistic, chain_power
from gem_columns.storage.gamefile import GameFile

Report = dict[str, Any]


def check(names: list[str], as_json: bool) -> int:
    """Print a report on each game file or share code, and return the exit status."""

    def show(name: str, file: GameFile) -> None:
        fields = {"file": name} | report(file.recording)
        print(json.dumps(fields) if as_json else _format_text(fields))

    return for_each(expand(names), show)


def report(recording: Recording) -> Report:
    """Play a recording to its end, and return its final state as the fields that `--json` prints."""
    match = final_state(recording)
    players = [_board_report(game) for game in match.games]
    fields = {"mode": recording.setup.mode} | players[0]
    if recording.setup.mode is ModeName.VERSUS:
        fields |= {
            "over": next(game.over for game in match.games if game.over) if match.over else None,
            "rules": recording.setup.rules,
            "players": players,
            "wins": match.wins,
            "winner": None if match.winner is None else match.winner + 1,
        }
    return fields


def _board_report(game: Game) -> Report:
    game.settle()
    fields: Report = {
        "score": game.score,
        "level": game.level,
        "cleared": game.cleared,
        "placed": game.placed,
        "best_chain": game.best_chain,
        "chain_power": chain_power(game.tally),
        "over": game.over,
        "board": boards.to_rows(game.board),
        "falling": game.falling and game.falling._asdict(),
        "next": game.next,
        "steps": [{"chain": s.chain, "points": s.points, "cells": s.cells} for s in game.move.steps],
    }
    if game.mode.setup.mode is ModeName.BOMB:
        fields |= {"stage": game.mode.stage, "under_bomb": boards.under_bomb(game.board)}
    if isinstance(rush := game.mode, RushMode):
        boards_tried = [{"chain": each.board.chain, "made": each.made} for each in rush.attempts]
        fields |= {"solved": rush.solved, "boards": boards_tried}
    if game.mode.setup.mode is ModeName.CHALLENGE:
        fields["tally"] = {measure: game.tally.get(measure, 0) for measure in Statistic}
    if game.mode.setup.mode in (ModeName.VERSUS, ModeName.CHALLENGE):
        fields |= {"floor": game.mode.floor, "meter": game.mode.meter, "incoming": game.mode.incoming}
    if game.gauge:
        fields["charges"] = game.gauge.charges
    if game.mode.setup.row_delay:
        fields |= {"flying": len(game.mode.flying)}
    return fields


def _format_text(fields: Report) -> str:
    state = f"over ({fields['over']})" if fields["over"] else "in play"
    rules = " (gauge rules)" if fields.get("rules") is VersusRules.GAUGE else ""
    lines = [f"{label(fields['file'])}: {fields['mode']}{rules}, {state}"]
    if "wins" in fields:
        lines[0] += ", rounds {}-{}".format(*fields["wins"])
    for player in fields.get("players", [fields]):
        figures = ("score", "level", "stage", "solved", "cleared", "placed", "best_chain", "charges")
        lines.append("  " + ", ".join(f"{n.replace('_', ' ')} {player[n]:,}" for n in figures if n in player))
        lines[-1] += f", chain power {player['chain_power']:.2f}"
        lines += [f"  |{row}|" for row in player["board"]]
    return "\n".join(lines)
