"""Tell, once each, of sensors that have stopped giving signs and of trends that are new."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ..changes import Change, LifeChanged, SensorsQuiet, Shifted, SourcesChanged
from ..history.dropouts import Dropouts
from ..model import DAY, HOUR, MINUTE, NEVER, Distrust
from ..presence import Presence
from ..presence.whereabouts import STUCK_AFTER
from .model import CareModel

QUIET_AFTER = HOUR
# Sensors that go within this long of each other, as with their hub, are told of together.
TOGETHER = 5 * MINUTE
# A change in the same thing and the same direction is told again only after this long.
TOLD_FOR = 42 * DAY


@dataclass(slots=True)
class UpkeepState:
    """What has been told."""

    # The sensors that have been unavailable for an hour, or silent for days.
    quiet: set[str] = field(default_factory=set)
    # When each trend was told.
    told: dict[str, float] = field(default_factory=dict)


class Upkeep:
    """Follows the health of the sensors that the watch relies on."""

    def __init__(self, state: UpkeepState, presence: Presence, dropouts: Dropouts) -> None:
        self._state, self._presence, self._dropouts = state, presence, dropouts
        self.distrusted: dict[str, Distrust] = {}
        self.next_deadline = NEVER

    def assess(self, now: float, model: CareModel) -> Iterator[Change]:
        """Find the sensors that are quiet or not to be believed, and yield what that changes."""
        state, dropouts, sensors = self._state, self._dropouts, self._presence.sensors
        gone = (k for k in dropouts.unknown if k in sensors.bodily and dropouts.was_heard(k))
        times = {key: dropouts.dead_from([key]) + QUIET_AFTER for key in gone}
        first = min((time for key, time in times.items() if key not in state.quiet), default=NEVER)
        due = {key for key, time in times.items() if first <= now and time <= now + TOGETHER}
        quiet = due | (state.quiet & times.keys()) | (model.silent & sensors.bodily)
        if quiet != state.quiet:
            yield LifeChanged(now)
            if new := sorted(quiet - state.quiet):
                yield SensorsQuiet(now, tuple(new))
            state.quiet = quiet
        sensing = sensors.passive | sensors.rests
        held = self._presence.seen.held
        stuck_at = {key: began + STUCK_AFTER for key, began in held.items() if key in sensing}
        distrusted = dict.fromkeys(sensors.pets, Distrust.PET)
        distrusted |= {key: Distrust.STUCK for key, time in stuck_at.items() if time <= now}
        distrusted |= dict.fromkeys(dropouts.stuck, Distrust.STUCK)
        if distrusted != self.distrusted:
            self.distrusted = distrusted
            yield SourcesChanged(now)
        coming = [time for key, time in times.items() if key not in quiet]
        coming += (time for time in stuck_at.values() if time > now)
        # A sensor that comes on meanwhile cannot be stuck any sooner than this.
        self.next_deadline = min([now + STUCK_AFTER, *coming])

    def new_trends(self, now: float, model: CareModel) -> Iterator[Change]:
        """Yield the model's trends that have not been told."""
        told = self._state.told = {k: t for k, t in self._state.told.items() if now < t + TOLD_FOR}
        for shift in model.shifts:
            if shift.identity not in told:
                told[shift.identity] = now
                yield Shifted(now, shift)

    def retime(self, kept: Callable[[float], float]) -> None:
        """Replace every time that is remembered."""
        self._state.told = {key: kept(time) for key, time in self._state.told.items()}
