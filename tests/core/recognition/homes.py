"""Small made-up homes, and a recogniser that can be driven through them."""

from dataclasses import replace
from datetime import UTC

from custom_components.habitus.core.history import History, Snapshot, usage_events
from custom_components.habitus.core.history.corrections import confirmed_period
from custom_components.habitus.core.model import (
    DAY,
    HOUR,
    NEVER,
    NO_OBJECTS,
    Interval,
    Span,
    Usage,
)
from custom_components.habitus.core.presence import learn_traits
from custom_components.habitus.core.recognition import (
    Recogniser,
    RecogniserState,
    RecognitionModel,
    recognise,
    train_recognition,
)

MIDNIGHT = 20_000.0 * DAY


def at(day, hour, seconds=0):
    return MIDNIGHT + day * DAY + hour * HOUR + seconds


def use(key, start, seconds=5):
    return Interval(key, start, start + seconds)


def daily(key, hour, seconds=5, days=range(10), after=0):
    return [use(key, at(day, hour, after), seconds) for day in days]


def snapshot(
    activities, uses, corrections=(), days=10, zone=UTC, machines=frozenset(), objects=NO_OBJECTS
):
    history, now = History(), at(days, 0)
    for event in usage_events(uses):
        if event.time <= now:
            history.record(*event)
    history.log.corrections = tuple(corrections)
    home = Snapshot(now, MIDNIGHT, zone, tuple(activities), history, machines, objects)
    return replace(home, pets=learn_traits(home).suspects)


def reviews(activities, episodes, days=7):
    ids = [activity.id for activity in activities]
    return [
        confirmed_period(str(d), Span(at(d, 0), at(d + 1, 0)), ids, episodes) for d in range(days)
    ]


def learn(*arguments, **options):
    return train_recognition(snapshot(*arguments, **options), RecognitionModel())


def logged(home, activity, since=MIDNIGHT):
    """Return an activity's episodes as hindsight finds them, after training."""
    episodes = recognise(home, train_recognition(home, RecognitionModel()), since)
    return [episode for episode in episodes if episode.activity == activity]


def unexplained(episode):
    return replace(episode, confidence=None, reasons=())


class Live:
    """Meets a recogniser's deadlines as the engine does, and notes when each sensor was on."""

    def __init__(self, *activities, model=None, zone=UTC, machines=frozenset(), objects=NO_OBJECTS):
        self.activities, self.zone, self.model = activities, zone, model or RecognitionModel()
        self.machines, self.objects, self.usages, self.changes = machines, objects, {}, []
        self.restart(RecogniserState())

    def restart(self, state):
        home = self.activities, self.zone, self.model, self.machines, self.objects
        self.state = state
        self.recogniser = Recogniser(state, *home, lambda key: self.usages.get(key, Usage.IDLE))

    def wait(self, until):
        while (deadline := self.recogniser.next_deadline) <= until:
            self._note(deadline, self.recogniser.advance(deadline))
            assert self.recogniser.next_deadline > deadline
        return self

    def call(self, method, now, *arguments):
        self.wait(now)
        self._note(now, getattr(self.recogniser, method)(now, *arguments))
        return self

    def see(self, now, key, usage=Usage.IN_USE):
        self.wait(now).usages[key] = usage
        return self.call("observe", now, key, usage)

    def redefine(self, now, *activities):
        self.activities = activities
        return self.call("configure", now, activities, self.zone, self.model)

    def play(self, *uses):
        for event in usage_events(uses):
            self.see(*event)
        return self

    def on(self, activity):
        """Return when the sensor was on, once every deadline has passed."""
        self.wait(at(2000, 0))
        times = [now for now, episode in self.changes if episode.activity == activity]
        return list(zip(times[::2], [*times[1::2], NEVER], strict=False))

    def _note(self, now, episodes):
        self.changes += [(now, episode) for episode in episodes]
