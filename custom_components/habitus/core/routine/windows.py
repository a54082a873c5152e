"""Find the times of day at which an activity regularly starts."""

import math
from dataclasses import dataclass, replace

import numpy as np

from ..localtime import clock_difference, is_weekend, within_hours
from ..model import DAY, HOUR, MINUTE
from ..spans import Flags, Floats, Spans, between, first_inside, lengths, meets, shared
from .limits import Margin

# A time window is found where one of these widths holds a start on most days.
WIDTHS = (HOUR, 2 * HOUR, 4 * HOUR)
STEP = 30 * MINUTE
MOST_DAYS = 0.7
FEWEST_DAYS = 5
# Starts must be this much denser in it than over the day, or the activity is merely frequent.
CONCENTRATION = 2.0
# An episode this far from the usual time still keeps the window.
REACH = 5 * HOUR
# It can be overdue only if it was kept on this many days and missed on no more than this share.
KEPT_TO_RELY = 9
MISSED_SHARE = 0.05
LEAST_GRACE = 45 * MINUTE
LATENESS = Margin(factor=1.0, spread=1.0, doubt=0, least=LEAST_GRACE)
# With more episodes than this, a window is always kept by chance, and none is relied on.
EPISODES_PER_WINDOW = 1.5
# A window missed on this many days running has been given up.
GIVEN_UP_AFTER = 3
# A routine that has changed is looked for in this many of the latest days.
RECENT_DAYS = 10
# Weekends are set apart when they would differ this much by chance less often than this.
CHANCE = 0.05
# An activity's day begins here, unless it happens about then: over this share of its mean rate.
SMALL_HOURS = 4 * HOUR
NOCTURNAL = 0.8
# Something brief in these hours, such as a trip to the toilet, is never overdue.
MIDDLE_OF_THE_NIGHT = (30 * MINUTE, 5 * HOUR + 30 * MINUTE)


@dataclass(frozen=True, slots=True)
class DailyWindow:
    """When an activity regularly starts, in seconds after midnight. It may cross midnight."""

    # Most starts lie between `earliest` and `latest`.
    earliest: float
    usual: float
    latest: float
    # The share of days on which it was kept.
    share: float
    # An episode between these two keeps it.
    opens: float
    closes: float
    # It is kept so faithfully that it is overdue when it closes.
    reliable: bool


