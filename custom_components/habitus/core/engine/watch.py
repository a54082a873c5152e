"""The watch: the estimate of who is at home, and the parts that rest on it."""

from collections.abc import Callable
from datetime import tzinfo

from ..care import InactivityMonitor, Upkeep
from ..history import History
from ..history.dropouts import Dropouts
from ..learning.training import Model
from ..model import Episode, Life, Span, Usage
from ..notices import Notices
from ..presence import Presence
from ..presence.sensors import is_outing
from .state import EngineState


class Watch:
    """Keeps presence, the inactivity monitor and the sensors' upkeep in step."""

    def __init__(
        self, state: EngineState, history: History, dropouts: Dropouts, notices: Notices
    ) -> None:
        self._state, self._notices = state, notices
        self.presence = Presence(state.presence, history)
        self.monitor = InactivityMonitor(state.monitor, history, self.presence, notices)
        self.upkeep = Upkeep(state.upkeep, self.presence, dropouts)

    def configure(self, zone: tzinfo, model: Model) -> None:
        """Take the state's definitions, a zone and a model. The caller goes on to `assess`."""
        state, self._care = self._state, model.care
        self.presence.configure(state.now, state.activities, state.objects, zone, model.traits)
        self.monitor.configure(zone, model.care.limits)
        exits = self.presence.sensors.exits
        self.outings = {a.id for a in state.activities if is_outing(a, exits)}
        self._indoors = {a.id for a in state.activities if a.is_absence} - self.outings

    @property
    def next_deadline(self) -> float:
        """When to `assess` if nothing happens before."""
        parts = self.presence.next_deadline, self.monitor.next_deadline, self.upkeep.next_deadline
        return min(parts)

    @property
    def ruled_out(self) -> set[str]:
        """The activities that cannot be going on: an outing at home, or a shower while out."""
        if self.presence.is_out:
            return self._indoors - self._state.by_hand
        at_home = self.outings and (self.presence.is_seen or self.monitor.life is Life.STILL)
        return self.outings - self._state.by_hand if at_home else set()

    def assess(self) -> None:
        """Take note of the time and of the home's outages."""
        now = self._state.now
        if self.presence.next_deadline <= now:
            self.presence.advance(now)
        self.monitor.assess(now)
        self._notices.changes += self.upkeep.assess(now, self._care)

    def take(self, key: str, usage: Usage, *, seen: bool) -> None:
        """Take a sensor's change. Only one that was `seen` to happen can be a person's doing."""
        now, presence = self._state.now, self.presence
        if seen:
            self.monitor.take(now, key, in_use=usage is Usage.IN_USE)
        elif usage is Usage.IDLE:
            presence.seen.lose(key)
        elif usage is Usage.IN_USE and key in presence.sensors.presence:
            presence.seen.find_in_use(now, key)
        if not seen or key in self.upkeep.distrusted:
            self.assess()

    def take_start(self, episode: Episode, by_people: set[str]) -> None:
        """Take a start, with those of its objects whose use shows that a person is doing it."""
        sensors = self.presence.sensors
        if episode.activity in self.outings:
            self.presence.take_absence()
        elif by_people - sensors.bodily - sensors.pets:
            self.presence.take_other_use(episode.start)

    def retime(self, kept: Callable[[float], float], erased: Span) -> None:
        """Replace every time that is remembered, and forget what happened within a span."""
        now = self._state.now
        self.presence.retime(kept, erased)
        self.monitor.retime(now, kept, erased)
        self.upkeep.retime(kept)
        self._notices.retime(now, kept)
