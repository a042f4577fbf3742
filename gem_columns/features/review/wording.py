"""Says in a player's words what the review found, for its screen and for the command line."""

from gem_columns.brain.chain_forms import chain_forms
from gem_columns.brain.missed_chains import MissCause
from gem_columns.brain.recorded_turns import RecordedTurn
from gem_columns.brain.review import ReviewMoment
from gem_columns.i18n import Translator

_MOST_FORMS_NAMED = 4


def moment_text(tr: Translator, moment: ReviewMoment) -> str:
    """Return what happened at a moment, and what could have."""
    if moment.cause is None:
        return tr("review.survival", n=len(moment.better.moves))
    figures = {"ready": moment.ready, "chain": moment.better.chain, "n": len(moment.better.moves)}
    happened = tr(f"review.{moment.cause}", **figures)
    was_ready = moment.cause in (MissCause.BROKEN, MissCause.BURIED)
    return f"{happened}\n{tr('review.kept', **figures)}" if was_ready else happened


def best_chain_text(tr: Translator, turn: RecordedTurn) -> str:
    """Return the length of a game's best chain, and the forms that it began with."""
    forms = [tr(f"form.{form}") for form in chain_forms(turn.result)]
    lines = [tr("review.best", chain=turn.chain)]
    if forms:
        key = "review.forms_first" if len(forms) > _MOST_FORMS_NAMED else "review.forms_all"
        lines.append(tr(key, n=len(forms), forms=", ".join(forms[:_MOST_FORMS_NAMED])))
    return "\n".join(lines)
