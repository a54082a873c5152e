"""Generated appliances and bathrooms, and what their sensors report."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from custom_components.habitus.core.model import DAY, HOUR, MINUTE, Usage
from custom_components.habitus.core.sources.meter import Meter

# Seconds and watts.
type Phases = list[tuple[float, float]]
type Readings = list[tuple[float, float]]


class Run(NamedTuple):
    """One use, and what the appliance draws before and after it that is no use."""

    use: Phases
    before: Phases = []  # noqa: RUF012
    after: Phases = []  # noqa: RUF012


class Appliance(NamedTuple):
    """A kind of appliance."""

    run: Callable[[Random], Run]
    standby: float = 1.0
    uses_a_day: int = 1
    # The standby's readings stray by up to this many watts.
    ripple: float = 0.0


class Recording(NamedTuple):
    """A sensor's readings, and when its appliance or room was really in use."""

    readings: Readings
    uses: list[tuple[float, float]]


def _drum(rng: Random, minutes: float) -> Phases:
    return [(rng.uniform(12, 18), rng.uniform(90, 220)), (rng.uniform(6, 14), 4)] * int(
        2.4 * minutes
    )


def _wash(rng: Random) -> Run:
    heating = [(rng.uniform(8, 20) * MINUTE, 2050)]
    rinses = [(40, 30), (70, 3), *_drum(rng, 8)] * 2
    return Run([(90, 12), *heating, *_drum(rng, rng.uniform(25, 60)), *rinses, (8 * MINUTE, 450)])


def _delayed_wash(rng: Random) -> Run:
    pulses: Phases = [(10, rng.uniform(12, 21)), (220, 1)] * rng.choice([0, 40, 80])
    return _wash(rng)._replace(before=pulses)


def _timed_wash(rng: Random) -> Run:
    waiting: Phases = []
    for _ in range(rng.choice([0, 300, 900])):
        pulse = rng.choice([7, 7, rng.uniform(11, 22)])
        waiting += [(rng.uniform(22, 28), 5.6), (5, 3), (rng.uniform(3, 6), pulse)]
    return _wash(rng)._replace(before=waiting)


def _wash_with_display(rng: Random) -> Run:
    return _wash(rng)._replace(after=[(rng.uniform(0.5, 4) * HOUR, 12)])


def _dishes(rng: Random) -> Run:
    wash = [(60, 25), (600, 70), (rng.uniform(800, 1200), 2000), (rng.choice([1500, 3000]), 70)]
    rinse = [(45, 25), (50, 2), (400, 70), (rng.uniform(600, 900), 2000), (40, 25)]
    return Run([*wash, *rinse, (rng.uniform(1290, 1310), 2), (40, 25)])


def _eco_dishes(rng: Random) -> Run:
    pump = [(rng.uniform(21, 24) * MINUTE, 24), (900, 2000), (rng.uniform(50, 80) * MINUTE, 26)]
    return Run([*pump, (800, 2000), (40, 25)])


def _cool(rng: Random) -> Run:
    return Run([(8, 900), (rng.uniform(25, 30) * MINUTE, 85)])


def _dry(rng: Random) -> Run:
    crease_guard: Phases = [(290, 2), (12, 140)] * rng.randint(6, 20)
    return Run([(rng.uniform(50, 110) * MINUTE, 2300), (8 * MINUTE, 180)], after=crease_guard)


def _bake(rng: Random) -> Run:
    thermostat = [(rng.uniform(200, 240), 3), (rng.uniform(60, 80), 2400)] * rng.randint(4, 12)
    return Run([(rng.uniform(8, 12) * MINUTE, 2400), *thermostat])


def _watch(rng: Random) -> Run:
    picture: Phases = [(5 * MINUTE, rng.uniform(70, 130)) for _ in range(rng.randint(4, 30))]
    return Run(picture, before=[(12 * MINUTE, 18), (HOUR, 0.5)], after=[(7 * MINUTE, 18)])


def _steady(least: float, most: float, watts: float) -> Callable[[Random], Run]:
    return lambda rng: Run([(rng.uniform(least, most) * MINUTE, watts)])


def _compute(rng: Random) -> Run:
    return Run([(10 * MINUTE, rng.choice([38, 42, 55, 240])) for _ in range(rng.randint(6, 40))])


