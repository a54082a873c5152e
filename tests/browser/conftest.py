"""These tests drive a real Home Assistant in another process, through a real Chromium."""

import os
import time
from dataclasses import replace

import pytest
import pytest_asyncio
import pytest_socket
from playwright.async_api import expect

from simulation.home_assistant.browser import chromium, find_chromium
from simulation.home_assistant.client import PATIENCE, eventually
from simulation.home_assistant.configuration import write_store
from simulation.home_assistant.furnishing import add_devices, add_home
from simulation.home_assistant.instance import Instance
from simulation.household import FLAT
from simulation.reader import SimulatedReader
from tests.browser.pages import (
    DAY,
    MARKUP,
    MUG,
    WEDNESDAY,
    ZONE,
    clean_tab,
    complaints,
    corrections,
    logged,
    show_day,
)

expect.set_options(timeout=PATIENCE * 1000)
shared = pytest_asyncio.fixture(scope="module", loop_scope="module")
fresh = pytest_asyncio.fixture(loop_scope="module")

HOUSEHOLD = replace(
    FLAT, habits=tuple(replace(h, name=MARKUP) if h.id == "breakfast" else h for h in FLAT.habits)
)


@pytest.fixture(autouse=True)
def verify_cleanup(socket_enabled):
    """Replace the check for lingering tasks: the browser and the server outlive each test."""


@pytest.fixture(autouse=True)
def enable_event_loop_debug():
    """Leave the loop fast: no code of Habitus runs in it."""


@shared
async def browser():
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No chromium is on PATH")
    pytest_socket.enable_socket()
    async with chromium() as running:
        yield running


@shared
async def reader(browser):
    async with SimulatedReader() as simulated:
        simulated.room.add_tag(MUG, (2, 2, 1))
        yield simulated


@pytest.fixture(scope="module")
def provoked():
    """The errors that tests have caused on purpose, which the log should hold."""
    return []


@shared
async def instance(reader, provoked, tmp_path_factory):
    """A home with three weeks of history."""
    folder, end = tmp_path_factory.mktemp("home"), time.time() - 3600
    home = Instance(folder, copy=True)
    add_devices(folder, FLAT.things)
    add_home(folder, HOUSEHOLD, FLAT.live(end - 21 * DAY, end, ZONE).uses, reader.port)
    card = {"type": "custom:habitus-card", "hours_to_show": 48}
    view = {"type": "sections", "sections": [{"type": "grid", "cards": [card]}]}
    low = card | {"title": "Low", "show_objects": True, "grid_options": {"rows": 3}}
    lost = card | {"title": "Lost", "show_now_next": False, "entities": ["binary_sensor.gone"]}
    bare = card | {"title": "Bare", "show_now_next": False}
    awkward = {"type": "sections", "sections": [{"type": "grid", "cards": [low, lost, bare]}]}
    empty = {"type": "sections", "sections": [{"type": "grid", "cards": []}]}
    write_store(folder, "lovelace", {"config": {"views": [view, awkward, empty]}})
    async with home:
        async with home.client() as client:
            await eventually(lambda: logged(client, "showering", WEDNESDAY))
        yield home
    assert [line.rpartition("] ")[2] for line in complaints(home)] == provoked


@fresh
async def client(instance):
    """A connection that takes back the corrections of its test."""
    async with instance.client() as connected:
        yield connected
        for made in await corrections(connected):
            await connected.action("habitus.undo_correction", correction_id=made["id"])


@fresh
async def blank(browser, instance, client):
    """A tab with no page yet, in a browser that is far from the home."""
    async with clean_tab(browser, instance, timezone_id="Asia/Tokyo") as opened:
        yield opened


@fresh
async def page(blank):
    """The timeline of a past day."""
    await blank.goto("/habitus/timeline")
    await show_day(blank, WEDNESDAY)
    return blank
