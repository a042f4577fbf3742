"""Plays the music, keeping one channel open while there is some to hear, and none otherwise."""

from assets_gen.sound.music_stream import MusicStream
from gem_columns.audio.cues import AudioRequests
from gem_columns.audio.device import AudioChannel, AudioDevice
from gem_columns.audio.tune_cache import TuneCache
from gem_columns.background import Worker


class MusicPlayer:
    """Keeps the music stream on the track, intensity and volume that the game has asked for."""

    def __init__(self, device: AudioDevice, worker: Worker) -> None:
        self.channel: AudioChannel | None = None
        self.is_waiting = False  # for the start of a tune to be made
        self._device = device
        self._tunes = TuneCache(worker)
        self._stream = MusicStream()
        self._gain = 0.0

    def apply_requests(self, requests: AudioRequests) -> None:
        """Bring the stream and its channel into line with the requests."""
        gain = 0.0 if requests.alerts_only else requests.music_gain
        track = requests.track if gain else None
        wanted = self._tunes.callback(track, requests.next_track if gain else None)
        self.is_waiting = track is not None and wanted is None
        if self.is_waiting:
            wanted = self._stream.wanted  # the old tune plays on
        if wanted:
            wanted.intensity, wanted.urgent = requests.intensity, requests.urgent
        self._stream.wanted = wanted
        if self.channel is None:
            if wanted:
                self.channel = self._device.start(self._stream, gain)
        elif self._stream.has_died_away:
            self.stop()
        elif gain != self._gain:
            self.channel.set_gain(gain)
        self._gain = gain

    def stop(self) -> None:
        if self.channel is not None:
            channel, self.channel = self.channel, None
            channel.stop()
            self._stream = MusicStream()
