"""What the browser tests share."""

import re
import time
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.async_api import expect

from simulation.home_assistant.browser import tab
from simulation.home_assistant.furnishing import epc_of
from simulation.household import FLAT

ZONE = ZoneInfo("Europe/London")
DAY = 86400
MARKUP = "<img src=x onerror=alert(1)>"
(MUG,) = (epc_of(thing) for thing in FLAT.things if thing.id == "mug")
# The first test also installs Home Assistant.
MARKS = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.timeout(1200)]
# What a Home Assistant with no media libraries, and with custom integrations, always says.
HARMLESS = re.compile(r"ffmpeg|turbojpeg|zlib|Skipping pip|not been tested|is taking over|Waiting")


@asynccontextmanager
async def clean_tab(browser, instance, **options):
    """Open a tab, and fail if its console shows an error."""
    errors = []
    async with tab(browser, instance.url, errors, **options) as page:
        yield page
        assert errors == []


def complaints(instance):
    """Return the warnings and errors in the log, which include deprecations and blocking calls."""
    lines = re.findall(r"^\S+ \S+ (?:WARNING|ERROR|CRITICAL) .*", instance.log, re.MULTILINE)
    return [line for line in lines if not HARMLESS.search(line)]


def past_wednesday():
    """Return a working day that is well over."""
    day = datetime.now(ZONE).date() - timedelta(days=2)
    return day - timedelta(days=(day.weekday() - 2) % 7)


WEDNESDAY = past_wednesday()


def moment(episode, edge):
    return datetime.fromisoformat(episode[edge])


def toast(page):
    return page.locator("notification-manager")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def episodes(page, activity):
    return page.get_by_role("group", name=activity, exact=True).get_by_role("button")


async def show_day(page, day):
    await page.get_by_label("Date", exact=True).fill(day.isoformat())
    await page.get_by_label("Date", exact=True).blur()
    await expect(page.get_by_role("heading", name=f" {day.day} ")).to_be_visible()
    await expect(page.locator("habitus-timeline-view [aria-busy=false]")).to_be_visible()


async def speak(page, language):
    """Change the language as the profile page does, without saving it."""
    choose = "(application, language) => application._selectLanguage(language, false)"
    await page.locator("home-assistant").evaluate(choose, language)


async def corrections(client):
    period = {"start": time.time() - 30 * DAY, "end": time.time(), "objects": False}
    return (await client.command("habitus/timeline", **period))["corrections"]


async def logged(client, activity, day):
    """Return an activity's episodes on a day, as the action that reads the log gives them."""
    period = {"start": f"{day} 00:00", "end": f"{day} 23:59"}
    sensor = f"binary_sensor.{activity}"
    log = await client.action("habitus.get_log", response=True, activity=sensor, **period)
    return log["episodes"]


# A track scrolls and cuts its marks, and a name is the user's own, which may be cut short.
_OVERFLOWING = """(root, width) => {
  const within = (node) => [...node.children, ...(node.shadowRoot?.children ?? [])]
    .filter((child) => child.checkVisibility() || child.tagName.includes("-"))
    .filter((child) => !child.matches(".scroller, nav, .axis, .clip, h1, svg, input, select"))
    .flatMap((child) => [child, ...within(child)]);
  return within(root)
    .filter((node) => {
      const { left, right } = node.getBoundingClientRect();
      const cut = node.matches("button, a, p, li, span") && node.scrollWidth > node.clientWidth + 1;
      return left < 0 || right > width || cut;
    })
    .map((node) => node.textContent.trim() || node.outerHTML);
}"""


async def overflowing(page):
    """Return the texts of the panel that run off the screen, or out of their own box."""
    return await page.locator("habitus-panel").evaluate(_OVERFLOWING, page.viewport_size["width"])
