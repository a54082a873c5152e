"""Every input of every blueprint can be filled in, in Home Assistant's own editor."""

import re
import shutil
from pathlib import Path

from homeassistant.util.yaml import load_yaml
from playwright.async_api import expect

from simulation.home_assistant.client import eventually
from simulation.home_assistant.configuration import write_entry
from simulation.home_assistant.instance import Instance
from simulation.home_assistant.phones import PushServer
from tests.browser.pages import MARKS, button, clean_tab, complaints
from tests.shell.house import activity

pytestmark = MARKS
BLUEPRINTS = Path(__file__).parents[2] / "blueprints"
NAMES = {
    "binary_sensor.bed": "Bed",
    "climate.hall": "Radiator",
    "fan.bathroom": "Extractor",
    "lock.door": "Deadbolt",
    "notify.kitchen": "Tablet",
}
# For each input that is picked, what to search for and what is then stored.
PICKS = {
    "activity": ("Sleeping", "binary_sensor.sleeping"),
    "fan": ("Extractor", "fan.bathroom"),
    "locks": ("Deadbolt", ["lock.door"]),
    "notify": ("Tablet", ["notify.kitchen"]),
    "sensor": ("No sign of life", "binary_sensor.habitus_no_sign_of_life"),
    "thermostats": ("Radiator", ["climate.hall"]),
}
# For each other kind of selector, the box to type 17 in and what is then stored.
BOXES = {
    "duration": ("mm", lambda _: {"hours": 0, "minutes": 17, "seconds": 0}),
    "number": ("", lambda _: 17),
    "time": ("mm", lambda default: default.replace(":00:", ":17:")),
}


async def fill_in(page, row, described, pick):
    """Give an input a value, and return what should be stored."""
    if pick:
        name, stored = pick
        await row.get_by_role("button").first.click()
        await page.get_by_role("option", name=re.compile(name)).click()
        await expect(page.get_by_role("dialog")).to_have_count(0)
        return stored
    (kind,) = described["selector"]
    label, stored = BOXES[kind]
    box = row.get_by_role("spinbutton", name=label)
    await box.fill("17")
    await box.blur()
    return stored(described["default"])


async def save(page, client):
    """Save the automation, and return its inputs."""
    await button(page, "Save").first.click()
    await expect(page).to_have_url(re.compile(r"/edit/\d+$"))
    key = page.url.rpartition("/")[2]

    async def is_on():
        states = (await client.states()).values()
        return any(s["attributes"].get("id") == key and s["state"] == "on" for s in states)

    await eventually(is_on)
    return (await client.rest("GET", f"config/automation/config/{key}"))["use_blueprint"]["input"]


async def test_every_input_takes_a_value(browser, tmp_path):
    instance = Instance(tmp_path, configuration={"mobile_app": {}})
    write_entry(tmp_path, "habitus", "Habitus", [activity("Sleeping", "binary_sensor.bed")])
    shutil.copytree(BLUEPRINTS, tmp_path / "blueprints")
    async with (
        PushServer() as server,
        instance,
        instance.client() as client,
        clean_tab(browser, instance) as page,
    ):
        for entity_id, name in NAMES.items():
            state = {"state": "off", "attributes": {"friendly_name": name}}
            await client.rest("POST", f"states/{entity_id}", state)
        phone = await server.register(client, "Pixel")
        picks = PICKS | {"phone": ("Pixel", phone.device_id)}
        for path in sorted(BLUEPRINTS.rglob("*.yaml")):
            blueprint = load_yaml(path)["blueprint"]
            await page.goto("/config/blueprint/dashboard")
            await page.get_by_text(blueprint["name"]).click()
            rows, typed = page.locator("blueprint-automation-editor ha-settings-row"), {}
            await expect(rows).to_have_count(len(blueprint["input"]))
            for number, (key, described) in enumerate(blueprint["input"].items()):
                typed[key] = await fill_in(page, rows.nth(number), described, picks.get(key))
            assert await save(page, client) == typed, path.name
    assert complaints(instance) == []
