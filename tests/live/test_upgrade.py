"""Live with an earlier release in a real Home Assistant, then put the present code in its place."""

import io
import json
import re
import shutil
import subprocess
import tarfile
from contextlib import asynccontextmanager
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from custom_components.habitus.core.model import DAY, HOUR, MINUTE
from simulation.home_assistant.furnishing import add_devices, record_uses, sensor_of
from simulation.home_assistant.instance import Instance
from simulation.household import FLAT, Stretch
from simulation.reader import SimulatedReader
from tests.live.steps import read_log

# The first and the last that stored JSON files.
RELEASES = "745f511", "a2eb87c"
ROOT = Path(__file__).parents[2]
CODE, BLUEPRINTS = "custom_components/habitus", "blueprints/automation/habitus"
ZONE = ZoneInfo("Europe/London")
# A Monday afternoon. The month before it has the autumn's change of the clocks.
MONDAY = datetime(2026, 11, 16, 17, 0, tzinfo=ZONE).timestamp()
LONG_AGO, UPGRADE = MONDAY - 120 * DAY, MONDAY + DAY
# Corrections are made in six days from each of these, which hindsight no longer revises.
CORRECTED_FROM, SIX_DAYS = (LONG_AGO - 7.5 * DAY, MONDAY - 14 * DAY), 6 * DAY
THINGS = [thing._replace(kind="vibration") if thing.tagged else thing for thing in FLAT.things]
EPC = "e2" * 12
CONFIGURATION = {
    "input_boolean": {"fan": {}, "iron": {}},
    # It would take long to make up the statistics of more days.
    "recorder": {"auto_purge": False, "purge_keep_days": 1},
    **{domain: [] for domain in ("climate", "lock", "notify")},
}
PHONE = {"notify": ["notify.phone"]}
AUTOMATIONS = {
    "bedtime": {
        "activity": "binary_sensor.sleeping",
        "locks": ["lock.door"],
        "thermostats": ["climate.hall"],
        "temperature": 16,
    },
    "up_at_night": {"activity": "binary_sensor.sleeping", **PHONE},
    "shower_fan": {"activity": "binary_sensor.showering", "fan": "input_boolean.fan"},
    "running_long_notice": {"activity": "binary_sensor.showering", **PHONE},
    "overdue_notice": {"activity": "binary_sensor.making_tea", **PHONE},
}


@pytest.fixture(params=RELEASES)
def release(tmp_path, request):
    """A release's files."""
    command = ["git", "-C", ROOT, "archive", request.param, CODE, BLUEPRINTS]
    archive = shutil.which("git") and subprocess.run(command, capture_output=True, check=False)
    if not archive or archive.returncode:
        pytest.skip(f"needs git and commit {request.param}, which this copy of the project lacks")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(tmp_path / "release", filter="data")
    return tmp_path / "release"


def install(source, home, part):
    shutil.rmtree(home.folder / part, ignore_errors=True)
    shutil.copytree(source / part, home.folder / part, ignore=shutil.ignore_patterns("__pycache__"))


def iso(moment):
    return datetime.fromtimestamp(moment, ZONE).isoformat()


def uses(start, end):
    return FLAT.live(start, end, ZONE).uses


@asynccontextmanager
async def running(home, at, recorded=()):
    record_uses(home.folder, THINGS, recorded)
    await home.start(at)
    try:
        async with home.client() as client:
            await until_idle(client)
            yield client
            await until_idle(client)
    finally:
        await home.stop()


async def log_of(client, start, end):
    return await read_log(client, start=iso(start), end=iso(end))


async def until_idle(client):
    """Wait for what Habitus is loading, reading from the recorder or learning."""
    await client.action("clock.leap", to=0)


async def define(client, entry_id, habit):
    form = {"name": habit.name, "objects": list(map(sensor_of, habit.objects))}
    step = await client.flow([entry_id, "activity"], form, {"next_step_id": "save"})
    assert step["type"] == "create_entry"


async def correct(client, day):
    """Make a correction of each kind in the days from `day`, one of them undone.

    Return their ids, and the log of those days before them.
    """
    log = await log_of(client, day, day + SIX_DAYS)
    teeth = [e for e in log if e["activity"] == "Brushing teeth"]
    confirmed, relabelled, trimmed, deleted, undone = (
        {"activity": "binary_sensor.brushing_teeth", "at": episode["start"]}
        for episode in teeth[:5]
    )
    shorter = iso(datetime.fromisoformat(trimmed["at"]).timestamp() + 30)
    missed = {"start": iso(day), "end": iso(day + 10 * MINUTE)}
    ids = {}
    for name, action, fields in (
        ("confirmed", "confirm_episode", confirmed),
        ("relabelled", "relabel_episode", relabelled | {"new_activity": "binary_sensor.reading"}),
        ("trimmed", "trim_episode", trimmed | {"end": shorter}),
        ("deleted", "delete_episode", deleted),
        ("added", "add_episode", {"activity": "binary_sensor.cooking", **missed}),
        ("day", "confirm_day", {"date": iso(day + 5 * DAY)[:10]}),
        ("undone", "delete_episode", undone),
    ):
        answer = await client.action(f"habitus.{action}", response=True, **fields)
        ids[name] = answer["correction_id"]
    await client.action("habitus.undo_correction", correction_id=ids.pop("undone"))
    return list(ids.values()), log


