"""Starts, corrections and reloads where they cost most.

    python -m benchmarks.extremes [limits] [flipping] [corrections] [reloads] [--seed N]

Each figure comes from a process of its own. CPU is that of all threads, imports included.
"""

import argparse
import asyncio
import tempfile
import threading
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

from homeassistant.core import HomeAssistant

from benchmarks import rig
from benchmarks.probes import Callbacks, peak_growth
from benchmarks.stored_homes import DAY, START, entry_of, furnish, household, store

CORRECTIONS = 1000, 3000, 10_000
TIMED_CORRECTIONS, RELOADS = 9, 8
PARTS = "limits", "flipping", "corrections", "reloads"


async def set_up(hass: HomeAssistant, size: str, seed: int) -> Any:
    """Add the home or start it again, and return its entry once all is loaded and learned."""
    if entry := hass.config_entries.async_get_entry("habitus"):
        await hass.config_entries.async_setup(entry.entry_id)
    else:
        await hass.config_entries.async_add(entry := entry_of(household(size, seed)))
    await rig.settle(hass)
    return entry


async def start(folder: Path, size: str, seed: int) -> str:
    """Return what a start costs, until nothing is left to do."""
    async with rig.home_assistant(folder) as hass:
        furnish(hass, household(size, seed))
        await rig.recorder_rows(hass)
        callbacks, cpu = Callbacks(), time.process_time()
        with peak_growth() as peak, callbacks.watched():
            await asyncio.sleep(0)
            await set_up(hass, size, seed)
        return (
            f"{time.process_time() - cpu:.1f} s of CPU, a peak of {peak[0]:.0f} MB, "
            f"longest callback {1000 * callbacks.longest:.1f} ms in {callbacks.culprit}"
        )


async def correct(folder: Path, size: str, seed: int, count: int) -> str:
    """Return what one more correction costs, with so many made in the last three weeks."""
    from custom_components.habitus.core.history.corrections import replacement
    from custom_components.habitus.core.model import CorrectionKind, Episode

    async with rig.home_assistant(folder) as hass:
        furnish(hass, home := household(size, seed))
        running, key = (await set_up(hass, size, seed)).runtime_data, home.habits[0].id
        step, waits, callbacks = 20 * DAY / count, [], Callbacks()
        starts = (round(START - 600 - number * step) for number in range(count, 0, -1))
        made = [
            replacement(str(first), CorrectionKind.ADD, None, Episode(key, first, first + 60))
            for first in starts
        ]
        with running.driver.now() as now:
            running.engine.correct(now, made)
        await running.saver.async_save()
        began = time.process_time()
        await rig.settle(hass)
        trained = time.process_time() - began
        for number in range(TIMED_CORRECTIONS):
            first, last = (datetime.fromtimestamp(START - 60 * number - s, UTC) for s in (40, 10))
            data = {"activity": f"binary_sensor.{key}", "start": first, "end": last}
            with callbacks.watched():
                await asyncio.sleep(0)
                began = time.monotonic()
                await hass.services.async_call("habitus", "add_episode", data, blocking=True)
                waits.append(time.monotonic() - began)
                await rig.settle(hass)
        if len(running.engine.corrections) != count + TIMED_CORRECTIONS:
            raise RuntimeError("Some corrections were not taken")
        return (
            f"on disk and answered in {1000 * median(waits):.0f} ms, then {trained:.1f} s of "
            f"training, longest callback {1000 * callbacks.longest:.1f} ms in {callbacks.culprit}"
        )


async def reload(folder: Path, size: str, seed: int) -> str:
    """Return how many trainings run at once when reloads interrupt one."""
    async with rig.home_assistant(folder) as hass:
        furnish(hass, household(size, seed))
        entry = await set_up(hass, size, seed)
        from custom_components.habitus.runtime import learner

        train, running, seen, begun = learner.train, set(), [0], threading.Event()

        def counted(given: Any) -> Any:
            running.add(given)
            seen.append(len(running))
            begun.set()
            try:
                return train(given)
            finally:
                running.remove(given)

        with patch.object(learner, "train", counted), peak_growth() as peak:
            day = {"date": datetime.fromtimestamp(START - DAY, UTC).date()}
            await hass.services.async_call("habitus", "confirm_day", day, blocking=True)
            await hass.async_add_executor_job(begun.wait)
            for _ in range(RELOADS):
                await hass.config_entries.async_reload(entry.entry_id)
                await entry.runtime_data.all_loaded.wait()
            await rig.settle(hass)
        return (
            f"at most {max(seen)} at once, {len(seen) - 1} in all, a peak of {peak[0]:.0f} MB more"
        )


def _run(measure: Callable[..., Coroutine[Any, Any, str]], at: float, *arguments: object) -> str:
    return rig.run(measure(*arguments), at)


def apart(measure: Callable[..., Coroutine[Any, Any, str]], at: float, *arguments: object) -> str:
    """Run a measurement in a new process, whose clock starts at some time."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_run, measure, at, *arguments).result()


def main() -> None:
    """Print the parts that are asked for, or all."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", choices=PARTS)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for part in arguments.parts or PARTS:
        size = {"corrections": "small", "reloads": "large"}.get(part, part)
        with tempfile.TemporaryDirectory() as folder:
            store(size, arguments.seed, folder)
            home = Path(folder), size, arguments.seed
            if part == "corrections":
                for hour, count in enumerate(CORRECTIONS):
                    print(
                        f"{count} corrections:", apart(correct, START + 3600 * hour, *home, count)
                    )
            elif part == "reloads":
                print(f"{RELOADS} reloads during training:", apart(reload, START, *home))
            else:
                print(f"{part}, a first start, which trains:", apart(start, START, *home))
                print(f"{part}, a restart:", apart(start, START + 300, *home))


if __name__ == "__main__":
    main()
