"""The tools, through the real Assist API."""

import json

import probatio
import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component

from tests.shell.house import BED, DAY, HOUR, KETTLE, MINUTE, SLEEPING, TEA
from tests.shell.phones import MOTION, SENSOR, furnish, move

ACTIVITIES = "binary_sensor.tea", "binary_sensor.sleeping"
SIGNS = SENSOR, "sensor.habitus_last_activity"
OTHERS = KETTLE, BED, MOTION, "person.anna"
SINCE = {"start_date": "2026-11-02"}


def expose(house, *entity_ids):
    for entity_id in house.hass.states.async_entity_ids():
        async_expose_entity(house.hass, "conversation", entity_id, entity_id in entity_ids)


async def api_of(house, user=None, language="en", assistant="conversation"):
    context = llm.LLMContext("test", Context(user and user.id), language, assistant, None)
    return await llm.async_get_api(house.hass, llm.LLM_API_ASSIST, context)


def ours(api):
    return {tool.name: tool for tool in api.tools if tool.integration == "habitus"}


async def call(api, name, **arguments):
    result = await api.async_call_tool(llm.ToolInput(f"habitus__get_{name}", arguments))
    assert result.error == ("error" in result.data)
    return result.data


async def all_told(api):
    results = [await call(api, "day"), await call(api, "log", **SINCE), await call(api, "trends")]
    return json.dumps([*results, await call(api, "day", date="2026-11-04")])


@pytest.fixture
async def anna(house):
    """At 08:00, after three nights in bed from 23:00 and tea at 07:10."""
    for component in ("homeassistant", "conversation", "llm"):
        assert await async_setup_component(house.hass, component, {})
    furnish(house)
    await house.set("person.anna", "home")
    await house.set_up(TEA, SLEEPING)
    await house.wait(HOUR)
    for _ in range(3):
        await house.wait(15 * HOUR - 30)
        await move(house)
        await house.use(BED, 8 * HOUR, then=10 * MINUTE)
        await house.use(KETTLE, 4 * MINUTE, then=46 * MINUTE - 30)
        await move(house)
    expose(house, *ACTIVITIES, *SIGNS, *OTHERS)
    return house


async def test_the_tools_agree_with_the_actions(anna):
    api = await api_of(anna)
    assert ours(api).keys() == {"habitus__get_day", "habitus__get_log", "habitus__get_trends"}
    assert all(tool.annotations.read_only for tool in ours(api).values())
    offered = api.api_prompt[api.api_prompt.index("Use the habitus") :].partition("\n")[0]
    for tool in ours(api).values():
        schema = probatio.to_openapi(tool.parameters, custom_serializer=api.custom_serializer)
        assert {field["type"] for field in schema["properties"].values()} == {"string"}
        offered += f"{tool.description} {schema}"
    assert "Tea" not in offered

    day = await call(api, "day", date=None)
    assert day["summary"] == (await anna.call("get_day", response=True))["summary"]
    tea = {"text": "Tea at 07:10.", "person": "anna", "count": 1, "minutes": 4}
    assert tea in day["activities"]
    assert "Tea um 07:10." in (await call(await api_of(anna, language="de"), "day"))["summary"]
    log = await call(api, "log", **SINCE)
    assert log["counts"] == {"Sleeping": 3, "Tea": 3}
    listed = [(e["activity"], e["start"][5:19], e["end"][5:19]) for e in log["episodes"]]
    assert listed == await anna.whole_log()
    only = await call(api, "log", **SINCE, end_date="2026-11-03", activity="tea")
    assert only["counts"] == {"Tea": 1}
    trends = await call(api, "trends")
    assert trends["summary"] == (await anna.call("get_trends", response=True))["summary"]

    await anna.call("forget", start="2026-11-02 00:00", end="2026-11-05 07:30")
    await anna.restart()
    assert "07:10" not in await all_told(api)


async def test_what_is_not_exposed_is_in_no_result(anna):
    api, everything = await api_of(anna), {*ACTIVITIES, *SIGNS, *OTHERS}
    for entity_id, traces in {
        "binary_sensor.sleeping": ["Sleeping", "bedtime", "rising", "Up at"],
        "binary_sensor.tea": ["Tea"],
        "person.anna": ["anna", "time_out"],
        MOTION: ["Bath*room*"],
        SENSOR: ["Bath*room*", "last_sign", "At home", "time_out", "night_trips"],
    }.items():
        expose(anna, *everything)
        told = await all_told(api)
        assert [trace for trace in traces if trace not in told] == []
        expose(anna, *everything - {entity_id})
        told = await all_told(api)
        assert [trace for trace in traces if trace in told] == []

    assert not ours(await api_of(anna, assistant="cloud.alexa"))
    expose(anna, *SIGNS)
    assert ours(await api_of(anna)).keys() == {"habitus__get_day", "habitus__get_trends"}
    assert (await call(api, "log", **SINCE))["episodes"] == []
    expose(anna, *OTHERS)
    assert not ours(nothing := await api_of(anna))
    assert "habitus" not in nothing.api_prompt
    assert await call(api, "day") == {"error": "Nothing of Habitus is exposed to this assistant."}


async def test_the_users_permissions(anna, hass_read_only_user):
    user = hass_read_only_user
    readable = {*er.async_get(anna.hass).entities, KETTLE, BED}
    user.mock_policy({"entities": {"entity_ids": dict.fromkeys(readable, True)}})
    api = await api_of(anna, user)
    told = await all_told(api)
    assert "Tea at 07:10." in told
    assert "anna" not in told
    user.mock_policy({"entities": {"entity_ids": {KETTLE: True}}})
    assert await call(api, "day") == {"error": "This user may not read the history of the home."}


async def test_bad_arguments_and_a_long_log(anna):
    api = await api_of(anna)
    for name, arguments, reason in (
        ("day", {"date": "last Tuesday"}, "YYYY-MM-DD"),
        ("day", {"date": ["2026-11-03"]}, "YYYY-MM-DD"),
        ("day", {"day": "2026-11-03"}, "'day'"),
        ("day", {"date": "9999-12-31"}, "has not come yet"),
        ("day", {"date": "0001-01-01"}, "Check the year"),
        ("log", {}, "start_date"),
        ("log", {"start_date": "2026-11-06"}, "has not come yet"),
        ("log", {"start_date": "2026-06-01"}, "at most 62 days"),
        ("log", SINCE | {"end_date": "2026-11-01"}, "end"),
    ):
        assert reason in (await call(api, name, **arguments))["error"], arguments
    expose(anna, "binary_sensor.tea")
    refused = {"error": "No activity has that name.", "activities": ["Tea"]}
    assert await call(api, "trends", activity="Sleeping") == refused

    for _ in range(40):
        await anna.use(KETTLE, MINUTE, then=DAY / 100)
    log = await call(api, "log", **SINCE)
    assert (log["counts"], len(log["episodes"]), log["episodes_left_out"]) == ({"Tea": 43}, 40, 3)
    await anna.unload()
    assert await call(api, "day") == {"error": "Habitus is not set up"}
