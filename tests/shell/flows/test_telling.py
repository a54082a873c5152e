"""The settings for looking after someone."""

import asyncio
import json
import logging

import pytest
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir

from custom_components.habitus.config.texts import text
from custom_components.habitus.core.care.roles import MOST_WATCHED, LeftOut
from custom_components.habitus.core.model import Distrust
from custom_components.habitus.diagnostics import async_get_config_entry_diagnostics
from custom_components.habitus.runtime.telling.recipient import Obstacle
from tests.shell.house import DAY, TEA, suggested
from tests.shell.phones import DOOR, Phone, is_alarm, look_after, submit_settings

SPEAKER, VOICE = "media_player.kitchen", "tts.piper"


async def open_settings(house):
    return await house.hass.config_entries.options.async_init(house.entry.entry_id)


async def test_they_are_shown_again_after_a_rename_and_kept_by_an_older_form(cared_for):
    house = cared_for
    ada, own = await Phone.register(house, "Ada's phone"), await Phone.register(house, "Own")
    for entity_id in "notify.pager", SPEAKER, VOICE:
        house.register(entity_id, "unknown")
    await look_after(house, TEA)
    telling = {
        "name": "Mum",
        "phones": [ada.id],
        "notify": ["notify.pager"],
        "told_activities": ["binary_sensor.tea"],
        "night_doors": [DOOR],
        "night_from": "22:00:00",
        "night_to": "06:00:00",
    }
    await submit_settings(house, telling=telling, asking={"speaker": SPEAKER, "own_phone": own.id})
    er.async_get(house.hass).async_update_entity(SPEAKER, new_entity_id="media_player.hall")
    assert (await submit_settings(house, care={"sensitivity": "low"}))["type"] == "create_entry"
    await house.restart()
    shown = suggested(await open_settings(house))
    assert shown["telling"] == telling
    assert shown["asking"] == {"speaker": "media_player.hall", "voice": VOICE, "own_phone": own.id}

    diagnostics = json.dumps(await async_get_config_entry_diagnostics(house.hass, house.entry))
    assert [word for word in ("Mum", "Ada", "pager", ada.id) if word in diagnostics] == []
    await submit_settings(house, telling={}, asking={})
    assert house.entry.options == {"keep_days": 365, "sensitivity": "low"}
    await submit_settings(house, care={})
    assert house.entry.options == {"keep_days": 365}


async def test_assist_is_off_until_it_is_chosen(house):
    await house.set_up()
    assert suggested(await open_settings(house))["assist"] is False
    await submit_settings(house, assist=True)
    assert house.entry.options["assist"] is suggested(await open_settings(house))["assist"] is True
    await submit_settings(house, assist=False)
    assert "assist" not in house.entry.options


async def test_a_message_that_is_turned_off_is_shown_so_and_stays_so(house):
    await house.set_up()
    reports = {"morning": True, "morning_by": "09:15:00", "weekly": False}
    await submit_settings(house, reports=reports)
    await submit_settings(house, care={})
    assert house.entry.options == {"keep_days": 365, "morning_by": "09:15:00", "weekly": False}
    assert suggested(await open_settings(house))["reports"] == reports


async def test_what_cannot_work_is_refused(cared_for):
    house = cared_for
    await look_after(house)

    async def error(**sections):
        return (await submit_settings(house, **sections))["errors"]["base"]

    assert await error(telling={"name": "x" * 61}) == "name_too_long"
    assert await error(telling={"told_activities": [DOOR]}) == "not_an_activity"
    assert await error(asking={"speaker": SPEAKER}) == "no_voice"
    for voice in VOICE, "tts.other":
        await house.set(voice, "unknown")
    assert await error(asking={"speaker": SPEAKER}) == "choose_voice"


