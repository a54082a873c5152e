"""What the engine knows, for those who only read."""

from collections.abc import Collection, Mapping, Sequence
from datetime import tzinfo

from ..account import LiveFacts
from ..activity import Activity
from ..history import History, Snapshot
from ..history.pages import next_millisecond
from ..learning.training import Model
from ..model import (
    Correction,
    Distrust,
    Episode,
    Fault,
    Life,
    Notice,
    Prediction,
    RoutineStatus,
    Sign,
    Span,
    Usage,
)
from ..presence import Posture, Sensors
from ..review import Question
from .live import LiveState
from .state import EngineState
from .tally import Tally


class EngineView:
    """The half of the engine's face that changes nothing."""

    def __init__(self, state: EngineState, zone: tzinfo, model: Model | None = None) -> None:
        self._state, self._live = state, LiveState(state, zone, model or Model())
        self._history = self._live.history

    @property
    def now(self) -> float:
        """The latest time that the engine was given."""
        return self._state.now

    @property
    def next_deadline(self) -> float:
        """The time at which the engine must be advanced if nothing happens before."""
        return next_millisecond(self._live.next_deadline)

    @property
    def today(self) -> Span:
        """The calendar day that holds `now`."""
        return self._live.tallies.today

    @property
    def last_gap(self) -> Span | None:
        """The latest long time in which nothing was heard."""
        return self._state.last_gap

    @property
    def zone(self) -> tzinfo:
        """The home's time zone."""
        return self._live.zone

    @property
    def activities(self) -> tuple[Activity, ...]:
        """The definitions."""
        return self._state.activities

    @property
    def objects(self) -> Collection[str]:
        """The objects that it has been given."""
        return self._state.objects.keys()

    @property
    def model(self) -> Model:
        """What has been learned."""
        return self._live.model

    @property
    def history(self) -> History:
        """A copy of the history, made in microseconds. Writing to it changes nothing here."""
        return self._history.copy()

    @property
    def corrections(self) -> tuple[Correction, ...]:
        """The user's corrections, oldest first. The tuple is replaced whenever they change."""
        return self._history.log.corrections

    @property
    def in_progress(self) -> Mapping[str, Episode]:
        """The unfinished episode of each activity whose sensor is on, in the order they came on."""
        return self._live.recogniser.in_progress

    @property
    def modes(self) -> Collection[str]:
        """The modes that the home is in."""
        return self._history.modes.open.keys()

    @property
    def prediction(self) -> Prediction | None:
        """The next activity, or None until there is something to go on."""
        return self._live.prediction

    @property
    def hit_rate(self) -> float | None:
        """The share of recent predictions that were right."""
        return self._live.predictor.hit_rate

    @property
    def statuses(self) -> Mapping[str, RoutineStatus]:
        """How each activity stands against its habit."""
        return self._live.statuses.shown

    @property
    def faults(self) -> Mapping[str, Fault]:
        """Why each unmonitored activity is so."""
        return self._live.statuses.faults

    @property
    def hidden(self) -> Mapping[str, Sequence[str]]:
        """The activities that could start unseen, each with the unknown objects that hide it."""
        return self._live.statuses.hidden

    @property
    def dead_objects(self) -> Collection[str]:
        """The objects that have been unknown for so long that the user should look."""
        return self._live.statuses.dead_objects

    @property
    def questions(self) -> Sequence[Question]:
        """Today's questions that wait for an answer, best first."""
        return self._state.agenda.open(self.today, self._history)

    @property
    def skipped_questions(self) -> Collection[str]:
        """The ids of the questions that the user has passed over."""
        return frozenset(self._state.agenda.skipped)

    @property
    def life(self) -> Life:
        """What the signs of life show."""
        return self._live.watch.monitor.life

    @property
    def last_sign(self) -> Sign | None:
        """The latest sign of life. While they keep coming, it is up to five minutes behind."""
        return self._live.watch.monitor.last_sign

    @property
    def notices(self) -> tuple[Notice, ...]:
        """The notices that stand: at most one for each activity, and one of the watch."""
        return self._live.notices.all

    @property
    def acknowledged(self) -> bool:
        """Whether somebody has answered the watch's notice that stands."""
        notice = self._live.notices.of(None)
        return notice is not None and notice.answered

    @property
    def witnesses(self) -> Sensors:
        """The objects that give signs of life."""
        return self._live.watch.presence.sensors

    @property
    def residents(self) -> frozenset[str]:
        """The tracked people who live here."""
        return frozenset(self._state.presence.phones.residents)

    @property
    def quiet_sensors(self) -> Collection[str]:
        """Those of them that have stopped doing so."""
        return self._state.upkeep.quiet

    @property
    def distrusted(self) -> Mapping[str, Distrust]:
        """The sensors that would give signs of life, but are no longer believed."""
        return self._live.watch.upkeep.distrusted

    def usage(self, object_id: str) -> Usage:
        """Return an object's usage."""
        return self._live.dropouts.usage(object_id)

    def tally(self, activity: str) -> Tally:
        """Return when an activity was last done, and how much of it today."""
        return self._live.tallies.of(self.now, activity)

    def live_facts(self) -> LiveFacts:
        """Return what a day's account needs besides the `snapshot`."""
        watch = self._live.watch
        presence, (posture, place) = watch.presence, watch.presence.situation
        rest = None
        if posture is Posture.RESTING and place in presence.sensors.rests:
            rest = Sign(presence.seen.held[place], place)
        return LiveFacts(
            sensors=presence.sensors,
            life=self.life,
            last_sign=watch.monitor.exact_last_sign,
            left_at=presence.seen.left_at if presence.is_out else None,
            rest=rest,
            notice_due=watch.monitor.notice_due(self.now),
            notices=self.notices,
            in_progress=tuple(self.in_progress.values()),
            quiet=frozenset(self.quiet_sensors),
            distrusted=self.distrusted,
            residents=self.residents,
            is_visited=presence.is_visited,
        )

    def snapshot(self) -> Snapshot:
        """Return the home as it is now, for another thread to read."""
        state, history, machines = self._state, self.history, self._live.machines
        return Snapshot(
            state.now,
            state.since,
            self.zone,
            state.activities,
            history,
            machines,
            state.objects,
            dict(state.redefined),
            self.model.traits.likely_pets,
        )
