"""Group an appliance's past bursts of power into uses, with hindsight."""

from typing import NamedTuple

import numpy as np

from ...model import DAY, HOUR, MINUTE, NEVER
from ...spans import Flags, Floats
from .levels import HIGHEST_STANDBY, Levels
from .trace import Steps, weighted_quantile

# No shorter pause ends a use.
BREATH = MINUTE
# Brief bursts this close together are one job, as a printer's pages are.
JOB_PAUSE = 2 * MINUTE
# A thermostat gives bursts of up to this length, with even pauses of up to this.
THERMOSTAT_BURST = 5 * MINUTE
THERMOSTAT_PAUSE = 12 * MINUTE
# A programme lasts this long, and heats or keeps turning a drum.
PROGRAMME = 25 * MINUTE
HEATING = 500.0
DRUM_TURNS = 20
# Any of its pauses may last the first of these, and one that recurs or leads to a drain the second.
PROGRAMME_PAUSE = 5 * MINUTE
LONGEST_PAUSE = 50 * MINUTE
# A burst is weak below this share of the usual peak, and a pulse if it is also this brief.
WEAK = 0.25
PULSE = 90
# This many pulses in a row are a timer or a crease guard.
TRAIN = 4
# A programme's machine that draws no more than a standby's power for this long has done no work.
BLIP = 10


class Bursts(NamedTuple):
    """Stretches of power above the limits, in order."""

    starts: Floats
    ends: Floats
    peaks: Floats

    @property
    def seconds(self) -> Floats:
        """How long each lasted."""
        return self.ends - self.starts

    @property
    def pauses(self) -> Floats:
        """The time from each to the next."""
        return self.starts[1:] - self.ends[:-1]

    def only(self, kept: Flags) -> Bursts:
        """Return some of them."""
        return Bursts(self.starts[kept], self.ends[kept], self.peaks[kept])

    def joined(self, bridged: Flags) -> Bursts:
        """Return them joined across some of their pauses."""
        if not len(self.starts):
            return self
        first = np.flatnonzero(np.append(True, ~bridged))
        ends = self.ends[np.append(~bridged, True)]
        return Bursts(self.starts[first], ends, np.maximum.reduceat(self.peaks, first))


def bursts_of(steps: Steps, levels: Levels) -> Bursts:
    """Return the stretches above the lower limit that reach the upper one."""
    above = Bursts(*steps).only(steps.watts > levels.stop)
    bursts = above.joined(above.pauses <= 0)
    return bursts.only(bursts.peaks > levels.start)


def without_blips(bursts: Bursts) -> Bursts:
    """Return them without those of a machine that waits, however closely they follow."""
    return bursts.only((bursts.peaks > HIGHEST_STANDBY) | (bursts.seconds >= BLIP))


def usual_peak(bursts: Bursts) -> float:
    """Return the peak that its real uses reach. Pulses may outnumber those, but draw little."""
    weights = np.minimum(bursts.seconds, HOUR) * np.abs(bursts.peaks) + 1e-9
    return weighted_quantile(bursts.peaks, 0.5, weights)


def runs_programmes(bursts: Bursts, steps: Steps) -> bool:
    """Return whether it is like a washer, a dishwasher, a dryer or an oven."""
    runs = bursts.joined(bursts.pauses <= PROGRAMME_PAUSE)
    runs = runs.only(runs.peaks >= WEAK * usual_peak(runs))
    turns = bursts.starts.searchsorted(runs.ends) - bursts.starts.searchsorted(runs.starts)
    # A compressor draws as much for a moment as it starts.
    heated = np.append(0, np.cumsum(steps.seconds * (steps.watts >= HEATING)))
    first, last = steps.starts.searchsorted(runs.starts), steps.starts.searchsorted(runs.ends)
    works = (heated[last] - heated[first] >= MINUTE) | (
        (turns >= DRUM_TURNS) & (runs.peaks >= WEAK * HEATING)
    )
    programmes = np.count_nonzero(works & (runs.seconds >= PROGRAMME))
    return bool(programmes and 3 * programmes >= len(turns))


