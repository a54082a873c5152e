import csv
from pathlib import Path

import pytest
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.setup import async_setup_component
from yarl import URL

from custom_components.habitus.core.cli import main
from tests.shell.disk import stored
from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, SLEEPING, TEA, activity, write_uses

TEA_SENSOR, SLEEP_SENSOR = "binary_sensor.tea", "binary_sensor.sleeping"
MORNING = {"start": "2026-11-02 06:00", "end": "2026-11-02 12:00"}


@pytest.fixture
async def morning(house):
    """Tea at 07:00 and 08:00, and the clock at 09:00."""
    await house.set_up(TEA, SLEEPING)
    for _ in range(2):
        await house.use(KETTLE, 10 * MINUTE, then=50 * MINUTE)
    return house


def in_year(year):
    return {"start": f"{year}-11-02 07:00", "end": f"{year}-11-02 07:10"}


def starts(log):
    return [(name, start, confirmed) for name, start, _, confirmed in log]


@pytest.mark.parametrize(
    ("action", "data", "expected"),
    [
        ("confirm_episode", {}, [("Tea", "07:00", False), ("Tea", "08:00", True)]),
        ("delete_episode", {"at": "2026-11-02 07:05"}, [("Tea", "08:00", False)]),
        (
            "relabel_episode",
            {"at": "2026-11-02T06:00:00Z", "new_activity": SLEEP_SENSOR},
            [("Sleeping", "07:00", True), ("Tea", "08:00", False)],
        ),
        (
            "trim_episode",
            {"start": "2026-11-02 08:04"},
            [("Tea", "07:00", False), ("Tea", "08:04", True)],
        ),
        (
            "add_episode",
            {"start": "2026-11-02 07:30", "end": "2026-11-02 07:35"},
            [("Tea", "07:00", False), ("Tea", "07:30", True), ("Tea", "08:00", False)],
        ),
    ],
)
async def test_a_correction_shows_at_once_outlasts_relearning_and_can_be_undone(
    morning, action, data, expected
):
    result = await morning.call(action, response=True, activity=TEA_SENSOR, **data)
    assert starts(await morning.log()) == expected
    assert morning.state("sensor.tea_count_today") == str(sum(row[0] == "Tea" for row in expected))

    await morning.restart()
    await morning.wait(2 * DAY)
    later = starts(await morning.log(**MORNING))
    assert [row for row in later if row[2]] == [row for row in expected if row[2]]
    assert len(later) == len(expected)

    await morning.call("undo_correction", **result)
    assert not any(confirmed for *_, confirmed in await morning.log(**MORNING))


async def test_confirming_today_leaves_what_is_still_in_progress_to_be_counted_once(morning):
    await morning.set(BED, "on")
    await morning.wait(HOUR)
    await morning.call("confirm_day", date="2026-11-02")
    assert starts(await morning.log()) == [("Tea", "07:00", True), ("Tea", "08:00", True)]
    assert (morning.state(SLEEP_SENSOR), morning.state("sensor.sleeping_count_today")) == (
        "on",
        "0",
    )

    await morning.use(BED, HOUR, then=HOUR)
    assert (await morning.log())[2:] == [("Sleeping", "09:00", "11:00", False)]
    assert morning.state("sensor.sleeping_count_today") == "1"


async def test_what_is_done_by_hand_stays_in_the_log(morning):
    await morning.call("start_activity", activity=SLEEP_SENSOR)
    assert morning.state(SLEEP_SENSOR) == "on"
    await morning.wait(30)
    await morning.call("end_activity", activity=SLEEP_SENSOR)
    assert morning.state(SLEEP_SENSOR) == "off"
    await morning.wait(DAY)
    assert ("Sleeping", "09:00", "09:00", True) in await morning.log(**MORNING)


async def test_an_object_can_be_adopted(morning):
    await morning.set("switch.toaster", "off")
    for _ in range(2):
        await morning.call("add_object", activity=TEA_SENSOR, object="switch.toaster")
    assert morning.subentry_named("Tea").data["objects"] == [KETTLE, "switch.toaster"]
    await morning.set("switch.toaster", "on")
    assert morning.state(TEA_SENSOR) == "on"


