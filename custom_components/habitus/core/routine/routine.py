"""Follow every activity live, and say what is expected, overdue or running long."""

from collections.abc import Container, Sequence
from datetime import tzinfo

from ..activity import Activity
from ..model import HOUR, NEVER, Episode, RoutineStatus, Span
from .habits import NO_HABIT, RoutineModel
from .schedule import next_due
from .state import ActivityState, RoutineProgress
from .tracker import Tracker

# An episode that is added to the log withdraws a notice if it ended at most this long before it.
ANSWERED_WITHIN = 18 * HOUR


class Routine:
    """Passes episodes and time on to a tracker for each activity.

    A silence holds back an activity's notices, and one that lasts excuses the time windows in it.
    Only a home that is away or paused has its notices withdrawn: not seeing changes nothing.
    """

    def __init__(
        self,
        state: RoutineProgress,
        activities: Sequence[Activity],
        zone: tzinfo,
        model: RoutineModel,
    ) -> None:
        self._state, self._zone, self._habits = state, zone, model.habits
        self._activities = {activity.id: activity for activity in activities}
        self.statuses = {activity.id: RoutineStatus() for activity in activities}
        self._deadlines: dict[str, float] = {}
        self._changed: dict[str, None] = {}
        for key in state.activities.keys() & self._activities.keys():
            self._publish(-NEVER, self._tracker(-NEVER, key))
        self._changed.clear()
        self._schedule()
        # Since the last `configure`, every activity's state has been kept up to date.
        self._in_step = False

    def take_changed(self) -> Sequence[str]:
        """Return the activities whose status changed, appeared or vanished since the last call."""
        changed, self._changed = self._changed, {}
        return tuple(changed)

    def follow(self, now: float, episode: Episode) -> None:
        """Take a live start or end."""
        state = self._state.activities.setdefault(episode.activity, ActivityState(now))
        if state.running_long and state.started is not None:
            state.overran = Span(state.started, now)
        state.started = now if episode.end == NEVER else None
        state.running_long = state.episode_excused = False
        state.began = max(state.began, episode.start)
        state.mark_done(min(now, episode.end))
        # A new activity can start before `configure` has told of it.
        if episode.activity in self._activities:
            self._update(now, self._tracker(now, episode.activity))
            self._schedule()

    def advance(self, now: float) -> None:
        """Meet the deadlines that have come."""
        for key in [key for key, deadline in self._deadlines.items() if deadline <= now]:
            self._update(now, self._tracker(now, key))
        self._schedule()

    def silence(
        self,
        now: float,
        excused: Container[str],
        unwatched: Container[str] = (),
        in_doubt: Container[str] = (),
        only_out: Container[str] = (),
    ) -> None:
        """Take all the activities that are not expected, cannot be seen, or may have ended.

        Those that are excused `only_out` keep their deadlines for when their people are back.
        """
        for key in self.statuses:
            tracker, silent = self._tracker(now, key), key in excused or key in unwatched
            tracker.state.waive(now, on=key in unwatched or (silent and key not in only_out))
            if tracker.silence(
                now, silent=silent, excused=key in excused, in_doubt=key in in_doubt
            ):
                self._update(now, tracker)
        self._schedule()

    def forget(self, span: Span) -> None:
        """Remember no time within the span. The caller goes on to `configure`."""
        self._in_step = False
        for state in self._state.activities.values():
            state.forget(span)

    def configure(
        self,
        now: float,
        activities: Sequence[Activity],
        zone: tzinfo,
        model: RoutineModel,
        recent: Sequence[Episode],
    ) -> None:
        """Take new definitions, a new zone, a new model or a corrected log."""
        states, moved = self._state.activities, zone != self._zone
        only_edited = self._in_step and self._habits is model.habits and not (moved or recent)
        self._zone, self._habits, self._in_step = zone, model.habits, True
        before, defined = self._activities, {activity.id: activity for activity in activities}
        self._activities = defined
        for key in [key for key in self.statuses if key not in defined]:
            del self.statuses[key]
            self._changed[key] = None
        self._state.activities = {key: states.get(key) or ActivityState(now) for key in defined}
        self._deadlines = {
            key: deadline
            for key, deadline in self._deadlines.items()
            if only_edited and deadline > now and before[key] == defined.get(key)
        }
        latest = {episode.activity: episode for episode in recent}
        for key, state in self._state.activities.items():
            if key in self._deadlines:
                continue
            if key in latest:
                _take_logged(state, latest[key])
            redefined = _own_deadline(before.get(key)) != _own_deadline(defined[key])
            if moved or redefined or state.due == NEVER:
                state.due = next_due(defined[key], now, zone)
            if moved:
                state.awaited, state.counted_from = None, now
            tracker = self._tracker(now, key)
            if state.silent_since is None:
                tracker.await_next(now)
            if key not in self.statuses:
                self.statuses[key], self._changed[key] = RoutineStatus(), None
            self._update(now, tracker)
        self._schedule()

    def _tracker(self, now: float, key: str) -> Tracker:
        states = self._state.activities
        state = states.get(key) or states.setdefault(key, ActivityState(now))
        return Tracker(self._activities[key], self._habits.get(key, NO_HABIT), self._zone, state)

    def _update(self, now: float, tracker: Tracker) -> None:
        tracker.update(now)
        self._publish(now, tracker)

    def _publish(self, now: float, tracker: Tracker) -> None:
        key, status = tracker.activity.id, tracker.status()
        self._deadlines[key] = tracker.next_deadline(now)
        if status != self.statuses[key]:
            self.statuses[key], self._changed[key] = status, None

    def _schedule(self) -> None:
        self.next_deadline = min(self._deadlines.values(), default=NEVER)


def _take_logged(state: ActivityState, episode: Episode) -> None:
    """Take an episode that may not have been seen live. An old one answers no notice."""
    state.began = max(state.began, episode.start)
    if episode.start > state.done and episode.end > state.noticed - ANSWERED_WITHIN:
        state.mark_done(episode.end)


def _own_deadline(activity: Activity | None) -> object:
    return activity and (activity.expected_by, activity.weekdays)
