"""Time every feature through the interface that users call, on a small home and a large one.

    python -m benchmarks.whole_home small|large|limits [--seed N]

The large home is generated: 200 objects, 50 activities and a year of 3,000 uses a day. That of
the limits has 500, 100 and 6,000.
"""

import argparse
import asyncio
import math
import tempfile
import time
from collections.abc import Awaitable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from benchmarks import rig
from benchmarks.probes import Callbacks, resident_megabytes, storage_writes
from benchmarks.stored_homes import (
    ATTRIBUTES,
    DAY,
    PLUG,
    START,
    entry_of,
    fill_recorder_cache,
    furnish,
    household,
    source,
    store,
)
from simulation.home_assistant.client import connect
from simulation.household import Household

SIZES = "small", "large", "limits"


def state_changes(home: Household, days: int, seed: int) -> list[rig.Change]:
    """Return the coming days' changes of state. The plug reports each minute, and runs each day."""
    now = time.time()
    uses = home.live(now + 1, now + days * DAY, UTC, seed).uses
    changes = [(use.start, source(use.key), "on") for use in uses]
    changes += [(use.end, source(use.key), "off") for use in uses]
    for minute in range(1, days * 1440):
        watts = minute % 7 + (900 if 600 < minute % 1440 < 660 else 0)
        changes.append((now + 60 * minute, PLUG, str(watts)))
    return sorted(changes, key=lambda change: change[0])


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

    async def act(title: str, domain: str = "habitus", **data: object) -> Any:
        name = title.partition(",")[0]
        answers = hass.services.supports_response(domain, name) != "none"
        return await timed(
            hass, title, hass.services.async_call(domain, name, data, True, None, None, answers)
        )

    sensor = er.async_get(hass).async_get_entity_id(
        "binary_sensor", "habitus", f"{home.habits[0].id}_in_progress"
    )
    if question := (await act("get_question"))["question"]:
        await act("answer_question", question_id=question["id"], answer="yes")
    await act("confirm_episode", activity=sensor)
    await act("confirm_day", date=stamp(1)[:10])
    await act("undo_correction")
    await act("get_log, 62 days", start=stamp(62))
    await act("get_log, 62 days on disk", start=stamp(262), end=stamp(200))
    await act("get_trends")
    await act("get_day, the first")
    await act("get_day, again")
    await act("get_day, on disk", date=stamp(200)[:10])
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

    remove = hass.config_entries.async_remove_subentry

    async def delete() -> None:
        remove(entry, home.habits[-1].id)

    await timed(hass, "delete an activity", delete())

    async with connect(f"http://127.0.0.1:{hass.http.server_port}") as client:
        await timed(hass, "panel overview", client.subscribe("habitus/subscribe"))
        week = {"start": time.time() - 7 * DAY, "end": time.time()}
        await timed(hass, "panel week", client.command("habitus/timeline", **week))
        await timed(hass, "panel routines", client.command("habitus/routines"))
        await timed(hass, "panel trends", client.command("habitus/trends"))
        day = week | {"start": time.time() - DAY}
        await timed(hass, "panel reading", client.command("habitus/reading", object=PLUG, **day))
    await timed(hass, "reload", hass.config_entries.async_reload(entry.entry_id))
    await act("forget, ten days", start=stamp(20), end=stamp(10))
    await act("forget, everything", everything=True)


async def measure(size: str, seed: int, folder: Path) -> None:
    """Print a row for each feature, then the memory and the disk writes."""
    home = household(size, seed)
    async with rig.home_assistant(folder) as hass:
        furnish(hass, home)
        # The recorder's own caches fill first, so that they are not counted against Habitus.
        await fill_recorder_cache(hass)
        await rig.play(hass, state_changes(home, 2, seed), lambda _now: math.inf, ATTRIBUTES)
        changes = state_changes(home, 2, seed)
        spare = source(home.habits[0].objects[0])
        changes += [(t, source("spare"), state) for t, key, state in changes if key == spare]
        changes.sort(key=lambda change: change[0])
        before = resident_megabytes()[1]

        print("| Feature | Answer, ms | All done, s | Longest callback, ms | GC, ms | In |")
        entry = entry_of(home)
        await timed(hass, "first set-up", hass.config_entries.async_add(entry))
        # A minute after a first start, the copy is made whole.
        hass.loop.leap_to(time.time() + 61)
        await rig.settle(hass)
        with storage_writes() as written:
            playing = rig.play(hass, changes, rig.deadlines_of(entry.runtime_data), ATTRIBUTES)
            await timed(hass, f"two days, {len(changes)} state changes", playing)
        untrimmed, held = (megabytes - before for megabytes in resident_megabytes())
        print(f"Memory added: {held:.0f} MB, or {untrimmed:.0f} MB with what is free but kept.")
        stored = sum(path.stat().st_size for path in (folder / ".storage/habitus").iterdir())
        print(f"Stored: {stored / 1e6:.1f} MB, with the nightly copy.")
        await use_every_feature(hass, entry, home)
        asked, on_disk = (count / 2e6 for count in written)
        print(f"Written: {asked:.1f} MB a day, or {on_disk:.1f} MB in the disk's 4 kB blocks.")


def main() -> None:
    """Measure one home."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("size", choices=SIZES)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        store(arguments.size, arguments.seed, folder)
        rig.run(measure(arguments.size, arguments.seed, Path(folder)), START)


if __name__ == "__main__":
    main()
