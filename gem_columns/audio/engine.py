"""Makes the device do what the game wishes, one step at a time."""

import math

from gem_columns.audio.bank import Bank
from gem_columns.audio.cues import Wishes
from gem_columns.audio.music import Music
from gem_columns.audio.output import Channel, StartChannel
from gem_columns.audio.voices import Voices

RETRY_SECONDS = 10.0
_PREPARING_PERIOD = 0.004  # of rest between steps, so that making the clips never holds up a frame
_MUSIC_PERIOD = 0.25


class Engine:
    def __init__(self, wishes: Wishes, start_channel: StartChannel) -> None:
        self._wishes = wishes
        bank = Bank()
        self._preparation = bank.prepare()
        self._voices = Voices(start_channel, bank)
        self._music = Music(start_channel)
        self._silent_until = -math.inf

    @property
    def channels(self) -> list[Channel]:
        music = self._music.channel
        return self._voices.channels + ([music] if music else [])

    def step(self, now: float) -> float:
        """Catch up with the wishes, and return when the next step is due if they do not change."""
        wishes = self._wishes
        if self._music.is_racing(now) or any(channel.failed for channel in self.channels):
            self.stop()
            self._silent_until = now + RETRY_SECONDS
        if now < self._silent_until:
            wishes.requests.clear()
            return self._silent_until

        requests = [wishes.requests.popleft() for _ in range(len(wishes.requests))]
        self._voices.play(requests, wishes.effects_gain, now)
        self._voices.stop_finished(now)
        self._music.follow(wishes)

        if wishes.effects_gain and next(self._preparation, False):
            return now + _PREPARING_PERIOD
        return min(self._voices.next_end, now + _MUSIC_PERIOD if self._music.channel else math.inf)

    def stop(self) -> None:
        self._voices.stop_all()
        self._music.stop()
