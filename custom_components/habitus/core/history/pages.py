"""What the tracks and the log share: pages, each filed under the UTC day on which its rows end."""

import math
from typing import Protocol, Self

from ..model import DAY, NEVER


def day_number(moment: float) -> int:
    """Return the UTC day under which something that ends at `moment` is filed."""
    return int(moment // DAY)


def next_millisecond(moment: float) -> float:
    """Round up to the engine's resolution, so that a deadline has passed when it is met."""
    if moment == NEVER:
        return NEVER
    count = math.floor(moment * 1000)
    return count / 1000 if count / 1000 >= moment else (count + 1) / 1000


def whole_milliseconds(moment: float) -> float:
    """Round a time to what storage keeps, so that a restored engine equals the saved one."""
    return NEVER if moment == NEVER else round(moment * 1000) / 1000


class Page(Protocol):
    """The rows that ended on one day."""

    @property
    def earliest(self) -> float:
        """The earliest of their starts, which may lie on any day before."""


class Pages[P: Page](dict[int, P]):
    """Pages by day. `changed` is shared by a whole history, and names the days to be written."""

    def __init__(self, changed: set[int]) -> None:
        self.changed = changed

    def shared_with(self, changed: set[int]) -> Self:
        """Return the same pages for another history."""
        twin = type(self)(changed)
        twin.update(self)
        return twin

    def earliest(self, day: int) -> float:
        """Return the earliest start of a day's rows, or NEVER if it has none."""
        return self[day].earliest if day in self else NEVER

    def touching(self, start: float, end: float) -> list[int]:
        """Return the days that may hold a row that touches the period, oldest first."""
        pages = self.items()
        return sorted(day for day, p in pages if (day + 1) * DAY > start and p.earliest <= end)

    def lies_within(self, day: int, start: float, end: float) -> bool:
        """Return whether every row of a day lies within the period."""
        return start <= self[day].earliest and (day + 1) * DAY <= end

    def drop(self, day: int) -> None:
        """Erase a day."""
        self.pop(day, None)
        self.changed.add(day)
