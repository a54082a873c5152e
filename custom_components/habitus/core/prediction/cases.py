"""Turn a history into cases: what the predictor saw as one activity ended, and what came next."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass, fields
from itertools import compress, islice, pairwise
from typing import NamedTuple

import numpy as np

from ..activity import Activity
from ..history import Mode, Snapshot
from ..history.pieces import newest_first, pieces
from ..localtime import wall_time
from ..model import DAY, MINUTE, CorrectionKind, Episode, Interval
from ..spans import Flags, Floats, Spans, joined, lengths, meets, spans_of, touching
from .context import Moments, Numbers, Vocabulary, visits_of
from .reconstruction import reconstruct
from .settling import LEAST_CHANCE, settledness, successions
from .weekdays import days_without

WINDOW = 56 * DAY
# These bound the memory and the time that a busy home's training takes.
MOST_VISITS = 1200
MOST_OBJECTS = 80
OBJECTS_COUNTED = 7 * DAY
# A gap this long gives a second case, so that the time between activities is learned too.
LONG_GAP = 5 * MINUTE
GAP_WEIGHT = 0.3
# A case is set this long before a visit's end, since the forecast that stands then is older.
# A recognised episode also outlasts what was done.
BEFORE_CONFIRMED_END = 15
BEFORE_RECOGNISED_END = 45
# This many confirmed days halve the doubt that is cast on what recognition logs.
DAYS_TO_TRUST = 7


class Wait(NamedTuple):
    """A live start or end, and how long it was until the next activity."""

    wall: float
    # Seconds until the next live start or end.
    held: float
    seconds: float


@dataclass(frozen=True, slots=True)
class Cases:
    """Moments, and the visit that followed each. The arrays have one row for each case."""

    # Cases share their moments, which take most of the memory. Each has the row of its own.
    shared: Moments
    moment: Numbers
    asked: Floats
    # The next visit's activity and start, and the object that opened it.
    activity: Numbers
    start: Floats
    opener: Numbers
    # The chance that this was the next settled visit.
    weight: Floats
    # The moment lies at the end of a gap, not at the end of an activity.
    in_gap: Flags
    # The user confirmed the whole day.
    confirmed: Flags

    def __len__(self) -> int:
        return len(self.activity)

    @property
    def moments(self) -> Moments:
        """The moment of each case."""
        return self.shared.where(self.moment)

    def where(self, kept: Flags | Numbers | slice) -> Cases:
        """Return some of the cases."""
        return Cases(
            self.shared, *(getattr(self, column.name)[kept] for column in fields(self)[1:])
        )


@dataclass(frozen=True, slots=True)
class Experience:
    """All that prediction learns from."""

    # In the order of the vocabulary.
    activities: Sequence[Activity]
    vocabulary: Vocabulary
    cases: Cases
    # By `Context.phase`, oldest first.
    waits: dict[tuple[str, bool], list[Wait]]
    # For each day of the week, the activities that never start on it.
    absent: list[list[str]]


class _Question(NamedTuple):
    time: float
    visit: Interval
    weight: float
    in_gap: bool


def gather(snapshot: Snapshot, known_objects: Sequence[str] = ()) -> Experience | None:
    """Return the recent past as the live predictor met it, or None if nothing followed anything."""
    log = _recent_log(snapshot)
    if not (visits := visits_of(log)):
        return None
    # The order of the definitions must decide nothing, not even a tie.
    activities = sorted(snapshot.activities, key=lambda activity: activity.id)
    corrections = snapshot.history.log.corrections
    days = joined(spans_of(c.span for c in corrections if c.kind is CorrectionKind.CONFIRM_DAY))
    confirmed = {(episode.activity, episode.start) for episode in log if episode.confirmed}
    doubt = 1 / (1 + lengths(days).sum() / DAY / DAYS_TO_TRUST)
    settled = settledness(visits, activities) ** doubt
    settled[[visit[:2] in confirmed for visit in visits]] = 1
    if not (questions := _questions(snapshot, visits, settled.tolist(), confirmed)):
        return None
    keys = [activity.id for activity in activities]
    vocabulary = Vocabulary(keys, _busiest_objects(snapshot, visits[-1].start, known_objects))
    asked = [question.time for question in questions]
    times, rows = np.unique(asked, return_inverse=True)
    moments, phases, openers = reconstruct(snapshot, log, vocabulary, times.tolist(), visits)
    numbers = vocabulary.objects
    starts = np.array([question.visit.start for question in questions])
    cases = Cases(
        moments,
        rows,
        np.array(asked),
        np.array([vocabulary.activities[question.visit.key] for question in questions]),
        starts,
        np.array([numbers.get(openers.get(q.visit, ""), len(numbers)) for q in questions]),
        np.array([question.weight for question in questions]),
        np.array([question.in_gap for question in questions]),
        meets(days, starts, starts),
    )
    absent = days_without([question.visit for question in questions], keys, snapshot.zone)
    return Experience(activities, vocabulary, cases, _waits(snapshot, phases, visits), absent)


def _recent_log(snapshot: Snapshot) -> list[Episode]:
    defined = {activity.id for activity in snapshot.activities}
    log = newest_first(snapshot.history.log, snapshot.now - WINDOW, snapshot.now)
    return list(islice((e for e in log if e.activity in defined), MOST_VISITS))[::-1]


def _hidden(snapshot: Snapshot, spans: Spans) -> Flags:
    """Flag the spans that touch a time which must teach nothing."""
    modes = snapshot.history.modes.between(snapshot.now - WINDOW, snapshot.now)
    return touching(joined(spans_of(mode[1:] for mode in modes if mode.key != Mode.AWAY)), spans)


def _questions(
    snapshot: Snapshot,
    visits: Sequence[Interval],
    settled: Sequence[float],
    confirmed: Container[tuple[str, float]],
) -> list[_Question]:
    questions = []
    for before, visit, chance in successions(visits, settled):
        early = BEFORE_CONFIRMED_END if before[:2] in confirmed else BEFORE_RECOGNISED_END
        ending = max(before.end - early, (before.start + before.end) / 2)
        questions.append(_Question(min(ending, visit.start), visit, chance, False))
        if visit.start - before.end > LONG_GAP and GAP_WEIGHT * chance >= LEAST_CHANCE:
            questions.append(_Question(visit.start - MINUTE, visit, GAP_WEIGHT * chance, True))
    questions.sort()
    hidden = _hidden(snapshot, spans_of((each.time, each.visit.start) for each in questions))
    return list(compress(questions, ~hidden))


def _busiest_objects(snapshot: Snapshot, until: float, known: Sequence[str]) -> list[str]:
    counts = Counter(key for activity in snapshot.activities for key in activity.objects)
    since = until - OBJECTS_COUNTED
    for names, keys, starts, _ in pieces(snapshot.history.uses, since, until):
        counts.update(map(names.__getitem__, keys[(since <= starts) & (starts < until)].data))
    # A fridge or a schedule that no activity is made of tells nothing of what people are doing.
    unrelated = snapshot.machines.difference(*(a.all_objects for a in snapshot.activities))
    # Those already known are favoured: the last model can be tested only if none has changed.
    counts.update({key: counts[key] + 1 for key in known})
    return sorted(
        sorted(counts.keys() - unrelated, key=lambda key: (-counts[key], key))[:MOST_OBJECTS]
    )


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
    hidden = _hidden(snapshot, spans_of((time, start) for _, time, _, start in found))
    waits = defaultdict(list)
    for phase, time, until, start in compress(found, ~hidden):
        waits[phase].append(Wait(wall_time(time, snapshot.zone), until - time, start - time))
    return waits
