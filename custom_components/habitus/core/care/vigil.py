"""Watch for signs of life, live."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta, tzinfo

from ..activity import Activity
from ..changes import LifeChanged, SensorsQuiet, Shifted
from ..history import UNANSWERED, History, Mode
from ..history.dropouts import Dropouts
from ..localtime import at_time_of_day, local_date
from ..model import (
    DAY,
    HOUR,
    MINUTE,
    NEVER,
    Answer,
    Life,
    NoticeKind,
    ObjectDefinition,
    Role,
    Sign,
    Span,
)
from ..notices import Notices
from .limits import SHORTEST
from .model import PHONE_LAG, CareModel
from .signs import Whereabouts, witnesses

# After a longer time unwatched, someone may be anywhere.
LOST_TRACK = HOUR
# Being out for this much of these hours is being out all night.
NIGHT = (23 * HOUR, 30 * HOUR)
NIGHT_OUT = 4 * HOUR
QUIET_AFTER = HOUR
# A change in the same thing and the same direction is told again only after this long.
TOLD_FOR = 42 * DAY
# The last sign is shown afresh only when it has moved by this much, to spare the recorder.
SHOWN_EVERY = 5 * MINUTE


@dataclass(slots=True)
class VigilState:
    """What the vigil remembers."""

    seen: Whereabouts = field(default_factory=Whereabouts)
    # The resident's latest sign of life, and the latest that has been shown.
    last: Sign | None = None
    shown: Sign | None = None
    # The seconds of this stillness in which nothing could be seen, and since when that is so.
    unwatched: float = 0.0
    blind_since: float | None = None
    # Since when every phone has been away.
    away_since: float | None = None
    # The notice that stands, and whether somebody has answered it.
    alarm: Life | None = None
    acknowledged: bool = False
    # The stillness of the latest notice: unfinished while that stands, and empty if there was none.
    incident: Span | None = None
    # It scales the room above a normal stillness.
    leeway: float = 1.0
    quiet: set[str] = field(default_factory=set)
    # When each trend was told.
    told: dict[str, float] = field(default_factory=dict)


class Vigil:
    """Raises a notice when a stillness at home is too long, or an absence takes the night."""

    def __init__(
        self, state: VigilState, history: History, dropouts: Dropouts, notices: Notices
    ) -> None:
        self._state, self._history, self._dropouts = state, history, dropouts
        self._notices, self.changes = notices, notices.changes
        self.life = Life.UNMONITORED
        self.next_deadline = self._quiet_at = NEVER

    def configure(
        self,
        now: float,
        activities: Collection[Activity],
        objects: Mapping[str, ObjectDefinition],
        zone: tzinfo,
        model: CareModel,
    ) -> None:
        """Take the definitions and the model. The caller goes on to `assess`."""
        state, self._zone, self._model = self._state, zone, model
        self.witnesses = witnesses(activities, objects, model.reputations)
        self._visits = {key for key, defined in objects.items() if defined.role is Role.VISITS}
        state.seen.held = [key for key in state.seen.held if key in self.witnesses.bodily]
        if state.seen.since == -NEVER:
            state.seen.since = now

    @property
    def last_sign(self) -> Sign | None:
        """The latest sign of life: to five minutes while all is well, and exactly otherwise."""
        return self._state.shown

    @property
    def acknowledged(self) -> bool:
        """Whether somebody has answered the notice that stands."""
        return self._state.acknowledged

    @property
    def quiet(self) -> Collection[str]:
        """The sensors that have been unavailable for an hour, or silent for days."""
        return self._state.quiet

    @property
    def is_out(self) -> bool:
        """Whether the resident was last seen to leave by a door."""
        return self._state.seen.left_at is not None

    def take(self, now: float, key: str, *, in_use: bool) -> None:
        """Take the start or the end of a use that a person brought about."""
        state, seen, is_exit = self._state, self._state.seen, key in self.witnesses.exits
        # The end of a use that no person was seen to begin may be no person's either.
        if not (in_use or key in seen.held):
            return
        still_since, left_at, state.unwatched = seen.since, seen.left_at, 0.0
        seen.take(now, key, in_use=in_use, is_exit=is_exit)
        if not self._visits.isdisjoint(self._history.uses.open):
            # It may be the visitor, who leaves by the same door.
            seen.left_at, seen.place = left_at, None if is_exit else seen.place
        elif in_use:
            before, state.last = state.last, Sign(now, key)
            if state.alarm:
                self._resume(now, state.alarm, before.time if before else still_since, key)
            if not (state.shown and now < state.shown.time + SHOWN_EVERY):
                self._show(now)
        # No limit is shorter, so the real one is worked out only if this is reached.
        self._publish(now, min(now + SHORTEST, self._quiet_at))

    def recall(self, now: float, sign: Sign) -> None:
        """Take a sign from before the watch began, to show if there is no later one."""
        if not (self._state.last and self._state.last.time >= sign.time):
            self._state.last = sign
            self._show(now)

    def assess(self, now: float) -> None:
        """Take note of the home's modes and outages, and raise the notice if it is due."""
        state, seen, modes = self._state, self._state.seen, self._history.modes.open
        unknown = self._dropouts.unknown
        in_use = {*self._history.uses.open, *self._dropouts.awaited}
        lost = self._history.outages.open.get(seen.place or "", now) <= now - SHORTEST
        if lost or not in_use.issuperset(seen.held):
            seen.place, seen.held = None, [key for key in seen.held if key in in_use]
        blind = Mode.BLIND in modes or Mode.PAUSED in modes
        self._follow_blindness(now, blind=blind or self.witnesses.bodily.issubset(unknown))
        left = max(seen.since, state.away_since or now)
        if Mode.AWAY not in modes and now - left > PHONE_LAG:
            # The phone is back, and had not merely drifted, so its owner should be back too.
            seen.since, seen.place, seen.left_at, state.unwatched = now, None, None, 0.0
        state.away_since = modes.get(Mode.AWAY)
        self._note_quiet(now)
        if (due := self._due()) <= now:
            absent, due = self._is_absent, NEVER
            state.alarm = Life.OUT_ALL_NIGHT if absent else Life.STILL
            state.incident = Span(now, now) if absent else Span(seen.since, NEVER)
            self._notices.raise_(now, NoticeKind(state.alarm.value))
        if now >= seen.since + SHORTEST or state.alarm:
            self._show(now)
        elif state.shown != state.last:
            due = min(due, seen.since + SHORTEST)
        self._publish(now, min(due, self._quiet_at))

    def await_answer(self, now: float, notice_id: str) -> None:
        """Take note that a check-in has been put to the resident."""

    def answer(self, now: float, answer: Answer, notice_id: str | None) -> bool:
        """Take an answer to the latest notice, even one that is over. Return if there was one."""
        state, incident, history = self._state, self._state.incident, self._history
        false_alarm = answer is Answer.ALL_WELL
        if notice := self._notices.of(None):
            if notice_id not in (None, notice.id):
                return False
            self._notices.answer(now, notice, answer)
            state.acknowledged = not false_alarm
            if false_alarm:
                # The watch goes on, as from a sign of life in the same place.
                state.alarm, state.incident = None, Span(now, now)
                state.seen.since, state.unwatched = now, 0.0
            self.changes.append(LifeChanged(now))
            self.assess(now)
            return True
        if incident and incident.start < incident.end:
            history.notices.forget(incident)
            history.modes.forget(incident, {Mode.INCIDENT})
            if not false_alarm:
                history.modes.add(Mode.INCIDENT.value, *incident)
        return incident is not None

    def tell_shifts(self, now: float) -> None:
        """Announce the model's trends that are new."""
        told = self._state.told = {k: t for k, t in self._state.told.items() if now < t + TOLD_FOR}
        for shift in self._model.shifts:
            if shift.identity not in told:
                told[shift.identity] = now
                self.changes.append(Shifted(now, shift))

    def cut(self, now: float, erased: Span) -> None:
        """Remember no time within a span, nor after `now`."""
        state, seen = self._state, self._state.seen

        def kept(moment: float) -> float:
            return min(erased.erased(moment), now)

        if kept(seen.since) != seen.since:
            seen.since, seen.place, state.unwatched = kept(seen.since), None, 0.0
        seen.left_at, seen.back_at = seen.left_at and kept(seen.left_at), -NEVER
        state.blind_since = state.blind_since and kept(state.blind_since)
        state.away_since = state.away_since and kept(state.away_since)
        state.told = {key: kept(time) for key, time in state.told.items()}
        state.last, state.shown = (
            sign if sign and kept(sign.time) == sign.time else None
            for sign in (state.last, state.shown)
        )
        if state.incident and kept(state.incident.start) != state.incident.start:
            state.incident = Span(seen.since, NEVER) if state.alarm is Life.STILL else None
        self.changes.append(LifeChanged(now))

    def _due(self) -> float:
        state, seen = self._state, self._state.seen
        if state.alarm or state.blind_since is not None:
            return NEVER
        if self._is_absent:
            return self._night_out(max(seen.since, state.away_since or -NEVER))
        # A bed counts even if nobody saw them get into it.
        resting = replace(seen, held=[*seen.held, *self._history.uses.open])
        return (
            seen.since + state.unwatched + self._model.limits.of(resting, self._zone, state.leeway)
        )

    @property
    def _is_absent(self) -> bool:
        """Whether they are out. A sign of life well after the phones have left outweighs those."""
        last, away_since = self._state.last, self._state.away_since
        by_phone = away_since is not None and not (last and last.time > away_since + PHONE_LAG)
        return by_phone or self.is_out

    def _night_out(self, since: float) -> float:
        day = local_date(since, self._zone) - timedelta(days=1)
        while True:
            dusk, dawn = (at_time_of_day(day, seconds, self._zone) for seconds in NIGHT)
            if since < dawn:
                # Someone who leaves in the night is missed by its end, unless it is nearly over.
                due = min(max(since, dusk) + NIGHT_OUT, dawn)
                if due - since >= NIGHT_OUT / 2:
                    return due
            day += timedelta(days=1)

    def _follow_blindness(self, now: float, *, blind: bool) -> None:
        state, since = self._state, self._state.blind_since
        if since is not None and not blind:
            lost = now - max(since, state.seen.since)
            state.unwatched += lost
            if lost > LOST_TRACK:
                state.seen.since, state.seen.place, state.unwatched = now, None, 0.0
        state.blind_since = (now if since is None else since) if blind else None

    def _note_quiet(self, now: float) -> None:
        state, dropouts, bodily = self._state, self._dropouts, self.witnesses.bodily
        gone = (key for key in dropouts.unknown if key in bodily and dropouts.was_heard(key))
        times = {key: dropouts.dead_from([key]) + QUIET_AFTER for key in gone}
        first = min((time for key, time in times.items() if key not in state.quiet), default=NEVER)
        # Those that went within moments of each other, as with their hub, are told together.
        due = {key for key, time in times.items() if first <= now and time <= now + SHORTEST}
        quiet = due | (state.quiet & times.keys()) | (self._model.silent & bodily)
        self._quiet_at = min(
            (time for key, time in times.items() if key not in quiet), default=NEVER
        )
        if quiet != state.quiet:
            self.changes.append(LifeChanged(now))
            if new := sorted(quiet - state.quiet):
                self.changes.append(SensorsQuiet(now, tuple(new)))
            state.quiet = quiet

    def _resume(self, now: float, alarm: Life, since: float, key: str) -> None:
        state = self._state
        if state.incident and alarm is Life.STILL:
            state.incident = Span(state.incident.start, now)
            # Someone who comes in by the door has found them so.
            if state.acknowledged or key in self.witnesses.exits:
                self._history.modes.add(Mode.INCIDENT.value, *state.incident)
            else:
                self._history.notices.add(UNANSWERED, *state.incident)
        state.alarm, state.acknowledged, state.shown = None, False, None
        self._notices.clear(now, None, Sign(now, key), since)

    def _show(self, now: float) -> None:
        if self._state.shown != self._state.last:
            self._state.shown = self._state.last
            self.changes.append(LifeChanged(now))

    def _publish(self, now: float, deadline: float) -> None:
        state, self.next_deadline = self._state, deadline
        life = state.alarm or Life.ACTIVE
        if not state.alarm and state.blind_since is not None:
            life = Life.UNMONITORED
        elif not state.alarm and self._is_absent:
            life = Life.OUT
        if life is not self.life:
            self.life = life
            self.changes.append(LifeChanged(now))
