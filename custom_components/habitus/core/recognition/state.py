"""What is remembered from one event to the next."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..model import NEVER, Episode, Span
from ..plain import stored_as
from .gating.gates import Gate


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
    # When it closes, and its next decision point, if nothing happens before.
    close: float = NEVER
    next_decision: float = field(default=NEVER, metadata=stored_as("look"))
    # Its first decision point within the activity's hours and weekdays.
    eligible: float = NEVER
    # Seconds of it in which nothing was in use.
    idle: float = 0.0
    # How often each object was used.
    uses: dict[str, int] = field(default_factory=dict)
    interrupted: bool = False
    decided: bool = False
    # It was started by hand, and none of its objects has been used since.
    by_hand: bool = False


class LastBout(NamedTuple):
    """An activity's latest closed bout."""

    end: float
    duration: float
    # The number of objects that it and earlier bouts used, fading with time.
    effort: float


@dataclass(slots=True)
class Memory:
    """The objects, most recently used last, and each activity's bouts."""

    uses: dict[str, Use] = field(default_factory=dict)
    bouts: dict[str, Bout] = field(default_factory=dict)
    last_bouts: dict[str, LastBout] = field(default_factory=dict, metadata=stored_as("past"))
    # Ended by hand, and so waiting for a fresh use.
    dismissed: set[str] = field(default_factory=set)


@dataclass(slots=True)
class RecogniserState:
    """All that the recogniser must remember."""

    memory: Memory = field(default_factory=Memory)
    episodes: dict[str, Episode] = field(default_factory=dict)
    # For episodes that outlast their bouts: when the bout closed, and when they end.
    lingering: dict[str, Span] = field(default_factory=dict)
    gates: dict[str, Gate] = field(default_factory=dict)
