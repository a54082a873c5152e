"""The morning's and the week's message, through the real mobile_app."""

import asyncio
from datetime import datetime, timedelta
from unittest.mock import patch
from zoneinfo import ZoneInfo

import pytest
from homeassistant.auth.models import Group
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_fire_time_changed,
    async_mock_service,
)

from custom_components.habitus.runtime.telling import reporter
from tests.shell.disk import stored_text
from tests.shell.house import BED, KETTLE, MINUTE, SLEEPING, TEA, activity
from tests.shell.phones import (
    DOOR,
    MOTION,
    Phone,
    in_the_sidebar,
    is_alarm,
    move,
    submit_settings,
    until_notice,
)

MONDAY = datetime(2026, 11, 2, tzinfo=ZoneInfo("Europe/Amsterdam"))
MORNING, WEEK = "As of ", "The past week: "


def at(clock, day=1, monday=MONDAY):
    """Return a time on the clock, by default of the Tuesday."""
    hours, minutes = map(int, clock.split(":"))
    return (monday + timedelta(days=day, hours=hours, minutes=minutes)).timestamp()


def sent(phone, kind=MORNING):
    return [push["message"] for push in phone.pushes if push["message"].startswith(kind)]


def shown(phone, kind=MORNING):
    return [message for message in phone.shown if message.startswith(kind)]


@pytest.fixture
def accounts():
    with patch.object(reporter, "async_account", wraps=reporter.async_account) as made:
        yield made


async def begin(house, *subentries, beds=(BED,), **options):
    """Live through a night that shows what sleep is, go to bed on Monday, and set the options."""
    house.freezer.move_to(MONDAY - timedelta(hours=3))
    for bed in beds:
        house.register(bed, original_device_class="occupancy")
    await house.set_up(*subentries)
    for clock, day, state in ("22:25", -1, "on"), ("08:00", 0, "off"), ("22:25", 0, "on"):
        await house.wait_until(at(clock, day))
        await move(house)
        for bed in beds:
            await lie(house, state, bed)
    house.hass.config_entries.async_update_entry(house.entry, options=options)
    await house.settle()


async def lie(house, state, bed=BED):
    await house.set(bed, state, device_class="occupancy")


