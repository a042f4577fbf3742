"""Effects and music. The game talks to `Audio`; everything slow happens on other threads."""

from assets_gen.sound.animals import Voice
from gem_columns.audio.audio import Audio
from gem_columns.audio.cues import Call, Cue, Track
from gem_columns.audio.device import Channel, Device

__all__ = ["Audio", "Call", "Channel", "Cue", "Device", "Track", "Voice"]
