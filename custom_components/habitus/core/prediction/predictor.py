"""The live prediction of the next activity."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from math import ceil

from ..activity import Activity
from ..localtime import wall_time
from ..model import DAY, MINUTE, NEVER, Episode, Prediction
from ..plain import stored_as
from .context import Context
from .forecaster import Forecaster
from .hysteresis import with_hysteresis
from .learning import PredictionModel
from .settling import PASSING

# A use is news if its object had rested this long. It is acted on this much later, together with
# whatever follows it.
RESTED = 10 * MINUTE
SETTLING = 5
# With no news, it looks again after this multiple of the time since the last, within limits.
# After a day of none, the home is empty and it stops looking.
BACKOFF = 10
SOONEST = 3 * MINUTE
LATEST = 60 * MINUTE
OUTCOMES_KEPT = 50
FEWEST_OUTCOMES = 5
HIT_RATE_STEPS = 20


@dataclass(slots=True)
class PredictorState:
    """What the predictor remembers."""

    context: Context = field(default_factory=Context, metadata=stored_as("trail"))
    prediction: Prediction | None = None
    # The latest estimate of the next start, or None if one is wanted.
    expected: float | None = None
    news: float = -NEVER
    deadline: float = NEVER
    # Whether each of the latest visits was the one predicted, and the share that is shown.
    outcomes: list[bool] = field(default_factory=list)
    hit_rate: float | None = None
    # The activities whose definitions rule them out for now.
    resting: set[str] = field(default_factory=set)


class Predictor:
    """Follows live episodes and uses, and says what comes after whatever is in progress."""

    def __init__(
        self,
        state: PredictorState,
        activities: Sequence[Activity],
        zone: tzinfo,
        model: PredictionModel,
    ) -> None:
        self._state, self._context, self._zone = state, state.context, zone
        self._forecaster = Forecaster(model.learned, activities) if model.learned else None
        self.prediction, self.next_deadline = state.prediction, state.deadline
        # The share of the latest visits that were predicted just before they started.
        self.hit_rate = state.hit_rate

    def follow(self, now: float, *episodes: Episode) -> None:
        """Take the live starts and ends of one moment."""
        if not episodes:
            return
        context, begun = self._context, set()
        passing = bool(context.began) and now - context.began[-1] < PASSING
        # Training meets them in this order too, whatever the order of the definitions.
        for episode in sorted(episodes, key=lambda episode: episode.activity):
            if episode.end != NEVER:
                context.end(now, episode.activity)
            elif context.start(now, episode.activity):
                begun.add(episode.activity)
        if begun and self.prediction:
            self._score(hit=self.prediction.ranking[0][0] in begun, replaces=passing)
        self._state.news, self._state.expected = now, None
        self.advance(now)

    def object_used(self, now: float, object_id: str) -> None:
        """Take the start of an object's use, before the starts and ends that it brings about."""
        state, forecaster = self._state, self._forecaster
        rested = self._context.use(now, object_id) >= RESTED
        if rested and forecaster and object_id in forecaster.objects:
            state.news = now
            self.next_deadline = state.deadline = min(state.deadline, now + SETTLING)

    def rest(self, now: float, activities: Collection[str]) -> None:
        """Take the activities that have a day off, or whose person or schedule is absent."""
        if (resting := set(activities)) != self._state.resting:
            self._state.resting = resting
            self.advance(now)

    def advance(self, now: float) -> None:
        """Predict again."""
        state, forecaster, context = self._state, self._forecaster, self._context
        if forecaster is None:
            self.prediction = state.prediction = None
            self.next_deadline = state.deadline = NEVER
            return
        wall = wall_time(now, self._zone)
        if state.expected is None or state.expected < now:
            elapsed = now - context.changed
            wait = forecaster.wait_model.wait(context.phase(), wall - elapsed, elapsed)
            state.expected = None if wait is None else context.changed + wait
        # On a Friday night, what comes next is Saturday's.
        ahead = wall if state.expected is None else wall + state.expected - now
        absent = forecaster.absent(wall)
        barred = absent.union(state.resting, forecaster.absent(ahead))
        chances = forecaster.chances(context, now, wall, barred)
        self.prediction = state.prediction = with_hysteresis(
            self.prediction, chances, state.expected, now
        )
        quiet = now - state.news
        pause = round(min(max(BACKOFF * quiet, SOONEST), LATEST))
        if (to_midnight := DAY - wall % DAY) < pause and forecaster.absent(wall + DAY) != absent:
            pause = ceil(to_midnight)
        self.next_deadline = state.deadline = now + pause if quiet < DAY else NEVER

    def configure(
        self,
        now: float,
        activities: Sequence[Activity],
        zone: tzinfo,
        model: PredictionModel,
        recent: Sequence[Episode],
    ) -> None:
        """Take new definitions, zone or model. The log fills in what was not seen live."""
        self._zone, self._state.expected = zone, None
        self._forecaster = Forecaster(model.learned, activities) if model.learned else None
        self._context.revise(now, {activity.id for activity in activities}, recent)
        self.advance(now)

    def _score(self, *, hit: bool, replaces: bool) -> None:
        """Count a visit. It `replaces` the last if that was only in passing."""
        state = self._state
        kept = state.outcomes[:-1] if replaces else state.outcomes[1 - OUTCOMES_KEPT :]
        state.outcomes = [*kept, hit]
        if len(state.outcomes) >= FEWEST_OUTCOMES:
            share = sum(state.outcomes) / len(state.outcomes)
            if self.hit_rate is None or abs(share - self.hit_rate) * HIT_RATE_STEPS >= 0.9:
                self.hit_rate = state.hit_rate = round(share * HIT_RATE_STEPS) / HIT_RATE_STEPS
