"""The conditions under which an activity may start, live and in hindsight alike.

A condition is a function in `CONDITIONS` that returns the spans in which it bars a start.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import timedelta, tzinfo
from functools import lru_cache
from typing import NamedTuple

from ..activity import Activity
from ..localtime import Hours, after_hours, local_date
from ..model import DAY, Span

type Pairs = Iterable[Sequence[float]]


class Scene(NamedTuple):
    """What a condition may read. Live, a span that is still going on ends NEVER."""

    zone: tzinfo
    # The UTC days that are asked about.
    days: Iterable[int]
    # An object's uses.
    uses: Callable[[str], Pairs]
    # The episodes in progress, by activity.
    episodes: Mapping[str, Span]


def _hours(activity: Activity, scene: Scene) -> Pairs:
    return [s for day in scene.days for s in _after_hours_around(activity.hours, day, scene.zone)]


@lru_cache(maxsize=1024)
def _after_hours_around(hours: Hours, day: int, zone: tzinfo) -> list[Span]:
    first = local_date(day * DAY, zone)
    return [after_hours(hours, first + timedelta(days=n), zone) for n in (-1, 0, 1)]


def _not_while(activity: Activity, scene: Scene) -> Pairs:
    return [scene.episodes[key] for key in activity.not_while if key in scene.episodes]


# By the field of `Activity` that sets it.
CONDITIONS = {"hours": _hours, "not_while": _not_while}


def conditions_of(activity: Activity) -> list[Callable[[Activity, Scene], Pairs]]:
    """Return the conditions that the definition sets."""
    return [condition for name, condition in CONDITIONS.items() if getattr(activity, name)]


def barred(activity: Activity, scene: Scene) -> list[Sequence[float]]:
    """Return the spans in which the activity may not start, in no order."""
    return [span for condition in conditions_of(activity) for span in condition(activity, scene)]


def barred_until(activity: Activity, scene: Scene, moment: float) -> float:
    """Return `moment` if the activity may start then, or else when to ask again."""
    ends = [end for start, end in barred(activity, scene) if start <= moment < end]
    return max(ends, default=moment)


def precedence(activities: Iterable[Activity]) -> dict[str, int]:
    """Rank activities that start at once, each after those it names. In a loop, lower id first."""
    named = {activity.id: activity.not_while for activity in activities}
    ranks: dict[str, int] = {}

    def place(key: str) -> None:
        if key in named:
            for other in sorted(named.pop(key)):
                place(other)
            ranks[key] = len(ranks)

    for key in sorted(named, reverse=True):
        place(key)
    return ranks
