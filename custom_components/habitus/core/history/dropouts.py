"""Record each object's usage, and tell a dropout in mid-use from the end of the use."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import groupby
from operator import attrgetter

from ..model import DAY, HOUR, MINUTE, NEVER, Interval, Span, Usage
from ..spans import by_name
from . import History
from .pages import day_number

# An object that turns unknown while in use is waited for this long.
TIMEOUT = HOUR
# A television or a bulb may leave the network whenever it is off. It "vanishes", is hardly waited
# for, and is taken for dead only after far longer than anything else.
VANISHING_TIMEOUT = 5 * MINUTE
LONGEST_OFF = 7 * DAY
# A use that begins this soon after a longer outage is what brought the object back.
WAKING = 2 * MINUTE
MOST_WAKINGS = 3


class Transition(Enum):
    """What a change of usage means for recognition."""

    NONE = auto()
    BEGAN = auto()
    ENDED = auto()
    # It is idle again, and its use ended at some time since it dropped out.
    ENDED_UNSEEN = auto()


@dataclass(slots=True)
class DropoutState:
    """What is remembered of the objects' outages."""

    # For each use that is waited for: when it was last known, and when the waiting ends.
    awaited: dict[str, Span] = field(default_factory=dict)
    # The objects that have ever said whether they are in use.
    heard: set[str] = field(default_factory=set)
    # When each came back from an outage, until its next use.
    back_at: dict[str, float] = field(default_factory=dict)
    # By how many its recent uses that woke it outnumber those from rest. It vanishes if any do.
    wakings: dict[str, int] = field(default_factory=dict)
    # Since when each object that is stuck has been disbelieved. That ends when it is next idle.
    stuck: dict[str, float] = field(default_factory=dict)


