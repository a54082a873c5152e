"""Habitus tells people of its notices, through the real mobile_app."""

import asyncio
import json
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from pytest_homeassistant_custom_component.common import (
    async_fire_time_changed,
    async_mock_service,
)

from custom_components.habitus.runtime.telling.record import Record
from tests.shell.disk import stored, stored_text, write_rows
from tests.shell.house import DAY, HOUR, KETTLE, MINUTE, activity
from tests.shell.phones import (
    DOOR,
    MOTION,
    SENSOR,
    Phone,
    in_the_sidebar,
    is_alarm,
    look_after,
    move,
    sidebar_texts,
    submit_settings,
    until,
    until_notice,
)

STILL = (
    "No sign of life: Mum has been still for longer than usual. Last sign: Bath*room*, 09:00 today."
)
ALL_CLEAR = "There is a sign of life again: Bath*room*, "
TRANSLATIONS = Path(__file__).parents[2] / "custom_components/habitus/translations"


@pytest.fixture
async def mum(cared_for, ada, ben):
    await look_after(cared_for, name="Mum", phones=[ada.id, ben.id])
    return cared_for


async def come_back(house, stop):
    await (house.restart() if stop == "restart" else house.kill())
    in_the_sidebar(house).clear()
    await (house.restart() if stop == "restart" else house.boot())


@pytest.mark.parametrize("stop", ["restart", "kill"])
async def test_each_word_replaces_the_last_everywhere(mum, ada, ben, stop):
    await until_notice(mum)
    assert ada.shown == ben.shown == [STILL]
    assert is_alarm(ada.screen[0])
    assert is_alarm(ben.screen[0])
    assert (ada.screen[0]["title"], ada.screen[0]["data"]["ttl"]) == ("Habitus: Mum", 0)

    await come_back(mum, stop)
    assert len(ada.pushes) == 1
    assert sidebar_texts(mum) == [
        f"{STILL} To answer, press “Acknowledge notice” in Home Assistant."
    ]
    await mum.wait(35 * MINUTE)
    assert ada.shown == ben.shown == [f"Reminder. {STILL}"]

    seen = ada.buttons["I will see to it"]
    await ada.tap(seen)
    pushed = len(ada.pushes)
    await ada.tap(seen)
    answered = [f"Answered: Ada will see to it. {STILL}"]
    assert ada.shown == ben.shown == sidebar_texts(mum) == answered
    await come_back(mum, stop)
    await mum.wait(HOUR)
    assert (len(ada.pushes), mum.state(SENSOR)) == (pushed, "on")

    await move(mum)
    (all_clear,) = ada.shown
    assert all_clear.startswith(ALL_CLEAR)
    assert ben.shown == sidebar_texts(mum) == [all_clear]
    assert (list(ben.buttons), is_alarm(ben.screen[0]), mum.issues) == (["False alarm"], False, [])


async def test_an_old_button_cannot_cancel_a_new_notice(mum, ada, ben):
    await until_notice(mum)
    old = ben.buttons
    await move(mum)
    await until_notice(mum)
    for action in old.values():
        await ben.tap(action)
    assert (mum.state(SENSOR), mum.attributes(SENSOR)["acknowledged"]) == ("on", False)
    await ben.tap(ben.buttons["False alarm"])
    assert ada.shown == ben.shown == ["False alarm: Ben says that all is well."]
    assert mum.state(SENSOR) == "off"


async def test_the_button_and_the_action_answer_it_too(mum, ada):
    await until_notice(mum)
    press = {"entity_id": "button.habitus_acknowledge_notice"}
    await mum.hass.services.async_call("button", "press", press, blocking=True)
    await mum.settle()
    assert ada.shown == [f"Answered: someone will see to it. {STILL}"]
    await mum.call("acknowledge", false_alarm=True)
    assert ada.shown == ["False alarm: someone says that all is well."]


async def test_a_door_is_no_all_clear_and_the_all_clear_tells_of_it(mum, ada):
    await until_notice(mum)
    await move(mum, DOOR)
    notice, door = ada.shown
    assert (notice, door.startswith("A door was opened: front door, ")) == (STILL, True)
    await mum.wait(5 * MINUTE)
    await move(mum)
    (all_clear,) = ada.shown
    assert all_clear.endswith("(front door), so it may be of whoever came in.")


async def test_an_outing_is_told_gently_and_two_notices_at_once_are_one_message(mum, ada):
    await move(mum, DOOR)
    await until_notice(mum)
    assert ada.shown[0].startswith("Not back yet: Mum seems to have been out")
    await move(mum)
    ada.pushes.clear()
    # Habitus comes back only when both notices are due.
    await move(mum, DOOR)
    await mum.unload()
    await mum.wait(21 * HOUR)
    await mum.boot()
    await mum.wait(MINUTE)
    assert [push["message"].split(":")[0] for push in ada.pushes] == ["Out all night"]


