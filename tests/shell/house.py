"""A home in a real `hass`, as a test would like to talk to it."""

import asyncio
import time
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

from homeassistant.config_entries import ConfigSubentryData
from homeassistant.core import callback
from homeassistant.helpers import condition
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.recorder import DATA_INSTANCE
from homeassistant.setup import async_setup_component
from homeassistant.util import slugify
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_capture_events,
    async_fire_time_changed_exact,
)
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.habitus.const import DOMAIN
from custom_components.habitus.core.history import History
from tests.shell.disk import write_history

# A Monday, at 07:00 in Amsterdam.
START = datetime(2026, 11, 2, 6, tzinfo=UTC)
MINUTE, HOUR, DAY = 60, 3600, 86400


def subentry(kind, name, /, **data):
    return ConfigSubentryData(
        subentry_id=slugify(name).upper(),
        subentry_type=kind,
        title=name,
        unique_id=data.get("mac"),
        data=data,
    )


def activity(name, *objects, **more):
    return subentry("activity", name, objects=list(objects), **more)


def tagged(name, *tags, kind="handheld"):
    return subentry("object", name, tags=list(tags), kind=kind, sensitivity="medium")


KETTLE, BED, SHOWER = "binary_sensor.kettle", "binary_sensor.bed", "binary_sensor.shower"
TEA = activity("Tea", KETTLE, end_delay=60)
SLEEPING = activity("Sleeping", BED, end_delay=60)


