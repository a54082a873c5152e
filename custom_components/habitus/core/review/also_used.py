"""The objects that belong to an activity by the log, though its definition lacks them."""

import numpy as np

from ..activity import Activity
from ..history import Snapshot
from ..model import DAY, HOUR, NEVER
from ..recognition import UseTable, kind_of
from ..spans import Floats, Indices, Spans, between, joined, lengths, spans_of, widened, without

FEWEST_EPISODES = 5
# It comes into use in this share of the episodes, and this many times as often as otherwise.
LEAST_SHARE, LEAST_LIFT = 0.5, 5
# Use outside the episodes is counted within this much of their times, on these other days too.
SAME_HOURS, OTHER_DAYS = HOUR, (-2, -1, 0, 1, 2)


def also_used(snapshot: Snapshot) -> dict[str, list[str]]:
    """Return the objects to offer for each activity, the most often used first."""
    table = UseTable.for_learning(snapshot)
    return {activity.id: _offers(snapshot, table, activity) for activity in snapshot.activities}


def _offers(snapshot: Snapshot, table: UseTable, activity: Activity) -> list[str]:
    own = joined(table.of(activity.all_objects))
    if kind_of(activity).still or not len(own):
        return []
    logged = snapshot.history.log.between(own[0, 0], snapshot.now, {activity.id})
    episodes = joined(spans_of((episode.start, episode.end) for episode in logged))
    episodes = episodes[np.isin(episodes[:, 0] // DAY, [*table.days])]
    if len(episodes) < FEWEST_EPISODES:
        return []
    # An episode runs on past its last use, and what is used then only follows it.
    last_use = np.append(-NEVER, own[:, 1])[own[:, 0].searchsorted(episodes[:, 1])]
    during = between(episodes[:, 0], np.minimum(episodes[:, 1], last_use) - 0.001)
    around = widened(episodes, SAME_HOURS, SAME_HOURS)
    hours = np.concatenate([around + days * DAY for days in OTHER_DAYS])
    otherwise = without(joined(hours.clip(own[0, 0] - SAME_HOURS, snapshot.now)), episodes)
    otherwise = otherwise[np.isin(otherwise[:, 0] // DAY, [*table.days])]
    others = [k for k in table.others(activity.inputs) if _may_belong(snapshot, activity, k)]
    within, outside = table.counts(during, others), table.counts(otherwise, others)
    shares = np.count_nonzero(within, axis=0) / len(episodes)
    is_lifted = _rates(within, episodes) >= LEAST_LIFT * _rates(outside, otherwise)
    offered = np.flatnonzero((shares >= LEAST_SHARE) & is_lifted)
    return [others[index] for index in offered[np.argsort(-shares[offered], kind="stable")]]


def _rates(counts: Indices, spans: Spans) -> Floats:
    rates: Floats = counts.sum(axis=0) / (lengths(spans).sum() + 1)
    return rates


def _may_belong(snapshot: Snapshot, activity: Activity, key: str) -> bool:
    """Return False for an object of another room, or of another person's activity."""
    objects = snapshot.objects
    rooms = {objects[own].area for own in activity.all_objects if own in objects} - {None}
    if rooms and key in objects and objects[key].area not in (None, *rooms):
        return False
    owners = {other.person for other in snapshot.activities if key in other.all_objects} - {None}
    return not owners or activity.person in owners
