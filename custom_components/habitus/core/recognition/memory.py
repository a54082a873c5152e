"""What is remembered of the objects and the bouts from one event to the next."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..model import NEVER


@dataclass(slots=True)
class Use:
    """An object's latest use, taken across flickers."""

    since: float
    until: float = NEVER


@dataclass(slots=True)
class Bout:
    """A stretch of use of one activity's objects, which may or may not be an episode of it."""

    start: float
    # When its objects were last in use, or will stop counting as in use.
    quiet: float
    # When it closes, and when the gate next looks at it, if nothing happens before.
    close: float = NEVER
    look: float = NEVER
    # When it was first looked at, which is within the activity's hours.
    eligible: float = NEVER
    # Seconds of it in which nothing was in use.
    idle: float = 0.0
    # How often each object was used.
    uses: dict[str, int] = field(default_factory=dict)
    interrupted: bool = False
    # The gate need not look again.
    decided: bool = False
    # It was started by hand, and none of its objects has been used since.
    by_hand: bool = False


class Past(NamedTuple):
    """An activity's earlier bouts."""

    end: float
    duration: float
    # The number of objects that they used, fading with time.
    effort: float


@dataclass(slots=True)
class Memory:
    """The objects, most recently used last, and each activity's bouts."""

    uses: dict[str, Use] = field(default_factory=dict)
    bouts: dict[str, Bout] = field(default_factory=dict)
    past: dict[str, Past] = field(default_factory=dict)
    # Ended by hand, and so waiting for a fresh use.
    dismissed: set[str] = field(default_factory=set)
