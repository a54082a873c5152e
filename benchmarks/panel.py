"""Time the panel's pages on generated homes, in a real Home Assistant and Chromium."""

import argparse
import asyncio
import os
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

import psutil
from playwright.async_api import Page

from simulation.home_assistant.browser import chromium, tab
from simulation.home_assistant.client import Client, eventually
from simulation.home_assistant.furnishing import add_devices, add_home, epc_of
from simulation.home_assistant.instance import Instance
from simulation.household import FLAT, Household, large_household
from simulation.reader import SimulatedReader

DAY = 86400
# Trends draws twelve weeks. Habitus recognises the last of these days itself.
DAYS_STORED, DAYS_UNLOGGED = 90, 9
REPEATS = 9
TRAINING_SECONDS = 900
WATCHING_SECONDS = 20
# Each home, and the tags in range that belong to no object.
HOMES = {"small": (FLAT, 0), "large": (large_household(), 250)}
# What each press must bring: a selector for each shadow root, from the panel's on.
TIMELINE = ("habitus-timeline-view", "[aria-busy=false] habitus-lanes", ".lane")
PRESSES = {
    "Week": TIMELINE,
    "Zoom in": TIMELINE,
    "Day": TIMELINE,
    "Review": ("habitus-review-view", "section:last-of-type habitus-question-chart", ".track"),
    "Routines": ("habitus-routine-view", ".strip"),
    "Trends": ("habitus-trends-view", ".subject"),
    "Tags": ("habitus-tags-view", ".tag-row"),
    "Today": ("habitus-today", "[aria-busy=false] .strip"),
    "Timeline": TIMELINE,
}

# From a press until the frame that shows what it brings has been painted.
PRESS = """async (panel, [button, selectors]) => {
  const frame = () => new Promise(requestAnimationFrame);
  const shown = () => selectors.reduce((host, css) => host?.shadowRoot?.querySelector(css), panel);
  const began = performance.now();
  button.click();
  do await frame(); while (!shown());
  await frame();
  await frame();
  return performance.now() - began;
}"""


def processor_seconds(instance: Instance) -> tuple[float, float]:
    """Return what Home Assistant and the browser have used, which other work does not inflate."""
    children = psutil.Process().children(recursive=True)
    used = {child.pid: sum(child.cpu_times()[:2]) for child in children}
    return used.pop(instance.process.pid), sum(used.values())


async def press(page: Page, instance: Instance, name: str) -> list[float]:
    """Return the milliseconds that a press takes: elapsed, of Home Assistant and of the browser."""
    panel = page.locator("habitus-panel")
    buttons = f".scale button:text-is('{name}'), .scale [title='{name}'], nav a:has-text('{name}')"
    button = await panel.locator(buttons).element_handle()
    await asyncio.sleep(0.5)
    before = processor_seconds(instance)
    elapsed = await panel.evaluate(PRESS, [button, PRESSES[name]])
    used = zip(before, processor_seconds(instance), strict=True)
    return [elapsed, *(1000 * (end - start) for start, end in used)]


async def shares_of_a_core(instance: Instance) -> str:
    """Return how busy Home Assistant and the browser are while nothing is pressed."""
    before = processor_seconds(instance)
    await asyncio.sleep(WATCHING_SECONDS)
    used = zip(before, processor_seconds(instance), strict=True)
    shares = ((end - start) / WATCHING_SECONDS for start, end in used)
    return "Home Assistant {:.1%}, browser {:.1%} of a core".format(*shares)


async def trained_week(client: Client, now: float) -> tuple[int, int] | None:
    """Return the last week's numbers of episodes and uses, once there are episodes."""
    await asyncio.sleep(3)
    week = await client.command("habitus/timeline", start=now - 7 * DAY, end=now)
    uses = sum(len(lane["uses"]) for lane in week["objects"]) // 2
    return (len(week["episodes"]), uses) if week["episodes"] else None


def furnish(folder: Path, household: Household, strangers: int, reader: SimulatedReader) -> None:
    """Give the home its things, its tags and its past."""
    now = time.time()
    epcs = [epc_of(thing) for thing in household.things if thing.tagged]
    for epc in (*epcs, *(f"{number:024x}" for number in range(strangers))):
        reader.room.add_tag(epc, loss=-3)
    life = household.live(now - DAYS_STORED * DAY, now, ZoneInfo("Europe/London"))
    logged = [episode for episode in life.episodes if episode.end < now - DAYS_UNLOGGED * DAY]
    add_devices(folder, household.things)
    add_home(folder, household, life.uses, reader.port, logged)


async def measure(folder: Path, household: Household, strangers: int) -> None:
    """Print how long each press takes, and what an open page costs."""
    instance, times = Instance(folder, copy=True), defaultdict(list)
    async with SimulatedReader(plugged=(1, 2)) as reader:
        furnish(folder, household, strangers, reader)
        async with instance, instance.client() as client:
            counts = await eventually(lambda: trained_week(client, time.time()), TRAINING_SECONDS)
            print(f"{len(household.things)} objects, {len(household.habits)} activities")
            print("A week holds {} episodes and {} uses".format(*counts))
            async with chromium() as browser, tab(browser, instance.url, []) as page:
                await page.goto("/habitus/timeline")
                await page.locator("habitus-lanes .lane").first.wait_for()
                await page.locator("habitus-panel nav .count").wait_for()
                print(f"Timeline, left open: {await shares_of_a_core(instance)}")
                for name in [*PRESSES] * REPEATS:
                    times[name].append(await press(page, instance, name))
                for name in "Today", "Tags":
                    await press(page, instance, name)
                    print(f"{name}, left open: {await shares_of_a_core(instance)}")
    for name, taken in times.items():
        elapsed, server, client_side = zip(*taken, strict=True)
        print(
            f"{name}: first {elapsed[0]:.0f} ms, median {median(elapsed):.0f} ms, "
            f"slowest {max(elapsed):.0f} ms; processor: Home Assistant {median(server):.0f} ms, "
            f"browser {median(client_side):.0f} ms"
        )
    print(f"Load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("homes", nargs="*", choices=HOMES, help="by default, both")
    for size in parser.parse_args().homes or HOMES:
        with TemporaryDirectory() as temporary:
            asyncio.run(measure(Path(temporary), *HOMES[size]))
