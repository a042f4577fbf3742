"""Read and write the terms of a challenge in a game file."""

from gem_columns.rules.board import ROWS
from gem_columns.rules.setup import MAX_GAME_MS, ChallengeTerms
from gem_columns.rules.tally import Statistic, StatTarget
from gem_columns.storage.parsing.values import parse_bool, parse_enum, parse_int, parse_object

_MAX_COUNT = 1_000_000
_MIN_WELL_DEPTH = 4
_RANGES = {
    "pieces": (0, _MAX_COUNT),
    "seconds": (0, MAX_GAME_MS // 1000),
    "magic_every": (0, _MAX_COUNT),
    "floor": (0, ROWS - _MIN_WELL_DEPTH),
    "floor_every": (0, MAX_GAME_MS // 1000),
    "wave_every": (0, _MAX_COUNT),
    "wave_rows": (1, ROWS),
}


def read_challenge(value: object, warnings: list[str]) -> ChallengeTerms:
    """Parse a game file's `challenge` object, adding to `warnings` for each unknown field."""
    fields = parse_object(value, "challenge", ChallengeTerms._fields, warnings)
    raw_goal = fields.get("goal", {})
    for name in raw_goal if isinstance(raw_goal, dict) else ():
        parse_enum(name, "challenge.goal", Statistic)  # to pass over a mistyped one would change who wins
    goal = parse_object(raw_goal, "challenge.goal", tuple(Statistic), warnings)
    return ChallengeTerms(
        goal=tuple(
            StatTarget(Statistic(name), parse_int(amount, f"challenge.goal.{name}", 1, 1000 * _MAX_COUNT))
            for name, amount in goal.items()
        ),
        bombs=parse_bool(fields.get("bombs", False), "challenge.bombs"),
        **{
            name: parse_int(fields[name], f"challenge.{name}", *limits)
            for name, limits in _RANGES.items()
            if name in fields
        },
    )


def challenge_fields(challenge: ChallengeTerms) -> dict[str, object]:
    """Return a game file's `challenge` object, without the fields that have their default values."""
    defaults = ChallengeTerms()._asdict()
    fields = {name: value for name, value in challenge._asdict().items() if value != defaults[name]}
    goal = {str(target.measure): target.amount for target in challenge.goal}
    return fields | ({"goal": goal} if goal else {})
