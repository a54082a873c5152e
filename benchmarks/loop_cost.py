"""Event-loop CPU and recorder rows of Habitus, against what Home Assistant offers for the job.

    python -m benchmarks.loop_cost HOME_DIR [--days N] [--rounds N]

The Bayesian sensors run twice: observing every object, as the fitted peer does whose accuracy is
reported, and observing only their own activity's objects, which is the cheapest way to use them.
They are left out in a home of readings.
"""

import argparse
import csv
import gc
import gzip
import json
import tempfile
import time
from bisect import bisect_right
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from homeassistant.setup import async_setup_component
from homeassistant.util import slugify

from benchmarks import rig
from benchmarks.peers_bayesian import add_sensors, fitted_sensors
from benchmarks.peers_helpers import add_helpers
from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.formats.home import Home, read_home_folder
from custom_components.habitus.core.history import usage_events
from custom_components.habitus.core.model import DAY, NEVER, Usage

UNIT = "unit_of_measurement"
HELPERS = "Template and threshold helpers"
# Each stop of the clock runs Home Assistant's own timers, so the others get the stops of the first.
CONTENDERS = (
    "Habitus",
    "Bayesian on all objects",
    "Bayesian on own objects",
    HELPERS,
    "sources alone",
)


def entity_id(name: str) -> str:
    """Return the entity that stands for an object."""
    return name if name.startswith("sensor.") else f"binary_sensor.source_{slugify(name)}"


def subentry_data(activity: Activity) -> dict[str, object]:
    """Return an activity as the form stores it."""
    data = {
        "objects": [entity_id(key) for key in activity.objects],
        "until_next": activity.until_next,
    }
    if activity.hours:
        data["hours"] = [
            f"{seconds // 3600:02}:{seconds // 60 % 60:02}" for seconds in activity.hours
        ]
    return data


def bayesian_sensors(home: Home, *, own: bool) -> list[dict[str, object]]:
    """Return the sensors, with probabilities fitted on the first week."""
    week = home.uses[0].start, home.uses[0].start + 7 * DAY
    everything = sorted({use.key for use in home.uses})
    return [
        sensor | {"name": f"bayesian_{number}"}
        for number, activity in enumerate(home.activities)
        for sensor in fitted_sensors(
            home.uses,
            home.labels,
            [activity.id],
            {o: entity_id(o) for o in (activity.objects if own else everything)},
            week,
        )
    ]


def first_after(stops: list[float], now: float) -> float:
    """Return the next of some sorted times."""
    index = bisect_right(stops, now)
    return stops[index] if index < len(stops) else NEVER


def recorded_changes(folder: Path, home: Home) -> list[rig.Change]:
    """Return a home's changes of state: its readings if it has any, and otherwise its uses."""
    if readings := next(folder.glob("history.csv.gz"), None):
        with gzip.open(readings, "rt") as file:
            rows = list(csv.DictReader(file))
        times = (datetime.fromisoformat(row["last_changed"]).replace(tzinfo=UTC) for row in rows)
        found = zip(times, rows, strict=True)
        changes = [(time.timestamp(), row["entity_id"], row["state"]) for time, row in found]
        return sorted(changes, key=lambda change: change[0])
    return [
        (moment, entity_id(key), "on" if usage is Usage.IN_USE else "off")
        for moment, key, usage in usage_events(home.uses)
    ]


def attributes_of(folder: Path) -> dict[str, dict[str, str]]:
    """Return the attributes that each entity has, by what the home says of its objects."""
    path, names = folder / "objects.json", {"device_class": "device_class", "unit": UNIT}
    return {
        entity_id(key): {names[field]: said[field] for field in said.keys() & names.keys()}
        for key, said in (json.loads(path.read_text()) if path.exists() else {}).items()
    }


async def measure(
    home: Home,
    contender: str,
    changes: list[rig.Change],
    attributes: dict[str, dict[str, str]],
    folder: Path,
    stops: list[float],
) -> tuple[float, int]:
    """Return the loop's CPU seconds and the recorder's rows while the home is played."""
    objects = {*home.objects, *(key for activity in home.activities for key in activity.objects)}
    entity_ids = {key: entity_id(key) for key in objects}
    async with rig.home_assistant(folder) as hass:
        # Every home has this, whose statistics would otherwise be charged to the first to load it.
        await async_setup_component(hass, "sensor", {})
        for source in entity_ids.values():
            idle = "0" if source.startswith("sensor.") else "off"
            hass.states.async_set(source, idle, attributes.get(source))
        next_stop = partial(first_after, stops)
        if contender.startswith("Bayesian"):
            await add_sensors(hass, bayesian_sensors(home, own="own" in contender))
        elif contender == HELPERS:
            await add_helpers(hass, home.activities, entity_ids)
        elif contender == "Habitus":
            entry = rig.habitus_entry((a.id, subentry_data(a)) for a in home.activities)
            await hass.config_entries.async_add(entry)
            next_stop = rig.deadlines_of(entry.runtime_data)
        await rig.settle(hass)
        rows = await rig.recorder_rows(hass)
        # Or this contender would pay for collecting what the last one left.
        gc.collect()
        cpu = time.thread_time()
        stops[:] = await rig.play(hass, changes, next_stop, attributes)
        return time.thread_time() - cpu, await rig.recorder_rows(hass) - rows


def main() -> None:
    """Print each contender's cost net of the sources' own, from its cheapest round."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("home", type=Path)
    parser.add_argument("--days", type=float, default=365)
    parser.add_argument("--rounds", type=int, default=1)
    arguments = parser.parse_args()
    home, attributes = read_home_folder(arguments.home), attributes_of(arguments.home)
    changes = recorded_changes(arguments.home, home)
    changes = [change for change in changes if change[0] < changes[0][0] + arguments.days * DAY]
    numeric = changes[0][1].startswith("sensor.")
    contenders = [name for name in CONTENDERS if not (numeric and name.startswith("Bayesian"))]
    costs, stops = {name: [] for name in contenders}, []
    for contender in contenders * arguments.rounds:
        with tempfile.TemporaryDirectory() as folder:
            measuring = measure(home, contender, changes, attributes, Path(folder), stops)
            costs[contender].append(rig.run(measuring, changes[0][0] - 60))
    *others, (base_cpu, base_rows) = (min(costs[name]) for name in contenders)
    print(f"{contenders[-1]}: {base_cpu:.2f} s of loop CPU, {base_rows} rows")
    net = [(cpu - base_cpu, rows - base_rows) for cpu, rows in others]
    for name, (cpu, rows) in zip(contenders, net, strict=False):
        shares = f"Habitus's share: CPU {net[0][0] / cpu:.2f}, rows {net[0][1] / rows:.2f}"
        print(f"{name}, net: {cpu:.2f} s, {rows} rows. {shares}")


if __name__ == "__main__":
    main()
