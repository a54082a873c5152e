"""How each activity stands against its habit, live."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import timedelta, tzinfo
from typing import NamedTuple

from ..activity import Activity
from ..conditions import is_day_off
from ..localtime import at_time_of_day, local_date
from ..model import DAY, HOUR, MINUTE, NEVER, Episode, RoutineState, RoutineStatus, Span
from ..timeline import SATURDAY
from .deadlines import next_due, opening
from .habits import LONG_SILENCE, NO_HABIT, Habit, RoutineModel

# An episode that is added to the log withdraws a notice if it ended at most this long before it.
ANSWERED_WITHIN = 18 * HOUR
# Someone who was out at a deadline has this long after coming back.
SETTLING_IN = 15 * MINUTE
LARGEST_CLOCK_CHANGE = 2 * HOUR
_NO_SILENCE = Span(-NEVER, -NEVER)


class Appointment(NamedTuple):
    """An occasion on one date."""

    opens: float
    earliest: float
    usual: float
    closes: float
    reliable: bool


@dataclass(slots=True)
class Standing:
    """One activity's progress through its habit."""

    # When it was first followed, or an occasion of it was last excused.
    counted_from: float
    done: float = -NEVER
    started: float | None = None
    # The seconds of long silence that do not count as waiting for it.
    unwatched: float = 0.0
    awaited: Appointment | None = None
    # The usual time of the last occasion missed. It stays missed, however relearning moves it.
    missed: float = -NEVER
    silent_since: float | None = None
    # The last long silence, which excuses whatever it overlapped.
    excuse: Span = _NO_SILENCE
    # While it is overdue: when the next occasion takes over, so that it can be missed in its turn.
    overdue_until: float | None = None
    # When it last became overdue, if it has not been done since.
    noticed: float = -NEVER
    running_long: bool = False
    # Since when the home has been away or paused, and whether that has overlapped its episode.
    excused_since: float | None = None
    episode_excused: bool = False
    # Its episode is in progress only because an object that has dropped out is waited for.
    in_doubt: bool = False
    # The latest episode that ran long. For a day, only one twice as long is news.
    overran: Span = _NO_SILENCE
    # For the user's own limits: when its latest episode began, and the next time that it is due.
    began: float = -NEVER
    due: float = NEVER
    # The latest time in which that was not asked for, or could not be seen. An outing is neither.
    waiver: Span = _NO_SILENCE


@dataclass(slots=True)
class RoutineProgress:
    """What the routine remembers."""

    standings: dict[str, Standing] = field(default_factory=dict)


