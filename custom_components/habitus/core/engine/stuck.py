"""Find the objects that are stuck now."""

from ..history import History
from ..history.dropouts import Dropouts
from ..history.stuck import LEAST, SLOT, belief_in, is_stuck, may_stick
from ..model import DAY, HOUR, NEVER
from ..recognition import Recogniser, RecognitionModel
from ..recognition.segmentation.kinds import profile_of
from .state import EngineState

# Uses that take turns can outlast any one of them. Only an absence may last a day.
LONGEST_EPISODE = DAY - HOUR


class StuckFinder:
    """Looks at a use only once it has lasted long enough to be doubted."""

    def __init__(self, state: EngineState, history: History, dropouts: Dropouts) -> None:
        self._state, self._history, self._dropouts = state, history, dropouts
        self.next_deadline = NEVER

    def configure(self, model: RecognitionModel) -> None:
        """Take the state's definitions, and a model."""
        state, keys = self._state, may_stick(self._state.activities, self._state.objects)
        beliefs = {
            key: model.beliefs.get(key) or belief_in(state.objects[key])
            for key in keys & state.objects.keys()
        }
        profiles = (profile_of(model, a) for a in state.activities if not a.until_next)
        # A door that is known to be left open has stopped counting long before.
        self._beliefs = {
            key: beliefs[key]
            for profile in profiles
            for key, limit in profile.rules.limits.items()
            if key in beliefs and limit > beliefs[key].doubted_after
        }
        for key in self._dropouts.stuck.keys() - keys:
            del self._dropouts.stuck[key]
        self.next_deadline = _next_slot(state.now) if self._history.uses.open else NEVER

    def take_use(self, key: str) -> None:
        """Take the start of a use."""
        if key in self._beliefs and self.next_deadline > self._state.now + LEAST:
            self.next_deadline = _next_slot(self._state.now + LEAST - SLOT)

    def find(self, recogniser: Recogniser) -> dict[str, float]:
        """Return the objects that have become stuck, and when each use is taken to have ended."""
        state, now, found, soonest = self._state, self._state.now, {}, NEVER
        running = (a for a in state.activities if a.id in recogniser.in_progress)
        overlong = {
            key
            for activity in running
            if now - recogniser.in_progress[activity.id].start >= LONGEST_EPISODE
            for key in activity.all_objects
        }
        for key in self._history.uses.open:
            if (belief := self._beliefs.get(key)) is None or key in self._dropouts.stuck:
                continue
            start = recogniser.in_use_since(key)
            is_overlong = key in overlong and now - start >= LEAST
            if is_overlong or is_stuck(self._history, state.objects, key, belief, start, now):
                found[key] = min(now, start + belief.usual)
            else:
                soonest = min(soonest, start + belief.doubted_after, now + LEAST)
        self.next_deadline = soonest if soonest == NEVER else _next_slot(max(now, soonest - SLOT))
        return found


def _next_slot(moment: float) -> float:
    """Keep to a grid, so that the moment is the same after a restart."""
    return (moment // SLOT + 1) * SLOT
