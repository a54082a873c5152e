"""Two counts that the time-aware model weighs: by time of day, and by recent precedent.

Each gives a lift: the log of how much likelier than usual an activity is to come next. A training
case gets the lift from other days, since a count that included its own outcome would flatter it.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..model import DAY, HOUR, MINUTE
from ..spans import Flags, Floats
from .cases import Cases
from .context import Numbers
from .numerics import Array, stored

SLOT = 15 * MINUTE
SLOTS = DAY // SLOT
SLOT_MIDDLES = (np.arange(SLOTS) + 0.5) * SLOT
# The profile over the day is smoothed by this much, and looks this far ahead.
PROFILE_WIDTH = 50 * MINUTE
LEAD = 15 * MINUTE
# Precedents fade quickly, so they are the first to follow a routine that has changed.
PRECEDENT_HALF_LIFE = 3 * DAY
PRECEDENTS_KEPT = 300


def slots_of(wall: Floats) -> Numbers:
    """Return the slot of the day in which each wall time falls."""
    return (wall // SLOT).astype(np.intp) % SLOTS


def _nearness(apart: Array, width: float) -> Array:
    """Return a bell curve around the clock."""
    radians = 2 * np.pi / DAY
    nearness: Array = np.exp(
        (np.cos(apart * radians, dtype=np.float32) - 1) / (width * radians) ** 2
    )
    return nearness


# By the number of slots between a precedent's time of day and the present one.
_PRECEDENT_NEARNESS = 0.3 + _nearness(SLOT_MIDDLES - SLOT / 2, 2 * HOUR)


def _lift(counts: NDArray[np.number], usual: Array, imagined: float) -> Array:
    """Compare counts with the usual shares, as if `imagined` more cases had followed those."""
    ratios: Array = (counts / usual + imagined) / (counts.sum(1, keepdims=True) + imagined)
    return np.log(ratios)


@dataclass(frozen=True, slots=True, eq=False)
class Precedents:
    """The latest cases: their slot, their last two visits, what came next, and their weight."""

    slots: Numbers
    last: Numbers
    before_last: Numbers
    came: Numbers
    weights: Array
    usual: Array

    @classmethod
    def of(cls, cases: Cases, weights: Array, usual: Array, count: int) -> Precedents:
        """Keep the latest of the first `count` cases."""
        kept = slice(max(0, count - PRECEDENTS_KEPT), count)
        rows = cases.moment[kept]
        wall, visits = cases.shared.wall[rows], cases.shared.visits[rows]
        faded = weights[kept] * 0.5 ** ((wall[-1:] - wall) / PRECEDENT_HALF_LIFE)
        columns = slots_of(wall), visits[:, -1], visits[:, -2], cases.activity[kept]
        return cls(*columns, stored(faded), usual)

    def lifts(self, slots: Numbers, visits: Numbers) -> Array:
        """Return the lift from the cases that followed the same activity, most of all if alike."""
        rows, same = (visits[:, -1:] == self.last).nonzero()
        weights = self.weights[same] * _PRECEDENT_NEARNESS[self.slots[same] - slots[rows]]
        weights *= 0.6 + (self.before_last[same] == visits[:, -2][rows])
        width = len(self.usual)
        counts = np.bincount(rows * width + self.came[same], weights, len(slots) * width)
        return _lift(counts.reshape(-1, width), self.usual, 1)


@dataclass(frozen=True, slots=True, eq=False)
class Rhythm:
    """Both counts."""

    # Slots by activities.
    profile: Array
    precedents: Precedents


def fit_rhythm(cases: Cases, outcomes: Array, wanted: Flags) -> tuple[Rhythm, tuple[Array, Array]]:
    """Return the counts, and some cases' lifts. `outcomes` holds each case's weight by activity."""
    wall, visits = cases.shared.wall[cases.moment], cases.shared.visits[cases.moment]
    weights = outcomes.sum(1)
    usual = stored((outcomes.sum(0) + 0.5) / (weights.sum() + 0.5 * outcomes.shape[1])) + 0.001
    starts = (wall + cases.start - cases.asked) % DAY
    nearness = _nearness(SLOT_MIDDLES[:, None] + LEAD - starts, PROFILE_WIDTH)
    counts, slots, days = nearness @ outcomes, slots_of(wall), wall // DAY
    others, recent = np.zeros((2, np.count_nonzero(wanted), outcomes.shape[1]), np.float32)
    for day in np.unique(days[wanted]):
        today, rows = np.flatnonzero(days == day), days[wanted] == day
        asked = today[wanted[today]]
        others[rows] = _lift(counts - nearness[:, today] @ outcomes[today], usual, 2)[slots[asked]]
        earlier = Precedents.of(cases, weights, usual, today[0])
        recent[rows] = earlier.lifts(slots[asked], visits[asked])
    precedents = Precedents.of(cases, weights, usual, len(cases))
    return Rhythm(_lift(counts, usual, 2), precedents), (others, recent)