async def test_dead_sensors_are_told_of_quietly_and_the_notice_says_so(mum, ada):
    for entity_id in MOTION, DOOR:
        await mum.set(entity_id, "unavailable")
    await until_notice(mum)
    quiet, notice = ada.screen
    assert quiet["message"].endswith("check their batteries: front door, motion 3.")
    assert "Home Assistant were down for much of this time" in notice["message"]
    assert (is_alarm(quiet), is_alarm(notice)) == (False, True)


async def test_two_phones_of_one_name_are_both_told_and_no_other(cared_for):
    house = cared_for
    one, other, third = [await Phone.register(house, "iPhone", apple=True) for _ in range(3)]
    await look_after(house, name="Mum", phones=[one.id, other.id])
    await until_notice(house)
    assert (one.shown, other.shown, third.shown, house.issues) == ([STILL], [STILL], [], [])
    assert list(one.buttons) == list(other.buttons) == ["I will see to it", "False alarm"]


async def test_a_webhook_is_not_given_to_another_integration(cared_for):
    house = cared_for
    foreign = async_mock_service(house.hass, "notify", "notify")
    one, other = [await Phone.register(house, "iPhone", apple=True) for _ in range(2)]
    await look_after(house, name="Mum", phones=[one.id])
    await until_notice(house)
    assert (one.shown[0].startswith(STILL), other.shown, foreign) == (True, [], [])
    assert house.issues == [f"cannot_tell_phone_{one.id}"]


async def test_one_that_has_no_push_fails_or_is_gone_silences_nobody(cared_for, ada, ben):
    house = cared_for
    deaf, gone = await Phone.register(house, "Deaf", push=False), await Phone.register(house, "Old")
    await look_after(house)
    phones = [phone.id for phone in (deaf, gone, ben, ada)]
    await submit_settings(house, telling={"name": "Mum", "phones": phones})
    assert house.issues == [f"cannot_tell_phone_{deaf.id}"]
    await house.hass.config_entries.async_remove(gone.entry.entry_id)
    ben.status = 500
    await until_notice(house)
    assert (ada.shown, ben.shown) == ([STILL], [])
    named = {issue.translation_placeholders["name"] for issue in repairs(house)}
    assert named == {"Deaf", "Old", "Ben's iPhone"}

    ben.status = 201
    await house.live_through(2 * MINUTE)
    assert (ben.shown, len(house.issues)) == ([STILL], 2)
    await submit_settings(house, telling={"name": "Mum", "phones": [ada.id, ben.id]})
    assert house.issues == []


def repairs(house):
    return [ir.async_get(house.hass).async_get_issue("habitus", key) for key in house.issues]


async def test_one_that_hangs_holds_up_nobody(cared_for, ada):
    house, began = cared_for, asyncio.Event()

    async def hang(call):
        began.set()
        await asyncio.Event().wait()

    pager = house.register("notify.pager", "unknown")
    await look_after(house, name="Mum", notify=[pager.id, ada.entity_id])
    async_mock_service(house.hass, "notify", "send_message")
    await until_notice(house)
    house.hass.services.async_register("notify", "send_message", hang)
    house.hass.states.async_set(MOTION, "on", {"device_class": "motion"})
    await began.wait()
    while ada.shown == [STILL]:  # noqa: ASYNC110
        await asyncio.sleep(0)
    assert house.issues == []
    house.freezer.tick(31)
    async_fire_time_changed(house.hass)
    await house.settle()
    assert ada.shown[0].startswith(ALL_CLEAR)
    assert house.issues == [f"cannot_tell_notify_{pager.id}"]


@pytest.mark.parametrize("stop", ["restart", "kill"])
async def test_a_phone_that_is_still_loading_is_told_when_it_has(mum, ada, stop):
    await mum.hass.config_entries.async_unload(ada.entry.entry_id)
    await until_notice(mum)
    with patch.object(Record, "async_save"):
        await (mum.unload() if stop == "restart" else mum.kill())
    await mum.boot()
    assert ada.shown == []
    await mum.hass.config_entries.async_setup(ada.entry.entry_id)
    await mum.wait(31)
    assert (ada.shown, is_alarm(ada.screen[0]), mum.issues) == ([STILL], True, [])


async def test_a_notice_whose_telling_was_lost_is_told_at_the_start(mum, ada, folder):
    ada.status = 500
    await until_notice(mum)
    await mum.kill()
    write_rows(folder, [("documents", "telling", None)])
    ada.status = 201
    await mum.boot()
    assert ada.shown == [STILL]


async def test_a_change_of_phones_under_a_notice_leaves_none_with_a_stale_one(mum, ada, ben):
    await until_notice(mum)
    await submit_settings(mum, telling={"name": "Mum", "phones": [ada.id]})
    await move(mum)
    assert (ada.shown[0].startswith(ALL_CLEAR), ben.shown) == (True, [])


