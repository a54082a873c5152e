"""Training: a pure function from a home's history to its models and a revised log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from .backfill import BACKFILLED
from .history import Snapshot
from .log import Log
from .model import DAY, NEVER, Episode, Span
from .prediction import PredictionModel, RoutineModel, train_prediction, train_routine
from .recognition import RecognitionModel, recognise, train_recognition

# Each training goes over this much of what the last one revised, with a day's more hindsight.
REVISED_AGAIN = DAY
MILLISECOND = 0.001
RECALLED = 8 * DAY
# A month of a busy home at once would take tens of megabytes.
REVISED_AT_ONCE = 5 * DAY


@dataclass(frozen=True, slots=True)
class Model:
    """All that has been learned. It can always be rebuilt from the history."""

    recognition: RecognitionModel = field(default_factory=RecognitionModel)
    prediction: PredictionModel = field(default_factory=PredictionModel)
    routine: RoutineModel = field(default_factory=RoutineModel)


@dataclass(frozen=True, slots=True)
class Assignment:
    """What to train on."""

    snapshot: Snapshot
    previous: Model
    # For each activity, the time up to which hindsight has been over its present definition.
    revised_until: Mapping[str, float]
    # For each object, the time from which its use is on record.
    watched_since: Mapping[str, float]


@dataclass(frozen=True, slots=True)
class Lesson:
    """What training found, for the engine to adopt."""

    model: Model
    log: Log
    # The end of that log, from which the prediction and the routine learn what was not seen live.
    recent: Sequence[Episode]
    until: float


def train(assignment: Assignment) -> Lesson:
    """Relearn recognition, revise the log with it, then learn the habits from that log."""
    snapshot, previous = assignment.snapshot, assignment.previous
    recognition = train_recognition(snapshot, previous.recognition)
    revised = replace(snapshot, history=snapshot.history.copy())
    log = revised.history.log
    _revise(log, snapshot, recognition, _revise_from(assignment))
    prediction = train_prediction(revised, previous.prediction)
    model = Model(recognition, prediction, train_routine(revised))
    return Lesson(model, log, log.between(snapshot.now - RECALLED, snapshot.now), snapshot.now)


def _revise_from(assignment: Assignment) -> dict[str, float]:
    """Return the time from which hindsight rewrites each activity's log."""
    snapshot, starts = assignment.snapshot, {}
    for activity in snapshot.activities:
        resumed = assignment.revised_until.get(activity.id, -NEVER) - REVISED_AGAIN
        start = max(resumed, snapshot.now - BACKFILLED, snapshot.since)
        watched = max(
            (assignment.watched_since.get(o, start) for o in activity.objects), default=start
        )
        # A replaced sensor has no past, and must not erase the episodes that the old one found.
        if watched > start and snapshot.history.log.recognised(start, watched, {activity.id}):
            start = watched
        starts[activity.id] = start
    return starts


def _revise(
    log: Log, snapshot: Snapshot, model: RecognitionModel, revise_from: Mapping[str, float]
) -> None:
    start = min(revise_from.values(), default=NEVER)
    while start <= snapshot.now:
        end = min(start + REVISED_AT_ONCE, snapshot.now + MILLISECOND)
        seen = replace(snapshot, now=min(end + DAY, snapshot.now))
        spans = {key: Span(max(start, first), end) for key, first in revise_from.items()}
        log.revise(spans, (e for e in recognise(seen, model, start) if e.end < NEVER))
        start = end
