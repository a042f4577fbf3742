"""Reading and writing the terms of a challenge in a game file."""

from gem_columns.rules.board import ROWS
from gem_columns.rules.setup import MAX_GAME_MS, ChallengeTerms
from gem_columns.rules.tally import Statistic, StatTarget
from gem_columns.storage.parsing.values import parse_bool, parse_enum, parse_int, parse_object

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


def read_challenge(value: object, warnings: list[str]) -> ChallengeTerms:
    fields = parse_object(value, "challenge", ChallengeTerms._fields, warnings)
    wanted = fields.get("goal", {})
    for name in wanted if isinstance(wanted, dict) else ():
        parse_enum(name, "challenge.goal", Statistic)  # to pass over a mistyped one would change who wins
    goal = parse_object(wanted, "challenge.goal", tuple(Statistic), warnings)
    return ChallengeTerms(
        goal=tuple(
            StatTarget(Statistic(name), parse_int(amount, f"challenge.goal.{name}", 1, 1000 * _MOST))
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
    usual = ChallengeTerms()._asdict()
    fields = {name: value for name, value in challenge._asdict().items() if value != usual[name]}
    goal = {str(target.measure): target.amount for target in challenge.goal}
    return fields | ({"goal": goal} if goal else {})
