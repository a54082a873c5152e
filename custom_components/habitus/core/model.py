"""The values that all parts of Habitus share. Every time is in seconds since the Unix epoch."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

MINUTE = 60
HOUR = 3600
DAY = 86400
NEVER = math.inf
# The person of an episode that lay within visiting hours.
VISITOR = "visitor"


class Usage(StrEnum):
    """Whether an object is being used. A source that cannot tell is unknown."""

    IN_USE = "in_use"
    IDLE = "idle"
    UNKNOWN = "unknown"


class UsageEvent(NamedTuple):
    """A change in the usage of one object."""

    time: float
    object: str
    usage: Usage


class CausedEvent(NamedTuple):
    """A usage event, with the activity whose automation brought it about, or NOBODY, if known."""

    time: float
    object: str
    usage: Usage
    cause: str | None


class Span(NamedTuple):
    """A stretch of time."""

    start: float
    end: float

    def erased(self, moment: float) -> float:
        """Return the span's end in place of a moment within it, which must not be remembered."""
        return self.end if self.start <= moment < self.end else moment


ALL_TIME = Span(-NEVER, NEVER)


class Interval(NamedTuple):
    """A stretch of time that belongs to one object or activity. `end` is NEVER while it lasts."""

    key: str
    start: float
    end: float


class Nature(StrEnum):
    """What an object's use shows of where people are."""

    # Someone set it off, and may have left since.
    ORDINARY = "ordinary"
    # Someone is there for as long as it is in use, as with a bed.
    OCCUPIED = "occupied"
    # It runs by itself.
    MACHINE = "machine"
    # Nobody uses it: it says who is at home, or what kind of time it is.
    CIRCUMSTANCE = "circumstance"


class Role(StrEnum):
    """What an object is to the looking after of someone."""

    # Only a person who moves sets it off.
    SIGN = "sign"
    # The same, and people leave the home by it.
    EXIT = "exit"
    # The same, and someone lies or sits on it for as long as it is in use.
    REST = "rest"
    # It is in use during visiting hours.
    VISITS = "visits"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class ObjectDefinition:
    """What the engine knows of where an object's usage comes from."""

    # Both are only compared. The same source under another rule must be read again.
    source: str = ""
    rule: str = ""
    nature: Nature = Nature.ORDINARY
    device_class: str | None = None
    area: str | None = None
    # No definition names it. It is watched for what it shows of where people are.
    context: bool = False
    # It is in use while this person is in `area`, or at home if it has none.
    person: str | None = None
    role: Role = Role.SIGN
    # Its rule finds when a use is over, as of an appliance's cycle.
    timed: bool = False
    # Its entity or its tagged object has been deleted, so nothing is waited for.
    deleted: bool = False


NO_OBJECTS: Mapping[str, ObjectDefinition] = MappingProxyType({})


class Reason(NamedTuple):
    """One thing that bore on recognising an episode."""

    key: str
    # The object that it is about, if any.
    subject: str | None
    # Its share of all that bore on the decision, which is negative if it spoke against.
    weight: float


class Redefined(NamedTuple):
    """What is known of an object from a time on, as its readings come to show what it is."""

    time: float
    object: str
    definition: ObjectDefinition


@dataclass(frozen=True, slots=True)
class Episode:
    """One occurrence of an activity. `end` is NEVER while it is in progress."""

    activity: str
    start: float
    end: float = NEVER
    # The objects that decided it and their weights, heaviest first.
    evidence: tuple[tuple[str, float], ...] = ()
    # The user gave it, where others are recognised.
    confirmed: bool = False
    # Who it was, if that is certain, or VISITOR.
    person: str | None = None
    # The probability that it really was this activity.
    confidence: float | None = None
    # What decided it, strongest first.
    reasons: tuple[Reason, ...] = ()

    @property
    def duration(self) -> float:
        """Seconds from start to end."""
        return self.end - self.start


class EndReason(StrEnum):
    """Why an activity's sensor turned off."""

    FINISHED = "finished"
    MANUAL = "manual"
    # An object was in use when it turned unknown, and did not come back.
    UNAVAILABLE = "unavailable"
    EDITED = "edited"
    DELETED = "deleted"


class CorrectionKind(StrEnum):
    """What the user did to make a correction."""

    CONFIRM = "confirm"
    RELABEL = "relabel"
    TRIM = "trim"
    DELETE = "delete"
    ADD = "add"
    # Started or ended by hand while it happened.
    MANUAL = "manual"
    # A whole day was confirmed, so its gaps are confirmed too.
    CONFIRM_DAY = "review"


