"""Days that stay on disk answer, change and go as the recent ones do."""

from datetime import UTC, datetime
from unittest.mock import patch

import pytest
from homeassistant.exceptions import HomeAssistantError

from custom_components.habitus.core import plain
from custom_components.habitus.core.history import History
from custom_components.habitus.core.model import Episode, Span
from custom_components.habitus.runtime.storage.database import COPY
from custom_components.habitus.runtime.storage.tables import Tables
from tests.shell.disk import (
    contents,
    failing_to_read,
    flip_a_bit,
    opened,
    stored,
    stored_text,
    write_history,
)
from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, SLEEPING, START, TEA

NOW = START.timestamp()
TODAY = int(NOW // DAY)


def at(days_ago, seconds=0):
    return datetime.fromtimestamp(NOW - days_ago * DAY + seconds, UTC).isoformat()


def loaded(house):
    return {TODAY - day for day in house.home.engine.history.days}


async def log_of(house, days_ago):
    found = await house.log(start=at(days_ago, -HOUR), end=at(days_ago, 3 * HOUR))
    return [(name, start) for name, start, *_ in found]


@pytest.fixture
async def old(house, folder):
    """Tea each day for 200 days, sleep 150 and 180 days ago, and a holiday 100 to 120 days ago."""
    history = History()
    for ago in range(1, 201):
        start = NOW - ago * DAY
        history.uses.add(KETTLE, start, start + 5 * MINUTE)
        history.log.add([Episode("TEA", start, start + 5 * MINUTE, ((KETTLE, 1),))])
        if ago in (150, 180):
            history.log.add([Episode("SLEEPING", start + HOUR, start + 2 * HOUR, ((BED, 1),))])
    history.modes.add("away", NOW - 120 * DAY, NOW - 100 * DAY)
    write_history(folder, history)
    await house.set_up(TEA, SLEEPING)
    return house


async def test_a_restart_reads_only_recent_days_and_each_last_episode(old):
    with patch.object(Tables, "read_day", autospec=True, side_effect=Tables.read_day) as read:
        await old.restart()
    assert loaded(old) == {*range(1, 65), 150}
    assert read.call_count == len(loaded(old))
    assert old.state("sensor.sleeping_last_done") == at(150, 2 * HOUR)


async def test_a_restart_with_a_stored_model_does_not_train(old):
    model = plain.dump(old.home.engine.model)
    with patch("custom_components.habitus.runtime.learner.train") as train:
        await old.restart()
    train.assert_not_called()
    assert plain.dump(old.home.engine.model) == model


async def test_an_old_period_is_read_for_each_view_and_not_kept(old, hass_ws_client):
    recent = loaded(old)
    assert await log_of(old, 180) == [("Tea", "08:00"), ("Sleeping", "09:00")]
    client, period = await hass_ws_client(), {"start": NOW - 115 * DAY, "end": NOW - 114 * DAY}
    await client.send_json_auto_id({"type": "habitus/timeline", **period})
    shown = (await client.receive_json())["result"]
    assert [mode["mode"] for mode in shown["modes"]] == ["away"]
    assert len(shown["episodes"]) == len(shown["objects"]) == 1
    assert loaded(old) == recent


async def test_correcting_an_old_episode_moves_last_done_and_is_taught(old):
    await old.call("delete_episode", activity="binary_sensor.sleeping", at=at(150, HOUR + 1))
    assert old.state("sensor.sleeping_last_done") == at(180, 2 * HOUR)
    await old.call("confirm_day", date=at(170)[:10])
    await old.restart()
    assert old.state("sensor.sleeping_last_done") == at(180, 2 * HOUR)
    assert 170 in loaded(old)
    assert [row[3] for row in await old.log(start=at(170, -HOUR), end=at(170, HOUR))] == [True]


async def test_marking_old_days_keeps_what_they_hold(old):
    await old.call("mark_days", start_date=at(190)[:10], **{"as": "unusual"})
    assert 190 in loaded(old)
    await old.wait(DAY)
    assert 190 not in loaded(old)
    await old.restart()
    assert await log_of(old, 190) == [("Tea", "08:00")]
    history = (await old.home.storage.async_snapshot(Span(0, NOW - 185 * DAY))).history
    assert [mode.key for mode in history.modes.between(0, NOW - 185 * DAY)] == ["unusual"]


async def test_forgetting_reaches_the_days_on_disk(old, folder):
    await old.call("forget", start=at(185, MINUTE), end=at(110, MINUTE))
    assert old.state("sensor.sleeping_last_done") == "unknown"
    assert "SLEEPING" not in str(stored(folder, "summaries"))
    await old.kill()
    await old.load()
    assert [await log_of(old, ago) for ago in (185, 184, 150, 110)] == [
        [("Tea", "08:00")],
        [],
        [],
        [("Tea", "08:01")],
    ]
    await old.call("forget", everything=True)
    assert stored(folder, "days").keys() == stored(folder, "summaries", COPY).keys() == {TODAY}


async def test_forgetting_is_refused_while_a_day_at_its_edge_cannot_be_read(old):
    with (
        failing_to_read(),
        pytest.raises(HomeAssistantError, match="cannot read"),
    ):
        await old.call("forget", start=at(185, MINUTE), end=at(183))
    assert await log_of(old, 184) == [("Tea", "08:00")]


async def test_confirming_a_day_that_cannot_be_read_is_refused_and_erases_nothing(old):
    with (
        failing_to_read(),
        pytest.raises(HomeAssistantError, match="cannot read"),
    ):
        await old.call("confirm_day", date=at(184)[:10])
    assert await log_of(old, 184) == [("Tea", "08:00")]


@pytest.mark.parametrize("while_stopped", [False, True])
async def test_a_deleted_activity_goes_from_the_days_on_disk(old, folder, while_stopped):
    await old.wait(2 * MINUTE)
    assert "SLEEPING" in str(stored(folder, "days", COPY))
    if while_stopped:
        await old.unload()
    old.hass.config_entries.async_remove_subentry(old.entry, "SLEEPING")
    await (old.load() if while_stopped else old.settle())
    assert "SLEEPING" not in stored_text(folder)
    assert await log_of(old, 180) == [("Tea", "08:00")]


async def test_the_retention_limit_counts_and_erases_the_days_on_disk(old, folder):
    with opened(folder) as database:
        rows = database.connection.execute("SELECT data FROM days WHERE key < ?", [TODAY - 100])
        expired = [data for (data,) in rows]
    await old.wait(2 * MINUTE)
    assert all(data in contents(folder)[folder / COPY] for data in expired)
    old.hass.config_entries.async_update_entry(old.entry, options={"keep_days": 100})
    await old.wait(23 * HOUR)
    assert not [data for data in expired for kept in contents(folder).values() if data in kept]
    assert len(stored(folder, "days")) == len(stored(folder, "days", COPY)) == 100
    assert (await log_of(old, 98), await log_of(old, 101)) == ([("Tea", "08:00")], [])
    assert old.state("sensor.sleeping_last_done") == "unknown"


@pytest.mark.parametrize(
    ("action", "data"),
    [
        ("get_log", {"start": at(100), "end": at(99)}),
        ("export", {"start": at(100), "end": at(99)}),
        ("get_trends", {}),
    ],
)
async def test_a_day_that_cannot_be_read_is_not_answered_as_empty(old, action, data):
    with failing_to_read(), pytest.raises(HomeAssistantError, match="cannot read"):
        await old.call(action, response=True, **data)
    assert old.issues == ["inaccessible_store"]
    assert await old.call(action, response=True, **data)
    await old.wait(DAY)
    assert old.issues == []


async def test_days_that_cannot_be_read_are_no_trend(old):
    told = await old.automate({"trigger": "habitus.trend_found"})
    with (
        failing_to_read(TODAY - 3),
        patch("custom_components.habitus.runtime.learner.train") as train,
    ):
        await old.restart()
        await old.use(KETTLE, 5 * MINUTE, then=DAY)
    train.assert_not_called()
    await old.wait(2 * HOUR)
    assert (told, old.home.engine.training_due) == ([], False)


async def test_a_damaged_old_day_is_answered_from_the_copy_and_troubles_no_routine(old, folder):
    told = await old.listen("tea")
    await old.wait(2 * MINUTE)
    await old.restart()
    await old.call("confirm_day", date=at(1)[:10])
    flip_a_bit(folder, "days", TODAY - 170)
    assert await log_of(old, 170) == [("Tea", "08:00")]
    await old.wait(HOUR)
    assert old.issues == ["restored_store_damaged.db"]
    assert not [line for line in told if "unmonitored" in line]
    assert len(stored(folder, "corrections")) == 1


async def test_after_a_long_pause_training_has_the_days_before_it(old):
    await old.call("mark_days", start_date=at(95)[:10], end_date=at(0)[:10], **{"as": "unusual"})
    await old.restart()
    assert loaded(old) >= set(range(96, 111))
    assert 130 not in loaded(old)