@dataclass(frozen=True, slots=True)
class Diary:
    """When one activity happened and when it could not be watched, in wall time."""

    episodes: Spans
    unwatched: Spans

    def week(self, midnights: Floats) -> tuple[tuple[DailyWindow, ...], tuple[DailyWindow, ...]]:
        """Return the windows of weekdays and of weekends: the same, unless the days differ."""
        weekend = is_weekend(midnights)
        working, free = midnights[~weekend], midnights[weekend]
        on_working, on_free = self._windows(working), self._windows(free)
        if any(self._differs(window, working, free) for window in on_working) or any(
            self._differs(window, free, working) for window in on_free
        ):
            return on_working, on_free
        together = self._windows(midnights)
        return together, together

    def day_start(self) -> float:
        """Return the time of day at which the activity's day begins, far from its episodes."""
        hours = (np.arange(0.0, DAY, HOUR) + SMALL_HOURS) % DAY
        middles = self.episodes.mean(1)
        nearness = np.exp(4 * np.cos((hours[:, None] - middles) * (2 * np.pi / DAY))).sum(1)
        return float(hours[0 if nearness[0] < NOCTURNAL * nearness.mean() else nearness.argmin()])

    def waits(self, moments: Floats) -> Floats:
        """Return the watched time from each moment to the next episode, where there is one."""
        if not len(self.episodes):
            return np.zeros(0)
        moments = moments[(moments > self.episodes[0, 0]) & (moments <= self.episodes[-1, 1])]
        waits = between(moments, first_inside(self.episodes, moments))
        return lengths(waits) - shared(self.unwatched, waits)

    def _windows(self, midnights: Floats) -> tuple[DailyWindow, ...]:
        found, given_up = self._search(midnights)
        if len(midnights) > RECENT_DAYS and (given_up or not found):
            # Fewer days agree by chance more easily, so they must agree closely.
            recent, _ = self._search(midnights[-RECENT_DAYS:], WIDTHS[:-1])
            return max(found, recent, key=len)
        return found

    def _search(
        self, midnights: Floats, widths: tuple[int, ...] = WIDTHS
    ) -> tuple[tuple[DailyWindow, ...], bool]:
        """Return the windows that still hold, and whether any other has been given up."""
        times = self._usual_times(midnights, widths) if len(midnights) >= FEWEST_DAYS else []
        around = [times[-1] - DAY, *times, times[0] + DAY] if times else []
        found = [
            self._window(
                midnights,
                max(usual - REACH, (before + usual) / 2),
                usual,
                min(usual + REACH, (usual + after) / 2),
            )
            for before, usual, after in zip(around, times, around[2:], strict=False)
        ]
        kept = tuple(filter(None, found))
        if self._starts_on(midnights) > EPISODES_PER_WINDOW * len(midnights) * len(kept):
            kept = tuple(replace(window, reliable=False) for window in kept)
        return kept, None in found

    def _starts_on(self, midnights: Floats) -> int:
        starts = self.episodes[:, 0]
        return int((starts.searchsorted(midnights + DAY) - starts.searchsorted(midnights)).sum())

    def _usual_times(self, midnights: Floats, widths: tuple[int, ...]) -> list[float]:
        starts, offsets = self.episodes[:, 0], np.arange(0.0, DAY, STEP)
        lows = midnights[:, None] + offsets
        firsts = starts.searchsorted(lows)
        total = self._starts_on(midnights)
        times: list[float] = []
        for width in widths:
            counts, middles = starts.searchsorted(lows + width) - firsts, lows + width / 2
            kept = (counts > 0).sum(0)
            watched = ((counts > 0) | ~meets(self.unwatched, middles, middles)).sum(0)
            regular = (kept >= np.maximum(FEWEST_DAYS, MOST_DAYS * watched)) & (
                counts.sum(0) >= CONCENTRATION * total * width / DAY
            )
            for best in sorted(np.flatnonzero(regular), key=lambda index: -kept[index]):
                apart = abs(clock_difference(np.array(times), offsets[best] + width / 2))
                if (apart > width + HOUR).all():
                    days = counts[:, best] > 0
                    usual = np.median(starts[firsts[days, best]] - midnights[days])
                    times.append(float(usual // MINUTE * MINUTE % DAY))
        return sorted(times)

    def _window(
        self, midnights: Floats, opens: float, usual: float, limit: float
    ) -> DailyWindow | None:
        # Each day's start nearest to the usual time.
        offsets = self.episodes[:, 0] - midnights[:, None]
        offsets = offsets[np.arange(len(midnights)), np.abs(offsets - usual).argmin(1)]
        offsets = offsets[(offsets >= opens) & (offsets <= limit)]
        if len(offsets) < FEWEST_DAYS:
            return None
        earliest, latest = np.quantile(offsets, [0.1, 0.9]).tolist()
        earliest, latest = min(earliest, usual), max(latest, usual)
        late = opens + LATENESS.limit(offsets - opens)
        closes = min(late, limit) // MINUTE * MINUTE
        margin = 3 * float(np.median(np.abs(offsets - usual))) + LEAST_GRACE
        lately = self._record(midnights, usual - margin, usual + margin)
        if not lately[-GIVEN_UP_AFTER:].any():
            return None
        kept = meets(self.episodes, midnights + opens, midnights + closes)
        kept = kept[kept | ~meets(self.unwatched, midnights + usual, midnights + closes)]
        share = float(kept.mean())
        reliable = late <= limit and kept.sum() >= KEPT_TO_RELY and share >= 1 - MISSED_SHARE
        # A bathroom that is used by day too is still not missed at three in the morning.
        reliable &= not breaks_the_night(np.array([usual]), lengths(self.episodes))
        return DailyWindow(earliest, usual, latest, round(share, 2), opens, closes, bool(reliable))

    def _record(self, midnights: Floats, start: float, end: float) -> Flags:
        """Return whether it started within those hours, for each day that can tell."""
        starts = self.episodes[:, 0]
        lows, highs = midnights + start, midnights + end
        kept = starts.searchsorted(lows) < starts.searchsorted(highs, "right")
        return kept[kept | ~meets(self.unwatched, lows, highs)]

    def _differs(self, window: DailyWindow, own: Floats, others: Floats) -> bool:
        """Return whether the other days miss a window more than its own, by Fisher's test."""
        hours = window.earliest - STEP / 2, window.latest + STEP / 2
        ours, theirs = self._record(own, *hours), self._record(others, *hours)
        missed = int((~theirs).sum())
        all_missed = missed + int((~ours).sum())
        ways = sum(
            math.comb(len(theirs), count) * math.comb(len(ours), all_missed - count)
            for count in range(missed, all_missed + 1)
        )
        return ways < CHANCE * math.comb(len(ours) + len(theirs), all_missed)


def breaks_the_night(wall_starts: Floats, seconds: Floats) -> bool:
    """Return whether something is brief, and mostly begins in the middle of the night."""
    nightly = within_hours(MIDDLE_OF_THE_NIGHT, wall_starts)
    return bool(nightly.mean() > 1 / 2 and np.median(seconds) < HOUR)
