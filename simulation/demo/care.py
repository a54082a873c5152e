"""Mum's home: three weeks in the recorder, and a life that goes on by Home Assistant's clock."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from custom_components.habitus.const import CONF_ASSIST, CONF_KEEP_DAYS, DEFAULT_KEEP_DAYS
from custom_components.habitus.flows.suggestions import LONGEST_READING

from ..care.life import NAME, NO_MISHAPS, Mishaps, live
from ..care.sensors import DEVICES, report
from ..diaries import Diaries
from ..family.furnishing import add_family, script_of
from ..home_assistant.client import Client, RefusedError, eventually
from ..home_assistant.instance import Instance
from ..household import Stretch
from .resident import say

PAST_DAYS, FUTURE_DAYS = 21, 14
SEED = 0
RELATIVE = "Relative"
QUESTION = f"How is {NAME}?"
_MOST_OPENINGS = 5
# Seconds after which her sensors have shown what she began.
_SENSED_WITHIN = 5
_CONFIGURATION: dict[str, Any] = {
    "assist_pipeline": {},
    "recorder": {"purge_keep_days": PAST_DAYS + FUTURE_DAYS},
}


def life_around(today: date, zone: ZoneInfo, mishaps: Mishaps = NO_MISHAPS) -> Diaries:
    """Return her life for the weeks before and after a day."""
    first = today - timedelta(days=PAST_DAYS)
    return live(first, PAST_DAYS + 1 + FUTURE_DAYS, zone, SEED, mishaps)


def script(life: Diaries, outages: Iterable[Stretch] = ()) -> dict[str, Any]:
    """Return her home's entities, and all that they report."""
    return script_of(DEVICES, report(life, SEED, outages))


@asynccontextmanager
async def care_home(
    folder: Path, played: dict[str, Any], zone: ZoneInfo, port: int = 0, at: float | None = None
) -> AsyncIterator[Instance]:
    """Run a Home Assistant that plays the script, with Habitus set up. `at` sets its clock."""
    instance = Instance(folder, port=port, time_zone=zone.key, configuration=_CONFIGURATION)
    add_family(folder, played, title=f"{NAME}'s sensors")
    await instance.start(at)
    try:
        async with instance.client() as client:
            await _set_up(client)
        yield instance
    finally:
        await instance.stop()


async def _set_up(client: Client) -> None:
    """Accept the first dialog as it comes, give her name, turn Assist on, and wait for her past."""
    await client.until_recorded()
    flows = "config/config_entries/flow"
    form = await _open_first_dialog(client)
    (field,) = form["data_schema"]
    ticks = {field["name"]: field["description"]["suggested_value"]}
    entry = (await client.rest("POST", f"{flows}/{form['flow_id']}", ticks))["result"]["entry_id"]

    flows = "config/config_entries/options/flow"
    form = await client.rest("POST", flows, {"handler": entry})
    settings = {CONF_KEEP_DAYS: DEFAULT_KEEP_DAYS, CONF_ASSIST: True, "telling": {"name": NAME}}
    step = await client.rest("POST", f"{flows}/{form['flow_id']}", settings)
    if step["type"] != "create_entry":
        raise RefusedError(f"The settings: {step}")

    async def knows_her_nights() -> bool:
        return bool((await client.action("habitus.get_day", response=True))["nights"])

    await eventually(knows_her_nights)


async def _open_first_dialog(client: Client) -> Any:
    """Open it again if it was slow, as it then gave up reading her past and offers usual hours."""
    for _ in range(_MOST_OPENINGS):
        began = time.monotonic()
        form = await client.flow("habitus")
        if time.monotonic() - began < LONGEST_READING:
            break
    return form


async def add_relative(instance: Instance) -> str:
    """Add a user who is no administrator, and return their id. Signing in then asks who it is."""
    async with instance.client() as client:
        added = await client.command(
            "config/auth/create", name=RELATIVE, group_ids=["system-users"]
        )
    return str(added["user"]["id"])


async def run_care(folder: Path, port: int, zone_name: str) -> None:
    """Run her home, and ask after her each time that she begins something else."""
    zone = ZoneInfo(zone_name)
    life = life_around(datetime.now(zone).date(), zone)
    async with care_home(folder, script(life), zone, port) as instance, instance.client() as client:
        print(f"\nToday: {instance.url}/habitus")
        print(f"{NAME} lives by the real clock. Ctrl-C stops everything.\n", flush=True)
        for doing, start, end in life.diaries[NAME]:
            if end > time.time():
                await asyncio.sleep(start + _SENSED_WITHIN - time.time())
                say(f"{NAME}: {doing.replace('_', ' ')}")
                say(f"    “{QUESTION}” {await client.ask(QUESTION)}")
