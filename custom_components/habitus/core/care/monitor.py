"""The inactivity monitor: it asks, and then tells, when a silence has lasted too long.

Silence is bounded. Whatever else happens, a notice comes within `LONGEST_SILENCE` of the last sign
of a person moving, and only such a sign or somebody's answer ends it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta, tzinfo
from functools import lru_cache

from ..changes import DoorOpened, LifeChanged
from ..history import UNANSWERED, History, Mode
from ..localtime import at_time_of_day, local_date, time_of_day, within_hours
from ..model import HOUR, MINUTE, NEVER, Answer, Life, Notice, NoticeKind, Sign, Span
from ..notices import Notices
from ..presence import Posture, Presence
from ..presence.whereabouts import PASSAGE
from .hazard import LONGEST_SILENCE, STEP
from .limits import SHORTEST, SLEEP_HOURS, Limit, Limits
from .model import onset_of

# The resident has this long to answer a check-in.
TIME_TO_ANSWER = 10 * MINUTE
# After a longer time unwatched, someone may be anywhere.
LOST_TRACK = HOUR
# A notice that fell due while Habitus was stopped waits this long, for the sensors and the clock.
WAKING = MINUTE
# Phones reach the home zone this long before their owners reach a sensor.
ARRIVING = 30 * MINUTE
# Being out for this much of these hours is being out all night.
NIGHT = (23 * HOUR, 30 * HOUR)
NIGHT_OUT = 4 * HOUR
# The last sign is shown afresh only when it has moved by this much, to spare the recorder.
SHOWN_EVERY = 5 * MINUTE

_OF_BEING_OUT = (NoticeKind.NOT_BACK, NoticeKind.OUT_ALL_NIGHT)


@dataclass(slots=True)
class MonitorState:
    """What the monitor remembers."""

    # The resident's latest sign of life, and the latest that has been shown.
    last: Sign | None = None
    shown: Sign | None = None
    # The seconds of this silence in which nothing could be seen, and since when that is so.
    unwatched: float = 0.0
    blind_since: float | None = None
    # When the watch last came back from a long time unwatched.
    lost_at: float = -NEVER
    # The latest check-in, which a call for help may answer even when a sign has just ended it.
    check_in_id: str | None = None
    # When the time to answer the check-in runs out, once it has been put to the resident.
    answer_by: float = NEVER
    # Somebody knows that they are out, so nothing more is raised until a sign or a door.
    resting: bool = False
    # When somebody last said that all is well, or opened a door under a notice that was answered.
    vouched_at: float = -NEVER
    # The door to outside that has been opened under the notice.
    door: str | None = None
    # The latest notice, and its silence, which is unfinished while it stands.
    notice_id: str | None = None
    incident: Span | None = None
    # When people were first told of the silence that goes on, whatever has been raised since.
    told_at: float = -NEVER
    # It scales the price of a needless notice.
    caution: float = 1.0


class InactivityMonitor:
    """Raises the watch's notices, and says what the signs of life show."""

    def __init__(
        self, state: MonitorState, history: History, presence: Presence, notices: Notices
    ) -> None:
        self._state, self._history = state, history
        self._presence, self._notices, self._changes = presence, notices, notices.changes
        self.life, self.next_deadline = Life.UNMONITORED, NEVER

    def configure(self, zone: tzinfo, limits: Limits) -> None:
        """Take the zone and the model. The caller goes on to `assess`."""
        self._zone, self._limits = zone, limits
        # A mat that flickers asks about the same few situations again and again.
        self._limit_of = lru_cache(maxsize=16)(self._work_out)

    @property
    def last_sign(self) -> Sign | None:
        """The latest sign of life: to five minutes while all is well, and exactly otherwise."""
        return self._state.shown

    @property
    def exact_last_sign(self) -> Sign | None:
        """The latest sign of life."""
        return self._state.last

    def notice_due(self, now: float) -> float:
        """Return when the present silence raises a notice at the latest, if it goes on."""
        start = max(self._presence.seen.since, self._state.vouched_at)
        return self._next_notice(max(now, start + SHORTEST), asking=False)[0]

    def take(self, now: float, key: str, *, in_use: bool) -> None:
        """Take the start or the end of a use that a person may have brought about."""
        state, presence, notice = self._state, self._presence, self._notices.of(None)
        since, moved_at = presence.seen.since, presence.seen.moved_at
        was_at_door = presence.seen.place == key and now < since + PASSAGE
        is_sign = presence.take(now, key, in_use=in_use)
        if presence.seen.since > since:
            state.unwatched = 0.0
        is_door = in_use and key in presence.sensors.exits
        if is_door and not was_at_door:
            self._take_door(now, key)
        if is_sign:
            state.resting = False
        if (is_sign or (is_door and not notice)) and not presence.is_visited:
            before, state.last = state.last, Sign(now, key)
            # Someone who has asked for help may well be moving.
            if notice and (notice.answered or not notice.called_for):
                self._resume(now, notice, before.time if before else moved_at)
            if notice or not (state.shown and now < state.shown.time + SHOWN_EVERY):
                self._show(now)
        elif is_sign and notice and notice.kind is NoticeKind.CHECK_IN:
            self._notices.clear(now, None)
        soon = min(presence.seen.since + SHOWN_EVERY, presence.seen.moved_at + LONGEST_SILENCE)
        if now < soon and not notice and state.blind_since is None:
            self._publish(now, soon)
        else:
            self.assess(now)

    def recall(self, now: float, sign: Sign) -> None:
        """Take a sign from before the watch began, to show if there is no later one."""
        if not (self._state.last and self._state.last.time >= sign.time):
            self._state.last = sign
            self._show(now)

    def assess(self, now: float) -> None:
        """Take note of the home's outages, and raise the notices that are due."""
        state, since = self._state, self._presence.seen.since
        self._follow_blindness(now)
        due, kind = self._next_notice(now)
        while due <= now:
            self._raise(now, kind)
            due, kind = self._next_notice(now)
        if now >= since + SHOWN_EVERY or self._notices.of(None):
            self._show(now)
        elif state.shown != state.last:
            due = min(due, since + SHOWN_EVERY)
        self._publish(now, due)

    def await_answer(self, now: float, notice_id: str) -> None:
        """Take note that a check-in has been put to the resident."""
        if (notice := self._notices.of(None)) and notice.id == notice_id:
            self._state.answer_by = min(self._state.answer_by, now + TIME_TO_ANSWER)
            self.assess(now)

    def answer(self, now: float, answer: Answer, notice_id: str | None) -> bool:
        """Take an answer to the latest notice, even one that is over. Return if there is one."""
        state, notice = self._state, self._notices.of(None)
        if answer is Answer.HELP:
            if is_new := notice_id is not None and notice_id == state.check_in_id:
                state.check_in_id = None
                self._raise(now, NoticeKind.INACTIVITY, called_for=True)
            return is_new
        if notice is None or notice_id not in (None, notice.id):
            return notice_id in (None, state.notice_id) and self._answer_late(answer)
        if notice.kind is NoticeKind.CHECK_IN:
            answer = Answer.ALL_WELL
        self._notices.answer(now, notice, answer)
        state.resting, state.door = notice.kind in _OF_BEING_OUT, None
        state.vouched_at = -NEVER
        if answer is Answer.ALL_WELL:
            # The watch goes on, as from a sign of life in the same place.
            state.vouched_at, state.unwatched, state.incident = now, 0.0, Span(now, now)
        self._changes.append(LifeChanged(now))
        return True

    def retime(self, now: float, kept: Callable[[float], float], erased: Span) -> None:
        """Replace every time that is remembered, and forget the signs within a span."""
        state = self._state
        state.blind_since = state.blind_since and kept(state.blind_since)
        state.vouched_at, state.lost_at = kept(state.vouched_at), kept(state.lost_at)
        state.told_at = kept(state.told_at)
        if state.answer_by < NEVER:
            state.answer_by = min(state.answer_by, now + TIME_TO_ANSWER)
        state.last, state.shown = (
            Sign(kept(sign.time), sign.object)
            if sign and erased.erased(sign.time) == sign.time
            else None
            for sign in (state.last, state.shown)
        )
        if (incident := state.incident) and kept(incident.start) != incident.start:
            state.incident = Span(kept(incident.start), NEVER) if incident.end == NEVER else None
        self._changes.append(LifeChanged(now))

    def withdraw(self, now: float, leap: Span) -> None:
        """Take back a notice of a silence that only a leap of the clock made long."""
        notice, moved_at = self._notices.of(None), self._presence.seen.moved_at
        if notice and moved_at <= leap.start < self._state.told_at and not notice.called_for:
            self._notices.clear(now, None)
            self._state.incident, self._state.resting = None, False

    def _next_notice(self, now: float, *, asking: bool = True) -> tuple[float, NoticeKind]:
        """Return what comes next if the silence goes on, and when."""
        state, presence, notice = self._state, self._presence, self._notices.of(None)
        kind = NoticeKind.NOT_BACK if presence.is_out else NoticeKind.INACTIVITY
        is_asking = notice is not None and notice.kind is NoticeKind.CHECK_IN
        if state.resting or Mode.BLIND in self._history.modes.open or not presence.sensors.bodily:
            return NEVER, kind
        if notice and not is_asking and not (notice.answered and state.door):
            if notice.kind is NoticeKind.NOT_BACK and presence.is_out and not notice.answered:
                return max(self._night_out(), state.lost_at + WAKING), NoticeKind.OUT_ALL_NIGHT
            return NEVER, kind
        latest = max(presence.seen.moved_at, state.vouched_at) + LONGEST_SILENCE
        if latest <= state.lost_at:
            latest = state.lost_at + WAKING
        latest = min(latest, state.answer_by) if is_asking else latest
        start = max(presence.seen.since, state.vouched_at)
        if state.blind_since is not None or now < start + SHORTEST:
            # No limit is shorter, so the real one is worked out only if this is reached.
            return min(latest, NEVER if state.blind_since else start + SHORTEST), kind
        limit, earliest = self._limit(start), self._earliest()
        due = min(latest, max(start + state.unwatched + limit.notice, earliest))
        if presence.is_out:
            # A night out is long for any home.
            due = min(due, self._night_out())
        ask_at = max(start + state.unwatched + limit.check_in, earliest)
        if notice or not asking or not now - STEP < ask_at <= due - TIME_TO_ANSWER:
            return due, kind
        # An outage may have put the question off until the night.
        is_night = within_hours(SLEEP_HOURS, time_of_day(ask_at, self._zone))
        return (due, kind) if is_night else (ask_at, NoticeKind.CHECK_IN)

    def _earliest(self) -> float:
        """Return the time before which someone may only be on their way to the next sensor."""
        presence, (posture, place) = self._presence, self._presence.situation
        earliest = presence.phones_back_at + ARRIVING
        if posture is Posture.UP and place in presence.sensors.rests:
            # A mat that lets go brings a shorter limit, which the rest on it may have outlasted.
            return max(earliest, presence.seen.released.get(place, -NEVER) + SHORTEST)
        return earliest

    def _limit(self, start: float) -> Limit:
        posture, place = self._presence.situation
        if place in self._history.outages.open:
            # They may be moving just where nothing sees it.
            place = None
        return self._limit_of(start, posture, place, self._state.caution)

    def _work_out(self, start: float, posture: Posture, place: str | None, caution: float) -> Limit:
        known = self._history, self._presence.sensors, self._limits
        return self._limits.of(onset_of(*known, start, (posture, place), self._zone), caution)

    def _night_out(self) -> float:
        since = max(self._presence.seen.left_at or NEVER, self._state.vouched_at)
        day = local_date(since, self._zone) - timedelta(days=1)
        while True:
            dusk, dawn = (at_time_of_day(day, seconds, self._zone) for seconds in NIGHT)
            if since < dawn:
                # Someone who leaves in the night is missed by its end, unless it is nearly over.
                due = min(max(since, dusk) + NIGHT_OUT, dawn)
                if due - since >= NIGHT_OUT / 2:
                    return due
            day += timedelta(days=1)

    def _raise(self, now: float, kind: NoticeKind, *, called_for: bool = False) -> None:
        state, moved_at = self._state, self._presence.seen.moved_at
        blind_for = now - max(state.blind_since or now, moved_at)
        unwatched = state.unwatched + blind_for > LOST_TRACK or state.lost_at > moved_at
        if (before := self._notices.of(None)) is None or before.kind is NoticeKind.CHECK_IN:
            state.told_at = now
        notice = self._notices.raise_(now, kind, unwatched=unwatched, called_for=called_for)
        state.answer_by, state.door = NEVER, None
        if kind is NoticeKind.CHECK_IN:
            state.check_in_id = notice.id
        else:
            state.notice_id, state.incident = notice.id, Span(self._presence.seen.since, NEVER)

    def _take_door(self, now: float, key: str) -> None:
        """Take the opening of a door to outside, which may be anyone's doing."""
        state, notice = self._state, self._notices.of(None)
        if notice and notice.kind is NoticeKind.CHECK_IN:
            # Whoever has come may be the one to hear the question, or they may be going out.
            if state.answer_by == NEVER:
                self._notices.clear(now, None)
        elif notice:
            state.door = key
            self._changes.append(DoorOpened(now, notice, key))
        if state.resting or (notice and notice.answered):
            # Someone who comes home and falls in the doorway must not be taken for still away.
            state.resting, state.vouched_at = False, now

    def _resume(self, now: float, notice: Notice, since: float) -> None:
        state, history = self._state, self._history
        if state.incident and state.incident.end == NEVER:
            state.incident = Span(state.incident.start, now)
            # Someone who comes in by the door has found them so. An outing is no incident.
            if notice.kind is NoticeKind.INACTIVITY and (notice.answered or state.door):
                history.modes.add(Mode.INCIDENT.value, *state.incident)
            elif notice.kind is NoticeKind.INACTIVITY:
                history.notices.add(UNANSWERED, *state.incident)
        self._notices.clear(now, None, state.last, since, state.door)
        state.door = None

    def _answer_late(self, answer: Answer) -> bool:
        """Take an answer to a notice that is over, which decides what its silence teaches."""
        incident, history = self._state.incident, self._history
        if incident and incident.start < incident.end < NEVER:
            history.notices.forget(incident)
            history.modes.forget(incident, {Mode.INCIDENT})
            if answer is not Answer.ALL_WELL:
                history.modes.add(Mode.INCIDENT.value, *incident)
        return incident is not None

    def _follow_blindness(self, now: float) -> None:
        state, history, seen = self._state, self._history, self._presence.seen
        sensors = self._presence.sensors
        seeing = sensors.indoors or sensors.exits
        blind = Mode.BLIND in history.modes.open or seeing.issubset(history.outages.open)
        if (since := state.blind_since) is not None and not blind:
            lost = now - max(since, seen.since)
            state.unwatched += lost
            if lost > LOST_TRACK:
                seen.restart(now)
                seen.place, state.unwatched, state.lost_at = None, 0.0, now
        state.blind_since = (now if since is None else since) if blind else None

    def _show(self, now: float) -> None:
        if self._state.shown != self._state.last:
            self._state.shown = self._state.last
            self._changes.append(LifeChanged(now))

    def _publish(self, now: float, deadline: float) -> None:
        notice, self.next_deadline = self._notices.of(None), deadline
        if notice and notice.kind is not NoticeKind.CHECK_IN:
            life = Life(notice.kind.value)
        elif self._state.blind_since is not None:
            life = Life.UNMONITORED
        else:
            life = Life.OUT if self._presence.is_out else Life.ACTIVE
        if life is not self.life:
            self.life = life
            self._changes.append(LifeChanged(now))
