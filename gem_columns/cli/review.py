"""`gem-columns review` prints the moments of a game at which a much better move was available."""

import json
from typing import Any

from gem_columns.background import Job
from gem_columns.brain import review as reviewer
from gem_columns.brain.review import ReviewMoment, ReviewMomentKind
from gem_columns.cli.files import expand, for_each, label
from gem_columns.features.drills.puzzle_generator import drill_puzzle_of
from gem_columns.rules import board as boards
from gem_columns.storage.gamefile import GameFile, setup_fields


def review(names: list[str], as_json: bool) -> int:
    """Print the missed chains and escapes of each game file or share code, and return the exit status."""

    def show(name: str, file: GameFile) -> None:
        moments = Job(reviewer.review(file.as_played)).result()
        if as_json:
            print(json.dumps({"file": name, "moments": list(map(_json_fields, moments))}), flush=True)
        else:
            count = (
                f"{len(moments)} moment{'s' * (len(moments) > 1)}" if moments else "nothing much was missed"
            )
            print(f"{label(name)}: {count}", *map(_format_text, moments), sep="\n", flush=True)

    return for_each(expand(names), show)


def _json_fields(moment: ReviewMoment) -> dict[str, Any]:
    drill = drill_puzzle_of(moment)
    return {
        "piece": moment.number,
        "played": moment.played_chain,
        "best": moment.better_chain,
        "puzzle": drill and setup_fields(drill.setup),
        "kind": moment.kind,
        "time": moment.time,
        "moves": moment.better,
    }


def _format_text(moment: ReviewMoment) -> str:
    game, (minutes, seconds) = moment.game, divmod(moment.time // 1000, 60)
    assert game.falling
    if moment.kind is ReviewMomentKind.SURVIVAL:
        missed = "there was a way to survive"
    else:
        played = f"one of {moment.played_chain} was made" if moment.played_chain else "nothing was cleared"
        missed = f"a chain of {moment.better_chain} was there, and {played}"
    lines = [f"  piece {moment.number}, at {minutes}:{seconds:02}: {missed}"]
    lines += [f"    |{row}|" for row in boards.to_rows(game.board)]
    for piece, move in zip((game.falling.piece, game.next or ""), moment.better, strict=False):
        turn = f", cycled to {boards.cycled(piece, move.cycles)}," if move.cycles else ""
        lines.append(f"    {piece}{turn} in column {move.column}")
    return "\n".join(lines)