async def add_tagged_cup(home, entry_id, reader):
    """Add the reader and an object, and use that once."""
    # The leaps have outlasted the first connection's access token.
    async with home.client() as client:
        await client.flow([entry_id, "reader"], {"host": reader.host, "port": reader.port})
        cup = {"name": "Cup", "tags": [EPC], "kind": "handheld"}
        await client.flow([entry_id, "object"], {"next_step_id": "tags"}, cup)
        await client.until_state("binary_sensor.cup", "off")
        reader.room.pick_up(EPC)
        await client.until_state("binary_sensor.cup", "on")
        reader.room.put_down(EPC)
        await client.until_state("binary_sensor.cup", "off")


async def live(client, start, end, stretches):
    """Use the things on a clock that leaps, and return what the automations did meanwhile."""
    calls = await client.subscribe("subscribe_events", event_type="call_service")
    changes = [(use.start, use.key, True) for use in stretches]
    changes += [(use.end, use.key, False) for use in stretches]
    changes += [(moment, "", False) for moment in range(int(start), int(end) + 1, int(15 * MINUTE))]
    for moment, key, in_use in sorted(changes):
        await client.action("clock.leap", to=moment)
        if key:
            await client.action("household.use", entity_id=sensor_of(key), in_use=in_use)
    done = [calls.get_nowait()["data"] for _ in range(calls.qsize())]
    return [
        call["service_data"].get("message") or f"{call['domain']}.{call['service']}"
        for call in done
        if call["domain"] in ("climate", "input_boolean", "lock", "notify")
    ]


async def assert_every_automation_acts(client, start, shower):
    """Live a day with a rising at three, a shower of so many seconds and no tea."""
    day = [use for use in uses(start, start + DAY) if use.key not in ("mug", "kettle", "tea_tin")]
    rising = start + 10 * HOUR
    ends = {"bed": lambda _: rising, "shower": lambda use: use.start + shower}
    day = [use._replace(end=ends[use.key](use)) if use.key in ends else use for use in day]
    day.append(Stretch("fridge", rising + MINUTE, rising + 2 * MINUTE))
    done = await live(client, start, start + DAY, day)
    assert sorted({re.sub(r"03:\d\d", "three", deed) for deed in done}) == [
        "Making tea has not happened by its usual time.",
        "Showering is taking longer than usual.",
        "Someone got up at three.",
        "climate.set_temperature",
        "input_boolean.turn_off",
        "input_boolean.turn_on",
        "lock.lock",
    ]


async def seen(client, entry_id, folder):
    """Return all that a user can see of the home and its past."""
    states = await client.states()
    listed = await client.command("config/entity_registry/list")
    ours = [entity["entity_id"] for entity in listed if entity["platform"] == "habitus"]
    entries = await client.command("config/entity_registry/get_entries", entity_ids=ours)
    kept = ("id", "unique_id", "device_id", "config_subentry_id", "name", "disabled_by", "area_id")
    view = {
        "entities": {key: [entry[field] for field in kept] for key, entry in entries.items()},
        "devices": {
            device["id"]: (device["name"], device["name_by_user"])
            for device in await client.command("config/device_registry/list")
        },
        "subentries": await client.command("config_entries/subentries/list", entry_id=entry_id),
        "automations": {
            key: (state["state"], state["attributes"]["last_triggered"])
            for key, state in states.items()
            if key.startswith("automation.")
        },
        "totals": {
            key: state["state"]
            for key, state in states.items()
            if key.endswith(("_today", "_last_done", "habitus_learning"))
        },
    }
    for name, end in (("long ago", LONG_AGO), ("the month", UPGRADE + 10 * MINUTE)):
        period = {"start": iso(end - 40 * DAY), "end": iso(end)}
        view[f"log, {name}"] = await read_log(client, **period)
        calendar = await client.action(
            "calendar.get_events",
            response=True,
            entity_id="calendar.habitus_log",
            start_date_time=period["start"],
            end_date_time=period["end"],
        )
        events = calendar["calendar.habitus_log"]["events"]
        view[f"calendar, {name}"] = [(e["summary"], e["start"][:10]) for e in events]
        export = await client.action("habitus.export", response=True, **period)
        view[f"uses, {name}"] = (folder / export["folder"] / "usage.csv").read_text().splitlines()
    return view


def assert_kept(before, after, parts):
    """Allow for new entities and fields, but for no other difference."""
    for part in parts:
        old, new = before[part], after[part]
        if isinstance(old, dict):
            new = {key: new.get(key) for key in old}
        elif isinstance(old[0], dict):
            new = [{key: item[key] for key in old[0]} for item in new]
        assert new == old, part


