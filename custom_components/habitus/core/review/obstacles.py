"""Why a use led to no episode: the step that rejected its bout, or why it was in none."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from ..activity import Activity
from ..conditions import is_day_off
from ..history import Snapshot
from ..model import DAY, MINUTE, NEVER, Episode, Interval, Span
from ..recognition import Hindsight, RecognitionModel, Step, kind_of
from ..recognition.labels import corrected
from ..spans import Spans, joined, lengths, meets, spans_of, touching

# Of a longer use, only this much on either side of the moment is asked about.
AROUND = MINUTE


class Hold(StrEnum):
    """What held an activity back, other than a `Step`. The panel translates these."""

    AUTOMATED = "automated"
    CONDITION = "condition"
    CORRECTED = "corrected"
    UNDECIDED = "undecided"
    # Today's model and definition find it, but the log of that time was made by earlier ones.
    SETTLED = "settled"
    SUSTAINING = "sustaining"
    LEFT_ON = "left_on"
    DAYS = "days"
    HOURS = "hours"


@dataclass(frozen=True, slots=True)
class Obstacle:
    """What held one activity back, with the ids and the seconds that its wording needs."""

    activity: str
    key: Hold | Step
    # Activities and objects.
    causes: tuple[str, ...] = ()
    seconds: float | None = None


def why_not(
    snapshot: Snapshot,
    model: RecognitionModel,
    running: Mapping[str, Episode],
    object_id: str,
    moment: float,
) -> list[Obstacle]:
    """Return an obstacle for each activity that names the object, and has no episode at its use."""
    history = snapshot.history
    having = [activity for activity in snapshot.activities if object_id in activity.all_objects]
    naming = (a for a in snapshot.activities if object_id in a.inputs and a not in having)
    found = [Obstacle(activity.id, Hold.CONDITION) for activity in naming]
    # Times are shown to the second.
    around = moment - 1, moment + 1, object_id
    if not (uses := history.uses.between(*around)):
        automated = having if history.automated.between(*around) else ()
        return [Obstacle(activity.id, Hold.AUTOMATED) for activity in automated]
    use = min(uses, key=lambda near: max(near.start - moment, moment - near.end))
    moment, hindsight = min(max(moment, use.start), use.end), None
    for activity in having:
        key, place = activity.id, _place(activity, use, moment, snapshot.now)
        is_running = key in running and running[key].start <= place.end
        if is_running or history.log.between(*place, {key}):
            continue
        if _holds(corrected(key, history.log.corrections)[0], place):
            found.append(Obstacle(key, Hold.CORRECTED))
            continue
        # The nightly revision saw about this far.
        seen = replace(snapshot, now=min(snapshot.now, moment + 2 * DAY))
        hindsight = hindsight or Hindsight(seen, model, moment - DAY)
        obstacle = _rejection(hindsight, activity, use, moment, place)
        obstacle = obstacle or _outside_any_bout(hindsight, activity, use, moment, place)
        may_grow = obstacle.key in (Step.TOO_BRIEF, Step.MINOR, Step.AT_LEAST)
        is_recent = snapshot.now < use.end + hindsight.profiles[key].rules.delay
        found.append(Obstacle(key, Hold.UNDECIDED) if may_grow and is_recent else obstacle)
    return found


def _place(activity: Activity, use: Interval, moment: float, now: float) -> Span:
    """Return where an episode would be. For a still activity, that is after the use."""
    if kind_of(activity).still and use.end < moment + AROUND:
        return Span(use.end + 0.001, use.end + 0.001)
    return Span(max(use.start, moment - AROUND), min(use.end, moment + AROUND, now))


def _rejection(
    hindsight: Hindsight, activity: Activity, use: Interval, moment: float, place: Span
) -> Obstacle | None:
    """Return what the table says of the bout at a place, if it has one."""
    key, table, bouts = activity.id, hindsight.uses, hindsight.bouts[activity.id]
    there = bouts.take(touching(spans_of([place]), bouts.spans))
    kind, ends = kind_of(activity), bouts.episodes[:, 1]
    is_return = kind.still and ((use.start - kind.return_window <= ends) & (ends <= use.end)).any()
    if is_return and not there.accepted.any():
        return Obstacle(key, Step.CAME_BACK)
    if not len(there.spans):
        return None
    # A bout that conditions held back has a row from each change in them.
    row = max(0, int(there.spans[:, 0].searchsorted(moment, "right")) - 1)
    is_open = there.spans[:, 1].max() >= table.now
    if there.accepted.any():
        return Obstacle(key, Hold.UNDECIDED if is_open else Hold.SETTLED)
    span, rejection = there.spans[row], there.rejections[row]
    if rejection.step is Step.AT_LEAST:
        return Obstacle(key, Step.AT_LEAST, seconds=activity.at_least)
    if rejection.step is not Step.TOO_BRIEF:
        return Obstacle(key, rejection.step, rejection.causes)
    if not kind.still:
        used = joined(table.of(activity.all_objects)).clip(*span)
        return Obstacle(key, Step.TOO_BRIEF, seconds=float(lengths(used).sum()))
    if is_open:
        return Obstacle(key, Hold.UNDECIDED)
    return Obstacle(key, Step.TOO_BRIEF, seconds=float(span[1] - max(span[0], place.start - 0.001)))


def _outside_any_bout(
    hindsight: Hindsight, activity: Activity, use: Interval, moment: float, place: Span
) -> Obstacle:
    key, kind, table = activity.id, kind_of(activity), hindsight.uses
    if use.key in activity.sustaining:
        return Obstacle(key, Hold.SUSTAINING)
    # A use counts from its start, however it flickers.
    uses, limit = table.of([use.key]), kind.limits(table)[use.key]
    if not kind.still and uses[uses[:, 0] <= moment, 0].max(initial=-NEVER) + limit < place.start:
        return Obstacle(key, Hold.LEFT_ON, seconds=limit)
    asked = min(use.end, moment + AROUND) if kind.still else moment
    if _holds(table.barred(activity), Span(asked, asked)):
        return Obstacle(key, Hold.DAYS if is_day_off(activity, asked, table.zone) else Hold.HOURS)
    # What is left is a sensor's hold after someone had left, or a silence that ended at once.
    return Obstacle(key, Step.TOO_BRIEF, seconds=0 if kind.still else use.end - use.start)


def _holds(spans: Spans, place: Span) -> bool:
    return bool(meets(spans, np.array(place.start), np.array(place.end)))
