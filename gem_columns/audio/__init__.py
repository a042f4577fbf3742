"""Effects and music. The game talks to `Audio`; everything slow happens on other threads."""

from assets_gen.sound.animal_calls import CallKind
from gem_columns.audio.audio import Audio
from gem_columns.audio.cues import AnimalCall, MusicTrack, SoundCue
from gem_columns.audio.device import AudioChannel, AudioDevice

__all__ = ["AnimalCall", "Audio", "AudioChannel", "AudioDevice", "CallKind", "MusicTrack", "SoundCue"]