@pytest.mark.parametrize("level", [logging.INFO, logging.CRITICAL])
async def test_the_test_says_who_was_reached(cared_for, caplog, level):
    house = cared_for
    caplog.set_level(level, "homeassistant.components.mobile_app")
    fine, broken = await Phone.register(house, "A*"), await Phone.register(house, "B")
    deaf, broken.status = await Phone.register(house, "C", push=False), 429
    await look_after(house)
    telling = {"phones": [fine.id, broken.id, deaf.id], "send_test": True}
    result = await submit_settings(house, telling=telling)
    lines = result["description_placeholders"]["results"].splitlines()
    assert [line.split(".")[0] for line in lines] == [
        r"- **A\***: Sent",
        "- **B**: Not reached",
        "- **C**: Not reached",
    ]
    assert (fine.shown[0].startswith("Test: "), is_alarm(fine.screen[0])) == (True, True)
    assert (len(house.issues), "send_test" in house.entry.options) == (2, False)
    broken.status = 201
    await submit_settings(house, telling=telling)
    assert house.issues == [f"cannot_tell_phone_{deaf.id}"]


async def test_a_double_click_sends_one_test(cared_for):
    house, flows = cared_for, cared_for.hass.config_entries.options
    ada = await Phone.register(house, "Ada's phone")
    await look_after(house)
    form = await open_settings(house)
    typed = {"keep_days": 365, "telling": {"phones": [ada.id], "send_test": True}}
    clicks = (flows.async_configure(form["flow_id"], typed) for _ in range(2))
    first, _ = await asyncio.gather(*clicks, return_exceptions=True)
    await house.settle()
    assert (first["reason"], len(ada.pushes)) == ("tested", 1)


async def test_no_test_is_claimed_that_was_not_sent(cared_for):
    await look_after(cared_for)
    telling = {"name": "Mum", "send_test": True}
    assert (await submit_settings(cared_for, telling=telling))["reason"] == "nobody_to_test"
    await cared_for.unload()
    assert (await submit_settings(cared_for, telling=telling))["reason"] == "saved_untested"


async def test_they_list_what_counts_and_a_stuck_mat_gets_a_repair(cared_for):
    house, bed = cared_for, "binary_sensor.bed"
    house.register(bed, original_device_class="occupancy")
    house.register("binary_sensor.garden_motion", original_device_class="motion")
    await look_after(house)
    listed = (await open_settings(house))["description_placeholders"]
    assert [listed[key] for key in ("signs", "exits", "rests", "uncounted")] == [
        r"bed\, front door\, motion 3",
        "front door",
        "bed",
        "- Outdoors: garden motion",
    ]
    await house.set(bed, "on", device_class="occupancy")
    await house.wait(DAY)
    issue = ir.async_get(house.hass).async_get_issue("habitus", "distrusted_stuck")
    assert issue.translation_placeholders == {"names": "bed"}
    assert (
        "seems stuck: bed" in (await open_settings(house))["description_placeholders"]["uncounted"]
    )
    await house.set(bed, "off", device_class="occupancy")
    await house.wait(60)
    assert house.issues == []


async def test_sensors_beyond_the_limit_get_a_repair(house):
    for number in range(MOST_WATCHED + 1):
        house.register(f"binary_sensor.motion_{number:03}", original_device_class="motion")
    await house.set_up()
    await house.wait(120)
    issue = ir.async_get(house.hass).async_get_issue("habitus", "too_many_sensors")
    assert issue.translation_placeholders == {"names": f"motion {MOST_WATCHED}"}
    await submit_settings(house, care={"ignored": ["binary_sensor.motion_000"]})
    assert house.issues == []


async def test_every_reason_has_its_words(house):
    await house.set_up()
    keys = [f"uncounted_{reason}" for reason in LeftOut]
    keys += (f"uncounted_distrusted_{reason}" for reason in Distrust)
    keys += (f"obstacle_{obstacle}" for obstacle in Obstacle)
    assert [key for key in keys if text(house.hass, key) == key] == []
