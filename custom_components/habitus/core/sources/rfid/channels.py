"""Number a reader's channels, so that what is known of each can be kept in an array."""

from itertools import count

MOST_CHANNELS = 128


class Channels(dict[int, int]):
    """Gives each channel the next number from 1. Those in use differ modulo MOST_CHANNELS."""

    def __init__(self) -> None:
        self._numbers = count(1)

    def __missing__(self, channel: int) -> int:
        if len(self) >= MOST_CHANNELS:
            self.clear()
        number = self[channel] = next(self._numbers)
        return number