@dataclass(frozen=True, slots=True)
class Correction:
    """The user's labels: in `span`, `activities` happened in `episodes` and at no other time."""

    # The parts of one action share their id, and are undone together.
    id: str
    kind: CorrectionKind
    span: Span
    activities: tuple[str, ...]
    episodes: tuple[Episode, ...] = ()
    # It answers a question, so Habitus chose what it is about.
    asked: bool = False

    def __post_init__(self) -> None:
        confirmed = tuple(replace(episode, confirmed=True) for episode in self.episodes)
        object.__setattr__(self, "episodes", confirmed)


@dataclass(frozen=True, slots=True)
class Prediction:
    """The activities most likely to start next."""

    # Activity and probability, likeliest first.
    ranking: tuple[tuple[str, float], ...]
    expected_start: float | None = None


class RoutineState(StrEnum):
    """How an activity stands against its habit."""

    LEARNING = "learning"
    ON_TRACK = "on_track"
    OVERDUE = "overdue"
    RUNNING_LONG = "running_long"
    UNMONITORED = "unmonitored"


class Fault(StrEnum):
    """Why an activity cannot be judged against its habit."""

    OBJECTS_UNAVAILABLE = "objects_unavailable"
    TRAINING_FAILED = "training_failed"
    STORAGE_UNREADABLE = "storage_unreadable"


@dataclass(frozen=True, slots=True)
class RoutineStatus:
    """What the routine says of one activity now."""

    state: RoutineState = RoutineState.LEARNING
    # When its next time window usually starts. None with no habit, and while notices are silenced.
    expected: float | None = None
    # Seconds that it usually lasts.
    usual_duration: float | None = None


class Life(StrEnum):
    """What the signs of life show."""

    ACTIVE = "active"
    OUT = "out"
    # These three are notices.
    STILL = "inactivity"
    NOT_BACK = "not_back"
    OUT_ALL_NIGHT = "out_all_night"
    UNMONITORED = "unmonitored"


class NoticeKind(StrEnum):
    """What a notice is of."""

    # The resident is asked whether they are all right. Nobody else is told.
    CHECK_IN = "check_in"
    INACTIVITY = "inactivity"
    NOT_BACK = "not_back"
    OUT_ALL_NIGHT = "out_all_night"
    # These two are of an activity.
    OVERDUE = "overdue"
    RUNNING_LONG = "running_long"


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that people should know of, from when it is raised until it is cleared."""

    id: str
    kind: NoticeKind
    raised: float
    activity: str | None = None
    # Somebody will see to it.
    answered: bool = False
    # For much of the silence, no sensor could have given a sign.
    unwatched: bool = False
    # The resident answered a check-in by asking for help.
    called_for: bool = False


class Answer(StrEnum):
    """What somebody says to a notice."""

    # They will see to it.
    SEEN = "seen"
    # It is a false alarm, or to a check-in: the resident is all right.
    ALL_WELL = "all_well"
    # To a check-in: the resident is not.
    HELP = "help"


class Distrust(StrEnum):
    """Why a sensor is no longer believed."""

    # It is set off in an empty home.
    PET = "pet"
    # It has been on for longer than anyone stays.
    STUCK = "stuck"


class Sign(NamedTuple):
    """A sign of life."""

    time: float
    object: str


class Measure(StrEnum):
    """What is measured of a day: of an activity the first three, and of the home the others."""

    COUNT = "count"
    DURATION = "duration"
    START = "start"
    RISING = "rising"
    BEDTIME = "bedtime"
    NIGHT_TRIPS = "night_trips"
    TIME_OUT = "time_out"

    @property
    def is_time_of_day(self) -> bool:
        """Whether it is in seconds after midnight. The others are counts or seconds, a day."""
        return self in (Measure.START, Measure.RISING, Measure.BEDTIME)


class Shift(NamedTuple):
    """A change beyond the home's own variation: the latest days against four weeks before."""

    # One, or several that take turns with the same objects, or none for the home.
    activities: tuple[str, ...]
    measure: Measure
    days: int
    before: float
    after: float

    @property
    def identity(self) -> str:
        """What stays the same while it lasts. Less often and less long are one change."""
        what = Measure.COUNT if self.measure is Measure.DURATION else self.measure
        return f"{'+'.join(self.activities)} {what} {'up' if self.after > self.before else 'down'}"
