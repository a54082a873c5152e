"""The guided check: how well an object is detected in a recording of what the user was asked."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain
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
    # One of its tags was not read for a whole step.
    UNHEARD = "unheard"
    NO_PHASE = "no_phase"
    # It stayed in use from one use to the next, or for a whole step without one.
    STUCK = "stuck"
    # One use counted as several.
    REPEATED = "repeated"
    # A false use while it was left alone, or while someone walked past.
    RESTLESS = "restless"
    PASSERS_BY = "passers_by"
    FAINT = "faint"
    SLOW = "slow"
    # Uses were missed although it is heard well: it moves too little, or is read through a body.
    MISSED = "missed"
    STILL_READ = "still_read"


# What can be wrong with the uses that were reported, worst first.
_ERRORS = (Reason.STUCK, Reason.RESTLESS, Reason.PASSERS_BY, Reason.REPEATED)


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
    # The tag that is heard worst: its reads a second at rest, and dBm on its best antenna.
    weakest_tag: str
    read_rate: float
    rssi: float | None


class _Reception(NamedTuple):
    """How one tag was heard."""

    epc: str
    rate: float
    rssi: float | None
    # There was a whole step in which it was not read.
    lapsed: bool

    @property
    def pace(self) -> float:
        return _share(self.rate, _RATES)

    @property
    def strength(self) -> float:
        return 1.0 if self.rssi is None else _share(self.rssi, _STRENGTHS)

    @property
    def signal(self) -> float:
        return min(self.pace, self.strength)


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
    quiet = [window for window in windows if window.step is not Step.USE]
    if len(quiet) == len(windows):
        raise ValueError("A check needs at least one use")
    reads, contexts = recording = as_checked(recording, item)
    outcomes, errors = {}, {}
    for level in Sensitivity:
        events = _events(detect(reads, item.kind, level, contexts), item.kind, recording.end)
        outcomes[level], errors[level] = _mark(events, windows)
    best = max(_PREFERRED, key=lambda level: outcomes[level].merit)
    outcome, handheld = outcomes[best], item.kind is ObjectKind.HANDHELD
    worst = min(
        (_reception(epc, reads, quiet or windows) for epc in item.tags),
        key=lambda heard: (not heard.lapsed, heard.signal),
    )
    stuck = Reason.STUCK in errors[best]
    # A seat that stays covered is silent too.
    unheard = not worst.rate or (worst.lapsed and not stuck)
    # What is read slowly may not be seen at rest before its next use.
    lingers = handheld and worst.pace < 1 and outcome.found > 0
    faults = {
        Reason.UNHEARD: unheard,
        Reason.NO_PHASE: handheld and all(read.phase is None for read in reads),
        Reason.FAINT: not stuck and worst.strength < min(worst.pace, _GOOD_SIGNAL),
        Reason.SLOW: lingers if stuck else worst.pace < _GOOD_SIGNAL,
        **{error: error in errors[best] for error in _ERRORS},
        Reason.MISSED if handheld else Reason.STILL_READ: outcome.found < outcome.asked,
    }
    reason = next((reason for reason, applies in faults.items() if applies), Reason.GOOD)
    signal = 0.0 if unheard else worst.signal
    score = round(100 * outcome.merit * (1 - _SIGNAL_WEIGHT * (1 - signal)))
    return Assessment(outcomes, best, score, reason, worst.epc, round(worst.rate, 1), worst.rssi)


def _mark(
    events: Iterable[tuple[float, float]], windows: Sequence[Window]
) -> tuple[Outcome, set[Reason]]:
    """Count each event once, for the first window that it meets, and name what went wrong."""
    found: set[Window] = set()
    false: list[Reason] = []
    errors: set[Reason] = set()
    for start, end in events:
        if not (met := [w for w in windows if start <= w.end and end >= w.start]):
            continue
        uses = [window for window in met if window.step is Step.USE]
        # A recording ends a moment before its last window does.
        fills_a_rest = any(start <= w.start and w.end <= end + _LATE for w in met if w not in uses)
        if fills_a_rest or len(uses) > 1:
            errors.add(Reason.STUCK)
        if met[0] not in uses:
            false.append(Reason.RESTLESS if met[0].step is Step.LEAVE else Reason.PASSERS_BY)
        elif met[0] in found:
            false.append(Reason.REPEATED)
        else:
            found.add(met[0])
            if fills_a_rest:
                false.append(Reason.STUCK)
    asked = sum(window.step is Step.USE for window in windows)
    return Outcome(len(found), asked, len(false)), errors.union(false)


def _events(uses: Sequence[Interval], kind: ObjectKind, end: float) -> set[tuple[float, float]]:
    """Return the object's uses, once for all its tags. A switch is used whenever it changes."""
    if kind is not ObjectKind.SWITCH:
        return {(use.start, use.end) for use in uses}
    return {(time, time) for use in uses for time in (use.start, use.end) if time < end}


def _reception(epc: str, reads: Sequence[Read], windows: Sequence[Window]) -> _Reception:
    by_window = [[r for r in reads if r.epc == epc and _within(r.time, w)] for w in windows]
    strengths = defaultdict(list)
    for read in chain.from_iterable(by_window):
        if read.rssi is not None:
            strengths[read.antenna].append(read.rssi)
    rssi = max((round(fmean(values), 1) for values in strengths.values()), default=None)
    rate = sum(map(len, by_window)) / sum(window.end - window.start for window in windows)
    return _Reception(epc, rate, rssi, lapsed=not all(by_window))


def _within(time: float, window: Window) -> bool:
    return window.start <= time <= window.end


def _share(value: float, bounds: tuple[float, float]) -> float:
    return min(1.0, max(0.0, (value - bounds[0]) / (bounds[1] - bounds[0])))