def usual_lead(uses: Bursts, steps: Steps) -> float:
    """Return for how long its uses usually draw no more than a standby may, as they begin."""
    working = np.append(steps.starts[steps.watts > HIGHEST_STANDBY], NEVER)
    first = np.minimum(working[working.searchsorted(uses.starts)], uses.ends)
    return float(np.median(first - uses.starts))


def runs_round_the_clock(uses: Bursts) -> bool:
    """Return whether it comes on day and night, as a fridge or a pump does."""
    if not len(uses.starts) or (watched := uses.ends[-1] - uses.starts[0]) < DAY / 2:
        return False
    pauses = uses.pauses
    return bool(len(pauses) * DAY >= 6 * watched and pauses @ (pauses > 4 * HOUR) < watched / 10)


def uses_of(bursts: Bursts, *, programme: bool) -> Bursts:
    """Return the uses. The pulses before and after one are no part of it."""
    blocks = bursts.joined(bursts.pauses <= BREATH)
    weak = WEAK * usual_peak(blocks)
    trains = blocks.only(_in_trains(blocks, weak))
    kept = trains.starts.searchsorted(bursts.starts, "right") == trains.ends.searchsorted(
        bursts.ends
    )
    bursts = bursts.only(kept)
    pauses, seconds = bursts.pauses, bursts.seconds
    one_job = (pauses <= JOB_PAUSE) & (np.maximum(seconds[:-1], seconds[1:]) <= JOB_PAUSE)
    blocks = bursts.joined((pauses <= BREATH) | one_job)
    uses = blocks.joined(_by_thermostat(blocks))
    if programme:
        uses = uses.joined(uses.pauses <= PROGRAMME_PAUSE)
        if not runs_round_the_clock(uses):
            uses = uses.joined(_within_programmes(uses, weak))
    if len(uses.starts) and uses.seconds.max() > DAY:
        # What keeps itself warm for days has no longer cycle than its bursts.
        uses = blocks
    return uses.only((uses.peaks >= weak) | (uses.seconds > PULSE))


def _in_trains(blocks: Bursts, weak: float) -> Flags:
    pulses = (blocks.peaks < weak) & (blocks.seconds <= PULSE)
    if not len(pulses):
        return pulses
    linked = pulses[:-1] & pulses[1:] & (blocks.pauses <= LONGEST_PAUSE)
    trains = np.cumsum(np.append(True, ~linked))
    in_trains: Flags = pulses & (np.bincount(trains)[trains] >= TRAIN)
    return in_trains


def _by_thermostat(blocks: Bursts) -> Flags:
    """Flag the pauses that are like the one before or after, with a short burst between."""
    pauses = blocks.pauses
    longer, shorter = np.maximum(pauses[:-1], pauses[1:]), np.minimum(pauses[:-1], pauses[1:])
    even = (longer <= THERMOSTAT_PAUSE) & (longer <= 1.35 * shorter)
    even &= blocks.seconds[1:-1] <= np.minimum(THERMOSTAT_BURST, 2 * longer)
    flags: Flags = np.zeros(len(pauses), bool)
    flags[:-1] |= even
    flags[1:] |= even
    return flags


def _within_programmes(parts: Bursts, weak: float) -> Flags:
    """Flag the pauses that lead to a last drain, or that the programme makes time after time."""
    pauses, strong = parts.pauses, parts.peaks >= weak
    possible = pauses <= LONGEST_PAUSE
    known = np.sort(pauses[possible])
    alike = known.searchsorted(1.05 * pauses + 30) - known.searchsorted(0.95 * pauses - 30)
    programmes = int(np.count_nonzero(~possible & strong[1:])) + 1
    recurs = alike >= max(2, programmes / 4)
    # A weak part belongs to the programme only if a strong one has led up to it.
    groups = np.cumsum(np.append(True, ~possible))[: len(strong)]
    begun = np.maximum.accumulate(groups * strong) == groups
    flags: Flags = possible & (recurs | (begun[:-1] & ~strong[1:]))
    return flags
