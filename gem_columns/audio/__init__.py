"""Effects and music. The game talks to `Audio`; everything slow happens on a thread behind it."""

from gem_columns.audio.audio import Audio
from gem_columns.audio.cues import Cue, Track

__all__ = ["Audio", "Cue", "Track"]
