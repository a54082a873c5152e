"""What each reader is in a position to hear, without which silence means nothing."""

from collections.abc import Iterable
from math import exp, inf
from operator import itemgetter

from .channels import Channels
from .objects import Row

# An inventory round among more tags than this is not counted any further.
_LARGEST_CROWD = 4096
# Seconds in which a crowd that has left is forgotten, and in which one that stays becomes usual.
_CROWD_FADES = 20.0
_CROWD_SETTLES = 900.0
_EPC, _ANTENNA = itemgetter(1), itemgetter(2)


class Coverage:
    """One reader's antennas, and how thinly its attention is spread."""

    def __init__(self) -> None:
        # Everything that the reader heard up to this time has arrived.
        self.horizon = -inf
        # For each antenna that is listening, since when it has been without a break.
        self.since: dict[int, float] = {}
        self.last_read: dict[int, float] = {}
        self.channels = Channels()
        # The seconds in which it has lately read each tag once, on average.
        self.round_time = 0.0
        self._plugged_at: dict[int, float] = {}
        self._round: set[str] = set()
        self._round_reads = 0
        self._round_start = -inf
        self._crowd = 1.0
        self._usual_crowd = 0.0

    @property
    def crowding(self) -> float:
        """How many times longer than usual each tag must wait for its turn."""
        crowd = max(self._crowd, len(self._round))
        return max(1.0, crowd / self._usual_crowd) if self._usual_crowd else self._first_round()

    def set_antennas(self, antennas: Iterable[int], time: float) -> set[int]:
        """Note which antennas are listening from `time` on. Return those that are new."""
        before = self._plugged_at
        self._plugged_at = {antenna: self._plugged_at.get(antenna, time) for antenna in antennas}
        self.since = {antenna: self.since.get(antenna, time) for antenna in self._plugged_at}
        self.horizon = max(self.horizon, time)
        return self._plugged_at.keys() - before.keys()

    def interrupt(self, time: float) -> None:
        """Note that reads were lost, so that the silence before `time` proves nothing."""
        self.since = dict.fromkeys(self.since, time)

    def hush(self, antenna: int, timeout: float) -> bool:
        """Discount an antenna's silence. Return whether it has lasted past `timeout`."""
        began = max(self.last_read.get(antenna, -inf), self._plugged_at[antenna])
        if self.horizon - began > timeout:
            del self.since[antenna]
            return True
        self.since[antenna] = self.horizon
        return False

    def note(self, reads: list[Row], horizon: float) -> None:
        """Take stock of a batch."""
        self.horizon = horizon
        if not reads:
            return
        for antenna in self._plugged_at.keys() & map(_ANTENNA, reads):
            self.last_read[antenna] = horizon
            self.since.setdefault(antenna, horizon)
        self._round.update(map(_EPC, reads))
        self._round_reads += len(reads)
        if self._round_reads >= 2 * len(self._round) or len(self._round) > _LARGEST_CROWD:
            self._end_round()

    def _first_round(self) -> float:
        """Until it has been round all the tags once, none can be called late."""
        return inf if self.horizon - max(self.last_read.values(), default=-inf) < 1 else 1.0

    def _end_round(self) -> None:
        crowd, elapsed = len(self._round), max(0.0, self.horizon - self._round_start)
        self._crowd = max(crowd, self._crowd * exp(-elapsed / _CROWD_FADES))
        self._usual_crowd += (self._crowd - self._usual_crowd) * (
            1 - exp(-elapsed / _CROWD_SETTLES)
        )
        self.round_time = elapsed * crowd / self._round_reads if elapsed < inf else 0.0
        self._round.clear()
        self._round_reads, self._round_start = 0, self.horizon
