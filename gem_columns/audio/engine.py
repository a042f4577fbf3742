"""Makes the device do what the game has asked for, one step at a time."""

import math

from gem_columns.audio.clips import ClipCache
from gem_columns.audio.cues import AudioRequests
from gem_columns.audio.device import AudioChannel, AudioDevice
from gem_columns.audio.effect_mixer import EffectMixer
from gem_columns.audio.music_player import MusicPlayer
from gem_columns.background import Worker

RETRY_SECONDS = 3.0
_WAITING_PERIOD = 0.02  # between looks at a sound that is wanted but not yet made
_MUSIC_PERIOD = 0.25


class AudioEngine:
    """The sound thread's state: it carries out the game's requests, and retries a lost or missing device."""

    def __init__(self, requests: AudioRequests, worker: Worker, device: AudioDevice) -> None:
        self._requests = requests
        self._device = device
        self._clips = ClipCache(worker)
        self._effects = EffectMixer(device, self._clips)
        self._music = MusicPlayer(device, worker)
        self._retry_at: float | None = None

    @property
    def channels(self) -> list[AudioChannel]:
        music = self._music.channel
        return self._effects.channels + ([music] if music else [])

    def step(self) -> float:
        """Act on the requests, and return the seconds until the next step is due if none changes."""
        requests, now = self._requests, self._device.time()
        if self._retry_at is not None and now >= self._retry_at:
            self._retry_at = None
            self._device.reconnect()
        if self._retry_at is None and self._is_device_lost():
            self.stop()
            self._retry_at = now + RETRY_SECONDS
        if self._retry_at is not None:  # nothing is synthesized meanwhile
            requests.cues.clear()
            return self._retry_at - now

        cues = [requests.cues.popleft() for _ in range(len(requests.cues))]
        self._effects.play(cues, requests.effects_gain, now)
        self._effects.stop_finished(now)
        self._music.apply_requests(requests)
        if requests.effects_gain:
            self._clips.prepare(menus_only=self._music.is_waiting)
            self._clips.keep_calls(requests.animals)

        if self._music.is_waiting or self._effects.is_waiting:
            return _WAITING_PERIOD
        return min(self._effects.next_end - now, _MUSIC_PERIOD if self._music.channel else math.inf)

    def stop(self) -> None:
        self._effects.stop_all()
        self._music.stop()

    def _is_device_lost(self) -> bool:
        return not self._device.connected or any(channel.failed for channel in self.channels)
