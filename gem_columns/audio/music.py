"""Keeps one channel open while there is music to hear, and none otherwise."""

from functools import cache

from assets_gen.sound import sequencer, tunes
from assets_gen.sound.sequencer import Sequencer
from assets_gen.sound.stream import MusicStream
from gem_columns.audio.cues import Requests, Track
from gem_columns.audio.device import Channel, Device
from gem_columns.background import Job, Worker

TUNES = {track: tunes.shop_window() if track is Track.MENU else tunes.falling_light() for track in Track}

_HEAD_START = 4  # beats made before a tune starts; the worker makes the rest far faster than it plays
_CHECK_PERIOD = 0.5
_RACING_LEAD = 2.0  # seconds; more than filling any driver's buffers can explain


@cache
def tune_job(track: Track) -> Job[int, None]:
    return Job(sequencer.prepare(TUNES[track]))


class Music:
    def __init__(self, device: Device, worker: Worker) -> None:
        self.channel: Channel | None = None
        self.is_waiting = False  # for the start of a tune to be made
        self._device = device
        self._worker = worker
        self._sequencers: dict[Track, Sequencer] = {}
        self._stream = MusicStream()
        self._gain = 0.0
        self._checked = (0.0, 0.0)  # the time, and the seconds of music read by then

    def follow(self, requests: Requests) -> None:
        gain = requests.music_gain
        track = requests.track if gain else None
        wanted = self._sequencer(track) if track else None
        self.is_waiting = track is not None and wanted is None
        if wanted:
            wanted.urgent = requests.urgent
        self._stream.wanted = wanted
        if self.channel is None:
            if wanted:
                self.channel = self._device.start(self._stream, gain)
        elif self._stream.has_died_away:
            self.stop()
        elif gain != self._gain:
            self.channel.set_gain(gain)
        self._gain = gain

    def is_racing(self, now: float) -> bool:
        """Whether the device swallows music faster than it could play it, as OpenAL does once unplugged."""
        then, read_then = self._checked
        if now - then < _CHECK_PERIOD:
            return False
        read_now = self._stream.seconds_read
        self._checked = (now, read_now)
        return read_now - read_then > now - then + _RACING_LEAD

    def stop(self) -> None:
        if self.channel is not None:
            channel, self.channel = self.channel, None
            channel.stop()
            self._stream = MusicStream()

    def _sequencer(self, track: Track) -> Sequencer | None:
        """None until the worker has its head start."""
        if track not in self._sequencers:
            job = self._worker.start(tune_job(track))
            if job.done:
                job.result()  # raises if the tune is wrongly written
            elif (job.progress or 0) < _HEAD_START:
                return None
            self._sequencers[track] = Sequencer(TUNES[track])
        return self._sequencers[track]
