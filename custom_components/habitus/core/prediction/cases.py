"""Turn a history into cases: what the predictor saw as one activity ended, and what came next."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..history import Mode, Snapshot
from ..localtime import wall_time
from ..model import DAY, MINUTE, CorrectionKind, Episode, Interval
from ..spans import Flags, Floats
from ..timeline import Timeline
from .context import Moments, Numbers, Vocabulary, visits_of
from .reconstruction import reconstruct, uses_begun

WINDOW = 56 * DAY
# These bound the memory and the time that a busy home's training takes.
MOST_VISITS = 1200
MOST_OBJECTS = 80
OBJECTS_COUNTED = 7 * DAY
# A gap this long gives a second case, so that the time between activities is learned too.
LONG_GAP = 5 * MINUTE


class Wait(NamedTuple):
    """A live start or end, and how long it was until the next activity."""

    wall: float
    # Seconds until the next live start or end.
    held: float
    seconds: float


@dataclass(frozen=True, slots=True)
class Cases:
    """Moments, and the visit that followed each. All arrays have one row for each."""

    moments: Moments
    asked: Floats
    # The next visit's activity and start, and the object that opened it.
    activity: Numbers
    start: Floats
    opener: Numbers
    # The moment lies at the end of a gap, not at the end of an activity.
    in_gap: Flags
    # The user confirmed the whole day.
    confirmed: Flags

    def __len__(self) -> int:
        return len(self.activity)

    def where(self, kept: Flags) -> Cases:
        """Return some of the cases."""
        columns = self.asked[kept], self.activity[kept], self.start[kept], self.opener[kept]
        return Cases(self.moments.where(kept), *columns, self.in_gap[kept], self.confirmed[kept])


@dataclass(frozen=True, slots=True)
class Experience:
    """All that prediction learns from."""

    vocabulary: Vocabulary
    cases: Cases
    # By `Context.phase`, oldest first.
    waits: dict[tuple[str, bool], list[Wait]]


class _Question(NamedTuple):
    time: float
    visit: Interval
    in_gap: bool


def gather(snapshot: Snapshot, known_objects: Sequence[str] = ()) -> Experience | None:
    """Return the recent past as the live predictor met it, or None if nothing followed anything."""
    log = _recent_log(snapshot)
    visits = visits_of(log)
    if not (questions := _questions(snapshot, visits)):
        return None
    activities = [activity.id for activity in snapshot.activities]
    vocabulary = Vocabulary(activities, _busiest_objects(snapshot, visits[-1].start, known_objects))
    asked = [question.time for question in questions]
    moments, phases, openers = reconstruct(snapshot, log, vocabulary, asked, visits)
    numbers = vocabulary.objects
    starts = np.array([question.visit.start for question in questions])
    days = (
        c.span for c in snapshot.history.log.corrections if c.kind is CorrectionKind.CONFIRM_DAY
    )
    cases = Cases(
        moments,
        np.array(asked),
        np.array([vocabulary.activities[question.visit.key] for question in questions]),
        starts,
        np.array([numbers.get(openers.get(q.visit, ""), len(numbers)) for q in questions]),
        np.array([question.in_gap for question in questions]),
        Timeline.of(days).touches(starts, starts),
    )
    return Experience(vocabulary, cases, _waits(snapshot, phases, visits))


def _recent_log(snapshot: Snapshot) -> list[Episode]:
    defined = {activity.id for activity in snapshot.activities}
    log = snapshot.history.log.between(snapshot.now - WINDOW, snapshot.now)
    return [episode for episode in log if episode.activity in defined][-MOST_VISITS:]


def _unwatched(snapshot: Snapshot) -> Timeline:
    modes = snapshot.history.modes.between(snapshot.now - WINDOW, snapshot.now)
    return Timeline.of((start, end) for key, start, end in modes if key != Mode.AWAY)


def _questions(snapshot: Snapshot, visits: Sequence[Interval]) -> list[_Question]:
    questions = []
    for before, visit in pairwise(visits):
        questions.append(_Question(min(before.end, visit.start), visit, in_gap=False))
        if visit.start - before.end > LONG_GAP:
            questions.append(_Question(visit.start - MINUTE, visit, in_gap=True))
    times = np.array([(question.time, question.visit.start) for question in questions])
    hidden = _unwatched(snapshot).touches(*times.reshape(-1, 2).T)
    return [question for question, lost in zip(questions, hidden, strict=True) if not lost]


def _busiest_objects(snapshot: Snapshot, until: float, known: Sequence[str]) -> list[str]:
    counts = Counter(key for activity in snapshot.activities for key in activity.objects)
    counts.update(use.key for use in uses_begun(snapshot, until - OBJECTS_COUNTED, until))
    # Those already known are favoured: the last model can be tested only if none has changed.
    counts.update({key: counts[key] + 1 for key in known})
    return sorted(sorted(counts, key=lambda key: (-counts[key], key))[:MOST_OBJECTS])


def _waits(
    snapshot: Snapshot, phases: Sequence[tuple[float, tuple[str, bool]]], visits: Sequence[Interval]
) -> dict[tuple[str, bool], list[Wait]]:
    starts = [visit.start for visit in visits]
    found = []
    for (time, phase), (until, _) in pairwise(phases):
        index = bisect_right(starts, time)
        if index < len(visits) and phase == (visits[index].key, True) and starts[index] < until:
            # The log dates the start of this very visit a little later than its sensor did.
            index += 1
        if until > time and 0 < index < len(visits):
            found.append((phase, time, until, starts[index]))
    times = np.array([(time, start) for _, time, _, start in found]).reshape(-1, 2)
    waits = defaultdict(list)
    for (phase, time, until, start), lost in zip(
        found, _unwatched(snapshot).touches(*times.T), strict=True
    ):
        if not lost:
            waits[phase].append(Wait(wall_time(time, snapshot.zone), until - time, start - time))
    return waits
