"""Events become sound."""

from gem_columns.audio import Audio, Cue
from gem_columns.rules import events as ev
from gem_columns.rules.setup import Ending
from gem_columns.session.events import Counted, Endangered, HintReady, TaskDone, Ticked

_PLAIN: dict[type[ev.Event], Cue] = {
    ev.Moved: Cue.MOVE,
    ev.Bumped: Cue.BUMP,
    ev.Fizzled: Cue.FIZZLE,
    ev.Burst: Cue.BURST,
    ev.StageBegan: Cue.STAGE,
    ev.LevelReached: Cue.LEVEL,
    ev.MagicEarned: Cue.MAGIC_EARNED,
    ev.Attacked: Cue.ATTACK,
    ev.Warned: Cue.WARNING,
    ev.FloorMoved: Cue.RISE,
    Endangered: Cue.DANGER,
    Ticked: Cue.TICK,
    TaskDone: Cue.HINT,
}


def play_event(audio: Audio, event: ev.Event) -> None:
    match event:
        case ev.Cycled(direction):
            audio.play(Cue.CYCLE if direction > 0 else Cue.CYCLE_BACK)
        case ev.Fell(soft, landed) if soft or landed:
            audio.play(Cue.LAND if landed else Cue.SOFT)
        case ev.Locked():
            audio.play(Cue.LOCK if event.dropped is None else Cue.DROP)
        case ev.Lit(step):
            audio.play(Cue.GLOW if step.triples else Cue.MAGIC)
        case ev.Cleared(step):
            audio.play(Cue.CLEAR, step.chain)
        case ev.Ended(ending):
            audio.play(Cue.WIN if ending is Ending.SOLVED else Cue.GAME_OVER)
        case Counted(number):
            audio.play(Cue.COUNT if number else Cue.GO)
        case HintReady(found):
            audio.play(Cue.HINT if found else Cue.BUMP)
        case _ if cue := _PLAIN.get(type(event)):
            audio.play(cue)
