"""Someone who lives alone among a few sensors, and an engine to drive through their days."""

import json
import random
from datetime import UTC

from custom_components.habitus.core import plain
from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.changes import Raised
from custom_components.habitus.core.engine import Engine
from custom_components.habitus.core.engine.state import EngineState
from custom_components.habitus.core.history import History, usage_events
from custom_components.habitus.core.learning.training import Model
from custom_components.habitus.core.model import (
    DAY,
    HOUR,
    MINUTE,
    Interval,
    Nature,
    NoticeKind,
    ObjectDefinition,
    Role,
)
from custom_components.habitus.core.replay import Replay

# A Monday.
MIDNIGHT = 20_003.0 * DAY
SLEEPING = Activity("sleeping", ("bed",), end_delay=60)
COOKING = Activity("cooking", ("kitchen",), end_delay=60)
OBJECTS = {
    **dict.fromkeys(("bed", "chair"), ObjectDefinition(nature=Nature.OCCUPIED, role=Role.REST)),
    **dict.fromkeys(("hall", "bathroom", "kitchen"), ObjectDefinition()),
    "door": ObjectDefinition(role=Role.EXIT),
    "lamp": ObjectDefinition(role=Role.NONE),
    "robot": ObjectDefinition(nature=Nature.MACHINE),
    "visits": ObjectDefinition(nature=Nature.CIRCUMSTANCE, role=Role.VISITS),
}


def at(day, hour, minutes=0):
    return MIDNIGHT + day * DAY + hour * HOUR + minutes * MINUTE


def use(key, start, minutes=0.5):
    return Interval(key, start, start + minutes * MINUTE)


def a_day(day, chance, *, rises=7.0, trips=1, meals=(8, 12.5, 18)):
    """Return the uses from midnight to midnight. Between errands, they sit in the chair."""
    errands = [(hour + chance.uniform(-0.2, 0.2), "kitchen", 20) for hour in meals]
    errands += ((hour + chance.uniform(-0.2, 0.2), "bathroom", 4) for hour in (10, 15, 20))
    up = rises + chance.uniform(-0.3, 0.3)
    nightly = [
        (1 + 5 * (n + chance.uniform(0.3, 0.7)) / trips, "bathroom", 3) for n in range(trips)
    ]
    plan = [*nightly, (up, "bathroom", 5), *sorted(e for e in errands if e[0] > up + 0.2)]
    uses, since = [], at(day, 0)
    for hour, room, minutes in [*plan, (22.5 + chance.uniform(-0.3, 0.3), "bathroom", 5)]:
        start = round(at(day, hour))
        uses += Interval("bed" if hour <= up else "chair", since, start), use("hall", start + 5)
        uses += (use(room, start + MINUTE * (1 + minute)) for minute in range(minutes))
        since = start + MINUTE * (minutes + 2)
        uses.append(use("hall", since - MINUTE))
    return [*uses, Interval("bed", since, at(day + 1, 0))]


def days(numbers, seed=0, **habits):
    return [u for day in numbers for u in a_day(day, random.Random(f"{seed} {day}"), **habits)]


class Flat(Replay):
    def __init__(self, *activities, objects=OBJECTS):
        super().__init__(Engine.new(MIDNIGHT, activities, UTC, objects))

    def live(self, uses, until=None):
        """Go through the uses that begin before `until`, as if the resident then collapsed."""
        self.feed(usage_events(u for u in uses if until is None or u.start <= until))
        return self

    def told(self, kind=Raised):
        return [change for change in self.changes if isinstance(change, kind)]

    def notices(self, since=0):
        """Return the time and the kind of each notice, but for the check-ins."""
        raised = ((told.time, told.notice.kind) for told in self.told() if told.time > since)
        return [(time, kind) for time, kind in raised if kind is not NoticeKind.CHECK_IN]

    def restarted(self):
        """Return a copy that has been through storage."""
        engine, twin = self.engine, Flat()
        state, model = json.loads(json.dumps([engine.save(), plain.dump(engine.model)]))
        twin.engine = Engine(plain.load(EngineState, state), UTC, plain.load(Model, model))
        history = engine.history
        for day in history.days:
            twin.engine.load_day(day, History.of_day(day, history.dump_day(day)))
        return twin
