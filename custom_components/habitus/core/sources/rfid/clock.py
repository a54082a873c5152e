"""Place a reader's reads on the host's clock."""

from .objects import Row

KEEPALIVE_PERIOD = 0.5
# Reports from different antennas may overtake each other by this much.
_DISORDER = 0.5
# How fast the stream's time may catch up with the host's. Crystals differ by far less.
_SLEW = 0.01


class StreamClock:
    """The time up to which everything that a reader heard has arrived.

    Only the stream moves it: the intervals between the reader's timestamps, and its keepalives.
    So a dead link or a stalled event loop never looks like a silent tag, and the reader's clock
    may be wrong or jump.
    """

    def __init__(self, now: float) -> None:
        self.time = now
        self._keepalive = now
        self._synchronised = now
        self._offset = 0.0

    def place(self, rows: list[Row], now: float) -> list[Row]:
        """Return `rows` with the reader's times replaced."""
        time, offset = self.time, self._offset
        placed: list[Row] = []
        for stamp, epc, antenna, channel, phase, rssi in rows:
            step = stamp + offset - time
            if 0 <= step <= 3 * KEEPALIVE_PERIOD:
                time += step
            elif stamp != stamp:
                time = max(time, min(now, self._keepalive + KEEPALIVE_PERIOD))
            elif not -_DISORDER < step < 0:
                offset = time - stamp
            placed.append((time, epc, antenna, channel, phase, rssi))
        self.time, self._offset = time, offset
        return placed

    def keepalive(self) -> None:
        """Note that a period has passed since the last keepalive."""
        self.time = self._keepalive = max(self.time, self._keepalive + KEEPALIVE_PERIOD)

    def synchronise(self, now: float) -> None:
        """Drift towards the host's time, so that all readers keep the same."""
        most = _SLEW * (self.time - self._synchronised)
        shift = max(-most, min(most, now - self.time))
        self._offset += shift
        self._keepalive += shift
        self.time = self._synchronised = self.time + shift
