"""Kill a real Home Assistant at random moments. HABITUS_KILLS=50 makes this the full soak."""

import asyncio
import csv
import os
import random
import time
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import pytest

from simulation.home_assistant.client import eventually
from simulation.home_assistant.instance import Instance
from tests.live.steps import CONFIGURATION, KETTLE, add_activity, add_home, read_log
from tests.shell.disk import stored

KILLS = int(os.environ.get("HABITUS_KILLS", "2"))
# The recorder cannot give its use back, so only the journal has it between two saves.
TAP = "input_boolean.tap"
SETTINGS = {
    "input_boolean": CONFIGURATION["input_boolean"] | {"tap": {"initial": False}},
    "recorder": {"exclude": {"entities": [TAP]}},
}


class User:
    """Keeps changing things, and notes what Home Assistant has acknowledged."""

    def __init__(self, entry_id):
        self.entry_id, self.random = entry_id, random.Random(7)
        self.corrections, self.activities = [], ["Tea", "Washing"]
        self.washes = 0
        self._minute = int(time.time() // 60) - 14 * 1440

    async def correct(self, client):
        self._minute += 2
        start, end = (datetime.fromtimestamp(60 * (self._minute + n), UTC) for n in (0, 1))
        period = {"start": start.isoformat(), "end": end.isoformat()}
        await client.action("habitus.add_episode", activity="binary_sensor.tea", **period)
        self.corrections.append(start)

    async def use(self, client):
        await client.action("input_boolean.turn_on", entity_id=KETTLE)
        await client.action("input_boolean.turn_off", entity_id=KETTLE)

    async def wash(self, client):
        for action, state in ("turn_on", "on"), ("turn_off", "off"):
            await client.action(f"input_boolean.{action}", entity_id=TAP)
            await client.until_state("binary_sensor.washing", state)
        self.washes += 1

    async def forget(self, client):
        """Erase an empty period, which rewrites the database and its copy."""
        await client.action("habitus.forget", start="2020-01-01 00:00", end="2020-01-02 00:00")

    async def keep_busy(self, client):
        while True:
            deeds = self.correct, self.use, self.forget
            await self.random.choices(deeds, (40, 20, 1))[0](client)
            await asyncio.sleep(self.random.uniform(0, 0.1))


async def is_trained_and_saved(folder):
    state = stored(folder / ".storage/habitus", "documents")["state"]["engine"]
    return not (state["training_due"] or state["wanted"])


def stored_titles(folder):
    path = folder / ".storage/core.config_entries"
    return path.read_text() if path.exists() else ""


async def recorded_uses(client, since):
    start = datetime.fromtimestamp(since, UTC).isoformat()
    found = await client.command(
        "history/history_during_period",
        start_time=start,
        entity_ids=[KETTLE],
        significant_changes_only=False,
        include_start_time_state=False,
    )
    return [row["lu"] for row in found.get(KETTLE, ()) if row["s"] == "on"]


@pytest.mark.timeout(600 + 60 * KILLS)
async def test_a_kill_loses_no_configuration_or_correction_and_use_is_regained(tmp_path):
    began = time.time()
    async with Instance(tmp_path, configuration=SETTINGS, copy=True) as home:
        async with home.client() as client:
            user = User(await add_home(client))
            await add_activity(client, user.entry_id, "Tea")
            await add_activity(client, user.entry_id, "Washing", TAP)
        for kill in range(KILLS):
            async with home.client() as client:
                await client.until_state("binary_sensor.tea", "off")
                since = time.time()
                await user.use(client)
                await eventually(partial(recorded_uses, client, since))
                await add_activity(client, user.entry_id, name := f"Activity {kill}")
                user.activities.append(name)
                # Home Assistant itself writes any integration's configuration a second later.
                while f'"{name}"' not in stored_titles(tmp_path):  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
                # Corrections bring a save every few seconds, so some kills come at a quiet time.
                if kill % 3 == 1:
                    await eventually(partial(is_trained_and_saved, tmp_path))
                    await user.wash(client)
                    await asyncio.sleep(user.random.uniform(0.5, 2))
                    await home.kill()
                else:
                    busy = asyncio.create_task(user.keep_busy(client))
                    await asyncio.sleep(user.random.uniform(0, 7))
                    assert not busy.done()
                    await home.kill()
                    busy.cancel()
                    await asyncio.gather(busy, return_exceptions=True)

            await home.start()
            async with home.client() as client:
                log = await read_log(
                    client, start=datetime.fromtimestamp(began - 15 * 86400, UTC).isoformat()
                )
                confirmed = {datetime.fromisoformat(e["start"]) for e in log if e["confirmed"]}
                assert confirmed >= set(user.corrections)
                assert sum(e["activity"] == "Washing" for e in log) == user.washes
                found = await client.command(
                    "config_entries/subentries/list", entry_id=user.entry_id
                )
                assert [subentry["title"] for subentry in found] == user.activities
                assert not [
                    i
                    for i in (await client.command("repairs/list_issues"))["issues"]
                    if "habitus" in str(i)
                ]

        async with home.client() as client:
            recorded = await recorded_uses(client, began)

            async def all_regained():
                folder = Path((await client.action("habitus.export", response=True))["folder"])
                rows = csv.DictReader((folder / "usage.csv").read_text("utf-8-sig").splitlines())
                starts = [datetime.fromisoformat(row["start"]).timestamp() for row in rows]
                return all(
                    any(abs(moment - start) < 0.01 for start in starts) for moment in recorded
                )

            assert await eventually(all_regained, 30)
    assert recorded
    print(
        f"{KILLS} kills kept {len(user.corrections)} corrections, {len(recorded)} recorded uses"
        f" and {user.washes} unrecorded episodes"
    )
