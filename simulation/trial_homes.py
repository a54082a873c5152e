"""Generated households that are each hard to recognise in one way, with their definitions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC

from .household import Habit, Household, Life, Slot, Step, Stretch, Thing

# The seconds that a motion sensor stays on, and that it takes to come in from the hall.
HOLD, WALK = 30, 8


@dataclass(frozen=True)
class TrialHome:
    """Habits, and the rest of their definitions. A habit with no objects is left undefined."""

    habits: tuple[Habit, ...]
    # From and to, in hours of the day.
    hours: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    until_next: frozenset[str] = frozenset()
    # Its things are motion sensors, each in a room off the hall.
    motion: bool = False

    @property
    def household(self) -> Household:
        """The household that lives by the habits."""
        keys = sorted({step.thing for habit in self.habits for step in habit.steps})
        return Household(tuple(Thing(key, key, "Home", "opening") for key in keys), self.habits)

    def live(self, start: float, end: float) -> Life:
        """Return the period's life. A motion sensor also sees people come and go."""
        life = self.household.live(start, end, UTC)
        if not self.motion:
            return life
        rooms = {habit.id: habit.steps[0].thing for habit in self.habits}
        seen = [(use.start, use.key) for use in life.uses]
        for key, came, went in life.episodes:
            seen += (came - WALK, "hall"), (came, rooms[key])
            seen += (went, rooms[key]), (went + WALK, "hall")
        uses = [Stretch(key, moment, moment + HOLD) for moment, key in sorted(seen)]
        return Life(uses, life.episodes)


def _habit(
    key: str,
    objects: str,
    steps: tuple[Step, ...],
    hours: tuple[float, ...],
    minutes: float | None,
    *,
    chance: float = 1,
    background: bool = False,
) -> Habit:
    slots = tuple(Slot((hour, hour), (chance, chance)) for hour in hours)
    return Habit(key, key, tuple(objects.split()), steps, slots, minutes, background)


def _touches(things: str, count: int, chance: float = 1) -> tuple[Step, ...]:
    """Return brief uses of the things in turn, spread over the whole episode."""
    keys = things.split()
    return tuple(Step(keys[n % len(keys)], n / count, chance=chance) for n in range(count))


def _hourly(after: float) -> tuple[float, ...]:
    return tuple(hour + after for hour in range(6, 22))


def _held(thing: str, at: float = 0, until: float = 1) -> tuple[Step, ...]:
    return (Step(thing, at, until),)


# Someone else uses other things all day, and now and then the same ones.
CROWDED = TrialHome(
    (
        _habit("cooking", "hob pan", _touches("hob pan", 12), (12, 18), 30),
        _habit("ironing", "iron", _touches("iron", 8), (15,), 20),
        _habit("showering", "shower", _held("shower"), (7,), 10),
        _habit("their shower", "", _held("shower"), (21,), 10),
        _habit("lodger", "", _touches("hall desk stairs", 150, 0.8), (7.5,), 800, background=True),
    )
)

# Few sensors: a mat that feels only turning, a door, and a cat in the hall.
SPARSE = TrialHome(
    (
        _habit("sleeping", "mat", _touches("mat", 24), (0.2,), 380),
        _habit("washing", "basin", _held("basin", 0.3, 0.6), (7.6, 22.5), 6),
        _habit("dressing", "wardrobe", (Step("wardrobe", 0),), (8,), 8),
        _habit("out", "door", (Step("door", 0),), (8.2,), None),
        _habit("coming home", "", _touches("door coats lamp radio", 4), (17,), 2),
        _habit("cat", "", (Step("hall", 0),), (10, 13, 15), 1, chance=0.7, background=True),
        _habit("reading", "book", (Step("book", 0), Step("switch", 1)), (20,), 14),
    ),
    until_next=frozenset({"out"}),
)

# One kitchen serves meals and drinks, and one definition names the wrong object.
SHARED_OBJECTS = TrialHome(
    (
        _habit("breakfast", "fridge shelf toaster", _touches("shelf fridge toaster", 6), (8,), 10),
        _habit("dinner", "fridge shelf hob", _touches("shelf hob fridge", 12), (18.5,), 30),
        _habit("drink", "fridge glass", _touches("fridge glass", 2, 0.8), (10, 15, 21), 1.5),
        _habit("tidying", "", (Step("shelf", 0),), (6.5, 20), 1, chance=0.8),
        _habit("tea", "teapot", _held("kettle"), (11.5, 16), 1.5),
    ),
    hours={"breakfast": (6, 11), "dinner": (17, 22)},
)

# A wardrobe that stands open while life goes on, and a fan that runs on after each bath.
LEFT_ON = TrialHome(
    (
        _habit("dressing", "wardrobe", _held("wardrobe"), (7, 13, 22), 1),
        _habit("airing", "", _held("wardrobe"), (7, 13), 240, chance=0.4, background=True),
        _habit("bathing", "fan", _held("fan", 0, 5), (6, 20), 6),
        _habit("pottering", "", _touches("tap kettle", 50), (7.5,), 800, background=True),
    )
)

# Two pairs of four objects are the activity and two are not, so no one object tells.
PAIRS = TrialHome(
    tuple(
        _habit(key, objects, (*_held(one), *_held(other)), _hourly(after), 3, chance=chance)
        for key, objects, one, other, after, chance in (
            ("mending", "needle thread glue brush", "needle", "thread", 0, 0.8),
            ("modelling", "", "needle", "brush", 0.25, 0.3),
            ("mending", "", "glue", "brush", 0.5, 0.3),
            ("binding", "", "glue", "thread", 0.75, 0.6),
        )
    )
)

# One job has long pauses, and only the use of something else shows that a round of it is over.
ROUNDS = TrialHome(
    (
        _habit("wiping", "cloth", (*_touches("cloth", 2), Step("cloth", 1)), (9, 9.4, 9.8), 25),
        _habit("rinsing", "", _touches("tap", 1), (9.2, 9.6, 10), 1),
    )
)

# A reader who hardly stirs, and a kitchen that is mostly passed through.
ROOMS = TrialHome(
    (
        _habit("reading", "armchair", _touches("armchair", 3), (9, 15, 20), 50),
        _habit("fetching a book", "", _touches("armchair", 1), (8, 14), 0.2),
        _habit("cooking", "kitchen", _touches("kitchen", 16), (12, 18), 25),
        _habit("fetching water", "", _touches("kitchen", 1), (7.5, 11, 17, 22), 0.3),
        _habit("washing", "bathroom", _touches("bathroom", 3), (7, 13, 22.5), 4),
    ),
    motion=True,
)

TRIAL_HOMES = {
    "crowded": CROWDED,
    "sparse": SPARSE,
    "shared objects": SHARED_OBJECTS,
    "left on": LEFT_ON,
    "pairs": PAIRS,
    "rounds": ROUNDS,
    "rooms": ROOMS,
}
