"""The blueprint that tells when Habitus itself has stopped."""

import asyncio
import re

import pytest
from homeassistant.core import CoreState
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from tests.shell.house import HOUR, MINUTE
from tests.shell.phones import SENSOR, Phone, sidebar_texts
from tests.shell.test_blueprints import BLUEPRINTS, run_by_hand, use_blueprint

STOPPED = "Habitus has stopped, so nobody is being watched over. Look at Home Assistant."


@pytest.fixture
async def phones(cared_for):
    """Three of one name, of which the first fails."""
    registered = [await Phone.register(cared_for, "iPhone", apple=True) for _ in range(3)]
    registered[0].status = 500
    yield registered
    await cared_for.hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, True)


async def watch(house, phones):
    assert await async_setup_component(house.hass, "persistent_notification", {})
    notify = [phone.entity_id for phone in phones]
    await use_blueprint(house, "habitus_stopped", sensor=SENSOR, notify=notify)


async def spin():
    """Let the automation run. While it waits, Home Assistant never counts as settled."""
    for _ in range(200):
        await asyncio.sleep(0)


async def pass_time(house, seconds):
    await spin()
    house.freezer.tick(seconds)
    async_fire_time_changed(house.hass)
    await spin()


def test_it_uses_nothing_of_habitus():
    source = (BLUEPRINTS / "automation/habitus/habitus_stopped.yaml").read_text()
    assert re.findall(r"(?:trigger|condition|action): habitus\.", source) == []


async def test_a_stop_is_told_to_each_phone_and_so_is_the_return(cared_for, phones):
    house, entries = cared_for, cared_for.hass.config_entries
    await house.set_up()
    await watch(house, phones)
    await entries.async_reload(house.entry.entry_id)
    await house.settle()
    await house.wait(20 * MINUTE)
    await entries.async_unload(house.entry.entry_id)
    await pass_time(house, 9 * MINUTE)
    assert phones[1].shown == []
    await pass_time(house, 2 * MINUTE)
    assert phones[1].shown == phones[2].shown == sidebar_texts(house) == [STOPPED]
    await pass_time(house, 12 * HOUR + 1)
    await house.load()
    assert phones[2].shown == [STOPPED, STOPPED, "Habitus is running again."]
    assert sidebar_texts(house) == []


async def test_it_tells_when_habitus_never_loads_after_a_restart(cared_for, phones):
    house = cared_for
    house.hass.set_state(CoreState.not_running)
    await watch(house, phones)
    await house.hass.async_start()
    await pass_time(house, 11 * MINUTE)
    assert phones[1].shown == [STOPPED]


async def test_run_by_hand_it_sends_a_test(cared_for, phones):
    await cared_for.set_up()
    await watch(cared_for, phones)
    await run_by_hand(cared_for)
    assert phones[1].shown == ["Test: you will be told here if Habitus stops."]
