"""Find which activities are sleep, and each night's bedtime, rising and trips."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..activity import Activity
from ..history.pieces import thinned
from ..localtime import opening_and_length, wall_times
from ..model import DAY, HOUR, MINUTE
from ..spans import (
    Floats,
    Spans,
    between,
    first_inside,
    joined,
    lengths,
    meets,
    shared,
    touching,
    widened,
)
from .survey import Survey

# A night's sleep is an activity that fills half of these hours, on half the days.
DEAD_OF_NIGHT = (1 * HOUR, 6 * HOUR)
ENOUGH_NIGHTS = 7
# Someone who is up for less than this has not risen, and uses further apart than this are trips.
BACK_TO_BED = 45 * MINUTE
SAME_TRIP = 15 * MINUTE
LONGEST_TRIP = 30 * MINUTE


class Nights(NamedTuple):
    """The nights, each under the day of its morning. What is not known is NaN.

    A rising that is still to come is NEVER.
    """

    bedtimes: Floats
    risings: Floats
    trips: Floats


def sleeps(survey: Survey) -> list[Activity]:
    """Return the sleep of each sleeper, the most regular first."""
    nights, machines = _dead_of_night(survey)[survey.counted], survey.snapshot.machines
    filled = {
        activity: np.count_nonzero(2 * shared(survey.episodes(activity), nights) >= lengths(nights))
        for activity in survey.snapshot.activities
        if not (activity.is_absence or machines.issuperset(activity.objects))
    }
    enough = max(1, min(len(nights) / 2, ENOUGH_NIGHTS))
    nightly = [activity for activity, count in filled.items() if count >= enough]
    found: list[Activity] = []
    for activity in sorted(nightly, key=lambda a: (filled[a], a.id), reverse=True):
        is_known = any(_share_a_sleeper(survey, activity, other) for other in found)
        if not (is_known or _rests_on(activity, nightly)):
            found.append(activity)
    return found


def nights_of(survey: Survey, sleep: Activity, episodes: Spans) -> Nights:
    """Return the nights that some episodes of a sleep make."""
    asleep = joined(np.concatenate((episodes, _before_found(survey, sleep, episodes))), BACK_TO_BED)
    edges = np.full((len(survey.days), 2), np.nan)
    for day, (first, last) in enumerate(_dead_of_night(survey).tolist()):
        if (met := asleep[(asleep[:, 1] > first) & (asleep[:, 0] < last)]).size:
            edges[day] = met[0, 0], met[-1, 1]
    elsewhere = _signs_elsewhere(survey, sleep)
    if sleep.until_next:
        edges[:, 0] = _settled(survey, sleep, edges[:, 0], elsewhere)
    # They may have been asleep on the other side of a time in which nothing could tell.
    edges[meets(survey.holes, edges - BACK_TO_BED, edges + BACK_TO_BED)] = np.nan
    edges[meets(survey.dead(sleep.objects), edges - MINUTE, edges + MINUTE)] = np.nan
    bedtimes, risings = edges.T
    # Doors alone leave no lasting trace of someone who is up.
    if sleep.until_next and survey.sensors.passive.difference(sleep.all_objects):
        risings = _up_and_about(survey, risings, elsewhere)
    # What is used at either end of the night is going to bed, or getting up.
    trips = joined(elsewhere, SAME_TRIP)[:, 0]
    count = trips.searchsorted(risings - SAME_TRIP) - trips.searchsorted(bedtimes + SAME_TRIP)
    return Nights(bedtimes, risings, np.where(np.isnan(edges).any(1), np.nan, count.clip(0)))


def _before_found(survey: Survey, sleep: Activity, episodes: Spans) -> Spans:
    """Return the uses that went on as an episode began, when its bed was first found in use."""
    beds = survey.sensors.rests.intersection(sleep.objects)
    _, _, starts, ends = thinned(survey.snapshot.history.uses, survey.period, beds)
    uses: Spans = between(starts, ends)[np.isin(ends, episodes[:, 0])]
    return uses


def _dead_of_night(survey: Survey) -> Spans:
    return between(*(survey.days[:, 0] + seconds for seconds in DEAD_OF_NIGHT))


def _rests_on(activity: Activity, others: Sequence[Activity]) -> bool:
    """Return whether it only says that others sleep, as Everyone in bed does."""
    return any(
        other.id in activity.only_while or not set(other.objects).isdisjoint(activity.only_with)
        for other in others
        if not other.only_with
    )


def _share_a_sleeper(survey: Survey, one: Activity, other: Activity) -> bool:
    if not set(one.objects).isdisjoint(other.objects):
        return True
    are_beds = all(not survey.sensors.rests.isdisjoint(a.objects) for a in (one, other))
    return not (are_beds or _rooms(survey, one).isdisjoint(_rooms(survey, other)))


def _rooms(survey: Survey, sleep: Activity) -> set[str]:
    objects = survey.snapshot.objects
    return {area for key in sleep.all_objects if key in objects and (area := objects[key].area)}


def _settled(survey: Survey, sleep: Activity, began: Floats, elsewhere: Spans) -> Floats:
    """Return the bedtimes where no sensor feels the bed, so that sleep may be seen only late.

    Whoever begins a short stir in the bedroom, after a stillness in the hours of sleep, was in bed.
    """
    onsets = thinned(survey.snapshot.history.uses, survey.period, survey.sensors.bodily).starts
    if not (len(onsets) and sleep.hours):
        return began
    stirs = joined(between(onsets, onsets), SAME_TRIP)
    stills = between(np.append(0, stirs[:-1, 1]), stirs[:, 0])
    opens, length = opening_and_length(sleep.hours)
    is_trip = (
        (lengths(stirs) < LONGEST_TRIP)
        & ~np.isin(stirs[:, 0], elsewhere[:, 0])
        & (lengths(stills) < length)
        & ((wall_times(stills[:, 0], survey.snapshot.zone) - opens) % DAY < length)
        & (shared(survey.out, stills) == 0)
    )
    return _start_around(joined(stills[is_trip], LONGEST_TRIP), began, LONGEST_TRIP)


def _start_around(disjoint: Spans, moments: Floats, margin: float) -> Floats:
    """Move each moment back to the start of a span that it lies in, or follows within `margin`."""
    starts = np.append(disjoint[:, 0], np.inf)
    moved: Floats = np.minimum(moments, starts[disjoint[:, 1].searchsorted(moments - margin)])
    return moved


def _up_and_about(survey: Survey, woke: Floats, elsewhere: Spans) -> Floats:
    """Return the risings where no sensor feels the bed, so that any trip may end the sleep.

    Short stirs that stillness follows were such trips. Until they rise, the time is NEVER.
    """
    stirs, now = joined(elsewhere, SAME_TRIP), survey.period.end
    spells = joined(stirs, BACK_TO_BED)
    is_long = touching(stirs[lengths(stirs) >= SAME_TRIP], spells) | (
        lengths(spells) >= BACK_TO_BED
    )
    went_out = meets(survey.out, spells[:, 0], spells[:, 1] + SAME_TRIP)
    may_go_on = spells[:, 1] + SAME_TRIP > now
    began = first_inside(widened(spells[is_long | went_out | may_go_on], BACK_TO_BED, 0), woke)
    risen = np.where(began > woke, began + BACK_TO_BED, woke)
    # Going back into the bedroom to dress may have drawn the sleep out.
    risen = _start_around(stirs, risen, SAME_TRIP)
    # They may have been about while nothing could see.
    unseen = joined(np.concatenate((survey.holes, survey.dead(survey.sensors.bodily))))
    may_be_missed = shared(unseen, between(woke, np.minimum(risen, now))) >= SAME_TRIP
    return np.where(may_be_missed, woke, risen)


def _signs_elsewhere(survey: Survey, sleep: Activity) -> Spans:
    """Return the moments of the signs that are not of the bed or its room."""
    snapshot, rooms = survey.snapshot, _rooms(survey, sleep)
    elsewhere = {k for k, o in snapshot.objects.items() if o.area not in rooms}
    signs = (elsewhere & survey.sensors.bodily) - {*sleep.all_objects}
    onsets = thinned(snapshot.history.uses, survey.period, signs).starts
    return between(onsets, onsets)
