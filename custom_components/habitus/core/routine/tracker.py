"""Judge one activity against its habit and the user's own limits."""

from dataclasses import dataclass
from datetime import tzinfo

from ..activity import Activity
from ..localtime import SATURDAY, at_time_of_day, local_date
from ..model import DAY, MINUTE, NEVER, RoutineState, RoutineStatus, Span
from .habits import LONG_SILENCE, NO_HABIT, Habit
from .schedule import TimeWindow, coming_windows, next_due, opening
from .state import ActivityState

# Someone who was out at a deadline has this long after coming back.
SETTLING_IN = 15 * MINUTE


@dataclass(slots=True)
class Tracker:
    """Keeps one activity's routine state up to date, and derives its status from it."""

    activity: Activity
    habit: Habit
    zone: tzinfo
    state: ActivityState

    def update(self, now: float) -> None:
        """Decide whether it is now overdue or running long."""
        state = self.state
        if now >= state.withdrawn_at or not self._can_be_overdue:
            state.overdue_until = None
        if now >= state.withdrawn_at:
            state.running_long = False
        elif state.silent_since is None:
            self._judge_lateness(now)
            state.running_long |= now >= self._too_long_at()
        # A hob that is left on matters no less when everyone has gone out.
        state.running_long |= now >= self._own_limit_at()

    def silence(self, now: float, *, silent: bool, excused: bool, in_doubt: bool) -> bool:
        """Take whether it is silenced, not expected, or may have ended. Return if that is new."""
        state, since = self.state, self.state.silent_since
        before = since is not None, state.excused_since is not None, state.in_doubt
        if before == (silent, excused, in_doubt):
            return False
        if not silent and since is not None and now >= since + LONG_SILENCE:
            state.excuse = Span(since, now)
            state.unwatched += max(0, now - max(since, self._waited_from()))
        state.episode_excused |= now >= state.withdrawn_at
        state.silent_since = (since or now) if silent else None
        state.excused_since = (state.excused_since or now) if excused else None
        state.in_doubt = in_doubt
        return True

    def await_next(self, now: float) -> None:
        """Find the next time window."""
        coming = coming_windows(self.activity, self.habit, now, self.zone)
        awaited = next((window for window in coming if self._is_open(now, window)), None)
        announced = self.state.awaited
        if awaited and announced and awaited.opens <= announced.usual < awaited.closes:
            # Relearning has moved the same window a little. Its time stays as it was announced.
            awaited = awaited._replace(usual=announced.usual)
        self.state.awaited = awaited

    def status(self) -> RoutineStatus:
        """Return what its sensors show."""
        state, habit = self.state, self.habit
        if state.running_long:
            shown = RoutineState.RUNNING_LONG
        elif state.overdue_until is not None:
            shown = RoutineState.OVERDUE
        elif habit.long_after or habit.overdue_after or self.activity.at_most or state.due < NEVER:
            shown = RoutineState.ON_TRACK
        else:
            shown = RoutineState.LEARNING
        expected = state.awaited.usual if state.awaited and state.silent_since is None else None
        weekend = (start := state.started or expected) and self._ends_on_weekend(start)
        duration = habit.weekend_duration if weekend else habit.usual_duration
        return RoutineStatus(shown, expected, duration or None)

    def next_deadline(self, now: float) -> float:
        """Return when it must next be updated."""
        state = self.state
        times = [] if state.running_long else [self._own_limit_at()]
        if state.silent_since is None:
            times += self._undone_too_long_at(), self._deadline_at(), state.overdue_until or NEVER
            if not state.running_long:
                times.append(self._too_long_at())
            if state.awaited:
                times.append(state.awaited.closes if state.started is None else state.awaited.opens)
        elif (state.overdue_until is not None or state.running_long) and now < state.withdrawn_at:
            times.append(state.withdrawn_at)
        return min(times, default=NEVER)

    @property
    def _can_be_overdue(self) -> bool:
        is_learned = self.habit is not NO_HABIT and not self.activity.never_overdue
        return is_learned or self.activity.expected_by is not None

    def _judge_lateness(self, now: float) -> None:
        state = self.state
        if state.overdue_until is not None and now >= state.overdue_until:
            state.overdue_until = None
        is_late = self._miss_window(now) or now >= self._undone_too_long_at()
        if self._miss_deadline(now):
            again = opening(self.activity, state.due, self.zone)
            state.overdue_until, state.noticed = max(again, now + 1), now
        elif is_late and self._can_be_overdue and state.due == NEVER:
            coming = coming_windows(self.activity, self.habit, now, self.zone)
            later = (w.earliest for w in coming if w.reliable and w.earliest > now)
            state.overdue_until, state.noticed = next(later, NEVER), now

    def _miss_deadline(self, now: float) -> bool:
        """Move on from the user's own deadline if it has come. Return whether it was missed."""
        state, activity, zone = self.state, self.activity, self.zone
        if now < self._deadline_at():
            return False
        # After days out, only the latest one matters, and none once the next one's day has begun.
        due = state.due
        while (following := next_due(activity, due, zone)) <= now:
            due = following
        state.due = following
        kept = state.began >= opening(activity, due, zone) or state.started is not None
        is_superseded = due < now and opening(activity, following, zone) <= now
        return not (kept or is_superseded) and state.waiver.end < due

    def _miss_window(self, now: float) -> bool:
        """Move on from the awaited window if it is over. Return whether that makes it overdue."""
        state, awaited, overdue = self.state, self.state.awaited, False
        if awaited and self._is_open(now, awaited):
            return False
        if awaited and self._last_done(now) < awaited.opens:
            state.missed = awaited.usual
            since, until = state.excuse
            overdue = awaited.reliable and until < awaited.usual
            if awaited.reliable and since <= awaited.usual and until >= awaited.closes:
                # There was no chance to keep it, so the day does not count as one without it.
                state.counted_from, state.unwatched = now, 0.0
        state.awaited = None
        self.await_next(now)
        return overdue

    def _is_open(self, now: float, window: TimeWindow) -> bool:
        """Return whether a window has still to be kept, missed or excused."""
        return (
            window.opens > max(self._last_done(now), self.state.missed)
            and window.usual > self.state.excuse.end
            and window.closes > now
        )

    def _last_done(self, now: float) -> float:
        return self.state.done if self.state.started is None else now

    def _deadline_at(self) -> float:
        """Return when the user's own deadline is to be judged."""
        (left, back), due = self.state.excuse, self.state.due
        return max(due, back + SETTLING_IN) if left < back else due

    def _own_limit_at(self) -> float:
        """Return when the episode in progress will have outlasted the user's own limit."""
        state, limit = self.state, self.activity.at_most
        timed = state.started is not None and not state.in_doubt
        return state.began + limit if timed and limit else NEVER

    def _waited_from(self) -> float:
        """Return when the activity's first day without it begins."""
        last = max(self.state.done, self.state.counted_from)
        day, day_start = local_date(last, self.zone), self.habit.day_start
        moment = at_time_of_day(day, day_start, self.zone)
        return moment if moment > last else at_time_of_day(day, day_start + DAY, self.zone)

    def _undone_too_long_at(self) -> float:
        state, limit = self.state, self.habit.overdue_after
        # The user's own deadline replaces what was learned.
        if limit is None or state.due < NEVER:
            return NEVER
        if state.started is not None or state.noticed > -NEVER:
            return NEVER
        return self._waited_from() + state.unwatched + limit

    def _too_long_at(self) -> float:
        """Return when the episode in progress will be unusually long."""
        state, habit = self.state, self.habit
        if state.started is None or state.episode_excused or state.in_doubt:
            return NEVER
        weekend = self._ends_on_weekend(state.started)
        limit = habit.weekend_long_after if weekend else habit.long_after
        if limit is not None and state.started < state.overran.end + DAY:
            limit = max(limit, 2 * (state.overran.end - state.overran.start))
        return NEVER if limit is None else state.started + limit

    def _ends_on_weekend(self, start: float) -> bool:
        return local_date(start + self.habit.usual_duration, self.zone).weekday() >= SATURDAY
