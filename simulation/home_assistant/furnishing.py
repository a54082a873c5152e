"""Move a generated household into a Home Assistant that has not yet started."""

from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from zlib import crc32

from custom_components.habitus.core.history import History
from custom_components.habitus.core.model import DAY, Episode

from ..household import Household, Stretch, Thing
from .configuration import HOST, write_entry, write_store

DEVICES = Path(__file__).parents[1] / "devices"


def epc_of(thing: Thing) -> str:
    """Return the EPC of a thing's tag."""
    return f"e280116060000209{crc32(thing.id.encode()):08x}"


def sensor_of(key: str) -> str:
    """Return the entity ID of a thing's or a habit's binary sensor."""
    return f"binary_sensor.{key}"


def add_devices(folder: Path, things: Iterable[Thing], recorded: Iterable[Stretch] = ()) -> None:
    """Give the things that have no tag a sensor, whose `recorded` uses the recorder will hold."""
    record_uses(folder, things, recorded)
    (folder / "custom_components" / "household").symlink_to(DEVICES)
    with (folder / "configuration.yaml").open("a", encoding="utf-8") as configuration:
        configuration.write("binary_sensor: [{platform: household}]\n")


def record_uses(folder: Path, things: Iterable[Thing], recorded: Iterable[Stretch] = ()) -> None:
    """Set the uses that the sensors give the recorder at each start."""
    devices: dict[str, dict[str, Any]] = {
        thing.id: thing._asdict() | {"past": []} for thing in things if not thing.tagged
    }
    for key, start, end in recorded:
        if key in devices:
            devices[key]["past"].append((start, end))
    write_store(folder, "household", list(devices.values()))


def add_home(
    folder: Path,
    household: Household,
    uses: Iterable[Stretch],
    reader_port: int | None = None,
    episodes: Iterable[Stretch] = (),
    **activity_options: Any,
) -> None:
    """Configure Habitus for the household, with `uses` and `episodes` as the history it kept."""
    ids = {t.id: t.id if t.tagged else sensor_of(t.id) for t in household.things}
    subentries = [
        _subentry("activity", h.id, h.name, objects=[ids[o] for o in h.objects], **activity_options)
        for h in household.habits
    ]
    subentries += (
        _subentry("object", t.id, t.name, tags=[epc_of(t)], kind=t.kind, sensitivity="medium")
        for t in household.things
        if t.tagged
    )
    if reader_port:
        subentries.append(_subentry("reader", "reader", "R420", host=HOST, port=reader_port))
    write_entry(folder, "habitus", "Habitus", subentries)
    history = History()
    for key, start, end in uses:
        history.uses.add(ids[key], start, end)
    history.log.add(Episode(*episode) for episode in episodes)
    for day in history.days:
        date = datetime.fromtimestamp(day * DAY, UTC).date()
        write_store(folder, f"habitus/days/{date}", history.dump_day(day))


def _subentry(subentry_type: str, key: str, title: str, /, **data: Any) -> dict[str, Any]:
    identity = {"subentry_id": key, "subentry_type": subentry_type, "unique_id": None}
    return identity | {"title": title, "data": data}