class House:
    def __init__(self, hass, freezer=None):
        self.hass, self.freezer, self.entry = hass, freezer, None

    @property
    def now(self):
        return time.time()

    @property
    def home(self):
        return self.entry.runtime_data

    @property
    def issues(self):
        return sorted(key for domain, key in ir.async_get(self.hass).issues if domain == DOMAIN)

    async def set_up(self, *subentries, options=None):
        """Add the home. Its ordinary binary sensors start out off."""
        for added in subentries:
            fields = "objects", "sustaining", "only_while", "not_while"
            for key in (key for field in fields for key in added["data"].get(field, ())):
                if key.startswith("binary_sensor.") and not self.hass.states.get(key):
                    self.hass.states.async_set(key, "off")
        self.entry = MockConfigEntry(
            domain=DOMAIN,
            title="Habitus",
            unique_id=DOMAIN,
            options=options,
            subentries_data=subentries,
        )
        self.entry.add_to_hass(self.hass)
        await self.load()

    async def load(self):
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.settle()

    async def unload(self):
        assert await self.hass.config_entries.async_unload(self.entry.entry_id)
        await self.settle()

    async def restart(self):
        await self.unload()
        await self.load()

    async def kill(self):
        """Stop as a power cut does: nothing more is saved or recorded."""
        await self.settle()
        if recorder := self.hass.data.get(DATA_INSTANCE):
            await async_wait_recording_done(self.hass)
            recorder.set_enable(False)
        with (
            patch.object(type(self.home.saver), "async_save"),
            patch.object(type(self.home.driver), "async_advance"),
        ):
            await self.unload()
        if recorder:
            await async_wait_recording_done(self.hass)
            recorder.set_enable(True)

    async def boot(self):
        """Start as Home Assistant does, with a recorder that has only now begun to listen."""
        with patch(
            "custom_components.habitus.runtime.resume.recording_since", return_value=self.now
        ):
            await self.load()

    async def set_clock(self, moment):
        """Make the clock leap, as a time server does."""
        self.freezer.move_to(datetime.fromtimestamp(moment, UTC))
        async_fire_time_changed_exact(self.hass, fire_all=True)
        await self.settle()

    async def settle(self):
        await self.hass.async_block_till_done(wait_background_tasks=True)

    def state(self, entity_id):
        return self.hass.states.get(entity_id).state

    def attributes(self, entity_id):
        return self.hass.states.get(entity_id).attributes

    def register(self, entity_id, state="off", **details):
        """Add an entity that is in the registry, and return its entry."""
        domain, name = entity_id.split(".")
        entry = er.async_get(self.hass).async_get_or_create(
            domain, "test", name, suggested_object_id=name, **details
        )
        self.hass.states.async_set(entity_id, state, {"device_class": entry.original_device_class})
        return entry

    async def set(self, entity_id, state, **attributes):
        self.hass.states.async_set(entity_id, state, attributes)
        await self.settle()

    async def use(self, entity_id, seconds, then=0):
        await self.set(entity_id, "on")
        await self.wait(seconds)
        await self.set(entity_id, "off")
        await self.wait(then)

    async def wait(self, seconds):
        await self.wait_until(time.time() + seconds)

    async def live_through(self, seconds):
        """Wait in steps that give each periodic timer its turns."""
        for _ in range(round(seconds / MINUTE)):
            await self.wait(MINUTE)

    async def wait_until(self, moment):
        """Move the clock on, stopping at each of the engine's deadlines."""
        while time.time() < moment - 1e-5:
            home = getattr(self.entry, "runtime_data", None)
            deadline = moment
            if home and home.ready:
                deadline = min(home.engine.next_deadline, home.feed.meters.timer.due)
            self.freezer.move_to(datetime.fromtimestamp(min(deadline, moment), UTC))
            # A little past, as a real timer is.
            async_fire_time_changed_exact(
                self.hass, datetime.fromtimestamp(time.time() + 0.002, UTC)
            )
            await self.settle()
            assert deadline > moment or home is None or home.engine.next_deadline > deadline

    async def until_state(self, entity_id, state):
        """Wait on the real clock. The limit only keeps a failure from hanging."""
        async with asyncio.timeout(90):
            while not self.hass.states.is_state(entity_id, state):  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    async def call(self, action, *, response=False, context=None, **data):
        result = await self.hass.services.async_call(
            DOMAIN, action, data, blocking=True, return_response=response, context=context
        )
        await self.settle()
        return result

    async def log(self, **data):
        """Return the log as (activity, start, end, confirmed), in local hours and minutes."""
        episodes = (await self.call("get_log", response=True, **data))["episodes"]
        return [
            (e["activity"], e["start"][11:16], e["end"][11:16], e["confirmed"]) for e in episodes
        ]

    async def whole_log(self):
        """Return the log of all the days that tests live through, with dates and seconds."""
        period = {"start": "2026-10-01 00:00", "end": "2026-12-01 00:00"}
        episodes = (await self.call("get_log", response=True, **period))["episodes"]
        return [(e["activity"], e["start"][5:19], e["end"][5:19]) for e in episodes]

    async def edit(self, subentry_id, finish="save", **fields):
        """Change an activity through its form, and return the preview's placeholders."""
        preview = await self.submit(await self.start_flow("activity", subentry_id), **fields)
        await self.submit(preview, next_step_id=finish)
        return preview["description_placeholders"]

    async def listen(
        self, *activities, to=("started", "ended", "overdue", "running_long", "unmonitored")
    ):
        """Return a list that gains "tea ended finished" and the like with each trigger."""
        sensors, told = [f"binary_sensor.{name}" for name in activities], []
        await self.automate(*(trigger(f"activity_{what}", sensors) for what in to))

        @callback
        def note(event):
            what = event.data["platform"].removeprefix("habitus.activity_")
            told.append(f"{event.data['name'].lower()} {what} {event.data['reason']}".strip())

        self.hass.bus.async_listen("ran", note)
        return told

    async def automate(self, *triggers, conditions=()):
        """Add an automation, and return the list that gains an event each time it runs."""
        data = {
            key: f"{{{{ trigger.{key} | default }}}}"
            for key in ("platform", "name", "duration", "reason", "person", "entities")
        }
        config = {
            "triggers": list(triggers),
            "conditions": list(conditions),
            "actions": {"event": "ran", "event_data": data},
            "mode": "parallel",
            "max": 100,
        }
        assert await async_setup_component(self.hass, "automation", {"automation": config})
        await self.settle()
        return async_capture_events(self.hass, "ran")

    async def passes(self, name, *activities, **options):
        """Return whether one of Habitus's conditions holds now."""
        target = {"entity_id": [f"binary_sensor.{key}" for key in activities]}
        config = {"condition": f"habitus.activity_{name}", "target": target, "options": options}
        valid = await condition.async_validate_condition_config(self.hass, config)
        test = await condition.async_from_config(self.hass, valid)
        try:
            return test.async_check()
        finally:
            test.async_unload()

    async def start_flow(self, kind, subentry_id=None):
        context = (
            {"source": "reconfigure", "subentry_id": subentry_id}
            if subentry_id
            else {"source": "user"}
        )
        flows = self.hass.config_entries.subentries
        return await flows.async_init((self.entry.entry_id, kind), context=context)

    async def submit(self, step, user_input=None, **fields):
        flows = self.hass.config_entries.subentries
        result = await flows.async_configure(step["flow_id"], user_input or fields or None)
        if result["type"] != "progress":
            await self.settle()
        return result

    def subentry_named(self, name):
        (found,) = (added for added in self.entry.subentries.values() if added.title == name)
        return found


def trigger(name, entity_id, **options):
    return {"trigger": f"{DOMAIN}.{name}", "target": {"entity_id": entity_id}, "options": options}


def suggested(step):
    """Return what a form shows in its fields, those of its sections included."""
    values = {}
    for key, field in step["data_schema"].schema.items():
        if hasattr(field, "options") and hasattr(field, "schema"):
            values[key.schema] = suggested({"data_schema": field.schema})
        elif key.description and "suggested_value" in key.description:
            values[key.schema] = key.description["suggested_value"]
    return values


def reader_subentry(reader):
    return subentry("reader", "Reader", host=reader.host, port=reader.port, mac=reader.mac)


async def write_uses(hass, uses):
    """Store a history of (object, start, end), as an earlier run would have."""
    history = History()
    for key, start, end in uses:
        history.uses.add(key, round(start), round(end))
    write_history(Path(hass.config.path(".storage/habitus")), history)
