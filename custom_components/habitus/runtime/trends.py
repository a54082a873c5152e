"""Put the trends into the form and the units that automations get."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant

from ..core.care.trends import Trends
from ..core.model import MINUTE, Measure, Shift
from .trend_summary import (
    DURATIONS,
    clock_time,
    name_of_group,
    still_defined,
    summarise_trends,
    word_shift,
)


def describe_trends(hass: HomeAssistant, found: Trends, names: Mapping[str, str]) -> dict[str, Any]:
    """Return every figure, and a summary for a message."""
    kept = still_defined(found, names)
    return {
        "summary": summarise_trends(hass, found, names),
        "changes": [describe_shift(hass, trend.shift, names) for trend in kept if trend.shift],
        "days": [
            {"date": day.isoformat(), "kind": kind.value}
            for day, kind in zip(found.dates, found.kinds, strict=True)
        ],
        "trends": [
            {
                "activity": name_of_group(trend.activities, names),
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
    return {
        "activity": name_of_group(shift.activities, names),
        "measure": shift.measure.value,
        "days": shift.days,
        "before": _value(shift.measure, shift.before),
        "after": _value(shift.measure, shift.after),
        "text": word_shift(hass, shift, names),
    }


def _value(measure: Measure, value: float | None) -> float | str | None:
    """Return a time of day as HH:MM, a duration in minutes, and a count to one decimal."""
    if value is None:
        return None
    if measure.is_time_of_day:
        return clock_time(value)
    return round(value / MINUTE) if measure in DURATIONS else round(value, 1)