class Routine:
    """Follows live episodes and says what is expected, overdue or running long.

    A silence holds back an activity's notices, and one that lasts excuses the occasions in it.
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
        for key in state.standings.keys() & self._activities.keys():
            self._publish(-NEVER, key)
        self._changed.clear()
        self._schedule()
        # Since the last `configure`, every standing has been kept up to date.
        self._in_step = False

    def take_changed(self) -> Sequence[str]:
        """Return the activities whose status changed, appeared or vanished since the last call."""
        if not self._changed:
            return ()
        changed, self._changed = self._changed, {}
        return list(changed)

    def follow(self, now: float, episode: Episode) -> None:
        """Take a live start or end."""
        standing = self._state.standings.setdefault(episode.activity, Standing(now))
        if standing.running_long and standing.started is not None:
            standing.overran = Span(standing.started, now)
        standing.started = now if episode.end == NEVER else None
        standing.running_long = standing.episode_excused = False
        standing.began = max(standing.began, episode.start)
        _mark_done(standing, min(now, episode.end))
        # A new activity can start before `configure` has told of it.
        if episode.activity in self._activities:
            self._update(now, episode.activity)
            self._schedule()

    def advance(self, now: float) -> None:
        """Meet the deadlines that have come."""
        for key in [key for key, deadline in self._deadlines.items() if deadline <= now]:
            self._update(now, key)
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
            standing = self._state.standings.setdefault(key, Standing(now))
            silent, since = key in excused or key in unwatched, standing.silent_since
            _waive(standing, now, on=key in unwatched or (silent and key not in only_out))
            before = since is not None, standing.excused_since is not None, standing.in_doubt
            if before == (silent, key in excused, key in in_doubt):
                continue
            if not silent and since is not None and now >= since + LONG_SILENCE:
                standing.excuse = Span(since, now)
                waited_from = self._waited_from(standing, self._habits.get(key))
                standing.unwatched += max(0, now - max(since, waited_from))
            standing.episode_excused |= now >= _withdrawn_at(standing)
            standing.silent_since = (since or now) if silent else None
            standing.excused_since = (standing.excused_since or now) if key in excused else None
            standing.in_doubt = key in in_doubt
            self._update(now, key)
        self._schedule()

    def forget(self, span: Span) -> None:
        """Remember no time within the span, and expect nothing that may have happened in it."""
        self._in_step = False
        for standing in self._state.standings.values():
            standing.done, standing.began, standing.counted_from, standing.noticed = map(
                span.erased,
                (standing.done, standing.began, standing.counted_from, standing.noticed),
            )
            standing.started, standing.silent_since, standing.excused_since = (
                moment and span.erased(moment)
                for moment in (standing.started, standing.silent_since, standing.excused_since)
            )
            standing.excuse, standing.overran, standing.waiver = (
                Span(*map(span.erased, kept))
                for kept in (standing.excuse, standing.overran, standing.waiver)
            )

    def configure(
        self,
        now: float,
        activities: Sequence[Activity],
        zone: tzinfo,
        model: RoutineModel,
        recent: Sequence[Episode],
    ) -> None:
        """Take new definitions, a new zone, a new model or a corrected log."""
        state, moved = self._state, zone != self._zone
        only_edited = self._in_step and self._habits is model.habits and not (moved or recent)
        self._zone, self._habits, self._in_step = zone, model.habits, True
        before, keys = self._activities, {activity.id: activity for activity in activities}
        self._activities = keys
        for key in [key for key in self.statuses if key not in keys]:
            del self.statuses[key]
            self._changed[key] = None
        state.standings = {key: state.standings.get(key) or Standing(now) for key in keys}
        self._deadlines = {
            key: deadline
            for key, deadline in self._deadlines.items()
            if only_edited and deadline > now and before[key] == keys.get(key)
        }
        latest = {episode.activity: episode for episode in recent}
        for key, standing in state.standings.items():
            if key in self._deadlines:
                continue
            if key in latest:
                self._take_logged(standing, latest[key])
            if (
                moved
                or _own_deadline(before.get(key)) != _own_deadline(keys[key])
                or standing.due == NEVER
            ):
                standing.due = next_due(keys[key], now, zone)
            if moved:
                standing.awaited, standing.counted_from = None, now
            if standing.silent_since is None:
                self._await_next(now, key)
            if key not in self.statuses:
                self.statuses[key], self._changed[key] = RoutineStatus(), None
            self._update(now, key)
        self._schedule()

    def _take_logged(self, standing: Standing, episode: Episode) -> None:
        """Take an episode that may not have been seen live. An old one answers no notice."""
        standing.began = max(standing.began, episode.start)
        if episode.start > standing.done and episode.end > standing.noticed - ANSWERED_WITHIN:
            _mark_done(standing, episode.end)

    def _schedule(self) -> None:
        self.next_deadline = min(self._deadlines.values(), default=NEVER)

    def _update(self, now: float, key: str) -> None:
        standing, habit = self._state.standings[key], self._habit(key)
        if now >= _withdrawn_at(standing) or not self._can_be_overdue(key):
            standing.overdue_until = None
        if now >= _withdrawn_at(standing):
            standing.running_long = False
        elif standing.silent_since is None:
            if standing.overdue_until is not None and now >= standing.overdue_until:
                standing.overdue_until = None
            is_late = self._miss_occasion(now, key) or now >= self._gap_ends(standing, habit)
            if self._miss_deadline(now, key):
                again = opening(self._activities[key], standing.due, self._zone)
                standing.overdue_until, standing.noticed = max(again, now + 1), now
            elif is_late and self._can_be_overdue(key) and standing.due == NEVER:
                later = (a.earliest for a in self._appointments(now, key) if a.reliable)
                takes_over = next((time for time in later if time > now), NEVER)
                standing.overdue_until, standing.noticed = takes_over, now
            standing.running_long |= now >= self._runs_long(standing, habit)
        # A hob that is left on matters no less when everyone has gone out.
        standing.running_long |= now >= self._outlasts_own_limit(key)
        self._publish(now, key)

    def _habit(self, key: str) -> Habit:
        return self._habits.get(key, NO_HABIT)

    def _can_be_overdue(self, key: str) -> bool:
        activity = self._activities[key]
        return activity.expected_by is not None or (
            key in self._habits and not activity.never_overdue
        )

    def _miss_deadline(self, now: float, key: str) -> bool:
        """Move on from the user's own deadline if it has come. Return whether it was missed."""
        standing, activity = self._state.standings[key], self._activities[key]
        if now < _asked_at(standing):
            return False
        # After days out, only the latest one matters, and none once the next one's day has begun.
        due = standing.due
        while (following := next_due(activity, due, self._zone)) <= now:
            due = following
        standing.due = following
        kept = standing.began >= opening(activity, due, self._zone) or standing.started is not None
        is_superseded = due < now and opening(activity, following, self._zone) <= now
        return not (kept or is_superseded) and standing.waiver.end < due

    def _outlasts_own_limit(self, key: str) -> float:
        standing, limit = self._state.standings[key], self._activities[key].at_most
        timed = standing.started is not None and not standing.in_doubt
        return standing.began + limit if timed and limit else NEVER

    def _miss_occasion(self, now: float, key: str) -> bool:
        """Move on from the awaited occasion if it is over. Return whether that makes it overdue."""
        standing = self._state.standings[key]
        awaited = standing.awaited
        if awaited is not None and _is_open(now, standing, awaited):
            return False
        overdue = False
        if awaited is not None and _last_done(now, standing) < awaited.opens:
            standing.missed = awaited.usual
            overdue = awaited.reliable and standing.excuse.end < awaited.usual
            since, until = standing.excuse
            if awaited.reliable and since <= awaited.usual and until >= awaited.closes:
                # There was no chance to keep it, so the day does not count as one without it.
                standing.counted_from, standing.unwatched = now, 0.0
        standing.awaited = None
        self._await_next(now, key)
        return overdue

    def _await_next(self, now: float, key: str) -> None:
        standing, coming = self._state.standings[key], self._appointments(now, key)
        announced = standing.awaited
        awaited = next((each for each in coming if _is_open(now, standing, each)), None)
        if awaited and announced and awaited.opens <= announced.usual < awaited.closes:
            # Relearning has nudged the same occasion. Its time stays as it was announced.
            awaited = awaited._replace(usual=announced.usual)
        standing.awaited = awaited

    def _appointments(self, now: float, key: str) -> Iterator[Appointment]:
        if (habit := self._habits.get(key)) is None or not (habit.weekdays or habit.weekend):
            return
        today, zone = local_date(now, self._zone), self._zone
        for day in (today + timedelta(days=ahead) for ahead in range(-1, 8)):
            # Most of a day's occasions are long over, whatever its clocks did.
            over = now - at_time_of_day(day, 0, zone) - LARGEST_CLOCK_CHANGE
            for o in habit.weekend if day.weekday() >= SATURDAY else habit.weekdays:
                if o.closes < over:
                    continue
                usual = at_time_of_day(day, o.usual, zone)
                # The night the clocks change must not cut the wait short.
                closes = max(at_time_of_day(day, o.closes, zone), usual + o.closes - o.usual)
                if closes > now and not is_day_off(self._activities[key], usual, zone):
                    opens, earliest = usual + o.opens - o.usual, usual + o.earliest - o.usual
                    yield Appointment(opens, earliest, usual, closes, o.reliable)

    def _waited_from(self, standing: Standing, habit: Habit | None) -> float:
        """Return when the activity's first day without it begins."""
        last = max(standing.done, standing.counted_from)
        day, day_start = local_date(last, self._zone), habit.day_start if habit else 0
        moment = at_time_of_day(day, day_start, self._zone)
        return moment if moment > last else at_time_of_day(day, day_start + DAY, self._zone)

    def _gap_ends(self, standing: Standing, habit: Habit) -> float:
        """Return when it will have been left undone for too long."""
        if standing.started is not None or standing.noticed > -NEVER or habit.overdue_after is None:
            return NEVER
        if standing.due < NEVER:
            # The user's own deadline replaces what was learned.
            return NEVER
        return self._waited_from(standing, habit) + standing.unwatched + habit.overdue_after

    def _runs_long(self, standing: Standing, habit: Habit) -> float:
        """Return when the episode in progress will have run too long."""
        if standing.started is None or standing.episode_excused or standing.in_doubt:
            return NEVER
        weekend = self._ends_on_weekend(standing.started, habit)
        limit = habit.weekend_long_after if weekend else habit.long_after
        if limit is not None and standing.started < standing.overran.end + DAY:
            limit = max(limit, 2 * (standing.overran.end - standing.overran.start))
        return NEVER if limit is None else standing.started + limit

    def _ends_on_weekend(self, start: float, habit: Habit) -> bool:
        return local_date(start + habit.usual_duration, self._zone).weekday() >= SATURDAY

    def _publish(self, now: float, key: str) -> None:
        """Derive an activity's status and deadline from its standing."""
        standing, habit = self._state.standings[key], self._habit(key)
        status = self._status(self._activities[key], standing, habit)
        too_long = NEVER if standing.running_long else self._outlasts_own_limit(key)
        self._deadlines[key] = min(self._deadline(now, standing, habit), too_long)
        if status != self.statuses.get(key, status):
            self.statuses[key], self._changed[key] = status, None

    def _status(self, activity: Activity, standing: Standing, habit: Habit) -> RoutineStatus:
        if standing.running_long:
            state = RoutineState.RUNNING_LONG
        elif standing.overdue_until is not None:
            state = RoutineState.OVERDUE
        elif habit.long_after or habit.overdue_after or activity.at_most or standing.due < NEVER:
            state = RoutineState.ON_TRACK
        else:
            state = RoutineState.LEARNING
        awaited = standing.awaited if standing.silent_since is None else None
        start = standing.started or (awaited and awaited.usual)
        weekend = start and self._ends_on_weekend(start, habit)
        duration = habit.weekend_duration if weekend else habit.usual_duration
        return RoutineStatus(state, awaited.usual if awaited else None, duration or None)

    def _deadline(self, now: float, standing: Standing, habit: Habit) -> float:
        if standing.silent_since is not None:
            raised = standing.overdue_until is not None or standing.running_long
            return _withdrawn_at(standing) if raised and now < _withdrawn_at(standing) else NEVER
        deadline = min(
            self._gap_ends(standing, habit), _asked_at(standing), standing.overdue_until or NEVER
        )
        if not standing.running_long:
            deadline = min(deadline, self._runs_long(standing, habit))
        if (awaited := standing.awaited) is not None:
            return min(deadline, awaited.closes if standing.started is None else awaited.opens)
        return deadline


