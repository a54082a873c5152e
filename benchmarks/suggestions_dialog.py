"""Time the first dialog in a real Home Assistant with 2,000 entities, and the look that follows.

python -m benchmarks.suggestions_dialog
"""

import asyncio
import time
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from simulation.family.furnishing import add_family, script
from simulation.home_assistant.instance import Instance

from .family import ZONE

ENTITY_COUNT, PAST_DAYS = 2000, 10
# Of each copy. More would overflow the recorder's queue, as all are told at once.
CHANGES = 16


def large_home(now: float) -> dict[str, Any]:
    """Return the family's home with its whole past, and copies of its devices with a sparse one."""
    played, random = script(now, ZONE, "en", PAST_DAYS), Random(0)
    devices = [entity for entity in played["entities"] if entity["device"]]
    pasts = {e["id"]: [c for c in played["changes"] if c[1] == e["id"]] for e in devices}
    for number, entity in enumerate(islice(cycle(devices), ENTITY_COUNT - len(played["entities"]))):
        copy = number // len(devices)
        named = {key: f"{entity[key]} {copy}" for key in ("area", "device")}
        played["entities"].append(entity | named | {"id": (key := f"{entity['id']}_{copy}")})
        past = pasts[entity["id"]]
        some = random.sample(past, min(CHANGES, len(past)))
        played["changes"] += ((moment, key, state) for moment, _, state in some)
    played["changes"].sort(key=lambda change: change[0])
    return played


async def measure(folder: Path) -> None:
    """Print the seconds that the dialog and the whole look take."""
    instance, played = Instance(folder, time_zone=str(ZONE)), large_home(time.time())
    add_family(folder, played)
    print(f"{len(played['entities'])} entities, {len(played['changes'])} recorded states")
    async with instance, instance.client() as client:
        await client.until_recorded()
        for attempt in "first", "second":
            began = time.perf_counter()
            form = await client.flow("habitus")
            (field,) = form["data_schema"]
            ticked = field["description"]["suggested_value"]
            print(
                f"Dialog, {attempt} time: {time.perf_counter() - began:.1f} s, {len(ticked)} ticked"
            )
        path = f"config/config_entries/flow/{form['flow_id']}"
        await client.rest("POST", path, {field["name"]: ticked})
        began = time.perf_counter()
        found = (await client.command("habitus/suggestions"))["suggestions"]
        print(f"Whole look: {time.perf_counter() - began:.1f} s, {len(found)} further suggestions")


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        asyncio.run(measure(Path(name)))
