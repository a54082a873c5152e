"""Notices, answers and the morning message reach phones through a real Home Assistant."""

import re
from datetime import UTC, datetime

import pytest

from simulation.home_assistant.client import eventually
from simulation.home_assistant.configuration import write_entry
from simulation.home_assistant.furnishing import add_devices
from simulation.home_assistant.instance import Instance
from simulation.home_assistant.phones import PushServer
from simulation.household import Thing
from tests.live.steps import leap_until, read_clock
from tests.shell.disk import stored

MORNING = datetime(2026, 11, 16, 9, tzinfo=UTC).timestamp()
BEFORE_DAWN = datetime(2026, 11, 16, 5, 30, tzinfo=UTC).timestamp()
SENSOR = "binary_sensor.habitus_no_sign_of_life"


async def move(client):
    for in_use in True, False:
        await client.action("household.use", entity_id="binary_sensor.hall", in_use=in_use)


async def submit_settings(client, **sections):
    path = "config/config_entries/options/flow"
    form = await client.rest("POST", path, {"handler": "habitus"})
    return await client.rest("POST", f"{path}/{form['flow_id']}", {"keep_days": 365, **sections})


async def unreached(client):
    issues = (await client.command("repairs/list_issues"))["issues"]
    return {i["translation_placeholders"]["name"] for i in issues if i["domain"] == "habitus"}


@pytest.mark.timeout(1200)
async def test_from_a_check_in_to_the_all_clear_with_a_kill_on_the_way(tmp_path):
    home = Instance(tmp_path, configuration={"mobile_app": {}})
    write_entry(tmp_path, "habitus", "Habitus")
    add_devices(tmp_path, [Thing("hall", "Hall motion", "Hall", "motion")])
    async with PushServer() as server:
        await home.start(MORNING)
        try:
            family, notices, now = await ask_and_tell(home, server)
            await home.kill()
            await home.start(now)
            await answer_and_clear(home, family, notices)
        finally:
            await home.stop()
    assert "custom_components/habitus" not in home.log


async def ask_and_tell(home, server):
    async with home.client() as client:
        deaf = await server.register(client, "Old tablet", push=False)
        broken = await server.register(client, "Broken")
        family = [await server.register(client, "iPhone", apple=True) for _ in range(2)]
        own, broken.status = await server.register(client, "Mum's phone"), 500
        await client.until_state(SENSOR, "off")
        assert {"cloud", "zeroconf"}.isdisjoint((await client.command("get_config"))["components"])

        phones = [phone.device_id for phone in (deaf, broken, *family)]
        telling = {"name": "Mum", "phones": phones, "send_test": True}
        asking = {"own_phone": own.device_id}
        tested = await submit_settings(client, telling=telling, asking=asking)
        results = tested["description_placeholders"]["results"].splitlines()
        assert ["Sent." in line for line in results] == [False, False, True, True, True]
        assert await unreached(client) == {"Old tablet", "Broken"}
        for phone in *family, own:
            assert "test" in (await phone.next_push())["message"].lower()

        await move(client)
        await leap_until(client, lambda _: not own.pushes.empty())
        question = await own.next_push()
        assert question["message"] == "Are you all right?"
        await own.tap(client, question, "I am all right")
        assert (await own.next_push())["message"] == "clear_notification"
        assert all(phone.pushes.empty() for phone in family)

        await leap_until(client, lambda states: states[SENSOR]["state"] == "on")
        notices = [await phone.next_push() for phone in family]
        for notice in notices:
            assert notice["message"].startswith("No sign of life: Mum has been still")
            assert notice["data"]["push"]["interruption-level"] == "critical"

        async def is_delivery_saved():
            telling = stored(home.folder / ".storage/habitus", "documents")["telling"]
            boxes = [telling["mailboxes"].get(f"phone_{p.device_id}") for p in family]
            return all(box and not box["waiting"] for box in boxes)

        await eventually(is_delivery_saved)
        return family, notices, await read_clock(client)


async def answer_and_clear(home, family, notices):
    async with home.client() as client:
        await client.until_state(SENSOR, "on")
        await family[0].tap(client, notices[0], "I will see to it")
        answers = []
        for phone, notice in zip(family, notices, strict=True):
            answer, clearing = await phone.next_push(), await phone.next_push()
            assert answer["message"].startswith("Answered: Owner will see to it.")
            assert clearing["message"] == "clear_notification"
            assert clearing["data"]["tag"] == notice["data"]["tag"]
            answers.append(answer)

        await move(client)
        for phone, answer in zip(family, answers, strict=True):
            all_clear = await phone.next_push()
            assert all_clear["message"].startswith("There is a sign of life again: Hall")
            assert all_clear["data"]["tag"] == answer["data"]["tag"]
        await client.until_state(SENSOR, "off")


@pytest.mark.timeout(1200)
async def test_the_morning_message_arrives_once_she_is_up(tmp_path):
    home = Instance(tmp_path, time_zone="UTC", configuration={"mobile_app": {}})
    write_entry(tmp_path, "habitus", "Habitus")
    add_devices(tmp_path, [Thing("hall", "Hall motion", "Hall", "motion")])
    async with PushServer() as server:
        await home.start(BEFORE_DAWN)
        try:
            async with home.client() as client:
                phone = await server.register(client, "Ada's phone")
                await client.until_state(SENSOR, "off")
                await submit_settings(client, telling={"name": "Mum", "phones": [phone.device_id]})
                await leap(client, 6)
                for _ in range(5):
                    await move(client)
                    await leap(client)
                push = await phone.next_push()
                await move(client)
                await leap(client, 2)
        finally:
            await home.stop()
    assert re.match(r"As of 06:\d\d: At home and well\. .*Last seen in the hall", push["message"])
    assert (push["data"]["importance"], push["data"]["clickAction"]) == ("low", "/habitus")
    assert phone.pushes.empty()
    assert "custom_components/habitus" not in home.log


async def leap(client, steps=1):
    for _ in range(steps):
        await client.action("clock.leap", to=await read_clock(client) + 300)