async def potter(house, minutes=25):
    for _ in range(minutes // 5):
        await move(house)
        await house.wait(4.5 * MINUTE)


async def get_up(house, clock, bed=BED):
    await house.wait_until(at(clock))
    await lie(house, "off", bed)
    await potter(house)


async def stay_down_until(house, moment):
    await house.unload()
    await house.wait_until(moment)
    await house.boot()
    await house.wait(6 * MINUTE)


async def test_it_comes_once_she_is_up_and_not_after_a_trip(cared_for, ada, ben, accounts):
    house = cared_for
    await begin(house, SLEEPING, name="Mum", phones=[ada.id, ben.id])
    await house.wait_until(at("06:10"))
    await lie(house, "off")
    await potter(house, 10)
    await lie(house, "on")
    await house.live_through(20 * MINUTE)
    assert sent(ada) == []

    await get_up(house, "08:00")
    (message,) = sent(ada)
    assert message == (
        "As of 08:20: At home and well. Up at 08:00. Up once in the night. "
        "Last seen (Bath*room*) 5 minutes ago."
    )
    android, apple = ada.pushes[-1]["data"], ben.pushes[-1]["data"]
    assert (android["channel"], android["importance"]) == ("Habitus summaries", "low")
    assert apple["push"] == {"interruption-level": "passive"}
    assert android["clickAction"] == apple["url"] == "/habitus"
    assert MORNING not in str(in_the_sidebar(house))

    made = accounts.call_count
    await house.wait_until(at("09:55"))
    await potter(house)
    assert sent(ada) == sent(ben) == [message]
    assert accounts.call_count == made < 20


@pytest.mark.parametrize("stop", ["restart", "kill"])
async def test_a_late_morning_is_told_at_the_chosen_time_and_replaced_once(cared_for, ada, stop):
    house = cared_for

    async def come_back():
        await getattr(house, stop)()
        await (house.boot() if stop == "kill" else house.settle())
        await house.wait(6 * MINUTE)

    await begin(house, SLEEPING, TEA, phones=[ada.id], morning_by="8:32")
    await house.wait_until(at("08:31"))
    assert sent(ada) == []
    await house.wait(MINUTE)
    assert "Not up yet" in shown(ada)[0]
    await come_back()
    await house.edit("TEA", name="Coffee", objects=[KETTLE])
    await get_up(house, "09:00")
    await come_back()
    await submit_settings(house, reports={"morning_by": "09:40:00"})
    await potter(house)
    (message,) = shown(ada)
    assert ("Up at 09:00" in message, len(sent(ada))) == (True, 2)


async def test_with_no_sleep_it_waits_for_lasting_movement_or_an_outing(cared_for, ada):
    house = cared_for
    await begin(house, beds=(), phones=[ada.id])
    await house.wait_until(at("06:10"))
    await potter(house, 10)
    await house.wait_until(at("06:40"))
    await potter(house, 5)
    await house.wait_until(at("07:30"))
    assert sent(ada) == []
    await potter(house)
    assert len(sent(ada)) == 1

    await house.wait_until(at("07:00", 2))
    await move(house)
    await move(house, DOOR)
    await house.live_through(20 * MINUTE)
    assert sent(ada)[1].startswith("As of 07:15: ")


async def test_a_family_is_told_when_all_are_up(cared_for, ada):
    house, other = cared_for, "binary_sensor.spare_bed"
    second = activity("Ben sleeping", other, end_delay=60)
    await begin(house, SLEEPING, second, beds=(BED, other), phones=[ada.id])
    await get_up(house, "07:00")
    assert sent(ada) == []
    await get_up(house, "08:00", other)
    (message,) = sent(ada)
    assert "Sleeping: Up at 07:00." in message
    assert "Ben sleeping: Up at 08:00." in message


async def test_dead_sensors_are_told_of_and_a_notice_stays_on_the_phone(cared_for, ada, ben):
    house = cared_for
    await begin(house, SLEEPING, name="Mum", phones=[ada.id, ben.id], morning_by="11:00:00")
    for entity_id in MOTION, DOOR, BED:
        await house.set(entity_id, "unavailable")
    await until_notice(house)
    await house.wait_until(at("11:00"))
    for phone in ada, ben:
        (message,) = shown(phone)
        assert "No sign of life" in message
        assert "Not working since" in message
        assert [is_alarm(push) for push in phone.screen].count(True) == 1


async def test_after_a_morning_without_home_assistant_it_comes_late(cared_for, ada):
    house = cared_for
    await begin(house, SLEEPING, phones=[ada.id])
    await stay_down_until(house, at("14:00"))
    await house.wait(5 * MINUTE)
    (message,) = sent(ada)
    assert "Habitus was not running" in message


async def test_one_a_day_as_the_clocks_change_and_one_a_week(cared_for, ada):
    house, monday = cared_for, MONDAY - timedelta(days=14)
    house.freezer.move_to(monday + timedelta(days=4, hours=15))
    await house.set_up(TEA, options={"phones": [ada.id]})
    # Summer time ends on the Sunday.
    for day in range(5, 9):
        for clock in "00:01", "09:01", "10:00", "12:00", "23:59":
            await house.wait_until(at(clock, day, monday))
        assert len(sent(ada, WEEK)) == (day >= 7)
    assert [message[:11] for message in sent(ada)] == ["As of 10:00"] * 4
    summary = (await house.call("get_trends", response=True))["summary"]
    assert sent(ada, WEEK)[0].startswith(WEEK + summary.splitlines()[0])
    assert (len(shown(ada)), len(shown(ada, WEEK))) == (1, 1)


async def test_a_clock_that_leaps_and_comes_back_repeats_and_loses_none(cared_for, ada):
    house = cared_for
    await begin(house, SLEEPING, phones=[ada.id])
    await get_up(house, "08:00")
    await house.set_clock(at("11:00", 400))
    await house.set_clock(at("10:30"))
    ada.pushes.clear()
    await potter(house)
    assert sent(ada) == []
    await house.wait_until(at("10:00", 2))
    await house.wait(MINUTE)
    assert len(sent(ada)) == 1


async def test_each_can_be_turned_off_and_then_leaves_the_phone(cared_for, ada):
    house = cared_for
    await begin(house, SLEEPING, phones=[ada.id], weekly=False)
    await get_up(house, "08:00")
    await submit_settings(house, reports={"morning": False, "weekly": False})
    assert shown(ada) == []
    await stay_down_until(house, at("12:30", 7))
    assert (len(sent(ada)), sent(ada, WEEK)) == (1, [])


async def test_with_nobody_to_tell_no_account_is_made(cared_for, accounts):
    await begin(cared_for, SLEEPING, name="Mum", night_doors=[DOOR])
    await get_up(cared_for, "10:00")
    assert accounts.call_count == 0


async def test_it_is_neither_spoken_nor_sent_to_the_resident(cared_for, ada, ben):
    house, maker = cared_for, MockConfigEntry(domain="test")
    maker.add_to_hass(house.hass)
    speaker = dr.async_get(house.hass).async_get_or_create(
        config_entry_id=maker.entry_id, identifiers={("test", "speaker")}
    )
    for entity_id in "notify.speak", "media_player.speaker":
        house.register(entity_id, "unknown", device_id=speaker.id, config_entry=maker)
    group = er.async_get(house.hass).async_get_or_create("notify", "group", "all").entity_id
    await house.set(group, "unknown")
    house.register("notify.mail", "unknown")
    calls = async_mock_service(house.hass, "notify", "send_message")
    notify = ["notify.speak", group, "notify.mail", ben.entity_id]
    await begin(house, SLEEPING, phones=[ada.id], notify=notify, own_phone=ben.id)
    await get_up(house, "08:00")
    told = [call.data["entity_id"] for call in calls if call.data["message"].startswith(MORNING)]
    assert (told, len(sent(ada)), sent(ben)) == (["notify.mail"], 1, [])


async def test_each_phone_gets_what_its_user_may_see(cared_for, ada, ben):
    house = cared_for
    barred, left = [await Phone.register(house, name) for name in ("Cas", "Dan")]
    await begin(house, SLEEPING, phones=[phone.id for phone in (ada, ben, barred, left)])
    own = er.async_entries_for_config_entry(er.async_get(house.hass), house.entry.entry_id)
    for phone, readable in (ben, [entity.entity_id for entity in own]), (barred, [MOTION]):
        policy = {"entities": {"entity_ids": dict.fromkeys(readable, True)}}
        phone.user.groups = [Group(name="Limited", policy=policy)]
        phone.user.invalidate_cache()
    await house.hass.auth.async_deactivate_user(left.user)
    await get_up(house, "08:00")
    assert ["Bath*room*" in sent(phone)[0] for phone in (ada, ben)] == [True, False]
    await stay_down_until(house, at("12:00", 7))
    assert [len(sent(phone, WEEK)) for phone in (ada, ben)] == [1, 1]
    assert [sent(phone, (MORNING, WEEK)) for phone in (barred, left)] == [[], []]


async def test_names_stay_text_and_a_long_account_fits_a_push(cared_for, ada, ben):
    house, name = cared_for, "command_dnd <b>{{ 1 + 1 }}</b> {0}"
    pills = (activity(f"Pill {n} {'x' * 99}", KETTLE, expected_by="07:00") for n in range(9))
    first = activity(name, KETTLE, expected_by="06:30")
    await begin(house, SLEEPING, first, *pills, phones=[ada.id, ben.id])
    await get_up(house, "08:00")
    assert name in sent(ben)[0]
    assert "command_dnd &lt;b&gt;{{ 1 + 1 }}&lt;/b&gt; {0}" in sent(ada)[0]
    assert (len(sent(ben)[0]) <= 1000, sent(ben)[0][-1]) == (True, "…")


@pytest.mark.parametrize("erasure", ["forget", "delete", "delete while stopped"])
async def test_erasing_takes_it_from_the_phones_and_the_store(cared_for, ada, ben, folder, erasure):
    house = cared_for
    await begin(house, SLEEPING, TEA, phones=[ada.id, ben.id])
    await house.wait_until(at("07:59"))
    ben.status = 500
    await get_up(house, "08:00")
    assert (len(shown(ada)), "Up at 08:00" in stored_text(folder)) == (1, True)
    if erasure == "forget":
        await house.call("forget", start="2026-11-03 07:00", end="2026-11-03 08:10")
    elif erasure == "delete":
        house.hass.config_entries.async_remove_subentry(house.entry, "SLEEPING")
        await house.settle()
    else:
        await house.unload()
        house.hass.config_entries.async_remove_subentry(house.entry, "SLEEPING")
        await house.load()
    assert (shown(ada), "Up at 08:00" in stored_text(folder)) == ([], False)
    ben.status = 201
    await potter(house)
    assert (len(sent(ada)), sent(ben)) == (1, [])


async def test_what_is_forgotten_while_it_is_being_worded_is_not_sent(cared_for, ada):
    house, worded, forgotten = cared_for, asyncio.Event(), asyncio.Event()
    await begin(house, SLEEPING, phones=[ada.id], morning_by="07:00:00")
    await house.wait_until(at("06:59"))
    make, made = reporter.async_account, []

    async def slow(*arguments):
        made.append(await make(*arguments))
        if len(made) == 2:
            worded.set()
            await forgotten.wait()
        return made[-1]

    with patch.object(reporter, "async_account", slow):
        house.freezer.tick(MINUTE)
        async_fire_time_changed(house.hass)
        await worded.wait()
        await house.hass.services.async_call("habitus", "forget", {"everything": True}, True)
        forgotten.set()
        await house.settle()
    await house.wait(MINUTE)
    (message,) = sent(ada)
    assert "22:25" not in message


async def test_one_that_is_held_up_does_not_follow_a_notice(cared_for, ada):
    house = cared_for
    await begin(house, SLEEPING, phones=[ada.id])
    await house.wait_until(at("07:59"))
    ada.status = 500
    await get_up(house, "08:00")
    await until_notice(house)
    ada.status = 201
    await house.live_through(20 * MINUTE)
    assert (sent(ada), is_alarm(ada.screen[-1])) == ([], True)
