"""Take a period out of the statistics: clear them, and import the hourly rows that are to stay."""

import asyncio
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from functools import partial, reduce

from homeassistant.components.recorder import get_instance
from homeassistant.components.recorder.models import StatisticData, StatisticMetaData
from homeassistant.components.recorder.statistics import (
    StatisticsRow,
    async_import_statistics,
    get_metadata,
    statistics_during_period,
)
from homeassistant.const import UnitOfTime
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_registry import RegistryEntry
from homeassistant.util.dt import utc_from_timestamp

from ...core.engine.tally import Tally
from ...core.history import Snapshot
from ...core.localtime import day_around
from ...core.model import ALL_TIME, HOUR, MINUTE, Span
from .access import async_committed, async_query, recorder_timeout

# The time of the row that holds a total's opening sum. No graph reaches back to it.
OPENING = datetime(2000, 1, 1, tzinfo=UTC)
# The seconds that a slow machine may take to import one row.
TIME_PER_ROW = 0.01

_UNITS: dict[str, str] = {"duration": UnitOfTime.MINUTES}
_TOTALS: dict[str | None, Callable[[Tally], float]] = {
    "count_today": lambda tally: tally.count,
    "duration_today": lambda tally: round(tally.seconds / MINUTE, 1),
}


async def async_erase_statistics(
    hass: HomeAssistant, entities: Iterable[RegistryEntry], span: Span, snapshot: Snapshot
) -> None:
    """Erase a period, one entity at a time, so that the recorder can write in between."""
    by_id = {entity.entity_id: entity for entity in entities}
    async with recorder_timeout():
        found = await async_query(hass, partial(get_metadata, hass, statistic_ids=set(by_id)))
    for entity_id, (_, metadata) in found.items():
        kept: list[StatisticData] = []
        if span != ALL_TIME:
            async with recorder_timeout():
                kept = await async_query(
                    hass, partial(_kept_rows, hass, by_id[entity_id], span, snapshot)
                )
        async with recorder_timeout(len(kept) * TIME_PER_ROW):
            await _async_replace(hass, metadata, kept)


async def _async_replace(
    hass: HomeAssistant, metadata: StatisticMetaData, rows: list[StatisticData]
) -> None:
    cleared = asyncio.Event()

    def on_done() -> None:
        hass.loop.call_soon_threadsafe(cleared.set)

    # Both are queued at once, so that giving up on the wait loses no row.
    get_instance(hass).async_clear_statistics([metadata["statistic_id"]], on_done=on_done)
    if rows:
        unit = _UNITS.get(metadata["unit_class"] or "", metadata["unit_of_measurement"])
        async_import_statistics(hass, {**metadata, "unit_of_measurement": unit}, rows)
    await async_committed(hass)
    await cleared.wait()


def _kept_rows(
    hass: HomeAssistant, entity: RegistryEntry, span: Span, snapshot: Snapshot
) -> list[StatisticData]:
    """Return an entity's hourly statistics as they are without the period. This blocks."""
    rows = statistics_during_period(
        hass,
        OPENING.replace(hour=1),
        None,
        {entity.entity_id},
        "hour",
        _UNITS,
        {"change", "last_reset", "max", "mean", "min", "state"},
    ).get(entity.entity_id, [])
    if figure := _TOTALS.get(entity.translation_key):
        total_at = partial(_total_at, snapshot, entity.config_subentry_id or "", figure)
        return _recounted(rows, span, snapshot, total_at)
    return [
        StatisticData(
            start=utc_from_timestamp(row["start"]),
            mean=row["mean"] or 0,
            min=row["min"] or 0,
            max=row["max"] or 0,
        )
        for row in rows
        if row["end"] <= span.start or row["start"] >= span.end
    ]


def _total_at(
    snapshot: Snapshot, activity: str, figure: Callable[[Tally], float], moment: float
) -> tuple[float, float]:
    """Return the start of a day, and what the log gives as its total just before a moment."""
    day = day_around(moment - 1, snapshot.zone)
    episodes = snapshot.history.log.between(*day, {activity})
    counted = (episode for episode in episodes if episode.end <= moment or moment == day.end)
    return day.start, figure(reduce(Tally.including, counted, Tally(day)))


def _recounted(
    rows: list[StatisticsRow],
    span: Span,
    snapshot: Snapshot,
    total_at: Callable[[float], tuple[float, float]],
) -> list[StatisticData]:
    """Return a daily total's rows, counted again from the period's start to the end of its day."""
    last_hour = day_around(span.end, snapshot.zone).end + HOUR
    # The hour under way has no row yet, but what it has gained must reach the next one.
    under_way = StatisticsRow(start=snapshot.now, end=snapshot.now)
    kept = [StatisticData(start=OPENING, sum=0)]
    for row in (*rows, under_way):
        before = kept[-1]
        if row is under_way or span.start < row["end"] < last_hour:
            day_start, state = total_at(row["end"])
            is_same_day = before.get("last_reset") == utc_from_timestamp(day_start)
            gain = state - before["state"] if is_same_day else state
        else:
            day_start, state, gain = row["last_reset"] or 0, row["state"] or 0, row["change"] or 0
        start, reset = utc_from_timestamp(row["start"]), utc_from_timestamp(day_start)
        kept.append(
            {"start": start, "last_reset": reset, "state": state, "sum": before["sum"] + gain}
        )
    # The recorder starts the sum of a cleared statistic from 0, so the old sums must lead up to 0.
    closing = kept.pop()["sum"]
    for each in kept:
        each["sum"] -= closing
    return kept
