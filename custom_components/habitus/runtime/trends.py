"""Put the trends into the units and the words that automations and the panel get."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant

from ..config.texts import text
from ..core.care.survey import DayKind
from ..core.care.trends import WEEK, Trend, Trends
from ..core.model import DAY, MINUTE, Measure, Shift

_DURATIONS = (Measure.DURATION, Measure.TIME_OUT)


def describe_trends(hass: HomeAssistant, found: Trends, names: Mapping[str, str]) -> dict[str, Any]:
    """Return every figure, and a summary for a message."""
    # An activity may have been deleted meanwhile.
    kept = [trend for trend in found.trends if names.keys() >= set(trend.activities)]
    counted = found.kinds[-WEEK:].count(DayKind.COUNTED)
    lines = [text(hass, "trends_days", count=counted)]
    changes = [describe_shift(hass, t.shift, names) for t in kept if t.shift]
    compared = any(trend.compared for trend in kept)
    lines += [change["text"] for change in changes] or [
        text(hass, "trends_steady" if compared else "trends_too_early")
    ]
    lines += (
        _line(hass, trend, trend.last_week)
        for trend in kept
        if not trend.activities and trend.last_week is not None and not trend.shift
    )
    return {
        "summary": "\n".join(lines),
        "changes": changes,
        "days": [
            {"date": day.isoformat(), "kind": kind.value}
            for day, kind in zip(found.dates, found.kinds, strict=True)
        ],
        "trends": [
            {
                "activity": _name(trend.activities, names),
                "measure": trend.measure.value,
                "last_week": _value(trend.measure, trend.last_week),
                "before": _value(trend.measure, trend.before),
                "weeks": [_value(trend.measure, week) for week in trend.weeks],
                "changed": trend.shift is not None,
            }
            for trend in kept
        ],
    }


def describe_shift(hass: HomeAssistant, shift: Shift, names: Mapping[str, str]) -> dict[str, Any]:
    """Return a change's figures, and a sentence."""
    activity, measure = _name(shift.activities, names), shift.measure
    before, after = (_value(measure, figure) for figure in (shift.before, shift.after))
    what = text(hass, f"measure_{measure}", activity=activity)
    return {
        "activity": activity,
        "measure": measure.value,
        "days": shift.days,
        "before": before,
        "after": after,
        "text": text(hass, "trends_shift", what=what, after=after, days=shift.days, before=before),
    }


def _name(activities: tuple[str, ...], names: Mapping[str, str]) -> str | None:
    return " + ".join(names[key] for key in activities) or None


def _line(hass: HomeAssistant, trend: Trend, value: float) -> str:
    what = text(hass, f"measure_{trend.measure}")
    return text(hass, "trends_figure", what=what, value=_value(trend.measure, value))


def _value(measure: Measure, value: float | None) -> float | str | None:
    """Return a time of day as HH:MM, a duration in minutes, and a count to one decimal."""
    if value is None:
        return None
    if measure.is_time_of_day:
        return "{:02}:{:02}".format(*divmod(round(value / MINUTE) % (DAY // MINUTE), 60))
    return round(value / MINUTE) if measure in _DURATIONS else round(value, 1)
