import pytest

from custom_components.habitus.runtime.announcer import local_time
from tests.shell.house import DAY, HOUR, KETTLE, TEA, activity, subentry
from tests.shell.websocket.conftest import own_entities

POWER, SOFA, HALL = "sensor.tv_power", "binary_sensor.sofa", "binary_sensor.hall"
WATTS = {"device_class": "power", "unit_of_measurement": "W"}


@pytest.fixture
async def day(recorder_mock, house):
    """Three hours of television, from 08:00, 10:00 and 12:00. The first had someone on the sofa."""
    await house.set(POWER, "13", **WATTS)
    await house.set(SOFA, "off")
    await house.set_up(TEA, activity("Watching", POWER, only_while=[SOFA]))
    start = house.now
    for sofa in "on", "off", "off":
        await house.wait(HOUR)
        await house.set(SOFA, sofa)
        await house.set(POWER, "120", **WATTS)
        await house.wait(HOUR)
        await house.set(POWER, "13", **WATTS)
        await house.set(SOFA, "off")
    await house.wait(HOUR)
    return {"start": start, "end": start + DAY}


async def test_a_reading_comes_with_what_was_found_and_without_what_was_forgotten(
    day, house, connect
):
    socket = await connect()
    reading = await socket.result("reading", object=POWER, **day)
    assert [value for _, value in reading["points"]][-6:] == [120, 13] * 3
    assert (reading["unit"], reading["typed"], reading["found"]["standby"]) == ("W", False, 13)
    assert 13 < reading["above"] < 120
    within = {"start": day["start"] + 1.5 * HOUR, "end": day["start"] + 1.6 * HOUR}
    assert (await socket.result("reading", object=POWER, **within))["points"] == [
        [within["start"], 120]
    ]
    assert await socket.result("reading", object=KETTLE, **day) is None
    forgotten = {"start": day["start"] + 2.5 * HOUR, "end": day["start"] + 4.5 * HOUR}
    await house.call("forget", **{edge: local_time(moment) for edge, moment in forgotten.items()})
    reading = await socket.result("reading", object=POWER, **day)
    assert [value for _, value in reading["points"]][-6:] == [120, 13, None, 13, 120, 13]


async def test_a_reading_is_limited_to_two_days_of_the_last_thirty(day, house, connect):
    long = {"start": day["start"], "end": day["start"] + 3 * DAY}
    assert await (await connect()).error("reading", object=POWER, **long) == "period_too_long"
    await house.wait(31 * DAY)
    assert (await (await connect()).result("reading", object=POWER, **day))["points"] == []


async def test_a_number_that_never_reaches_its_limit_has_a_lane(house, connect):
    await house.set(POWER, "13", **WATTS)
    await house.set_up(subentry("object", "TV", entity=POWER, above=500, unit="W"), TEA)
    period, socket = {"start": house.now - HOUR, "end": house.now}, await connect()
    (lane,) = (await socket.result("timeline", **period))["objects"]
    assert (lane["id"], lane["numeric"], lane["uses"]) == ("TV", True, [])
    reading = await socket.result("reading", object="TV", **period)
    assert (reading["above"], reading["typed"], reading["points"]) == (500, True, [])


async def test_an_objects_own_sensor_does_not_open_a_hidden_reading(recorder_mock, house, connect):
    await house.set(POWER, "13", **WATTS)
    await house.set_up(subentry("object", "TV", entity=POWER, above=500, unit="W"), TEA)
    for watts in ("120", "13"):
        await house.set(POWER, watts, **WATTS)
        await house.wait(HOUR)
    period = {"start": house.now - 2 * HOUR, "end": house.now}
    socket = await connect(own_entities(house))
    assert await socket.result("reading", object="TV", **period) is None
    socket = await connect([*own_entities(house), POWER])
    assert (await socket.result("reading", object="TV", **period))["points"]


async def test_a_use_with_no_episode_names_the_condition_that_failed(day, connect):
    socket = await connect()
    assert await socket.result("why_not", object=POWER, at=day["start"] + 1.5 * HOUR) == []
    (hold,) = await socket.result("why_not", object=POWER, at=day["start"] + 5.5 * HOUR)
    assert (hold["activity"], hold["kind"]) == ("WATCHING", "only_while")
    assert [cause["entity_id"] for cause in hold["causes"]] == [SOFA]


async def test_use_that_a_robot_set_off_in_an_empty_home_is_drawn_apart_and_says_so(house, connect):
    await house.set_up(activity("Passing", HALL), activity("Out", KETTLE, until_next=True))
    await house.use(KETTLE, 5, then=2 * HOUR)
    await house.set("vacuum.robot", "cleaning")
    start = house.now
    for state in "on", "off":
        await house.wait(10)
        await house.set(HALL, state, device_class="motion")
    socket = await connect()
    (lane,) = (await socket.result("timeline", start=start, end=start + HOUR))["objects"]
    assert (lane["uses"], lane["automated"]) == ([], [10, 20])
    (hold,) = await socket.result("why_not", object=HALL, at=start + 15)
    assert hold["kind"] == "automated"


async def test_what_the_user_may_not_read_is_as_if_it_did_not_exist(day, house, connect):
    at = day["start"] + 5.5 * HOUR
    socket = await connect([*own_entities(house), POWER])
    (hold,) = await socket.result("why_not", object=POWER, at=at)
    assert (hold["kind"], hold["causes"]) == (None, [])
    socket = await connect([*own_entities(house), SOFA])
    for key in POWER, "sensor.nothing":
        assert await socket.error("reading", object=key, **day) == "not_found"
        assert await socket.error("why_not", object=key, at=at) == "not_found"
    socket = await connect([POWER, SOFA])
    assert await socket.error("reading", object=POWER, **day) == "unauthorized"
    assert await socket.error("why_not", object=POWER, at=at) == "unauthorized"
