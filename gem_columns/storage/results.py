"""What is remembered about a game, beside its moves."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple, Self

from gem_columns.rules.match import Duel, Match
from gem_columns.rules.setup import Setup

DAILY = "daily"


def _new_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"


@dataclass(frozen=True, slots=True)
class Ticket:
    """The standing of a game that is kept. It travels in the game file's `meta`."""

    ranked: bool
    day: date | None = None  # of a daily challenge
    id: str = field(default_factory=_new_id)

    def slot(self, setup: Setup) -> str:
        """Which suspended game, and which records, this game belongs with."""
        return DAILY if self.day else str(setup.mode)

    def to_meta(self) -> dict[str, object]:
        return {"id": self.id, "ranked": self.ranked} | ({"day": str(self.day)} if self.day else {})

    @classmethod
    def from_meta(cls, meta: dict[str, object]) -> Self:
        day = None
        with suppress(ValueError):
            day = date.fromisoformat(str(meta.get("day")))
        given = str(meta.get("id", ""))
        fit_for_a_file_name = given.isascii() and given.replace("-", "").isalnum() and len(given) < 64
        return cls(meta.get("ranked") is True, day, given if fit_for_a_file_name else _new_id())


class Result(NamedTuple):
    """One row of the records."""

    id: str
    slot: str
    ranked: bool
    finished: bool  # rather than abandoned
    name: str
    ended_at: str  # local time, ISO 8601
    day: str | None
    score: int
    start_level: int
    level: int
    stage: int
    best_chain: int
    placed: int
    cleared: int
    duration: int
    rival: str | None  # in versus: the computer's skill, or "person"
    won: bool | None  # in versus; None for a draw or an abandoned match
    has_replay: bool = True

    @property
    def replay_name(self) -> str:
        return f"{self.slot}-{self.id}.json"


def result_of(match: Match, ticket: Ticket, name: str, ended_at: str) -> Result:
    game = match.games[0].copy()
    game.settle()
    rounds = [*(games[0] for games in match.earlier_rounds), game]
    duel = match if isinstance(match, Duel) else None
    return Result(
        id=ticket.id,
        slot=ticket.slot(match.setup),
        ranked=ticket.ranked,
        finished=match.over,
        name=name,
        ended_at=ended_at,
        day=str(ticket.day) if ticket.day else None,
        score=sum(played.score for played in rounds),
        start_level=game.start_level,
        level=game.level,
        stage=game.mode.stage,
        best_chain=max(played.best_chain for played in rounds),
        placed=sum(played.placed for played in rounds),
        cleared=sum(played.cleared - match.setup.cleared for played in rounds),
        duration=match.time,
        rival=str(match.setup.seats[1].skill or "person") if duel else None,
        won=duel.winner == 0 if duel and duel.winner is not None else None,
    )
