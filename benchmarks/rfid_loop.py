"""Find the loop's longest callback in a real Home Assistant with 500 tags in range."""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from types import MappingProxyType

from homeassistant.config_entries import ConfigSubentry

from benchmarks import rig
from benchmarks.probes import Callbacks
from benchmarks.rfid_cpu import LOOK_PERIOD, PAGE, epcs, served
from simulation.home_assistant.client import Client, connect

TAGS = epcs(500)
# The reader hangs up on a loop that stalls for much longer.
STALL = 8
READERS = {"An Impinj reader": True, "Another make, whose reports sllurp decodes": False}


async def timed(name: str, work: Awaitable[object]) -> None:
    """Print the longest callback during some work and the second after it."""
    callbacks = Callbacks()
    with callbacks.watched():
        await asyncio.sleep(0)
        await asyncio.ensure_future(work)
        await asyncio.sleep(1)
    print(
        f"  {name}: {1000 * callbacks.longest:.1f} ms in {callbacks.culprit}, "
        f"collection {1000 * callbacks.longest_collection:.0f} ms",
        flush=True,
    )


async def watch(client: Client, seconds: float, search: str = "") -> None:
    """Ask as the Tags page does, for its largest page."""
    for _ in range(round(seconds / LOOK_PERIOD)):
        await asyncio.sleep(LOOK_PERIOD)
        page = await client.command("habitus/signals", limit=PAGE, search=search)
    if len(page["objects"]) < PAGE:
        raise RuntimeError(f"The page has only {len(page['objects'])} rows")


async def stall() -> None:
    """Hold up the loop while reads pile up."""
    time.sleep(STALL)  # noqa: ASYNC251
    await asyncio.sleep(2)


async def check(client: Client, object_id: str) -> None:
    """Begin an object's guided check, and wait for its first prompt."""
    await (await client.subscribe("habitus/check", object=object_id)).get()


async def measure(folder: Path, impinj: bool) -> None:
    """Name all the tags on the page, and then trouble the reader."""
    with ExitStack() as reader:
        settings = reader.enter_context(served(0.02, len(TAGS), impinj))
        async with (
            rig.home_assistant(folder) as hass,
            connect(f"http://127.0.0.1:{hass.http.server_port}") as client,
        ):
            await hass.config_entries.async_add(entry := rig.habitus_entry(()))
            data = MappingProxyType({"host": settings.host, "port": settings.port, "mode": 0})
            subentry = ConfigSubentry(data=data, subentry_type="reader", title="R", unique_id=None)
            hass.config_entries.async_add_subentry(entry, subentry)
            await rig.settle(hass)
            await timed("the page, all tags unnamed", watch(client, 12))
            listed = "\n".join(f"{epc},Thing {number}" for number, epc in enumerate(TAGS[1:]))
            await timed("pasting 499", client.command("habitus/add_tags", text=listed))
            await timed("naming one", client.command("habitus/add_tag", epc=TAGS[0], name="Cup"))
            await timed("the page, all tags named", watch(client, 30))
            await timed("the page, searched", watch(client, 4, "thing 1"))
            await timed("starting a check", check(client, list(entry.subentries)[-1]))
            recording = client.action("habitus.record_reads", duration={"seconds": 10})
            await timed("recording all reads", recording)
            await timed(f"the backlog of a {STALL} s stall", stall())
            await timed("the reader is lost", asyncio.to_thread(reader.close))


if __name__ == "__main__":
    for make, is_impinj in READERS.items():
        print(make)
        with TemporaryDirectory() as temporary:
            asyncio.run(measure(Path(temporary), is_impinj))
