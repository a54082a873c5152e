"""Generated homes with a stored past.

    python -m benchmarks.stored_homes SIZE SEED FOLDER

The past is written by a process of its own, to keep the measured one's memory clean.
"""

import subprocess
import sys
import time
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import Any

from homeassistant.components.recorder import Recorder, get_instance
from homeassistant.components.recorder.tasks import RecorderTask
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from sqlalchemy import text

from benchmarks import rig
from simulation.home_assistant.configuration import write_store
from simulation.household import FLAT, Household, large_household

DAY = 86400
START = datetime(2026, 11, 2, 4, tzinfo=UTC).timestamp()
DAYS_STORED = {"small": 21, "large": 365, "limits": 365, "flipping": 62}
# In the flipping home, this thing changes its state every 2 to 6 seconds.
FLIPPER = "fridge"
PERSON, PLUG = "person.resident", "sensor.source_plug"
ATTRIBUTES = {PLUG: {"device_class": "power", "unit_of_measurement": "W"}}


def household(size: str, seed: int) -> Household:
    """Return the home to measure. That of the limits leaves room for one more activity."""
    if size == "limits":
        return large_household(things=496, habits=99, daily_uses=6000, seed=seed)
    return large_household(seed=seed) if size == "large" else FLAT


def source(thing: str) -> str:
    """Return the entity that stands for a thing."""
    return f"binary_sensor.source_{thing}"


def furnish(hass: HomeAssistant, home: Household) -> None:
    """Add the home's entities: its things, a spare one, a plug and a person."""
    for thing in ("spare", *(thing.id for thing in home.things)):
        hass.states.async_set(source(thing), "off")
    hass.states.async_set(PLUG, "1", ATTRIBUTES[PLUG])
    hass.states.async_set(PERSON, "home")


async def fill_recorder_cache(hass: HomeAssistant) -> None:
    """Fill the 16 MB in which SQLite keeps the recorder's pages, as any home does within days."""

    class Filling(RecorderTask):
        def run(self, instance: Recorder) -> None:
            with instance.get_session() as session:
                session.execute(text("CREATE TABLE filler (bytes)"))
                for _ in range(170):
                    session.execute(text("INSERT INTO filler VALUES (zeroblob(100000))"))
                session.commit()

    get_instance(hass).queue_task(Filling())
    await get_instance(hass).async_block_till_done()


def entry_of(home: Household) -> ConfigEntry:
    """Return the home's activities. The first reads the plug too; every fifth has conditions."""
    conditions = {"only_while": [PERSON], "not_while": [source("spare")], "at_least": 30}
    defined: list[tuple[str, dict[str, Any]]] = []
    for number, habit in enumerate(home.habits):
        objects = [*map(source, habit.objects), *[PLUG] * (number == 0)]
        defined.append((habit.id, {"objects": objects} | (conditions if number % 5 == 4 else {})))
    return rig.habitus_entry(defined)


def store(size: str, seed: int, folder: Path | str) -> None:
    """Write a home's past into a configuration folder."""
    subprocess.run([sys.executable, "-m", __spec__.name, size, str(seed), folder], check=True)


def _write(size: str, seed: int, folder: Path) -> None:
    from custom_components.habitus.runtime.storage.json_import import import_json
    from habitus.history import History
    from habitus.model import Episode

    home, history, random = household(size, seed), History(), Random(seed)
    reasons = {
        h.id: tuple((source(o), 1 / n) for n, o in enumerate(h.objects, 1)) for h in home.habits
    }
    first = int(START) - DAYS_STORED[size] * DAY
    for start in range(first, int(START), DAY):
        life = home.live(start, start + DAY - 1, UTC, seed)
        history.uses.add(PERSON, start, start + DAY - 1)
        for thing, *times in life.uses:
            if (size, thing) != ("flipping", FLIPPER):
                history.uses.add(source(thing), *(round(moment, 3) for moment in times))
        for key, *times in life.episodes:
            history.live.add(key, *(round(moment, 3) for moment in times))
        history.log.add(Episode(*episode, reasons[episode.key]) for episode in life.episodes)
    moment = first
    while size == "flipping" and moment < START - 12:
        on, moment = moment + random.uniform(2, 6), moment + 6 + random.uniform(0, 4)
        history.uses.add(source(FLIPPER), round(on, 3), round(moment, 3))
    for day in history.days:
        name = f"{datetime.fromtimestamp(day * DAY, UTC):%Y-%m-%d}"
        write_store(folder, f"habitus/days/{name}", history.dump_day(day))
    began = time.process_time()
    import_json(folder / ".storage/habitus")
    print(
        f"The import of {len(history.days)} days took {time.process_time() - began:.1f} s of CPU."
    )


if __name__ == "__main__":
    _write(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
