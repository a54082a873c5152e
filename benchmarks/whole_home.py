"""Time every feature through the interface that users call, on a small home and a large one.

    python -m benchmarks.whole_home small|large [--seed N]

The large home is generated: 200 objects, 50 activities and a year of 3,000 uses a day.
"""

import argparse
import asyncio
import math
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from benchmarks import rig
from benchmarks.probes import Callbacks, resident_megabytes, writes_under
from simulation.home_assistant.client import connect
from simulation.home_assistant.configuration import write_store
from simulation.household import FLAT, Household, large_household

DAY = 86400
START = datetime(2026, 11, 2, 4, tzinfo=UTC).timestamp()
DAYS_STORED = {"small": 21, "large": 365}


def household(size: str, seed: int) -> Household:
    """Return the home to measure."""
    return FLAT if size == "small" else large_household(seed=seed)


def source(thing: str) -> str:
    """Return the entity that stands for a thing."""
    return f"binary_sensor.source_{thing}"


def store_history(size: str, seed: int, folder: Path) -> None:
    """Write the home's past. It runs in another process, to keep this one's memory clean."""
    from habitus.history import History
    from habitus.model import Episode

    home, history = household(size, seed), History()
    reasons = {
        h.id: tuple((source(o), 1 / n) for n, o in enumerate(h.objects, 1)) for h in home.habits
    }
    for start in range(int(START) - DAYS_STORED[size] * DAY, int(START), DAY):
        life = home.live(start, start + DAY - 1, UTC, seed)
        for thing, *times in life.uses:
            history.uses.add(source(thing), *(round(moment, 3) for moment in times))
        for key, *times in life.episodes:
            history.live.add(key, *(round(moment, 3) for moment in times))
        history.log.add(Episode(*episode, reasons[episode.key]) for episode in life.episodes)
    for day in history.days:
        name = f"{datetime.fromtimestamp(day * DAY, UTC):%Y-%m-%d}"
        write_store(folder, f"habitus/days/{name}", history.dump_day(day))


def state_changes(home: Household, days: int, seed: int) -> list[tuple[float, str, str]]:
    """Return the coming days' changes of state."""
    uses = home.live(time.time() + 1, time.time() + days * DAY, UTC, seed).uses
    ends = ((use.end, source(use.key), "off") for use in uses)
    return sorted(
        [*((use.start, source(use.key), "on") for use in uses), *ends], key=lambda e: e[0]
    )


async def timed[T](hass: HomeAssistant, name: str, work: Awaitable[T]) -> T:
    """Print how long the answer took, and the longest callback until all its effects were over."""
    callbacks = Callbacks()
    with callbacks.watched():
        await asyncio.sleep(0)
        began, result = time.monotonic(), await asyncio.ensure_future(work)
        answered = time.monotonic() - began
        await rig.settle(hass)
    print(
        f"| {name} | {1000 * answered:.0f} | {time.monotonic() - began:.1f} "
        f"| {1000 * callbacks.longest:.1f} | {1000 * callbacks.longest_collection:.0f} "
        f"| {callbacks.culprit} |"
    )
    return result


async def use_every_feature(hass: HomeAssistant, entry: Any, home: Household) -> None:
    """Call each action, flow and query once."""

    def stamp(days_ago: float) -> str:
        return datetime.fromtimestamp(time.time() - days_ago * DAY, UTC).isoformat()

    async def act(name: str, domain: str = "habitus", **data: object) -> None:
        answers = hass.services.supports_response(domain, name) != "none"
        await timed(
            hass, name, hass.services.async_call(domain, name, data, True, None, None, answers)
        )

    sensor = er.async_get(hass).async_get_entity_id(
        "binary_sensor", "habitus", f"{home.habits[0].id}_in_progress"
    )
    await act("confirm_episode", activity=sensor)
    await act("confirm_day", date=stamp(1)[:10])
    await act("get_log", start=stamp(62))
    await act(
        "get_events",
        "calendar",
        entity_id="calendar.habitus_log",
        start_date_time=stamp(7),
        duration=7 * DAY,
    )
    await act("export")

    flows, typed = hass.config_entries.subentries, {"name": "New", "objects": [source("spare")]}
    form = await flows.async_init((entry.entry_id, "activity"), context={"source": "user"})
    await timed(hass, "preview", flows.async_configure(form["flow_id"], typed))
    await timed(
        hass, "save and back-fill", flows.async_configure(form["flow_id"], {"next_step_id": "save"})
    )

    async with connect(f"http://127.0.0.1:{hass.http.server_port}") as client:
        await timed(hass, "panel overview", client.subscribe("habitus/subscribe"))
        week = {"start": time.time() - 7 * DAY, "end": time.time()}
        await timed(hass, "panel week", client.command("habitus/timeline", **week))
        await timed(hass, "panel routines", client.command("habitus/routines"))
    await timed(hass, "reload", hass.config_entries.async_reload(entry.entry_id))
    await act("forget", start=stamp(20), end=stamp(10))
    await act("forget", everything=True)


async def measure(size: str, seed: int, folder: Path) -> None:
    """Print a row for each feature, then the memory and the disk writes."""
    home = household(size, seed)
    async with rig.home_assistant(folder) as hass:
        for thing in ("spare", *(thing.id for thing in home.things)):
            hass.states.async_set(source(thing), "off")
        # The recorder's own caches fill first, so that they are not counted against Habitus.
        await rig.play(hass, state_changes(home, 2, seed), lambda _now: math.inf)
        changes = state_changes(home, 2, seed)
        spare = changes[0][1]
        changes += [(t, source("spare"), state) for t, key, state in changes if key == spare]
        changes.sort(key=lambda change: change[0])
        before = resident_megabytes()[1]

        print("| Feature | Answer, ms | All done, s | Longest callback, ms | GC, ms | In |")
        entry = rig.habitus_entry(
            (h.id, {"objects": list(map(source, h.objects))}) for h in home.habits
        )
        await timed(hass, "first set-up", hass.config_entries.async_add(entry))
        with writes_under(folder / ".storage/habitus") as written:
            playing = rig.play(hass, changes, rig.deadlines_of(entry.runtime_data.engine))
            await timed(hass, f"two days, {len(changes)} state changes", playing)
        untrimmed, held = (megabytes - before for megabytes in resident_megabytes())
        await use_every_feature(hass, entry, home)
        print(f"Memory added: {held:.0f} MB, or {untrimmed:.0f} MB with what is free but kept.")
        print(f"Written: {sum(written) / 2e6:.1f} MB a day, in {len(written) // 2} writes.")


def main() -> None:
    """Measure one home."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("size", choices=DAYS_STORED)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--store-in", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.store_in:
        store_history(arguments.size, arguments.seed, arguments.store_in)
        return
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, *sys.orig_argv[1:], "--store-in", folder], check=True)
        rig.run(measure(arguments.size, arguments.seed, Path(folder)), START)


if __name__ == "__main__":
    main()
