"""Effects and music. The game talks to `Audio`; everything slow happens on other threads."""

from assets_gen.sound.animal_calls import Voice
from gem_columns.audio.audio import Audio
from gem_columns.audio.cues import Call, Cue, Track
from gem_columns.audio.device import AudioChannel, Device

__all__ = ["Audio", "AudioChannel", "Call", "Cue", "Device", "Track", "Voice"]
