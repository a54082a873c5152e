"""The summaries of the days' files, so that a start need not read them. It can be rebuilt."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, date, datetime
from sys import intern
from typing import Any

from homeassistant.core import HomeAssistant

from ...core.history.shelf import Summary
from ...core.model import DAY
from .stored_file import MISSHAPEN, StoredFile, storage_folder


def day_file(hass: HomeAssistant, day: int) -> StoredFile:
    """Return the file of a UTC day."""
    return StoredFile(hass, f"days/{datetime.fromtimestamp(day * DAY, UTC):%Y-%m-%d}")


def day_of(name: str) -> int:
    """Return the UTC day that a file is named for."""
    return (date.fromisoformat(name) - date(1970, 1, 1)).days


def read_index(hass: HomeAssistant) -> dict[int, Summary | None]:
    """Return every stored day, with its summary unless the file has changed since. This blocks."""
    stamps = _stamps(hass)
    found: dict[int, Summary | None] = dict.fromkeys(stamps)
    with suppress(OSError, *MISSHAPEN):
        index = StoredFile(hass, "index").load()
        names = list(map(intern, index["activities"]))
        for day, stamp, earliest, numbers in index["days"]:
            if stamps.get(day) == stamp:
                found[day] = Summary(float(earliest), tuple(names[number] for number in numbers))
    return found


async def async_write_index(hass: HomeAssistant, summaries: Mapping[int, Summary]) -> bool:
    """Write the summaries of the files as they are now, and return whether that succeeded."""

    def dump() -> dict[str, Any]:
        stamps = _stamps(hass)
        names = sorted({name for found in summaries.values() for name in found.activities})
        numbers = {name: number for number, name in enumerate(names)}
        days = [
            [day, stamps.get(day), earliest, [numbers[name] for name in activities]]
            for day, (earliest, activities) in summaries.items()
        ]
        return {"activities": names, "days": days} if days else {}

    return await StoredFile(hass, "index").async_write(dump)


def _stamps(hass: HomeAssistant) -> dict[int, list[int]]:
    paths = storage_folder(hass).glob("days/[0-9][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]")
    found = {day_of(path.name): path.lstat() for path in paths}
    return {day: [status.st_mtime_ns, status.st_size] for day, status in found.items()}
