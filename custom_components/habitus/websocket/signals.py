"""How the readers hear the tags now."""

import asyncio
from math import inf
from typing import NamedTuple

import probatio
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import async_response, websocket_command
from homeassistant.core import HomeAssistant

from ..config.references import entity_id_of
from ..const import DOMAIN
from ..core.sources.rfid import AntennaSignal, Bench, Handling, ObjectKind, TagSignal
from ..runtime.home import Home
from .common import Json, async_readable_home

# The traces are read in the event loop, where the detector lives, so a page is small.
USUAL_ROWS, MOST_ROWS = 12, 40
MOST_POINTS = 50


class _Row(NamedTuple):
    """An object, or with no id a tag that belongs to none."""

    id: str | None
    name: str
    epcs: tuple[str, ...]
    handled: Handling | None


@websocket_command(
    {
        "type": f"{DOMAIN}/signals",
        probatio.Optional("search", default=""): probatio.All(str, probatio.Length(max=100)),
        probatio.Optional("offset", default=0): probatio.All(int, probatio.Range(min=0)),
        probatio.Optional("limit", default=USUAL_ROWS): probatio.All(
            int, probatio.Range(1, MOST_ROWS)
        ),
    }
)
@async_response
async def get_signals(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """Answer with the readers, and one page of the objects and unassigned tags that match."""
    home = await async_readable_home(hass, connection.user)
    bench = home.station.open_bench()
    found = sorted((row for row in _rows(home, bench) if _matches(row, msg["search"])), key=_rank)
    page = found[msg["offset"] :][: msg["limit"]]
    shown = [(_object(home, row), _tags(home, bench, row)) for row in page]
    # Each step can take a few milliseconds. None needs what an edit meanwhile could take away.
    await asyncio.sleep(0)
    antennas = bench.antennas([tag.epc for _, tags in shown for tag in tags])
    places = {key: place for place, key in enumerate(home.definitions.readers)}
    readers = [_reader(home, key) for key in places]
    await asyncio.sleep(0)
    objects = [
        item | {"tags": [_tag(tag, antennas[tag.epc], places) for tag in tags]}
        for item, tags in shown
    ]
    signals = {"readers": readers, "total": len(found), "crowded": bench.is_full}
    connection.send_result(msg["id"], signals | {"objects": objects})


def _rows(home: Home, bench: Bench) -> list[_Row]:
    handled = bench.handled.get
    objects = (
        _Row(
            key, home.name(key), item.tags, max(filter(None, map(handled, item.tags)), default=None)
        )
        for key, item in home.definitions.tagged.items()
    )
    return [*objects, *(_Row(None, "", (epc,), handled(epc)) for epc in bench.unassigned())]


def _matches(row: _Row, search: str) -> bool:
    search = search.casefold()
    digits = "".join(search.split())
    # Most short words that are all hexadecimal, such as "bed", are meant as names.
    by_epc = any(map(str.isdigit, digits)) and any(digits in epc for epc in row.epcs)
    return by_epc or search in row.name.casefold()


def _rank(row: _Row) -> tuple[float, str, tuple[str, ...]]:
    """Put what was handled last on top, then the tags without a name, then the rest by name."""
    return -row.handled.rank if row.handled else inf, row.name.casefold(), row.epcs


def _reader(home: Home, key: str) -> Json:
    status = home.station.status(key)
    return {
        "name": home.name(key),
        "connected": status.connected,
        "problem": status.problem,
        "reports_phase": status.reports_phase,
        "unplugged": status.unplugged,
    }


def _object(home: Home, row: _Row) -> Json:
    handled = row.handled and row.handled.rank
    if row.id is None:
        kind = row.handled.kind if row.handled else ObjectKind.HANDHELD
        return {"id": None, "kind": kind, "handled": handled}
    return {
        "id": row.id,
        "kind": home.definitions.tagged[row.id].kind,
        "handled": handled,
        "name": row.name,
        "entity_id": entity_id_of(home.hass, row.id),
        "usage": home.station.usage(row.id),
    }


def _tags(home: Home, bench: Bench, row: _Row) -> list[TagSignal]:
    return home.station.signal(row.id) if row.id else [bench.signal(row.epcs[0])]


def _tag(
    signal: TagSignal, antennas: dict[tuple[str, int], AntennaSignal], places: dict[str, int]
) -> Json:
    points = signal.trace[:: (len(signal.trace) - 1) // MOST_POINTS + 1 or 1]
    return {
        "epc": signal.epc,
        "state": signal.state,
        "read_rate": signal.read_rate,
        "rssi": signal.rssi,
        "quality": signal.quality,
        "trace": [(round(max(0.0, ago), 2), round(phase, 3)) for ago, phase in points],
        "antennas": [
            {"reader": places[reader], "port": port, **figures._asdict()}
            for (reader, port), figures in antennas.items()
        ],
    }