@pytest.mark.timeout(900)
async def test_an_installation_of_an_earlier_release_upgrades_with_nothing_lost(tmp_path, release):
    home = Instance(tmp_path / "home", configuration=CONFIGURATION, copy=True)
    install(release, home, CODE)
    install(release, home, BLUEPRINTS)
    add_devices(home.folder, THINGS)
    automations = [
        {"id": key, "alias": key, "use_blueprint": {"path": f"habitus/{key}.yaml", "input": inputs}}
        for key, inputs in AUTOMATIONS.items()
    ]
    (home.folder / "automations.yaml").write_text(json.dumps(automations))

    async with running(home, LONG_AGO, uses(LONG_AGO - 8 * DAY, LONG_AGO)) as client:
        entry_id = (await client.flow("habitus", {}))["result"]["entry_id"]
        for habit in FLAT.habits:
            await define(client, entry_id, habit)
        # It is done only now, so its sensor needs a day that no query has asked for.
        ironing = {"name": "Ironing", "objects": ["input_boolean.iron"]}
        await client.flow([entry_id, "activity"], ironing, {"next_step_id": "save"})
        await until_idle(client)
        for minutes, action in (10, "turn_on"), (30, "turn_off"):
            await client.action(f"input_boolean.{action}", entity_id="input_boolean.iron")
            await client.action("clock.leap", to=LONG_AGO + minutes * MINUTE)
        corrected = [await correct(client, CORRECTED_FROM[0])]

    async with SimulatedReader() as reader:
        reader.room.add_tag(EPC, (2, 2, 1))
        async with running(home, MONDAY, uses(MONDAY - 30 * DAY, MONDAY)) as client:
            corrected.append(await correct(client, CORRECTED_FROM[1]))
            await client.command(
                "config/entity_registry/update",
                entity_id="sensor.cooking_count_today",
                name="Meals",
                new_entity_id="sensor.meals_today",
            )
            # Hindsight goes over the last day again, and could add episodes for a shared object.
            last_day = [use for use in uses(MONDAY, UPGRADE) if use.key not in ("fridge", "sofa")]
            assert "lock.lock" in await live(client, MONDAY, UPGRADE, last_day)
            await client.action("habitus.start_activity", activity="binary_sensor.reading")
            await add_tagged_cup(home, entry_id, reader)
            await client.action("habitus.end_activity", activity="binary_sensor.reading")
            await client.action("clock.leap", to=UPGRADE + 10 * MINUTE)
            before = await seen(client, entry_id, home.folder)
        assert before["totals"]["sensor.ironing_last_done"].startswith(iso(LONG_AGO)[:10])
        for period, least in (("long ago", 80), ("the month", 300)):
            assert len(before[f"log, {period}"]) > least
            assert sum(episode["confirmed"] for episode in before[f"log, {period}"]) > 10

        # As the changelog says, a duration today no longer counts the minutes before midnight.
        woke = [e["end"] for e in before["log, the month"] if e["activity"] == "Sleeping"][-1]
        asleep = (datetime.fromisoformat(woke).timestamp() - UPGRADE + 17 * HOUR) / MINUTE
        del before["totals"]["sensor.sleeping_duration_today"]

        install(ROOT, home, CODE)
        async with running(home, UPGRADE + 20 * MINUTE) as client:
            await client.until_state("binary_sensor.cup", "off")
            after = await seen(client, entry_id, home.folder)
            assert_kept(before, after, before)
            slept = float(after["totals"]["sensor.sleeping_duration_today"])
            assert slept == pytest.approx(asleep, abs=0.1)
            reader.room.pick_up(EPC)
            await client.until_state("binary_sensor.cup", "on")
            # On a clock that leaps, a link would time out and come back at random.
            await reader.close()
            await client.until_state("binary_sensor.cup", "unavailable")

            await assert_every_automation_acts(client, UPGRADE, shower=HOUR)
            install(ROOT, home, BLUEPRINTS)
            await client.action("automation.reload")
            await assert_every_automation_acts(client, UPGRADE + DAY, shower=3 * HOUR)
            issues = (await client.command("repairs/list_issues"))["issues"]
            assert [issue for issue in issues if issue["domain"] in ("habitus", "automation")] == []

            # Two nights of training and saving in the new format have left the past alone.
            await client.action("homeassistant.reload_config_entry", entry_id=entry_id)
            await until_idle(client)
            past = [part for part in before if "," in part]
            assert_kept(before, await seen(client, entry_id, home.folder), past)
            for day, (ids, uncorrected) in zip(CORRECTED_FROM, corrected, strict=True):
                for correction_id in reversed(ids):
                    await client.action("habitus.undo_correction", correction_id=correction_id)
                restored = await log_of(client, day, day + SIX_DAYS)
                assert_kept({"log": uncorrected}, {"log": restored}, ["log"])
            assert await client.command("recorder/validate_statistics") == {}
    assert re.findall(r"^.*\bERROR\b.*(?:habitus|automation).*$", home.log, re.MULTILINE) == []
