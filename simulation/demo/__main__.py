"""Run the demo until it is interrupted."""

import argparse
import asyncio
import signal
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import available_timezones

from ..family.entities import LANGUAGES
from ..home_assistant.client import Client, eventually
from ..home_assistant.furnishing import sensor_of
from ..household import FLAT
from ..reader import SimulatedReader
from .care import run_care
from .family import run_family
from .resident import Resident, say
from .scene import DASHBOARD, DISPLAY, LIGHT, NEXT, prepare

WATCHED = (
    {sensor_of(thing.id): f"Object: {thing.name} is in use." for thing in FLAT.things}
    | {sensor_of(habit.id): f"Activity: {habit.name} has started." for habit in FLAT.habits}
    | {LIGHT: "Automation: the kitchen light is on."}
)


async def narrate(client: Client) -> None:
    """Print what Home Assistant makes of the resident, until it closes the connection."""
    events = await client.subscribe("subscribe_events", event_type="state_changed")
    while True:
        change = (await events.get())["data"]
        entity_id = change["entity_id"]
        old, new = ((change[key] or {}).get("state") for key in ("old_state", "new_state"))
        if entity_id == NEXT and new != old:
            say(f"    Prediction: {new} is next.")
        elif entity_id == DISPLAY:
            say(f"    Automation: the hall display says “{new}”.")
        elif entity_id in WATCHED and (old, new) == ("off", "on"):
            say(f"    {WATCHED[entity_id]}")


async def run(folder: Path, arguments: argparse.Namespace) -> None:
    """Run the chosen home until a signal comes or Home Assistant stops."""
    if task := asyncio.current_task():
        for ending in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(ending, task.cancel)
    print("Starting Home Assistant…", flush=True)
    try:
        if arguments.care:
            await run_care(folder, arguments.port, arguments.time_zone)
        elif arguments.family:
            await run_family(folder, arguments.port, arguments.time_zone, arguments.language)
        else:
            await run_flat(folder, arguments.port, arguments.time_zone)
    except* asyncio.QueueShutDown, ConnectionError:
        print("Home Assistant has stopped, and the demo with it.")


async def run_flat(folder: Path, port: int, zone: str) -> None:
    """Run the reader, Home Assistant and the resident."""
    async with (
        SimulatedReader() as reader,
        prepare(folder, reader, port, zone) as instance,
        instance.client() as client,
    ):

        async def predicted() -> str | None:
            state = (await client.states()).get(NEXT, {}).get("state")
            return next((habit.name for habit in FLAT.habits if habit.name == state), None)

        # Doing what is expected at this hour moves the prediction on, whatever the hour is.
        first = await eventually(predicted)
        print(
            f"\nDashboard: {instance.url}/{DASHBOARD}\nTimeline:  {instance.url}/habitus/timeline"
        )
        print("The resident starts in a moment. Ctrl-C stops everything.\n")
        say(f"    Prediction: {first} is next.")
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(Resident(reader.room, client).live(first))
            tasks.create_task(narrate(client))


def local_zone() -> str:
    """Return the name of this machine's time zone, or UTC if it has none."""
    name = str(Path("/etc/localtime").resolve()).rpartition("zoneinfo/")[2]
    return name if name in available_timezones() else "UTC"


def main() -> None:
    """Read the arguments and run."""
    parser = argparse.ArgumentParser(prog="scripts/demo", description=__doc__)
    parser.add_argument("--port", type=int, default=8123, help="another is chosen if it is taken")
    parser.add_argument("--time-zone", default=local_zone(), help="by default, this machine's")
    homes = parser.add_mutually_exclusive_group()
    homes.add_argument("--family", action="store_true", help="a family's home, with no reader")
    homes.add_argument("--care", action="store_true", help="the home of someone who lives alone")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="of the family's home")
    arguments = parser.parse_args()
    if arguments.language != "en" and not arguments.family:
        parser.error("--language needs --family")
    if not 0 <= arguments.port <= 65535:
        parser.error(f"{arguments.port} is not a port")
    if arguments.time_zone not in available_timezones():
        parser.error(f"{arguments.time_zone} is not a time zone, such as Europe/Amsterdam")
    with TemporaryDirectory(prefix="habitus-demo-") as folder, suppress(asyncio.CancelledError):
        asyncio.run(run(Path(folder), arguments))


if __name__ == "__main__":
    main()
