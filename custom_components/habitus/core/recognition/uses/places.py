"""Places: a motion sensor marks where someone was last seen, and they are there until they leave.

Whoever leaves a place sets off its sensor and then a neighbour's. A silence that began with no
such departure is someone keeping still.
"""

from collections.abc import Mapping

import numpy as np

from ...model import DAY, HOUR, MINUTE, NEVER
from ...spans import NO_SPANS, Flags, Floats, Spans, between, lengths, meets
from ..model import BoutRules, Limits, Place
from ..state import Use
from .table import UseTable

# The seconds that it takes to walk from one sensor's view into the next one's.
WALK = 45
# A sensor whose briefest uses are longer than this feels presence, and has no hold time.
LONGEST_HOLD = 5 * MINUTE
# A neighbour follows the place this many times more often than it would by chance.
ABOVE_CHANCE = 2
FEWEST_CASES = 3
# A silence this long, with something else used in it, is taken for an absence.
ABSENCE = 10 * MINUTE
SHORTEST_STAY, LONGEST_STAY = 150, 3 * HOUR
# Where people can leave unseen, a longer silence may as well be spent in another room.
LONGEST_UNWATCHED_STAY = 15 * MINUTE


def departure(place: Place, rest: float, uses: Mapping[str, Use]) -> float:
    """Return when someone is known to have left a place that came to rest, or NEVER."""
    seen, soonest = rest - place.hold, NEVER
    for key, hold in place.exits.items():
        if (use := uses.get(key)) and use.since <= max(rest, seen + WALK):
            if use.since > seen:
                soonest = min(soonest, use.since)
            elif use.until > seen + hold:
                # It has outlasted its hold time, so it saw a later movement than the place did.
                soonest = min(soonest, seen + hold)
    return max(rest, soonest)


def departures(table: UseTable, place: Place, rests: Floats) -> Floats:
    """Return the `departure` of each rest."""
    seen, soonest = rests - place.hold, np.full(len(rests), NEVER)
    for key, hold in place.exits.items():
        uses = np.vstack((table.of([key]), (NEVER, NEVER)))
        fresh = uses[:-1, 0].searchsorted(seen, "right")
        since = uses[fresh, 0]
        follows = since <= np.maximum(rests, seen + WALK)
        soonest = np.minimum(soonest, np.where(follows, since, NEVER))
        outlasts = (fresh > 0) & (uses[fresh - 1, 1] > seen + hold)
        soonest = np.minimum(soonest, np.where(outlasts, seen + hold, NEVER))
    left: Floats = np.maximum(rests, soonest)
    return left


class Silences:
    """The gaps in the use of an activity's objects, and how each began and ended."""

    def __init__(self, table: UseTable, own: Limits) -> None:
        self._table, self._own, held = table, own, table.held(own)
        self._rests, self._returns = held[:-1, 1], held[1:, 0]
        self._lengths = self._returns - self._rests
        sensors = [key for key in own if key in table.motion and key in table.uses]
        self._hold = float(np.median([_hold(table, key) for key in sensors] or [0]))
        areas = {table.areas.get(key) for key in sensors} - {None}
        others = table.others(own, context=True)
        # The fridge in the kitchen is no sign of leaving it. A sensor that marks another activity
        # is a place of its own, even in the same room.
        self._within = frozenset(
            key
            for key in others
            if table.areas.get(key) in areas and not (key in table.motion and key in table.defined)
        )
        self._elsewhere = [key for key in others if key not in self._within]
        self._intrusions = table.next_onsets(self._elsewhere, self._rests)
        holds = {k: _hold(table, k) if k in table.motion else NEVER for k in self._elsewhere}
        self._exits = {key: hold for key, hold in holds.items() if self._is_exit(key, hold)}
        left_at = departures(table, Place(self._hold, self._exits, 0), self._rests)
        self._left = left_at < self._returns
        self._unannounced = ~self._arrivals()

    @property
    def exits_are_seen(self) -> bool:
        """Whether most of the long silences in which life went on began with a departure."""
        absent = (self._lengths > ABSENCE) & (self._intrusions < self._returns)
        return bool(self._left[absent].sum() >= max(FEWEST_CASES, absent.sum() / 2))

    def place(self) -> Place:
        """Return the place. People linger in it if the whole home often waits for them to stir."""
        is_still = ~self._left & self._unannounced & (self._intrusions >= self._returns)
        stills = self._lengths[is_still]
        stills = stills[(stills > SHORTEST_STAY) & (stills <= LONGEST_STAY)]
        stay: float = SHORTEST_STAY
        if len(stills) >= max(FEWEST_CASES, self._table.duration / DAY / 3):
            stay = 2 * float(np.quantile(stills, 0.75))
        longest = LONGEST_STAY if self.exits_are_seen else LONGEST_UNWATCHED_STAY
        return Place(self._hold, self._exits, min(stay, longest))

    def rules(self, place: Place, barred: Spans = NO_SPANS) -> BoutRules:
        """Return rules in which use elsewhere ends a stay only if that has mostly been right.

        In a home of one it shows a departure that the sensors missed. Among people it shows
        someone else, and the place stirs again with nobody having come in.
        """
        doubted = np.minimum(self._returns, self._rests + place.stay) - self._intrusions
        asked = ~self._left & (doubted > 0) & ~meets(barred, self._rests, self._rests)
        still_here = self._unannounced & (self._lengths <= place.stay)
        if doubted[asked & still_here].sum() >= doubted[asked & ~still_here].sum():
            return BoutRules(self._own, 0, None, place)
        context = self._table.context.intersection(self._elsewhere)
        return BoutRules(self._own, 0, self._within, place, context)

    def _is_exit(self, key: str, hold: float) -> bool:
        """Return whether an object follows the last movement more often than on other days."""
        place, days = Place(self._hold, {key: hold}, 0), (self._rests + n * DAY for n in (0, -1, 1))
        now, before, after = ((departures(self._table, place, each) < NEVER).sum() for each in days)
        return bool(now >= max(FEWEST_CASES, ABOVE_CHANCE * (before + after) / 2))

    def _arrivals(self) -> Flags:
        """Flag the silences that ended with someone coming from a neighbour."""
        arrived = np.zeros(len(self._returns), bool)
        for key, hold in self._exits.items():
            starts, ends = self._table.uses[key].T
            moving = between(starts, np.maximum(starts, ends - hold))
            arrived |= meets(moving, self._returns - WALK, self._returns)
        return arrived


def _hold(table: UseTable, key: str) -> float:
    """Return the seconds that a sensor stays on after a movement, which its briefest uses show."""
    ordered = np.sort(lengths(table.uses[key]))
    briefest = float(ordered[len(ordered) // 50])
    return briefest if briefest <= LONGEST_HOLD else 0.0
