"""The family's home: ten days in the recorder, and a life that goes on by the real clock."""

import time
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from ..family.definitions import DEFINITIONS, NAMES
from ..family.entities import translated
from ..family.furnishing import add_family, script
from ..home_assistant.client import Client, RefusedError
from ..home_assistant.instance import Instance
from .resident import say

PAST_DAYS, FUTURE_DAYS = 10, 14
_VERBS: dict[object, str] = {("off", "on"): "started", ("on", "off"): "ended"}


async def run_family(folder: Path, port: int, zone: str, language: str) -> None:
    """Run Home Assistant, define the family's activities, and tell of each start and end."""
    instance = Instance(folder, port=port, time_zone=zone, language=language)
    add_family(folder, script(time.time(), ZoneInfo(zone), language, PAST_DAYS, FUTURE_DAYS))
    async with instance, instance.client() as client:
        print("Defining the activities…", flush=True)
        await define_activities(client, language)
        print(f"\nTimeline: {instance.url}/habitus/timeline")
        print(f"Settings: {instance.url}/config/integrations/integration/habitus")
        print("The family lives by the real clock. Ctrl-C stops everything.\n", flush=True)
        events = await client.subscribe("subscribe_events", event_type="state_changed")
        while True:
            change = (await events.get())["data"]
            old, new = (change[key] or {} for key in ("old_state", "new_state"))
            verb = _VERBS.get((old.get("state"), new.get("state")))
            if verb and new["attributes"].get("device_class") == "running":
                say(f"Activity: {new['attributes']['friendly_name']} has {verb}.")


async def define_activities(client: Client, language: str) -> None:
    """Add Habitus with no suggestion ticked, and each activity through its one form."""
    entry = (await client.flow("habitus", {}))["result"]["entry_id"]
    for key, definition in DEFINITIONS.items():
        form = {"name": translated(NAMES[key], language), **as_typed(definition)}
        step = await client.flow([entry, "activity"], form, {"next_step_id": "save"})
        if step["type"] != "create_entry":
            raise RefusedError(f"{key}: {step}")


def as_typed(definition: dict[str, Any]) -> dict[str, Any]:
    """Return a definition as the activity dialog takes it."""
    more = dict(definition)
    if "hours" in more:
        more["from"], more["to"] = more.pop("hours")
    more |= {key: {"seconds": more[key]} for key in ("at_least", "end_delay") if key in more}
    return {"objects": more.pop("objects"), "more": more}