class Dropouts:
    """Writes uses and outages into a history. A dropout within a use is recorded as both."""

    def __init__(self, state: DropoutState, history: History) -> None:
        self._state, self._history = state, history
        self.awaited, self.stuck = state.awaited, state.stuck

    @property
    def next_deadline(self) -> float:
        """When the first wait ends."""
        return min(wait.end for wait in self.awaited.values()) if self.awaited else NEVER

    @property
    def unknown(self) -> Collection[str]:
        """The objects whose sources cannot tell."""
        return self._history.outages.open.keys()

    def usage(self, object_id: str) -> Usage:
        """Return an object's usage now."""
        is_doubted = object_id in self.awaited or object_id in self.stuck
        return Usage.UNKNOWN if is_doubted else self._history.usage(object_id)

    def is_news(self, object_id: str, usage: Usage) -> bool:
        """Return whether `record` has anything to do."""
        if object_id in self.stuck:
            return usage is Usage.IDLE or (usage is Usage.UNKNOWN) != (object_id in self.unknown)
        if (before := self._history.usage(object_id)) is usage is Usage.IDLE:
            self._state.heard.add(object_id)
            return object_id in self.awaited
        return usage is not before

    def record(self, now: float, object_id: str, usage: Usage) -> Transition:
        """Take a usage that is news."""
        state, history = self._state, self._history
        was_in_use, gone_since = object_id in history.uses.open, history.outages.open.get(object_id)
        if object_id in self.stuck:
            # It stays one use through any outage, or its next part would look like a fresh one.
            history.outages.set(object_id, now, on=usage is Usage.UNKNOWN)
            if usage is Usage.IDLE:
                history.record(now, object_id, usage)
                del self.stuck[object_id]
            return Transition.NONE
        history.record(now, object_id, usage)
        if usage is Usage.UNKNOWN:
            if was_in_use:
                self.awaited[object_id] = Span(now, now + self._timeout(object_id))
            return Transition.NONE
        if wait := self.awaited.pop(object_id, None):
            if usage is Usage.IDLE:
                return Transition.ENDED_UNSEEN
            history.uses.add(object_id, wait.start, now)
            return Transition.NONE
        if gone_since is not None and (
            now - gone_since > VANISHING_TIMEOUT or object_id not in state.heard
        ):
            state.back_at[object_id] = now
        state.heard.add(object_id)
        if usage is Usage.IDLE:
            return Transition.ENDED if was_in_use else Transition.NONE
        woke = now - state.back_at.pop(object_id, -NEVER) <= WAKING
        if (wakings := state.wakings.pop(object_id, 0) + (1 if woke else -1)) > 0:
            state.wakings[object_id] = min(wakings, MOST_WAKINGS)
        return Transition.BEGAN

    def give_up(self, now: float) -> dict[str, float]:
        """Stop waiting where the time is up. Return when each of those uses was last known."""
        lost = {key: wait.start for key, wait in self.awaited.items() if wait.end <= now}
        for key in lost:
            del self.awaited[key]
        return lost

    def suspend(self, gap: Span) -> None:
        """Wait, beyond a time in which nothing could be heard, for all that is in use."""
        for key in [key for key in self._history.uses.open if key not in self.stuck]:
            self._history.uses.set(key, gap.start, on=False)
            self.awaited[key] = gap
        for key, wait in self.awaited.items():
            self.awaited[key] = Span(wait.start, gap.end + self._timeout(key))

    def cut(self, now: float, resumes: float) -> None:
        """Remember no time before `resumes` or after `now`."""
        self._state.back_at.clear()
        self.stuck.update({key: min(max(time, resumes), now) for key, time in self.stuck.items()})
        for key, wait in self.awaited.items():
            if not resumes <= wait.start <= now:
                self.awaited[key] = Span(resumes, resumes + self._timeout(key))

    def keep_only(self, objects: Collection[str]) -> None:
        """Drop what is known of the other objects."""
        state = self._state
        state.heard &= set(objects)
        state.back_at = {key: time for key, time in state.back_at.items() if key in objects}
        state.wakings = {key: count for key, count in state.wakings.items() if key in objects}

    def was_heard(self, object_id: str) -> bool:
        """Return whether the object has ever said whether it is in use."""
        return object_id in self._state.heard

    def vanishes(self, object_id: str) -> bool:
        """Return whether the object is unknown whenever it is off."""
        return object_id in self._state.wakings

    def note_vanishing(self, object_id: str) -> None:
        """Take it from an object's recorded past that it is unknown whenever it is off."""
        self._state.wakings.setdefault(object_id, 1)

    def dead_from(self, objects: Iterable[str]) -> float:
        """Return the time from which none of the objects could show a use, or NEVER."""
        outages = self._history.outages.open | self.stuck
        times = (outages.get(key, NEVER) + LONGEST_OFF * self.vanishes(key) for key in objects)
        return max(times, default=NEVER)

    def _timeout(self, object_id: str) -> float:
        return VANISHING_TIMEOUT if self.vanishes(object_id) else TIMEOUT


def real_outages(history: History, start: float, end: float) -> list[Interval]:
    """Return a period's outages but those that a use ended: a dropout, or a time switched off."""
    outages = history.outages.between(start, end)
    brief = [o for o in outages if o.end - o.start <= LONGEST_OFF and o.end <= end]
    ended_by_use: set[Interval] = set()
    # A day at a time, since a chattering object has many uses and few outages.
    for _, group in groupby(sorted(brief, key=attrgetter("end")), lambda o: day_number(o.end)):
        over = list(group)
        until = min(over[-1].end + WAKING, end)
        names, keys, starts, _ = history.uses.columns(over[0].end, until, {o.key for o in over})
        onsets = by_name(names, keys, starts)
        for outage in (outage for outage in over if outage.key in onsets):
            first, last = onsets[outage.key].searchsorted([outage.end, outage.end + WAKING])
            if first < last:
                ended_by_use.add(outage)
    return [outage for outage in outages if outage not in ended_by_use]