APPLIANCES = {
    "kettle": Appliance(_steady(2, 4, 2000), 0, 3),
    "lamp": Appliance(_steady(30, 200, 8), 0.3, 2),
    "computer": Appliance(_compute, 3),
    "television with wake-ups": Appliance(_watch, 0.5, 2),
    "standby that hovers at 10 W": Appliance(_steady(20, 60, 90), 10, 2, ripple=2.5),
    "standby of 45 W": Appliance(_steady(20, 60, 400), 45, 2),
    "oven": Appliance(_bake, 3),
    "washer": Appliance(_wash),
    "washer with a delayed start": Appliance(_delayed_wash),
    "washer that waits at 5 W": Appliance(_timed_wash),
    "washer whose display stays on": Appliance(_wash_with_display),
    "dishwasher with a drying pause": Appliance(_dishes),
    "dishwasher with a 25 W pump": Appliance(_eco_dishes),
    "fridge": Appliance(_cool, 0, 20),
    "dryer with a crease guard": Appliance(_dry, 2),
}


def record(
    appliance: Appliance, days: int, seed: int, every: float = 10, start: float = 0.0
) -> Recording:
    """Return what a plug reports that looks every so many seconds, and tells only of a change."""
    rng, steps, uses = Random(seed), [(start, appliance.standby)], []
    share = DAY / appliance.uses_a_day
    for slot in range(days * appliance.uses_a_day):
        run, moment = appliance.run(rng), start + (slot + rng.uniform(0.1, 0.4)) * share
        for phases in (run.before, run.use, run.after):
            began = moment
            for seconds, watts in phases:
                steps.append((moment, watts))
                moment += seconds
            if phases is run.use:
                uses.append((began, moment))
        steps.append((moment, appliance.standby))
    steps.append((start + days * DAY, appliance.standby))
    return Recording(list(_sampled(steps, every, appliance, rng)), uses)


def _sampled(
    steps: Readings, every: float, appliance: Appliance, rng: Random
) -> Iterator[tuple[float, float]]:
    told = None
    for (start, watts), (end, _) in pairwise(steps):
        ripple = appliance.ripple if watts == appliance.standby else 0.03 * watts
        looks = range(math.ceil(start / every), math.ceil(end / every))
        for look in looks if ripple else looks[:1]:
            if (value := round(watts + rng.uniform(-ripple, ripple), 1)) != told:
                yield look * every, value
                told = value


def record_bathroom(days: int, seed: int, rise: float, every: float = 60) -> Recording:
    """Return the humidity of a room with a daily shower that adds about `rise`, and an airing."""
    rng, readings, uses = Random(seed), [], []
    extra, told = 0.0, None
    for day in range(days):
        shower = day * DAY + rng.uniform(6, 9) * HOUR
        use, aired = (shower, shower + rng.uniform(6, 14) * MINUTE), shower + 8 * HOUR
        uses += [use] * (rise > 0)
        for moment in range(day * DAY, (day + 1) * DAY, 10):
            if rise and use[0] <= moment < use[1]:
                extra += (1.15 * rise - extra) * 10 / (4 * MINUTE)
            elif aired <= moment < aired + 15 * MINUTE:
                extra += (-16 - extra) * 10 / (4 * MINUTE)
            else:
                extra -= extra * 10 / ((25 if extra > 0 else 8) * MINUTE)
            weather = 50 + 5 * math.sin(math.tau * moment / DAY) + 6 * math.sin(moment / DAY)
            if moment % every == 0:
                value = float(min(round(weather + extra + rng.gauss(0, 0.4)), 99))
                readings += [(float(moment), value)] * (value != told)
                told = value
    return Recording(readings, uses)


def uses_found(meter: Meter, readings: Readings, until: float) -> list[tuple[float, float]]:
    """Return when a meter that is given the readings says in use."""
    found: list[tuple[float, float]] = []
    for moment, usage in meter.follow(readings, until):
        is_open = bool(found) and found[-1][1] == math.inf
        if usage is Usage.IN_USE and not is_open:
            found.append((moment, math.inf))
        elif usage is not Usage.IN_USE and is_open:
            found[-1] = found[-1][0], moment
    return [(start, min(end, until)) for start, end in found]
