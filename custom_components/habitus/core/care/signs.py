"""What the use of objects shows of whether, and where, someone is alive."""

from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..activity import Activity
from ..conditions import no_signs_of_life
from ..history.track import Columns
from ..model import MINUTE, NEVER, ObjectDefinition, Role

# A motion sensor may fire this long after the door, and still be of the person who left by it.
DOORWAY = 10.0
# After this long out, the door means coming back, and does so for as long as that may take.
SHORTEST_OUTING, COMING_IN = 10 * MINUTE, MINUTE


class Witnesses(NamedTuple):
    """The objects that give signs of life, and those of them by which people leave the home."""

    bodily: frozenset[str]
    exits: frozenset[str]


@dataclass(frozen=True, slots=True)
class Reputations:
    """What use has shown of the objects."""

    # They are set off in an empty home, as by a pet.
    restless: frozenset[str] = frozenset()
    # Of the `absence_doors`, those that people go out by, and those that they do not.
    outer_doors: frozenset[str] = frozenset()
    inner_doors: frozenset[str] = frozenset()


def absence_doors(activities: Iterable[Activity]) -> frozenset[str]:
    """Return the objects that may be exits: showering can be defined just as going out is."""
    return frozenset(
        key for activity in activities if activity.is_absence for key in activity.objects
    )


def witnesses(
    activities: Collection[Activity], objects: Mapping[str, ObjectDefinition], known: Reputations
) -> Witnesses:
    """Return them. In doubt a door is no exit, since nobody is missed for hours after an exit."""
    exits = {key for key, defined in objects.items() if defined.role is Role.EXIT}
    signs = {key for key, o in objects.items() if o.role in (Role.SIGN, Role.REST)}
    signs -= no_signs_of_life(activities, objects) | known.restless
    is_sole = not exits and sum(activity.is_absence for activity in activities) == 1
    doors = absence_doors(activities) - known.inner_doors if is_sole else known.outer_doors
    return Witnesses(frozenset(signs | exits), frozenset(exits | (doors & signs)))


@dataclass(slots=True)
class Whereabouts:
    """Where someone was last known to be."""

    # The latest start or end of a use. Stillness is counted from then.
    since: float = -NEVER
    # The object that was set off last, unless something may have been missed after it.
    place: str | None = None
    # The objects that are still in use, in the order in which they were set off.
    held: list[str] = field(default_factory=list)
    # When an exit last opened or closed, unless anything has been used since.
    left_at: float | None = None
    back_at: float = -NEVER

    def take(self, now: float, key: str, *, in_use: bool, is_exit: bool) -> None:
        """Take the start or the end of a use."""
        if is_exit and in_use and self.left_at is not None and now - self.since >= SHORTEST_OUTING:
            self.back_at = now
        self.since = now
        if key in self.held:
            self.held.remove(key)
        if in_use:
            self.held.append(key)
            self.place = key
        if is_exit:
            self.left_at = None if self.back_at <= now < self.back_at + COMING_IN else now
        elif in_use and self.left_at is not None and now > self.left_at + DOORWAY:
            self.left_at = None


class Stillness(NamedTuple):
    """A time between two signs of life."""

    start: float
    end: float
    place: str
    held: tuple[str, ...]
    # It began at an exit.
    out: bool
    # The object that ended it, unless it still lasts.
    ended_by: str | None

    @property
    def length(self) -> float:
        """Seconds from start to end."""
        return self.end - self.start


def stillnesses(
    uses: Columns, exits: Container[str], now: float, shortest: float
) -> Iterator[Stillness]:
    """Yield the stillnesses between some uses, and the one that lasts until `now`."""
    times, keys = np.concatenate((uses.starts, uses.ends)), np.tile(uses.keys, 2)
    order = times.argsort(kind="stable")[: np.count_nonzero(times < now)]
    seen = Whereabouts()

    def until(end: float, ended_by: str | None) -> Iterator[Stillness]:
        if seen.place:
            out = seen.left_at is not None
            yield Stillness(seen.since, end, seen.place, (*seen.held,), out, ended_by)

    columns = times[order], keys[order], order < len(uses.keys)
    for moment, number, in_use in zip(*(column.data for column in columns), strict=True):
        key = uses.names[number]
        if moment - seen.since >= shortest:
            yield from until(moment, key)
        seen.take(moment, key, in_use=bool(in_use), is_exit=key in exits)
    if now - seen.since >= shortest:
        yield from until(now, None)
