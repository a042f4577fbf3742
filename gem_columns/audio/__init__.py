"""Effects and music. The game talks to `Audio`; everything slow happens on other threads."""

from gem_columns.audio.audio import Audio
from gem_columns.audio.cues import Cue, Track
from gem_columns.audio.device import Channel, Device

__all__ = ["Audio", "Channel", "Cue", "Device", "Track"]
