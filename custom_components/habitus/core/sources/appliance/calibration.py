"""All that is learned of an appliance, as a pure function of its trace."""

import math
from dataclasses import dataclass, field

import numpy as np

from ...model import DAY
from . import cycles
from .levels import HIGHEST_STANDBY, Levels, lowest_levels, working_levels
from .pauses import USES_COMPARED, Pauses
from .trace import Steps

# A weak start is waited on for no more than this share of a usual use.
DOUBTED_SHARE = 0.1


@dataclass(frozen=True, slots=True)
class Calibration:
    """The default is what is assumed of an appliance that has never been seen."""

    levels: Levels = field(default_factory=Levels)
    # A reading below `weak` starts a use only once it has gone on for `doubted` seconds.
    weak: float = 0.0
    doubted: float = 0.0
    # Up to this it only waits for its timer, however long that takes.
    waiting: float = 0.0
    pauses: Pauses = field(default_factory=Pauses)
    usual_length: float = 0.0
    programme: bool = False
    # Until its uses show otherwise, since a timer must never pass for a sign of life.
    runs_by_itself: bool = True
    uses: int = 0
    days: int = 0


def calibrate(steps: Steps, typed_limit: float | None) -> Calibration:
    """Return what the steps show. A typed limit takes the place of the learned ones."""
    levels = lowest_levels(steps)
    if typed_limit is not None:
        levels = Levels(levels.standby, typed_limit, typed_limit)
    programme = cycles.runs_programmes(cycles.bursts_of(steps, levels), steps)
    if typed_limit is None:
        levels = working_levels(steps, levels, programme=programme)
    bursts, days = cycles.bursts_of(steps, levels), math.ceil(steps.seconds.sum() / DAY - 0.01)
    if programme:
        bursts = cycles.without_blips(bursts)
    uses = cycles.uses_of(bursts, programme=programme)
    if not len(uses.starts):
        return Calibration(levels, days=days)
    usual = float(np.median(uses.seconds[-USES_COMPARED:]))
    # Some dishwashers begin with a long soak on a small pump.
    starts_briskly = programme and cycles.usual_lead(uses, steps) < cycles.PROGRAMME_PAUSE
    return Calibration(
        levels,
        cycles.WEAK * cycles.usual_peak(uses),
        min(cycles.PULSE, DOUBTED_SHARE * usual),
        HIGHEST_STANDBY if starts_briskly and typed_limit is None else 0.0,
        Pauses.learned(bursts, uses),
        usual,
        programme,
        programme or cycles.runs_round_the_clock(uses),
        len(uses.starts),
        days,
    )
