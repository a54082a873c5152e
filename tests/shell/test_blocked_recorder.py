"""Nothing that a user waits for waits long for the recorder, and each says what happened."""

import asyncio
import threading
from contextlib import asynccontextmanager
from unittest.mock import patch

import pytest
from homeassistant.components.recorder import get_instance
from homeassistant.components.recorder.tasks import RecorderTask
from homeassistant.exceptions import HomeAssistantError
from sqlalchemy.exc import OperationalError

from custom_components.habitus.runtime.recorder import access
from tests.shell.house import HOUR, KETTLE, MINUTE, TEA, activity

PLUG, ROOM, RADIO = "sensor.plug", "sensor.room", "binary_sensor.radio"


@asynccontextmanager
async def blocked(house):
    """Hold the recorder's thread as a backup does, and let the clock run."""
    release = threading.Event()

    class Hold(RecorderTask):
        def run(self, instance):
            release.wait()

    def tick():
        nonlocal ticking
        house.freezer.tick(0.001)
        ticking = house.hass.loop.call_soon(tick)

    for _ in range(2):
        get_instance(house.hass).queue_task(Hold())
    ticking = house.hass.loop.call_soon(tick)
    try:
        with patch.object(access, "RECORDER_TIMEOUT", 0.5):
            yield
    finally:
        ticking.cancel()
        release.set()
        await asyncio.sleep(0)


@asynccontextmanager
async def broken(house):
    error = OperationalError("SELECT", None, OSError("disk I/O error"))
    query = "homeassistant.components.recorder.history.get_significant_states"
    with patch(query, side_effect=error):
        yield


@pytest.fixture(params=[blocked, broken])
async def failing(request, recorder_mock, house):
    await house.set(PLUG, "2", unit_of_measurement="W", device_class="power")
    await house.set(ROOM, "hall", source="tv")
    await house.set(RADIO, "off")
    await house.set_up(TEA, activity("Washing", PLUG))
    await house.wait(HOUR)
    await house.use(KETTLE, 5 * MINUTE, then=HOUR)
    await house.use(RADIO, 5 * MINUTE, then=HOUR)
    return request.param(house)


async def test_a_preview_says_so_and_can_be_tried_again(failing, house):
    form = await house.start_flow("activity")
    async with failing:
        menu = await house.submit(form, name="Music", objects=[RADIO])
    assert (menu["step_id"], menu["menu_options"]) == ("no_preview", ["preview", "save", "define"])
    assert (await house.submit(menu, next_step_id="preview"))["step_id"] == "preview_once"


async def test_an_activity_saved_without_a_preview_gets_its_past(failing, house):
    form = await house.start_flow("activity")
    async with failing:
        menu = await house.submit(form, name="Music", objects=[RADIO])
    await house.submit(menu, next_step_id="save")
    assert [name for name, *_ in await house.log()] == ["Tea", "Music"]


@pytest.mark.parametrize(
    ("kind", "answers", "offered"),
    [
        ("activity", [{"name": "Out", "objects": [ROOM]}], "hall"),
        ("object", [{"name": "Hall", "entity": ROOM}], "hall"),
        (
            "object",
            [{"name": "TV", "entity": ROOM, "by_attribute": True}, {"attribute": "source"}],
            "tv",
        ),
    ],
)
async def test_a_list_of_states_says_so_and_offers_the_present_one(
    failing, house, kind, answers, offered
):
    step = await house.start_flow(kind)
    async with failing:
        for answer in answers:
            step = await house.submit(step, answer)
    assert (step["step_id"], step["errors"]) == ("states", {"base": "recorder_silent"})
    options = step["data_schema"].schema["states"].config["options"]
    assert [option["value"] for option in options] == [offered]


async def test_the_form_of_an_appliance_says_so_and_can_be_saved(failing, house):
    await house.set("sensor.dryer", "2", unit_of_measurement="W", device_class="power")
    form = await house.start_flow("object")
    async with failing:
        step = await house.submit(form, name="Dryer", entity="sensor.dryer")
    assert (step["step_id"], step["errors"]) == ("threshold", {"base": "recorder_silent"})
    assert (await house.submit(step, above=10))["type"] == "create_entry"


async def test_the_panel_is_told_why_it_gets_no_readings(failing, house, hass_ws_client):
    client = await hass_ws_client(house.hass)
    period = {"start": house.now - HOUR, "end": house.now}
    async with failing:
        await client.send_json_auto_id({"type": "habitus/reading", "object": PLUG, **period})
        answer = await client.receive_json()
    assert answer["error"]["translation_key"] == "recorder_silent"


async def test_forget_says_so_and_has_erased_its_own_data(failing, house):
    async with failing:
        with pytest.raises(HomeAssistantError, match="has erased its own data"):
            await house.call("forget", everything=True)
    assert await house.log() == []
