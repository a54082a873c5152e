"""`habitus.get_day`, in a home that has lived a week."""

import json
import re

import pytest
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError, Unauthorized

from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, SLEEPING, activity, write_uses
from tests.shell.phones import DOOR, MOTION, SENSOR, furnish, move, until_notice
from tests.shell.websocket.conftest import own_entities

PILLS = "binary_sensor.pills"
LUNCH = activity("Lunch", KETTLE, end_delay=60, hours=["11:00", "15:00"])
MEDICINE = activity("Medicine", PILLS, end_delay=60, expected_by="14:00")
ORDINARY = (
    "At home and well. Up at 07:05, as usual. Lunch at 12:15. Medicine not yet, due by 14:00. "
    "Last seen (Bath*room*) 9 minutes ago."
)


def a_day(seven, motion):
    yield BED, seven - 8.5 * HOUR, seven
    yield KETTLE, seven + 5 * HOUR, seven + 5.1 * HOUR
    yield PILLS, seven + 6.5 * HOUR, seven + 6.52 * HOUR
    for start in range(round(seven) + MINUTE, round(seven + 15.4 * HOUR), 20 * MINUTE):
        yield motion, start, start + 30


@pytest.fixture
async def mum(house):
    """It is 12:40. She got up and had lunch as on the eight days before."""
    furnish(house)
    motion = house.register(MOTION, original_device_class="motion").id
    days = (a_day(house.now - ago * DAY, motion) for ago in range(8, 0, -1))
    await write_uses(house.hass, [use for day in days for use in day])
    await house.set_clock(house.now - 8.5 * HOUR)
    await house.set_up(SLEEPING, LUNCH, MEDICINE)
    await house.wait(MINUTE)
    await house.use(BED, 8.5 * HOUR + 4 * MINUTE, then=MINUTE)
    for _ in range(10):
        await move(house)
        await house.wait(30 * MINUTE)
    await house.wait(4 * MINUTE)
    await house.use(KETTLE, 6 * MINUTE, then=10 * MINUTE)
    await move(house)
    await house.wait(9 * MINUTE)
    return house


async def day(house, **data):
    return await house.call("get_day", response=True, **data)


def named(found, name):
    (one,) = (one for one in found["activities"] if one["name"] == name)
    return one


async def test_the_summary_and_its_facts_agree_with_the_sensors_whatever_befalls_habitus(mum):
    found = await day(mum)
    assert found["summary"] == ORDINARY
    assert json.loads(json.dumps(found)) == found
    assert (found["date"], found["status"]["state"]) == ("2026-11-02", "well")
    assert found["status"]["last_sign"] == {
        "time": "2026-11-02T12:31:00+01:00",
        "place": "Bath*room*",
    }
    lunch = named(found, "Lunch")
    assert [(e["start"][11:16], e["end"][11:16]) for e in lunch["episodes"]] == [("12:15", "12:21")]
    assert (lunch["count"], lunch["minutes"], lunch["usual_count"]) == (1, 6, 1)
    assert mum.state("sensor.lunch_count_today") == "1"

    await mum.restart()
    assert (await day(mum))["summary"] == ORDINARY
    await mum.kill()
    await mum.boot()
    assert (await day(mum))["summary"] == ORDINARY

    mum.hass.config.language = "de"
    assert (await day(mum))["summary"].startswith("Zu Hause und wohlauf. Um 07:05 aufgestanden")


async def test_an_edit_a_correction_and_a_mark_show_at_once(mum):
    assert (await day(mum))["usual_days"] == 5
    await mum.call("mark_days", start_date="2026-10-30", **{"as": "unusual"})
    assert (await day(mum))["usual_days"] != 5

    mum.hass.config_entries.async_update_subentry(
        mum.entry, mum.subentry_named("Lunch"), title="{{ 1 }} <b>"
    )
    await mum.settle()
    period = {"start": "2026-11-02 09:00", "end": "2026-11-02 09:01"}
    await mum.call("add_episode", activity="binary_sensor.medicine", **period)
    assert (await day(mum))["sentences"]["day"] == ["Medicine at 09:00.", "{{ 1 }} <b> at 12:15."]

    mum.hass.config_entries.async_remove_subentry(mum.entry, "MEDICINE")
    await mum.settle()
    assert "Medicine" not in json.dumps(await day(mum))


async def test_a_notice_comes_when_it_was_due_and_the_day_is_kept_past_midnight(mum):
    due = (await day(mum))["status"]["notice_due"]
    await until_notice(mum)
    found = await day(mum)
    assert found["summary"].startswith("No sign of life for longer than usual. Last seen (Bath")
    assert found["status"]["state"] == mum.attributes(SENSOR)["status"] == "inactivity"
    assert [n["raised"] for n in found["notices"] if n["kind"] == "inactivity"] == [due]

    await move(mum)
    await mum.wait(DAY / 2)
    past = await day(mum, date="2026-11-02")
    assert (past["status"], past["notices"]) == (None, [])
    assert past["summary"].startswith("Up at 07:05, as usual. Lunch at 12:15. No sign of life from")
    assert "Medicine was not seen, though due by 14:00." in past["summary"]
    assert (await day(mum))["date"] == "2026-11-03"


async def test_nothing_is_well_while_no_sensor_works(mum):
    for entity_id in (MOTION, DOOR, BED, KETTLE, PILLS):
        await mum.set(entity_id, "unavailable", **mum.attributes(entity_id))
    await mum.wait(40 * MINUTE)
    found = await day(mum)
    assert found["status"]["state"] == "unmonitored"
    assert found["sentences"]["unseen"][0].startswith("Not working since 12:40: ")


async def test_forgotten_time_is_in_no_sentence_and_no_fact(mum):
    await day(mum)
    await mum.call("forget", start="2026-11-02 12:00", end="2026-11-02 12:40")
    found = await day(mum)
    assert not re.search(
        r"12:[123]\d", json.dumps(found | {"status": found["status"]["last_sign"]})
    )
    assert "The time from 12:00 until 12:40 has been erased." in found["summary"]

    await mum.call("forget", everything=True)
    found = await day(mum)
    assert (found["usual_days"], found["rooms"], found["nights"]) == (0, [], [])
    assert "07:0" not in json.dumps(found)


async def test_a_user_is_told_only_of_what_they_may_read(mum, hass_read_only_user):
    user, context = hass_read_only_user, Context(hass_read_only_user.id)
    assert (await day(mum, context=context))["summary"] == ORDINARY
    user.mock_policy({"entities": {"entity_ids": dict.fromkeys(own_entities(mum), True)}})
    found = await day(mum, context=context)
    assert "Lunch at 12:15." in found["summary"]
    assert not re.search("Bath|motion|kettle", json.dumps(found))
    user.mock_policy({"entities": {"entity_ids": {SENSOR: True}}})
    with pytest.raises(Unauthorized):
        await day(mum, context=context)


@pytest.mark.parametrize(
    ("date", "error"), [("2026-11-03", "in_the_future"), ("1026-11-02", "too_long_ago")]
)
async def test_a_day_that_cannot_be_told_is_refused(house, date, error):
    await house.set_up()
    with pytest.raises(ServiceValidationError) as refused:
        await day(house, date=date)
    assert refused.value.translation_key == error
    assert (await day(house))["status"]["state"] == "unmonitored"
