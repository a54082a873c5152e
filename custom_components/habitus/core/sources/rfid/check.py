"""The guided check: how well an object is detected in a recording of what the user was asked."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

from ...model import Interval
from .objects import ObjectKind, Read, Sensitivity, TaggedObject
from .recording import Recording, detect

# Seconds that an object is given to come to rest, at the start and after each use.
SETTLING = 10.0
# A use may show this long after its window: people are slow to follow a prompt.
_LATE = 3.0
# The strengths, in dBm, and the reads a second that score 0 and 1.
_STRENGTHS, _RATES = (-75.0, -58.0), (0.0, 10.0)
# The part of the score that depends on the signal, which is the margin for other days.
_SIGNAL_WEIGHT = 0.5
# A signal that scores less than this is worth improving.
_GOOD_SIGNAL = 0.6
# The first of equally good sensitivities is chosen. A missed use does less harm than a false one.
_PREFERRED = (Sensitivity.MEDIUM, Sensitivity.LOW, Sensitivity.HIGH)


class Step(StrEnum):
    """What the user was asked to do."""

    LEAVE = "leave"
    USE = "use"
    WALK_PAST = "walk_past"


class Reason(StrEnum):
    """What most needs putting right."""

    GOOD = "good"
    UNHEARD = "unheard"
    NO_PHASE = "no_phase"
    # A false use while it was left alone, or while someone walked past.
    RESTLESS = "restless"
    PASSERS_BY = "passers_by"
    FAINT = "faint"
    SLOW = "slow"
    # Uses were missed although it is heard well: it moves too little, or is read through a body.
    MISSED = "missed"
    STILL_READ = "still_read"


class Window(NamedTuple):
    """One step, in seconds of the recording. Each use has a window of its own."""

    step: Step
    start: float
    end: float


class Outcome(NamedTuple):
    """How one sensitivity did."""

    found: int
    asked: int
    false: int

    @property
    def merit(self) -> float:
        """The share that was right of everything asked for or reported."""
        return self.found / (self.asked + self.false)


@dataclass(frozen=True, slots=True)
class Assessment:
    """The result of a check. The score, from 0 to 100, is that of the best sensitivity."""

    outcomes: dict[Sensitivity, Outcome]
    sensitivity: Sensitivity
    score: int
    reason: Reason
    # While it was not in use: reads a second, and dBm on the antenna that hears it best.
    read_rate: float
    rssi: float | None


def judged(windows: Sequence[Window]) -> list[Window]:
    """Return the windows as they are judged, with time to react to a prompt and to settle."""
    ends = [0.0, *(window.end for window in windows if window.step is Step.USE)]
    kept = []
    for step, start, end in sorted(windows, key=lambda window: window.start):
        if step is Step.USE:
            kept.append(Window(step, start, end + _LATE))
            continue
        settled = max((time + SETTLING for time in ends if time < end), default=start)
        if settled < end:
            kept.append(Window(step, max(start, settled), end))
    return kept


def as_checked(recording: Recording, item: TaggedObject) -> Recording:
    """Return the object's part of a recording, under the settings that it has now."""
    return Recording(
        [read for read in recording.reads if read.epc in item.tags],
        [
            replace(context, tags=item.tags, kind=item.kind, sensitivity=item.sensitivity)
            for context in recording.contexts
            if context.epc in item.tags
        ],
    )


def assess(recording: Recording, item: TaggedObject, windows: Sequence[Window]) -> Assessment:
    """Run the detector at each sensitivity. Raise ValueError if no use was asked for."""
    windows = judged(windows)
    asked = [window for window in windows if window.step is Step.USE]
    quiet = [window for window in windows if window.step is not Step.USE]
    if not asked:
        raise ValueError("A check needs at least one use")
    reads, contexts = recording = as_checked(recording, item)
    outcomes, false_steps = {}, {}
    for level in Sensitivity:
        events = _events(detect(reads, item.kind, level, contexts), item.kind, recording.end)
        false_steps[level] = [w.step for w in quiet for start, _ in events if _within(start, w)]
        found = sum(any(s <= w.end and e >= w.start for s, e in events) for w in asked)
        outcomes[level] = Outcome(found, len(asked), len(false_steps[level]))
    best = max(_PREFERRED, key=lambda level: outcomes[level].merit)
    rate, rssi = _reception(reads, quiet or windows)
    pace, strength = _share(rate, _RATES), 1.0 if rssi is None else _share(rssi, _STRENGTHS)
    signal, outcome = min(pace, strength), outcomes[best]
    handheld = item.kind is ObjectKind.HANDHELD
    faults = {
        Reason.UNHEARD: not reads,
        Reason.NO_PHASE: handheld and all(read.phase is None for read in reads),
        Reason.FAINT if strength < pace else Reason.SLOW: signal < _GOOD_SIGNAL,
        Reason.RESTLESS: Step.LEAVE in false_steps[best],
        Reason.PASSERS_BY: Step.WALK_PAST in false_steps[best],
        Reason.MISSED if handheld else Reason.STILL_READ: outcome.found < outcome.asked,
    }
    reason = next((reason for reason, applies in faults.items() if applies), Reason.GOOD)
    score = round(100 * outcome.merit * (1 - _SIGNAL_WEIGHT * (1 - signal)))
    return Assessment(outcomes, best, score, reason, round(rate, 1), rssi)


def _events(uses: Sequence[Interval], kind: ObjectKind, end: float) -> set[tuple[float, float]]:
    """Return the object's uses, once for all its tags. A switch is used whenever it changes."""
    if kind is not ObjectKind.SWITCH:
        return {(use.start, use.end) for use in uses}
    return {(time, time) for use in uses for time in (use.start, use.end) if time < end}


def _reception(reads: Sequence[Read], windows: Sequence[Window]) -> tuple[float, float | None]:
    inside = [read for read in reads if any(_within(read.time, window) for window in windows)]
    strengths = defaultdict(list)
    for read in inside:
        if read.rssi is not None:
            strengths[read.epc, read.antenna].append(read.rssi)
    rssi = max((round(fmean(values), 1) for values in strengths.values()), default=None)
    return len(inside) / sum(window.end - window.start for window in windows), rssi


def _within(time: float, window: Window) -> bool:
    return window.start <= time <= window.end


def _share(value: float, bounds: tuple[float, float]) -> float:
    return min(1.0, max(0.0, (value - bounds[0]) / (bounds[1] - bounds[0])))