async def test_a_notify_entity_is_told_after_a_rename(cared_for):
    house = cared_for
    house.register("notify.pager", "unknown")
    sent = async_mock_service(house.hass, "notify", "send_message")
    await look_after(house)
    await submit_settings(house, telling={"notify": ["notify.pager"]})
    er.async_get(house.hass).async_update_entity("notify.pager", new_entity_id="notify.bleeper")
    await house.set("notify.bleeper", "unknown")
    await until_notice(house)
    (call,) = sent
    assert call.data["entity_id"] == "notify.bleeper"
    assert call.data["message"].startswith("No sign of life: the resident has been still")


async def test_with_nothing_set_nothing_is_sent_or_stored(cared_for, ada, folder):
    await look_after(cared_for)
    await until_notice(cared_for)
    assert (ada.pushes, sidebar_texts(cared_for)) == ([], [])
    assert not any(stored(folder, "documents").get("telling", {}).values())
    await submit_settings(cared_for, telling={"name": "Mum"})
    assert sidebar_texts(cared_for)[0].startswith(STILL)


async def test_names_stay_text(cared_for, ada, ben):
    name = "<b>{{ 1 + 1 }}</b> & [a](b)"
    await look_after(cared_for, name=name, phones=[ada.id, ben.id])
    await until_notice(cared_for)
    assert name in ben.shown[0]
    assert "&lt;b&gt;{{ 1 + 1 }}&lt;/b&gt; &amp; [a](b)" in ada.shown[0]
    (shown,) = in_the_sidebar(cared_for).values()
    assert r"\<b\>" in shown["message"]
    assert r"\[a\]\(b\)" in shown["message"]


@pytest.mark.parametrize("path", sorted(TRANSLATIONS.iterdir()), ids=lambda path: path.stem)
def test_no_message_begins_with_a_name_that_could_be_a_command(path):
    texts = json.loads(path.read_text())["common"]
    assert [key for key in texts if key.startswith("tell_") and texts[key][0] == "{"] == []


async def test_an_activity_with_a_deadline_is_told_unchosen_until_it_is_done(cared_for, ada):
    house = cared_for
    await look_after(house, activity("Tea", KETTLE, expected_by="10:00"), phones=[ada.id])
    await house.wait(HOUR)
    assert ada.shown == ["Overdue: Tea has not happened in time."]
    assert (list(ada.buttons), is_alarm(ada.screen[0])) == (["I will see to it"], False)
    await house.use(KETTLE, MINUTE)
    assert ada.shown == ["No longer overdue: Tea has been done, or is no longer expected."]


async def test_a_learned_habit_is_told_only_if_it_is_chosen(habit):
    def overdue():
        return [shown for shown in sidebar_texts(habit) if "Tea" in shown]

    await submit_settings(habit, telling={"name": "Mum"})
    await until(habit, lambda: any(notice.activity for notice in habit.home.engine.notices))
    assert overdue() == []
    await submit_settings(habit, telling={"name": "Mum", "told_activities": ["binary_sensor.tea"]})
    assert overdue() == ["Overdue: Tea has not happened in time."]
    habit.hass.config_entries.async_remove_subentry(habit.entry, "TEA")
    await habit.settle()
    assert overdue() == []


async def test_a_door_is_told_of_at_night_only_and_not_each_time_it_swings(cared_for, ada):
    house, renamed = cared_for, "binary_sensor.street_door"
    await look_after(house)
    telling = {"phones": [ada.id], "night_doors": [DOOR], "night_from": "10:00:00"}
    await submit_settings(house, telling=telling)
    await move(house, DOOR)
    er.async_get(house.hass).async_update_entity(DOOR, new_entity_id=renamed)
    await move(house, MOTION)
    await house.set(renamed, "off", device_class="door")
    await house.wait(HOUR)
    await move(house)
    await house.set(renamed, "unavailable", device_class="door")
    await move(house, renamed)
    assert ada.pushes == []
    for _ in range(3):
        await move(house, renamed)
    assert [push["message"] for push in ada.pushes] == [
        "A door was opened in the night: street door, 10:02 today."
    ]
    er.async_get(house.hass).async_remove(renamed)
    await house.wait(MINUTE)
    assert house.issues == ["night_doors_gone"]


async def test_a_bad_day_stays_well_under_a_phones_limit_and_the_watch_is_heard(cared_for, ben):
    late = [activity(f"Pill {n}", KETTLE, expected_by="09:30") for n in range(40)]
    await look_after(cared_for, *late, name="Mum", phones=[ben.id])
    await cared_for.wait(DAY - 3 * HOUR)
    assert len(ben.pushes) < 300
    ben.pushes.clear()
    await cared_for.wait(5 * HOUR)
    assert any(push["message"].startswith("Reminder. No sign of life") for push in ben.pushes)


async def test_forgetting_takes_the_time_out_of_what_is_shown_and_what_waits(mum, ada, folder):
    ada.status = 500
    await until_notice(mum)
    assert "09:00" in stored_text(folder)
    await mum.call("forget", start="2026-11-02 08:00", end="2026-11-02 10:00")
    assert "09:00" not in stored_text(folder) + str(sidebar_texts(mum))
    ada.status = 201
    await mum.live_through(3 * MINUTE)
    assert ada.shown == ["No sign of life: Mum has been still for longer than usual."]
