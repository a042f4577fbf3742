"""`gem-columns review` prints a game's best chain, and the moves that cost a chain or the game."""

import json
from collections.abc import Sequence
from typing import Any

from gem_columns.background import Job
from gem_columns.brain import review as reviewer
from gem_columns.brain.chain_forms import chain_forms
from gem_columns.brain.move_trials import MoveTrial, try_moves
from gem_columns.brain.recorded_turns import RecordedTurn
from gem_columns.brain.review import GameReview, ReviewMoment
from gem_columns.cli.files import expand, for_each, label
from gem_columns.features.review.wording import best_chain_text, moment_text
from gem_columns.features.school.drills.puzzle_generator import drill_puzzle_of
from gem_columns.i18n import Translator
from gem_columns.rules import board as boards
from gem_columns.rules.game import Game
from gem_columns.storage.gamefile import GameFile, setup_fields


def review(names: list[str], as_json: bool) -> int:
    """Print the review of each game file or share code, and return the exit status."""

    def show(name: str, file: GameFile) -> None:
        found = Job(reviewer.review(file.as_played)).result()
        print(json.dumps(_json_fields(name, found)) if as_json else _format_text(name, found), flush=True)

    return for_each(expand(names), show)


def _json_fields(name: str, found: GameReview) -> dict[str, Any]:
    return {
        "file": name,
        "moments": list(map(_moment_fields, found.moments)),
        "best_chain": found.best_chain and _best_chain_fields(found.best_chain),
        "forms": dict(found.forms),
    }


def _moment_fields(moment: ReviewMoment) -> dict[str, Any]:
    drill = drill_puzzle_of(moment)
    return {
        "piece": moment.number,
        "played": moment.played.chain,
        "best": moment.better.chain,
        "puzzle": drill and setup_fields(drill.setup),
        "kind": moment.kind,
        "time": moment.game.time,
        "moves": moment.better.moves,
        "cause": moment.cause,
        "ready": moment.ready,
        "text": _one_line(moment_text(Translator("en"), moment)),
    }


def _best_chain_fields(turn: RecordedTurn) -> dict[str, Any]:
    return {
        "piece": turn.game.placed + 1,
        "time": turn.game.time,
        "chain": turn.chain,
        "forms": chain_forms(turn.result),
    }


def _format_text(name: str, found: GameReview) -> str:
    tr, moments = Translator("en"), found.moments
    count = f"{len(moments)} moment{'s' * (len(moments) > 1)}" if moments else "nothing much was missed"
    lines = [f"{label(name)}: {count}"]
    for moment in moments:
        lines += _position_lines(moment.game, moment_text(tr, moment), moment.better)
    if best := found.best_chain:
        lines += _position_lines(best.game, best_chain_text(tr, best), try_moves(best.game, [best.move]))
    if found.forms:
        lines.append("  forms: " + ", ".join(f"{tr(f'form.{form}')} {n}" for form, n in found.forms))
    return "\n".join(lines)


def _position_lines(game: Game, words: str, trial: MoveTrial) -> Sequence[str]:
    minutes, seconds = divmod(game.time // 1000, 60)
    lines = [f"  piece {game.placed + 1}, at {minutes}:{seconds:02}: {_one_line(words)}"]
    lines += [f"    |{row}|" for row in boards.to_rows(game.board)]
    for piece, move in zip(trial.pieces, trial.moves, strict=True):
        turn = f", cycled to {boards.cycled(piece, move.cycles)}," if move.cycles else ""
        lines.append(f"    {piece}{turn} in column {move.column}")
    return lines


def _one_line(text: str) -> str:
    return text.replace("\n", " ")