def _own_deadline(activity: Activity | None) -> object:
    return activity and (activity.expected_by, activity.weekdays)


def _asked_at(standing: Standing) -> float:
    """Return when the user's own deadline is to be judged."""
    left, back = standing.excuse
    return (
        back + SETTLING_IN if left < back and standing.due <= back + SETTLING_IN else standing.due
    )


def _waive(standing: Standing, now: float, *, on: bool) -> None:
    since, until = standing.waiver
    if on and until < NEVER:
        standing.waiver = Span(now, NEVER)
    elif not on and until == NEVER:
        standing.waiver = Span(since, now) if now >= since + LONG_SILENCE else _NO_SILENCE


def _withdrawn_at(standing: Standing) -> float:
    return NEVER if standing.excused_since is None else standing.excused_since + LONG_SILENCE


def _mark_done(standing: Standing, moment: float) -> None:
    standing.done = max(standing.done, moment)
    standing.unwatched = 0.0
    standing.overdue_until, standing.noticed = None, -NEVER


def _last_done(now: float, standing: Standing) -> float:
    return standing.done if standing.started is None else now


def _is_open(now: float, standing: Standing, appointment: Appointment) -> bool:
    """Return whether an occasion has still to be kept, missed or excused."""
    return (
        appointment.opens > max(_last_done(now, standing), standing.missed)
        and appointment.usual > standing.excuse.end
        and appointment.closes > now
    )
