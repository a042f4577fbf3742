"""Keeps one channel open while there is music to hear, and none otherwise."""

from assets_gen.sound import pieces
from assets_gen.sound.performance import Performance
from assets_gen.sound.stream import MusicStream
from gem_columns.audio.cues import Track, Wishes
from gem_columns.audio.output import Channel, StartChannel

_PIECES = {Track.MENU: pieces.shop_window, Track.PLAY: pieces.falling_light}
_CHECK_PERIOD = 0.5
_RACING_LEAD = 2.0  # seconds; more than filling any driver's buffers can explain


class Music:
    def __init__(self, start_channel: StartChannel) -> None:
        self.channel: Channel | None = None
        self._start_channel = start_channel
        self._performances: dict[Track, Performance] = {}
        self._stream = MusicStream()
        self._gain = 0.0
        self._checked = (0.0, 0.0)  # the time, and the seconds of music read by then

    def follow(self, wishes: Wishes) -> None:
        track, gain = wishes.track, wishes.music_gain
        wanted = self._performance(track) if track and gain else None
        if wanted:
            wanted.urgent = wishes.urgent
        self._stream.wanted = wanted
        if self.channel is None:
            if wanted:
                self.channel = self._start_channel(self._stream, gain)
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

    def _performance(self, track: Track) -> Performance:
        if track not in self._performances:
            self._performances[track] = Performance(_PIECES[track]())
        return self._performances[track]
