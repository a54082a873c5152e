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

from homeassistant.setup import async_setup_component

from benchmarks import rig
from benchmarks.score import Spans, score_spans
from custom_components.habitus.core.formats.home import read_home_folder
from custom_components.habitus.core.model import DAY, HOUR, Interval
from custom_components.habitus.core.replay import replay
from custom_components.habitus.core.sources.appliance import ApplianceRule
from custom_components.habitus.core.sources.rise import HumidityRule
from simulation.appliances import APPLIANCES, Recording, record, record_bathroom, uses_found

FROM_DAY = 3
DAYS = 14
SEEDS = range(1, 6)
PLUG = "sensor.plug_power"
START = 1_793_599_200
CONTENDERS = ("Habitus", "threshold helper", "sensor alone")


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


async def measure(contender: str, readings: list[tuple[float, float]], folder: Path) -> float:
    """Return the loop's CPU seconds while the readings are played."""
    attributes = {"unit_of_measurement": "W", "device_class": "power"}
    async with rig.home_assistant(folder) as hass:
        hass.states.async_set(PLUG, "1", attributes)
        if contender == "Habitus":
            await hass.config_entries.async_add(rig.habitus_entry([("use", {"objects": [PLUG]})]))
        elif contender == "threshold helper":
            helper = {"platform": "threshold", "entity_id": PLUG, "upper": 20, "hysteresis": 3}
            await async_setup_component(hass, "binary_sensor", {"binary_sensor": helper})
        await rig.settle(hass)
        if contender != "sensor alone" and not hass.states.async_all("binary_sensor"):
            raise RuntimeError(f"{contender} was not set up")
        start, cpu = time.time(), time.thread_time()
        for moment, watts in readings:
            hass.loop.leap_to(start + moment - readings[0][0])
            hass.states.async_set(PLUG, str(watts), attributes)
            for _ in range(2):
                await asyncio.sleep(0)
        await rig.settle(hass)
        return time.thread_time() - cpu


def print_cost(rounds: int) -> None:
    """Print what a reading costs, net of the sensor's own cost, from each one's cheapest round."""
    hovering = record(APPLIANCES["standby that hovers at 10 W"], 1, 0, every=1).readings
    washer = record(APPLIANCES["washer"]._replace(uses_a_day=6, ripple=0.5), 1, 0, every=1).readings
    for name, day in (("hovering", hovering), ("washing", washer)):
        readings = [reading for reading in day if reading[0] < 8 * HOUR]
        costs: dict[str, list[float]] = {contender: [] for contender in CONTENDERS}
        for contender in CONTENDERS * rounds:
            with tempfile.TemporaryDirectory() as folder:
                costs[contender].append(rig.run(measure(contender, readings, Path(folder)), START))
        ours, helper, alone = (1e6 * min(costs[key]) / len(readings) for key in CONTENDERS)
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
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    for folder in arguments.homes:
        print_home(folder)
    if arguments.generated:
        print_generated()
    if arguments.cost:
        print_cost(arguments.rounds)


if __name__ == "__main__":
    main()
