"""What was seen of some days, and what could not be. The trends and the account both read it."""

from collections.abc import Collection, Sequence
from datetime import date
from enum import StrEnum

import numpy as np

from ..activity import Activity
from ..history import Mode, Snapshot
from ..history.dropouts import real_outages
from ..history.pieces import own_spans, thinned
from ..localtime import day_span
from ..model import DAY, HOUR, MINUTE, Span
from ..presence import Sensors, absences, silences
from ..presence.past import in_mode
from ..routine.rests import past_rests
from ..spans import NO_SPANS, Flags, Spans, joined, shared, spans_of, touching

# A day counts for nothing with this much of it unseen or set aside, or this much of it away.
UNSEEN = 3 * HOUR
AWAY = 18 * HOUR
# Episodes with a shorter pause are one, however recognition cut them.
SAME_EPISODE = 5 * MINUTE


class DayKind(StrEnum):
    """Whether a day counts, or why not."""

    COUNTED = "counted"
    BLIND = "blind"
    PAUSED = "paused"
    AWAY = "away"


class Survey:
    """Days that follow each other, oldest first. Flags are by day."""

    def __init__(self, snapshot: Snapshot, sensors: Sensors, dates: Sequence[date]) -> None:
        self.snapshot, self.sensors, self.dates = snapshot, sensors, dates
        self.days = days = spans_of(day_span(day, snapshot.zone) for day in dates)
        self.period = period = Span(days[0, 0] - DAY, snapshot.now)
        self.outages = real_outages(snapshot.history, *period)
        self.out = absences(snapshot, silences(snapshot, sensors, period), period)
        self._logged = own_spans(snapshot.history.log, period)
        # The days outlast a state that was lost, and with it the time when watching began.
        signs = thinned(snapshot.history.uses, period, sensors.bodily)
        self.since = float(signs.starts.min(initial=snapshot.since))
        blind = in_mode(snapshot, period, Mode.BLIND, Mode.FORGOTTEN)
        # The times that were forgotten, or in which Habitus did not run.
        self.holes = joined(np.concatenate((blind, [(period.start - DAY, self.since)])))
        paused = in_mode(snapshot, period, Mode.PAUSED, Mode.UNUSUAL, Mode.INCIDENT)
        tests = [
            shared(self.holes, days) >= UNSEEN,
            shared(paused, days) >= UNSEEN,
            shared(self.out, days) >= AWAY,
        ]
        kinds = np.select(tests, [DayKind.BLIND, DayKind.PAUSED, DayKind.AWAY], DayKind.COUNTED)
        self.kinds, self.counted = list(map(DayKind, kinds)), kinds == DayKind.COUNTED

    def episodes(self, activity: Activity, gap: float = SAME_EPISODE) -> Spans:
        """Return an activity's finished episodes but for visitors', as one across short gaps."""
        return joined(self._logged.get(activity.id, NO_SPANS), gap)

    def dead(self, objects: Collection[str]) -> Spans:
        """Return when any of the objects was dead."""
        own = (outage for outage in self.outages if outage.key in objects)
        return joined(spans_of((outage.start, min(outage.end, self.period.end)) for outage in own))

    def is_blind(self, objects: Collection[str]) -> Flags:
        """Flag the days on which one of the objects was dead for long."""
        return shared(self.dead(objects), self.days) >= UNSEEN

    def is_unseen(self, activity: Activity) -> Flags:
        """Flag the days on which an activity could not be seen, or was not expected."""
        episodes, rests = self.episodes(activity), past_rests(activity, self.snapshot, self.period)
        resting = (shared(rests, self.days) >= AWAY) & ~touching(episodes, self.days)
        # Before its first episode, it may not have been defined.
        early: Flags = self.days[:, 1] < episodes[:, 1].min(initial=np.inf)
        return resting | early | self.is_blind(activity.objects + activity.only_with)
