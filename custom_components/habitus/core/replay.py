"""Drive the engine over recorded use, as Home Assistant drives it live."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta, tzinfo
from heapq import merge

from .activity import Activity
from .changes import Change, UsageChanged
from .engine import Engine
from .formats.objects import Described
from .history import usage_events
from .history.corrections import confirmed_period
from .learning.training import train
from .localtime import day_span, local_date
from .model import (
    ALL_TIME,
    HOUR,
    Correction,
    Episode,
    Interval,
    ObjectDefinition,
    Redefined,
    UsageEvent,
)
from .review import answered
from .simulated_user import SimulatedUser

# Time for the last episodes to end after the last use.
RUN_OUT = HOUR


@dataclass(slots=True)
class Replay:
    """An engine and all that it has announced."""

    engine: Engine
    changes: list[Change] = field(default_factory=list)
    user: SimulatedUser | None = None

    def run_until(self, moment: float) -> None:
        """Meet each deadline before `moment`, training whenever it falls due."""
        engine = self.engine
        while True:
            if engine.training_due and engine.now < moment:
                self.train()
            if (deadline := engine.next_deadline) > moment:
                break
            engine.advance(deadline)
        engine.advance(moment)
        self.collect()

    def train(self) -> None:
        """Train at once. If the user is to answer questions now, train on the answers too."""
        engine, user = self.engine, self.user
        count = user.a_day if user and engine.now in user.midnights else 0
        engine.adopt(engine.now, train(engine.begin_training(count)))
        if user and count and engine.questions:
            while questions := engine.questions:
                truth = user.answer(questions[0], engine.now)
                _, made = answered(engine.history.log, questions[0], truth)
                engine.correct(engine.now, (*engine.corrections, *made))
            self.train()

    def feed(
        self, events: Iterable[UsageEvent | Redefined], corrections: Iterable[Correction] = ()
    ) -> None:
        """Pass on events in order, and each correction as its span ends."""
        items: Iterable[Correction | UsageEvent | Redefined] = merge(
            corrections, events, key=_arrival
        )
        for item in items:
            self.run_until(_arrival(item))
            if isinstance(item, Correction):
                self.engine.correct(item.span.end, (*self.engine.corrections, item))
            elif isinstance(item, Redefined):
                self.engine.redefine(*item)
            else:
                self.engine.observe(*item)
        self.collect()

    def collect(self) -> None:
        """Keep the engine's changes, but for those that only repeat the usage."""
        self.changes += (c for c in self.engine.take_changes() if not isinstance(c, UsageChanged))

    @property
    def live(self) -> list[Interval]:
        """When each activity's sensor was on."""
        spans = self.engine.history.live.between(*ALL_TIME)
        return [span._replace(end=min(span.end, self.engine.now)) for span in spans]

    @property
    def log(self) -> list[Episode]:
        """The finished episodes, as the calendar shows them."""
        return self.engine.history.log.between(*ALL_TIME)


def replay(
    uses: Sequence[Interval],
    activities: Sequence[Activity],
    zone: tzinfo,
    corrections: Iterable[Correction] = (),
    outages: Sequence[Interval] = (),
    objects: Mapping[str, ObjectDefinition] | None = None,
    user: SimulatedUser | None = None,
    redefined: Iterable[Redefined] = (),
) -> Replay:
    """Run a new engine over a home. `corrections` are in the order of their spans' ends."""
    last = max(use.end for use in uses)
    first = min(row.start for row in (*uses, *outages))
    described = objects or {}
    used = dict.fromkeys(use.key for use in uses)
    implied = {key: described.get(key) or Described().definition(key) for key in used}
    run = Replay(Engine.new(first, activities, zone, {**implied, **described}), user=user)
    events: Iterable[UsageEvent | Redefined] = merge(
        redefined, usage_events(uses, outages), key=_arrival
    )
    run.feed(events, (c for c in corrections if c.span.end <= last + RUN_OUT))
    run.run_until(last + RUN_OUT)
    run.train()
    run.collect()
    return run


def confirmed_days(
    labels: Sequence[Interval], activities: Sequence[Activity], zone: tzinfo, days: int
) -> Iterator[Correction]:
    """Yield the first `days` days of labels, each as the user would confirm it at midnight."""
    defined = [activity.id for activity in activities]
    episodes = [Episode(*label) for label in labels]
    first = local_date(min(label.start for label in labels), zone)
    for day in (first + timedelta(days=offset) for offset in range(days)):
        yield confirmed_period(day.isoformat(), day_span(day, zone), defined, episodes)


def _arrival(item: Correction | UsageEvent | Redefined) -> float:
    return item.span.end if isinstance(item, Correction) else item.time
