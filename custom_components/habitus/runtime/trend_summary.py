"""Put the trends into sentences."""

from collections.abc import Iterator, Mapping, Sequence

from homeassistant.core import HomeAssistant

from ..config.texts import text
from ..core.care.survey import DayKind
from ..core.care.trends import WEEK, Trend, Trends
from ..core.model import DAY, HOUR, MINUTE, Measure, Shift

DURATIONS = (Measure.DURATION, Measure.TIME_OUT)
# More changes, or more names, than this are only counted.
MOST_LISTED = 3
# A count is told by the day if it is within this share of a whole number, and else by the week.
# Two counts that differ enough to be marked then never read the same.
ROUNDING = 1 / 8


def summarise_trends(hass: HomeAssistant, found: Trends, names: Mapping[str, str]) -> str:
    """Return what changed, what could not be seen, and the home's other figures.

    It never begins with a user's text, which a phone could take for a command.
    """
    trends = still_defined(found, names)
    unseen = *_uncounted_days(hass, found), *_uncompared(hass, trends, names)
    lines = *_changes(hass, trends, names), " ".join(unseen), " ".join(_figures(hass, trends))
    return "\n".join(filter(None, lines))


def word_shift(hass: HomeAssistant, shift: Shift, names: Mapping[str, str]) -> str:
    """Return the sentence about a change."""
    direction = "up" if shift.after > shift.before else "down"
    activity = name_of_group(shift.activities, names)
    what = text(hass, f"shift_{shift.measure}_{direction}", activity=activity)
    before, after = _worded(hass, shift.measure, shift.before, shift.after)
    return text(hass, "trends_shift", what=what, after=after, days=shift.days, before=before)


def still_defined(found: Trends, names: Mapping[str, str]) -> list[Trend]:
    """Return the trends but for those of an activity that was deleted while they were found."""
    return [trend for trend in found.trends if names.keys() >= set(trend.activities)]


def name_of_group(activities: Sequence[str], names: Mapping[str, str]) -> str | None:
    """Return the name of activities that are measured together, or None for the home."""
    return " + ".join(names[key] for key in activities) or None


def clock_time(seconds: float) -> str:
    """Return a time of day as HH:MM."""
    return "{:02}:{:02}".format(*divmod(round(seconds / MINUTE) % (DAY // MINUTE), 60))


def _changes(hass: HomeAssistant, trends: Sequence[Trend], names: Mapping[str, str]) -> list[str]:
    distinct: dict[str, Shift] = {}
    for shift in filter(None, (trend.shift for trend in trends)):
        distinct.setdefault(shift.identity, shift)
    if not distinct:
        is_compared = any(trend.compared for trend in trends)
        return [text(hass, "trends_steady" if is_compared else "trends_too_early")]
    # The home's come first, then those of a group, which says in one what its members say.
    shifts = sorted(distinct.values(), key=lambda s: (bool(s.activities), -len(s.activities)))
    lines = [text(hass, "tell_trend"), *(word_shift(hass, s, names) for s in shifts[:MOST_LISTED])]
    if others := len(shifts[MOST_LISTED:]):
        lines.append(text(hass, "trends_more_changes", count=others))
    return lines


def _uncounted_days(hass: HomeAssistant, found: Trends) -> Iterator[str]:
    kinds = found.kinds[-WEEK:]
    for kind in DayKind.BLIND, DayKind.AWAY, DayKind.PAUSED:
        if count := kinds.count(kind):
            yield text(hass, f"trends_days_{kind}", count=count)


def _uncompared(
    hass: HomeAssistant, trends: Sequence[Trend], names: Mapping[str, str]
) -> Iterator[str]:
    """Yield what used to be seen and cannot be compared now, unless that goes for everything."""
    if not any(trend.compared for trend in trends):
        return
    lost = [t for t in trends if t.before is not None and not (t.compared or t.shift)]
    listed = [
        names[trend.activities[0]] if trend.activities else text(hass, f"unseen_{trend.measure}")
        for trend in lost
        if trend.measure in (Measure.RISING, Measure.TIME_OUT, Measure.DURATION)
    ]
    named = ", ".join(listed[:MOST_LISTED])
    if others := len(listed[MOST_LISTED:]):
        named = text(hass, "and_more", names=named, count=others)
    if named:
        yield text(hass, "trends_uncompared", names=named)


def _figures(hass: HomeAssistant, trends: Sequence[Trend]) -> Iterator[str]:
    for trend in trends:
        if not (trend.activities or trend.shift or trend.last_week is None):
            (value,) = _worded(hass, trend.measure, trend.last_week)
            yield text(hass, f"measure_{trend.measure}", value=value)


def _worded(hass: HomeAssistant, measure: Measure, *values: float) -> list[str]:
    """Return some figures of one measure in words, all in the same unit."""
    if measure.is_time_of_day:
        return [text(hass, "trends_about", time=clock_time(value)) for value in values]
    if measure in DURATIONS:
        return [_length(hass, value) for value in values]
    if all(abs(round(value) - value) <= ROUNDING * value for value in values):
        unit = "night" if measure is Measure.NIGHT_TRIPS else "day"
        return [_times(hass, value, unit) for value in values]
    return [_times(hass, WEEK * value, "week") for value in values]


def _length(hass: HomeAssistant, seconds: float) -> str:
    if not seconds:
        return text(hass, "trends_never")
    hours, minutes = divmod(max(round(seconds / MINUTE), 1), HOUR // MINUTE)
    parts = ("hours", hours), ("minutes", minutes)
    length = " ".join(text(hass, f"trends_{unit}", count=count) for unit, count in parts if count)
    return text(hass, "trends_per_day", amount=length)


def _times(hass: HomeAssistant, count: float, unit: str) -> str:
    if not count:
        return text(hass, "trends_never")
    whole = max(round(count), 1)
    key = {1: "trends_once", 2: "trends_twice"}.get(whole, "trends_times")
    return text(hass, f"trends_per_{unit}", amount=text(hass, key, count=whole))