@pytest.mark.parametrize(
    ("action", "data", "cause"),
    [
        ("confirm_episode", {"activity": KETTLE}, "not the binary sensor of a Habitus activity"),
        ("confirm_episode", {"activity": SLEEP_SENSOR}, "no recent episode of Sleeping"),
        ("delete_episode", {"activity": TEA_SENSOR, "at": "2026-11-02 07:30"}, "no episode of Tea"),
        ("delete_episode", {"activity": TEA_SENSOR, "at": "2026-11-02 06:30Z"}, "2026-11-02 07:30"),
        (
            "delete_episode",
            {"activity": SLEEP_SENSOR, "at": "2026-11-02 09:00"},
            "still in progress",
        ),
        ("trim_episode", {"activity": TEA_SENSOR, "end": "2026-11-02 07:00"}, "after the start"),
        ("trim_episode", {"activity": TEA_SENSOR, "end": "2026-11-03 07:00"}, "not come yet"),
        ("trim_episode", {"activity": TEA_SENSOR, "start": "2025-11-03 07:00"}, "at most 62 days"),
        ("confirm_day", {"date": "2026-11-03"}, "not come yet"),
        ("undo_correction", {}, "no such correction"),
        ("add_object", {"activity": TEA_SENSOR, "object": TEA_SENSOR}, "make a loop"),
        ("add_object", {"activity": TEA_SENSOR, "object": "switch.nope"}, "does not exist"),
        ("export", {"start": "2020-01-01 00:00"}, "at most 62 days"),
        ("export", {"start": "2026-11-03 00:00"}, "after the start"),
        ("forget", {}, "Give either"),
        ("forget", {"start": MORNING["end"], "end": MORNING["start"]}, "after the start"),
        ("forget", {"start": "2027-01-01 00:00", "end": "2027-01-02 00:00"}, "not come yet"),
        ("forget", {"start": "2026-11-02 07:00"}, "Give either"),
        ("forget", {"everything": True, **MORNING}, "Give either"),
        ("record_reads", {}, "No reader"),
        ("add_episode", {"activity": TEA_SENSOR, **in_year("0026")}, "Check the year"),
        ("add_episode", {"activity": TEA_SENSOR, **in_year("1926")}, "Check the year"),
        ("confirm_day", {"date": "0001-01-01"}, "Check the year"),
        ("confirm_day", {"date": "9999-12-31"}, "not come yet"),
        ("delete_episode", {"activity": TEA_SENSOR, "at": "0001-01-01 00:00"}, "no episode of Tea"),
        ("mark_days", {"start_date": "2026-11-03", "as": "away"}, "not come yet"),
        ("mark_days", {"start_date": "1926-11-03", "as": "away"}, "Check the year"),
        (
            "mark_days",
            {"start_date": "2026-11-02", "end_date": "2026-11-01", "as": "away"},
            "after the start",
        ),
        (
            "remove_object",
            {"activity": TEA_SENSOR, "object": KETTLE},
            "only object that starts Tea",
        ),
        ("remove_object", {"activity": TEA_SENSOR, "object": BED}, "not an object of Tea"),
    ],
)
async def test_a_bad_request_names_its_cause_and_changes_nothing(morning, action, data, cause):
    await morning.set(BED, "on")
    before = await morning.log()
    with pytest.raises(ServiceValidationError, match=cause):
        await morning.call(action, **data)
    assert await morning.log() == before


async def test_actions_say_when_there_is_no_home(house):
    assert await async_setup_component(house.hass, "habitus", {})
    with pytest.raises(ServiceValidationError, match="not set up"):
        await house.log()


