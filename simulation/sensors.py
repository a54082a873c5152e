"""The devices that any generated home may have, and the parts from which others are modelled."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping
from random import Random

from .diaries import DAY, HOUR, MINUTE, Diaries, merged
from .household import Stretch

type Series = list[tuple[float, str]]
# Watts, or any other level, from each moment on.
type Levels = Iterable[tuple[float, float]]

UNAVAILABLE = "unavailable"
# Seconds for which an infrared sensor stays on after a movement.
HOLD = 90


class Sensors:
    """Each method returns one device's states, from a random stream of that device's own."""

    def __init__(self, life: Diaries, random: Random) -> None:
        self._life, self._random = life, random
        self._between = random.uniform

    def door(self, paces: dict[str, float]) -> Series:
        """Model a contact, opened now and then during some doings."""
        stays = self._life.doing(*paces)
        return self._binary(use for s in stays for use in self._blips(s, paces[s.key], 4, 30))

    def front_door(self) -> Series:
        """Model a contact, opened by whoever leaves or comes home."""
        edges = (edge for away in self._life.doing("away") for edge in away[1:])
        return self._binary(Stretch("", t - self._between(4, 20), t + 3) for t in edges)

    def kettle(self) -> Series:
        """Model a plug."""
        teas = self._life.doing("making_tea")
        boils = [s._replace(end=s.start + self._between(70, 200)) for s in teas]
        return self._plug(0, self._load(merged(boils), 1950, 2100, 60))

    def with_dropouts(self, series: Series, days_to_failure: float = 40) -> Series:
        """Lose the connection for minutes about twice a week, and more rarely for hours."""
        whole = Stretch("", self._life.start, self._life.end)
        brief = self._blips(whole, 4 * DAY, 20, 600)
        long = self._blips(whole, days_to_failure * DAY, HOUR, 5 * HOUR)
        return with_outages(series, brief + long)

    def _movements(self, paces: Mapping[str, float]) -> list[float]:
        """Return when somebody moved, given the mean seconds between movements in each doing."""
        stays = self._life.doing(*paces)
        during = [moment for stay in stays for moment in self._moments(stay, paces[stay.key])]
        return during + [stay.start for stay in stays]

    def _held(self, movements: Iterable[float]) -> Series:
        return self._binary(Stretch("", moment, moment + HOLD) for moment in movements)

    def _chance(self, chance: float) -> bool:
        return self._random.random() < chance

    def _moments(self, stretch: Stretch, pace: float) -> Iterator[float]:
        moment = stretch.start
        while (moment := moment + self._random.expovariate(1 / pace)) < stretch.end:
            yield moment

    def _blips(self, stretch: Stretch, pace: float, least: float, most: float) -> list[Stretch]:
        moments = self._moments(stretch, pace)
        return merged(Stretch("", t, t + self._between(least, most)) for t in moments)

    def _broken(self, stretch: Stretch, pace: float, least: float, most: float) -> list[Stretch]:
        parts, moment = [], stretch.start
        while moment < stretch.end:
            end = min(stretch.end, moment + self._random.expovariate(1 / pace))
            parts.append(Stretch("", moment, end))
            moment = end + self._between(least, most)
        return parts

    def _binary(self, stretches: Iterable[Stretch], on: str = "on", off: str = "off") -> Series:
        edges = (((s.start, on), (s.end, off)) for s in merged(stretches))
        return [(self._life.start, off), *(edge for pair in edges for edge in pair)]

    def _load(self, stretches: list[Stretch], least: float, most: float, pace: float) -> Levels:
        for stretch in stretches:
            for moment in (stretch.start, *self._moments(stretch, pace)):
                yield moment, self._between(least, most)
            yield stretch.end, 0

    def _plug(self, standby: float, *loads: Levels) -> Series:
        """Report the greatest load within seconds of a change, and noise every few minutes."""
        whole = Stretch("", self._life.start, self._life.end)
        changes = [(t, n, watts) for n, load in enumerate(loads) for t, watts in load]
        changes += ((t, -1, 0.0) for t in (whole.start, *self._moments(whole, 10 * MINUTE)))
        drawn: dict[int, float] = {}
        series: Series = []
        for moment, load, watts in sorted(changes):
            drawn[load] = watts
            reading = (standby + max(drawn.values())) * self._random.gauss(1, 0.04)
            too_soon = series and moment - series[-1][0] < 5
            series.append((series.pop()[0] if too_soon else moment, f"{reading:.1f}"))
        return series


def with_outages(series: Series, outages: Iterable[Stretch]) -> Series:
    """Return the states of a device that is unavailable at these times."""
    gaps, times = merged(outages), [moment for moment, _ in series]
    lost = lookup((gap, 1.0) for gap in gaps)
    kept = [change for change in series if not lost(change[0])]
    for _, start, end in gaps:
        kept += [(start, UNAVAILABLE), (end, series[bisect_right(times, end) - 1][1])]
    return sorted(kept, key=lambda change: change[0])


def changes_of(series: Series, end: float) -> Series:
    """Return the states before `end` that differ from the one before, timed to the millisecond."""
    before = [None, *(state for _, state in series)]
    return [
        (round(moment, 3), state)
        for (moment, state), previous in zip(series, before, strict=False)
        if state != previous and moment < end
    ]


def lookup(levels: Iterable[tuple[Stretch, float]]) -> Callable[[float], float]:
    """Return the level at any moment, of stretches that are in order."""
    known = list(levels)
    starts = [stretch.start for stretch, _ in known]

    def level_at(moment: float) -> float:
        index = bisect_right(starts, moment) - 1
        return known[index][1] if index >= 0 and moment < known[index][0].end else 0

    return level_at
