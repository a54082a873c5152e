"""How well readings calibrate themselves, and what a reading costs beside the threshold helper.

    python -m benchmarks.readings [--homes FOLDER ...] [--generated] [--cost]

A home's folder has history.csv.gz, definitions.json, objects.json and activities.csv.
"""

import argparse
import asyncio
import tempfile
import time
from datetime import UTC
from pathlib import Path
from statistics import mean

from homeassistant.components.recorder import get_instance
from homeassistant.setup import async_setup_component

from benchmarks import rig
from benchmarks.score import Spans, score_spans
from custom_components.habitus.core.formats.home import read_home_folder
from custom_components.habitus.core.model import ALL_TIME, DAY, HOUR, Interval
from custom_components.habitus.core.replay import replay
from custom_components.habitus.core.sources.appliance import ApplianceRule
from custom_components.habitus.core.sources.rise import HumidityRule
from simulation.appliances import APPLIANCES, Recording, record, record_bathroom, uses_found

FROM_DAY = 3
DAYS = 10
SEEDS = range(1, 4)
START = 1_793_599_200
SENSORS = ("sensor.for_habitus", "sensor.for_the_helper", "sensor.alone")


def by_name(intervals: list[Interval]) -> Spans:
    """Return each name's spans."""
    names = dict.fromkeys(key for key, _, _ in intervals)
    return {name: [(start, end) for key, start, end in intervals if key == name] for name in names}


def print_home(folder: Path) -> None:
    """Print each activity's live score, replayed untaught with no limit typed."""
    home = read_home_folder(folder)
    run = replay(
        home.uses, home.activities, UTC, (), home.outages, home.objects, None, home.redefined
    )
    truth, found = by_name(home.labels), by_name(run.live)
    first = (min(label.start for label in home.labels) // DAY + FROM_DAY) * DAY
    print(f"{folder.name}: {score_spans(truth, found, first)['score']}")
    for name in (activity.id for activity in home.activities):
        score = score_spans({name: truth[name]}, found, first)["score"] if name in truth else "-"
        counts = f"{len(found.get(name, ()))} episodes for {len(truth.get(name, ()))}"
        print(f"  {name}: {score}, {counts}")


def score_of(rule: ApplianceRule | HumidityRule, recording: Recording) -> float:
    """Return the score of a new meter's uses."""
    found = uses_found(rule.meter(), recording.readings, DAYS * DAY)
    return score_spans({"": recording.uses}, {"": found}, FROM_DAY * DAY)["score"]


def print_generated() -> None:
    """Print the mean scores of generated appliances and bathrooms, by how often they report."""
    for name, appliance in APPLIANCES.items():
        scores = (
            mean(score_of(ApplianceRule(), record(appliance, DAYS, seed, every)) for seed in SEEDS)
            for every in (10, 60)
        )
        print(f"{name}, every 10 s and 60 s:", *(f"{score:.1f}" for score in scores))
    for rise in (10, 15, 40):
        scores = (
            mean(score_of(HumidityRule(), record_bathroom(DAYS, s, rise, every)) for s in SEEDS)
            for every in (60, 600)
        )
        print(f"showers of {rise} points, every 1 and 10 min:", *(f"{s:.1f}" for s in scores))
    rooms = (record_bathroom(DAYS, seed, 0).readings for seed in SEEDS)
    false = sum(len(uses_found(HumidityRule().meter(), room, DAYS * DAY)) for room in rooms)
    print(f"an aired room with no shower: {false} uses in {DAYS * len(SEEDS)} days")


async def measure(readings: list[tuple[float, float]], folder: Path) -> list[float]:
    """Give each contender's own sensor each reading in turn. Return their loop CPU seconds."""
    attributes = {"unit_of_measurement": "W", "device_class": "power"}
    async with rig.home_assistant(folder) as hass:
        # The helper writes a state at every reading, and is not charged for its recording.
        get_instance(hass).set_enable(False)
        for sensor in SENSORS:
            hass.states.async_set(sensor, "1", attributes)
        helper = {"platform": "threshold", "entity_id": SENSORS[1], "upper": 20, "hysteresis": 3}
        await async_setup_component(hass, "binary_sensor", {"binary_sensor": helper})
        entry = rig.habitus_entry([("use", {"objects": [SENSORS[0]]})])
        await hass.config_entries.async_add(entry)
        await rig.settle(hass)
        start, costs = time.time(), [0.0] * len(SENSORS)
        for moment, watts in readings:
            # Every timer that falls due is charged to Habitus, which goes first.
            hass.loop.leap_to(start + moment - readings[0][0])
            for index, sensor in enumerate(SENSORS):
                cpu = time.thread_time()
                hass.states.async_set(sensor, str(watts), attributes)
                for _ in range(2):
                    await asyncio.sleep(0)
                costs[index] += time.thread_time() - cpu
        await rig.settle(hass)
        if hass.states.get("binary_sensor.threshold").attributes["sensor_value"] != watts:
            raise RuntimeError("The threshold helper did not follow its sensor")
        if not entry.runtime_data.engine.history.live.between(*ALL_TIME):
            raise RuntimeError("Habitus found no use")
        return costs


def print_cost() -> None:
    """Print what a reading costs, net of the cost of a sensor that nothing watches."""
    hovering = APPLIANCES["standby that hovers at 10 W"]
    washer = APPLIANCES["washer"]._replace(uses_a_day=6, ripple=0.5)
    for name, appliance in (("hovering", hovering), ("washing", washer)):
        day = record(appliance, 1, 0, every=1).readings
        readings = [reading for reading in day if reading[0] < 8 * HOUR]
        with tempfile.TemporaryDirectory() as folder:
            costs = rig.run(measure(readings, Path(folder)), START)
        ours, helper, alone = (1e6 * cost / len(readings) for cost in costs)
        print(
            f"{name}, {len(readings)} readings: the sensor alone {alone:.1f} µs each. "
            f"Net: Habitus {ours - alone:.1f} µs, the threshold helper {helper - alone:.1f} µs"
        )


def main() -> None:
    """Run the parts that are asked for."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--homes", type=Path, nargs="+", default=())
    parser.add_argument("--generated", action="store_true")
    parser.add_argument("--cost", action="store_true")
    arguments = parser.parse_args()
    for folder in arguments.homes:
        print_home(folder)
    if arguments.generated:
        print_generated()
    if arguments.cost:
        print_cost()


if __name__ == "__main__":
    main()
