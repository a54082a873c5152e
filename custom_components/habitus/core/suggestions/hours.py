"""The hours of sleep and of meals: the usual ones, and a home's own."""

from datetime import tzinfo
from typing import NamedTuple

import numpy as np

from ..localtime import clock_difference, wall_times
from ..model import DAY, HOUR, MINUTE, Span
from ..spans import Floats, Spans, lengths

type Window = tuple[int, int]

STEP = 15 * MINUTE
FEWEST_NIGHTS = 3
FEWEST_MEALS = 6
LONG_NIGHT = 9 * HOUR
USUAL_DAY = Span(7 * HOUR, 23 * HOUR)
# How far from rising to bedtime each meal usually is. That counts for as much as so many meals.
MEALS_IN_THE_DAY, USUAL_SPREAD, PRIOR_MEALS = (0.04, 0.34, 0.74), HOUR, 5
# The density of bouts that are no meal, against a meal's at its peak.
SNACKS = 0.1
FULL_MEAL = 20 * MINUTE
# However early a household rises, it calls no meal before this hour lunch.
EARLIEST_LUNCH = 10.5 * HOUR


class Hours(NamedTuple):
    """When each activity that has hours may start, in seconds after midnight."""

    sleep: Window
    night_trip: Window
    breakfast: Window
    lunch: Window
    dinner: Window


def window(opens: float, closes: float) -> Window:
    """Return hours that begin and end on a quarter."""
    return round(opens / STEP) * STEP % DAY, round(closes / STEP) * STEP % DAY


USUAL = Hours(
    sleep=window(21.5 * HOUR, 8 * HOUR),
    night_trip=window(0, 6 * HOUR),
    breakfast=window(5 * HOUR, 11 * HOUR),
    lunch=window(11.5 * HOUR, 15 * HOUR),
    dinner=window(17 * HOUR, 22 * HOUR),
)


def clocks_around(moments: Floats, zone: tzinfo) -> Floats:
    """Return the times of day, each moved by whole days to lie nearest to their mean."""
    walls = wall_times(moments, zone)
    mean = float(np.angle(np.exp(2j * np.pi * walls / DAY).sum()) * DAY / (2 * np.pi))
    return mean + clock_difference(walls, mean)


def hours_of(nights: Spans, kitchen: Spans, zone: tzinfo) -> Hours:
    """Return the hours that a home's nights and its bouts in the kitchen show, or the usual."""
    hours, earliest, day = USUAL, float(USUAL.breakfast[0]), USUAL_DAY
    if len(nights) >= FEWEST_NIGHTS:
        middles, halves = clocks_around(nights.mean(axis=1), zone), lengths(nights) / 2
        soon, bedtime, late = np.quantile(middles - halves, (0.1, 0.5, 0.75))
        first, early, rising = np.quantile(middles + halves, (0.1, 0.25, 0.5))
        earliest, day = first - HOUR, Span(rising, bedtime + DAY)
        # Where nights differ widely, a trip still has the hours around their middle.
        middle = (bedtime + rising) / 2
        trips = window(min(late + HOUR, middle - HOUR), max(early - HOUR / 2, middle + HOUR))
        # Someone who is up in the small hours has had a longer night than its last part.
        sleep = window(min(soon - HOUR / 2, rising - LONG_NIGHT), rising)
        hours = hours._replace(sleep=sleep, night_trip=trips)
    if len(kitchen) < FEWEST_MEALS:
        return hours
    starts = earliest + (wall_times(kitchen[:, 0], zone) - earliest) % DAY
    means, spreads = _meal_times(starts, lengths(kitchen), day)
    cuts = (means[:-1] * spreads[1:] + means[1:] * spreads[:-1]) / (spreads[:-1] + spreads[1:])
    reaches = 2 * spreads
    opens = np.append(earliest, np.maximum((means - reaches)[1:], cuts))
    closes = np.minimum(means + reaches, [*cuts, earliest + DAY - STEP])
    if opens[1] < EARLIEST_LUNCH and closes[1] > DAY / 2:
        closes[0] = opens[1] = EARLIEST_LUNCH
    if (closes - opens < 2 * STEP).any():
        return hours
    breakfast, lunch, dinner = map(window, opens, closes, strict=True)
    return hours._replace(breakfast=breakfast, lunch=lunch, dinner=dinner)


def _meal_times(starts: Floats, seconds: Floats, day: Span) -> tuple[Floats, Floats]:
    """Return each meal's mean and spread: a Gaussian mixture, with a prior and with snacks."""
    weights = np.minimum(seconds + MINUTE, FULL_MEAL)
    weights /= np.quantile(weights, 0.75)
    usual = day.start + (day.end - day.start) * np.array(MEALS_IN_THE_DAY)
    means, spreads = usual, np.full(len(usual), float(USUAL_SPREAD))
    for _ in range(20):
        density = np.exp(-(((starts[:, None] - means) / spreads) ** 2) / 2) / spreads
        whole = density.sum(axis=1, keepdims=True) + SNACKS / USUAL_SPREAD
        shares = weights[:, None] * density / whole
        total = shares.sum(axis=0) + PRIOR_MEALS
        means = (starts @ shares + PRIOR_MEALS * usual) / total
        squares = ((starts[:, None] - means) ** 2 * shares).sum(axis=0)
        spreads = np.sqrt((squares + PRIOR_MEALS * USUAL_SPREAD**2) / total)
    return means, spreads
