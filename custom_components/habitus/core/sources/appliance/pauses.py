"""Decide how long to wait when the power falls, from what followed like moments before.

It is a kernel estimate of the pause to come. The wait has the least expected cost, where waiting in
vain costs its seconds, and cutting a use in two costs the length of the use and a little more.
"""

from dataclasses import dataclass, field
from typing import Self

import numpy as np

from ...model import HOUR, MINUTE, NEVER
from ...spans import Floats
from .cycles import BREATH, LONGEST_PAUSE, Bursts

USES_COMPARED = 30
MOST_PAUSES = 300
# A false end and a false start are worth this much waiting, however short the use.
NUISANCE = 5 * MINUTE
# A moment is told by the burst's seconds and peak, the pause before it and the age of the use.
# These are added to each, and their logarithms then compared in these widths.
_FLOORS = np.array([20.0, 10.0, 60.0, 120.0])
_WIDTHS = np.array([0.7, 0.7, 0.7, 0.4])
# Pauses that any appliance may make though none has been seen, and how likely each is at first.
_UNSEEN = np.array([BREATH / 2, BREATH, 5 * MINUTE])
_UNSEEN_SHARES = np.array([0.04, 0.02, 0.005])
_UNSEEN_FADE_AFTER = 5


@dataclass(frozen=True, slots=True)
class Pauses:
    """The moments at which the power fell, and the wait that each called for: NEVER at an end."""

    moments: Floats = field(default_factory=lambda: np.zeros((0, len(_WIDTHS))))
    waits: Floats = field(default_factory=lambda: np.zeros(0))
    longest: float = 0.0
    uses: int = 0

    @classmethod
    def learned(cls, bursts: Bursts, uses: Bursts) -> Self:
        """Learn from the latest uses."""
        uses = Bursts(*(column[-USES_COMPARED:] for column in uses))
        if not len(uses.starts):
            return cls()
        bursts = bursts.only(bursts.starts >= uses.starts[0])
        owners = uses.starts.searchsorted(bursts.starts, "right") - 1
        after = np.append(bursts.pauses, NEVER)
        after[bursts.ends >= uses.ends[owners]] = NEVER
        before = np.append(NEVER, after[:-1])
        before[before == NEVER] = 0
        ages = bursts.ends - uses.starts[owners]
        moments = _placed(np.column_stack((bursts.seconds, bursts.peaks, before, ages)))
        # The pulses just after a use show that it is over. Others would only crowd the rest out.
        past_end = bursts.ends - uses.ends[owners]
        ends = np.flatnonzero((after == NEVER) & (past_end <= LONGEST_PAUSE / 5))[-MOST_PAUSES:]
        within = np.flatnonzero(after < NEVER)
        within = within[np.argsort(after[within], kind="stable")[-MOST_PAUSES:]]
        kept = np.append(within, ends)
        waits = after[kept] + np.minimum(0.25 * after[kept], 0.05 * after[kept] + 30) + 5
        return cls(moments[kept], waits, float(after[within].max(initial=0)), len(uses.starts))

    def wait(self, burst: float, peak: float, pause: float, age: float, usual: float) -> float:
        """Return the seconds to wait after a burst, in a use of this age and usual length."""
        distances = np.square(self.moments - _placed(np.array([burst, peak, pause, age]))).sum(1)
        weights = (1 + distances) ** -2.0
        weights /= weights.sum() or 1
        length, ends = max(usual, age), self.waits == NEVER
        waits = np.concatenate(([0], self.waits[~ends], _UNSEEN))
        unseen = _UNSEEN_SHARES * min(length, HOUR) / max(1, self.uses / _UNSEEN_FADE_AFTER)
        saved = np.concatenate(([0], weights[~ends] * (length + NUISANCE), unseen))
        order = waits.argsort(kind="stable")
        gains = saved[order].cumsum() - waits[order] * weights[ends].sum()
        return float(waits[order][gains.argmax()])


def _placed(moments: Floats) -> Floats:
    placed: Floats = np.log(np.maximum(moments, 0) + _FLOORS) / _WIDTHS
    return placed
