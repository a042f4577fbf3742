"""Reading and writing the terms of a challenge in a game file."""

from gem_columns.rules.board import ROWS
from gem_columns.rules.setup import MAX_GAME_MS, Challenge
from gem_columns.rules.tally import Measure, Target
from gem_columns.storage.fields import choice, table, truth, whole

_MOST = 1_000_000
_LEAST_DEPTH = 4
_RANGES = {
    "pieces": (0, _MOST),
    "seconds": (0, MAX_GAME_MS // 1000),
    "magic_every": (0, _MOST),
    "floor": (0, ROWS - _LEAST_DEPTH),
    "floor_every": (0, MAX_GAME_MS // 1000),
    "wave_every": (0, _MOST),
    "wave_rows": (1, ROWS),
}


def read_challenge(value: object, warnings: list[str]) -> Challenge:
    fields = table(value, "challenge", Challenge._fields, warnings)
    wanted = fields.get("goal", {})
    for name in wanted if isinstance(wanted, dict) else ():
        choice(name, "challenge.goal", Measure)  # to pass over a mistyped one would change who wins
    goal = table(wanted, "challenge.goal", tuple(Measure), warnings)
    return Challenge(
        goal=tuple(
            Target(Measure(name), whole(amount, f"challenge.goal.{name}", 1, 1000 * _MOST))
            for name, amount in goal.items()
        ),
        bombs=truth(fields.get("bombs", False), "challenge.bombs"),
        **{
            name: whole(fields[name], f"challenge.{name}", *limits)
            for name, limits in _RANGES.items()
            if name in fields
        },
    )


def challenge_fields(challenge: Challenge) -> dict[str, object]:
    usual = Challenge()._asdict()
    fields = {name: value for name, value in challenge._asdict().items() if value != usual[name]}
    goal = {str(target.measure): target.amount for target in challenge.goal}
    return fields | ({"goal": goal} if goal else {})
