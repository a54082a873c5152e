"""Phones in the real mobile_app, with a push server that keeps what each of them shows."""

import asyncio
from functools import partial
from itertools import count

from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.test_util.aiohttp import AiohttpClientMockResponse

from tests.shell.house import HOUR, MINUTE

SENSOR = "binary_sensor.habitus_no_sign_of_life"
MOTION, DOOR = "binary_sensor.motion_3", "binary_sensor.front_door"
_NUMBERS = count()


class Phone:
    def __init__(self, house, is_apple):
        self.house, self.is_apple = house, is_apple
        self.pushes, self.screen = [], []
        # The push server's answer. With None it never gives one.
        self.status = 201

    @classmethod
    async def register(cls, house, name, *, apple=False, push=True):
        hass, phone, key = house.hass, cls(house, apple), f"phone{next(_NUMBERS)}"
        url = f"http://127.0.0.1/{key}"
        house.push_server.post(url, side_effect=phone._take)
        user = await hass.auth.async_create_user(name.split("'")[0], group_ids=["system-users"])
        registration = {
            **dict.fromkeys(("app_id", "app_name", "app_version", "model", "os_version"), "1"),
            **dict.fromkeys(("device_id", "webhook_id"), key),
            "app_data": {"push_url": url, "push_token": key} if push else {},
            "device_name": name,
            "manufacturer": "Apple" if apple else "Google",
            "os_name": "iOS" if apple else "Android",
            "supports_encryption": False,
            "user_id": user.id,
        }
        assert await async_setup_component(hass, "mobile_app", {})
        added = await hass.config_entries.flow.async_init(
            "mobile_app", data=registration, context={"source": "registration"}
        )
        await house.settle()
        phone.entry, phone.webhook, phone.user = added["result"], key, user
        (device,) = dr.async_entries_for_config_entry(dr.async_get(hass), phone.entry.entry_id)
        phone.id = device.id
        phone.entity_id = er.async_get(hass).async_get_entity_id("notify", "mobile_app", key)
        return phone

    async def _take(self, method, url, data):
        if self.status is None:
            await asyncio.Event().wait()
        if self.status == 201:
            self.pushes.append(data)
            self._show(data)
        return AiohttpClientMockResponse(method, url, status=self.status, json={})

    def _show(self, push):
        tag = push.get("data", {}).get("tag")
        same = [shown for shown in self.screen if tag and shown.get("data", {}).get("tag") == tag]
        if push["message"] == "clear_notification":
            gone = same[-1:]
        else:
            gone = [shown for shown in same if not (self.is_apple and is_alarm(shown))]
            self.screen.append(push)
        self.screen = [shown for shown in self.screen if all(shown is not g for g in gone)]

    @property
    def shown(self):
        return [push["message"] for push in self.screen]

    @property
    def buttons(self):
        return {b["title"]: b["action"] for b in self.screen[-1]["data"].get("actions", ())}

    async def tap(self, action):
        event = {"event_type": "mobile_app_notification_action", "event_data": {"action": action}}
        client = await self.house.http_client()
        answer = await client.post(
            f"/api/webhook/{self.webhook}", json={"type": "fire_event", "data": event}
        )
        assert answer.ok
        await self.house.settle()


def is_alarm(push):
    data = push.get("data", {})
    critical = data.get("push", {}).get("interruption-level") == "critical"
    return critical or (data.get("channel"), data.get("priority")) == ("alarm_stream", "high")


def furnish(house):
    house.register(MOTION, original_device_class="motion")
    house.register(DOOR, original_device_class="door")
    bathroom = ar.async_get(house.hass).async_create("Bath*room*")
    er.async_get(house.hass).async_update_entity(MOTION, area_id=bathroom.id)


async def move(house, entity_id=MOTION):
    change = partial(house.set, entity_id, **house.attributes(entity_id))
    await change("on")
    await house.wait(30)
    await change("off")


async def look_after(house, *subentries, **options):
    """Set up the home, and have a last sign of life at 09:00."""
    await house.wait(2 * HOUR - 2 * MINUTE)
    await house.set_up(*subentries, options=options)
    await house.wait(2 * MINUTE)
    await move(house)


async def until(house, condition):
    """Go from one of the engine's deadlines to the next, for no longer than a silence can be."""
    latest = house.now + 12 * HOUR + MINUTE
    while not condition():
        assert house.now < latest
        await house.wait_until(min(max(house.home.engine.next_deadline, house.now + 1), latest))


async def until_notice(house):
    await until(house, lambda: house.state(SENSOR) == "on")


async def until_check_in(house):
    await until(house, lambda: any(n.kind == "check_in" for n in house.home.engine.notices))


def in_the_sidebar(house):
    return house.hass.data.get("persistent_notification", {})


def sidebar_texts(house):
    return [shown["message"].replace("\\", "") for shown in in_the_sidebar(house).values()]


async def submit_settings(house, **sections):
    flows = house.hass.config_entries.options
    form = await flows.async_init(house.entry.entry_id)
    result = await flows.async_configure(form["flow_id"], {"keep_days": 365, **sections})
    await house.settle()
    return result
