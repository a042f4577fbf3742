"""Give the display text for players and endings."""

from gem_columns.brain.computer import ComputerPlayer
from gem_columns.i18n import Translator
from gem_columns.rules.game import Game
from gem_columns.rules.setup import RIVALS, EndReason, Skill
from gem_columns.session.session import Session
from gem_columns.storage.identity import Identity, IdentityPair, figurine_name
from gem_columns.storage.ladder import rival_like
from gem_columns.ui.context import AppContext


def identities(app: AppContext, session: Session, people: IdentityPair | None = None) -> IdentityPair:
    """Return the name and the figurine to show for each of a session's two players. No name is empty.

    The computer is its animal. People are as given, or else as in the session's `SaveInfo`, or else as in
    the settings.
    """
    settings, save_info = app.settings, session.save_info
    people = people or (save_info.people(settings.name) if save_info else settings.people)
    skills = [skill_in(session, seat) if seat < len(session.match.games) else None for seat in (0, 1)]
    first, second = (
        computer_identity(app.tr, skill) if skill else person
        for skill, person in zip(skills, people, strict=True)
    )
    return named_pair(app.tr, (first, second))


def computer_identity(tr: Translator, skill: Skill) -> Identity:
    """Return a computer player's name and figurine. A plain skill borrows the figurine of its like."""
    name = tr(f"skill.{skill}")
    return Identity(
        name if skill in RIVALS else tr("versus.computer_at", skill=name), rival_like(skill).name.lower()
    )


def named_pair(tr: Translator, pair: IdentityPair) -> IdentityPair:
    """Give whoever has no name that of their figurine, and tell two of the same name apart."""
    first, second = (each._replace(name=each.name or figurine_name(tr, each.figurine)) for each in pair)
    return first, second._replace(name=f"{second.name} 2") if second.name == first.name else second


def skill_in(session: Session, seat: int) -> Skill | None:
    """Return the skill of the computer in a seat, or None for a person.

    The command source is asked before the setup, as the computer may take over a person's seat in a replay.
    """
    source = session.sources.get(seat)
    return source.skill if isinstance(source, ComputerPlayer) else session.match.setup.seats[seat].skill


def animal_of(skill: Skill | None) -> str | None:
    """Return the name of the zodiac animal that plays at a skill, if there is one."""
    return skill.name.lower() if skill and skill in RIVALS else None


def ending_text(tr: Translator, game: Game) -> str:
    """Return the sentence that says why a game ended."""
    if game.over is EndReason.SOLVED and game.mode.setup.challenge:
        return tr("challenge.solved")
    return tr(f"ending.{game.over or 'too_long'}")