async def test_only_an_administrator_changes_anything(morning, hass_admin_user):
    resident = await morning.hass.auth.async_create_user("Resident", group_ids=["system-users"])
    needed = {
        "activity": TEA_SENSOR,
        "new_activity": TEA_SENSOR,
        "object": BED,
        "date": "2026-11-02",
        "start_date": "2026-11-02",
        "as": "away",
        "question_id": "0",
        "answer": "yes",
    }
    actions = morning.hass.services.async_services_for_domain("habitus")
    for name in actions.keys() - {"get_day", "get_log", "get_question", "get_trends"}:
        data = {k: v for k, v in (needed | MORNING).items() if k in actions[name].schema.schema}
        with pytest.raises(Unauthorized):
            await morning.call(name, context=Context(resident.id), **data)
    assert len(await morning.log(context=Context(resident.id))) == 2


async def test_a_user_who_may_not_read_the_entities_cannot_read_the_log(
    morning, hass_read_only_user
):
    hass_read_only_user.mock_policy({"entities": {"entity_ids": {TEA_SENSOR: True}}})
    with pytest.raises(Unauthorized):
        await morning.log(context=Context(hass_read_only_user.id))


async def test_a_forgotten_period_stays_forgotten(morning):
    await morning.call("confirm_day", date="2026-11-02")
    await morning.call("forget", start="2026-11-02 06:30", end="2026-11-02 07:45")
    await morning.restart()
    await morning.wait(DAY)
    assert starts(await morning.log(**MORNING)) == [("Tea", "08:00", True)]


async def test_forgetting_everything_leaves_nothing_on_disk_or_to_back_fill(recorder_mock, morning):
    await morning.wait(2 * DAY)
    await morning.call("forget", everything=True)
    morning.hass.config_entries.async_remove_subentry(morning.entry, "TEA")
    await morning.settle()
    await morning.call("add_object", activity=SLEEP_SENSOR, object=KETTLE)
    assert await morning.log(**MORNING) == []
    assert morning.home.engine.history.uses.between(0, morning.home.engine.now) == []
    days = stored(Path(morning.hass.config.path(".storage/habitus")), "days")
    assert [list(day) for day in days.values()] == [["modes"]]


async def test_forgetting_months_leaves_the_days_around_them(house):
    days = [house.now - day * DAY for day in range(1, 91)]
    await write_uses(house.hass, [(KETTLE, start, start + MINUTE) for start in days])
    await house.set_up(TEA)
    await house.call("forget", start="2026-08-06 00:00", end="2026-10-30 00:00")
    await house.restart()
    kept = house.home.engine.history.uses.between(0, house.now)
    assert [use.start for use in kept] == sorted(days[:3] + days[-2:])


async def test_an_export_replays_and_opens_safely(house, tmp_path, hass_client_no_auth):
    await house.set(KETTLE, "off", friendly_name="=1+1")
    await house.set(BED, "off", friendly_name="=1+1")
    await house.set_up(activity("@Tea", KETTLE, end_delay=60), SLEEPING)
    house.hass.states.async_set(KETTLE, "on", {"friendly_name": "=1+1"})
    await house.wait(5 * MINUTE)
    await house.set(KETTLE, "off", friendly_name="=1+1")
    await house.wait(HOUR)
    result = await house.call("export", response=True)

    folder, out = Path(result["folder"]), tmp_path / "replayed"
    for name in ("usage.csv", "activities.csv"):
        rows = list(csv.reader((folder / name).read_text("utf-8-sig").splitlines()))
        assert len(rows) == 2
        assert rows[1][0][0] not in "=+-@"
    definitions = str(folder / "definitions.json")
    assert not main(
        ["replay", str(folder / "usage.csv"), "--definitions", definitions, "--out", str(out)]
    )
    (replayed,) = csv.DictReader((out / "live.csv").read_text("utf-8-sig").splitlines())
    assert "@Tea" in replayed["activity"]
    assert (replayed["start"][11:19], replayed["end"][11:19]) == ("07:00:00", "07:06:00")


async def test_only_an_administrator_downloads_an_export(
    morning, hass_client, hass_client_no_auth, hass_admin_user
):
    path = URL((await morning.call("export", response=True))["links"]["usage.csv"]).path
    assert (await (await hass_client_no_auth()).get(path)).status == 401
    client = await hass_client()
    assert "kettle" in await (await client.get(path)).text()
    hass_admin_user.groups = []
    assert (await client.get(path)).status == 401
