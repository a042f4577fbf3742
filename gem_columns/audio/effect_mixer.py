"""Limits how many sound effects play at once, and how loud they are together."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from assets_gen.sound.music_stream import MUSIC_CEILING
from gem_columns.audio.clips import ON_DEMAND, Clip, ClipCache
from gem_columns.audio.cues import AnimalCall, CueRequest, SoundCue
from gem_columns.audio.device import AudioChannel, AudioDevice

MAX_SOUNDS = 12
# The device adds the players together with no limiter, so their peaks must add up to less than one.
_HEADROOM = 0.98 - MUSIC_CEILING
_LATENCY = 0.05  # seconds by which the device is taken to lag
_LINGER = 0.2  # seconds a channel outlives its sound, in case the device lags more
_STALE = 0.25  # seconds after which a sound no longer belongs to its cause
_STALE_ON_DEMAND = 3.0  # for a cue that is not made until it is asked for
# A cue sounds at most once in this time: two at once are only louder, and a rapid train is a buzz.
_SPACING = dict.fromkeys(SoundCue, 0.03) | {SoundCue.SOFT: 0.06, SoundCue.BUMP: 0.12}
_CALL_SPACING = 0.5  # or an animal under a stream of attacks would stammer


@dataclass
class _PlayingEffect:
    channel: AudioChannel
    clip: Clip
    gain: float
    started: float

    def peak(self, now: float) -> float:
        return self.gain * self.clip.peak_after(now - self.started - _LATENCY)

    @property
    def ends(self) -> float:
        return self.started + self.clip.source.duration + _LINGER


class EffectMixer:
    """Starts and stops sound effects, dropping late or repeated ones and keeping their sum from clipping."""

    def __init__(self, device: AudioDevice, clips: ClipCache) -> None:
        self._device = device
        self._clips = clips
        self._waiting: list[CueRequest] = []  # for their clips to be made
        self._sounds: list[_PlayingEffect] = []
        self._last_asked: dict[tuple[SoundCue | AnimalCall, int], float] = {}

    @property
    def channels(self) -> list[AudioChannel]:
        return [sound.channel for sound in self._sounds]

    @property
    def is_waiting(self) -> bool:
        return bool(self._waiting)

    @property
    def next_end(self) -> float:
        return min((sound.ends for sound in self._sounds), default=math.inf)

    def play(self, requests: Iterable[CueRequest], gain: float, now: float) -> None:
        """Start the sounds asked for together, turning all down alike if they would clip."""
        clips = self._ready_clips(requests, now)[-MAX_SOUNDS:]
        if not (clips and gain):
            return
        while len(self._sounds) + len(clips) > MAX_SOUNDS:
            self._stop(min(self._sounds, key=lambda sound: sound.peak(now)))
        peak = sum(sound.peak(now) for sound in self._sounds)
        peak += sum(gain * clip.peak_after(0) for clip in clips)
        if peak > _HEADROOM:
            gain *= _HEADROOM / peak
            for sound in self._sounds:
                sound.gain *= _HEADROOM / peak
                sound.channel.set_gain(sound.gain)
        for clip in clips:
            self._sounds.append(_PlayingEffect(self._device.start(clip.source, gain), clip, gain, now))

    def stop_finished(self, now: float) -> None:
        for sound in [sound for sound in self._sounds if sound.ends <= now]:
            self._stop(sound)

    def stop_all(self) -> None:
        self.stop_finished(math.inf)

    def _ready_clips(self, requests: Iterable[CueRequest], now: float) -> list[Clip]:
        wanted = [*self._waiting, *filter(self._admit, requests)]
        fresh = [request for request in wanted if now - request.time <= _max_lateness(request)]
        clips = [self._clips.next_clip(request.cue, request.step) for request in fresh]
        self._waiting = [request for request, clip in zip(fresh, clips, strict=True) if not clip]
        return [clip for clip in clips if clip]

    def _admit(self, request: CueRequest) -> bool:
        """Note a request, and say whether enough time has passed since the last one like it."""
        cue, step, asked = request
        spacing = _CALL_SPACING if isinstance(cue, AnimalCall) else _SPACING[cue]
        if asked - self._last_asked.get((cue, step), -math.inf) < spacing:
            return False
        self._last_asked[cue, step] = asked
        return True

    def _stop(self, sound: _PlayingEffect) -> None:
        self._sounds.remove(sound)
        sound.channel.stop()


def _max_lateness(request: CueRequest) -> float:
    """Return how many seconds late a requested sound may still be played."""
    return _STALE_ON_DEMAND if request.cue in ON_DEMAND else _STALE
