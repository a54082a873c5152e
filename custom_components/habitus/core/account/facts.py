"""The facts of one day's account. Every time is a moment on or around that day."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from ..model import Distrust, Episode, Life, Notice, Sign, Span
from ..presence import Sensors


@dataclass(frozen=True, slots=True)
class LiveFacts:
    """What the engine knows that is not in the history."""

    sensors: Sensors
    life: Life
    last_sign: Sign | None
    # When they left, if they are out. Else the bed or chair that they are on, and since when.
    left_at: float | None
    rest: Sign | None
    # When the watch tells of the present silence, if it goes on.
    notice_due: float
    notices: tuple[Notice, ...]
    in_progress: tuple[Episode, ...]
    quiet: frozenset[str]
    distrusted: Mapping[str, Distrust]
    residents: frozenset[str]
    is_visited: bool


@dataclass(frozen=True, slots=True)
class Hidden:
    """What a reader may not be told."""

    # Activities, objects and people.
    keys: Collection[str] = ()
    # When the home was empty.
    outings: bool = False
    # All that the signs of life show.
    signs: bool = False


class State(StrEnum):
    """How things stand now."""

    # Only these two have a recent sign of life. The second does not vouch for anyone: the home
    # is a family's, or an activity has a notice.
    WELL = "well"
    ACTIVE = "active"
    IN_BED = "in_bed"
    RESTING = "resting"
    QUIET = "quiet"
    OUT = "out"
    UNMONITORED = "unmonitored"
    # These four are the watch's notices.
    INACTIVITY = "inactivity"
    NOT_BACK = "not_back"
    OUT_ALL_NIGHT = "out_all_night"
    CALLED_FOR = "called_for"


class Sighting(NamedTuple):
    """A sign of life. Its place is an area, or an object that has none, or is hidden."""

    time: float
    place: str | None


@dataclass(frozen=True, slots=True)
class Status:
    """The present, which only today's account has."""

    state: State
    # When the state began, if that is known.
    since: float | None
    last_sign: Sighting | None
    notice_due: float | None
    is_visited: bool


class Timing(StrEnum):
    """How a time compares with the usual one."""

    USUAL = "usual"
    EARLY = "early"
    LATE = "late"


@dataclass(frozen=True, slots=True)
class Moment:
    """When something happened, if it has, and when it usually does, if it has a usual time."""

    time: float | None = None
    usual: float | None = None
    # None between usual and unusual. Without a `time`, LATE says that it is late already.
    timing: Timing | None = None


@dataclass(frozen=True, slots=True)
class Night:
    """One sleeper's night before the day, and their going to bed at its end."""

    activity: str
    person: str | None
    bedtime: Moment
    rising: Moment
    is_in_bed: bool
    # They were seen to go to bed, and have not been seen up and about since.
    is_awaited: bool
    # They have been up for too long to be on their way back to bed.
    has_risen: bool
    trips: int | None
    usual_trips: int | None
    has_many_trips: bool
    next_bedtime: Moment


class Verdict(StrEnum):
    """How an activity's day compares with its deadline and with the usual days."""

    DONE = "done"
    # Not so far, which is nothing unusual.
    NONE = "none"
    # Its deadline is still to come.
    DUE = "due"
    # It has not happened, though it was due or usually has by now.
    MISSED = "missed"
    # It was not seen, but may have happened while nothing could see it.
    UNSEEN = "unseen"
    AFTER_DEADLINE = "after_deadline"
    # It has hours, as a meal does, and was far shorter than usual: it may have been a cup of tea.
    BRIEF = "brief"
    FEWER = "fewer"
    MORE = "more"
    # These two are notices.
    OVERDUE = "overdue"
    RUNNING_LONG = "running_long"


@dataclass(frozen=True, slots=True)
class ActivityDay:
    """One activity's day. Visitors' episodes are left out."""

    activity: str
    # Whose it is, or who did all of it today.
    person: str | None
    verdict: Verdict
    # Those that touch the day. The last ends at NEVER while it is in progress.
    episodes: tuple[Span, ...]
    # As its sensors count them, but with the episode in progress.
    count: int
    seconds: float
    first: Moment
    due: float | None
    # The count of a usual day, over the hours in which it could have happened on this one.
    usual_count: int | None
    # For each hour on the clock, the share of the usual days on which it went on then.
    usual_hours: tuple[float, ...]
    in_summary: bool = False


class Room(NamedTuple):
    """When there was movement in an area, or a bed, a chair or a door to outside was used."""

    place: str
    spans: tuple[Span, ...]
    usual_hours: tuple[float, ...]
    sensors: tuple[str, ...]


class Whereabouts(NamedTuple):
    """Where a resident's phone is now."""

    person: str
    is_home: bool
    # None if it was before this day.
    since: float | None


class Cause(StrEnum):
    """Why something could not be seen."""

    # Of the whole home.
    NOT_BEGUN = "not_begun"
    STOPPED = "stopped"
    FORGOTTEN = "forgotten"
    # Of one sensor.
    UNAVAILABLE = "unavailable"
    SILENT = "silent"
    DISTRUSTED = "distrusted"


class BlindSpot(NamedTuple):
    """Something that could not be seen. Its span ends at NEVER while it lasts."""

    cause: Cause
    span: Span
    # None for the whole home, and for a sensor that is hidden.
    sensor: str | None = None


@dataclass(frozen=True, slots=True)
class Account:
    """All that is said of one day, on any screen and by any voice."""

    date: date
    span: Span
    now: float
    is_family: bool
    # How many earlier days "usual" rests on. With none, nothing is compared.
    usual_days: int
    status: Status | None
    notices: tuple[Notice, ...]
    people: tuple[Whereabouts, ...]
    nights: tuple[Night, ...]
    # The first sign of life of the morning.
    first_sign: Sighting | None
    # One ends at NEVER while it lasts.
    outings: tuple[Span, ...]
    # The silences that raised a notice, and are over.
    stillnesses: tuple[Span, ...]
    activities: tuple[ActivityDay, ...]
    rooms: tuple[Room, ...]
    blind_spots: tuple[BlindSpot, ...]

    @property
    def is_today(self) -> bool:
        """Whether the day is still going on."""
        return self.now < self.span.end
