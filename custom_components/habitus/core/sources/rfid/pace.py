"""How long reads may gather in the socket. Waking up costs as much as dozens of them."""

from math import inf

# An object with this share of a pick-up is about to make one, and reads wait only these seconds.
_CLOSE, _CLOSE_WAIT = 0.5, 0.025
# With this share, one more read could make it, but seldom does.
_STIRRING, _STIRRING_WAIT = 0.25, 0.05
# The seconds for which either holds.
_LASTS = 0.4
# Otherwise it takes two reads of a tag, so they wait for this many rounds, or these seconds.
_CALM_ROUNDS, _CALM_WAIT = 1.5, 0.1
# Reads come in bursts, so the latest may be this much older than the clock.
_STALENESS = 0.02


class Pace:
    """Looks often only while some object is on its way to a pick-up."""

    def __init__(self) -> None:
        self._close_until = self._stirring_until = -inf

    def note(self, time: float, progress: float) -> None:
        """Take the share of a pick-up that an object has."""
        if progress >= _CLOSE:
            self._close_until = time + _LASTS
        elif progress >= _STIRRING:
            self._stirring_until = time + _LASTS

    def wait(self, now: float, deadline: float, round_time: float) -> float:
        """Return the seconds to wait, if the reads up to `deadline` are wanted in any case."""
        if now < self._close_until:
            return _CLOSE_WAIT
        calm = max(_CALM_WAIT, _CALM_ROUNDS * round_time)
        wait = _STIRRING_WAIT if now < self._stirring_until else calm
        return min(wait, deadline - now + _STALENESS)
